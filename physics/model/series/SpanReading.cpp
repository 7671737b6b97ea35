#include "physics/model/series/SpanReading.h"

#include "physics/model/series/Statistics.h"

#include <algorithm>

namespace carom {

std::optional<SpanReading> SpanReading::of(const Series& series, Range time)
{
    const Range covered = {std::max(time.low, series.time().low), std::min(time.high, series.time().high)};
    const std::optional<double> first = series.valueAt(covered.low, Series::Side::After);
    const std::optional<double> last = series.valueAt(covered.high, Series::Side::Before);
    if (covered.high <= covered.low || !first || !last)
        return std::nullopt;
    return SpanReading{{covered.low, *first}, {covered.high, *last}, series.area(covered)};
}

double SpanReading::change() const
{
    return withoutResidue(to.y - from.y, std::abs(from.y));
}

} // namespace carom
