#include "physics/bench/Planner.h"

#include "physics/bench/Bracket.h"
#include "physics/bench/Damping.h"
#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom::bench {

namespace {

constexpr Seconds longestFlight = 1;
/// The step of a bench at rest, which outlasts any run.
constexpr Seconds forEver = 1e12;

/// As shares of a step. A switch is located this closely, and the step goes on for `switchWindow`, so that switches
/// that differ only by rounding happen together and a symmetric set-up stays symmetric.
constexpr double switchPrecision = 1e-10;
constexpr double switchWindow = 1e-8;

/// Cuts `end` back to where a margin, which is not above zero there, falls through zero. A margin that falls slowly may
/// be above zero again just past its root, by rounding. A step that ended there would switch nothing, and the next
/// would do the same, so the window is widened until the margin is down.
void cutAtRoot(const std::function<double(double)>& margin, double& end)
{
    const double root = margin(0) > 0 ? justPastRoot(margin, 0, end, switchPrecision) : 0;
    double window = switchWindow;
    while (root + window < end && margin(root + window) > 0)
        window *= 4;
    end = std::min(end, root + window);
}

} // namespace

void Planner::prepare(const World& world, const Groups& groups)
{
    m_dynamics.select(world, groups);
    m_touchSearch.noteContacts(world);
}

WorkBudget Planner::plan(World& world, const Groups& groups, Step& step)
{
    step.start = world.time;
    step.span = longestFlight;
    step.end = 1;
    step.paths.resize(world.bodies.size());
    step.sums.clear();
    step.switches.clear();
    step.slackening.clear();
    step.touches = step.snaps = false;

    Integrator::State& start = m_solution.states[0];
    const Integrator::System system = [&world, &groups, this](const Integrator::State& state, Integrator::State& rate) {
        m_dynamics.rateOf(world, groups, state, rate);
    };
    m_dynamics.removeDrift(world, groups);
    easeDampers(world, groups, m_dynamics);
    dampWedgedBodies(world, groups, m_dynamics.contacts());
    while (!m_dynamics.particles().empty()) {
        m_dynamics.readState(world, start);
        system(start, m_solution.startRate);
        if (m_dynamics.minTension() >= 0 || !m_dynamics.slackenPushingStrings(world, groups, start))
            break;
        m_dynamics.select(world, groups);
    }

    const bool integrates = !m_dynamics.particles().empty();
    if (integrates) {
        for (const Index index : m_dynamics.contacts()) {
            if (Contact& contact = world.contacts[index]; contact.isLoaded())
                contact.notePeaks(evaluateContact(world, contact));
        }
        m_solution.weights.resize(start.size());
        m_control.prepare(world, groups, m_dynamics, m_solution.weights);
        m_integrator.step(system, std::min(m_nextLength, m_control.longestStep()), m_solution);
        CAROM_ASSERT(m_solution.length > 0);
        m_nextLength = m_solution.nextLength;
        step.span = m_solution.length;
        m_dynamics.fillStep(m_solution, step);
    } else {
        m_nextLength = longestIntegration;
    }
    fillFlights(world, groups, step);
    if (step.isStill) {
        step.span = forEver;
        return 1;
    }
    m_touchSearch.cutShort(world, step);
    if (integrates) {
        cutAtSwitches(world, groups, step);
        m_control.noteStep(step.end, step.span);
    }
    CAROM_ASSERT(step.end >= 0 && step.end <= 1);
    return 1 + std::ssize(world.bodies) / 8 + (integrates ? m_solution.attempts * std::ssize(start) / 16 : 0);
}

void Planner::fillFlights(const World& world, const Groups& groups, Step& step) const
{
    step.isStill = m_dynamics.particles().empty();
    const Vec2 gained = step.span * world.settings.freeFall();
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        if (isIntegrated(index))
            continue;
        const Body& body = world.bodies[index];
        Step::Path& path = step.paths[index] = {};
        if (body.isAsleep || groups.isFixed(index) || (body.velocity == Vec2{} && gained == Vec2{}))
            continue;
        path.offset.terms[1] = step.span * body.velocity;
        path.offset.terms[2] = step.span / 2 * gained;
        path.velocity.terms[0] = body.velocity;
        path.velocity.terms[1] = gained;
        step.isStill = false;
    }
}

void Planner::cutAtSwitches(const World& world, const Groups& groups, Step& step)
{
    const double uncut = step.end;
    // The integrator's last look was at the end of the whole step.
    const bool hasStrings = std::isfinite(m_dynamics.minTension());
    const auto tension = [&](double theta) { return m_dynamics.minTensionAt(world, groups, step, theta); };
    const bool slackens =
        hasStrings && (step.end == 1 ? m_dynamics.minTension() : tension(step.end)) < 0 && tension(step.end) < 0;
    if (slackens)
        cutAtRoot(tension, step.end);

    // A contact's margin that has fallen at one end may be above zero at an earlier one, so phases are read last.
    std::vector<std::size_t> fallen;
    for (std::size_t place = 0; place < m_control.phaseRules().size(); ++place) {
        const Contact& contact = world.contacts[m_dynamics.contacts()[place]];
        const auto margin = [&](double theta) {
            return m_control.phaseRules()[place].margin(contact, step.evaluateContact(world, contact, theta));
        };
        if (margin(step.end) <= 0) {
            fallen.push_back(place);
            cutAtRoot(std::cref(margin), step.end);
        }
    }
    for (const std::size_t place : fallen) {
        const Index index = m_dynamics.contacts()[place];
        const Contact& contact = world.contacts[index];
        if (const Phase phase =
                m_control.phaseRules()[place].phaseFor(contact, step.evaluateContact(world, contact, step.end));
            phase != contact.phase)
            step.switches.emplace_back(index, phase);
    }
    if (slackens && tension(step.end) <= 0)
        step.slackening.push_back(m_dynamics.slackestString());
    if (step.end < uncut)
        step.touches = step.snaps = false;
}

} // namespace carom::bench
