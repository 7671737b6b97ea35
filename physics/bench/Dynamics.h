#pragma once

#include "physics/bench/Constraints.h"
#include "physics/bench/Integrator.h"
#include "physics/bench/Step.h"

namespace carom::bench {

/// The equations of motion of the bodies that are in contact or constrained. The others fly in closed form or lie
/// still. The state has a `BodyState` for each such particle, then an impulse and a loss for each contact.
class Dynamics {
public:
    static constexpr std::size_t valuesPerContact = 2;

    /// Chooses what is integrated. Call it whenever the world's contacts, strings or sleepers have changed.
    void select(const World& world, const Groups& groups);

    const std::vector<Index>& particles() const { return m_particles; }
    /// Those whose squash can change.
    const std::vector<Index>& contacts() const { return m_contacts; }
    /// The place of a body's particle in `particles`; `none` if it is not integrated.
    Index slotOf(Index body) const { return body == none ? none : m_slots[body]; }

    /// Takes the integration's small drift out of the lengths of rods and strings, and out of the speeds along them.
    void removeDrift(World& world, const Groups& groups);
    void readState(const World& world, Integrator::State& state) const;
    void rateOf(const World& world, const Groups& groups, const Integrator::State& state, Integrator::State& rate);
    /// Lets the strings go slack that would have to push in this state. Returns whether there were any.
    bool slackenPushingStrings(World& world, const Groups& groups, const Integrator::State& state);

    /// In the state that was looked at last; infinite if no string is taut.
    Newtons minTension() const;
    /// The same at a point of the step.
    Newtons minTensionAt(const World& world, const Groups& groups, const Step& step, double theta);
    /// The body whose string has that tension.
    Index slackestString() const;

    /// The inverse of the mass that a contact's force accelerates, to which rods add the bodies behind its two sides.
    /// The state that was looked at last must be that of the world's instant.
    double inverseMassOf(const World& world, const Groups& groups, const Contact& contact);
    /// The greatest angular speed of a rod at the world's instant, in radians a second.
    double fastestRodTurn(const World& world) const;

    /// Turns the integrator's solution into the paths of the integrated bodies and the contacts' sums.
    void fillStep(const Integrator::Solution& solution, Step& step) const;

private:
    void unpack(const Integrator::State& state);
    /// From gravity and the contacts. If `sums` is given, it gets each contact's force and the power that it loses.
    void accelerate(const World& world, const Groups& groups, double* sums);
    void constrain();
    std::size_t slackestRow() const;

    Constraints m_constraints;
    std::vector<Index> m_particles;
    std::vector<Index> m_contacts;
    std::vector<Index> m_slots; ///< By body.
    std::vector<BodyState> m_states; ///< By particle.
    std::vector<Vec2> m_accelerations;
    std::vector<Vec2> m_moves;
    std::vector<Vec2> m_velocities;
};

} // namespace carom::bench
