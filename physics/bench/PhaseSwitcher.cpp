#include "physics/bench/PhaseSwitcher.h"

#include "physics/bench/Geometry.h"
#include "physics/bench/ImpulseResponse.h"
#include "physics/bench/PhaseRule.h"
#include "physics/core/Assertion.h"

#include <utility>

namespace carom::bench {

namespace {

/// A contact whose squash stayed below so many touch depths came from rounding, as between two touching pendulums that
/// swing together. It is no collision.
constexpr double smallestCountedSquash = 64;

/// A weight that is put on a bumper at rest squashes it until the force is twice the weight. The margin is for a body
/// that was typed a rounding above what it stands on.
constexpr double peakOverWeight = 2.01;

/// The push of a released spring. It is no collision, and the scenario's actions list it already.
constexpr EventKindSpec releaseEvent = {.key = "release", .ballCount = 2, .isWritten = false};

/// A rope between two bodies comes taut. It is no collision.
constexpr EventKindSpec jerkEvent = {.key = "jerk", .ballCount = 2};

std::array<BallState, 2> statesOf(const World& world, const Contact& contact)
{
    const Index other = contact.target.body();
    return {world.bodies[contact.body].state(), other == none ? BallState{} : world.bodies[other].state()};
}

/// Whether the two sides met faster than a body falls across a gap that a set-up treats as touching.
bool beganWithImpact(const World& world, const Contact& contact)
{
    return contact.record.closingSpeed > std::sqrt(2 * std::abs(world.settings.freeFall().y) * limits::overlap);
}

/// Whether the body runs from an arc onto a wall that the arc ends on, or the other way. Its squash then makes it meet
/// the new surface at a small angle, which a rigid body would not.
bool runsOnSmoothly(const World& world, const Contact& contact, Vec2 normal)
{
    constexpr double squaredAngleOverSquash = 16; ///< With the squash in radii. Meeting an arc's end gives 2.
    return world.obstacles->hasArc && std::ranges::any_of(world.contacts, [&](const Contact& other) {
               if (&other == &contact || other.body != contact.body || other.target.body() != none || !other.isLoaded())
                   return false;
               const ContactPoint point = evaluateContact(world, other);
               const Vec2 turn = point.normal - normal;
               return dot(turn, turn) * world.bodies[contact.body].radius <= squaredAngleOverSquash * point.squash;
           });
}

} // namespace

void beginRecord(const World& world, Contact& contact)
{
    const ContactPoint point = evaluateContact(world, contact);
    contact.record = {};
    contact.details = {};
    contact.record.time = world.time;
    contact.record.kind = contact.isSpring                            ? EventKind(releaseEvent)
                          : contact.target.kind == Target::Kind::Body ? EventKind::Ball
                                                                      : EventKind::Wall;
    contact.record.before = statesOf(world, contact);
    contact.record.normal = withHeight(point.normal);
    contact.record.closingSpeed = point.rate;
    contact.details.descent = world.bodies[contact.body].position.y - world.bodies[contact.body].startingY;
    if (contact.target.kind == Target::Kind::Body)
        contact.record.distance = length(contact.record.before[1].position - contact.record.before[0].position);
    // Bodies that touch at rest can still pass a blow on, as in Newton's cradle, but a wall passes nothing on.
    contact.isResting = contact.target.kind != Target::Kind::Body
                        && (!beganWithImpact(world, contact) || runsOnSmoothly(world, contact, point.normal));
    contact.peakTurningForce = 0;
}

PhaseSwitcher::PhaseSwitcher(World& world, const Groups& groups)
    : m_world(world)
    , m_groups(groups)
{
}

void PhaseSwitcher::moveTo(Contact& contact, Phase phase)
{
    const ContactPoint point = evaluateContact(m_world, contact);
    CAROM_ASSERT(contact.phase != Phase::Joined && (phase != Phase::Joined || contact.law.sticks()));
    const bool wasLoaded = contact.isLoaded();
    if (wasLoaded)
        contact.notePeaks(point);
    const bool needsNoRod = phase == Phase::Joined && isHeldByOtherRods(m_world, m_groups, contact);
    contact.phase = phase;
    contact.phaseSince = m_world.time;
    contact.law.damperShare = 1;
    contact.hasYielded = false;
    contact.lowestForce = std::numeric_limits<Newtons>::infinity();
    if (!wasLoaded && contact.isLoaded()) {
        beginRecord(m_world, contact);
        contact.friction = {};
    }
    // A body that runs on to the next surface has not rebounded from this one, whatever blow it has carried.
    if (wasLoaded && !contact.isLoaded() && isCollision(contact)
        && !(contact.isResting && runsOnSmoothly(m_world, contact, point.normal)))
        finishRecord(contact, point);
    if (phase != Phase::Joined)
        return;

    m_world.totals.dissipated += point.elasticity.energy;
    if (needsNoRod) {
        // A rod here would make the tensions indeterminate, and infinite where a chain is folded flat but still swings.
        // So the bumper only yields, with a margin that keeps the drift of the other rods from loading it again.
        contact.phase = Phase::Unloaded;
        contact.permanentSet += contact.law.bumper.equivalentSquash(point.elasticity.energy) + limits::overlap;
    } else {
        contact.restDepth += point.squash;
        contact.permanentSet = 0;
        m_hasJoined = true;
    }
}

void PhaseSwitcher::reviewAll()
{
    constexpr MetresPerSecond reversalSpeed = 1e-9;
    for (Contact& contact : m_world.contacts) {
        if (contact.phase == Phase::Joined || contact.phase == Phase::Clear)
            continue;
        const PhaseRule rule(contact, reversalSpeed, touchDepth(m_world.bodies[contact.body]));
        // Sides that can no longer move are at their greatest squash.
        const bool isHeldSquashed = contact.law.sticks() && contact.isLoaded()
                                    && (!m_groups.canMove(contact) || isHeldByOtherRods(m_world, m_groups, contact));
        const Phase phase = isHeldSquashed ? Phase::Joined : rule.phaseFor(contact, evaluateContact(m_world, contact));
        if (phase != contact.phase)
            moveTo(contact, phase);
    }
}

bool PhaseSwitcher::isWeight(const Contact& contact, Newtons force) const
{
    Kilograms mass = 0;
    for (std::size_t body = 0; body < m_world.bodies.size(); ++body)
        mass += m_groups.islandRoot[body] == m_groups.islandRoot[contact.body] ? m_world.bodies[body].mass : 0;
    return force <= peakOverWeight * mass * std::abs(m_world.settings.freeFall().y);
}

void PhaseSwitcher::endLanding(Contact& contact)
{
    if (contact.isResting || !beganWithImpact(m_world, contact))
        return;
    // The last landing of a series of bounces is not counted, because the bounces get smaller without a clear end.
    if (!m_world.bodies[contact.body].hasHit[contact.target.serial()])
        finishRecord(contact, evaluateContact(m_world, contact));
    beginRecord(m_world, contact);
    contact.isResting = true;
}

void PhaseSwitcher::endLandingsWithoutRebound()
{
    if (m_world.settings.freeFall() == Vec2{})
        return;
    for (Contact& contact : m_world.contacts) {
        if (contact.phase != Phase::Recovering || contact.isResting)
            continue;
        const Newtons force = contact.force(evaluateContact(m_world, contact));
        if (force > contact.lowestForce && isWeight(contact, contact.lowestForce))
            endLanding(contact);
        contact.lowestForce = std::min(contact.lowestForce, force);
    }
}

void PhaseSwitcher::endHeldCollisions()
{
    for (Contact& contact : m_world.contacts) {
        if (contact.isLoaded() && m_world.bodies[contact.body].isAsleep)
            endLanding(contact);
    }
}

void PhaseSwitcher::addJerk(Index body, const std::array<BallState, 2>& before, NewtonSeconds impulse)
{
    // The normal points the way in which the first body is stopped, as it does in a collision.
    const Vec2 normal = -unit(m_world.spanOfString(body));
    const MetresPerSecond speed = dot((before[0].velocity - before[1].velocity).xy(), normal);
    Event event;
    event.time = m_world.time;
    event.kind = EventKind(jerkEvent);
    event.before = before;
    event.normal = withHeight(normal);
    event.distance = m_world.bodies[body].tether.reach;
    event.closingSpeed = speed;
    event.impulse = -impulse;
    event.reducedMass = impulse / speed;
    event.energyLost = 0.5 * impulse * speed;
    event.details = std::make_shared<ContactDetails>();
    m_finished.push_back(event);
}

bool PhaseSwitcher::takeHasJoined()
{
    return std::exchange(m_hasJoined, false);
}

void PhaseSwitcher::report(std::deque<Event>& events)
{
    for (Event& event : m_finished) {
        for (std::size_t side = 0; side < event.ballCount(); ++side)
            event.after[side] = m_world.bodies[m_world.indexOf(event.before[side].key)].state();
        events.push_back(event);
    }
}

bool PhaseSwitcher::isCollision(const Contact& contact) const
{
    if (contact.phase == Phase::Joined)
        return true;
    const Metres elasticSquash = contact.law.bumper.equivalentSquash(contact.details.energyStored);
    return elasticSquash >= smallestCountedSquash * touchDepth(m_world.bodies[contact.body])
           && (!contact.isResting
               || !isWeight(contact, contact.details.peakForce - peakOverWeight * contact.peakTurningForce));
}

void PhaseSwitcher::finishRecord(const Contact& contact, const ContactPoint& point)
{
    ContactDetails details = contact.details;
    details.hasJoined = contact.phase == Phase::Joined;
    details.stiffness = contact.law.bumper.stiffness;
    details.friction = contact.law.friction;
    details.hasCrumpled = contact.law.bumper.crumples();
    Event event = contact.record;
    event.details = std::make_shared<ContactDetails>(details);
    event.duration = m_world.time - event.time;
    CAROM_ASSERT(event.duration >= 0);
    event.time = m_world.time;
    event.restitution = contact.law.restitution;
    event.reducedMass = contact.law.reducedMass;
    // What the bumper still holds is lost as it recovers alone.
    event.energyLost += contact.phase == Phase::Clear || contact.hasYielded ? 0 : point.elasticity.energy;
    m_finished.push_back(event);
    m_world.bodies[contact.body].hasHit.set(contact.target.serial());
}

} // namespace carom::bench
