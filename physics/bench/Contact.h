#pragma once

#include "physics/bench/Bumper.h"
#include "physics/bench/Obstacles.h"
#include "physics/core/Event.h"

#include <algorithm>
#include <vector>

namespace carom::bench {

/// What a body touches.
struct Target {
    enum class Kind : std::uint8_t { Body, Wall, Barrier };
    enum Wall : Index { Left, Right, Ceiling, Floor };

    Kind kind = Kind::Body;
    Index index = none; ///< Of a later body, a wall, or a segment.

    Index body() const { return kind == Kind::Body ? index : none; }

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
    /// Against a barrier: the segments that act together, and the corners between them that the body has reached.
    std::vector<Index> segments = {};
    std::vector<Index> corners = {};

    // The law, which `tuneContacts` sets from the two sides.
    Bumper bumper = {};
    double restitution = 1;
    double dampingRatio = 0;
    Kilograms reducedMass = 0;

    Seconds phaseSince = 0;
    /// Below 1 only while a nearly dead bumper creeps back under a load; see `easeDampers`.
    double damperShare = 1;
    /// In N·s/m. Above zero only while a body is crushed into a hollow corner; see `dampWedgedBodies`.
    double sidewaysDamping = 0;

    /// The collision so far, since the force last rose from zero at `record.time`.
    Event record = {};

    bool isLoaded() const { return phase == Phase::Squashing || phase == Phase::Recovering; }
    bool sticks() const { return restitution == 0; }
    bool involves(Index index) const { return body == index || target.body() == index; }

    /// c = 2 ζ √(k μ), in N·s/m.
    double damping(const Reading& reading) const
    {
        return damperShare * 2 * dampingRatio * std::sqrt(reading.elasticity.stiffness * reducedMass);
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
