#pragma once

#include "physics/core/Ball.h"

#include <array>
#include <map>

namespace carom {

/// Where a ball's own x, y and z axes point.
using Attitude = std::array<Vec3, 3>;

/// How far each ball has turned, so that its markings can be drawn. No law of motion depends on it.
class Markings {
public:
    /// Tells of a ball's spin, which has changed evenly since it was last told. A jump is two calls at one time.
    void note(Seconds time, const BallState& ball);
    /// At a time that is not before the last note on this ball.
    Attitude attitudeAt(Seconds time, const BallState& ball) const;

private:
    static constexpr Attitude upright = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

    struct Note {
        Seconds time = 0;
        Vec3 spin;
        Attitude attitude = upright;
    };

    std::map<BallKey, Note> m_notes;
};

} // namespace carom
