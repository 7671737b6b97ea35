#pragma once

#include "physics/core/Ball.h"

#include <array>
#include <optional>
#include <vector>

namespace carom {

/// The acceleration of free fall at the Earth's surface, in m/s².
constexpr double earthGravity = 9.81;

/// A light string that does not stretch, from a ball's centre to a fixed point or to the centre of another ball. It
/// may be slack.
struct StringSpec {
    Vec2 anchor;
    Metres length = 0;
    std::string to = {}; ///< The id of the ball at the far end. The anchor counts only while this is empty.

    bool isRope() const { return !to.empty(); }

    /// Nothing for a null value.
    static std::optional<StringSpec> fromValue(const Value& value)
    {
        if (value.isNull())
            return std::nullopt;
        return StringSpec{value["anchor"].optional<Vec2>().value_or(Vec2()), value["length"].as<double>(),
                          value["to"].optional<std::string>().value_or("")};
    }
    /// As a ball's property `string`.
    Value toValue() const
    {
        Record members;
        if (isRope())
            members.set("to", to);
        else
            members.set("anchor", anchor);
        members.set("length", length);
        return members;
    }

    friend bool operator==(const StringSpec&, const StringSpec&) = default;
};

/// A ball's centre, or a fixed point.
struct SpringEnd {
    std::string ball = {}; ///< Its id; empty for a fixed point.
    Vec2 point = {};

    bool isFixed() const { return ball.empty(); }

    friend bool operator==(const SpringEnd&, const SpringEnd&) = default;
};

/// A light spring that follows Hooke's law and loses no energy.
struct SpringSpec {
    std::array<SpringEnd, 2> ends;
    NewtonsPerMetre stiffness = 0;
    Metres length = 0; ///< At which it has no force.
    bool pushesOnly = false; ///< It is a buffer, which lets go when its ends are further apart than its length.

    friend bool operator==(const SpringSpec&, const SpringSpec&) = default;
};

/// A fixed line through two or more points, for slopes and stairs, or a fixed arc. Balls meet it on both sides.
struct Barrier {
    std::vector<Vec2> points;
    std::optional<double> restitution = {};
    std::optional<NewtonsPerMetre> stiffness = {};
    std::optional<double> friction = {};
    /// It runs along the circle from the first of its three points through the second to the third.
    bool isArc = false;

    friend bool operator==(const Barrier&, const Barrier&) = default;
};

/// The latest time at which a slack string came taut.
struct Jerk {
    Seconds time = 0;
    NewtonSeconds impulse = 0;
};

struct StringState {
    BallKey ball = 0;
    StringSpec string;
    bool isTaut = false;
    /// A joined group that hangs under gravity does not turn, as if this ball hung on a second, parallel string.
    std::optional<BallKey> twinBall = {};
    Vec2 farEnd = {}; ///< The anchor, or the centre of the other ball.
    std::optional<Jerk> jerk = {};
};

struct SpringState {
    SpringSpec spring;
    std::array<Vec2, 2> places; ///< Of its ends.
    std::array<Metres, 2> radii = {}; ///< Of the balls at its ends; zero for a fixed end.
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
    bool isResting = false; ///< The ball lies on a wall or a barrier, and has not hit it.
};

/// A stretch of level ground on which friction alone slows a body, with the deceleration μ g.
struct Skid {
    Vec2 from; ///< Where the body's centre was when the skid began.
    MetresPerSecond speed = 0; ///< At that place.
    double friction = 0; ///< μ
    double gravity = 0; ///< g

    Metres stoppingDistance() const { return speed * speed / (2 * friction * gravity); }
};

/// What a picture shows of a body besides its `BallState`.
struct BodyDetails {
    BallKey ball = 0;
    /// In radians from +x towards +y: how far it has turned, or for a block the slope of the barrier under it.
    double angle = 0;
    bool feelsFriction = false; ///< Friction acts on it, or would in one of the contacts that it can have.
    std::optional<Skid> skid = {}; ///< The one that is under way, or that brought it to rest.
};

/// One of the forces on a body.
struct BodyForce {
    enum class Kind : std::uint8_t { Weight, Normal, Friction, Tension, Spring, Contact };

    BallKey ball = 0;
    Kind kind = Kind::Weight;
    Vec2 force;
};

/// What there is besides the balls, at one instant.
struct Apparatus {
    std::vector<Barrier> barriers;
    std::vector<StringState> strings = {};
    std::vector<SpringState> springs = {};
    std::vector<ContactState> contacts = {};
    std::vector<BodyDetails> bodies = {}; ///< In order of key.
};

} // namespace carom
