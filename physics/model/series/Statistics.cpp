#include "physics/model/series/Statistics.h"

#include <algorithm>

namespace carom {

const BallState* ballWithKey(std::span<const BallState> balls, BallKey key)
{
    const auto found = std::ranges::lower_bound(balls, key, {}, &BallState::key);
    return found != balls.end() && found->key == key ? &*found : nullptr;
}

double roundStep(double value)
{
    if (!(value > 0) || !std::isfinite(value))
        return 1;
    // So that 0.30000000000000004 / 3 still counts as 0.1.
    constexpr double rounding = 1 - 1e-9;
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= value * rounding)
            return factor * power;
    }
    return 10 * power;
}

SpeedHistogram SpeedHistogram::of(std::span<const BallState> balls)
{
    constexpr std::size_t bins = 20;
    constexpr int curvePoints = 60;
    // Each mass has its own Maxwell curve. Their mean is taken over a sample of at most this many balls.
    constexpr std::size_t maxMasses = 100;
    constexpr MetresPerSecond minBinWidth = 0.01;

    std::vector<Kilograms> masses;
    Joules energy = 0;
    double squaredSpeeds = 0;
    for (const BallState& ball : balls) {
        if (ball.isInPlay()) {
            masses.push_back(ball.mass);
            energy += ball.translationalEnergy();
            squaredSpeeds += dot(ball.velocity, ball.velocity);
        }
    }
    const double count = std::max(1.0, static_cast<double>(masses.size()));
    SpeedHistogram histogram;
    // The bin width is a round step or half of one, so that the curve fills at least half of the axis.
    const MetresPerSecond wanted = std::max(minBinWidth, 2.4 * std::sqrt(squaredSpeeds / count) / bins);
    histogram.binWidth = std::min(roundStep(wanted), roundStep(2 * wanted) / 2);
    histogram.counts.resize(bins);
    for (const BallState& ball : balls) {
        if (ball.isInPlay())
            ++histogram
                  .counts[static_cast<std::size_t>(std::min(length(ball.velocity) / histogram.binWidth, bins - 1.0))];
    }
    if (energy <= 0)
        return histogram;

    // In two dimensions kT is the mean kinetic energy, and f(v) = (m v / kT) exp(−m v² / 2kT).
    const Joules temperature = energy / count;
    const std::size_t stride = masses.size() / maxMasses + 1;
    for (int point = 0; point <= curvePoints; ++point) {
        const MetresPerSecond speed = histogram.binWidth * bins * point / curvePoints;
        double density = 0;
        double terms = 0;
        for (std::size_t index = 0; index < masses.size(); index += stride, ++terms)
            density +=
                masses[index] * speed / temperature * std::exp(-masses[index] * speed * speed / (2 * temperature));
        histogram.maxwell.push_back({speed, density / terms * count * histogram.binWidth});
    }
    return histogram;
}

} // namespace carom
