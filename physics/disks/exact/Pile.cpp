#include "physics/disks/exact/Pile.h"

#include "physics/disks/exact/DirectSolver.h"
#include "physics/disks/exact/Flight.h"

namespace carom::disks {

namespace {

/// The share of an overlap that is pushed out in a tick.
constexpr double pushOutShare = 0.08;
/// The same, on top, for what goes beyond a worrying overlap.
constexpr double urgentPushOutShare = 0.2;
constexpr double worryingOverlap = 0.02; ///< In radii.
constexpr MetresPerSecond fastestPushOut = 0.5;
/// In a tick, contacts give a pile no more energy than it has at this speed. A wedge would make a throw of a push-out.
constexpr MetresPerSecond fastestGain = 0.01;
/// The share of a contact's impulse that it gives way to. It shares out the load among contacts that could each bear
/// it.
constexpr double giveShare = 0.004;
/// In radii. However heavy the load, a contact gives way by no more than this.
constexpr double deepestGive = 0.015;

/// The least that is left of the give. A wedged overlap that cannot be pushed out must not build up an endless force.
constexpr double hardest = 1e-4;

/// The solver treats a ball that is lighter than this share of the pile's heaviest as that heavy, or it would never
/// end.
constexpr double lightestShare = 1e-4;
constexpr int usualSweeps = 10;
/// In radii. With more overlap than this, the solver takes more sweeps in proportion.
constexpr double usualOverlap = 0.012;
constexpr double mostExtraSweeps = 14;
/// In rows visited. A small pile can afford to be solved to the end.
constexpr int smallPileAllowance = 4'000;
/// The same for a jam, which would cost more than this if it went on.
constexpr int jamAllowance = 20'000;

/// In radii a second; a large pile that is slower than this everywhere is at rest.
constexpr double quietRate = 0.02;
/// A pile of fewer balls is held to more, so that a ball balanced on another still topples.
constexpr double largePile = 32;
/// Nothing would stop a pile on which no force acts, so it must not be stopped for being slow.
constexpr MetresPerSecond driftingQuietSpeed = 1e-9;
/// A loose ball that is faster than this crosses a hollow in a large pile within seconds, and stops by itself.
constexpr double creepPerQuietSpeed = 10;
constexpr double tolerancePerQuietSpeed = 0.01;

/// An acceleration this many times the strongest that the forces give is a jolt.
constexpr double joltRatio = 1.5;

/// A large pile is settling when its balls are slower than this, in the mean of their energy.
constexpr MetresPerSecond settlingSpeed = 0.04;
/// In s⁻¹; how fast a settling pile loses what speed it has left.
constexpr double settlingRate = 8;

/// Above this mass ratio, iterations pass a heavy ball's weight through a light one too slowly, and it sinks in. The
/// slider Size spread stays below it.
constexpr double maxIterativeMassRatio = 500;
/// The direct solver takes several milliseconds a tick for this many contacts.
constexpr int maxUnequalRows = 400;
/// Up to this many contacts, the direct solver costs no more than iterating to the end.
constexpr int maxDriftingRows = 64;
/// In radii. Rigid contacts leave this much overlap as it is, since pushing it out would add energy.
constexpr double toleratedOverlap = 0.035;

constexpr Effort rowEffort = 8;

/// How far a contact with this overlap is pushed out in one tick.
Metres pushOutOf(Metres overlap, Metres smallerRadius)
{
    return pushOutShare * positivePart(overlap)
           + urgentPushOutShare * positivePart(overlap - worryingOverlap * smallerRadius);
}

} // namespace

Pile::Pile(World& world, const Scales& scales, const ContactList& lastContacts, Workspace& workspace)
    : m_world(world)
    , m_scales(scales)
    , m_lastContacts(lastContacts)
    , m_balls(workspace.balls)
    , m_unsupported(workspace.unsupported)
    , m_solver(workspace.solver)
{
}

void Pile::clear()
{
    m_balls.clear();
    m_unsupported.clear();
    m_solver.clear();
    m_worstOverlap = 0;
    m_pressesOnWall = false;
    m_isJammed = false;
    m_isBesideLargeSleeper = false;
    m_locked.clear();
}

Index Pile::addBall(Index ball)
{
    Disk& disk = m_world.disks[ball];
    m_world.carry(disk);
    m_balls.push_back(ball);
    m_unsupported.push_back(takeForces(m_world, disk, m_scales.tick));
    return static_cast<Index>(m_balls.size()) - 1;
}

NewtonSeconds Pile::lastImpulse(Index ball, Partner partner) const
{
    const Contact* last = m_lastContacts.find(ball, partner);
    return last ? last->force * m_scales.tick : 0;
}

void Pile::addContact(Index first, Index second, const Vec2& normal, Metres gap)
{
    const Metres radius = std::min(diskOf(first).radius, diskOf(second).radius);
    const Metres pushOut = pushOutOf(-gap, radius);
    m_solver.addRow({.a = first,
                     .b = second,
                     .normal = normal,
                     .allowedClosing = std::max(-fastestPushOut, (positivePart(gap) - pushOut) / m_scales.tick),
                     .impulse = lastImpulse(m_balls[first], m_balls[second])});
    m_worstOverlap = std::max(m_worstOverlap, -gap / radius);
}

void Pile::addWallContact(Index member, Side side, Metres gap)
{
    m_solver.addRow({.a = member,
                     .b = wallAt(side),
                     .normal = outwardNormal(side),
                     .allowedClosing = gap > touchingGap ? gap / m_scales.tick : 0,
                     .impulse = lastImpulse(m_balls[member], wallAt(side))});
}

void Pile::noteJam(Index member, Jam jam)
{
    m_isJammed = m_isJammed || jam != Jam::None;
    if (jam == Jam::Stubborn)
        m_locked.push_back(member);
}

/// Forces that vary depend on the velocity, which a jolt may change by any amount.
inline void Pile::changeVelocity(std::size_t member, Vec2 velocity)
{
    m_world.absorb(diskOf(member), velocity);
    if (m_world.hasVaryingForces())
        m_unsupported[member] = takeForces(m_world, diskOf(member), m_scales.tick);
}

/// The solver hardly gets a heavy ball's momentum through a light one. Moving as one body ends any jam, keeps the
/// momentum that no wall takes, and can only lose energy.
void Pile::lockTogether()
{
    if (m_locked.empty())
        return;
    Vec2 momentum;
    Kilograms mass = 0;
    for (const Index member : m_locked) {
        momentum += diskOf(member).mass * diskOf(member).velocity;
        mass += diskOf(member).mass;
    }
    Vec2 velocity = momentum / mass;
    for (const ContactSolver::Row& row : m_solver.rows()) {
        if (isWall(row.b) && std::ranges::binary_search(m_locked, row.a))
            velocity -= positivePart(dot(velocity, row.normal)) * row.normal;
    }
    for (const Index member : m_locked)
        changeVelocity(member, velocity);
}

MetresPerSecond Pile::quietSpeed() const
{
    if (m_world.rules.dampingRate == 0 && std::ranges::all_of(m_unsupported, [](Vec2 a) { return a == Vec2{}; }))
        return driftingQuietSpeed;
    Metres radii = 0;
    for (const Index ball : m_balls)
        radii += m_world.disks[ball].radius;
    return quietRate * radii / static_cast<double>(m_balls.size()) * (m_isBesideLargeSleeper ? 1 : largeness());
}

Range Pile::massRange() const
{
    Range masses = {never, 0};
    for (const Index ball : m_balls)
        masses = {std::min(masses.low, m_world.disks[ball].mass), std::max(masses.high, m_world.disks[ball].mass)};
    return masses;
}

/// True if no force presses the balls on each other or on a wall.
bool Pile::isDrifting() const
{
    const Vec2 shared = m_unsupported.front();
    const auto isAtWall = [](const ContactSolver::Row& row) { return isWall(row.b); };
    return std::ranges::all_of(m_unsupported, [shared](Vec2 acceleration) { return acceleration == shared; })
           && (shared == Vec2{} || std::ranges::none_of(m_solver.rows(), isAtWall));
}

void Pile::loadBodies(Kilograms minMass)
{
    // A jam cuts the last tick short. Counted in full, a rush of jams would add a tick's fall each, in no time.
    const Seconds cutShort = m_isJammed ? positivePart(m_world.forcesHeldUntil - m_world.time) : 0;
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        const Disk& disk = diskOf(member);
        // The last support was held up to now, but it answered only for the time up to the middle of the last tick.
        m_solver.addBody(
            {disk.velocity + 0.5 * m_scales.tick * (m_unsupported[member] - disk.support) + cutShort * disk.support,
             1 / std::max(disk.mass, minMass)});
    }
}

