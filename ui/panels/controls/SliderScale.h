#pragma once

#include "physics/core/Parameters.h"

namespace carom {

/// The stops of a parameter's slider. They are round numbers, so that a drag can land on 0.80 exactly.
class SliderScale {
public:
    explicit SliderScale(const ParameterSpec& spec);

    int lastPosition() const { return static_cast<int>(m_stops.size()) - 1; }
    double valueAt(int position) const { return m_stops[static_cast<std::size_t>(position)]; }
    /// The position of the stop that is nearest to the value.
    int positionOf(double value) const;

private:
    std::vector<double> m_stops;
};

} // namespace carom
