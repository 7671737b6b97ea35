#include "physics/billiards/Resolver.h"

#include "physics/billiards/ImpactDetails.h"
#include "physics/billiards/MotionSegment.h"
#include "physics/billiards/models/ExactTransition.h"
#include "physics/core/Assertion.h"

#include <utility>

namespace carom::billiards {
namespace {

Event eventOfOne(EventKind kind, const BallState& before, const BallState& after, std::string_view model = {})
{
    Event event;
    event.kind = kind;
    event.before[0] = before;
    event.after[0] = after;
    event.model = model;
    return event;
}

/// The slate takes up a ball's vertical velocity. Returns the energy that goes with it.
Joules removeVerticalVelocity(BallState& ball)
{
    const MetresPerSecond rise = std::exchange(ball.velocity.z, 0);
    return 0.5 * ball.mass * rise * rise;
}

/// Raises the parting speed along `normal` to `pressSpeed`. Returns the closing speed that it found.
MetresPerSecond enforcePartingSpeed(Contact& contact, Vec3 normal)
{
    const MetresPerSecond closing = Contact{contact.a, contact.b, normal}.closingSpeed();
    if (closing > -pressSpeed) {
        const Vec3 impulse = contact.massShare() * (closing + pressSpeed) * normal;
        contact.a.velocity -= impulse;
        if (contact.b)
            contact.b->velocity += impulse;
    }
    return closing;
}

} // namespace

BallState classified(const BallState& ball)
{
    return enterExactly(ball, motionOf(ball));
}

Resolver::Resolver(const Parameters& parameters, const Strategies& replacements)
    : m_constants(parameters)
    , m_strategies(strategiesFor(parameters, replacements))
{
}

Resolution Resolver::resolve(const Contact& contact, Vec3 apart, EventKind kind,
                             const Strategy<ContactLaw>& strategy) const
{
    CAROM_ASSERT(contact.b.has_value() == (kind == EventKind::Ball));
    CAROM_ASSERT(std::abs(length(contact.normal) - 1) < 1e-9);
    const bool isPress = Contact{contact.a, contact.b, apart}.closingSpeed() <= pressSpeed;
    Impact impact = isPress ? Impact{contact} : strategy.resolve(contact, m_constants);
    Contact& after = impact.after;
    CAROM_ASSERT(after.b.has_value() == contact.b.has_value());
    CAROM_ASSERT(std::isfinite(impact.energyLost));
    const Kilograms reducedMass = contact.massShare() * contact.a.mass;

    // A ball that was in the air when jumps were switched off still finishes its flight.
    const bool isLanding = kind == events::landing;
    const bool inFlight = contact.a.motion == Motion::Airborne || (contact.b && contact.b->motion == Motion::Airborne);
    if (isLanding ? isPress || !m_constants.jumps : !m_constants.jumps && !inFlight)
        impact.energyLost += removeVerticalVelocity(after.a) + (after.b ? removeVerticalVelocity(*after.b) : 0);

    if (!isLanding) {
        // A dead cushion, whose nose pushes partly downward, leaves the ball still closing. Stopping that is a
        // plastic impact with its own loss; only the parting speed is left to the ledger's error.
        const MetresPerSecond closing = enforcePartingSpeed(after, apart);
        if (!isPress && closing > 0)
            impact.energyLost += 0.5 * reducedMass * closing * closing;
    }

    Event event = eventOfOne(kind, contact.a, classified(after.a), strategy.key);
    if (contact.b && after.b) {
        event.before[1] = *contact.b;
        event.after[1] = classified(*after.b);
        event.distance = length(contact.b->position - contact.a.position);
    }
    event.normal = contact.normal;
    event.closingSpeed = contact.closingSpeed();
    event.restitution = impact.restitution;
    event.impulse = contact.a.mass * dot(impact.impulse, contact.normal);
    event.reducedMass = reducedMass;
    event.energyLost = impact.energyLost;
    ImpactDetails details;
    details.friction = impact.friction;
    details.slipSpeed = length(contact.slip());
    details.frictionImpulse = impact.friction > 0 ? contact.a.mass * length(across(impact.impulse, contact.normal)) : 0;
    event.details = std::make_shared<ImpactDetails>(details);
    return {std::move(event), isPress, impact.cost};
}

Resolution Resolver::collide(const BallState& a, const BallState& b) const
{
    CAROM_ASSERT(a.isInPlay() && b.isInPlay());
    const Vec3 normal = unit(b.position - a.position);
    return resolve({a, b, normal}, normal, EventKind::Ball, m_strategies.ball);
}

bool Resolver::clearsCushions(const BallState& ball) const
{
    return ball.position.z - ball.radius > m_constants.noseHeight;
}

Resolution Resolver::rebound(const BallState& ball, EventKind kind, Vec2 towards) const
{
    CAROM_ASSERT(kind == events::cushion || kind == events::jaw);
    if (clearsCushions(ball))
        return halt(ball, Motion::OffTable);

    const double sine = m_constants.noseHeight / ball.radius - 1;
    Vec3 normal = withHeight(std::sqrt(1 - sine * sine) * towards, sine);
    // A ball that falls steeply moves away from a nose above its centre, and meets the cushion's face instead.
    if (dot(ball.velocity, normal) <= 0)
        normal = withHeight(towards);
    return resolve({.a = ball, .normal = normal}, withHeight(towards), kind,
                   kind == events::jaw ? m_strategies.roundCushion : m_strategies.cushion);
}

Resolution Resolver::land(const BallState& ball) const
{
    CAROM_ASSERT(ball.motion == Motion::Airborne);
    Contact contact = {.a = ball, .normal = -upward};
    contact.a.position.z = ball.radius;
    const Resolution landing = resolve(contact, contact.normal, events::landing, m_strategies.table);
    if (!landing.isPress)
        return landing;

    // Too gentle to be an impact, but it may be the last thing that happens, so it is listed as a change of state.
    Event settling = eventOfOne(events::transition, contact.a, landing.event.after[0]);
    settling.energyLost = landing.event.energyLost;
    return {settling};
}

Resolution Resolver::pocket(const BallState& ball, const Circle& pocket) const
{
    if (clearsCushions(ball))
        return halt(ball, Motion::OffTable);

    const BallState after = m_strategies.pocket.resolve(ball, pocket);
    Event event = eventOfOne(events::pocket, ball, after, m_strategies.pocket.key);
    event.normal = withHeight(unit(pocket.centre - ball.position.xy()));
    event.closingSpeed = dot(ball.velocity, event.normal);
    event.energyLost = mechanicalEnergy(ball, m_constants.gravity) - mechanicalEnergy(after, m_constants.gravity);
    return {event};
}

Resolution Resolver::transition(const BallState& ball) const
{
    CAROM_ASSERT(ball.motion == Motion::Sliding || ball.motion == Motion::Rolling || ball.motion == Motion::Spinning);
    // The next state is what is left once the motion that has run out is set to exactly zero.
    const Motion slower = ball.motion == Motion::Sliding   ? Motion::Rolling
                          : ball.motion == Motion::Rolling ? Motion::Spinning
                                                           : Motion::Stationary;
    Motion next = motionOf(enterExactly(ball, slower));
    if (next == Motion::Sliding) // At thousands of metres a second, rounding alone can look like slip.
        next = Motion::Rolling;
    const BallState after = m_strategies.transition.resolve(ball, next);
    return {eventOfOne(events::transition, ball, after, m_strategies.transition.key)};
}

Resolution Resolver::halt(const BallState& ball, Motion next) const
{
    Event event = eventOfOne(events::transition, ball, enterExactly(ball, next));
    event.energyLost = mechanicalEnergy(ball, m_constants.gravity);
    return {event};
}

Stroke Resolver::stroke(const BallState& ball, const Strike& strike) const
{
    CAROM_ASSERT(ball.isInPlay());
    Stroke stroke = m_strategies.strike.resolve(ball, strike, m_constants);
    if (!m_constants.jumps)
        removeVerticalVelocity(stroke.after);
    stroke.after = classified(stroke.after);
    return stroke;
}

Event Resolver::strikeEvent(const BallState& ball, const Strike& strike, const Stroke& stroke) const
{
    Event event = eventOfOne(events::strike, ball, stroke.after, m_strategies.strike.key);
    event.normal = -stroke.direction;
    event.closingSpeed = strike.speed;
    event.restitution = 1;
    event.impulse = -ball.mass * stroke.impulse;
    event.reducedMass = ball.mass * m_constants.cueMass / (ball.mass + m_constants.cueMass);
    return event;
}

} // namespace carom::billiards