bool Pile::isLarge() const
{
    return static_cast<double>(m_balls.size()) >= largePile;
}

/// From 0 to 1. A small pile is solved to the end, and is spared the aids that a large one needs.
double Pile::largeness() const
{
    const double share = std::min(1.0, static_cast<double>(m_balls.size()) / largePile);
    return share * share;
}

void Pile::soften()
{
    // A light ball that gave way would let a jam's heavy balls go on closing.
    const double give = giveShare * largeness() * (m_isJammed ? hardest : 1);
    const double mostGivePerRadius = pushOutShare * deepestGive / m_scales.tick;
    for (ContactSolver::Row& row : m_solver.rows()) {
        if (isWall(row.b))
            continue;
        const MetresPerSecond mostGive = mostGivePerRadius * std::min(diskOf(row.a).radius, diskOf(row.b).radius);
        row.softness = give * (m_solver.body(row.a).inverseMass + m_solver.body(row.b).inverseMass);
        if (row.softness * row.impulse > mostGive)
            row.softness = std::max(mostGive / row.impulse, hardest * row.softness);
    }
}

Vec2 Pile::solverMomentum() const
{
    Vec2 momentum;
    for (std::size_t member = 0; member < m_balls.size(); ++member)
        momentum += diskOf(member).mass * m_solver.body(member).velocity;
    return momentum;
}

