#include "physics/bench/StepControl.h"

#include "physics/bench/Springs.h"

#include <algorithm>
#include <numbers>

namespace carom::bench {

namespace {

/// The error allowed in one step, relative to the speeds in play. An impact then takes about 75 steps and keeps its
/// energy to 2e-10.
constexpr double firstRelativeError = 1e-10;
/// The steps' errors add up in proportion to the energy that passes in and out of the bumpers. Once that energy is as
/// much as in twenty impacts, the allowed error falls inversely with it, so that the sum grows only as a logarithm.
constexpr double throughputOfTwentyImpacts = 40;
constexpr double minRelativeError = 1e-13;
/// While bodies only glide or roll along what they rest on, next to no energy passes through the bumpers. The ledger of
/// such a run still closes to about this share.
constexpr double glidingRelativeError = 1e-7;
/// With friction the ledger need only close to 1e-4, so a run that crawls may make this many times the error.
constexpr double crawlingErrorFactor = 300;
/// The implicit method's error is measured between its nodes, where its order is 3. At the step's end its order is 5,
/// and the error is far smaller. So it may be this many times as large.
constexpr double implicitErrorFactor = 1000;
/// An offset's error is weighed by the frequency of the stiffest bumper, but the implicit method makes it along the
/// surface, where that bumper does not feel it.
constexpr double implicitOffsetFactor = 10;
/// No body needs a smaller error than a body that holds this share of the bench's energy.
constexpr double negligibleEnergyShare = 1e-4;

/// In radians of the contact's own oscillation. During an impact, steps stay short enough to draw its force and to give
/// e however slow the impact is. Afterwards they need only be short enough for the method to be stable.
constexpr double longestImpactStep = 0.1;
constexpr double longestImplicitImpactStep = 0.2;
constexpr double longestSettledStep = 1;
/// A bumper at e = 0 is damped at least critically, and the method is then stable for longer steps.
constexpr double longestGlidingStep = 2.4;
/// In time constants of the damper.
constexpr double longestDampedStep = 2.5;

/// A contact has passed its greatest squash once its sides part at this many times the error of their speeds. That
/// threshold is held to `fastestReversal` where the error allows it.
constexpr double reversalOverError = 100;
constexpr MetresPerSecond fastestReversal = 1e-8;

/// The force of a turning rod or of a spring is a plain sine, which needs fewer samples than an impact with its kinks.
constexpr double sineSampleShare = 0.5;

Joules energyScaleOf(const World& world)
{
    return std::abs(world.totals.initial) + std::abs(world.totals.work);
}

/// Allows this many times the error, but in the losses. Those must never be seen to fall, so they stay close.
void loosen(const World& world, const Dynamics& dynamics, double factor, Integrator::State& weights)
{
    constexpr double lossErrorShare = 5e-11;
    for (double& weight : weights)
        weight /= factor;
    Joules energy = energyScaleOf(world) + world.totals.dissipated;
    for (const Index particle : dynamics.particles())
        energy += world.bodies[particle].state().kineticEnergy();
    if (energy <= 0)
        return;
    const double ofLoss = 1 / (lossErrorShare * energy);
    for (std::size_t place = BodyState::size * dynamics.particles().size(); place < dynamics.firstSpin();
         place += Dynamics::valuesPerContact)
        weights[place + 1] = std::max(weights[place + 1], ofLoss);
    if (!dynamics.sites().empty())
        weights.back() = ofLoss;
}

/// Whether each contact only carries a body's weight, with little squash, on a wall or a barrier that does not ring. A
/// bench without friction or arcs never counts, so that the runs that were saved of it keep their bits.
bool isGliding(const World& world, const Dynamics& dynamics)
{
    const auto carriesWeight = [&world](Index index, const ContactPoint& point) {
        const Contact& contact = world.contacts[index];
        return contact.isResting && contact.target.body() == none && contact.law.canYield()
               && point.squash < contact.law.bumper.travel / 10;
    };
    return (world.hasFriction || world.obstacles->hasArc) && !dynamics.contacts().empty() && dynamics.springs().empty()
           && std::ranges::equal(dynamics.contacts(), dynamics.startingPoints(), carriesWeight);
}

} // namespace

/// The sizes of one contact's motion at the start of the step.
struct StepControl::ContactScales {
    const ContactPoint& point;
    double inverseMass; ///< Of what its force accelerates, in 1/kg.
    double frequency; ///< ω = √(k/m), in rad/s.
    double dampingRate; ///< c/m, in 1/s; zero unless it recovers.
    MetresPerSecond storedSpeed; ///< The speed that its stored energy would give.
    MetresPerSecond speed; ///< The greater of that and the speed of the squash.
    Metres touch;

