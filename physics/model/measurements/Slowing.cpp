#include "physics/model/measurements/Slowing.h"

#include <algorithm>
#include <boost/math/tools/minima.hpp>
#include <cmath>

namespace carom {

Slowing Slowing::measure(std::span<const Samples> axes, Seconds impact, const std::array<Range, 2>& stretches,
                         const std::array<Vec2, 2>& velocities)
{
    std::size_t count = 0;
    // Each path may lie at any offset, so that only its shape is judged.
    const auto squaresOf = [&](Slowing slowing) {
        double squares = 0;
        count = 0;
        for (std::size_t side = 0; side < 2; ++side) {
            for (std::size_t axis = 0; axis < axes.size(); ++axis) {
                const Samples samples = samplesIn(axes[axis], stretches[side]);
                double mean = 0;
                double seen = 0;
                for (const Vec2 sample : samples) {
                    const Vec2 way = slowing.displacement(velocities[side], sample.x - impact);
                    const double residual = sample.y - (axis == 0 ? way.x : way.y);
                    const double change = residual - mean;
                    mean += change / ++seen;
                    squares += change * (residual - mean);
                }
                count += samples.size();
            }
        }
        return squares;
    };

    // The strongest slowing that is tried would stop the body within a twentieth of the record.
    const double strongest =
        20 * std::max(length(velocities[0]), length(velocities[1])) / (stretches[1].high - stretches[0].low);
    const double withoutFriction = squaresOf({});
    Slowing best;
    double least = withoutFriction;
    for (const bool rests : {false, true}) {
        constexpr int bits = 16;
        // The search is in the square root, which resolves an air track's slowing as well as a carpet's.
        const auto [root, squares] = boost::math::tools::brent_find_minima(
            [&](double tried) {
                return squaresOf({strongest * tried * tried, rests});
            },
            0.0, 1.0, bits);
        if (squares < least) {
            best = {strongest * root * root, rests};
            least = squares;
        }
    }
    constexpr double clearOfNoise = 4; // In standard errors.
    const double rounding = 1e-9 * strongest * std::pow(stretches[1].high - stretches[0].low, 2);
    const double variance = least / static_cast<double>(count) + rounding * rounding;
    return withoutFriction - least > clearOfNoise * clearOfNoise * variance ? best : Slowing();
}

Vec2 Slowing::displacement(Vec2 velocity, Seconds time) const
{
    const double speed = length(velocity);
    if (speed == 0 || (time < 0 && restsBefore))
        return {};
    const Seconds moving = deceleration * time > speed ? speed / deceleration : time;
    return velocity * (moving * (1 - deceleration * moving / (2 * speed)));
}

Vec2 Slowing::earlierVelocity(Vec2 velocity, Seconds time) const
{
    const double speed = length(velocity);
    return speed == 0 || restsBefore ? Vec2() : velocity * (1 - deceleration * time / speed);
}

} // namespace carom
