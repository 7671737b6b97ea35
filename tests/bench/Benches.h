#pragma once

#include "physics/bench/BenchScene.h"
#include "physics/core/Refusal.h"

#include <QString>

#include <algorithm>
#include <functional>
#include <numbers>

namespace carom::test {

constexpr double pi = std::numbers::pi;
constexpr double g = 9.81;

inline BallSpec body(const std::string& id, Vec2 position, Vec2 velocity = {}, Kilograms mass = 1, Metres radius = 0.1)
{
    return {.id = id, .position = position, .velocity = velocity, .radius = radius, .mass = mass};
}

inline BallSpec onString(BallSpec ball, Vec2 anchor, Metres length)
{
    ball.properties.set("string", StringSpec{anchor, length}.toValue());
    return ball;
}

inline BallSpec with(BallSpec ball, std::string_view property, Value value)
{
    ball.properties.set(property, std::move(value));
    return ball;
}

inline Record fixturesOf(std::vector<Barrier> barriers, std::vector<SpringSpec> springs = {})
{
    Record fixtures;
    fixtures.setOrRemove("barriers", SetBarriers{std::move(barriers)}.toValue());
    fixtures.setOrRemove("springs", SetSprings{std::move(springs)}.toValue());
    return fixtures;
}

inline Setup benchWith(const std::vector<Setting>& settings, std::vector<BallSpec> balls,
                       std::vector<Barrier> barriers = {}, std::vector<SpringSpec> springs = {})
{
    return {bench::scene().defaultSetup().parameters.with(settings),
            {8, 4},
            1,
            std::move(balls),
            fixturesOf(std::move(barriers), std::move(springs))};
}

/// An engine, and the events that it has reported.
struct Bench : EventListener {
    explicit Bench(const Setup& setup)
        : engine(bench::scene().start(setup))
    {
    }

    Reply onEvent(const Event& event) override
    {
        events.push_back(event);
        return Reply::Continue;
    }

    Bench& runTo(Seconds time)
    {
        engine->advance(time, unlimitedWork, this);
        return *this;
    }

    std::vector<BallState> balls() const
    {
        std::vector<BallState> states;
        engine->readBalls(states);
        return states;
    }

    std::unique_ptr<Engine> engine;
    std::vector<Event> events;
};

struct StopsEverywhere : EventListener {
    Reply onEvent(const Event&) override { return Reply::Stop; }
    Reply onSamplePoint() override { return Reply::Stop; }
};

inline Joules largestTerm(const Ledger& ledger)
{
    return std::max({std::abs(ledger.initial), ledger.kinetic, std::abs(ledger.potential), ledger.elastic,
                     ledger.dissipated, std::abs(ledger.work)});
}

inline double angularMomentum(const std::vector<BallState>& balls)
{
    double sum = 0;
    for (const BallState& ball : balls)
        sum += cross(ball.position.xy(), ball.momentum().xy())
               + ball.inertia * ball.mass * ball.radius * ball.radius * ball.spin.z;
    return sum;
}

/// The place and the cause with which something is refused.
inline QString refusalOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const Refusal& refusal) {
        return QString::fromStdString(refusal.place) + ": " + refusal.what();
    }
    return "accepted";
}

/// The area under a body's force up to `end`, from straight lines between the engine's sample points.
inline Vec2 areaUnderForce(Bench& bench, std::size_t ball, Seconds end)
{
    StopsEverywhere stops;
    Vec2 area;
    Vec2 force = bench.balls()[ball].force;
    for (Seconds time = bench.engine->time(); time < end; time = bench.engine->time()) {
        bench.engine->advance(std::min(end, time + 1.0 / 60), unlimitedWork, &stops);
        const Vec2 next = bench.balls()[ball].force;
        area += (bench.engine->time() - time) / 2 * (force + next);
        force = next;
    }
    return area;
}

} // namespace carom::test
