#include "ui/render/chart/AxisScale.h"

#include "physics/model/series/Statistics.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// In steps. A value this close to a tick is on it.
constexpr double tickRounding = 1e-6;

} // namespace

AxisScale AxisScale::covering(Range data, int steps, double finest)
{
    constexpr double minSpan = 1e-30;
    const double low = std::min(0.0, data.low);
    const double high = data.high - low > minSpan || low < -minSpan ? std::max(0.0, data.high) : 1;
    const double step = std::max(finest, roundStep((high - low) / std::max(1, steps)));
    return {{std::floor(low / step + tickRounding) * step, std::ceil(high / step - tickRounding) * step}, step};
}

AxisScale AxisScale::around(Range data, int steps, double finest)
{
    constexpr double margin = 1.06;
    const Range tight = {margin * std::min(0.0, data.low), margin * std::max(0.0, data.high)};
    AxisScale scale = covering(tight, steps, finest);
    // The range is cut to the data only if a tick besides zero is left.
    if (std::max(tight.high, -tight.low) >= scale.step)
        scale.range = tight;
    return scale;
}

AxisScale AxisScale::within(Range range, int steps)
{
    return {range, roundStep((range.high - range.low) / std::max(1, steps))};
}

AxisScale AxisScale::updatedFor(Range data, int steps, double finest) const
{
    constexpr double growthMargin = 1.15;
    constexpr double minFill = 0.4;
    const AxisScale fresh = covering({data.low * growthMargin, data.high * growthMargin}, steps, finest);
    const double span = range.high - range.low;
    const bool fits = share(data.low) >= -tickRounding && share(data.high) <= 1 + tickRounding;
    const bool suitsSize = span / step <= steps + 2 && step >= finest && step <= 2.5 * fresh.step;
    if (!fits)
        return fresh;
    return suitsSize && fresh.range.high - fresh.range.low >= minFill * span ? *this : around(data, steps, finest);
}

std::vector<double> AxisScale::ticks() const
{
    std::vector<double> values;
    const double first = std::ceil(range.low / step - tickRounding);
    for (int index = 0; (first + index) * step <= range.high + tickRounding * step; ++index)
        values.push_back((first + index) * step);
    return values;
}

} // namespace carom
