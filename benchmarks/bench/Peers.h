#pragma once

#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <vector>

namespace carom::peers {

/// One disk of 1 kg on a fixed line, under gravity along +y, as another engine can be given it.
struct Slide {
    std::vector<Vec2> ground; ///< From left to right, with the disk above it.
    double friction = 0;
    Vec2 position;
    Vec2 velocity;
    Metres radius = 0;
    double inertia = 0; ///< I / (m r²), or zero for a disk that cannot turn.
    Seconds duration = 0;
};

struct End {
    Vec2 position;
    Vec2 velocity;
};

End runBox2D(const Slide& slide, Seconds step);
End runChipmunk(const Slide& slide, Seconds step);

} // namespace carom::peers
