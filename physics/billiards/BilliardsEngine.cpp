#include "physics/billiards/BilliardsEngine.h"

#include "physics/billiards/Racks.h"
#include "physics/billiards/SimultaneousImpacts.h"
#include "physics/billiards/Validation.h"
#include "physics/core/Assertion.h"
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
    CAROM_ASSERT(until >= time());
    const WorkBudget detectionCost = 2 + static_cast<WorkBudget>(ballCount()) / 8;
    while (m_schedule.first().time <= until && m_schedule.first().time != never) {
        WorkBudget cost = 0;
        bool isStopped = false;
        // Impacts that acted together are all reported before a stop, since no state lies between them.
        for (Resolution& resolution : step(m_schedule.first())) {
            resolution.event.time = time();
            m_balls.addDissipated(resolution.event.energyLost);
            cost += detectionCost + resolution.cost;
            if (resolution.isPress)
                continue;
            if (resolution.event.isCollision())
                m_balls.countCollision(resolution.event.kind);
            isStopped |= listener && listener->onEvent(resolution.event) == EventListener::Reply::Stop;
        }
        if (isStopped)
            return Outcome::Stopped;
        if (budget <= cost)
            return Outcome::OutOfWork;
        budget -= cost;
    }
    m_balls.setTime(until);
    return Outcome::Arrived;
}

std::vector<Resolution> BilliardsEngine::step(Prediction due)
{
    CAROM_ASSERT(due.time >= time());
    CAROM_ASSERT(m_balls.segments()[due.ball].isInPlay());
    m_balls.setTime(due.time);
    const std::span<const MotionSegment> segments = m_balls.segments();
    if (due.endsSegment()) {
        // The absolute time is rounded, so a segment that runs out is evaluated at its own exact duration.
        const Seconds duration = segments[due.ball].duration();
        const BallState ball = segments[due.ball].after(duration);
        return {stepAlone(due.ball, duration,
                          due.kind == events::landing ? m_resolver.land(ball) : m_resolver.transition(ball))};
    }

    const bool isPair = due.kind == EventKind::Ball;
    std::array<std::size_t, 2> indices = {due.ball, isPair ? due.other : due.ball};
    std::ranges::sort(indices);
    for (const std::size_t index : std::span(indices).first(isPair ? 2 : 1)) {
        if (m_jams.countContact(index, segments[index], due.time, m_balls.table().ballRadius))
            return {stepAlone(index, segments[index].elapsedAt(time()),
                              m_resolver.halt(m_balls.stateNow(index), Motion::Stationary))};
    }
    if (due.kind != events::pocket)
        return stepContacts(due);
    return {stepAlone(due.ball, segments[due.ball].elapsedAt(time()),
                      m_resolver.pocket(m_balls.stateNow(due.ball), m_balls.table().pockets[due.other]))};
}

std::vector<Resolution> BilliardsEngine::stepContacts(const Prediction& due)
{
    const std::vector<Touch> touches = closingTouches(m_balls, due);
    std::vector<Resolution> resolutions = resolveTogether(m_balls, m_resolver, touches);
    CAROM_ASSERT(!touches.empty() && resolutions.size() == touches.size());
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < touches.size(); ++index) {
        for (std::size_t side = 0; side < touches[index].ballCount(); ++side) {
            const std::size_t ball = touches[index].ballAt(side);
            if (std::ranges::count(changed, ball) > 0)
                continue;
            m_balls.replaceSegment(ball, m_balls.segments()[ball].elapsedAt(time()),
                                   resolutions[index].event.after[side]);
            changed.push_back(ball);
        }
    }
    m_schedule.update(m_balls.segments(), changed, m_balls.table(), time());
    return resolutions;
}

Resolution BilliardsEngine::stepAlone(std::size_t ball, Seconds elapsed, Resolution resolution)
{
    m_balls.replaceSegment(ball, elapsed, resolution.event.after[0]);
    m_schedule.update(m_balls.segments(), std::span(&ball, 1), m_balls.table(), time());
    return resolution;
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
    else if (const std::optional<Strike> blow = commandAs<Strike>(command))
        event = strike(*blow);
    else
        std::get<SceneCommand>(command).refuse();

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
                             .properties = {{"spin", ball.spin}}});
        }
    }
    return specs;
}

Joules BilliardsEngine::potentialEnergyOf(const BallState& ball) const
{
    return potentialEnergy(ball, m_parameters.value("gravity"));
}

CardValues BilliardsEngine::inspect(BallKey key) const
{
    const std::span<const MotionSegment> segments = m_balls.segments();
    const auto segment = std::ranges::find(segments, key, &MotionSegment::key);
    if (segment == segments.end())
        return {};

    const BallState ball = segment->at(time());
    const bool canSlip = ball.motion == Motion::Sliding || ball.motion == Motion::Airborne;
    CardValues values;
    values.setNumbers({{"mu_sp", constants().spinningFriction},
                       {"slip", canSlip ? length(clothSlip(ball)) : 0},
                       {"accel", length(segment->pathFrom(time()).acceleration)},
                       {"spin_z", ball.spin.z},
                       {"spin_decay", segment->spinDecay()}},
                      everydaySize);
    if (segment->duration() != never)
        values.setNumber("remaining", segment->duration() - segment->elapsedAt(time()), everydaySize);
    if (m_lastStrike) {
        const auto& [strike, stroke, cueMass] = *m_lastStrike;
        values.setNumbers({{"strike.V0", strike.speed},
                           {"strike.a", strike.side},
                           {"strike.b", strike.height},
                           {"strike.m", stroke.after.mass},
                           {"strike.M", cueMass},
                           {"strike.p", stroke.impulse},
                           {"strike.spin", length(stroke.after.spin)},
                           {"strike.squirt", stroke.squirt}},
                          everydaySize);
    }
    return values;
}

} // namespace carom::billiards
