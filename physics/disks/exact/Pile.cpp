#include "exact/Pile.h"

#include "exact/Flight.h"

namespace carom::disks {

namespace {

/// In radii. An overlap this small is left alone, so that a pile that is wedged tight can still be at rest.
constexpr double toleratedOverlap = 2e-3;
/// The share of an overlap that is pushed out in a tick.
constexpr double pushOutShare = 0.2;
constexpr MetresPerSecond fastestPushOut = 0.5;
/// The share of a contact's impulse that it gives way to. It shares out the load among contacts that could each bear
/// it.
constexpr double giveShare = 0.002;
/// In radii. However heavy the load, a contact gives way by no more than this.
constexpr double deepestGive = 0.01;

/// The solver treats a ball that is lighter than this share of the pile's heaviest as that heavy, or it would never
/// end.
constexpr double lightestShare = 1e-4;
constexpr int usualSweeps = 12;
/// In radii. With more overlap than this, the solver takes more sweeps in proportion.
constexpr double worryingOverlap = 0.015;
constexpr double mostExtraSweeps = 8;
/// In rows visited. A small pile can afford to be solved to the end.
constexpr int smallPileAllowance = 4'000;

/// In radii a second; a large pile that is slower than this everywhere is at rest.
constexpr double quietRate = 0.02;
/// A pile of fewer balls is held to more, so that a ball balanced on another still topples.
constexpr double largePile = 32;
/// Nothing would stop a pile on which no force acts, so it must not be stopped for being slow.
constexpr MetresPerSecond driftingQuietSpeed = 1e-9;
constexpr double tolerancePerQuietSpeed = 0.01;

constexpr Index wallBody = 0;
constexpr Effort linkEffort = 8;

} // namespace

Pile::Pile(World& world, const Scales& scales, const ContactList& lastContacts)
    : m_world(world)
    , m_scales(scales)
    , m_lastContacts(lastContacts)
{
}

void Pile::clear()
{
    m_balls.clear();
    m_unsupported.clear();
    m_links.clear();
    m_worstOverlap = 0;
}

Index Pile::addBall(Index ball)
{
    Disk& disk = m_world.disks[ball];
    m_world.carry(disk);
    m_balls.push_back(ball);
    m_unsupported.push_back(takeForces(m_world, disk, m_scales.tick));
    return static_cast<Index>(m_balls.size()) - 1;
}

void Pile::addContact(Index first, Index second, Vec2 normal, Metres gap)
{
    const Metres smaller = std::min(m_world.disks[m_balls[first]].radius, m_world.disks[m_balls[second]].radius);
    addLink(first + 1, second + 1, m_balls[second], normal, gap, smaller);
}

void Pile::addWallContact(Index member, Side side, Metres gap)
{
    addLink(member + 1, wallBody, wallAt(side), outwardNormal(side), std::max(gap, 0.0),
            m_world.disks[m_balls[member]].radius);
}

void Pile::addLink(Index first, Index second, Partner partner, Vec2 normal, Metres gap, Metres smallerRadius)
{
    const Seconds tick = m_scales.tick;
    const Index ball = m_balls[first - 1];
    const Contact* last = m_lastContacts.find(ball, partner);
    Link link = {{ball, partner, last ? last->force : 0, last ? last->load : 0}, {first, second, normal}, gap};

    const Metres excessOverlap = std::max(0.0, -gap - toleratedOverlap * smallerRadius);
    link.row.allowedClosing = gap > 0 ? gap / tick : -std::min(fastestPushOut, pushOutShare * excessOverlap / tick);
    link.row.impulse = std::max(0.0, link.contact.load - link.contact.force / 2) * tick;
    if (!isWall(partner)) {
        link.row.softness = giveShare * (1 / m_world.disks[ball].mass + 1 / m_world.disks[partner].mass);
        const MetresPerSecond mostGive = pushOutShare * deepestGive * smallerRadius / tick;
        if (link.row.softness * link.contact.load * tick > mostGive)
            link.row.softness = mostGive / (link.contact.load * tick);
        link.row.allowedClosing += link.row.softness * link.contact.force * tick / 2;
    }
    m_worstOverlap = std::max(m_worstOverlap, -gap / smallerRadius);
    m_links.push_back(link);
}

MetresPerSecond Pile::quietSpeed() const
{
    if (m_world.rules.dampingRate == 0 && std::ranges::all_of(m_unsupported, [](Vec2 a) { return a == Vec2{}; }))
        return driftingQuietSpeed;
    Metres radii = 0;
    for (const Index ball : m_balls)
        radii += m_world.disks[ball].radius;
    const double count = static_cast<double>(m_balls.size());
    const double share = std::min(1.0, count / largePile);
    return quietRate * radii / count * share * share;
}

void Pile::loadSolver()
{
    Kilograms heaviest = 0;
    for (const Index ball : m_balls)
        heaviest = std::max(heaviest, m_world.disks[ball].mass);

    m_solver.bodies.assign(1, {});
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        const Disk& disk = m_world.disks[m_balls[member]];
        m_solver.bodies.push_back({disk.velocity + 0.5 * m_scales.tick * m_unsupported[member],
                                   1 / std::max(disk.mass, lightestShare * heaviest)});
    }
    // Neighbouring links share a ball. Dealt out like cards, the processor can work on several at once.
    constexpr std::size_t hands = 7;
    std::vector<Link> dealt;
    dealt.reserve(m_links.size());
    for (std::size_t hand = 0; hand < hands; ++hand) {
        for (std::size_t link = hand; link < m_links.size(); link += hands)
            dealt.push_back(m_links[link]);
    }
    m_links.swap(dealt);
    m_solver.rows.clear();
    for (const Link& link : m_links)
        m_solver.rows.push_back(link.row);
}

