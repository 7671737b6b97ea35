#pragma once

#include "physics/core/Apparatus.h"
#include "physics/core/Ball.h"
#include "physics/core/Parameters.h"

#include <array>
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

/// Which of a ball's own properties an edit takes away.
struct Removals {
    bool restitution = false;
    bool stiffness = false;
    bool string = false;

    friend bool operator==(const Removals&, const Removals&) = default;
};

struct EditBall {
    BallSpec changes;
    Removals removals = {};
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

/// Frees a squashed spring between two balls that touch or are joined.
struct Release {
    std::array<std::string, 2> between;
    Joules energy = 0;

    friend bool operator==(const Release&, const Release&) = default;
};

/// Replaces all the barriers.
struct SetBarriers {
    std::vector<Barrier> barriers;

    friend bool operator==(const SetBarriers&, const SetBarriers&) = default;
};

/// Everything that a user can do to a run.
using Command = std::variant<SetParameters, Explode, Respawn, MovePointer, AddBall, EditBall, RemoveBall, Strike,
                             Release, SetBarriers>;

} // namespace carom
