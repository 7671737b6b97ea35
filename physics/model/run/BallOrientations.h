#pragma once

#include "physics/core/Ball.h"

#include <array>
#include <map>

namespace carom {

/// Where a ball's own x, y and z axes point.
using Orientation = std::array<Vec3, 3>;

/// How far each ball has turned, so that its markings can be drawn. No law of motion depends on it.
class BallOrientations {
public:
    /// Records a ball's spin, which is taken to have changed linearly since the last call. An impact is two calls at
    /// the same time.
    void record(Seconds time, const BallState& ball);
    /// At a time that is not before the latest one recorded for this ball.
    Orientation orientationAt(Seconds time, const BallState& ball) const;

private:
    static constexpr Orientation upright = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

    struct Record {
        Seconds time = 0;
        Vec3 spin;
        Orientation orientation = upright;
    };

    std::map<BallKey, Record> m_records;
};

} // namespace carom
