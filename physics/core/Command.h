#pragma once

#include "physics/core/Ball.h"
#include "physics/core/Parameters.h"

#include <variant>

namespace carom {

/// Changes parameters, in order and all or none.
struct SetParameters {
    std::vector<Setting> settings;
    friend bool operator==(const SetParameters&, const SetParameters&) = default;
};

struct Explode {
    friend bool operator==(Explode, Explode) = default;
};

/// New places and velocities; on a billiard table, a new rack.
struct Respawn {
    friend bool operator==(Respawn, Respawn) = default;
};

/// Presses or moves the pointer; without a position, lets go.
struct MovePointer {
    std::optional<Vec2> position;
    friend bool operator==(const MovePointer&, const MovePointer&) = default;
};

struct AddBall {
    BallSpec ball;
    friend bool operator==(const AddBall&, const AddBall&) = default;
};

struct EditBall {
    BallSpec changes;
    friend bool operator==(const EditBall&, const EditBall&) = default;
};

struct RemoveBall {
    std::string id;
    friend bool operator==(const RemoveBall&, const RemoveBall&) = default;
};

/// A blow with the cue. It replaces whatever motion the ball had.
struct Strike {
    std::string ball = "cue";
    MetresPerSecond speed = 0; ///< Of the cue.
    Degrees aim = 0; ///< From +x, anticlockwise.
    Degrees elevation = 0;
    double side = 0; ///< The tip's offset in radii; left is positive.
    double height = 0;
    friend bool operator==(const Strike&, const Strike&) = default;
};

/// Everything that a user can do to a run.
using Command = std::variant<SetParameters, Explode, Respawn, MovePointer, AddBall, EditBall, RemoveBall, Strike>;

} // namespace carom
