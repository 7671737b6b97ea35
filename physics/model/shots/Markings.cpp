#include "physics/model/shots/Markings.h"

namespace carom {

void Markings::note(Seconds time, const BallState& ball)
{
    m_notes[ball.key] = {time, ball.spin, attitudeAt(time, ball)};
}

Attitude Markings::attitudeAt(Seconds time, const BallState& ball) const
{
    const auto found = m_notes.find(ball.key);
    if (found == m_notes.end())
        return upright;
    const Note& last = found->second;
    const Vec3 turn = 0.5 * (time - last.time) * (last.spin + ball.spin);
    const Vec3 pivot = unit(turn);
    const double cosine = std::cos(length(turn));
    const double sine = std::sin(length(turn));
    Attitude attitude = last.attitude;
    for (Vec3& axis : attitude) // Rodrigues' formula.
        axis = cosine * axis + sine * cross(pivot, axis) + (1 - cosine) * dot(pivot, axis) * pivot;
    return attitude;
}

} // namespace carom
