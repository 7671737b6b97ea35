#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/ReferenceFrame.h"

namespace carom {

/// One ball at the start of an experiment, as the user sees it.
struct StartingBall {
    BallState state; ///< In the user's axes.
    Record properties; ///< In the engine's coordinates.
    FrameTransform axes;
    Metres height = 0;
    double up = -1; ///< The sign of a rise in the user's y.
};

/// A number of one ball's start that a slider or a sweep can vary, as `ID.KEY`.
struct BallVariableSpec {
    struct Slider {
        Text label;
        std::string_view symbol; ///< In TeX.
        /// A range that suits the value which the ball starts with.
        Range (*range)(double value, Vec2 box) = nullptr;
    };

    std::string_view key;
    Text label;
    std::string_view symbol; ///< In plain text.
    std::string_view unit;
    Range allowed;
    Slider slider;

    /// Null, like `write`, for a number that only a problem has among its givens.
    double (*read)(const StartingBall& ball) = nullptr;
    /// Fills in the edit that gives the ball this value. A position or a velocity is written in the user's axes.
    void (*write)(BallSpec& changes, const StartingBall& ball, double value) = nullptr;
    /// In place of those two: the number is this member of the first fixture or action with this key that names the
    /// ball.
    std::string_view commandKey = {};
    std::string_view memberKey = {};
};

/// Two decades, from a power of ten, with the value well inside them.
inline Range decadesAround(double value, Vec2 /*box*/)
{
    const double middle = std::pow(10.0, std::floor(std::log10(2 * value)));
    return {middle / 10, middle * 10};
}

} // namespace carom
