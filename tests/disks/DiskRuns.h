#pragma once

#include "physics/core/Random.h"
#include "physics/core/Refusal.h"
#include "physics/disks/DiskScenes.h"

#include <algorithm>
#include <functional>

namespace carom::test {

using Balls = std::vector<BallSpec>;
using Settings = std::vector<Setting>;

constexpr double eulerMethod = 1;

inline const SceneSpec& diskScene(std::string_view key)
{
    return *std::ranges::find(disks::scenes(), key, &SceneSpec::key);
}

inline std::unique_ptr<Engine> startDisks(std::string_view scene, const Settings& settings = {},
                                          std::optional<Balls> balls = {}, Vec2 box = {8, 5})
{
    const SceneSpec& spec = diskScene(scene);
    return spec.start(
        {.parameters = Parameters(spec.parameters).with(settings), .box = box, .balls = std::move(balls)});
}

inline BallSpec ballAt(Vec2 position, Vec2 velocity = {}, std::optional<Metres> radius = {},
                       std::optional<Kilograms> mass = {})
{
    return {.id = {}, .position = position, .velocity = velocity, .radius = radius, .mass = mass};
}

inline std::vector<BallState> ballsOf(const Engine& engine)
{
    std::vector<BallState> balls;
    engine.readBalls(balls);
    return balls;
}

/// In radii of the smaller ball. It looks at every pair that is level enough, and owes nothing to the engine's grid.
inline double worstOverlap(const Engine& engine)
{
    std::vector<BallState> balls = ballsOf(engine);
    std::ranges::sort(balls, {}, [](const BallState& ball) { return ball.position.x - ball.radius; });
    double worst = 0;
    for (auto a = balls.begin(); a != balls.end(); ++a) {
        for (auto b = a + 1; b != balls.end() && b->position.x - b->radius < a->position.x + a->radius; ++b) {
            const Metres depth = a->radius + b->radius - length(a->position - b->position);
            worst = std::max(worst, depth / std::min(a->radius, b->radius));
        }
    }
    return worst;
}

/// False for NaN too.
inline bool allInBox(const Engine& engine)
{
    constexpr Metres rounding = 1e-9;
    const Vec2 box = engine.extent();
    return std::ranges::all_of(ballsOf(engine), [&](const BallState& ball) {
        return std::abs(ball.position.x - box.x / 2) <= box.x / 2 - ball.radius + rounding
               && std::abs(ball.position.y - box.y / 2) <= box.y / 2 - ball.radius + rounding;
    });
}

/// The ledger's error as a share of its largest term.
inline double relativeError(const Engine& engine)
{
    const Ledger ledger = engine.ledger();
    return std::abs(ledger.error())
           / std::max({std::abs(ledger.initial), ledger.kinetic, std::abs(ledger.potential),
                       std::abs(ledger.dissipated), std::abs(ledger.work), 1e-300});
}

inline std::optional<Refusal> refusalOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const Refusal& refusal) {
        return refusal;
    }
    return std::nullopt;
}

/// Sets a parameter as a slider does: it stops at the nearest value that is allowed.
inline void slide(Engine& engine, const std::string& key, double value)
{
    if (const std::optional<Refusal> refusal = refusalOf([&] { engine.apply(SetParameters{{{key, value}}}); }))
        engine.apply(SetParameters{{{key, refusal->nearestAllowed.value()}}});
}

struct EventLog final : EventListener {
    std::vector<Event> events;
    Reply reply = Reply::Continue;

    Reply onEvent(const Event& event) override
    {
        events.push_back(event);
        return reply;
    }
};

} // namespace carom::test
