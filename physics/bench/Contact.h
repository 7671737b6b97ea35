#pragma once

#include "physics/bench/BenchLimits.h"
#include "physics/bench/Bumper.h"
#include "physics/bench/Obstacles.h"
#include "physics/core/Event.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace carom::bench {

/// Every pair of bodies is looked at in every step, which is the plainest way and quick enough for this many.
constexpr std::size_t maxBodies = 100;

/// The damping ratio of a bumper that has yielded. It is that of e = 0.01, which the integrator follows at little cost.
constexpr double yieldedDampingRatio = 50;

/// What a body touches.
struct Target {
    enum class Kind : std::uint8_t { Body, Wall, Barrier };
    enum Wall : Index { Left, Right, Ceiling, Floor };

    Kind kind = Kind::Body;
    Index index = none; ///< Of a later body, a wall, or a segment.

    static constexpr std::size_t wallCount = 4;
    static constexpr std::size_t serialCount = maxBodies + wallCount + maxSegments;

    Index body() const { return kind == Kind::Body ? index : none; }
    /// A number below `serialCount` that no other target has.
    std::size_t serial() const
    {
        return index + (kind == Kind::Body ? 0 : kind == Kind::Wall ? maxBodies : maxBodies + wallCount);
    }

    friend bool operator==(Target, Target) = default;
};

/// The branch of the contact law that holds. It is fixed during a step, so that the integrator sees a smooth force.
enum class Phase : std::uint8_t {
    Squashing, ///< F = k δ
    Recovering, ///< F = k δ + c dδ/dt
    Slack, ///< F = 0: the sides part faster than the bumper follows them.
    Joined, ///< A rod has taken the bumper's place.
    Clear, ///< The contact is over, and is about to be removed.
};

/// A contact at one instant.
struct Reading {
    Metres squash = 0;
    MetresPerSecond rate = 0; ///< dδ/dt
    Vec2 normal; ///< From the body towards its target.
    Elasticity elasticity;
};

/// A bumper that is squashed between a body and its target, a released spring, or a joint.
struct Contact {
    Index body = none;
    Target target;
    Phase phase = Phase::Squashing;
    bool isSpring = false;
    /// The overlap at which the squash is zero. A joint keeps its distance here, and a spring's is negative.
    Metres dent = 0;
    /// The part of the squash that a bumper which has yielded does not push back; see `Bumper::lessSet`. It lasts until
    /// the two sides are clear of each other, and is infinite while the contact is hidden.
    Metres permanentSet = 0;
    /// Against a barrier: the segments that act together, and the corners between them that the body has reached.
    std::vector<Index> segments = {};
    std::vector<Index> corners = {};

    // The law, which `tuneContacts` sets from the two sides.
    Bumper bumper = {};
    double restitution = 1;
    double dampingRatio = 0;
    Kilograms reducedMass = 0;

    Seconds phaseSince = 0;
    /// Below 1 only while a nearly dead bumper creeps back under a load, or has yielded.
    double damperShare = 1;
    bool hasYielded = false; ///< In this phase.
    Newtons lowestForce = std::numeric_limits<Newtons>::infinity(); ///< In this phase, if it is a recovery.
    /// In N·s/m. Above zero only while a body is crushed into a hollow corner; see `dampWedgedBodies`.
    double sidewaysDamping = 0;

    /// The collision so far, since the force last rose from zero at `record.time`.
    Event record = {};
    /// The record began with the body lying on its target, so it is a collision only if a blow comes.
    bool isResting = false;

    bool isLoaded() const { return phase == Phase::Squashing || phase == Phase::Recovering; }
    /// See Occlusion.h.
    bool isHidden() const { return std::isinf(permanentSet); }
    /// Only bodies join each other. At e = 0 a wall or a barrier stops the motion into it, and no more.
    bool sticks() const { return restitution == 0 && target.kind == Target::Kind::Body; }
    /// See Yielding.h. Above this e, the creep of a loaded bumper can be followed in real time.
    bool canYield() const { return restitution < 1e-3 && !sticks(); }
    /// Below this e, the rebound is lost in the error of the integration, so there is no recovery to follow.
    bool yieldsAtTurn() const { return restitution < 1e-6 && !sticks(); }
    bool involves(Index index) const { return body == index || target.body() == index; }

    /// c = 2 ζ √(k μ), in N·s/m. With the equivalent stiffness for k, a bumper that has bottomed out keeps its e.
    double damping(const Reading& reading) const
    {
        return damperShare * 2 * dampingRatio * std::sqrt(reading.elasticity.equivalentStiffness * reducedMass);
    }

    /// Whether the present recovery has lasted longer than that of any lone impact, so that it creeps under a load.
    bool hasOutlastedImpact(const Reading& reading, double inverseMass, Seconds now) const
    {
        constexpr double longestLoneRecovery = 200; ///< In time constants of the damper.
        return damping(reading) / damperShare * inverseMass * (now - phaseSince) > longestLoneRecovery;
    }

    /// The force of the present phase, continued smoothly past the phase's end.
    Newtons force(const Reading& reading) const
    {
        return phase == Phase::Squashing    ? reading.elasticity.force
               : phase == Phase::Recovering ? reading.elasticity.force + damping(reading) * reading.rate
                                            : 0;
    }

    /// The sideways damper's force on a body with this velocity.
    Vec2 sidewaysForce(const Reading& reading, Vec2 velocity) const
    {
        return -sidewaysDamping * (velocity - reading.rate * reading.normal);
    }

    /// Keeps the greatest force and squash in the record.
    void notePeaks(const Reading& reading)
    {
        record.peakForce = std::max(record.peakForce, force(reading));
        if (reading.squash > record.greatestSquash) {
            record.greatestSquash = reading.squash;
            record.energyStored = reading.elasticity.energy;
            record.normal = withHeight(reading.normal);
            record.hasBottomedOut = reading.squash > bumper.travel;
        }
    }
};

/// An overlap that stores no energy: between bodies that were joined, or typed a rounding too close. They meet again
/// at this depth, until they have come clear of each other. Against barriers, one dent holds for all segments.
struct Dent {
    Index body = none;
    Target target;
    Metres depth = 0;

    bool isBetween(Index index, Target other) const
    {
        return body == index && target.kind == other.kind && (other.kind == Target::Kind::Barrier || target == other);
    }
};

} // namespace carom::bench
