#include "physics/model/measurements/Fit.h"
#include "physics/model/measurements/FlightSearch.h"
#include "physics/model/measurements/LeastSquares.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// The model of one restitution, fitted to some of the flights.
struct ModelFit {
    BounceModel model;
    LeastSquares solution;

    Estimate restitution() const { return {model.restitution, solution.errorOf(2)}; }

    /// `weightAt` gives the weight of the residual at a time.
    static ModelFit to(Samples samples, const BounceModel& start, const std::function<double(Seconds)>& weightAt,
                       bool keepsGravity = false)
    {
        std::vector<double> weights(samples.size());
        std::ranges::transform(samples, weights.begin(), weightAt, &Vec2::x);
        std::vector<LeastSquares::Unknown> unknowns = {{start.firstImpact, start.impactSpeed / start.gravity / 10},
                                                       {start.impactSpeed, start.impactSpeed / 10},
                                                       {start.restitution, 0.05},
                                                       {start.floor, start.drop() / 10}};
        if (!keepsGravity)
            unknowns.push_back({start.gravity, start.gravity / 10});
        const auto modelOf = [&](std::span<const double> p) {
            return BounceModel{p[0], p[1], p[2], keepsGravity ? start.gravity : p[4], p[3]};
        };
        LeastSquares solution =
            LeastSquares::solve(unknowns, samples.size(), [&](std::span<const double> p, std::span<double> residuals) {
                modelOf(p).residuals(samples, residuals);
                std::ranges::transform(residuals, weights, residuals.begin(), std::multiplies());
            });
        return {modelOf(solution.parameters), std::move(solution)};
    }
};

/// Parabolas that share their curvature and nothing else, so that each bounce may have its own restitution.
struct SeparateFlights {
    Estimate gravity;
    double noise = 0; ///< The standard deviation of the points about the parabolas.
    std::vector<Estimate> heights = {}; ///< Above the floor.

    static SeparateFlights to(const FoundFlights& found)
    {
        // For a given g, y + g t²/2 is a straight line in each flight.
        const auto straightened = [&](const Flight& flight, double g) {
            const Samples own = samplesIn(found.samples, flight.time);
            std::vector<Vec2> points(own.begin(), own.end());
            for (Vec2& point : points)
                point.y += g / 2 * std::pow(point.x - flight.apex.x, 2);
            return points;
        };
        std::size_t count = 0;
        for (const Flight& flight : found.flights)
            count += samplesIn(found.samples, flight.time).size();
        const double start = found.firstBounce.gravity;
        const LeastSquares fit =
            LeastSquares::solve({{start, start}}, count, [&](std::span<const double> p, std::span<double> residuals) {
                auto residual = residuals.begin();
                for (const Flight& flight : found.flights) {
                    const std::vector<Vec2> points = straightened(flight, p[0]);
                    const Line line = Line::through(points);
                    for (const Vec2 point : points)
                        *residual++ = point.y - line.at(point.x);
                }
            });
        const std::size_t parameters = 2 * found.flights.size() + 1;
        const double freedom = std::max(1.0, static_cast<double>(count) - static_cast<double>(parameters));
        const double noise = rootMeanSquare(fit.residuals) * std::sqrt(static_cast<double>(count) / freedom)
                             * errorInflation(fit.residuals, parameters);
        SeparateFlights result = {{fit.parameters[0], fit.unitErrors[0] * noise}, rootMeanSquare(fit.residuals)};

        const double gravity = result.gravity.value;
        std::vector<Flight> flights;
        for (const Flight& flight : found.flights) {
            const Line line = Line::through(straightened(flight, gravity));
            const Seconds top = flight.apex.x + line.slope / gravity;
            flights.push_back(
                {flight.time, {top, line.at(flight.apex.x) + line.slope * line.slope / (2 * gravity)}, gravity});
            result.heights.push_back({flights.back().apex.y, line.errorAt(top, noise)});
        }
        // The floor is where neighbouring parabolas meet.
        std::vector<double> floors;
        for (std::size_t index = 1; index < flights.size(); ++index) {
            const Vec2 from = flights[index - 1].apex;
            const Vec2 to = flights[index].apex;
            floors.push_back(
                flights[index].heightAt((from.x + to.x) / 2 + (from.y - to.y) / (gravity * (to.x - from.x))));
        }
        const double floor = medianOf(floors);
        const double floorError = 3 * noise / std::sqrt(static_cast<double>(count));
        for (Estimate& height : result.heights)
            height = {height.value - floor, std::hypot(height.uncertainty, floorError)};
        return result;
    }

    /// e = √(h₂ / h₁), for as long as the flights stand clear of the floor.
    std::vector<Estimate> bounces() const
    {
        std::vector<Estimate> all;
        for (std::size_t index = 1; index < heights.size(); ++index) {
            const Estimate before = heights[index - 1];
            const Estimate after = heights[index];
            const double ratio = std::sqrt(after.value / before.value);
            const double error =
                ratio / 2 * std::hypot(before.uncertainty / before.value, after.uncertainty / after.value);
            if (!(after.value > 0 && std::isfinite(error)))
                break;
            all.push_back({ratio, error});
        }
        return all;
    }
};

