#pragma once

#include "physics/billiards/BilliardsEngine.h"
#include "physics/billiards/BilliardsScene.h"

namespace carom::billiards::test {

/// Far longer than any shot on ordinary cloth.
constexpr Seconds longAfter = 600;

class EventLog : public EventListener {
public:
    Reply onEvent(const Event& event) override
    {
        events.push_back(event);
        return reply;
    }

    std::vector<Event> of(EventKind kind) const
    {
        std::vector<Event> found = events;
        std::erase_if(found, [&](const Event& event) { return event.kind != kind; });
        return found;
    }

    std::vector<Event> events;
    Reply reply = Reply::Continue;
};

inline Setup rackWith(const std::vector<Setting>& settings = {})
{
    Setup setup = scene().defaultSetup();
    setup.parameters = setup.parameters.with(settings);
    return setup;
}

inline Setup tableWith(const std::vector<BallSpec>& balls, const std::vector<Setting>& settings = {})
{
    Setup setup = rackWith(settings);
    setup.balls = balls;
    return setup;
}

inline Setting choice(const std::string& key, std::string_view choiceKey)
{
    Parameters parameters = scene().defaultSetup().parameters;
    parameters.choose(key, choiceKey);
    return {key, parameters.value(key)};
}

inline BallSpec ballAt(const std::string& id, Vec2 position, Vec2 velocity = {}, Vec3 spin = {})
{
    return {.id = id, .position = position, .velocity = velocity, .properties = {{"spin", spin}}};
}

inline std::vector<BallState> ballsOf(const Engine& engine)
{
    std::vector<BallState> balls;
    engine.readBalls(balls);
    return balls;
}

} // namespace carom::billiards::test
