#include "physics/model/measurements/Samples.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace carom {

Samples samplesIn(Samples samples, Range time)
{
    if (!(time.low <= time.high))
        return {};
    return {std::ranges::lower_bound(samples, time.low, {}, &Vec2::x),
            std::ranges::upper_bound(samples, time.high, {}, &Vec2::x)};
}

std::vector<Vec2> thinned(Samples samples, std::size_t count)
{
    count = std::min(count, samples.size());
    std::vector<Vec2> kept(count);
    for (std::size_t index = 0; index < count; ++index)
        kept[index] = samples[index * samples.size() / count];
    return kept;
}

std::vector<Vec2> envelopeOf(Samples samples, std::size_t groups)
{
    if (samples.size() <= 2 * groups)
        return {samples.begin(), samples.end()};
    std::vector<Vec2> kept;
    for (std::size_t group = 0; group < groups; ++group) {
        const std::size_t first = group * samples.size() / groups;
        const auto [lowest, highest] = std::ranges::minmax_element(
            samples.subspan(first, (group + 1) * samples.size() / groups - first), {}, &Vec2::y);
        kept.push_back(*std::min(lowest, highest));
        kept.push_back(*std::max(lowest, highest));
    }
    return kept;
}

double medianOf(std::vector<double> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

double rootMeanSquare(std::span<const double> values)
{
    const double sum = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    return std::sqrt(sum / std::max(1.0, static_cast<double>(values.size())));
}

double robustResidual(double residual, double scale)
{
    return std::copysign(scale * std::sqrt(std::log1p(std::pow(residual / scale, 2))), residual);
}

double noiseOf(Samples samples)
{
    std::vector<double> offsets;
    double smallestStep = std::numeric_limits<double>::infinity();
    for (std::size_t middle = 2; middle + 2 < samples.size(); ++middle) {
        const std::initializer_list<std::size_t> neighbours = {middle - 2, middle - 1, middle + 1, middle + 2};
        double offset = samples[middle].y;
        double variance = 1;
        for (const std::size_t one : neighbours) {
            double weight = 1; // Of Lagrange's interpolation.
            for (const std::size_t other : neighbours)
                weight *=
                    other == one ? 1 : (samples[middle].x - samples[other].x) / (samples[one].x - samples[other].x);
            offset -= weight * samples[one].y;
            variance += weight * weight;
        }
        if (std::isfinite(offset) && std::isfinite(variance))
            offsets.push_back(std::abs(offset) / std::sqrt(variance));
        if (const double step = std::abs(samples[middle].y - samples[middle - 1].y); step > 0)
            smallestStep = std::min(smallestStep, step);
    }
    // Values that stand still for a while show the step of their rounding; values that never do show only their speed.
    const bool standsStill = std::ranges::adjacent_find(samples, {}, &Vec2::y) != samples.end();
    const double rounding = standsStill && std::isfinite(smallestStep) ? smallestStep / std::sqrt(12.0) : 0;
    return std::max(deviationsPerMedian * medianOf(std::move(offsets)), rounding);
}

double errorInflation(std::span<const double> residuals, std::size_t parameters)
{
    // Twice the error should cover 95 %, for which Student's t gives about 2 + 2.7 / freedom.
    const double freedom = std::max(1.0, static_cast<double>(std::ssize(residuals)) - static_cast<double>(parameters));
    const double forFewPoints = 1 + 1.35 / freedom + 2 / (freedom * freedom);
    const double squares = std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
    if (residuals.size() < 2 || squares <= 0)
        return forFewPoints;
    // With a correlation ρ between neighbours, n points count as n (1 − ρ) / (1 + ρ), but as no fewer than the
    // parameters.
    const double correlation = std::clamp(
        std::inner_product(residuals.begin() + 1, residuals.end(), residuals.begin(), 0.0) / squares, 0.0, 0.9999);
    const double pointsForOne = std::min((1 + correlation) / (1 - correlation),
                                         static_cast<double>(residuals.size()) / static_cast<double>(parameters));
    return forFewPoints * std::sqrt(std::max(1.0, pointsForOne));
}

double excessScatter(std::span<const Estimate> estimates)
{
    if (estimates.size() < 2)
        return 0;
    const auto weightOf = [](const Estimate& estimate) {
        constexpr double smallest = 1e-6;
        return std::pow(std::max(estimate.uncertainty, smallest), -2);
    };
    double weights = 0;
    double squaredWeights = 0;
    double weightedSum = 0;
    for (const Estimate& estimate : estimates) {
        weights += weightOf(estimate);
        squaredWeights += weightOf(estimate) * weightOf(estimate);
        weightedSum += weightOf(estimate) * estimate.value;
    }
    double chiSquared = 0;
    for (const Estimate& estimate : estimates)
        chiSquared += weightOf(estimate) * std::pow(estimate.value - weightedSum / weights, 2);
    const double excess = chiSquared - static_cast<double>(estimates.size() - 1);
    const double divisor = weights - squaredWeights / weights;
    return excess > 0 && divisor > 0 ? std::sqrt(excess / divisor) : 0;
}

Line Line::through(Samples samples)
{
    Line line = {.centre = {}, .count = static_cast<double>(samples.size())};
    if (samples.empty())
        return line;
    for (const Vec2 point : samples)
        line.centre += point - samples.front();
    line.centre = samples.front() + line.centre / line.count;
    double sumOfProducts = 0;
    for (const Vec2 point : samples) {
        const Vec2 offset = point - line.centre;
        line.sumOfSquaredTimes += offset.x * offset.x;
        sumOfProducts += offset.x * offset.y;
    }
    if (line.sumOfSquaredTimes > 0)
        line.slope = sumOfProducts / line.sumOfSquaredTimes;
    double squares = 0;
    for (const Vec2 point : samples)
        squares += std::pow(point.y - line.at(point.x), 2);
    line.deviation = std::sqrt(squares / std::max(1.0, line.count - 2));
    return line;
}

double Line::slopeError(double noise) const
{
    return noise / std::sqrt(sumOfSquaredTimes);
}

double Line::errorAt(Seconds time, double noise) const
{
    return std::hypot(noise / std::sqrt(count), slopeError(noise) * (time - centre.x));
}

} // namespace carom
