// Times the lab bench's engine. See docs/developers/performance.md.
#include "benchmarks/bench/StartsBenchmark.h"
#include "physics/bench/BenchScene.h"
#include "physics/core/Random.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>

using namespace carom;

namespace {

struct Case {
    const char* name;
    Setup setup;
    Seconds duration;
    Seconds allowed; ///< The computing time that it must stay under.
    Seconds warmUp = 0; ///< Simulated before the timing starts.
};

Setup benchWith(Vec2 box, const std::vector<Setting>& settings, std::vector<BallSpec> balls)
{
    return {bench::scene().defaultSetup().parameters.with(settings), box, 1, std::move(balls)};
}

Setup twoCarts()
{
    return benchWith({4, 1}, {},
                     {{.id = "A", .position = Vec2{1, 0.5}, .velocity = Vec2{1.5, 0}, .radius = 0.2, .mass = 2},
                      {.id = "B", .position = Vec2{2, 0.5}, .radius = 0.2, .mass = 1}});
}

Setup cradle(double restitution, Metres gap)
{
    std::vector<BallSpec> balls;
    for (int index = 0; index < 5; ++index) {
        const Vec2 anchor = {1.8 + (0.1 + gap) * index, 0.5};
        const double angle = index == 0 ? -0.5 : 0;
        balls.push_back({.id = {},
                         .position = anchor + Vec2{std::sin(angle), std::cos(angle)},
                         .radius = 0.05,
                         .mass = 0.1,
                         .properties = {{"string", StringSpec{anchor, 1}.toValue()}}});
    }
    return benchWith({4, 2}, {{"gravity", 9.81}, {"track", 0}, {"stiffness", 1e8}, {"restitution", restitution}},
                     balls);
}

Setup bouncingBalls(double restitution, Kilograms mass)
{
    Random random(1);
    std::vector<BallSpec> balls;
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 20; ++column) {
            balls.push_back({.id = {},
                             .position = Vec2{0.3 + 0.39 * column, 0.5 + 0.6 * row},
                             .velocity = Vec2{random.uniform(-2, 2), random.uniform(-2, 2)},
                             .radius = 0.1,
                             .mass = mass});
        }
    }
    return benchWith({8, 5}, {{"gravity", 9.81}, {"track", 0}, {"restitution", restitution}}, balls);
}

Setup restingStacks()
{
    std::vector<BallSpec> balls;
    for (int level = 0; level < 4; ++level) {
        for (int column = 0; column < 25; ++column)
            balls.push_back(
                {.id = {}, .position = Vec2{0.3 + 0.3 * column, 4.9 - 0.2 * level}, .radius = 0.1, .mass = 0.1});
    }
    return benchWith({8, 5}, {{"gravity", 9.81}, {"track", 0}, {"restitution", 0.5}}, balls);
}

/// Each block lies on a slope that holds it, and is pulled by a spring.
Setup heldBlocks()
{
    const Vec2 down = unit(Vec2{4, 1});
    std::vector<BallSpec> balls;
    SetSprings springs;
    for (int index = 0; index < 100; ++index) {
        const Vec2 place = (0.5 + 0.25 * index) * down + 0.1 * Vec2{down.y, -down.x};
        balls.push_back({.id = {}, .position = place, .radius = 0.1, .mass = 1});
        springs.springs.push_back({{SpringEnd{std::to_string(index + 1)}, SpringEnd{{}, place + down}}, 1, 0.5});
    }
    Setup setup = benchWith({30, 10}, {{"gravity", 9.81}, {"track", 0}, {"walls", 0}, {"friction", 0.5}}, balls);
    setup.fixtures = {{"barriers", SetBarriers{{{{{0, 0}, 30 * down}}}}.toValue()}, {"springs", springs.toValue()}};
    return setup;
}

/// Prints the case's row, with the median processor time of three runs. Returns whether it is within its allowance.
bool measure(const Case& timed)
{
    std::array<Seconds, 3> costs = {};
    Ledger ledger;
    for (Seconds& cost : costs) {
        const std::unique_ptr<Engine> engine = bench::scene().start(timed.setup);
        engine->advance(timed.warmUp);
        const std::clock_t start = std::clock();
        engine->advance(timed.warmUp + timed.duration);
        cost = static_cast<Seconds>(std::clock() - start) / CLOCKS_PER_SEC;
        ledger = engine->ledger();
    }
    std::ranges::sort(costs);
    const bool isQuickEnough = costs[1] < timed.allowed;
    std::printf("| %s | %g | %.3g | %.2g | %llu | %.1e |%s\n", timed.name, timed.duration, costs[1] * 1000,
                costs[1] / timed.duration, static_cast<unsigned long long>(ledger.collisions()),
                std::abs(ledger.error() / ledger.initial), isQuickEnough ? "" : " TOO SLOW");
    return isQuickEnough;
}

} // namespace

int main()
{
    const std::vector<Case> cases = {
        {"Two carts", twoCarts(), 10, 0.002},
        {"Cradle of five, k = 1e8 N/m, e = 1, touching", cradle(1, 0), 10, 10},
        {"The same at e = 0.8", cradle(0.8, 0), 10, 10},
        {"The same at e = 0.95, with gaps of 1 mm", cradle(0.95, 0.001), 10, 10},
        {"100 bouncing balls of 1 kg, e = 0.8", bouncingBalls(0.8, 1), 10, 10},
        {"The same, of 0.1 kg", bouncingBalls(0.8, 0.1), 10, 10},
        {"The same, of 0.1 kg, at e = 1", bouncingBalls(1, 0.1), 10, 10},
        {"100 balls at rest in stacks", restingStacks(), 3600, 0.0001, 60},
        {"100 blocks that friction holds on a slope", heldBlocks(), 3600, 0.0001, 60},
    };
    std::printf("| Bench | Simulated, s | Cost, ms | Cost ÷ simulated | Collisions | Ledger's error "
                "|\n|---|---|---|---|---|---|\n");
    const bool areBenchesQuick = std::ranges::count_if(cases, measure) == std::ssize(cases);
    const bool areStartsQuick = measureStarts();
    return compareWithPeers() && areBenchesQuick && areStartsQuick ? 0 : 1;
}
