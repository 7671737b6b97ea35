#include "physics/disks/exact/Island.h"

#include "physics/disks/exact/DirectSolver.h"

namespace carom::disks {

namespace {

/// The share of an overlap that is pushed out in a tick.
constexpr double pushOutShare = 0.08;
/// The share of the overlap beyond `deepOverlap` that is pushed out in addition.
constexpr double urgentPushOutShare = 0.2;
constexpr double deepOverlap = 0.02; ///< In radii.
constexpr MetresPerSecond maxPushOutSpeed = 0.5;
/// Caps the energy that overlap correction may add in a tick, at what the island has at this speed. Without the cap,
/// pushing apart two balls of a narrow wedge would shoot a third one out.
constexpr MetresPerSecond maxGainSpeed = 0.01;
/// A contact's compliance, as a share of its inverse mass. It spreads a load evenly over redundant contacts, which
/// makes the solution unique and the iteration converge.
constexpr double complianceShare = 0.004;
/// In radii. However heavy the load, compliance lets a contact sink in by no more than this.
constexpr double maxCompliantDepth = 0.015;

/// The smallest factor on the compliance. With none left, a wedged overlap that cannot be pushed out would build up an
/// unbounded force.
constexpr double minComplianceFactor = 1e-4;

/// The iterative solver raises every mass to at least this share of the island's heaviest, or it would not converge.
constexpr double minMassShare = 1e-4;
constexpr int baseSweeps = 10;
/// In radii. With more overlap than this, the solver takes more sweeps in proportion.
constexpr double baseOverlap = 0.012;
constexpr double maxSweepFactor = 14;
/// In rows visited, on top of the usual sweeps. It is enough to solve a small island to convergence.
constexpr int smallIslandBudget = 4'000;
/// The same for an island with a jam, where a failure to converge costs more than these sweeps do.
constexpr int jamBudget = 20'000;

/// In radii a second; a large island that is slower than this everywhere is at rest.
constexpr double quietRate = 0.02;
/// An island with fewer balls has a lower sleep threshold, so that a ball balanced on another still topples.
constexpr double largeIslandSize = 32;
/// An island on which no force acts would drift for ever, so it may sleep only if its speed is rounding.
constexpr MetresPerSecond driftingQuietSpeed = 1e-9;
/// In sleep thresholds. A slower free ball beside a large island is stopped when the island sleeps. A faster one
/// crosses a hollow in the island within seconds, and stops by itself.
constexpr double creepPerQuietSpeed = 10;
constexpr double tolerancePerQuietSpeed = 0.01;

/// An acceleration this many times the strongest that the forces give is a jolt.
constexpr double joltRatio = 1.5;

/// A large island is settling when the mass-weighted root mean square of its balls' speeds is below this.
constexpr MetresPerSecond settlingSpeed = 0.04;
/// In s⁻¹; how fast a settling island loses what speed it has left.
constexpr double settlingRate = 8;

/// Above this mass ratio, iterations pass a heavy ball's weight through a light one too slowly, and it sinks in. The
/// slider Size spread stays below it.
constexpr double maxIterativeMassRatio = 500;
/// The direct solver raises every mass to at least this share of the heaviest. Its pivots are about as small as the
/// share, and must stay well clear of rounding.
constexpr double minDirectMassShare = 1e-8;
/// The direct solver takes several milliseconds a tick for this many contacts.
constexpr int maxUnequalRows = 400;
/// Up to this many contacts, the direct solver costs no more than iterating to the end.
constexpr int maxDriftingRows = 64;
/// In radii. Rigid contacts leave this much overlap as it is, since pushing it out would add energy.
constexpr double toleratedOverlap = 0.035;
/// In radii a tick. The most speed that rigid contacts may add to a ball in one tick.
constexpr double maxRigidGain = 0.02;

constexpr Effort rowEffort = 8;

/// How far a contact with this overlap is pushed out in one tick.
Metres pushOutOf(Metres overlap, Metres smallerRadius)
{
    return pushOutShare * positivePart(overlap)
           + urgentPushOutShare * positivePart(overlap - deepOverlap * smallerRadius);
}

} // namespace

Island::Island(World& world, const Tolerances& tolerances, const Integrator& integrator,
               const ContactList& lastContacts, Workspace& workspace)
    : m_world(world)
    , m_tolerances(tolerances)
    , m_integrator(integrator)
    , m_lastContacts(lastContacts)
    , m_balls(workspace.balls)
    , m_unsupported(workspace.unsupported)
    , m_solver(workspace.solver)
{
}

void Island::clear()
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

Index Island::addBall(Index ball)
{
    Disk& disk = m_world.disks[ball];
    m_integrator.advanceToNow(m_world, disk);
    m_balls.push_back(ball);
    m_unsupported.push_back(m_integrator.evaluateForces(m_world, disk, m_tolerances.tick));
    return static_cast<Index>(m_balls.size()) - 1;
}

NewtonSeconds Island::lastImpulse(Index ball, ContactTarget target) const
{
    const Contact* last = m_lastContacts.find(ball, target);
    return last ? last->force * m_tolerances.tick : 0;
}

void Island::addContact(Index first, Index second, const Vec2& normal, Metres gap)
{
    const Metres radius = std::min(diskOf(first).radius, diskOf(second).radius);
    const Metres pushOut = pushOutOf(-gap, radius);
    m_solver.addRow({.a = first,
                     .b = second,
                     .normal = normal,
                     .allowedClosing = std::max(-maxPushOutSpeed, (positivePart(gap) - pushOut) / m_tolerances.tick),
                     .impulse = lastImpulse(m_balls[first], m_balls[second])});
    m_worstOverlap = std::max(m_worstOverlap, -gap / radius);
}

void Island::addWallContact(Index member, Side side, Metres gap)
{
    m_solver.addRow({.a = member,
                     .b = wallAt(side),
                     .normal = outwardNormal(side),
                     .allowedClosing = gap > touchingGap ? gap / m_tolerances.tick : 0,
                     .impulse = lastImpulse(m_balls[member], wallAt(side))});
}

void Island::markJammed(Index member, Jam jam)
{
    m_isJammed = m_isJammed || jam != Jam::None;
    if (jam == Jam::Persistent)
        m_locked.push_back(member);
}

/// Varying forces depend on the velocity, which an impulse may change by any amount, so they are evaluated again.
inline void Island::changeVelocity(std::size_t member, Vec2 velocity)
{
    m_world.setVelocityInelastically(diskOf(member), velocity);
    if (m_world.hasVaryingForces())
        m_unsupported[member] = m_integrator.evaluateForces(m_world, diskOf(member), m_tolerances.tick);
}

/// Gives the balls of a persistent jam the velocity of their centre of mass, less what points into a wall that they
/// touch. Iterations hardly pass a heavy ball's momentum through a light one, whereas this ends any jam, keeps the
/// momentum that no wall takes, and can only lose energy.
void Island::lockTogether()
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
    for (const ContactSolver::Constraint& row : m_solver.rows()) {
        if (isWall(row.b) && std::ranges::binary_search(m_locked, row.a))
            velocity -= positivePart(dot(velocity, row.normal)) * row.normal;
    }
    for (const Index member : m_locked)
        changeVelocity(member, velocity);
}

