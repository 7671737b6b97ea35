#pragma once

#include "physics/bench/Dynamics.h"
#include "physics/bench/PhaseRule.h"
#include "physics/bench/StiffIntegrator.h"

namespace carom::bench {

/// No integrated step is longer than this.
constexpr Seconds longestIntegration = 0.05;

/// Decides, before each integrated step, how long it may be and what errors it may make.
class StepControl {
public:
    /// Looks at the world's instant, and fills in the integrator's weight for each number of its state.
    void prepare(const World& world, const Groups& groups, Dynamics& dynamics, Integrator::State& weights);
    /// Call it once the share of the step that is taken is known.
    void noteStep(double share, Seconds span) { m_energyThroughput += m_power * share * span; }

    Seconds longestStep() const { return std::min(m_longestStep, m_longestImplicitStep); }
    /// The implicit method is stable at any length, so only impacts, springs and stops limit it.
    Seconds longestImplicitStep() const { return m_longestImplicitStep; }
    /// For an implicit step, from the weights that `prepare` has filled in.
    StiffLayout layoutFor(const World& world, const Dynamics& dynamics, const Integrator::State& weights) const;
    /// Lets an explicit step make a greater error, where a run with friction crawls.
    static void loosenForCrawl(const World& world, const Dynamics& dynamics, Integrator::State& weights);
    /// When each contact leaves its phase, in the order of `Dynamics::contacts`.
    const std::vector<PhaseRule>& phaseRules() const { return m_rules; }
    /// How fast the forces change, in radians a second; zero if they are steady.
    double forceRate() const { return m_forceRate; }
    /// The angular frequency of a particle on its stiffest bumper, in radians a second.
    double frequencyOf(Index slot) const { return m_frequencies[slot]; }
    /// The error that the step allows in a particle's speed.
    MetresPerSecond speedErrorOf(Index slot) const { return m_speedErrors[slot]; }

private:
    struct ContactScales;

    void setParticleTolerances(const World& world, const Groups& groups, const Dynamics& dynamics);
    /// Raises the tolerances of the contact's two particles to what its own speeds call for. Returns the greater one.
    MetresPerSecond addContactTolerance(const Contact& contact, const ContactScales& scales, const Dynamics& dynamics);
    void addSpring(const World& world, const Groups& groups, const Dynamics& dynamics, const Spring& spring);
    void limitStep(const World& world, const Contact& contact, const ContactScales& scales);
    void noteForceRate(const Contact& contact, const ContactScales& scales);

    bool m_isGliding = false;
    double m_relativeError = 0;
    Seconds m_longestStep = longestIntegration;
    Seconds m_longestImplicitStep = longestIntegration;
    double m_forceRate = 0;
    std::vector<PhaseRule> m_rules;
    std::vector<MetresPerSecond> m_speedErrors; ///< By slot.
    std::vector<double> m_frequencies; ///< By slot.
    double m_power = 0; ///< The share of the bench's energy that passes in or out of bumpers and springs each second.
    double m_energyThroughput = 0; ///< The integral of `m_power` over the run.
};

} // namespace carom::bench
