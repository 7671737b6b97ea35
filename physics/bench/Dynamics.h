#pragma once

#include "physics/bench/Constraints.h"
#include "physics/bench/Integrator.h"
#include "physics/bench/Step.h"

namespace carom::bench {

/// The equations of motion of the bodies that feel more than their weight. The others fly in closed form or lie still.
/// The state has a `BodyState` for each such particle, an impulse and a loss for each contact, the spins that can
/// change, and the loss to friction if there is any.
class Dynamics {
public:
    using Sleepers = Constraints::Sleepers;

    static constexpr std::size_t valuesPerContact = 2;

    /// Chooses what is integrated. Call it whenever the world's contacts, strings, buffers or sleepers have changed.
    void select(const World& world, const Groups& groups, Sleepers sleepers = Sleepers::Excluded);
    /// Constrains the sites that do not slip. Call it whenever their grips have changed.
    void holdStuckSites(const World& world, const Groups& groups);

    const std::vector<Index>& particles() const { return m_particles; }
    /// Those whose squash can change.
    const std::vector<Index>& contacts() const { return m_contacts; }
    /// Those that act on an integrated particle.
    const std::vector<Index>& springs() const { return m_springs; }
    /// The bodies whose spin can change.
    const std::vector<Index>& spinners() const { return m_spinners; }
    const std::vector<FrictionSite>& sites() const { return m_sites; }
    Constraints& constraints() { return m_constraints; }
    const Constraints& constraints() const { return m_constraints; }
    /// The place of a body's particle in `particles`; `none` if it is not integrated.
    Index slotOf(Index body) const { return body == none ? none : m_slots[body]; }
    /// The place of the first spin in the state.
    std::size_t firstSpin() const
    {
        return BodyState::size * m_particles.size() + valuesPerContact * m_contacts.size();
    }

    /// Takes the integration's small drift out of the lengths of rods and strings, out of the speeds along them, and
    /// out of the slip of sites that are stuck. If there are sites, the world's instant must have been looked at last.
    void removeDrift(World& world, const Groups& groups);
    /// Evaluates the contacts at the world's instant, once for all that read `startingPoints`.
    void measureContacts(const World& world);
    /// In the order of `contacts`.
    const std::vector<ContactPoint>& startingPoints() const { return m_startingPoints; }
    void readState(const World& world, Integrator::State& state) const;
    void rateOf(const World& world, const Groups& groups, const Integrator::State& state, Integrator::State& rate);
    /// Lets the strings go slack that would have to push in this state. Returns whether there were any.
    bool slackenPushingStrings(World& world, const Groups& groups, const Integrator::State& state);

    /// Works out the forces at the world's instant, without those of the constraints.
    void lookAtStart(const World& world, const Groups& groups);
    /// Adds the forces of the constraints, in the state that was looked at last.
    void constrain();
    /// Works out all the forces at a point of the step.
    void lookAt(const World& world, const Groups& groups, const Step& step, double theta);
    /// As `lookAt`, for a reader. Where several sites hold bodies that are tied together, the laws of motion do not say
    /// how they share the load, and they may even pull against each other. This gives the least friction that holds.
    void lookWithLeastFriction(const World& world, const Groups& groups, const Step& step, double theta);
    /// In the state that was looked at last.
    const Twists& accelerations() const { return m_accelerations; }
    /// In the state that was looked at last; infinite if no string is taut.
    Newtons minTension() const;
    /// The body whose string has that tension.
    Index slackestString() const;

    /// The inverse of the mass that a contact's force accelerates, to which rods add the bodies behind its two sides.
    /// The state that was looked at last must be that of the world's instant.
    double inverseMassOf(const World& world, const Groups& groups, const Contact& contact);
    /// The greatest angular speed of a rod at the world's instant, in radians a second.
    double fastestRodTurn(const World& world) const;

    /// Turns the integrator's solution into the paths of the integrated bodies and the sums of the step.
    void fillStep(const Integrator::Solution& solution, Step& step) const;

private:
    void include(Index particle);
    void selectSites(const World& world, const Groups& groups, Sleepers sleepers);
    void selectSpinners(const World& world);
    void unpack(const Integrator::State& state);
    BodyState stateOfParticle(Index particle) const { return particle == none ? BodyState{} : m_states[particle]; }
    void addSpringsAndFriction(const World& world, const Groups& groups);
    /// From gravity, contacts, springs and friction. If `sums` is given, it gets each contact's force and the power
    /// that its damper loses.
    void accelerate(const World& world, const Groups& groups, double* sums);
    std::size_t slackestRow() const;
    /// Sets the softness of each site in these islands that does not slip, and takes that of the others away.
    void softenSites(const World& world, const Groups& groups, const std::bitset<maxBodies>& islands);

    Constraints m_constraints;
    std::vector<Index> m_particles;
    std::vector<Index> m_contacts;
    std::vector<ContactPoint> m_startingPoints;
    std::vector<Index> m_springs;
    std::vector<Index> m_spinners;
    std::vector<FrictionSite> m_sites; ///< First those of contacts, in the order of `m_contacts`.
    std::vector<Index> m_slots; ///< By body.
    std::vector<BodyState> m_states; ///< By particle, but with the spins by body.
    Twists m_accelerations;
    Twists m_moves;
    Twists m_velocities;
};

} // namespace carom::bench