MetresPerSecond Island::quietSpeed() const
{
    if (m_world.settings.dampingRate == 0 && std::ranges::all_of(m_unsupported, [](Vec2 a) { return a == Vec2{}; }))
        return driftingQuietSpeed;
    Metres radii = 0;
    for (const Index ball : m_balls)
        radii += m_world.disks[ball].radius;
    return quietRate * radii / static_cast<double>(m_balls.size()) * (m_isBesideLargeSleeper ? 1 : sizeFactor());
}

Range Island::massRange() const
{
    Range masses = {never, 0};
    for (const Index ball : m_balls)
        masses = {std::min(masses.low, m_world.disks[ball].mass), std::max(masses.high, m_world.disks[ball].mass)};
    return masses;
}

/// True if no force presses the balls on each other or on a wall.
bool Island::isDrifting() const
{
    const Vec2 shared = m_unsupported.front();
    const auto isAtWall = [](const ContactSolver::Constraint& row) { return isWall(row.b); };
    return std::ranges::all_of(m_unsupported, [shared](Vec2 acceleration) { return acceleration == shared; })
           && (shared == Vec2{} || std::ranges::none_of(m_solver.rows(), isAtWall));
}

void Island::loadBodies(Kilograms minMass)
{
    // A jam starts a tick before the last one has ended. The unused part is taken off, or each of a rapid series of
    // jams would add a whole tick of free fall without any time passing.
    const Seconds cutShort = m_isJammed ? m_integrator.remainingHold(m_world) : 0;
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        const Disk& disk = diskOf(member);
        // The solver works on the mean velocity over the coming tick. The last support was solved only up to the middle
        // of the last tick but has acted until now, so half a tick of it is taken back.
        m_solver.addBody(
            {disk.velocity + 0.5 * m_tolerances.tick * (m_unsupported[member] - disk.support) + cutShort * disk.support,
             1 / std::max(disk.mass, minMass)});
    }
}

