#pragma once

#include "physics/bench/BenchLimits.h"
#include "physics/bench/ContactDetails.h"
#include "physics/bench/ContactLaw.h"
#include "physics/bench/FrictionState.h"
#include "physics/bench/Obstacles.h"
#include "physics/core/Event.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace carom::bench {

/// It sizes the bitsets and arrays that hold something for each body. Each touch also looks at every pair of bodies,
/// which is quick enough for this many.
constexpr std::size_t maxBodies = 100;

/// How the own values of a contact's two sides combine. Nothing if neither has one.
inline std::optional<double> smallerOf(std::optional<double> a, std::optional<double> b)
{
    return a && b ? std::min(a, b) : a ? a : b;
}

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

/// A bumper that is squashed between a body and its target, a released spring, or a joint.
struct Contact {
    Index body = none;
    Target target;
    Phase phase = Phase::Squashing;
    bool isSpring = false;
    /// The penetration at which the squash is zero. A joint holds its bodies at it. For a released spring it is the
    /// overlap less the spring's first compression.
    Metres restDepth = 0;
    /// The part of the squash that a bumper which has yielded does not push back; see `Bumper::withPermanentSet`. It
    /// lasts until the two sides are clear of each other, and is infinite while the contact is hidden.
    Metres permanentSet = 0;
    /// Against a barrier: the segments that act together, and the corners between them that the body has reached.
    std::vector<Index> segments = {};
    std::vector<Index> corners = {};

    ContactLaw law = {}; ///< `updateContactLaws` sets it from the two sides.
    FrictionState friction = {};

    Seconds phaseSince = 0;
    bool hasYielded = false; ///< In this phase.
    Newtons lowestForce = std::numeric_limits<Newtons>::infinity(); ///< In this phase, if it is a recovery.

    /// The collision so far, since the force last rose from zero at `record.time`.
    Event record = {};
    ContactDetails details = {}; ///< Of the same collision. They join the record when it is finished.
    /// The record began with the body lying on its target, so it is a collision only if a blow comes.
    bool isResting = false;
    Newtons peakTurningForce = 0; ///< The greatest m v² / R that running along an arc has needed during the record.

    bool isLoaded() const { return phase == Phase::Squashing || phase == Phase::Recovering; }
    /// See Occlusion.h.
    bool isOccluded() const { return std::isinf(permanentSet); }
    bool involves(Index index) const { return body == index || target.body() == index; }

    /// Whether the present recovery has lasted longer than that of any lone impact, so that it creeps under a load.
    bool hasOutlastedImpact(const ContactPoint& point, double inverseMass, Seconds now) const
    {
        constexpr double longestLoneRecovery = 200; ///< In time constants of the damper.
        return law.damping(point) / law.damperShare * inverseMass * (now - phaseSince) > longestLoneRecovery;
    }

    Newtons force(const ContactPoint& point) const { return law.normalForce(phase, point); }

    /// Keeps the greatest force and squash in the record.
    void notePeaks(const ContactPoint& point)
    {
        details.peakForce = std::max(details.peakForce, force(point));
        if (point.squash > details.greatestSquash) {
            details.greatestSquash = point.squash;
            details.energyStored = point.elasticity.energy;
            record.normal = withHeight(point.normal);
            details.hasBottomedOut = point.squash > law.bumper.travel;
        }
    }
};

/// A penetration that gives no force, because the two bodies were joined at that depth or were typed a rounding too
/// close. Their next contact begins at this depth, until they have come clear of each other. Against barriers, one
/// entry holds for all segments.
struct AllowedPenetration {
    Index body = none;
    Target target;
    Metres depth = 0;

    bool isBetween(Index index, Target other) const
    {
        return body == index && target.kind == other.kind && (other.kind == Target::Kind::Barrier || target == other);
    }
};

} // namespace carom::bench
