#pragma once

#include <array>
#include <cstddef>

namespace carom::bench {

/// A polynomial of degree five in the share θ of a step, from 0 to 1. Its values are numbers or vectors.
template <typename Value>
struct Quintic {
    std::array<Value, 6> terms = {}; ///< From the constant up.

    Value at(double theta) const
    {
        Value value = terms[5];
        for (std::size_t power = 5; power-- > 0;)
            value = theta * value + terms[power];
        return value;
    }

    /// The derivative by θ.
    Value slopeAt(double theta) const
    {
        Value slope = 5.0 * terms[5];
        for (std::size_t power = 4; power > 0; --power)
            slope = theta * slope + static_cast<double>(power) * terms[power];
        return slope;
    }

    /// The integral from 0 to θ.
    Value integralTo(double theta) const
    {
        Value sum = {};
        for (std::size_t power = terms.size(); power-- > 0;)
            sum = theta * (sum + terms[power] / static_cast<double>(power + 1));
        return sum;
    }

    /// The Bézier control points of the second derivative, whose convex hull holds it throughout the step.
    std::array<Value, 4> accelerationHull() const
    {
        const Value start = 2.0 * terms[2];
        return {start, start + 2.0 * terms[3], start + 4.0 * (terms[3] + terms[4]),
                start + 6.0 * terms[3] + 12.0 * terms[4] + 20.0 * terms[5]};
    }

    /// The one with these values at θ = 0, ⅓, ⅔ and 1, and these slopes at the two ends.
    static Quintic through(const std::array<Value, 4>& values, Value startSlope, Value endSlope)
    {
        // Write it as y₀ + y₀′ θ + θ² q(θ), and take Newton's divided differences of the cubic q at 1, 1, ⅔ and ⅓.
        const Value atThird = 9.0 * (values[1] - values[0]) - 3.0 * startSlope;
        const Value atTwoThirds = 2.25 * (values[2] - values[0]) - 1.5 * startSlope;
        const Value d0 = values[3] - values[0] - startSlope;
        const Value d1 = endSlope - startSlope - 2.0 * d0;
        const Value upper = 3.0 * (d0 - atTwoThirds);
        const Value d2 = 3.0 * (d1 - upper);
        const Value d3 = 1.5 * (d2 - 1.5 * (upper - 3.0 * (atTwoThirds - atThird)));
        return {{values[0], startSlope, d0 - d1 + d2 - (2.0 / 3) * d3, d1 - 2.0 * d2 + (7.0 / 3) * d3,
                 d2 - (8.0 / 3) * d3, d3}};
    }

    friend Quintic operator-(Quintic a, const Quintic& b)
    {
        for (std::size_t power = 0; power < a.terms.size(); ++power)
            a.terms[power] -= b.terms[power];
        return a;
    }
};

} // namespace carom::bench
