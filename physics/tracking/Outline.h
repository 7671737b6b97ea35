#pragma once

#include "physics/tracking/Picture.h"

#include <optional>

namespace carom::tracking {

struct Circle {
    Vec2 centre;
    double radius = 0;
};

/// The sharp round edge near a rough circle, if the picture has one. Shading and shadows move the middle of a body's
/// colours by a pixel or two, which is enough to spoil the line of centres of two pucks. They do not move its edge.
std::optional<Circle> roundOutlineNear(const Picture& picture, const Circle& rough);

} // namespace carom::tracking
