#include "DiskEngine.h"
#include "DiskScenes.h"
#include "ExampleIncludes.inc"

#include <cstdio>

namespace {

struct FirstCushion final : EventListener {
    std::optional<Event> event;

    Reply onEvent(const Event& latest) override
    {
        if (latest.kind != billiards::events::cushion)
            return Reply::Continue;
        event = latest;
        return Reply::Stop;
    }
};

bool aReplacedCushionActs()
{
#include "ExampleStatements.inc"

    FirstCushion first;
    engine.apply(Strike{.speed = 2, .aim = 0});
    engine.advance(5, unlimitedWork, &first);
    return first.event && first.event->model == "mirror"
           && std::abs(first.event->after[0].velocity.x + first.event->before[0].velocity.x) < 1e-12;
}

bool equalDisksSwapVelocities()
{
    const SceneSpec& spec = disks::scenes().front();
    Setup setup = spec.defaultSetup();
    setup.parameters.set("gravity", 0);
    setup.parameters.set("restitution", 1);
    setup.balls = {{.id = "A", .position = Vec2{1, 1}, .velocity = Vec2{1, 0}}, {.id = "B", .position = Vec2{2, 1}}};

    const auto swaps = [](Engine& engine) {
        engine.advance(1);
        std::vector<BallState> balls;
        engine.readBalls(balls);
        return std::abs(balls[1].velocity.x - 1) < 1e-12 && engine.ledger().collisions() == 1;
    };
    disks::DiskEngine direct(disks::SceneTraits::Disks, setup);
    return swaps(*spec.start(setup)) && swaps(direct);
}

} // namespace

int main()
try {
    const bool cushion = aReplacedCushionActs();
    const bool swap = equalDisksSwapVelocities();
    std::printf("replaced cushion: %d, disks swap: %d\n", cushion, swap);
    return cushion && swap ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
