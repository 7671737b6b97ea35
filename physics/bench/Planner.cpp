#include "physics/bench/Planner.h"

#include "physics/bench/Bracket.h"

#include <algorithm>
#include <numbers>

namespace carom::bench {

namespace {

/// The error allowed in one step, relative to the speeds in play. An impact then takes about 75 steps and keeps its
/// energy to 2e-10.
constexpr double firstRelativeError = 1e-10;
/// Those errors add up, in proportion to the energy that passes in and out of the bumpers. Once that is as much as in
/// twenty impacts, the error allowed falls inversely with it, so that the sum grows only as a logarithm.
constexpr double exposureOfTwentyImpacts = 40;
constexpr double minRelativeError = 1e-13;
/// No body needs a smaller error than one that holds this share of the bench's energy.
constexpr double negligibleEnergyShare = 1e-4;

constexpr Seconds longestFlight = 1;
constexpr Seconds longestIntegration = 0.05;
/// The step of a bench at rest, which outlasts any run.
constexpr Seconds forEver = 1e12;

/// In radians of the contact's own oscillation. Through an impact, steps stay short enough to draw its force, and to
/// give e however slow it is. Afterwards they need only stay where the method is stable.
constexpr double longestImpactStep = 0.1;
constexpr double longestSettledStep = 1;
/// In time constants of the damper.
constexpr double longestDampedStep = 2.5;

/// The turn is told at this many times the error of the speeds, but at no more than `fastestTurn`.
constexpr double turnOverError = 100;
constexpr MetresPerSecond fastestTurn = 1e-8;

/// As shares of a step. A switch is located this closely, and the step goes on for `switchWindow`, so that switches
/// that differ only by rounding happen together and a symmetric set-up stays symmetric.
constexpr double switchPrecision = 1e-10;
constexpr double switchWindow = 1e-8;

/// As e falls the damper grows, and with it the number of steps in which a loaded bumper creeps
/// back. So once a recovery has outlasted any lone impact, the damper is held to the greatest of its rate at e = 0.01,
/// the critical rate of a bumper that has bottomed out, and a rate that can be followed in real time. The bumper then
/// creeps back sooner than the law says.
void easeDampers(World& world, const Groups& groups, Dynamics& dynamics)
{
    constexpr double rateAtOnePercent = 101; ///< In units of ω.
    constexpr double realTimeRate = 1e6; ///< 1/s
    for (const Index index : dynamics.contacts()) {
        Contact& contact = world.contacts[index];
        if (contact.phase != Phase::Recovering || contact.dampingRatio < 1)
            continue;
        const double inverseMass = dynamics.inverseMassOf(world, groups, contact);
        const Reading reading = read(world, contact);
        const double rate = contact.damping(reading) / contact.damperShare * inverseMass;
        const double criticalRate = 2 * std::sqrt(reading.elasticity.stiffness * inverseMass);
        const double ceiling = std::max(
            {rateAtOnePercent * std::sqrt(contact.bumper.stiffness * inverseMass), criticalRate, realTimeRate});
        if (contact.hasOutlastedImpact(reading, inverseMass, world.time))
            contact.damperShare = std::min(contact.hasYielded ? contact.damperShare : 1.0, ceiling / rate);
    }
}

/// The two sides of a hollow corner share one damper, which acts along their joint force. A body that something far
/// heavier has crushed into the corner would ring from side to side for ever, millions of times a second. So there a
/// second damper with the same ζ acts sideways.
void dampWedgedBodies(World& world, const Groups& groups, const std::vector<Index>& contacts)
{
    constexpr double crushedFrequency = 1e4; ///< In rad/s. A body's own weight gives some hundreds.
    for (const Index index : contacts) {
        Contact& contact = world.contacts[index];
        contact.sidewaysDamping = 0;
        if (contact.corners.empty() || !contact.isLoaded() || world.settings.track)
            continue;
        const Reading reading = read(world, contact);
        const double inverseMass = groups.inverseMassOf(contact);
        const double frequency = std::sqrt(sidewaysStiffness(world, contact, reading.normal) * inverseMass);
        if (reading.squash > contact.bumper.travel && frequency > crushedFrequency)
            contact.sidewaysDamping = 2 * std::min(1.0, contact.dampingRatio) * frequency / inverseMass;
    }
}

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
    m_forceRate = 0;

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
        const Seconds longest = setTolerances(world, groups);
        m_integrator.step(system, std::min(m_nextLength, longest), m_solution);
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
        m_exposure += m_power * step.end * step.span;
    }
    return 1 + std::ssize(world.bodies) / 8 + (integrates ? m_solution.attempts * std::ssize(start) / 16 : 0);
}

