#pragma once

#include "physics/core/Ball.h"

#include <deque>
#include <map>
#include <span>

namespace carom {

struct TrailPoint {
    Seconds time = 0;
    Vec2 position;
    Motion motion = Motion::Free; ///< Of the ball from this point to the next.
};

/// The recent paths of the first `maxBalls` balls.
class Trails {
public:
    static constexpr std::size_t maxBalls = 40;

    explicit Trails(Seconds span = 0)
        : m_span(span)
    {
    }

    void add(Seconds time, std::span<const BallState> balls);
    void clear() { m_paths.clear(); }

    Seconds span() const { return m_span; }
    const std::map<BallKey, std::deque<TrailPoint>>& paths() const { return m_paths; }

private:
    Seconds m_span;
    std::map<BallKey, std::deque<TrailPoint>> m_paths;
};

} // namespace carom
