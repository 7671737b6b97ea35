#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"

namespace carom::billiards {

/// The nose of a straight cushion, seen from above.
struct Segment {
    Vec2 from;
    Vec2 to;

    Metres distanceTo(Vec2 point) const;
    /// A unit vector at right angles to the segment, to either side.
    Vec2 normal() const { return unit(Vec2{from.y - to.y, to.x - from.x}); }
};

struct Circle {
    Vec2 centre;
    Metres radius = 0;
};

/// x runs across the table and y along it. The playing surface reaches from the origin to `size`.
struct Table {
    std::string_view key;
    Vec2 size;
    Metres noseHeight = 0; ///< Of the cushions, above the cloth.
    Metres ballRadius = 0;
    Kilograms ballMass = 0;
    std::vector<Segment> cushions; ///< The rails, and the facings that lead into the pockets.
    std::vector<Circle> jaws; ///< The round cushions that join a rail to a facing.
    std::vector<Circle> pockets; ///< A ball drops when its centre enters one.

    /// Where a rack puts the cue ball.
    Vec2 headSpot() const { return {size.x / 2, size.y / 4}; }
    /// Where a rack has its front ball.
    Vec2 footSpot() const { return {size.x / 2, 3 * size.y / 4}; }
    /// The coefficient of spinning friction until the user sets one.
    double usualSpinningFriction() const { return 4 * ballRadius / 9; }
};

/// The table with this key: `pool_7ft` or `carom`. Tables live as long as the program.
const Table& tableNamed(std::string_view key);
const Table& tableOf(const Parameters& parameters);

} // namespace carom::billiards