Seconds Planner::setTolerances(World& world, const Groups& groups)
{
    // A body in no contact is on a string or a rod, and swings no faster than about this.
    constexpr double slowFrequency = 10;
    const std::vector<Index>& particles = m_dynamics.particles();
    const Joules energy = std::abs(world.totals.initial) + std::abs(world.totals.work);
    const double relativeError =
        std::max(minRelativeError, firstRelativeError / (1 + m_exposure / exposureOfTwentyImpacts));
    m_speedErrors.resize(particles.size());
    m_frequencies.assign(particles.size(), slowFrequency);
    for (std::size_t slot = 0; slot < particles.size(); ++slot) {
        const Body& body = world.bodies[particles[slot]];
        const double negligibleSquare = 2 * negligibleEnergyShare * energy * groups.inverseMass[particles[slot]];
        m_speedErrors[slot] =
            relativeError * std::sqrt(std::max(dot(body.velocity, body.velocity), negligibleSquare)) + touchDepth(body);
    }

    Integrator::State& weights = m_solution.weights;
    weights.resize(m_solution.startRate.size());
    double* sumWeights = weights.data() + Dynamics::valuesPerParticle * particles.size();
    Seconds longest = longestIntegration;
    // A rod's force turns with it. That is a plain sine, which needs fewer samples than an impact with its kinks.
    constexpr double rodSampleShare = 0.5;
    m_forceRate = rodSampleShare * m_dynamics.fastestRodTurn(world);
    m_rules.clear();
    m_power = 0;
    for (const Index index : m_dynamics.contacts()) {
        Contact& contact = world.contacts[index];
        const Index other = contact.target.body();
        const Reading reading = read(world, contact);
        if (contact.isLoaded())
            contact.notePeaks(reading);
        m_power += energy > 0
                       ? std::abs(reading.elasticity.force * reading.rate) / std::max(energy, reading.elasticity.energy)
                       : 0;

        const double inverseMass = m_dynamics.inverseMassOf(world, groups, contact);
        const double frequency = std::sqrt(reading.elasticity.stiffness * inverseMass);
        const double dampingRate = contact.phase == Phase::Recovering ? contact.damping(reading) * inverseMass : 0;
        const bool isImpact =
            contact.isLoaded() && frequency * (world.time - contact.record.time) < 2 * std::numbers::pi;
        // Within its permanent set a bumper has no force, however stiff the stop that it has yielded against.
        const bool isIdle = contact.phase == Phase::Slack && contact.permanentSet > 0 && reading.elasticity.force == 0;
        const double felt = isIdle ? std::sqrt(contact.bumper.stiffness * inverseMass) : frequency;
        longest = std::min(longest, (isImpact ? longestImpactStep : longestSettledStep) / felt);
        if (dampingRate * longest > longestDampedStep)
            longest = longestDampedStep / dampingRate;
        // A step that is long for the soft spring must not jump over the stop.
        if (const Metres room = (contact.bumper.limit - reading.squash) / 2; room > 0 && reading.rate * longest > room)
            longest = room / reading.rate;

        // The speed that the stored energy would give, or the speed of the squash itself.
        const MetresPerSecond storedSpeed = std::abs(reading.elasticity.force) * inverseMass / frequency;
        const MetresPerSecond speed = std::max(storedSpeed, std::abs(reading.rate));
        const Metres touch = touchDepth(world.bodies[contact.body]);
        const MetresPerSecond roundingSpeed = frequency * touch / 16;
        MetresPerSecond error = relativeError * speed + roundingSpeed;
        for (const Index slot : {m_dynamics.slotOf(contact.body), m_dynamics.slotOf(other)}) {
            if (slot != none) {
                m_speedErrors[slot] = std::max(m_speedErrors[slot], relativeError * speed + roundingSpeed);
                m_frequencies[slot] = std::max(m_frequencies[slot], frequency);
                error = std::max(error, m_speedErrors[slot]);
            }
        }
        m_rules.emplace_back(contact, std::min(turnOverError * error, std::max(fastestTurn, 4 * error)), touch);
        *sumWeights++ = 0; // The impulse is as good as the velocities that it changes.
        *sumWeights++ = inverseMass / (error * std::max(speed, error / relativeError));

        constexpr double steadyShare = 1e-3;
        if (contact.isLoaded()
            && std::abs(reading.rate) * std::max(1.0, dampingRate / frequency) > steadyShare * storedSpeed)
            m_forceRate = std::max({m_forceRate, frequency, dampingRate});
    }

    for (std::size_t slot = 0; slot < particles.size(); ++slot) {
        double* const values = &weights[Dynamics::valuesPerParticle * slot];
        values[2] = values[3] = 1 / m_speedErrors[slot];
        values[0] = values[1] = values[2] * m_frequencies[slot];
    }
    return longest;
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
    for (std::size_t place = 0; place < m_rules.size(); ++place) {
        const Contact& contact = world.contacts[m_dynamics.contacts()[place]];
        const auto margin = [&](double theta) {
            return m_rules[place].margin(contact, step.read(world, contact, theta));
        };
        if (margin(step.end) <= 0) {
            fallen.push_back(place);
            cutAtRoot(std::cref(margin), step.end);
        }
    }
    for (const std::size_t place : fallen) {
        const Index index = m_dynamics.contacts()[place];
        const Contact& contact = world.contacts[index];
        if (const Phase phase = m_rules[place].phaseFor(contact, step.read(world, contact, step.end));
            phase != contact.phase)
            step.switches.emplace_back(index, phase);
    }
    if (slackens && tension(step.end) <= 0)
        step.slackening.push_back(m_dynamics.slackestString());
    if (step.end < uncut)
        step.touches = step.snaps = false;
}

} // namespace carom::bench