/// The solver conserves the momentum of the masses that it was given, which `lightestShare` may have raised. Along an
/// axis on which no wall pushes, one change of velocity for all the balls restores the true momentum, and leaves their
/// contacts as they were solved.
void Pile::restoreMomentum(Vec2 wanted)
{
    Kilograms mass = 0;
    for (const Index ball : m_balls)
        mass += m_world.disks[ball].mass;
    Vec2 correction = (wanted - solverMomentum()) / mass;
    for (const ContactSolver::Row& row : m_solver.rows()) {
        if (isWall(row.b) && row.impulse > 0)
            correction -= dot(correction, row.normal) * row.normal;
    }
    for (Index member = 0; member < std::ssize(m_balls); ++member)
        m_solver.body(member).velocity += correction;
}

/// With true masses, and contacts that neither give way nor push back. An inelastic impact first stops what closes now,
/// and a second solve gives the velocities at the end of the tick. The contacts hold at both ends of the parabola
/// between, so they can only take energy.
Effort Pile::solveRigidly()
{
    for (ContactSolver::Row& row : m_solver.rows()) {
        if (row.allowedClosing < 0) {
            const Metres radius = std::min(diskOf(row.a).radius, diskOf(row.b).radius);
            const MetresPerSecond tolerated = pushOutOf(toleratedOverlap * radius, radius) / m_scales.tick;
            row.allowedClosing = std::min(0.0, row.allowedClosing + tolerated);
        }
    }
    for (const Index ball : m_balls)
        m_solver.addBody({m_world.disks[ball].velocity, 1 / m_world.disks[ball].mass});
    m_solver.solveDirectly();
    m_solver.limitGain(fastestGain);
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        changeVelocity(member, m_solver.body(member).velocity);
        m_solver.body(member).velocity += m_scales.tick * m_unsupported[member];
    }
    m_solver.solveDirectly();
    m_solver.limitGain(fastestGain);

    notePressureOnWalls();
    dampIfSettling();
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        Disk& disk = diskOf(member);
        disk.support = (m_solver.body(member).velocity - disk.velocity) / m_scales.tick - m_unsupported[member];
    }
    return 2 * DirectSolver::effortFor(m_solver.rowCount());
}

Effort Pile::solveIteratively(Range masses)
{
    const Kilograms minMass = lightestShare * masses.high;
    loadBodies(minMass);
    soften();
    const int rowCount = m_solver.rowCount();
    const double extra = std::clamp(m_worstOverlap / usualOverlap, 1.0, mostExtraSweeps);
    const int mostSweeps =
        static_cast<int>(usualSweeps * extra) + (m_isJammed ? jamAllowance : smallPileAllowance) / (rowCount + 1);
    const bool hasRaisedMasses = masses.low < minMass;
    const Vec2 momentum = hasRaisedMasses ? solverMomentum() : Vec2{};
    const int sweeps = m_solver.solve(tolerancePerQuietSpeed * quietSpeed(), mostSweeps);
    m_solver.limitGain(fastestGain);
    if (hasRaisedMasses)
        restoreMomentum(momentum);

    notePressureOnWalls();
    dampIfSettling();
    setPaths();
    return rowCount * (rowEffort + sweeps / 2);
}

Effort Pile::solve(std::vector<Contact>& contacts)
{
    lockTogether();
    const Range masses = massRange();
    const bool isRigid = (masses.high > maxIterativeMassRatio * masses.low && m_solver.rowCount() <= maxUnequalRows)
                         || (m_solver.rowCount() <= maxDriftingRows && isDrifting());
    const Effort effort = isRigid ? solveRigidly() : solveIteratively(masses);

    for (const ContactSolver::Row& row : m_solver.rows()) {
        const Partner partner = isWall(row.b) ? row.b : m_balls[row.b];
        // What stops a jam is a blow, not a load. As the next tick's first guess it would fling the light balls away.
        const NewtonSeconds load = m_isJammed ? 0 : row.impulse;
        contacts.push_back({m_balls[row.a], partner, load / m_scales.tick});
    }
    holdOnWalls();
    return effort;
}

