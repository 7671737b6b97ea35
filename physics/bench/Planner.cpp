#include "physics/bench/Planner.h"

#include "physics/bench/Bracket.h"
#include "physics/bench/Damping.h"
#include "physics/bench/Springs.h"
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
    step.frictions.clear();
    step.frictionLoss = {};
    step.touches = step.snaps = step.changesFriction = step.releasesBuffer = false;

    findStart(world, groups);
    step.spins.resize(groups.inverseInertia.size());
    for (std::size_t body = 0; body < step.spins.size(); ++body)
        step.spins[body] = {{world.bodies[body].spin}};

    const bool integrates = !m_dynamics.particles().empty();
    bool isImplicit = false;
    if (integrates) {
        notePeaks(world);
        isImplicit = integrate(world, groups);
        CAROM_ASSERT(m_solution.length > 0);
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
        m_stickSlip.noteStep(step);
    }
    m_continues = isImplicit && !step.endsInChange();
    if (isImplicit)
        m_method.noteImplicit(step.end * step.span, m_solution.nextLength);
    else if (world.hasFriction)
        m_method.noteExplicit(step.end * step.span);
    CAROM_ASSERT(step.end >= 0 && step.end <= 1);
    const WorkBudget rounds = isImplicit ? static_cast<WorkBudget>(m_method.implicitCost()) : m_solution.attempts;
    return 1 + std::ssize(world.bodies) / 8 + (integrates ? rounds * std::ssize(m_solution.states[0]) / 16 : 0);
}

void Planner::notePeaks(World& world) const
{
    for (std::size_t place = 0; place < m_dynamics.contacts().size(); ++place) {
        Contact& contact = world.contacts[m_dynamics.contacts()[place]];
        if (!contact.isLoaded())
            continue;
        const ContactPoint& point = m_dynamics.startingPoints()[place];
        contact.notePeaks(point);
        if (contact.isResting && world.obstacles->hasArc) {
            const Newtons turning =
                contact.law.reducedMass * std::abs(point.turnRate) * length(world.bodies[contact.body].velocity);
            contact.peakTurningForce = std::max(contact.peakTurningForce, turning);
        }
    }
}

bool Planner::integrate(const World& world, const Groups& groups)
{
    const auto system = [&world, &groups, this](const Integrator::State& state, Integrator::State& rate) {
        m_dynamics.rateOf(world, groups, state, rate);
    };
    Integrator::State& weights = m_solution.weights;
    weights.resize(m_solution.states[0].size());
    m_control.prepare(world, groups, m_dynamics, weights);
    // A smooth bench keeps to the explicit method, because its ledger must close a thousand times as tightly.
    if (world.hasFriction) {
        m_method.prepare(m_control.longestStep(), m_control.longestImplicitStep(), m_dynamics.particles().size());
        if (m_method.isImplicit()) {
            StiffLayout layout = m_control.layoutFor(world, m_dynamics, weights);
            layout.continues = m_continues && m_solution.endRate.size() == weights.size();
            for (; m_method.isImplicit(); m_method.noteImplicit(0, m_solution.nextLength)) {
                if (stepImplicitly(std::cref(system), layout, m_method.implicitLength(), m_solution))
                    return true;
            }
        }
        if (m_method.isCrawling())
            StepControl::loosenForCrawl(world, m_dynamics, weights);
    }
    m_integrator.step(std::cref(system), std::min(m_nextLength, m_control.longestStep()), m_solution);
    m_nextLength = m_solution.nextLength;
    return false;
}

void Planner::findStart(World& world, const Groups& groups)
{
    const bool mayHaveStopped = !m_dynamics.sites().empty() && m_stickSlip.review(world, groups, m_dynamics);
    m_dynamics.removeDrift(world, groups);
    if (mayHaveStopped) {
        // A body that has come to rest may no longer need to be integrated.
        m_dynamics.select(world, groups);
        m_dynamics.lookAtStart(world, groups);
        m_dynamics.constrain();
    }
    m_dynamics.measureContacts(world);
    easeDampers(world, groups, m_dynamics);
    dampWedgedBodies(world, groups, m_dynamics);

    // The dampers may have changed the normal forces, so friction may have to be decided once more.
    bool hasChosen = false;
    Integrator::State& start = m_solution.states[0];
    while (!m_dynamics.particles().empty()) {
        m_dynamics.readState(world, start);
        m_solution.startRate.resize(start.size());
        m_dynamics.rateOf(world, groups, start, m_solution.startRate);
        if (!hasChosen && m_stickSlip.isOverloaded(world, m_dynamics)) {
            m_stickSlip.choose(world, groups, m_dynamics);
            hasChosen = true;
        } else if (m_dynamics.minTension() < 0 && m_dynamics.slackenPushingStrings(world, groups, start)) {
            m_dynamics.select(world, groups);
            m_dynamics.measureContacts(world);
            hasChosen = false;
        } else {
            m_stickSlip.beginStep(world, m_dynamics);
            break;
        }
    }
}

