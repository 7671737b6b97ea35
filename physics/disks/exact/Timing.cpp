#include "exact/Timing.h"

namespace carom::disks {

namespace {

/// Coefficients from the constant up.
template <std::size_t Terms>
using Polynomial = std::array<double, Terms>;

/// Times in rising order; a quartic has at most three turning points, and the horizon follows them.
struct Times {
    std::array<Seconds, 4> values = {};
    std::size_t count = 0;

    void add(Seconds time) { values[count++] = time; }
    std::span<const Seconds> all() const { return {values.data(), count}; }
};

template <std::size_t Terms>
double valueAt(const Polynomial<Terms>& polynomial, Seconds time)
{
    double value = polynomial[Terms - 1];
    for (std::size_t power = Terms - 1; power-- > 0;)
        value = value * time + polynomial[power];
    return value;
}

template <std::size_t Terms>
Polynomial<Terms - 1> slopeOf(const Polynomial<Terms>& polynomial)
{
    Polynomial<Terms - 1> slope;
    for (std::size_t power = 1; power < Terms; ++power)
        slope[power - 1] = static_cast<double>(power) * polynomial[power];
    return slope;
}

/// Newton's method, kept between two times at which the polynomial has opposite signs.
template <std::size_t Terms>
Seconds rootBetween(const Polynomial<Terms>& polynomial, Seconds early, Seconds late, bool isFalling)
{
    constexpr int mostSteps = 200;
    constexpr double precision = 1e-15;
    const Polynomial<Terms - 1> slope = slopeOf(polynomial);
    Seconds time = early;
    for (int step = 0; step < mostSteps; ++step) {
        const double value = valueAt(polynomial, time);
        if (value == 0)
            break;
        if (step > 0)
            ((value > 0) == isFalling ? early : late) = time;
        const Seconds next = time - value / valueAt(slope, time);
        if (std::min(std::abs(next - time), late - early) <= precision * time)
            break;
        time = next > early && next < late ? next : (early + late) / 2;
    }
    return time;
}

/// The ends of the stretches, from 0 to the horizon, on which the polynomial only rises or only falls.
template <std::size_t Terms>
Times monotoneStretches(const Polynomial<Terms>& polynomial, Seconds horizon)
{
    Times ends;
    if constexpr (Terms > 2) {
        const Polynomial<Terms - 1> slope = slopeOf(polynomial);
        const Times slopeEnds = monotoneStretches(slope, horizon);
        Seconds start = 0;
        for (const Seconds end : slopeEnds.all()) {
            const double first = valueAt(slope, start);
            const double last = valueAt(slope, end);
            if ((first > 0 && last < 0) || (first < 0 && last > 0))
                ends.add(rootBetween(slope, start, end, first > 0));
            start = end;
        }
    }
    ends.add(horizon);
    return ends;
}

} // namespace

Seconds timeOfCurvedImpact(const Approach& approach, Seconds horizon)
{
    const Vec2 d = approach.offset;
    const Vec2 v = approach.velocity;
    const Vec2 a = approach.acceleration;
    const Metres reach = approach.reach;

    // |d + v t + ½ a t²|² − R²
    Polynomial<5> excess = {dot(d, d) - reach * reach, 2 * dot(d, v), dot(v, v) + dot(d, a), dot(v, a), dot(a, a) / 4};
    if (excess[0] <= 2 * reach * touchingGap) {
        excess[0] = 0;
        if (std::abs(excess[1]) <= 2 * reach * roundingSpeed)
            excess[1] = 0;
        if (excess[1] < 0 || (excess[1] == 0 && excess[2] < 0))
            return 0;
    }

    const Times ends = monotoneStretches(excess, horizon);
    Seconds start = 0;
    for (const Seconds end : ends.all()) {
        if (valueAt(excess, end) < 0)
            return rootBetween(excess, start, end, true);
        start = end;
    }
    return never;
}

} // namespace carom::disks
