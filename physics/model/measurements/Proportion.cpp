#include "physics/model/measurements/Proportion.h"

#include "physics/model/measurements/Fit.h"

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

/// The ratios y / x in groups that lie further apart than each is wide, as those of different balls or bumpers do.
/// Nothing unless there are several such groups.
std::vector<std::vector<double>> distinctGroups(std::vector<double> ratios)
{
    constexpr double leastGap = 0.04;
    constexpr double gapForPairs = 0.1; // Two pairs of points lie nearer than this by chance.
    std::ranges::sort(ratios);
    std::vector<std::vector<double>> groups = {{ratios.front()}};
    double narrowestGap = 1;
    for (std::size_t index = 1; index < ratios.size(); ++index) {
        if (const double gap = ratios[index] - ratios[index - 1]; gap > leastGap) {
            narrowestGap = std::min(narrowestGap, gap);
            groups.emplace_back();
        }
        groups.back().push_back(ratios[index]);
    }
    const auto isDistinct = [&](const std::vector<double>& group) {
        return group.size() >= (narrowestGap > gapForPairs ? 2U : 3U)
               && 1.5 * (group.back() - group.front()) < narrowestGap;
    };
    return groups.size() > 1 && std::ranges::all_of(groups, isDistinct) ? groups : std::vector<std::vector<double>>();
}

void setAsideOtherGroups(Proportion& line, std::span<const Vec2> points)
{
    std::vector<double> ratios;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (!line.isSlip[index])
            ratios.push_back(points[index].y / points[index].x);
    }
    for (const std::vector<double>& group : distinctGroups(ratios)) {
        const Range range = {group.front(), group.back()};
        if (range.contains(ratios.front()))
            continue;
        line.otherSlopes.push_back(medianOf(group));
        for (std::size_t index = 0; index < points.size(); ++index)
            line.isSlip[index] = line.isSlip[index] || range.contains(points[index].y / points[index].x);
    }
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

Proportion Proportion::of(std::span<const Vec2> points, double resolution, const std::vector<bool>& isKnownSlip)
{
    Proportion line = {.slope = {}, .isSlip = slipsAmong(points, resolution)};
    for (std::size_t index = 0; index < isKnownSlip.size(); ++index)
        line.isSlip[index] = line.isSlip[index] || isKnownSlip[index];
    setAsideOtherGroups(line, points);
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
        groups.reserve(byArgument.size());
        for (const auto& [argument, sums] : byArgument)
            groups.push_back(sums);
        if (const double ofGroups = groups.size() < fewestForScatter ? 0 : slopeErrorOf(groups, sumOfSquares);
            ofGroups > clearExcess * error)
            error = ofGroups;
    }
    line.slope.uncertainty = std::max(error, resolution / std::sqrt(12 * sumOfSquares));
    return line;
}

QString Proportion::noteOnSpread(int power) const
{
    const auto restitutionOf = [power](double ratio) { return power == 2 ? std::sqrt(ratio) : ratio; };
    QStringList others;
    for (const double other : otherSlopes)
        others.append(formatFixed(restitutionOf(other), 2));
    if (!others.isEmpty())
        return Fit::tr(
                   "The trials fall into groups, as those of different balls or bumpers do. The result is that of the "
                   "first group. The others give e = %1.")
            .arg(others.join(QStringLiteral("; ")));
    constexpr double wideSpread = 0.15;
    const Range spread = {restitutionOf(ratios().low), restitutionOf(ratios().high)};
    if (spread.high - spread.low <= wideSpread)
        return {};
    return Fit::tr(
               "The trials give values of e from %1 to %2. If they are not all the same experiment, fit each kind by "
               "itself.")
        .arg(formatFixed(spread.low, 2), formatFixed(spread.high, 2));
}

Range Proportion::ratios() const
{
    const auto [lowest, highest] = std::ranges::minmax(points, {}, [](Vec2 point) { return point.y / point.x; });
    return {lowest.y / lowest.x, highest.y / highest.x};
}

} // namespace carom
