#include "physics/model/run/BallOrientations.h"

namespace carom {

void BallOrientations::record(Seconds time, const BallState& ball)
{
    m_records[ball.key] = {time, ball.spin, orientationAt(time, ball)};
}

Orientation BallOrientations::orientationAt(Seconds time, const BallState& ball) const
{
    const auto found = m_records.find(ball.key);
    if (found == m_records.end())
        return upright;
    const Record& last = found->second;
    const Vec3 turn = 0.5 * (time - last.time) * (last.spin + ball.spin);
    const Vec3 pivot = unit(turn);
    const double cosine = std::cos(length(turn));
    const double sine = std::sin(length(turn));
    Orientation orientation = last.orientation;
    for (Vec3& axis : orientation) // Rodrigues' formula.
        axis = cosine * axis + sine * cross(pivot, axis) + (1 - cosine) * dot(pivot, axis) * pivot;
    return orientation;
}

} // namespace carom