void Pile::notePressureOnWalls()
{
    m_pressesOnWall = std::ranges::any_of(
        m_solver.rows(), [](const ContactSolver::Row& row) { return isWall(row.b) && row.impulse > 0; });
}

/// A large pile on a wall has no friction to stop its sloshing and ringing, so once it is slow it is damped.
void Pile::dampIfSettling()
{
    if (!isLarge() || !m_pressesOnWall)
        return;
    double slowness = 0;
    for (const Index ball : m_balls) {
        const Disk& disk = m_world.disks[ball];
        slowness += disk.mass * (settlingSpeed * settlingSpeed - dot(disk.velocity, disk.velocity));
    }
    for (Index member = 0; slowness > 0 && member < std::ssize(m_balls); ++member) {
        Vec2& velocity = m_solver.body(member).velocity;
        if (dot(velocity, velocity) < 4 * settlingSpeed * settlingSpeed)
            velocity = (1 - settlingRate * m_scales.tick) * velocity;
    }
}

/// The acceleration that leads from the ball's mean velocity in the last tick to that in the next.
Vec2 Pile::steadyAcceleration(std::size_t member) const
{
    const Disk& disk = diskOf(member);
    const Vec2 change = m_solver.body(member).velocity - disk.velocity;
    return change / m_scales.tick + 0.5 * (m_unsupported[member] + disk.support);
}

/// Nothing if the pile moves steadily. A jolt is not spread over the tick, where it would overshoot: its balls then
/// all get the acceleration of the pile as a whole.
std::optional<Vec2> Pile::accelerationAfterJolt() const
{
    double strongestForce = 0;
    double strongestChange = 0;
    Vec2 force;
    Kilograms mass = 0;
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        const Vec2 change = steadyAcceleration(member);
        strongestChange = std::max(strongestChange, dot(change, change));
        // The drag on a speed that the solver has just taken away is no measure of what is steady.
        const Vec2 lostSpeed = diskOf(member).velocity - m_solver.body(member).velocity;
        const Vec2 lasting = m_unsupported[member] + m_world.dampedShare * m_world.rules.dampingRate * lostSpeed;
        strongestForce = std::max(strongestForce, dot(lasting, lasting));
        force += diskOf(member).mass * m_unsupported[member];
        mass += diskOf(member).mass;
    }
    if (strongestChange <= joltRatio * joltRatio * strongestForce)
        return std::nullopt;
    return m_pressesOnWall ? Vec2{} : force / mass;
}

void Pile::setPaths()
{
    const std::optional<Vec2> shared = accelerationAfterJolt();
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        Disk& disk = diskOf(member);
        const Vec2 acceleration = shared ? *shared : steadyAcceleration(member);
        changeVelocity(member, m_solver.body(member).velocity - 0.5 * m_scales.tick * acceleration);
        disk.support = acceleration - m_unsupported[member];
    }
}

/// What the solver left unsolved must not lift a ball off a wall that bears it.
void Pile::holdOnWalls()
{
    for (const ContactSolver::Row& row : m_solver.rows()) {
        if (isWall(row.b) && row.impulse > 0 && row.allowedClosing == 0) {
            Disk& disk = diskOf(row.a);
            m_world.absorb(disk, disk.velocity - dot(disk.velocity, row.normal) * row.normal);
            disk.support -= dot(m_unsupported[row.a] + disk.support, row.normal) * row.normal;
        }
    }
}

bool Pile::isQuiet() const
{
    const MetresPerSecond limit = quietSpeed();
    return std::ranges::all_of(m_balls, [&](Index ball) {
        const Vec2 velocity = m_world.disks[ball].velocity;
        return dot(velocity, velocity) <= limit * limit;
    });
}

void Pile::putToSleep(std::span<const Index> bystanders)
{
    const MetresPerSecond limit = quietSpeed() * (isLarge() ? creepPerQuietSpeed : 1);
    for (const Index ball : bystanders) {
        Disk& disk = m_world.disks[ball];
        if (disk.acceleration == Vec2{} && length(disk.velocity) <= limit) {
            m_world.carry(disk);
            m_world.absorb(disk, {});
        }
    }
    for (const Index ball : m_balls) {
        Disk& disk = m_world.disks[ball];
        m_world.absorb(disk, {});
        disk.support = -takeForces(m_world, disk, 0);
        disk.acceleration = {};
        disk.phase = Phase::Asleep;
    }
}

} // namespace carom::disks
