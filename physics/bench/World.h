#pragma once

#include "physics/bench/BodyState.h"
#include "physics/bench/Contact.h"
#include "physics/core/Ledger.h"
#include "physics/core/Parameters.h"
#include "physics/core/Roster.h"

#include <bitset>
#include <memory>

namespace carom::bench {

struct Settings {
    Settings(Vec2 size, const Parameters& parameters);

    Vec2 box;
    double restitution;
    double wallRestitution;
    NewtonsPerMetre stiffness;
    double gravity;
    bool track;
    bool walls;
    double surfaceFriction;
    double surfaceGravity;
    double friction;
    double staticRatio;

    /// Whether the bodies lie on the track, or on a table that is seen from above.
    bool hasSurface() const { return track || gravity == 0; }
    /// The track carries the weight.
    Vec2 freeFall() const { return {0, track ? 0 : gravity}; }
    /// The walls that act are the first so many of `Target::Wall`.
    Index wallCount() const { return !walls ? 0 : track ? 2 : 4; }
};

/// A slack string snaps taut when its body is this far past its reach.
constexpr Metres stringPlay = 1e-9;

/// A string as a bound on its body's centre: no further than `reach` from `centre`, or from the centre of `other`.
struct Tether {
    Vec2 centre;
    Metres reach = 0;
    bool isTaut = false;
    Index other = none;
    std::optional<Jerk> jerk = {};
};

struct Spring {
    SpringSpec spec;
    std::array<Index, 2> bodies = {none, none}; ///< At its ends; `none` at a fixed one.
    bool isEngaged = true; ///< False while a buffer is not compressed.
};

struct Body {
    BallKey key = 0;
    Vec2 position;
    Vec2 velocity;
    Metres radius = 0;
    Kilograms mass = 0;
    std::optional<double> restitution = {};
    std::optional<NewtonsPerMetre> stiffness = {};
    std::optional<StringSpec> string = {};
    std::optional<double> surfaceFriction = {};
    std::optional<double> contactFriction = {};
    std::optional<Newtons> crumpleForce = {};
    std::optional<double> inertia = {}; ///< I / (m r²). Without it, the body cannot turn.
    RadiansPerSecond spin = 0;
    FrictionState friction = {}; ///< Against the track or the table, for a body that is the first of its particle.
    // These five do not change the motion.
    double angle = 0; ///< In radians.
    Metres startingY = 0; ///< Where it was last put.
    std::optional<Skid> skid = {};
    std::optional<std::string> shape = {};
    std::optional<Degrees> heading = {};
    Tether tether = {}; ///< Only with a string.
    Seconds quietSince = 0; ///< When it last moved noticeably.
    bool isAsleep = false;
    std::bitset<Target::serialCount> hasHit = {}; ///< By `Target::serial`: what it has had a collision with.

    /// As `bodyProperties` declares them.
    Record properties() const;
    /// Takes over the properties that are given, and drops those that are given as null.
    void setProperties(const Record& changes);

    double momentOfInertia() const { return inertia.value_or(0) * mass * radius * radius; }
    MetresPerSecond fastestSurfaceSpeed() const { return length(velocity) + std::abs(spin) * radius; }

    BallState state() const
    {
        return {.position = withHeight(position),
                .velocity = withHeight(velocity),
                .spin = {0, 0, spin},
                .radius = radius,
                .mass = mass,
                .key = key,
                .inertia = inertia.value_or(0)};
    }
};

/// The whole bench at one instant.
struct World {
    Settings settings;
    std::shared_ptr<const Obstacles> obstacles;
    Roster roster = {};
    std::vector<Body> bodies = {}; ///< In order of key.
    std::vector<Contact> contacts = {};
    std::vector<AllowedPenetration> allowedPenetrations = {};
    std::vector<Spring> springs = {};
    Ledger totals = {}; ///< Only the sums over time: initial, dissipated, friction, work and the counts.
    Seconds time = 0;
    bool hasFriction = false; ///< Some coefficient that can act is above zero. `reconcile` sets it.

    /// `none` if there is no such body.
    Index indexOf(BallKey key) const;
    /// Throws a Refusal, with this place, if no body has the id.
    Index require(const std::string& id, const std::string& place) const;
    /// From a body that has a string to the string's far end.
    Vec2 spanOfString(Index body) const
    {
        const Tether& tether = bodies[body].tether;
        return (tether.other == none ? tether.centre : bodies[tether.other].position) - bodies[body].position;
    }
    bool isAtFullReach(Index body) const
    {
        return bodies[body].string && length(spanOfString(body)) > bodies[body].tether.reach - stringPlay;
    }
    /// Whether friction acts on the body, or would in one of the contacts that it can have.
    bool feelsFriction(const Body& body) const;
    Metres allowedPenetrationOf(Index body, Target target) const;
    /// The bumper or joint between the two; against a barrier, the one that holds the target's segment. Else `none`.
    Index contactBetween(Index body, Target target) const;
    /// Of a body whose centre is at `y`. It is zero when the body stands on the floor.
    Joules gravitationalEnergy(const Body& body, Metres y) const
    {
        return body.mass * settings.gravity * (settings.box.y - body.radius - y);
    }
    /// A body's state as it is, or that of something fixed for `none`.
    BodyState stateAtStart(Index body) const
    {
        return body == none ? BodyState{} : BodyState{{}, bodies[body].velocity};
    }
};

} // namespace carom::bench
