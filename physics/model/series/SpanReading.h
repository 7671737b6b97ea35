#pragma once

#include "physics/model/series/Series.h"

namespace carom {

/// What is read off a stretch of a curve.
struct SpanReading {
    Vec2 from; ///< Time, then value. A step that lies at either end is left outside the stretch.
    Vec2 to;
    double area = 0;

    /// For the part of the range that the series covers. Nothing if that is empty, or ends in a gap.
    static std::optional<SpanReading> of(const Series& series, Range time);
    Seconds duration() const { return to.x - from.x; }
    double change() const;
    /// The mean rate of change, which is the slope of the chord.
    double slope() const { return change() / duration(); }
};

} // namespace carom
