#include "physics/billiards/BilliardsEngine.h"

#include "physics/billiards/Racks.h"
#include "physics/billiards/Validation.h"
#include "physics/core/Refusal.h"

namespace carom::billiards {
namespace {

constexpr std::string_view spinningKey = "spinning_friction";

/// A parameter's row has one default, but that of spinning friction depends on the table.
Parameters withSpinningFriction(Parameters parameters)
{
    const double usual = tableOf(parameters).usualSpinningFriction();
    if (!parameters.given(spinningKey) && parameters.value(spinningKey) != usual)
        parameters.set(spinningKey, usual);
    return parameters;
}

} // namespace

BilliardsEngine::BilliardsEngine(const Setup& setup, Strategies replacements)
    : m_parameters(withSpinningFriction(setup.parameters))
    , m_replacements(std::move(replacements))
    , m_resolver(m_parameters, m_replacements)
    , m_random(setup.seed)
    , m_balls(m_parameters)
{
    if (!setup.balls)
        rack();
    // However long the list is, the table is full after about a thousand balls, and the next one is refused.
    for (std::size_t index = 0; setup.balls && index < setup.balls->size(); ++index) {
        try {
            m_balls.add((*setup.balls)[index]);
        } catch (Refusal& refusal) {
            refusal.place = "balls[" + std::to_string(index) + "]." + refusal.place;
            throw;
        }
    }
    m_balls.resetLedger();
    rebuildSchedule();
}

std::size_t BilliardsEngine::memoryBytes() const
{
    return sizeof(*this) + m_balls.segments().size_bytes() + m_jams.memoryBytes() + m_schedule.memoryBytes()
           + m_parameters.specs().size() * sizeof(std::optional<double>);
}

Engine::Outcome BilliardsEngine::advance(Seconds until, WorkBudget budget, EventListener* listener)
{
    const WorkBudget detectionCost = 2 + static_cast<WorkBudget>(ballCount()) / 8;
    while (m_schedule.first().time <= until && m_schedule.first().time != never) {
        const Resolution resolution = step(m_schedule.first());
        if (listener && !resolution.isPress && listener->onEvent(resolution.event) == EventListener::Reply::Stop)
            return Outcome::Stopped;
        const WorkBudget cost = detectionCost + resolution.cost;
        if (budget <= cost)
            return Outcome::OutOfWork;
        budget -= cost;
    }
    m_balls.setTime(until);
    return Outcome::Arrived;
}

Resolution BilliardsEngine::step(Prediction due)
{
    m_balls.setTime(due.time);
    const bool isPair = due.kind == EventKind::Ball;
    std::array<std::size_t, 2> indices = {due.ball, isPair ? due.other : due.ball};
    std::ranges::sort(indices);
    // The absolute time is rounded, so a segment that runs out is evaluated at its own exact duration.
    const auto elapsed = [&](std::size_t index) {
        return due.endsSegment() ? m_balls.segments()[index].duration() : m_balls.segments()[index].elapsedAt(time());
    };
    const auto before = [&](std::size_t index) { return m_balls.segments()[index].after(elapsed(index)); };
    const auto isJammed = [&](std::size_t index) {
        return m_jams.countContact(index, m_balls.segments()[index], due.time, m_balls.table().ballRadius);
    };

    Resolution resolution;
    if (!due.endsSegment() && isJammed(indices[0])) {
        resolution = m_resolver.halt(before(indices[0]), Motion::Stationary);
    } else if (isPair && isJammed(indices[1])) {
        indices[0] = indices[1];
        resolution = m_resolver.halt(before(indices[0]), Motion::Stationary);
    } else {
        resolution =
            isPair ? m_resolver.collide(before(indices[0]), before(indices[1])) : resolveAlone(due, before(due.ball));
    }

    Event& event = resolution.event;
    event.time = time();
    for (std::size_t side = 0; side < event.ballCount(); ++side)
        m_balls.replaceSegment(indices[side], elapsed(indices[side]), event.after[side]);
    m_schedule.update(m_balls.segments(), std::span(indices).first(event.ballCount()), m_balls.table(), time());

    m_balls.addDissipated(event.energyLost);
    if (event.isCollision() && !resolution.isPress)
        m_balls.countCollision(event.kind);
    return resolution;
}

Resolution BilliardsEngine::resolveAlone(const Prediction& due, const BallState& ball) const
{
    const Vec2 position = ball.position.xy();
    switch (due.kind) {
    case EventKind::Cushion: {
        const Segment& cushion = m_balls.table().cushions[due.other];
        const Vec2 normal = cushion.normal();
        return m_resolver.rebound(ball, due.kind, dot(cushion.from - position, normal) > 0 ? normal : -normal);
    }
    case EventKind::Jaw:
        return m_resolver.rebound(ball, due.kind, unit(m_balls.table().jaws[due.other].centre - position));
    case EventKind::Pocket:
        return m_resolver.pocket(ball, m_balls.table().pockets[due.other]);
    case EventKind::Table:
        return m_resolver.land(ball);
    default:
        return m_resolver.transition(ball);
    }
}

void BilliardsEngine::apply(const Command& command, EventListener* listener)
{
    std::optional<Event> event;
    if (const SetParameters* settings = std::get_if<SetParameters>(&command))
        setParameters(*settings);
    else if (std::holds_alternative<Respawn>(command))
        rack();
    else if (const AddBall* addition = std::get_if<AddBall>(&command))
        m_balls.add(addition->ball);
    else if (const EditBall* editing = std::get_if<EditBall>(&command))
        m_balls.edit(editing->changes);
    else if (const RemoveBall* removal = std::get_if<RemoveBall>(&command))
        m_balls.remove(m_balls.indexOf(removal->id, "id"));
    else if (const Strike* blow = std::get_if<Strike>(&command))
        event = strike(*blow);
    else if (std::holds_alternative<Release>(command))
        throw Refusal("release", {CAROM_TEXT("Only the lab bench has springs to release.")});
    else if (std::holds_alternative<SetBarriers>(command))
        throw Refusal("barriers", {CAROM_TEXT("Only the lab bench has barriers.")});
    else if (std::holds_alternative<Explode>(command))
        throw Refusal("explode", {CAROM_TEXT("Billiard balls cannot be exploded; strike one with the cue instead.")});
    else
        throw Refusal("pointer",
                      {CAROM_TEXT("The pointer does not push billiard balls; strike one with the cue instead.")});

    rebuildSchedule();
    if (event && listener)
        listener->onEvent(*event);
}

void BilliardsEngine::rebuildSchedule()
{
    m_jams.reset(ballCount());
    m_schedule.rebuild(m_balls.segments(), m_balls.table(), time());
}

void BilliardsEngine::setParameters(const SetParameters& command)
{
    // Spinning friction that has this table's default value takes the default of the next table too.
    Parameters changed = m_parameters;
    if (changed.value(spinningKey) == m_balls.table().usualSpinningFriction())
        changed.set(spinningKey, std::nullopt);
    changed = withSpinningFriction(changed.with(command.settings));

    const bool needsRack = m_parameters.effectOfChangeTo(changed) == ParameterSpec::Effect::NewRack;
    m_parameters = std::move(changed);
    m_resolver = Resolver(m_parameters, m_replacements);
    m_balls.setParameters(m_parameters);
    if (needsRack)
        rack();
}

void BilliardsEngine::rack()
{
    while (ballCount() > 0)
        m_balls.remove(ballCount() - 1);
    for (const BallSpec& ball : rackedBalls(m_parameters.choice("rack").key, m_balls.table(), m_random))
        m_balls.add(ball);
}

Event BilliardsEngine::strike(const Strike& strike)
{
    checkStrike(strike);
    const std::size_t index = m_balls.indexOf(strike.ball, "ball");
    const BallState ball = m_balls.stateNow(index);
    if (!ball.isInPlay()) {
        throw Refusal("ball", {CAROM_TEXT("Ball “%1” is out of play; put it back on the cloth before striking it."),
                               {strike.ball}});
    }

    const Stroke stroke = m_resolver.stroke(ball, strike);
    m_balls.applyUserEdit(index, stroke.after);
    m_lastStrike = {strike, stroke, constants().cueMass};
    Event event = m_resolver.strikeEvent(ball, strike, stroke);
    event.time = time();
    return event;
}

bool BilliardsEngine::isAtRest() const
{
    return std::ranges::none_of(m_balls.segments(), [](const MotionSegment& segment) {
        return segment.isTravelling() || segment.motion() == Motion::Spinning;
    });
}

void BilliardsEngine::readBalls(std::vector<BallState>& balls) const
{
    balls.clear();
    for (const MotionSegment& segment : m_balls.segments())
        balls.push_back(segment.at(time()));
}

std::vector<BallSpec> BilliardsEngine::describeBalls() const
{
    std::vector<BallState> balls;
    readBalls(balls);
    for (BallState& ball : balls)
        ball.position.z = ball.radius;

    std::vector<BallSpec> specs;
    for (BallState& ball : balls) {
        const auto isInTheWay = [&](const BallState& other) { return other.key != ball.key && overlap(ball, other); };
        if (ball.motion == Motion::Airborne && std::ranges::any_of(balls, isInTheWay))
            ball.motion = Motion::OffTable;
        if (ball.isInPlay()) {
            specs.push_back({.id = idOf(ball.key),
                             .position = ball.position.xy(),
                             .velocity = ball.velocity.xy(),
                             .spin = ball.spin});
        }
    }
    return specs;
}

Joules BilliardsEngine::potentialEnergyOf(const BallState& ball) const
{
    return potentialEnergy(ball, m_parameters.value("gravity"));
}

Readings BilliardsEngine::inspect(BallKey key) const
{
    const std::span<const MotionSegment> segments = m_balls.segments();
    const auto segment = std::ranges::find(segments, key, &MotionSegment::key);
    if (segment == segments.end())
        return {};

    const BallState ball = segment->at(time());
    const bool canSlip = ball.motion == Motion::Sliding || ball.motion == Motion::Airborne;
    Readings readings = {
        {"m", ball.mass},
        {"R", ball.radius},
        {"g", constants().gravity},
        {"mu_sp", constants().spinningFriction},
        {"speed", length(ball.velocity)},
        {"slip", canSlip ? length(clothSlip(ball)) : 0},
        {"accel", length(segment->pathFrom(time()).acceleration)},
        {"spin_z", ball.spin.z},
        {"spin_decay", segment->spinDecay()},
        {"v.x", ball.velocity.x},
        {"v.y", ball.velocity.y},
        {"v.z", ball.velocity.z},
        {"E_trans", ball.translationalEnergy()},
        {"E_rot", ball.rotationalEnergy()},
    };
    if (segment->duration() != never)
        readings["remaining"] = segment->duration() - segment->elapsedAt(time());
    if (m_lastStrike) {
        const auto& [strike, stroke, cueMass] = *m_lastStrike;
        readings.insert({
            {"strike.V0", strike.speed},
            {"strike.a", strike.side},
            {"strike.b", strike.height},
            {"strike.elevation", strike.elevation},
            {"strike.m", stroke.after.mass},
            {"strike.M", cueMass},
            {"strike.p", stroke.impulse},
            {"strike.spin", length(stroke.after.spin)},
            {"strike.squirt", stroke.squirt},
        });
    }
    return readings;
}

} // namespace carom::billiards
