#pragma once

#include "ui/render/style/DrawStyle.h"

#include <functional>

namespace carom {

/// Draws into a rectangle, with lengths taken from the style.
using Drawing = std::function<void(QPainter& painter, const QRectF& bounds, const DrawStyle& style)>;

} // namespace carom