bool Island::isLarge() const
{
    return static_cast<double>(m_balls.size()) >= largeIslandSize;
}

/// From 0 to 1. It scales the compliance and the sleep threshold, which only a large island needs to converge and to
/// rest.
double Island::sizeFactor() const
{
    const double share = std::min(1.0, static_cast<double>(m_balls.size()) / largeIslandSize);
    return share * share;
}

void Island::addCompliance()
{
    // A jam gets almost no compliance, since a light ball that gave way would let the heavy ones go on closing.
    const double compliance = complianceShare * sizeFactor() * (m_isJammed ? minComplianceFactor : 1);
    const double maxCompliantSpeedPerRadius = pushOutShare * maxCompliantDepth / m_tolerances.tick;
    for (ContactSolver::Constraint& row : m_solver.rows()) {
        if (isWall(row.b))
            continue;
        const MetresPerSecond maxCompliantSpeed =
            maxCompliantSpeedPerRadius * std::min(diskOf(row.a).radius, diskOf(row.b).radius);
        row.softness = compliance * (m_solver.body(row.a).inverseMass + m_solver.body(row.b).inverseMass);
        if (row.softness * row.impulse > maxCompliantSpeed)
            row.softness = std::max(maxCompliantSpeed / row.impulse, minComplianceFactor * row.softness);
    }
}

Vec2 Island::solverMomentum() const
{
    Vec2 momentum;
    for (std::size_t member = 0; member < m_balls.size(); ++member)
        momentum += diskOf(member).mass * m_solver.body(member).velocity;
    return momentum;
}

/// The solver conserves the momentum of the masses that it was given, which may have been raised. Along an
/// axis on which no wall pushes, one change of velocity for all the balls restores the true momentum, and leaves their
/// contacts as they were solved.
void Island::restoreMomentum(Vec2 wanted)
{
    Kilograms mass = 0;
    for (const Index ball : m_balls)
        mass += m_world.disks[ball].mass;
    Vec2 correction = (wanted - solverMomentum()) / mass;
    for (const ContactSolver::Constraint& row : m_solver.rows()) {
        if (isWall(row.b) && row.impulse > 0)
            correction -= dot(correction, row.normal) * row.normal;
    }
    for (Index member = 0; member < std::ssize(m_balls); ++member)
        m_solver.body(member).velocity += correction;
}

