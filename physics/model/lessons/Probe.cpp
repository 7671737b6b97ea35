#include "physics/model/lessons/Probe.h"

namespace carom {

Probe::Probe(const Variant& variant, const Measurement& measurement, std::function<bool()> goesOn)
    : m_measurement(measurement)
    , m_goesOn(std::move(goesOn))
    , m_end(variant.duration.value_or(0))
    , m_run(variant.experiment, {.records = false})
{
    if (measurement.after > 0) {
        advance({.time = m_end, .collision = measurement.after});
        if (m_run.eventReached().collisions != measurement.after)
            throw Missed();
    }
    m_first = m_run.engine().clone();

    switch (measurement.moment) {
    case Measurement::Moment::End:
        advance({.time = m_end});
        break;
    case Measurement::Moment::Top:
        // y points down.
        waitUntil([](const BallState& earlier, const BallState& now) {
            return earlier.velocity.y < 0 && now.velocity.y >= 0;
        });
        break;
    case Measurement::Moment::Rolling:
        waitUntil([](const BallState& earlier, const BallState& now) {
            return earlier.motion == Motion::Sliding && now.motion != Motion::Sliding;
        });
        break;
    case Measurement::Moment::Rest:
        advance({.time = m_end, .rest = true});
        if (!m_run.isOver())
            throw Missed();
        break;
    case Measurement::Moment::Time:
        if (measurement.time < m_run.time())
            throw Missed();
        advance({.time = measurement.time});
        break;
    case Measurement::Moment::Collision:
        break;
    }
}

void Probe::advance(const Goal& goal)
{
    const auto goesOn = [this](Seconds /*time*/) { return !m_goesOn || m_goesOn(); };
    if (!goesOn(m_run.time()) || !runToEnd(m_run, goal, goesOn))
        throw Missed();
}

/// Looks at the ball in short strides, then halves the stride in which the condition came true.
void Probe::waitUntil(const Condition& holds)
{
    constexpr Seconds stride = 1.0 / 240;
    // Leaves 4e-12 s, far below the figures that are shown.
    constexpr int halvings = 30;
    while (m_run.time() < m_end) {
        const std::unique_ptr<Engine> before = m_run.engine().clone();
        const BallState earlier = find(*before, m_measurement.ball);
        advance({.time = std::min(m_end, m_run.time() + stride)});
        if (!holds(earlier, find(m_run.engine(), m_measurement.ball)))
            continue;
        m_found = m_run.engine().clone();
        Seconds tooEarly = before->time();
        for (int round = 0; round < halvings; ++round) {
            std::unique_ptr<Engine> middle = before->clone();
            middle->advance((tooEarly + m_found->time()) / 2);
            if (holds(earlier, find(*middle, m_measurement.ball)))
                m_found = std::move(middle);
            else
                tooEarly = middle->time();
        }
        return;
    }
    throw Missed();
}

Seconds Probe::nextTurn()
{
    waitUntil([](const BallState& earlier, const BallState& now) {
        return length(earlier.velocity) > 0 && dot(earlier.velocity, now.velocity) <= 0;
    });
    return engine().time();
}

std::vector<BallState> Probe::balls() const
{
    std::vector<BallState> all;
    engine().readBalls(all);
    std::erase_if(all, [](const BallState& one) { return !one.isInPlay(); });
    if (all.empty())
        throw Missed();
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
    throw Missed();
}

Vec3 Probe::impulse() const
{
    const Event& event = m_run.eventReached().event;
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        if (event.before[index].key == ball().key)
            return event.after[index].momentum() - event.before[index].momentum();
    }
    throw Missed();
}

} // namespace carom
