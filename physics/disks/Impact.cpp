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

Response respond(const Meeting& meeting, MetresPerSecond closingSpeed, const Rules& rules)
{
    const Kilograms massA = meeting.a->mass;
    if (!meeting.b) {
        const MetresPerSecond change = -(1 + rules.wallRestitution) * closingSpeed;
        return {rules.wallRestitution, massA, massA * change, change};
    }

    const Kilograms massB = meeting.b->mass;
    const Kilograms reducedMass = massA * massB / (massA + massB);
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

void Collider::collide(const Meeting& meeting)
{
    const MetresPerSecond closingSpeed = meeting.closingSpeed();
    if (closingSpeed <= 0)
        return;

    const Response response = respond(meeting, closingSpeed, m_world.rules);
    const double lostShare = 1 - response.restitution * response.restitution;
    const Joules energyLost = 0.5 * response.reducedMass * lostShare * closingSpeed * closingSpeed;
    m_world.accounts.dissipated += energyLost;

    const bool isCounted = !meeting.isResting && closingSpeed > slowestCollision;
    if (isCounted)
        ++(meeting.b ? m_world.accounts.ballCollisions : m_world.accounts.wallCollisions);
    if (!isCounted || !m_listener) {
        deliver(meeting, response);
        return;
    }

    Event event;
    event.time = m_world.time;
    event.kind = meeting.b ? EventKind::Ball : EventKind::Wall;
    event.before = statesOf(meeting);
    deliver(meeting, response);
    event.after = statesOf(meeting);
    event.normal = withHeight(meeting.normal);
    event.distance = meeting.distance;
    event.overlap = m_world.rules.isEuler ? meeting.overlap() : 0;
    event.closingSpeed = closingSpeed;
    event.restitution = response.restitution;
    event.impulse = response.impulse;
    event.reducedMass = response.reducedMass;
    event.energyLost = energyLost;
    event.model = response.model;
    if (m_listener->onEvent(event) == EventListener::Reply::Stop)
        m_wasToldToStop = true;
}

} // namespace carom::disks
