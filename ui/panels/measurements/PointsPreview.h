#pragma once

#include "physics/model/scenario/Measurements.h"
#include "ui/render/style/Drawing.h"

namespace carom {

/// A small plot of points against their argument, with the part that was fitted shaded. Trials give an empty drawing.
Drawing pointsPreview(const Measurements& measurements, std::optional<Range> window);

} // namespace carom
