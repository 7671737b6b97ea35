#include "ui/panels/controls/SliderScale.h"

#include "physics/model/series/Statistics.h"

#include <QString>

#include <algorithm>

namespace carom {

SliderScale::SliderScale(const ParameterSpec& spec)
{
    constexpr int stops = 120;
    const Range range = spec.shown(spec.slider);
    const bool isWhole = spec.kind == ParameterSpec::Kind::Integer;
    const auto rounded = [](double value, int figures) { return QString::number(value, 'g', figures).toDouble(); };
    if (spec.logarithmic && range.low > 0) {
        for (int stop = 1; stop < stops; ++stop) {
            const double value =
                rounded(range.low * std::pow(range.high / range.low, static_cast<double>(stop) / stops), 2);
            m_stops.push_back(isWhole ? std::round(value) : value);
        }
    } else {
        const double step = std::max(isWhole ? 1.0 : 0.0, roundStep((range.high - range.low) / stops));
        for (int stop = 0; stop <= stops; ++stop)
            m_stops.push_back(rounded((std::ceil(range.low / step) + stop) * step, 12));
    }
    m_stops.insert(m_stops.end(), {range.low, range.high, spec.shown(spec.initial)});
    std::erase_if(m_stops, [range](double value) { return !range.contains(value); });
    std::ranges::sort(m_stops);
    m_stops.erase(std::unique(m_stops.begin(), m_stops.end()), m_stops.end());
    for (double& stop : m_stops)
        stop = spec.stored(stop);
}

int SliderScale::positionOf(double value) const
{
    const auto nearest = std::ranges::min_element(m_stops, {}, [value](double stop) { return std::abs(stop - value); });
    return static_cast<int>(nearest - m_stops.begin());
}

} // namespace carom