/// With contacts that neither give way nor push back. An inelastic impact first stops what closes now,
/// and a second solve gives the velocities at the end of the tick. The contacts hold at both ends of the parabola
/// between, so they can only take energy.
Effort Island::solveRigidly(Range masses)
{
    for (ContactSolver::Constraint& row : m_solver.rows()) {
        if (row.allowedClosing < 0) {
            const Metres radius = std::min(diskOf(row.a).radius, diskOf(row.b).radius);
            const MetresPerSecond tolerated = pushOutOf(toleratedOverlap * radius, radius) / m_tolerances.tick;
            row.allowedClosing = std::min(0.0, row.allowedClosing + tolerated);
        }
    }
    const Kilograms minMass = minDirectMassShare * masses.high;
    for (const Index ball : m_balls)
        m_solver.addBody({m_world.disks[ball].velocity, 1 / std::max(m_world.disks[ball].mass, minMass)});
    const auto solveContacts = [&] {
        const Vec2 momentum = solverMomentum();
        m_solver.solveDirectly();
        m_solver.limitGain(maxGainSpeed);
        if (masses.low < minMass)
            restoreMomentum(momentum);
    };
    solveContacts();
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        changeVelocity(member, m_solver.body(member).velocity);
        m_solver.body(member).velocity += m_tolerances.tick * m_unsupported[member];
    }
    solveContacts();

    notePressureOnWalls();
    dampIfSettling();
    setRigidPaths();
    return 2 * DirectSolver::effortFor(m_solver.rowCount());
}

/// Gives each ball the acceleration that leads to its solved velocity at the end of the tick. A light ball that is
/// squeezed out between heavy ones could gain so much speed that it ran through a neighbour unseen, because the impacts
/// of resting pairs are predicted from their speeds alone. The accelerations within the island are then all scaled
/// down.
void Island::setRigidPaths()
{
    const Seconds tick = m_tolerances.tick;
    const Vec2 shared = sharedAcceleration();
    const auto relativeAcceleration = [&](std::size_t member) {
        return (m_solver.body(member).velocity - diskOf(member).velocity) / tick - shared;
    };
    double scale = 1;
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        const double limit =
            maxRigidGain * diskOf(member).radius / (tick * tick) + length(m_unsupported[member] - shared);
        scale = std::min(scale, limit / std::max(limit, length(relativeAcceleration(member))));
    }
    for (std::size_t member = 0; member < m_balls.size(); ++member)
        diskOf(member).support = shared + scale * relativeAcceleration(member) - m_unsupported[member];
}

Effort Island::solveIteratively(Range masses)
{
    const Kilograms minMass = minMassShare * masses.high;
    loadBodies(minMass);
    addCompliance();
    const int rowCount = m_solver.rowCount();
    const double extra = std::clamp(m_worstOverlap / baseOverlap, 1.0, maxSweepFactor);
    const int maxSweeps =
        static_cast<int>(baseSweeps * extra) + (m_isJammed ? jamBudget : smallIslandBudget) / (rowCount + 1);
    const bool hasRaisedMasses = masses.low < minMass;
    const Vec2 momentum = hasRaisedMasses ? solverMomentum() : Vec2{};
    const int sweeps = m_solver.solve(tolerancePerQuietSpeed * quietSpeed(), maxSweeps);
    m_solver.limitGain(maxGainSpeed);
    if (hasRaisedMasses)
        restoreMomentum(momentum);

    notePressureOnWalls();
    dampIfSettling();
    setPaths();
    return rowCount * (rowEffort + sweeps / 2);
}

Effort Island::solve(std::vector<Contact>& contacts)
{
    lockTogether();
    const Range masses = massRange();
    const bool isRigid = (masses.high > maxIterativeMassRatio * masses.low && m_solver.rowCount() <= maxUnequalRows)
                         || (m_solver.rowCount() <= maxDriftingRows && isDrifting());
    const Effort effort = isRigid ? solveRigidly(masses) : solveIteratively(masses);

    for (const ContactSolver::Constraint& row : m_solver.rows()) {
        const ContactTarget target = isWall(row.b) ? row.b : m_balls[row.b];
        // The impulse that stops a jam is no lasting force. As the next tick's first guess it would fling the light
        // balls away.
        const NewtonSeconds load = m_isJammed ? 0 : row.impulse;
        contacts.push_back({m_balls[row.a], target, load / m_tolerances.tick});
    }
    holdOnWalls();
    return effort;
}

void Island::notePressureOnWalls()
{
    m_pressesOnWall = std::ranges::any_of(
        m_solver.rows(), [](const ContactSolver::Constraint& row) { return isWall(row.b) && row.impulse > 0; });
}

