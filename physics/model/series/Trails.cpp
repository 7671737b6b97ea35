#include "physics/model/series/Trails.h"

#include <algorithm>

namespace carom {

void Trails::add(Seconds time, std::span<const BallState> balls)
{
    for (const BallState& ball : balls.first(std::min(balls.size(), maxBalls))) {
        std::deque<TrailPoint>& path = m_paths[ball.key];
        const TrailPoint point = {time, ball.position.xy(), ball.motion};
        if (!path.empty() && path.back().position == point.position)
            path.back() = point;
        else
            path.push_back(point);
    }
    for (auto& [key, path] : m_paths) {
        while (!path.empty() && path.front().time < time - m_span)
            path.pop_front();
    }
    std::erase_if(m_paths, [](const auto& entry) { return entry.second.empty(); });
}

} // namespace carom
