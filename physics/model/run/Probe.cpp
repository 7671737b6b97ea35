#include "physics/model/run/Probe.h"

namespace carom {

Probe::Probe(const ComparedRun& variant, const RunReading& measurement, std::function<bool()> shouldContinue)
    : m_measurement(measurement)
    , m_shouldContinue(std::move(shouldContinue))
    , m_end(variant.duration.value_or(0))
    , m_run(variant.experiment, {.records = false})
{
    if (measurement.after > 0) {
        advance({.time = m_end, .collision = measurement.after});
        if (m_run.eventReached().collisions != measurement.after)
            throw NotMeasurable();
    }
    m_initial = m_run.engine().clone();

    switch (measurement.moment) {
    case RunReading::Moment::End:
        advance({.time = m_end});
        break;
    case RunReading::Moment::Top:
        // y points down, so at the top of a flight the y-velocity turns from negative to positive.
        waitUntil([](const BallState& earlier, const BallState& now) {
            return earlier.velocity.y < 0 && now.velocity.y >= 0;
        });
        break;
    case RunReading::Moment::Rolling:
        waitUntil([](const BallState& earlier, const BallState& now) {
            return earlier.motion == Motion::Sliding && now.motion != Motion::Sliding;
        });
        break;
    case RunReading::Moment::Rest:
        advance({.time = m_end, .rest = true});
        if (!m_run.isOver())
            throw NotMeasurable();
        break;
    case RunReading::Moment::Time:
        if (measurement.time < m_run.time())
            throw NotMeasurable();
        advance({.time = measurement.time});
        break;
    case RunReading::Moment::Collision:
        break;
    }
}

void Probe::advance(const StopCondition& goal)
{
    const auto shouldContinue = [this](Seconds /*time*/) { return !m_shouldContinue || m_shouldContinue(); };
    if (!shouldContinue(m_run.time()) || !runToEnd(m_run, goal, shouldContinue))
        throw NotMeasurable();
}

/// Advances in short steps until the condition holds, then finds its time within the last step by bisection.
void Probe::waitUntil(const Condition& holds)
{
    constexpr Seconds stride = 1.0 / 240;
    // 30 halvings leave an interval of 4e-12 s, far below the figures that are shown.
    constexpr int bisections = 30;
    while (m_run.time() < m_end) {
        const std::unique_ptr<Engine> before = m_run.engine().clone();
        const BallState earlier = find(*before, m_measurement.ball);
        advance({.time = std::min(m_end, m_run.time() + stride)});
        if (!holds(earlier, find(m_run.engine(), m_measurement.ball)))
            continue;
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
        return;
    }
    throw NotMeasurable();
}

Seconds Probe::nextTurn()
{
    waitUntil([](const BallState& earlier, const BallState& now) {
        return length(earlier.velocity) > 0 && dot(earlier.velocity, now.velocity) <= 0;
    });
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
