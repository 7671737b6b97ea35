#pragma once

#include "physics/core/Ball.h"
#include "physics/core/Event.h"
#include "physics/core/Ledger.h"

#include <span>

namespace carom {

/// Of the balls in play; nothing if there are none.
std::optional<Vec2> centreOfMass(std::span<const BallState> balls);

/// The axes and the observer for which numbers are shown. Engines, files, summaries and events know nothing of it.
struct ReferenceFrame {
    bool isYUp = false; ///< The engine's y, which points down, is turned over. The origin is then at the bottom left.
    bool isCentreOfMass = false; ///< Positions and velocities are relative to the centre of mass.

    friend bool operator==(const ReferenceFrame&, const ReferenceFrame&) = default;
};

/// Converts between an engine's coordinates and those of a frame, at one instant.
class FrameTransform {
public:
    /// Changes nothing.
    FrameTransform() = default;
    /// For a world of this size that holds these balls.
    FrameTransform(ReferenceFrame frame, Vec2 extent, std::span<const BallState> balls);

    ReferenceFrame frame() const { return m_frame; }
    Vec2 point(Vec2 ofEngine) const { return vector(ofEngine - m_origin); }
    Vec2 velocity(Vec2 ofEngine) const { return vector(ofEngine - m_velocity); }
    /// For what is the same to every observer, such as a normal, a force or an impulse. It is its own inverse.
    Vec2 vector(Vec2 value) const { return {value.x, m_frame.isYUp && value.y != 0 ? -value.y : value.y}; }
    Vec2 enginePoint(Vec2 shown) const { return vector(shown) + m_origin; }
    Vec2 engineVelocity(Vec2 shown) const { return vector(shown) + m_velocity; }

    BallState ball(BallState state) const;
    /// For an event of the same instant.
    Event event(Event record) const;
    /// For the ledger of the same instant. Potential energy and the method's error are the same in every frame.
    Ledger ledger(Ledger totals) const;

private:
    ReferenceFrame m_frame;
    Vec2 m_origin; ///< In the engine's coordinates.
    Vec2 m_velocity; ///< Of the origin.
    Kilograms m_totalMass = 0; ///< Known only in the centre-of-mass frame.
};

} // namespace carom
