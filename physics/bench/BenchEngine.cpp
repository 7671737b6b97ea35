#include "physics/bench/BenchEngine.h"

#include "physics/bench/Changes.h"
#include "physics/bench/Editing.h"
#include "physics/bench/Energy.h"
#include "physics/bench/Inspection.h"
#include "physics/bench/Settling.h"
#include "physics/bench/Skids.h"
#include "physics/bench/Sleep.h"
#include "physics/bench/Springs.h"
#include "physics/core/Assertion.h"
#include "physics/core/Refusal.h"

namespace carom::bench {

namespace {

/// In radians of the fastest contact. Straight lines between such samples stay within 0.1 % of a force's peak,
/// and give its area to three figures.
constexpr double sampleSpacing = 0.025;

/// The body that carries the second string of a group that hangs by the one string of `holder` and does not turn. It is
/// the one furthest to the side, where a string does most to stop the turning.
std::optional<BallKey> twinStringBall(const World& world, const Groups& groups, Index holder)
{
    const Body* furthest = nullptr;
    const auto sideways = [&](const Body& body) { return std::abs(body.position.x - world.bodies[holder].position.x); };
    for (Index index = 0; !world.settings.track && index < std::ssize(world.bodies); ++index) {
        const Body& body = world.bodies[index];
        if (index == holder || groups.rigidRoot[index] != groups.rigidRoot[holder])
            continue;
        if (body.string && !body.string->isRope())
            return std::nullopt;
        if (!furthest || sideways(body) > sideways(*furthest))
            furthest = &body;
    }
    return furthest ? std::optional(furthest->key) : std::nullopt;
}

struct CommandHandler {
    World& world;
    Parameters& parameters;

