#pragma once

#include "physics/core/Ball.h"

#include <optional>
#include <vector>

namespace carom {

/// A light string that does not stretch, from a ball's centre to a fixed point. It may be slack.
struct StringSpec {
    Vec2 anchor;
    Metres length = 0;

    /// Nothing for a null value.
    static std::optional<StringSpec> fromValue(const Value& value)
    {
        return value.isNull() ? std::nullopt
                              : std::optional(StringSpec{value["anchor"].as<Vec2>(), value["length"].as<double>()});
    }
    /// As a ball's property `string`.
    Value toValue() const { return Record{{"anchor", anchor}, {"length", length}}; }

    friend bool operator==(const StringSpec&, const StringSpec&) = default;
};

/// A fixed line through two or more points, for slopes and stairs. Balls meet it on both sides.
struct Barrier {
    std::vector<Vec2> points;
    std::optional<double> restitution = {};
    std::optional<NewtonsPerMetre> stiffness = {};

    friend bool operator==(const Barrier&, const Barrier&) = default;
};

struct StringState {
    BallKey ball = 0;
    StringSpec string;
    bool isTaut = false;
    /// A joined group that hangs under gravity does not turn, as if this ball hung on a second, parallel string.
    std::optional<BallKey> twinBall = {};
};

/// A ball that is pressed against another ball, a wall or a barrier, or is joined to another ball.
struct ContactState {
    enum class Kind : std::uint8_t { Bumper, ReleasedSpring, Joint };

    Kind kind = Kind::Bumper;
    BallKey ball = 0;
    std::optional<BallKey> other = {}; ///< Nothing for a wall or a barrier.
    Vec2 normal = {}; ///< The unit vector from `ball` towards the other side.
    Metres squash = 0;
    Newtons force = 0; ///< Pushes the two sides apart. Zero for a joint.
    NewtonsPerMetre stiffness = 0;
    Seconds since = 0; ///< The time of first touch.
    NewtonSeconds impulse = 0; ///< The area under the force so far.
    bool hasBottomedOut = false; ///< The squash has passed the smaller radius, so the bumper is stiffer than k.
};

/// What there is besides the balls, at one instant.
struct Apparatus {
    std::vector<Barrier> barriers;
    std::vector<StringState> strings;
    std::vector<ContactState> contacts;
};

} // namespace carom
