#include "physics/disks/Impact.h"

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

Kilograms reducedMassOf(const Meeting& meeting)
{
    const Kilograms massA = meeting.a->mass;
    return meeting.b ? massA * meeting.b->mass / (massA + meeting.b->mass) : massA;
}

Response respond(const Meeting& meeting, MetresPerSecond closingSpeed, const Rules& rules)
{
    const Kilograms massA = meeting.a->mass;
    if (!meeting.b) {
        const MetresPerSecond change = -(1 + rules.wallRestitution) * closingSpeed;
        return {rules.wallRestitution, massA, massA * change, change};
    }

    const Kilograms massB = meeting.b->mass;
    const Kilograms reducedMass = reducedMassOf(meeting);
    if (rules.isEuler && rules.bounce) {
        // The playground's rule takes no notice of mass. What that costs in energy shows as the method's error.
        const MetresPerSecond change = *rules.bounce * closingSpeed;
        return {2 * *rules.bounce - 1, reducedMass, -massA * change, -change, change, "bounce"};
    }
    const NewtonSeconds impulse = -(1 + rules.restitution) * closingSpeed * reducedMass;
    return {rules.restitution, reducedMass, impulse, impulse / massA, -impulse / massB};
}

std::array<BallState, 2> statesOf(const Meeting& meeting)
{
    return {meeting.a->state(), meeting.b ? meeting.b->state() : BallState{}};
}

void deliver(const Meeting& meeting, const Response& response)
{
    meeting.a->velocity += response.changeOfA * meeting.normal;
    if (meeting.b)
        meeting.b->velocity += response.changeOfB * meeting.normal;
}

} // namespace

Meeting Meeting::between(Disk& first, Disk& second)
{
    const Vec2 offset = second.position - first.position;
    const Metres apart = length(offset);
    // Euler's method can put two centres on one spot, and then any direction will do.
    return {&first, &second, apart > 0 ? offset / apart : Vec2{1, 0}, apart};
}

Meeting Meeting::withWall(Disk& disk, Side side, const World& world)
{
    return {&disk, nullptr, outwardNormal(side), disk.radius + world.boundsOf(disk).gap(disk.position, side)};
}

JointImpact::JointImpact(const Meeting& pair, double pairRestitution)
    : meeting(pair)
    , restitution(pairRestitution)
    , closingSpeed(pair.closingSpeed())
    , before(statesOf(pair))
{
}

bool JointImpact::isCollision() const
{
    return std::max(closingSpeed, impulse / reducedMassOf(meeting)) > slowestCollision;
}

void Collider::collide(const Meeting& meeting)
{
    const MetresPerSecond closingSpeed = meeting.closingSpeed();
    if (closingSpeed <= 0)
        return;

    const Response response = respond(meeting, closingSpeed, m_world.rules);
    const double lostShare = 1 - response.restitution * response.restitution;
    const Joules energyLost = 0.5 * response.reducedMass * lostShare * closingSpeed * closingSpeed;
    m_world.accounts.dissipated += energyLost;

    const bool isEvent = !meeting.isResting && closingSpeed > slowestCollision;
    if (isEvent)
        count(meeting);
    if (!isEvent || !m_listener) {
        deliver(meeting, response);
        return;
    }

    Event event;
    event.before = statesOf(meeting);
    deliver(meeting, response);
    event.closingSpeed = closingSpeed;
    event.restitution = response.restitution;
    event.impulse = response.impulse;
    event.energyLost = energyLost;
    event.model = response.model;
    report(meeting, event);
}

void Collider::reportTogether(std::span<const JointImpact> impacts)
{
    const auto collisions = static_cast<std::uint32_t>(std::ranges::count_if(impacts, &JointImpact::isCollision));
    for (const JointImpact& impact : impacts) {
        // An impulse works at the mean of the closing speeds before and after. For a lone pair that is ½ μ (1 − e²) v².
        const Joules energyLost = 0.5 * impact.impulse * (impact.closingSpeed + impact.meeting.closingSpeed());
        m_world.accounts.dissipated += energyLost;
        if (impact.meeting.isResting || !impact.isCollision())
            continue;
        count(impact.meeting);
        if (!m_listener)
            continue;
        Event event;
        event.before = impact.before;
        event.closingSpeed = impact.closingSpeed;
        event.restitution = impact.restitution;
        event.impulse = -impact.impulse;
        event.energyLost = energyLost;
        event.simultaneous = collisions;
        report(impact.meeting, event);
    }
}

void Collider::count(const Meeting& meeting)
{
    if (!meeting.isRepeat)
        ++(meeting.b ? m_world.accounts.ballCollisions : m_world.accounts.wallCollisions);
}

void Collider::report(const Meeting& meeting, Event& event)
{
    event.time = m_world.time;
    event.kind = meeting.b ? EventKind::Ball : EventKind::Wall;
    event.after = statesOf(meeting);
    event.normal = withHeight(meeting.normal);
    event.distance = meeting.distance;
    event.overlap = m_world.rules.isEuler ? meeting.overlap() : 0;
    event.reducedMass = reducedMassOf(meeting);
    event.counted = !meeting.isRepeat;
    if (m_listener->onEvent(event) == EventListener::Reply::Stop)
        m_wasToldToStop = true;
}

} // namespace carom::disks