    ContactScales(const World& world, const Contact& contact, const ContactPoint& start, double inverseMassOfSides)
        : point(start)
        , inverseMass(inverseMassOfSides)
        , frequency(std::sqrt(point.elasticity.stiffness * inverseMass))
        , dampingRate(contact.phase == Phase::Recovering ? contact.law.damping(point) * inverseMass : 0)
        , storedSpeed(std::abs(point.elasticity.force) * inverseMass / frequency)
        , speed(std::max(storedSpeed, std::abs(point.rate)))
        , touch(touchDepth(world.bodies[contact.body]))
    {
    }
};

void StepControl::prepare(const World& world, const Groups& groups, Dynamics& dynamics, Integrator::State& weights)
{
    const Joules energy = energyScaleOf(world);
    m_isGliding = isGliding(world, dynamics);
    m_relativeError = m_isGliding ? glidingRelativeError
                                  : std::max(minRelativeError,
                                             firstRelativeError / (1 + m_energyThroughput / throughputOfTwentyImpacts));
    m_longestStep = m_longestImplicitStep = longestIntegration;
    m_forceRate = sineSampleShare * dynamics.fastestRodTurn(world);
    m_power = 0;
    m_rules.clear();
    setParticleTolerances(world, groups, dynamics);

    double* sumWeights = weights.data() + BodyState::size * dynamics.particles().size();
    for (std::size_t place = 0; place < dynamics.contacts().size(); ++place) {
        const Contact& contact = world.contacts[dynamics.contacts()[place]];
        const ContactScales scales(world, contact, dynamics.startingPoints()[place],
                                   dynamics.inverseMassOf(world, groups, contact));
        const Elasticity& elasticity = scales.point.elasticity;
        m_power +=
            energy > 0 ? std::abs(elasticity.force * scales.point.rate) / std::max(energy, elasticity.energy) : 0;
        limitStep(world, contact, scales);
        if (!m_isGliding)
            noteForceRate(contact, scales);

        const MetresPerSecond error = addContactTolerance(contact, scales, dynamics);
        m_rules.emplace_back(contact, std::min(reversalOverError * error, std::max(fastestReversal, 4 * error)),
                             scales.touch);
        *sumWeights++ = 0; // The impulse is as exact as the velocities that it changes, so it needs no control.
        *sumWeights++ = scales.inverseMass / (error * std::max(scales.speed, error / m_relativeError));
    }

    for (const Index index : dynamics.springs())
        addSpring(world, groups, dynamics, world.springs[index]);

    // The loss to friction, which comes last, is as exact as the velocities, so it needs no control either.
    std::fill(weights.begin() + static_cast<std::ptrdiff_t>(dynamics.firstSpin()), weights.end(), 0);
    for (std::size_t place = 0; place < dynamics.spinners().size(); ++place) {
        const Index body = dynamics.spinners()[place];
        if (const Index slot = dynamics.slotOf(body); slot != none)
            weights[dynamics.firstSpin() + place] = world.bodies[body].radius / m_speedErrors[slot];
    }
    for (std::size_t slot = 0; slot < m_speedErrors.size(); ++slot) {
        const double ofVelocity = 1 / m_speedErrors[slot];
        const double ofOffset = ofVelocity * m_frequencies[slot];
        BodyState{{ofOffset, ofOffset}, {ofVelocity, ofVelocity}}.pack(&weights[BodyState::size * slot]);
    }
}

void StepControl::loosenForCrawl(const World& world, const Dynamics& dynamics, Integrator::State& weights)
{
    loosen(world, dynamics, crawlingErrorFactor, weights);
}

StiffLayout StepControl::layoutFor(const World& world, const Dynamics& dynamics, const Integrator::State& weights) const
{
    // Each increment is far above the rounding of its number, and far below what changes a stop's stiffness.
    constexpr double shareOfRadius = 1e-9;
    constexpr double leastShareOfRadius = 1e-14;
    constexpr double overSpeedError = 100;
    const std::vector<Index>& particles = dynamics.particles();
    std::vector<Metres> moves;
    moves.reserve(particles.size());
    for (const Index particle : particles)
        moves.push_back(shareOfRadius * world.bodies[particle].radius);
    // A bumper that has yielded must not be moved back into its permanent set, where it has no stiffness.
    for (std::size_t place = 0; place < dynamics.contacts().size(); ++place) {
        const Contact& contact = world.contacts[dynamics.contacts()[place]];
        if (contact.permanentSet == 0 || !contact.isLoaded())
            continue;
        const Elasticity& elasticity = dynamics.startingPoints()[place].elasticity;
        for (const Index side : {contact.body, contact.target.body()}) {
            if (const Index slot = dynamics.slotOf(side); slot != none)
                moves[slot] = std::min(moves[slot], std::max(elasticity.force / elasticity.stiffness / 2,
                                                             leastShareOfRadius * world.bodies[side].radius));
        }
    }

    StiffLayout layout = {particles.size(), Integrator::State(weights.size()), weights};
    loosen(world, dynamics, implicitErrorFactor, layout.weights);
    for (std::size_t slot = 0; slot < particles.size(); ++slot) {
        double* const ofParticle = &layout.weights[BodyState::size * slot];
        const BodyState own = BodyState::unpack(ofParticle);
        BodyState{own.offset / implicitOffsetFactor, own.velocity}.pack(ofParticle);
        const MetresPerSecond speed = overSpeedError * m_speedErrors[slot];
        BodyState{{moves[slot], moves[slot]}, {speed, speed}}.pack(&layout.increments[BodyState::size * slot]);
    }
    for (std::size_t place = 0; place < dynamics.spinners().size(); ++place) {
        const Body& body = world.bodies[dynamics.spinners()[place]];
        layout.increments[dynamics.firstSpin() + place] = shareOfRadius * (1 + std::abs(body.spin));
    }
    return layout;
}

void StepControl::setParticleTolerances(const World& world, const Groups& groups, const Dynamics& dynamics)
{
    // A body that is in no contact is on a string or a rod, and swings at no more than about this many radians a
    // second.
    constexpr double slowFrequency = 10;
    const std::vector<Index>& particles = dynamics.particles();
    const Joules energy = energyScaleOf(world);
    m_speedErrors.resize(particles.size());
    m_frequencies.assign(particles.size(), slowFrequency);
    for (std::size_t slot = 0; slot < particles.size(); ++slot) {
        const Body& body = world.bodies[particles[slot]];
        const double negligibleSquare = 2 * negligibleEnergyShare * energy * groups.inverseMass[particles[slot]];
        const double square = dot(body.velocity, body.velocity) + body.spin * body.spin * body.radius * body.radius;
        m_speedErrors[slot] = m_relativeError * std::sqrt(std::max(square, negligibleSquare)) + touchDepth(body);
    }
}

MetresPerSecond StepControl::addContactTolerance(const Contact& contact, const ContactScales& scales,
                                                 const Dynamics& dynamics)
{
    // The rounding of a position acts on the bumper as a squash, and so gives the bodies a speed of ω times as much.
    const MetresPerSecond roundingSpeed = scales.frequency * scales.touch / 16;
    const MetresPerSecond own = m_relativeError * scales.speed + roundingSpeed;
    MetresPerSecond error = own;
    for (const Index slot : {dynamics.slotOf(contact.body), dynamics.slotOf(contact.target.body())}) {
        if (slot != none) {
            m_speedErrors[slot] = std::max(m_speedErrors[slot], own);
            m_frequencies[slot] = std::max(m_frequencies[slot], scales.frequency);
            error = std::max(error, m_speedErrors[slot]);
        }
    }
    return error;
}

void StepControl::addSpring(const World& world, const Groups& groups, const Dynamics& dynamics, const Spring& spring)
{
    double inverseMass = 0;
    for (const Index end : spring.bodies)
        inverseMass += end == none ? 0 : groups.inverseMass[end];
    const double frequency = std::sqrt(spring.spec.stiffness * inverseMass);
    const SpringPoint point = evaluateSpring(world, spring);
    const MetresPerSecond speed = std::max(std::abs(point.rate), frequency * std::abs(point.extension));
    for (const Index end : spring.bodies) {
        if (const Index slot = dynamics.slotOf(end); slot != none) {
            // As in a bumper, the rounding of a position gives a speed of ω times as much.
            const Metres rounding =
                (touchDepth(world.bodies[end]) / 16 + std::numeric_limits<double>::epsilon() * spring.spec.length);
            m_speedErrors[slot] = std::max(m_speedErrors[slot], m_relativeError * speed + frequency * rounding);
            m_frequencies[slot] = std::max(m_frequencies[slot], frequency);
        }
    }
    m_longestImplicitStep = std::min(m_longestImplicitStep, longestSettledStep / frequency);
    m_forceRate = std::max(m_forceRate, point.rate == 0 ? 0 : sineSampleShare * frequency);
    if (const Joules energy = energyScaleOf(world); energy > 0)
        m_power += length(point.force) * std::abs(point.rate) / std::max(energy, point.energy);
}

void StepControl::limitStep(const World& world, const Contact& contact, const ContactScales& scales)
{
    const ContactPoint& point = scales.point;
    const bool isImpact =
        contact.isLoaded() && scales.frequency * (world.time - contact.record.time) < 2 * std::numbers::pi;
    // Within its permanent set a bumper has no force, however stiff the stop that it has yielded against.
    const bool isIdle = contact.phase == Phase::Unloaded && contact.permanentSet > 0 && point.elasticity.force == 0;
    const double frequency = isIdle ? std::sqrt(contact.law.bumper.stiffness * scales.inverseMass) : scales.frequency;
    m_longestStep = std::min(m_longestStep, (m_isGliding ? longestGlidingStep
                                             : isImpact  ? longestImpactStep
                                                         : longestSettledStep)
                                                / frequency);
    if (isImpact && !m_isGliding)
        m_longestImplicitStep = std::min(m_longestImplicitStep, longestImplicitImpactStep / frequency);
    if (scales.dampingRate * m_longestStep > longestDampedStep)
        m_longestStep = longestDampedStep / scales.dampingRate;
    // A step that is long for the soft spring must not jump over the stop.
    // A body that is deep in its permanent set slides freely along one side of a corner, and straight at the other.
    const MetresPerSecond closing =
        isIdle && contact.segments.size() > 1 ? length(world.bodies[contact.body].velocity) : point.rate;
    if (const Metres room = (contact.law.bumper.limit - point.squash) / 2;
        room > 0 && !contact.isOccluded() && closing * m_longestImplicitStep > room)
        m_longestImplicitStep = room / closing;
}

void StepControl::noteForceRate(const Contact& contact, const ContactScales& scales)
{
    // A force that changes by less than this share in one radian of the contact's oscillation is steady.
    constexpr double steadyShare = 1e-3;
    const MetresPerSecond change = std::abs(scales.point.rate) * std::max(1.0, scales.dampingRate / scales.frequency);
    if (contact.isLoaded() && change > steadyShare * scales.storedSpeed)
        m_forceRate = std::max({m_forceRate, scales.frequency, scales.dampingRate});
}

} // namespace carom::bench
