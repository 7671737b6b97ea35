// Every include and name here is one that release 1.0 had, and must go on working.
#include "Ball.h"
#include "BilliardsEngine.h"
#include "BilliardsScene.h"
#include "Command.h"
#include "DiskEngine.h"
#include "DiskScenes.h"
#include "Engine.h"
#include "Event.h"
#include "Ledger.h"
#include "Parameters.h"
#include "Random.h"
#include "Refusal.h"
#include "Roots.h"
#include "Roster.h"
#include "SceneSpec.h"
#include "Strategies.h"
#include "Text.h"
#include "Units.h"
#include "Vector.h"

#ifdef __linux__
#include "Limits.h"
static_assert(carom::limits::speed == 10'000);
#endif

#include <cstdio>

using namespace carom;
using namespace carom::billiards;

namespace {

struct FirstCushion final : EventListener {
    std::optional<Event> event;

    Reply onEvent(const Event& latest) override
    {
        if (latest.kind != EventKind::Cushion)
            return Reply::Continue;
        event = latest;
        return Reply::Stop;
    }
};

/// The example of docs/architecture.md.
bool aReplacedCushionActs()
{
    Strategies mine;
    mine.cushion = {"mirror", [](const Contact& contact, const Constants&) {
                        const Vec3 normal = unit(horizontal(contact.normal));
                        Impact impact = {.after = contact, .restitution = 1};
                        impact.impulse = -2 * dot(contact.a.velocity, normal) * normal;
                        impact.after.a.velocity += impact.impulse;
                        return impact;
                    }};
    BilliardsEngine engine(scene().defaultSetup(), mine);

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
    disks::DiskEngine direct(disks::SceneKind::Disks, setup);
    return swaps(*spec.start(setup)) && swaps(direct);
}

bool aParameterCanBeDeclaredByPosition()
{
    const std::vector<ParameterSpec> rows = {{"mass",
                                              CAROM_TEXT("Mass"),
                                              {},
                                              ParameterSpec::Kind::Real,
                                              "m",
                                              "kg",
                                              2,
                                              {1, 3},
                                              {0, 5},
                                              false,
                                              {},
                                              {},
                                              {},
                                              nullptr}};
    return Parameters(rows).value("mass") == 2;
}

} // namespace

int main()
try {
    const bool cushion = aReplacedCushionActs();
    const bool swap = equalDisksSwapVelocities();
    const bool parameter = aParameterCanBeDeclaredByPosition();
    std::printf("replaced cushion: %d, disks swap: %d, parameter row: %d\n", cushion, swap, parameter);
    return cushion && swap && parameter ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