[[noreturn]] void refuseAsNoBounce()
{
    throw InputError(Fit::tr("No bouncing ball was found. The values must fall along a parabola and rise again, with "
                             "at least three points in each flight."));
}

} // namespace

Fit fitBounce(Samples heights)
{
    const double noise = noiseOf(heights);
    std::vector<Vec2> flipped(heights.begin(), heights.end());
    for (Vec2& point : flipped)
        point.y = -point.y;
    const std::optional<FoundFlights> upright = findFlights(heights, noise);
    const std::optional<FoundFlights> inverted = findFlights(flipped, noise);
    const bool isInverted = inverted && (!upright || inverted->totalHeight > upright->totalHeight);
    const std::optional<FoundFlights>& better = isInverted ? inverted : upright;
    constexpr std::size_t minPoints = 7;
    if (!better || better->samples.size() < minPoints)
        refuseAsNoBounce();
    FoundFlights found = *better;
    constexpr std::size_t maxPoints = 20'000;
    found.samples = thinned(found.samples, maxPoints);

    const SeparateFlights separate = SeparateFlights::to(found);
    const std::vector<Estimate> bounces = separate.bounces();
    if (bounces.empty())
        refuseAsNoBounce();
    // Where the bounces differ, one e misses each flight by a share of its height. The weights allow for that, or the
    // first bounce alone would decide.
    const double scatter = excessScatter(bounces);
    const auto weightAt = [&](Seconds time) {
        const auto flight =
            std::ranges::lower_bound(found.flights, time, {}, [](const Flight& one) { return one.time.high; });
        const double height =
            separate.heights[std::min(static_cast<std::size_t>(flight - found.flights.begin()), bounces.size())].value;
        return separate.noise > 0 ? 1 / std::hypot(1.0, scatter * height / separate.noise) : 1.0;
    };

    // A small error in e puts late bounces out of step, so the flights are taken in one at a time.
    constexpr std::size_t pointsOnTheWay = 600;
    const auto upTo = [&](std::size_t flight) {
        return samplesIn(found.samples, {found.flights.front().time.low, found.flights[flight].time.high});
    };
    BounceModel start = found.firstBounce;
    for (std::size_t flight = 1; flight < found.flights.size(); ++flight)
        start = ModelFit::to(thinned(upTo(flight), pointsOnTheWay), start, weightAt).model;
    ModelFit whole = ModelFit::to(found.samples, start, weightAt);
    Estimate gravity = {whole.model.gravity, whole.solution.errorOf(4)};

    // Where the bounces differ, one e for all of them would bend g to keep them in step.

    constexpr double significant = 2.5;
    if (std::abs(gravity.value - separate.gravity.value) > significant * separate.gravity.uncertainty) {
        gravity = {separate.gravity.value,
                   std::hypot(separate.gravity.uncertainty, (gravity.value - separate.gravity.value) / 2)};
        start.gravity = gravity.value;
        whole = ModelFit::to(found.samples, start, weightAt, true);
    }
    const BounceModel& model = whole.model;
    std::vector<double> residuals(found.samples.size());
    model.residuals(found.samples, residuals);
    constexpr double clearOfNoise = 10;
    if (!whole.solution.isDetermined || model.gravity <= 0 || model.restitution <= 0
        || model.drop() < clearOfNoise * separate.noise)
        refuseAsNoBounce();

    // A vibration can pass for one small bounce at the end of a fall whose top was never seen.
    constexpr std::size_t minPointsWithoutTop = 30;
    if (bounces.size() == 1 && found.samples.size() < minPointsWithoutTop
        && found.samples.front().y - model.floor < model.drop() / 2)
        refuseAsNoBounce();

    // The effect of the window: end it after half of the bounces, or begin it halfway through the fall.
    const Range window = {found.samples.front().x, found.samples.back().x};
    double windowEffect = 0;
    for (const Samples part : {upTo(found.flights.size() / 2),
                               samplesIn(found.samples, {(window.low + model.firstImpact) / 2, window.high})}) {
        if (const ModelFit other = ModelFit::to(part, model, weightAt); other.solution.isDetermined)
            windowEffect = std::max(windowEffect, excessDifference(other.restitution(), whole.restitution()));
    }

    const double upward = isInverted ? -1 : 1;
    FittedDrop drop = {.release = model.firstImpact - model.impactSpeed / model.gravity,
                       .floor = upward * model.floor,
                       .upward = upward,
                       .height = separate.heights.front(),
                       .modelHeight = model.drop(),
                       .gravity = gravity,
                       .bounces = bounces};
    for (const Estimate& height : std::span(separate.heights).first(bounces.size() + 1))
        drop.heights.push_back(height.value);
    Fit fit = {.request = {},
               .window = window,
               .points = found.samples.size(),
               .rms = rootMeanSquare(residuals),
               .restitution = {model.restitution, std::hypot(whole.restitution().uncertainty, scatter,
                                                             largestChangeToUncertainty * windowEffect)},
               .motion = std::move(drop)};
    if (found.strayCount > 0)
        fit.notes.append(Fit::tr("Points far off the flights were left out: %1.").arg(found.strayCount));
    return fit;
}

} // namespace carom
