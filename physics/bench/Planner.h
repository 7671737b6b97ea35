#pragma once

#include "physics/bench/MethodChoice.h"
#include "physics/bench/StepControl.h"
#include "physics/bench/StickSlip.h"
#include "physics/bench/TouchSearch.h"
#include "physics/core/Engine.h"

namespace carom::bench {

/// Plans one step after another: closed forms in flight, the integrator in contact, each cut short at the first change.
class Planner {
public:
    /// Call it whenever the world's contacts, strings or sleepers have changed, before the next `plan`.
    void prepare(const World& world, const Groups& groups);
    /// Returns roughly the microseconds that it took. It may let strings go slack and friction stick or slip, and notes
    /// the contacts' peaks.
    WorkBudget plan(World& world, const Groups& groups, Step& step);

    /// How fast the forces of the planned step change, in radians a second; zero if they are steady.
    double forceRate() const { return m_dynamics.particles().empty() ? 0 : m_control.forceRate(); }
    bool isIntegrated(Index body) const { return m_dynamics.slotOf(body) != none; }
    /// Whether the planned step can change the body's spin.
    bool isSpinIntegrated(Index body) const { return std::ranges::count(m_dynamics.spinners(), body) > 0; }
    /// That of an integrated body on its stiffest bumper, in radians a second.
    double frequencyOf(Index body) const { return m_control.frequencyOf(m_dynamics.slotOf(body)); }
    /// The error that the planned step allows in an integrated body's speed.
    MetresPerSecond speedErrorOf(Index body) const { return m_control.speedErrorOf(m_dynamics.slotOf(body)); }

private:
    /// Decides which strings are taut and where friction sticks, and leaves the state and its rate in the solution.
    void findStart(World& world, const Groups& groups);
    void notePeaks(World& world) const;
    /// Fills in the solution, by the method that is chosen. Returns whether that was the implicit one.
    bool integrate(const World& world, const Groups& groups);
    void fillFlights(const World& world, const Groups& groups, Step& step) const;
    void cutAtSwitches(const World& world, const Groups& groups, Step& step);
    /// The forces that were looked at last must be those at the end of the whole step if `isEndKnown`.
    void cutAtFrictionChanges(const World& world, const Groups& groups, Step& step, bool isEndKnown);

    Dynamics m_dynamics;
    TouchSearch m_touchSearch;
    Integrator m_integrator;
    Integrator::Solution m_solution;
    StepControl m_control;
    MethodChoice m_method;
    StickSlip m_stickSlip;
    Seconds m_nextLength = 1;
    bool m_continues = false; ///< The latest step was implicit, and nothing changed at its end.
};

} // namespace carom::bench
