#pragma once

#include "physics/core/Ball.h"
#include "physics/core/Event.h"

#include <exception>
#include <vector>

namespace carom {

/// Thrown when the moment, the ball or the direction that a measurement asks for is not in the run.
struct NotMeasurable : std::exception {};

/// In SI units. A measured value smaller than this is what rounding left of a zero.
constexpr double measuredResidue = 1e-9;

/// A run at the moment of a measurement, as a quantity reads it. Any call may throw NotMeasurable.
class Observation {
public:
    virtual ~Observation() = default;

    virtual Seconds time() const = 0;
    /// Those in play; never empty.
    virtual std::vector<BallState> balls() const = 0;
    /// The first and the second of the balls that the measurement names.
    virtual BallState ball() const = 0;
    virtual BallState other() const = 0;
    /// The first ball right after the collision that the measurement waits for, or else at time 0.
    virtual BallState initialBall() const = 0;
    /// The first ball's change of momentum in that collision.
    virtual Vec3 impulse() const = 0;
    /// That collision, if the first ball is in it and it takes time.
    virtual const Event& contact() const = 0;
    /// Runs on until the first ball next reverses its direction, and returns the time.
    virtual Seconds nextTurn() = 0;
};

} // namespace carom