/// A large island on a wall has no friction to stop its sloshing and ringing, so once it is slow it is damped.
void Island::dampIfSettling()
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
            velocity = (1 - settlingRate * m_tolerances.tick) * velocity;
    }
}

/// The acceleration that leads from the ball's mean velocity in the last tick to that in the next.
Vec2 Island::steadyAcceleration(std::size_t member) const
{
    const Disk& disk = diskOf(member);
    const Vec2 change = m_solver.body(member).velocity - disk.velocity;
    return change / m_tolerances.tick + 0.5 * (m_unsupported[member] + disk.support);
}

/// Empty if the island moves steadily. A jolt, a sudden change of velocity, would overshoot if it were spread over the
/// tick as an acceleration. It is applied at once, and all the balls get the returned acceleration of the whole island.
std::optional<Vec2> Island::accelerationAfterJolt() const
{
    double strongestForce = 0;
    double strongestChange = 0;
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        const Vec2 change = steadyAcceleration(member);
        strongestChange = std::max(strongestChange, dot(change, change));
        // The drag on the velocity that the solver has just removed will not last, so it is left out of the steady
        // force.
        const Vec2 lostSpeed = diskOf(member).velocity - m_solver.body(member).velocity;
        const Vec2 lasting =
            m_unsupported[member] + m_integrator.dampedShare() * m_world.settings.dampingRate * lostSpeed;
        strongestForce = std::max(strongestForce, dot(lasting, lasting));
    }
    if (strongestChange <= joltRatio * joltRatio * strongestForce)
        return std::nullopt;
    return sharedAcceleration();
}

/// The acceleration of the island's centre of mass, or zero if a wall bears the island.
Vec2 Island::sharedAcceleration() const
{
    Vec2 force;
    Kilograms mass = 0;
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        force += diskOf(member).mass * m_unsupported[member];
        mass += diskOf(member).mass;
    }
    return m_pressesOnWall ? Vec2{} : force / mass;
}

void Island::setPaths()
{
    const std::optional<Vec2> shared = accelerationAfterJolt();
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        Disk& disk = diskOf(member);
        const Vec2 acceleration = shared ? *shared : steadyAcceleration(member);
        changeVelocity(member, m_solver.body(member).velocity - 0.5 * m_tolerances.tick * acceleration);
        disk.support = acceleration - m_unsupported[member];
    }
}

/// Removes the solver's residual across every wall that bears a ball, so that the ball neither lifts off nor sinks in.
void Island::holdOnWalls()
{
    for (const ContactSolver::Constraint& row : m_solver.rows()) {
        if (isWall(row.b) && row.impulse > 0 && row.allowedClosing == 0) {
            Disk& disk = diskOf(row.a);
            m_world.setVelocityInelastically(disk, disk.velocity - dot(disk.velocity, row.normal) * row.normal);
            disk.support -= dot(m_unsupported[row.a] + disk.support, row.normal) * row.normal;
        }
    }
}

bool Island::isQuiet() const
{
    const MetresPerSecond limit = quietSpeed();
    return std::ranges::all_of(m_balls, [&](Index ball) {
        const Vec2 velocity = m_world.disks[ball].velocity;
        return dot(velocity, velocity) <= limit * limit;
    });
}

void Island::putToSleep(std::span<const Index> freeNeighbours)
{
    const MetresPerSecond limit = quietSpeed() * (isLarge() ? creepPerQuietSpeed : 1);
    for (const Index ball : freeNeighbours) {
        Disk& disk = m_world.disks[ball];
        if (disk.acceleration == Vec2{} && length(disk.velocity) <= limit) {
            m_integrator.advanceToNow(m_world, disk);
            m_world.setVelocityInelastically(disk, {});
        }
    }
    for (const Index ball : m_balls) {
        Disk& disk = m_world.disks[ball];
        m_world.setVelocityInelastically(disk, {});
        disk.support = -m_integrator.evaluateForces(m_world, disk, 0);
        disk.acceleration = {};
        disk.sleepState = SleepState::Asleep;
    }
}

} // namespace carom::disks
