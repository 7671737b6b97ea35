#include "physics/model/run/Probe.h"

namespace carom {

Probe::Probe(const ComparedRun& variant, RunReading measurement)
    : m_measurement(std::move(measurement))
    , m_end(variant.duration.value_or(0))
    , m_run(variant.experiment, {.records = false})
{
}

bool Probe::step()
{
    if (!m_initial) {
        const std::uint64_t after = m_measurement.after;
        if (after > 0 && !stepTowards({.time = m_end, .collision = after}))
            return false;
        if ((after > 0 && m_run.eventReached().collisions != after)
            || (m_measurement.moment == RunReading::Moment::Time && m_measurement.time < m_run.time()))
            throw NotMeasurable();
        m_initial = m_run.engine().clone();
    }

    switch (m_measurement.moment) {
    case RunReading::Moment::End:
        return stepTowards({.time = m_end});
    case RunReading::Moment::Top:
        // y points down, so at the top of a flight the y-velocity turns from negative to positive.
        return stepUntil([](const BallState& earlier, const BallState& now) {
            return earlier.velocity.y < 0 && now.velocity.y >= 0;
        });
    case RunReading::Moment::Rolling:
        return stepUntil([](const BallState& earlier, const BallState& now) {
            return earlier.motion == Motion::Sliding && now.motion != Motion::Sliding;
        });
    case RunReading::Moment::Rest:
        if (!stepTowards({.time = m_end, .rest = true}))
            return false;
        if (!m_run.isOver())
            throw NotMeasurable();
        break;
    case RunReading::Moment::Time:
        return stepTowards({.time = m_measurement.time});
    case RunReading::Moment::Collision:
        break;
    }
    return true;
}

bool Probe::stepTowards(const StopCondition& goal)
{
    return m_run.advance(goal, [] { return true; }) != Run::Outcome::OutOfTime;
}

/// Advances by a short stride. If the condition then holds, its time within the stride is found by bisection.
bool Probe::stepUntil(const Condition& holds)
{
    constexpr Seconds stride = 1.0 / 240;
    // 30 halvings leave an interval of 4e-12 s, far below the figures that are shown.
    constexpr int bisections = 30;
    if (m_run.time() >= m_end)
        throw NotMeasurable();
    const std::unique_ptr<Engine> before = m_run.engine().clone();
    const BallState earlier = find(*before, m_measurement.ball);
    runToEnd(m_run, {.time = std::min(m_end, m_run.time() + stride)});
    if (!holds(earlier, find(m_run.engine(), m_measurement.ball)))
        return false;
    m_found = m_run.engine().clone();
    Seconds lowerBound = before->time();
    for (int round = 0; round < bisections; ++round) {
        std::unique_ptr<Engine> middle = before->clone();
        middle->advance((lowerBound + m_found->time()) / 2);
        if (holds(earlier, find(*middle, m_measurement.ball)))
            m_found = std::move(middle);
        else
            lowerBound = middle->time();
    }
    return true;
}

Seconds Probe::nextTurn()
{
    const Condition hasTurned = [](const BallState& earlier, const BallState& now) {
        return length(earlier.velocity) > 0 && dot(earlier.velocity, now.velocity) <= 0;
    };
    while (!stepUntil(hasTurned)) {}
    return engine().time();
}

std::vector<BallState> Probe::allBalls() const
{
    std::vector<BallState> all;
    engine().readBalls(all);
    return all;
}

std::vector<BallState> Probe::balls() const
{
    std::vector<BallState> all = allBalls();
    std::erase_if(all, [](const BallState& one) { return !one.isInPlay(); });
    if (all.empty())
        throw NotMeasurable();
    return all;
}

BallState Probe::find(const Engine& engine, const std::string& id)
{
    std::vector<BallState> all;
    engine.readBalls(all);
    for (const BallState& one : all) {
        if (engine.idOf(one.key) == id)
            return one;
    }
    throw NotMeasurable();
}

const Event& Probe::contact() const
{
    const Event& event = m_run.eventReached().event;
    if (event.duration == 0 || !event.involves(ball().key))
        throw NotMeasurable();
    return event;
}

Vec3 Probe::impulse() const
{
    const Event& event = m_run.eventReached().event;
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        if (event.before[index].key == ball().key)
            return event.after[index].momentum() - event.before[index].momentum();
    }
    throw NotMeasurable();
}

} // namespace carom