void Planner::fillFlights(const World& world, const Groups& groups, Step& step) const
{
    const auto spins = [](const Quintic<RadiansPerSecond>& spin) { return spin.terms[0] != 0; };
    step.isStill = m_dynamics.particles().empty() && std::ranges::none_of(step.spins, spins);
    const Vec2 gained = step.span * world.settings.freeFall();
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        if (isIntegrated(index))
            continue;
        const Body& body = world.bodies[index];
        Step::Path& path = step.paths[index];
        if (!path.isFlight)
            path = {{}, {}, true};
        const bool moves = !body.isAsleep && !groups.isFixed(index) && (body.velocity != Vec2{} || gained != Vec2{});
        path.velocity.terms[0] = moves ? body.velocity : Vec2{};
        path.velocity.terms[1] = moves ? gained : Vec2{};
        path.offset.terms[1] = step.span * path.velocity.terms[0];
        path.offset.terms[2] = step.span / 2 * path.velocity.terms[1];
        step.isStill = step.isStill && !moves;
    }
}

void Planner::cutAtSwitches(const World& world, const Groups& groups, Step& step)
{
    const double uncut = step.end;
    // The integrator's last look was at the end of the whole step.
    const bool hasStrings = std::isfinite(m_dynamics.minTension());
    const auto tension = [&](double theta) {
        m_dynamics.lookAt(world, groups, step, theta);
        return m_dynamics.minTension();
    };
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
    const auto compressionOf = [&](Index spring, double theta) {
        return world.springs[spring].spec.pushesOnly
                   ? -evaluateSpring(world, world.springs[spring], step, theta).extension
                   : 1;
    };
    for (const Index spring : m_dynamics.springs()) {
        if (compressionOf(spring, step.end) <= 0)
            cutAtRoot([&](double theta) { return compressionOf(spring, theta); }, step.end);
    }
    if (!m_dynamics.sites().empty())
        cutAtFrictionChanges(world, groups, step, step.end == 1 && !slackens);
    step.releasesBuffer =
        std::ranges::any_of(m_dynamics.springs(), [&](Index spring) { return compressionOf(spring, step.end) <= 0; });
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

void Planner::cutAtFrictionChanges(const World& world, const Groups& groups, Step& step, bool isEndKnown)
{
    const std::vector<FrictionSite>& sites = m_dynamics.sites();
    const auto roughness = [&](const FrictionSite& site, double theta) {
        if (site.contact == none || world.contacts[site.contact].segments.size() < 2)
            return 1.0;
        return marginOfRoughness(world, world.contacts[site.contact], step.stateOf(site.body, theta).offset);
    };
    for (const FrictionSite& site : sites) {
        if (roughness(site, step.end) <= 0)
            cutAtRoot([&](double theta) { return roughness(site, theta); }, step.end);
    }
    if (!isEndKnown || step.end < 1)
        m_dynamics.lookAt(world, groups, step, step.end);

    // A margin that is above zero at one end may have fallen at an earlier one, so each cut starts the search anew.
    for (std::size_t next = 0; next < sites.size();) {
        const std::size_t site = next++;
        if (m_stickSlip.margin(world, m_dynamics, site) > 0)
            continue;
        const auto margin = [&](double theta) {
            m_dynamics.lookAt(world, groups, step, theta);
            return m_stickSlip.margin(world, m_dynamics, site);
        };
        const double before = step.end;
        if (margin(step.end) <= 0)
            cutAtRoot(std::cref(margin), step.end);
        m_dynamics.lookAt(world, groups, step, step.end);
        if (step.end < before - 2 * switchWindow)
            next = 0;
    }
    for (std::size_t site = 0; site < sites.size(); ++site) {
        step.frictions.push_back(
            {sites[site].contact, sites[site].body, m_stickSlip.stateAtEnd(world, m_dynamics, site)});
        step.changesFriction |=
            m_stickSlip.margin(world, m_dynamics, site) <= 0 || roughness(sites[site], step.end) <= 0;
    }
}

} // namespace carom::bench
