#include "physics/model/measurements/BounceSeries.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom {

namespace {

/// Below this, a measure of the drag changes a flight by less than the rounding of the closed forms does.
constexpr double negligibleDrag = 1e-12;

/// How far a ball is below the top of its flight, at a time after the top or, if that is negative, before it. It is
/// ln cosh(√(g k) t) / k on the way down, and −ln cos(√(g k) t) / k on the way up.
double depthBelowTop(Seconds time, double gravity, double drag)
{
    const double inVacuum = gravity / 2 * time * time;
    const double measure = gravity * drag * time * std::abs(time);
    if (std::abs(measure) < negligibleDrag)
        return inVacuum;
    constexpr double maxAngle = 1.5; // At π/2 the rising ball would be infinitely fast.
    const double angle = std::sqrt(std::abs(measure));
    // The half angle keeps the figures that the logarithm of a number near 1 would lose.
    const double half = measure > 0 ? std::sinh(angle / 2) : std::sin(std::min(angle, maxAngle) / 2);
    return inVacuum * 2 * std::log1p(std::copysign(2 * half * half, measure)) / measure;
}

} // namespace

AirFlight AirFlight::launched(Seconds time, double speed, double gravity, double drag)
{
    // With u the launch speed over the terminal speed √(g / k), the rise takes atan(u) / u of its time in a vacuum and
    // the fall asinh(u) / u. For a negative k, u is imaginary, and at u² = −1 the ball would never turn round.
    const double squared = std::max(drag * speed * speed / gravity, -0.9);
    const Seconds inVacuum = speed / gravity;
    if (std::abs(squared) < negligibleDrag)
        return {time + inVacuum, time + 2 * inVacuum, speed * inVacuum / 2, speed, speed};
    const double u = std::sqrt(std::abs(squared));
    const Seconds top = time + inVacuum * (squared > 0 ? std::atan(u) : std::atanh(u)) / u;
    return {.top = top,
            .landing = top + inVacuum * (squared > 0 ? std::asinh(u) : std::asin(u)) / u,
            .height = speed * inVacuum / 2 * std::log1p(squared) / squared,
            .launchSpeed = speed,
            .landingSpeed = speed / std::sqrt(1 + squared)};
}

AirFlight AirFlight::lasting(Seconds duration, double gravity, double drag)
{
    // The duration is nearly proportional to the speed, so each round gains about a figure.
    constexpr int rounds = 8;
    AirFlight flight = launched(0, gravity * duration / 2, gravity, drag);
    for (int round = 0; round < rounds; ++round)
        flight = launched(0, flight.launchSpeed * duration / flight.landing, gravity, drag);
    return flight;
}

AirFlight AirFlight::dropped(Seconds release, Seconds landing, double gravity, double drag)
{
    // After a fall of h, v² = g (1 − exp(−2 k h)) / k.
    const double height = depthBelowTop(std::abs(landing - release), gravity, drag);
    const double measure = 2 * drag * height;
    const double share = std::abs(measure) < negligibleDrag ? 1 : -std::expm1(-measure) / measure;
    return {release, landing, height, 0, std::sqrt(2 * gravity * height * share)};
}

BounceSeries BounceSeries::through(std::span<const Flight> flights)
{
    const Flight& fall = flights.front();
    BounceSeries series = {.release = fall.apex.x,
                           .firstImpact = fall.time.high,
                           .floor = fall.heightAt(fall.time.high),
                           .gravity = fall.gravity};
    Seconds before = 2 * series.fallTime();
    for (const Flight& flight : flights.subspan(1)) {
        const bool isLast = &flight == &flights.back();
        const Seconds duration = isLast ? 2 * (flight.apex.x - flight.time.low) : flight.time.high - flight.time.low;
        series.restitutions.push_back(duration / before);
        before = duration;
    }
    return series;
}

std::vector<AirFlight> BounceSeries::flights() const
{
    std::vector<AirFlight> all;
    all.reserve(restitutions.size() + 2);
    all.push_back(AirFlight::dropped(release, firstImpact, gravity, drag));
    for (const double restitution : restitutions)
        all.push_back(AirFlight::launched(all.back().landing + contactTime, restitution * all.back().landingSpeed,
                                          gravity, drag));
    return all;
}

void BounceSeries::residuals(Samples samples, std::span<double> result) const
{
    std::vector<AirFlight> all = flights();
    // The last sample may lie just after the last landing.
    all.push_back(AirFlight::launched(all.back().landing + contactTime, restitutions.back() * all.back().landingSpeed,
                                      gravity, drag));
    // A fit may settle with a point exactly on a corner, where its derivatives, and so its errors, would be wrong.
    const Seconds turn = std::max(turnTime, 1e-4 * std::abs(fallTime()));
    constexpr std::size_t nearImpacts = 2;
    std::size_t current = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Seconds time = samples[index].x;
        while (current + 1 < all.size() && time > all[current].landing)
            ++current;
        const AirFlight& flight = all[current];
        double height = flight.height - depthBelowTop(time - flight.top, gravity, drag);
        if (current + 1 == all.size() && time > flight.landing)
            height = 0;
        if (current > 0 && time < all[current - 1].landing + contactTime) {
            const double share = (time - all[current - 1].landing) / contactTime;
            height = -std::lerp(all[current - 1].landingSpeed, flight.launchSpeed, share) * contactTime
                     / std::numbers::pi * std::sin(std::numbers::pi * share);
        }
        for (std::size_t impact = std::max(current, nearImpacts) - nearImpacts;
             impact < std::min(current + nearImpacts, all.size() - 1); ++impact) {
            if (const Seconds within = turn / 2 - std::abs(time - all[impact].landing); within > 0)
                height += (all[impact].landingSpeed + all[impact + 1].launchSpeed) * within * within / (2 * turn);
        }
        height += perspective * height * (1 - height / all.front().height);
        result[index] = samples[index].y - floor - height;
    }
}

std::vector<double> BounceSeries::residuals(Samples samples) const
{
    std::vector<double> result(samples.size());
    residuals(samples, result);
    return result;
}

} // namespace carom
