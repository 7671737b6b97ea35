#include "physics/model/series/Series.h"

#include "physics/model/series/Statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom {

Series::Series(std::size_t size, PointAt pointAt, bool isCount, const BlockIndex* blocks)
    : m_size(size)
    , m_pointAt(std::move(pointAt))
    , m_isCount(isCount)
    , m_blocks(blocks)
{
}

std::size_t Series::bound(Seconds at, Side side) const
{
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        const Seconds found = point(middle).x;
        if (side == Side::After ? found <= at : found < at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

double Series::curvatureBefore(std::size_t index) const
{
    // A step makes this infinite or NaN, and so does a gap.
    const auto curvatureFrom = [this](std::size_t first) {
        const Vec2 early = point(first + 1) - point(first);
        const Vec2 late = point(first + 2) - point(first + 1);
        return (late.y / late.x - early.y / early.x) / (early.x + late.x);
    };
    constexpr double agreement = 1e-3;
    for (std::size_t first = std::max<std::size_t>(index, 3) - 3; first < index && first + 3 < size(); ++first) {
        const double curvature = curvatureFrom(first);
        if (std::abs(curvatureFrom(first + 1) - curvature) < agreement * std::abs(curvature))
            return curvature;
    }
    return 0;
}

std::optional<double> Series::valueAt(Seconds at, Side side) const
{
    if (size() == 0 || !time().contains(at))
        return std::nullopt;
    const std::size_t next = bound(at, side);
    const Vec2 before = point(std::max<std::size_t>(next, 1) - 1);
    const Vec2 after = point(std::min(next, size() - 1));
    double value = before.y;
    if (side == Side::Before && after.x == at)
        value = after.y;
    else if (before.x < at && !m_isCount)
        value += (after.y - before.y) * (at - before.x) / (after.x - before.x)
                 + curvatureBefore(next) * (at - before.x) * (at - after.x);
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

std::vector<Vec2> Series::polyline(Range range, std::size_t buckets) const
{
    constexpr double gap = std::numeric_limits<double>::quiet_NaN();
    const Seconds from = std::max(range.low, time().low);
    const Seconds to = std::min(range.high, time().high);
    if (size() == 0 || to < from)
        return {};
    std::vector<Vec2> points = {{from, valueAt(from).value_or(gap)}};
    std::size_t begin = bound(from, Side::After);
    for (std::size_t bucket = 1; bucket <= buckets; ++bucket) {
        const double share = static_cast<double>(bucket) / static_cast<double>(buckets);
        const std::size_t stop = bound(bucket == buckets ? to : from + (to - from) * share, Side::After);
        if (stop <= begin)
            continue;
        // A small bucket is given whole, so that a step keeps the points before and after it.
        constexpr std::size_t smallBucket = 4;
        if (stop - begin <= smallBucket) {
            for (std::size_t index = begin; index < stop; ++index)
                points.push_back(point(index));
        } else {
            const auto [lowest, highest] = extremes(begin, stop);
            // Beside a long stretch without points a bucket keeps its end too, or a short pulse in it would be drawn as
            // a slope that reaches across that stretch.
            const Seconds width = (to - from) / static_cast<double>(buckets);
            const bool keepsFirst = begin > 0 && point(begin).x - point(begin - 1).x > width / 2;
            const bool keepsLast = stop < size() && point(stop).x - point(stop - 1).x > width / 2;
            const std::size_t first = std::min(lowest, highest);
            const std::size_t last = std::max(lowest, highest);
            for (const std::size_t index : {keepsFirst ? begin : first, first, last, keepsLast ? stop - 1 : last}) {
                if (point(index) != points.back())
                    points.push_back(point(index));
            }
        }
        begin = stop;
    }
    points.push_back({to, valueAt(to).value_or(gap)});
    return points;
}

double Series::area(Range range) const
{
    double sum = 0;
    for (std::size_t index = std::max<std::size_t>(1, bound(range.low, Side::After)); index < size(); ++index) {
        const Vec2 before = point(index - 1);
        const Vec2 after = point(index);
        if (before.x >= range.high)
            break;
        const Seconds from = std::max(before.x, range.low);
        const Seconds to = std::min(after.x, range.high);
        if (to <= from || std::isnan(before.y + after.y))
            continue;
        const double slope = m_isCount ? 0 : (after.y - before.y) / (after.x - before.x);
        sum += (to - from) * (before.y + slope * ((from + to) / 2 - before.x));
    }
    return sum;
}

std::optional<Seconds> Series::stepNear(Seconds at, Seconds reach) const
{
    std::optional<Seconds> nearest;
    for (std::size_t index = bound(at - reach, Side::Before) + 1; index < size() && point(index).x <= at + reach;
         ++index) {
        const Vec2 before = point(index - 1);
        const Vec2 after = point(index);
        const bool isStep = before.x == after.x && withoutResidue(after.y - before.y, std::abs(before.y)) != 0;
        if (isStep && (!nearest || std::abs(after.x - at) < std::abs(*nearest - at)))
            nearest = after.x;
    }
    return nearest;
}

std::pair<std::size_t, std::size_t> Series::extremes(std::size_t begin, std::size_t end) const
{
    std::pair<std::size_t, std::size_t> places = {begin, begin};
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    const auto consider = [&](std::size_t index) {
        const double value = point(index).y;
        if (value < low) {
            low = value;
            places.first = index;
        }
        if (value >= high) {
            high = value;
            places.second = index;
        }
    };
    const std::size_t blockCount = m_blocks ? m_blocks->size() : 0;
    for (std::size_t index = begin; index < end;) {
        if (index % blockSize == 0 && index + blockSize <= end && index / blockSize < blockCount) {
            const auto [lowest, highest] = (*m_blocks)[index / blockSize];
            consider(index + lowest);
            consider(index + highest);
            index += blockSize;
        } else {
            consider(index++);
        }
    }
    return places;
}

void Series::completeIndex(BlockIndex& blocks) const
{
    for (std::size_t begin = blocks.size() * blockSize; begin + blockSize <= m_size; begin += blockSize) {
        const auto [lowest, highest] = extremes(begin, begin + blockSize);
        blocks.emplace_back(static_cast<std::uint8_t>(lowest - begin), static_cast<std::uint8_t>(highest - begin));
    }
}

std::vector<Vec2> simplified(const std::vector<Vec2>& points, double tolerance)
{
    if (points.size() < 3)
        return points;
    constexpr Range anySlope = {-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    std::vector<Vec2> kept = {points.front()};
    // The slopes of the lines from the last kept point that pass close to all the points which have been left out
    // since.
    Range slopes = anySlope;
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        const Vec2 toThis = points[index] - kept.back();
        const Vec2 toNext = points[index + 1] - kept.back();
        slopes = {std::max(slopes.low, (toThis.y - tolerance) / toThis.x),
                  std::min(slopes.high, (toThis.y + tolerance) / toThis.x)};
        if (toThis.x > 0 && toNext.x >= toThis.x && !std::isnan(toThis.y) && slopes.contains(toNext.y / toNext.x))
            continue;
        kept.push_back(points[index]);
        slopes = anySlope;
    }
    kept.push_back(points.back());
    return kept;
}

} // namespace carom
