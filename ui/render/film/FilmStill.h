#pragma once

#include "physics/model/run/Run.h"
#include "ui/render/style/DrawStyle.h"

namespace carom {

/// For an export: the frame of the run's time, with the model over it, as the scene shows it. It reads that one frame
/// at once. Returns false, and draws nothing, if the scene shows no film or the film cannot be read.
bool paintFilmStill(QPainter& painter, const QRectF& area, const DrawStyle& style, const Measurements& measurements,
                    const Run& run);

} // namespace carom
