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

    /// The track carries the weight.
    Vec2 freeFall() const { return {0, track ? 0 : gravity}; }
    /// The walls that act are the first so many of `Target::Wall`.
    Index wallCount() const { return !walls ? 0 : track ? 2 : 4; }
};

/// A slack string snaps taut when its body is this far past its reach.
constexpr Metres stringPlay = 1e-9;

/// A string as a bound on its body's centre: no further than `reach` from `centre`.
struct Tether {
    Vec2 centre;
    Metres reach = 0;
    bool isTaut = false;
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
    // These two do not change the motion.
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

    bool isAtFullReach() const { return string && length(position - tether.centre) > tether.reach - stringPlay; }

    BallState state() const
    {
        return {.position = withHeight(position),
                .velocity = withHeight(velocity),
                .spin = {},
                .radius = radius,
                .mass = mass,
                .key = key};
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
    Ledger totals = {}; ///< Only the sums over time: initial, dissipated, work and the counts.
    Seconds time = 0;

    /// `none` if there is no such body.
    Index indexOf(BallKey key) const;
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
