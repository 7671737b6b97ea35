#include "ui/scenes/billiards/Preview.h"

#include "physics/core/Refusal.h"
#include "physics/core/SceneLimits.h"

namespace carom {
namespace {

class StopAtEveryEvent : public EventListener {
public:
    Reply onEvent(const Event& /*event*/) override { return Reply::Stop; }
};

} // namespace

Trails previewShot(const Engine& engine, const Strike& strike)
{
    // Under the usual friction, a chord this long is within a third of a millimetre of a sliding ball's parabola.
    constexpr Seconds chord = 1.0 / 30;
    constexpr int maxStops = 2500;
    constexpr WorkBudget workPerStop = 200;
    const std::unique_ptr<Engine> trial = engine.clone();
    trial->advance(trial->time());
    try {
        trial->apply(strike);
    } catch (const Refusal&) {
        return Trails();
    }

    Trails paths(limits::duration);
    std::vector<BallState> balls;
    StopAtEveryEvent listener;
    for (int stop = 0; stop < maxStops; ++stop) {
        trial->readBalls(balls);
        paths.add(trial->time(), balls);
        if (trial->isAtRest())
            break;
        trial->advance(trial->time() + chord, workPerStop, &listener);
    }
    return paths;
}

std::optional<Seconds> timeOfRest(const Engine& engine)
{
    constexpr Seconds maxLookAhead = 600;
    constexpr int maxEvents = 20'000;
    const std::unique_ptr<Engine> trial = engine.clone();
    StopAtEveryEvent listener;
    for (int event = 0; event < maxEvents && !trial->isAtRest(); ++event) {
        if (trial->advance(engine.time() + maxLookAhead, unlimitedWork, &listener) == Engine::Outcome::Arrived)
            return std::nullopt;
    }
    return trial->isAtRest() ? std::optional(trial->time()) : std::nullopt;
}

} // namespace carom
