#include "physics/model/measurements/Proportion.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <map>

namespace carom {
namespace {

/// A slip stands alone: if more than a quarter of the points lie far off, the trials simply differ.
std::vector<bool> slipsAmong(std::span<const Vec2> points, double resolution)
{
    constexpr double farInDeviations = 6;
    constexpr double farInRatio = 0.07;
    std::vector<double> ratios(points.size());
    std::ranges::transform(points, ratios.begin(), [](Vec2 point) { return point.y / point.x; });
    const double usual = medianOf(ratios);
    std::vector<double> offsets(points.size());
    std::ranges::transform(points, offsets.begin(), [&](Vec2 point) { return std::abs(point.y - usual * point.x); });
    const double deviation = std::max(deviationsPerMedian * medianOf(offsets), resolution / 2);
    std::vector<bool> isSlip(points.size());
    for (std::size_t index = 0; index < points.size(); ++index)
        isSlip[index] = offsets[index] > std::max(farInDeviations * deviation, farInRatio * points[index].x);
    if (4 * std::ranges::count(isSlip, true) > std::ssize(points))
        isSlip.assign(points.size(), false);
    return isSlip;
}

/// The slope's standard error from independent groups of points, each given as its Σ x² and its Σ x r. It does not
/// assume that the groups scatter alike, and allows for each one's pull on the line (MacKinnon and White, 1985).
double slopeErrorOf(const std::vector<Vec2>& groups, double sumOfSquares)
{
    double variance = 0;
    for (const Vec2 group : groups)
        variance += group.y * group.y / std::max(1 - group.x / sumOfSquares, 1e-9);
    // The points with a large x count most, so they are worth fewer degrees of freedom than their number.
    double weights = 0;
    for (const Vec2 group : groups)
        weights += std::pow(group.x / sumOfSquares, 2);
    const double freedom = std::min(static_cast<double>(groups.size() - 1), 1 / weights);
    return wideningForFew(freedom) * std::sqrt(variance) / sumOfSquares;
}

} // namespace

double wideningForFew(double freedom)
{
    const boost::math::students_t distribution(std::max(1.0, freedom));
    return std::max(quantile(distribution, (1 + 0.68) / 2), quantile(distribution, (1 + 0.93) / 2) / 2);
}

double lastDigitOfValues(std::span<const double> values)
{
    constexpr int maxDecimals = 6;
    for (int decimals = 0; decimals < maxDecimals; ++decimals) {
        const double digit = std::pow(10.0, -decimals);
        if (std::ranges::all_of(values,
                                [=](double value) { return std::abs(std::remainder(value, digit)) < digit * 1e-4; }))
            return digit;
    }
    return std::pow(10.0, -maxDecimals);
}

Proportion Proportion::of(std::span<const Vec2> points, double resolution)
{
    Proportion line = {.slope = {}, .isSlip = slipsAmong(points, resolution)};
    double sumOfSquares = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (line.isSlip[index])
            continue;
        line.points.push_back(points[index]);
        sumOfSquares += points[index].x * points[index].x;
        line.slope.value += points[index].x * points[index].y;
    }
    line.slope.value /= sumOfSquares;

    std::vector<double> residuals;
    std::vector<Vec2> each;
    std::map<double, Vec2> byArgument;
    for (const Vec2 point : line.points) {
        residuals.push_back(point.y - line.slope.value * point.x);
        byArgument[point.x] += each.emplace_back(Vec2{point.x * point.x, point.x * residuals.back()});
    }
    line.rms = rootMeanSquare(residuals);
    const double count = static_cast<double>(each.size());
    double error = 0;
    if (each.size() < fewestForScatter) {
        const Range spread = line.ratios();
        error = std::max(assumedError * std::hypot(line.slope.value, line.slope.value) / std::sqrt(count),
                         (spread.high - spread.low) / 2);
    } else {
        error = slopeErrorOf(each, sumOfSquares);
        // Repeats from one height share the error of that height, and any bend of the true curve. Where the heights
        // show that, each counts as one measurement.
        constexpr double clearExcess = 1.5;
        std::vector<Vec2> groups;
        for (const auto& [argument, sums] : byArgument)
            groups.push_back(sums);
        if (const double ofGroups = groups.size() < fewestForScatter ? 0 : slopeErrorOf(groups, sumOfSquares);
            ofGroups > clearExcess * error)
            error = ofGroups;
    }
    line.slope.uncertainty = std::max(error, resolution / std::sqrt(12 * sumOfSquares));
    return line;
}

Range Proportion::ratios() const
{
    const auto [lowest, highest] = std::ranges::minmax(points, {}, [](Vec2 point) { return point.y / point.x; });
    return {lowest.y / lowest.x, highest.y / highest.x};
}

} // namespace carom
