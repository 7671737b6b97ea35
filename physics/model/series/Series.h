#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <functional>
#include <optional>
#include <vector>

namespace carom {

/// A view of points (time, value) in order of time, joined by straight lines. Two points at one time make a step, and
/// a value that is NaN makes a gap. It must not outlive or outlast a change of what it reads.
class Series {
public:
    using PointAt = std::function<Vec2(std::size_t index)>;
    /// Which value of a step is meant.
    enum class Side { Before, After };
    /// Where the values are lowest and highest in each block of points. With it, a curve of an hour is drawn without
    /// reading every point.
    using BlockIndex = std::vector<std::pair<std::uint8_t, std::uint8_t>>;
    static constexpr std::size_t blockSize = 64;

    Series() = default;
    /// A count is not interpolated: it keeps its value until the next point.
    Series(std::size_t size, PointAt pointAt, bool isCount = false, const BlockIndex* blocks = nullptr);

    /// Adds one point at the end, such as a run's present state, which is not recorded yet.
    void extendTo(Vec2 last) { m_extension = last; }
    std::size_t size() const { return m_size + (m_extension ? 1 : 0); }
    Vec2 point(std::size_t index) const { return index < m_size ? m_pointAt(index) : m_extension.value_or(Vec2()); }
    /// From the first point to the last.
    Range time() const { return size() == 0 ? Range{0, 0} : Range{point(0).x, point(size() - 1).x}; }

    /// Between points that lie on a parabola, as those of a flight do, it is read from that parabola. Nothing in a gap,
    /// or outside the series.
    std::optional<double> valueAt(Seconds at, Side side = Side::After) const;
    /// The curve cut at both ends of the range. Where there are more points than `buckets` can show, each bucket gives
    /// its lowest and its highest, so no peak is lost.
    std::vector<Vec2> polyline(Range range, std::size_t buckets) const;
    /// The integral over the part of the range that has values.
    double area(Range range) const;
    /// The time of the nearest step, if there is one within `reach`.
    std::optional<Seconds> stepNear(Seconds at, Seconds reach) const;

    /// The indices of the lowest and the highest value in [begin, end). Gaps count only if there is nothing else.
    std::pair<std::size_t, std::size_t> extremes(std::size_t begin, std::size_t end) const;
    /// Appends the blocks that are complete and not yet in the index.
    void completeIndex(BlockIndex& blocks) const;

private:
    /// The first point after this time; for `Side::Before`, the first that is not before it.
    std::size_t bound(Seconds at, Side side) const;
    /// The coefficient of t² between this point and the one before it. Zero unless four points in a row agree on it.
    double curvatureBefore(std::size_t index) const;

    std::size_t m_size = 0;
    PointAt m_pointAt;
    bool m_isCount = false;
    const BlockIndex* m_blocks = nullptr;
    std::optional<Vec2> m_extension;
};

/// The polyline without the points that it can spare: at the time of each, it still passes within `tolerance` of its
/// value. The ends, the gaps and every step that is higher than the tolerance stay.
std::vector<Vec2> simplified(const std::vector<Vec2>& points, double tolerance);

} // namespace carom
