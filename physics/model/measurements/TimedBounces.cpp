#include "physics/model/measurements/TimedBounces.h"

#include "physics/model/measurements/BounceSeries.h"
#include "physics/model/measurements/Fit.h"
#include "physics/model/measurements/LeastSquares.h"

#include <algorithm>
#include <boost/math/tools/roots.hpp>
#include <cmath>
#include <numbers>

namespace carom {
namespace {

/// What drag k to expect where the times leave it open.
struct KindOfBall {
    double drag = 0; ///< The root mean square of k, in 1/m.
    double share = 0; ///< Of the balls in a classroom.
};

/// A steel ball has a k of 0.002, a tennis ball 0.02, and a table-tennis ball 0.14.
constexpr KindOfBall heavyBall = {0.02, 0.8};
constexpr KindOfBall lightBall = {0.12, 0.2};

struct TimingErrors {
    /// Each time has an error of its own if a clock is read at each impact. Each interval has if those are rounded, or
    /// if the bounces differ.
    bool areOfIntervals = false;
    Seconds deviation = 0;
};

enum TimesParameter : std::uint8_t { FirstImpact, FirstLaunchSpeed, SharedRestitution, AirDrag };

/// The residuals are in units of the errors' deviation, and the last is the drag in units of `usualDrag`. If that is
/// zero, no drag is fitted.
LeastSquares fitTimes(Samples impacts, const TimingErrors& errors, double usualDrag)
{
    const bool fitsDrag = usualDrag > 0;
    const Seconds first = impacts[1].x - impacts[0].x;
    const Seconds last = impacts.back().x - impacts[impacts.size() - 2].x;
    const double ratio = std::pow(last / first, 1 / static_cast<double>(impacts.size() - 2));
    const MetresPerSecond launch = standardGravity * first / 2;
    std::vector<LeastSquares::Unknown> unknowns = {{impacts[0].x, first / 10}, {launch, launch / 10}, {ratio, 0.05}};
    if (fitsDrag)
        unknowns.push_back({0, usualDrag});
    return LeastSquares::solve(
        unknowns, impacts.size() + 1, [&](std::span<const double> p, std::span<double> residuals) {
            const double drag = fitsDrag ? p[AirDrag] : 0;
            Seconds time = p[FirstImpact];
            MetresPerSecond speed = p[FirstLaunchSpeed];
            for (std::size_t index = 0; index < impacts.size(); ++index) {
                const Seconds heard = impacts[index].y == missedImpact ? time : impacts[index].x;
                residuals[index] = (heard - time) / errors.deviation;
                const AirFlight flight =
                    AirFlight::launched(errors.areOfIntervals ? heard : time, speed, standardGravity, drag);
                time = flight.landing;
                speed = p[SharedRestitution] * flight.landingSpeed;
            }
            residuals.back() = fitsDrag ? drag / usualDrag : 0;
        });
}

std::vector<TimingErrors> possibleErrors(std::size_t impacts, Seconds resolution)
{
    // Rounding has a standard deviation of 1/√12 of its step, even where the times happen to fit exactly.
    const Seconds rounding = resolution / std::sqrt(12.0);
    // Three impacts always fit exactly, so they say nothing about how well they were timed.
    constexpr Seconds assumedTiming = 0.01;
    if (impacts == 3)
        return {{false, std::max(rounding, assumedTiming)}};
    // From a microphone to a hand on a stopwatch. Whoever times better than the last digit gets the rounding alone.
    constexpr Seconds bestTiming = 0.0002;
    constexpr int doublings = 9;
    std::vector<TimingErrors> all;
    for (int step = 0; step <= doublings; ++step) {
        const Seconds deviation = std::hypot(rounding, std::ldexp(bestTiming, step));
        all.push_back({false, deviation});
        all.push_back({true, deviation});
    }
    return all;
}

struct AssumedFit {
    TimingErrors errors;
    Estimate restitution;
    double drag = 0;
    Seconds rms = 0;
    double logWeight = 0;
    double probability = 0;