Effort Pile::solve(std::vector<Contact>& contacts)
{
    const Seconds tick = m_scales.tick;
    const int linkCount = static_cast<int>(m_links.size());
    loadSolver();
    const int mostSweeps =
        static_cast<int>(usualSweeps * std::clamp(m_worstOverlap / worryingOverlap, 1.0, mostExtraSweeps))
        + smallPileAllowance / (linkCount + 1);
    const int sweeps = m_solver.solve(tolerancePerQuietSpeed * quietSpeed(), mostSweeps);

    std::vector<Vec2> forces(m_solver.bodies.size());
    for (std::size_t index = 0; index < m_links.size(); ++index) {
        Contact& contact = m_links[index].contact;
        const ContactSolver::Row& row = m_solver.rows[index];
        const double load = row.impulse / tick + contact.force / 2;
        contact.force = std::min({load, contact.load, 2 * row.impulse / tick});
        contact.load = load;
        forces[row.a] -= contact.force * row.normal;
        forces[row.b] += contact.force * row.normal;
        contacts.push_back(contact);
    }
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        Disk& disk = m_world.disks[m_balls[member]];
        const ContactSolver::Body& body = m_solver.bodies[member + 1];
        disk.support = body.inverseMass * forces[member + 1];
        m_world.absorb(disk, body.velocity - 0.5 * tick * (m_unsupported[member] + disk.support));
    }
    for (const Link& link : m_links) {
        if (isWall(link.contact.partner) && link.contact.force > 0 && link.gap <= touchingGap)
            pinToWall(link);
    }
    return linkCount * (linkEffort + sweeps / 2);
}

/// What the solver left unsolved must not lift a ball off a wall that bears a load.
void Pile::pinToWall(const Link& link)
{
    Disk& disk = m_world.disks[link.contact.ball];
    const Vec2 normal = link.row.normal;
    m_world.absorb(disk, disk.velocity - dot(disk.velocity, normal) * normal);
    disk.support -= dot(m_unsupported[link.row.a - 1] + disk.support, normal) * normal;
}

bool Pile::isQuiet() const
{
    const MetresPerSecond limit = quietSpeed();
    return std::ranges::all_of(m_balls, [&](Index ball) {
        const Vec2 velocity = m_world.disks[ball].velocity;
        return dot(velocity, velocity) <= limit * limit;
    });
}

void Pile::putToSleep()
{
    for (const Index ball : m_balls) {
        Disk& disk = m_world.disks[ball];
        m_world.absorb(disk, {});
        disk.support = -takeForces(m_world, disk, 0);
        disk.acceleration = {};
        disk.phase = Phase::Asleep;
    }
}

} // namespace carom::disks