    void operator()(const SetParameters& change) const
    {
        parameters = parameters.with(change.settings);
        changeSettings(world, parameters);
    }
    void operator()(const AddBall& add) const { addBody(world, add.ball); }
    void operator()(const EditBall& edit) const { editBody(world, edit.changes); }
    void operator()(const RemoveBall& remove) const { removeBody(world, remove.id); }
    void operator()(Respawn) const
    {
        throw Refusal("respawn", {CAROM_TEXT("The lab bench does not have this action; edit its bodies instead.")});
    }
    void operator()(const SceneCommand& command) const
    {
        if (const std::optional<Release> release = command.as<Release>())
            releaseSpring(world, *release);
        else if (const std::optional<SetBarriers> change = command.as<SetBarriers>())
            replaceBarriers(world, change->barriers);
        else if (const std::optional<SetSprings> springs = command.as<SetSprings>())
            replaceSprings(world, springs->springs);
        else
            command.refuse();
    }
};

} // namespace

BenchEngine::BenchEngine(const Setup& setup)
    : m_parameters(setup.parameters)
    , m_world(worldOf(setup))
{
    reconcile(m_world);
    m_world.totals.initial = energyOf(m_world);
    replan();
}

void BenchEngine::replan()
{
    // Benches without friction or arcs start with their bumpers unsquashed, as saved ones always have.
    m_asSetUp.reset();
    if (m_world.hasFriction || m_world.obstacles->hasArc) {
        m_asSetUp = std::make_shared<const World>(m_world);
        if (!m_world.settings.track)
            settleBodies(m_world);
    }
    m_groups = Groups(m_world);
    if (m_world.hasFriction)
        noteSkids(m_world, m_groups);
    m_planner.prepare(m_world, m_groups);
    m_planner.plan(m_world, m_groups, m_step);
    m_forces.clear();
    m_hasReachedEnd = false;
}

std::size_t BenchEngine::memoryBytes() const
{
    // The planner's buffers take about as much again as the world and the step.
    const std::size_t perBody = sizeof(Body) + sizeof(Step::Path);
    const std::size_t perContact = sizeof(Contact) + sizeof(Step::Sums);
    return sizeof(*this) + 2 * (perBody * m_world.bodies.size() + perContact * m_world.contacts.size());
}

Engine::Outcome BenchEngine::advance(Seconds until, WorkBudget budget, EventListener* listener)
{
    for (WorkBudget spent = 0;;) {
        if (!m_events.empty() || m_isSampleDue) {
            if (report(listener) == EventListener::Reply::Stop)
                return Outcome::Stopped;
        } else if (m_hasReachedEnd) {
            spent += finishStep();
        } else if (m_step.isStill || m_step.endTime() > until) {
            m_time = std::max(m_time, until);
            return Outcome::Arrived;
        } else if (spent > 0 && spent >= budget) {
            return Outcome::OutOfWork;
        } else {
            m_time = m_step.endTime();
            m_hasReachedEnd = true;
            m_isSampleDue = isSampleDueAtEnd();
        }
    }
}

bool BenchEngine::isSampleDueAtEnd() const
{
    return m_step.endsInChange() || (m_time - m_lastSample) * m_planner.forceRate() >= sampleSpacing;
}

EventListener::Reply BenchEngine::report(EventListener* listener)
{
    if (m_events.empty()) {
        m_isSampleDue = false;
        m_lastSample = m_time;
        return listener ? listener->onSamplePoint() : EventListener::Reply::Continue;
    }
    const Event event = m_events.front();
    m_events.pop_front();
    if (event.isCollision())
        ++(event.kind == EventKind::Ball ? m_world.totals.ballCollisions : m_world.totals.wallCollisions);
    return listener ? listener->onEvent(event) : EventListener::Reply::Continue;
}

WorkBudget BenchEngine::finishStep()
{
    CAROM_ASSERT(m_time == m_step.endTime() && m_step.paths.size() == m_world.bodies.size());
    m_step.advanceWorld(m_world, m_time);
    m_asSetUp.reset();
    CAROM_ASSERT(std::isfinite(energyOf(m_world)));
    const bool mayYield = std::ranges::any_of(m_step.switches, [this](const std::pair<Index, Phase>& change) {
        return m_world.contacts[change.first].law.canYield();
    });
    const bool hasSlept = sleepQuietIslands(m_world, m_groups, m_planner);
    if (applyChanges(m_world, m_groups, m_step, m_events) || hasSlept)
        m_planner.prepare(m_world, m_groups);
    // The count steps at an event, and velocities and forces may jump at a joint, a snap, a yield or a change of
    // grip.
    m_isSampleDue = !m_events.empty() || m_step.snaps || mayYield || m_step.changesFriction;
    m_forces.clear();
    m_hasReachedEnd = false;
    return m_planner.plan(m_world, m_groups, m_step);
}

void BenchEngine::apply(const Command& command, EventListener*)
{
    World world = shownWorld();
    Parameters parameters = m_parameters;
    if (!isAsSetUp())
        m_step.advanceWorld(world, m_time);
    const Joules before = energyOf(world);
    std::visit(CommandHandler{world, parameters}, command);
    reconcile(world);
    world.totals.work += energyOf(world) - before;
    m_world = std::move(world);
    m_parameters = std::move(parameters);
    replan();
}

Ledger BenchEngine::ledger() const
{
    return ledgerAt(shownWorld(), m_step, theta());
}

Joules BenchEngine::potentialEnergyOf(const BallState& ball) const
{
    return ball.mass * m_world.settings.gravity * (m_world.settings.box.y - ball.radius - ball.position.y);
}

BallState BenchEngine::stateOf(Index index) const
{
    if (isAsSetUp())
        return m_asSetUp->bodies[index].state();
    const double now = theta();
    const BodyState state = m_step.stateOf(index, now);
    BallState ball = m_world.bodies[index].state();
    ball.position += withHeight(state.offset);
    ball.velocity = withHeight(state.velocity);
    ball.spin.z = m_step.spinOf(index, now);
    return ball;
}

void BenchEngine::readBalls(std::vector<BallState>& balls) const
{
    balls.resize(m_world.bodies.size());
    for (Index index = 0; index < std::ssize(balls); ++index)
        balls[index] = stateOf(index);
    sumForces(present(), balls);
}

std::vector<BallSpec> BenchEngine::describeBalls() const
{
    std::vector<BallSpec> balls;
    for (Index index = 0; index < std::ssize(m_world.bodies); ++index) {
        Body body = m_world.bodies[index];
        const BallState state = stateOf(index);
        body.spin = state.spin.z;
        balls.push_back({.id = idOf(body.key),
                         .position = state.position.xy(),
                         .velocity = state.velocity.xy(),
                         .radius = body.radius,
                         .mass = body.mass,
                         .properties = body.properties()});
    }
    return balls;
}

Record BenchEngine::describeFixtures() const
{
    SetSprings springs;
    for (const Spring& spring : m_world.springs)
        springs.springs.push_back(spring.spec);
    Record fixtures;
    fixtures.setOrRemove(SetBarriers::spec().key(), SetBarriers{m_world.obstacles->barriers}.toValue());
    fixtures.setOrRemove(SetSprings::spec().key(), springs.toValue());
    return fixtures;
}

CardValues BenchEngine::inspect(BallKey key) const
{
    const Index index = m_world.indexOf(key);
    return index == none ? CardValues() : inspectBody(present(), index);
}

std::vector<BodyForce> BenchEngine::forces() const
{
    return forcesAt(present());
}

Vec2 BenchEngine::frictionOn(BallKey key) const
{
    const Index index = m_world.indexOf(key);
    return index == none ? Vec2() : frictionAt(present(), index);
}

Newtons BenchEngine::tensionOn(BallKey key) const
{
    const Index index = m_world.indexOf(key);
    return index == none ? 0 : tensionAt(present(), index);
}

Vec2 BenchEngine::accelerationOf(BallKey key) const
{
    const Index index = m_world.indexOf(key);
    return index == none ? Vec2() : m_step.paths[index].velocity.slopeAt(theta()) / m_step.span;
}

Apparatus BenchEngine::apparatus() const
{
    Apparatus apparatus = {m_world.obstacles->barriers};
    for (Index index = 0; index < std::ssize(m_world.bodies); ++index) {
        const Body& body = m_world.bodies[index];
        const Vec2 centre = stateOf(index).position.xy();
        const Metres toFloor = m_world.settings.walls ? extent().y - centre.y : std::numeric_limits<Metres>::infinity();
        const double angle = body.inertia ? body.angle + m_step.turnOf(index, theta())
                                          : m_world.obstacles->leanAt(centre, body.radius, toFloor);
        apparatus.bodies.push_back({body.key, angle, m_world.hasFriction && m_world.feelsFriction(body), body.skid});
        if (!body.string)
            continue;
        const Tether& tether = body.tether;
        const bool isRope = tether.other != none;
        apparatus.strings.push_back({body.key, *body.string, tether.isTaut,
                                     isRope ? std::nullopt : twinStringBall(m_world, m_groups, index),
                                     isRope ? stateOf(tether.other).position.xy() : body.string->anchor, tether.jerk});
    }
    for (const Spring& spring : m_world.springs) {
        SpringState& state = apparatus.springs.emplace_back(SpringState{spring.spec, {}});
        for (std::size_t end = 0; end < 2; ++end) {
            const Index body = spring.bodies[end];
            state.places[end] = body == none ? spring.spec.ends[end].point : stateOf(body).position.xy();
            state.radii[end] = body == none ? 0 : m_world.bodies[body].radius;
        }
    }
    for (const Contact& contact : m_world.contacts) {
        const ContactPoint point = m_step.evaluateContact(m_world, contact, theta());
        const bool isJoint = contact.phase == Phase::Joined;
        ContactState state = {.ball = m_world.bodies[contact.body].key,
                              .normal = point.normal,
                              .squash = isJoint ? contact.restDepth : std::max(0.0, point.squash),
                              .force = std::max(0.0, contact.force(point)),
                              .stiffness = contact.law.bumper.stiffness,
                              .since = contact.record.time,
                              .impulse = -contact.record.impulse,
                              .hasBottomedOut = point.squash > contact.law.bumper.travel,
                              .isResting = contact.isResting};
        if (isJoint || contact.isSpring)
            state.kind = isJoint ? ContactState::Kind::Joint : ContactState::Kind::ReleasedSpring;
        if (contact.target.body() != none)
            state.other = m_world.bodies[contact.target.index].key;
        apparatus.contacts.push_back(state);
    }
    for (const Step::Sums& added : m_step.sums)
        apparatus.contacts[added.contact].impulse += added.impulse.at(theta());
    for (Index index = static_cast<Index>(m_world.contacts.size()); index-- > 0;) {
        if (m_world.contacts[index].isOccluded())
            apparatus.contacts.erase(apparatus.contacts.begin() + index);
    }
    return apparatus;
}

} // namespace carom::bench
