#pragma once

#include "physics/bench/Geometry.h"
#include "physics/bench/Quintic.h"

#include <utility>

namespace carom::bench {

/// The motion from the world's instant up to the next thing that happens, as polynomials. It is planned with no regard
/// to how far the caller wants to go, which is why a run gives the same bits however it is cut up.
struct Step {
    struct Path {
        Quintic<Vec2> offset;
        Quintic<Vec2> velocity;
        /// The offset is at most a parabola. Most paths of a large bench are, so their higher terms are not read.
        bool isFlight = false;
    };

    /// What a contact has added up since the step began.
    struct Sums {
        Index contact = none;
        Quintic<double> impulse;
        Quintic<double> loss;
    };

    /// The friction at a contact or under a body, as the step leaves it.
    struct FrictionUpdate {
        Index contact = none;
        Index body = none;
        FrictionState state;
    };

    Seconds start = 0;
    Seconds span = 1; ///< The time from θ = 0 to θ = 1.
    double end = 1; ///< The θ at which it is cut short.
    std::vector<Path> paths; ///< By body.
    std::vector<Quintic<RadiansPerSecond>> spins; ///< By body. Empty if none can turn.
    std::vector<Sums> sums;
    Quintic<Joules> frictionLoss;
    bool isStill = false; ///< Nothing moves.

    // What happens at the end.
    std::vector<std::pair<Index, Phase>> switches; ///< Contacts, with their new phases.
    std::vector<Index> slackening; ///< Bodies whose strings go slack.
    std::vector<FrictionUpdate> frictions;
    bool changesFriction = false; ///< Something sticks, slips, or reaches a surface with another coefficient.
    bool releasesBuffer = false;
    bool touches = false; ///< Two things touch, or a body reaches a buffer.
    bool snaps = false; ///< A string comes taut.

    Seconds endTime() const { return start + end * span; }
    double thetaAt(Seconds time) const { return time >= endTime() ? end : (time - start) / span; }
    bool endsInChange() const
    {
        return touches || snaps || changesFriction || releasesBuffer || !switches.empty() || !slackening.empty();
    }

    RadiansPerSecond spinOf(Index body, double theta) const { return spins.empty() ? 0 : spins[body].at(theta); }
    /// How far a body has turned since the step began, in radians.
    double turnOf(Index body, double theta) const { return spins.empty() ? 0 : span * spins[body].integralTo(theta); }
    /// Without its spin. That of something fixed for `none`.
    BodyState stateOf(Index body, double theta) const
    {
        return body == none ? BodyState{} : BodyState{paths[body].offset.at(theta), paths[body].velocity.at(theta)};
    }

    /// The offset of one body less that of another, either of which may be `none`.
    Quintic<Vec2> relativePath(Index body, Index other) const
    {
        const Quintic<Vec2> own = body == none ? Quintic<Vec2>() : paths[body].offset;
        return other == none ? own : own - paths[other].offset;
    }

    ContactPoint evaluateContact(const World& world, const Contact& contact, double theta) const
    {
        return bench::evaluateContact(world, contact, stateOf(contact.body, theta),
                                      stateOf(contact.target.body(), theta));
    }

    /// Moves the world along the step, up to `time`.
    void advanceWorld(World& world, Seconds time) const
    {
        const double theta = thetaAt(time);
        for (std::size_t index = 0; index < paths.size(); ++index) {
            const auto& [offset, velocity, isFlight] = paths[index];
            world.bodies[index].position +=
                isFlight ? theta * (theta * offset.terms[2] + offset.terms[1]) : offset.at(theta);
            world.bodies[index].velocity =
                isFlight ? theta * velocity.terms[1] + velocity.terms[0] : velocity.at(theta);
        }
        for (const Sums& added : sums) {
            Event& record = world.contacts[added.contact].record;
            const Joules loss = added.loss.at(theta);
            record.impulse -= added.impulse.at(theta);
            record.energyLost += loss;
            world.totals.dissipated += loss;
        }
        for (Index index = 0; index < std::ssize(spins); ++index) {
            world.bodies[index].spin = spinOf(index, theta);
            world.bodies[index].angle += turnOf(index, theta);
        }
        const Joules rubbed = frictionLoss.at(theta);
        world.totals.friction += rubbed;
        world.totals.dissipated += rubbed;
        world.time = time;
    }
};

} // namespace carom::bench
