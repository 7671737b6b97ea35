#pragma once

#include "physics/billiards/BallSet.h"
#include "physics/billiards/Detection.h"
#include "physics/billiards/Resolver.h"

namespace carom::billiards {

/// A ball that touches another ball, a cushion or a jaw.
struct Touch {
    EventKind kind = EventKind::Ball;
    std::size_t ball = 0;
    std::size_t other = 0; ///< As in a `Prediction`, but a ball comes later in the list than `ball`.
    Vec3 towards = {}; ///< The unit vector from the ball to the other side; horizontal for a cushion or a jaw.

    std::size_t ballCount() const { return kind == EventKind::Ball ? 2 : 1; }
    std::size_t ballAt(std::size_t side) const { return side == 0 ? ball : other; }
};

/// The contact that is due, and then every other one that closes at that instant among the balls that touch its balls,
/// directly or through others. Presses may be left for a later round. The balls' time must be that of the prediction.
std::vector<Touch> closingTouches(const BallSet& balls, const Prediction& due);

/// Resolves touches together, so that the result does not depend on their order and a symmetric shot stays symmetric.
/// Each touch's model gives the changes that it would make alone. These are added up, each scaled by the weight with
/// which every touch parts as fast as it would alone. Returns one resolution for each touch.
std::vector<Resolution> resolveTogether(const BallSet& balls, const Resolver& resolver, std::span<const Touch> touches);

} // namespace carom::billiards
