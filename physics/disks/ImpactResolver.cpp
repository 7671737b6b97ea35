#include "physics/disks/ImpactResolver.h"

#include "physics/core/Assertion.h"

namespace carom::disks {

namespace {

/// What an impact does, along the normal.
struct Response {
    double restitution = 0;
    Kilograms reducedMass = 0;
    NewtonSeconds impulse = 0; ///< On A.
    MetresPerSecond changeOfA = 0;
    MetresPerSecond changeOfB = 0;
    std::string_view model = {};
};

Kilograms reducedMassOf(const ContactPair& pair)
{
    CAROM_ASSERT(pair.a->mass > 0 && (!pair.b || pair.b->mass > 0));
    const Kilograms massA = pair.a->mass;
    return pair.b ? massA * pair.b->mass / (massA + pair.b->mass) : massA;
}

Response computeImpulse(const ContactPair& pair, MetresPerSecond closingSpeed, const DiskSettings& settings,
                        std::optional<double> bounce)
{
    CAROM_ASSERT(closingSpeed > 0);
    CAROM_ASSERT(std::abs(length(pair.normal) - 1) < 1e-9);
    const Kilograms massA = pair.a->mass;
    if (!pair.b) {
        const MetresPerSecond change = -(1 + settings.wallRestitution) * closingSpeed;
        return {settings.wallRestitution, massA, massA * change, change};
    }

    const Kilograms massB = pair.b->mass;
    const Kilograms reducedMass = reducedMassOf(pair);
    if (bounce) {
        // The bounce rule of the `collisions` scene under Euler's method. It ignores the masses, so with unequal ones
        // it does not conserve momentum, and the energy that it gains or loses shows as the method's error.
        const MetresPerSecond change = *bounce * closingSpeed;
        return {2 * *bounce - 1, reducedMass, -massA * change, -change, change, "bounce"};
    }
    const NewtonSeconds impulse = -(1 + settings.restitution) * closingSpeed * reducedMass;
    return {settings.restitution, reducedMass, impulse, impulse / massA, -impulse / massB};
}

std::array<BallState, 2> statesOf(const ContactPair& pair)
{
    return {pair.a->state(), pair.b ? pair.b->state() : BallState{}};
}

void applyImpulse(const ContactPair& pair, const Response& response)
{
    pair.a->velocity += response.changeOfA * pair.normal;
    if (pair.b)
        pair.b->velocity += response.changeOfB * pair.normal;
}

} // namespace

ContactPair ContactPair::between(Disk& first, Disk& second)
{
    CAROM_ASSERT(&first != &second);
    const Vec2 offset = second.position - first.position;
    const Metres apart = length(offset);
    // Euler's method can put two centres on one spot, and then any direction will do.
    return {&first, &second, apart > 0 ? offset / apart : Vec2{1, 0}, apart};
}

ContactPair ContactPair::withWall(Disk& disk, Side side, const World& world)
{
    CAROM_ASSERT(world.settings.walls);
    return {&disk, nullptr, outwardNormal(side), disk.radius + world.boundsOf(disk).gap(disk.position, side)};
}

JointImpact::JointImpact(const ContactPair& contact, double pairRestitution)
    : pair(contact)
    , restitution(pairRestitution)
    , closingSpeed(pair.closingSpeed())
    , before(statesOf(pair))
{
}

bool JointImpact::isCollision() const
{
    return std::max(closingSpeed, impulse / reducedMassOf(pair)) > minCollisionSpeed;
}

void ImpactResolver::collide(const ContactPair& pair)
{
    const MetresPerSecond closingSpeed = pair.closingSpeed();
    if (closingSpeed <= 0)
        return;

    const Response response = computeImpulse(pair, closingSpeed, m_world.settings, m_options.bounce);
    CAROM_ASSERT(m_options.bounce || (response.restitution >= 0 && response.restitution <= 1));
    const double lostShare = 1 - response.restitution * response.restitution;
    const Joules energyLost = 0.5 * response.reducedMass * lostShare * closingSpeed * closingSpeed;
    m_world.totals.dissipated += energyLost;

    const bool isEvent = !pair.isResting && closingSpeed > minCollisionSpeed;
    if (isEvent)
        count(pair);
    if (!isEvent || !m_listener) {
        applyImpulse(pair, response);
        return;
    }

    Event event;
    event.before = statesOf(pair);
    applyImpulse(pair, response);
    event.closingSpeed = closingSpeed;
    event.restitution = response.restitution;
    event.impulse = response.impulse;
    event.energyLost = energyLost;
    event.model = response.model;
    report(pair, event);
}

void ImpactResolver::reportTogether(std::span<const JointImpact> impacts)
{
    const auto collisions = static_cast<std::uint32_t>(std::ranges::count_if(impacts, &JointImpact::isCollision));
    for (const JointImpact& impact : impacts) {
        // An impulse works at the mean of the closing speeds before and after. For a lone pair that is ½ μ (1 − e²) v².
        const Joules energyLost = 0.5 * impact.impulse * (impact.closingSpeed + impact.pair.closingSpeed());
        m_world.totals.dissipated += energyLost;
        if (impact.pair.isResting || !impact.isCollision())
            continue;
        count(impact.pair);
        if (!m_listener)
            continue;
        Event event;
        event.before = impact.before;
        event.closingSpeed = impact.closingSpeed;
        event.restitution = impact.restitution;
        event.impulse = -impact.impulse;
        event.energyLost = energyLost;
        event.simultaneous = collisions;
        report(impact.pair, event);
    }
}

void ImpactResolver::count(const ContactPair& pair)
{
    if (!pair.isRepeat)
        ++(pair.b ? m_world.totals.ballCollisions : m_world.totals.wallCollisions);
}

void ImpactResolver::report(const ContactPair& pair, Event& event)
{
    CAROM_ASSERT(m_listener != nullptr);
    event.time = m_world.time;
    event.kind = pair.b ? EventKind::Ball : EventKind::Wall;
    event.after = statesOf(pair);
    event.normal = withHeight(pair.normal);
    event.distance = pair.distance;
    event.overlap = m_options.reportsOverlap ? pair.overlap() : 0;
    event.reducedMass = reducedMassOf(pair);
    event.counted = !pair.isRepeat;
    if (m_listener->onEvent(event) == EventListener::Reply::Stop)
        m_isStopRequested = true;
}

} // namespace carom::disks