    static std::optional<AssumedFit> to(Samples impacts, const TimingErrors& errors, const KindOfBall& ball)
    {
        const LeastSquares free = fitTimes(impacts, errors, ball.drag);
        // Air does not push a ball on, but the uncertainty remains that of a drag that may be anything.
        const bool hasDrag = free.parameters[AirDrag] > 0;
        const LeastSquares best = hasDrag ? free : fitTimes(impacts, errors, 0);
        if (!free.isDetermined || !best.isDetermined)
            return std::nullopt;
        const double heard = static_cast<double>(std::ranges::count(impacts, 0.0, &Vec2::y));
        return AssumedFit{errors,
                          {best.parameters[SharedRestitution], free.unitErrors[SharedRestitution]},
                          hasDrag ? free.parameters[AirDrag] : 0,
                          errors.deviation * rootMeanSquare(std::span(best.residuals).first(impacts.size())),
                          free.logEvidence - heard * std::log(errors.deviation) + std::log(ball.share)};
    }
};

/// The distance from `mean` within which the truth lies with the probability `wanted`.
double distanceHolding(std::span<const AssumedFit> fits, double mean, double wanted)
{
    const auto excessWithin = [&](double distance) {
        double probability = 0;
        for (const AssumedFit& fit : fits) {
            const double width = std::numbers::sqrt2 * fit.restitution.uncertainty;
            const double offset = fit.restitution.value - mean;
            probability +=
                fit.probability * (std::erf((distance - offset) / width) + std::erf((distance + offset) / width)) / 2;
        }
        return probability - wanted;
    };
    constexpr double anyDistance = 2;
    constexpr int bits = 12;
    if (!(excessWithin(anyDistance) > 0))
        return anyDistance;
    return boost::math::tools::bisect(excessWithin, 0.0, anyDistance, boost::math::tools::eps_tolerance<double>(bits))
        .second;
}

} // namespace

std::optional<TimedBounces> TimedBounces::of(Samples impacts, Seconds resolution)
{
    // A few times cannot tell how large their errors are, of what kind, or how light the ball is. Each such assumption
    // is therefore fitted, and the results are averaged with their probabilities (Bayesian model averaging).
    std::vector<AssumedFit> fits;
    for (const TimingErrors& errors : possibleErrors(impacts.size(), resolution)) {
        for (const KindOfBall& ball : {heavyBall, lightBall}) {
            if (const std::optional<AssumedFit> fit = AssumedFit::to(impacts, errors, ball))
                fits.push_back(*fit);
        }
    }
    if (fits.empty())
        return std::nullopt;
    const AssumedFit likeliest = std::ranges::max(fits, {}, &AssumedFit::logWeight);
    double total = 0;
    for (const AssumedFit& fit : fits)
        total += std::exp(fit.logWeight - likeliest.logWeight);
    TimedBounces bounces;
    for (AssumedFit& fit : fits) {
        fit.probability = std::exp(fit.logWeight - likeliest.logWeight) / total;
        bounces.restitution.value += fit.probability * fit.restitution.value;
        bounces.drag += fit.probability * fit.drag;
    }
    // The standard deviation of the mixture would be decided by its least likely parts. The uncertainty is instead the
    // least that holds the truth in 68 % of cases, and in 93 % when doubled.
    bounces.restitution.uncertainty = std::max(distanceHolding(fits, bounces.restitution.value, 0.68),
                                               distanceHolding(fits, bounces.restitution.value, 0.93) / 2);
    bounces.timing = likeliest.errors.deviation;
    bounces.rms = likeliest.rms;

    const LeastSquares inVacuum = fitTimes(impacts, {false, bounces.timing}, 0);
    bounces.ratio = {inVacuum.parameters[SharedRestitution], inVacuum.unitErrors[SharedRestitution]};
    bounces.firstImpact = inVacuum.parameters[FirstImpact];
    bounces.firstFlight = 2 * inVacuum.parameters[FirstLaunchSpeed] / standardGravity;
    return inVacuum.isDetermined && bounces.ratio.value > 0 ? std::optional(bounces) : std::nullopt;
}

} // namespace carom
