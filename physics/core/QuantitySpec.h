#pragma once

#include "physics/core/Engine.h"
#include "physics/core/Observation.h"
#include "physics/core/ReferenceFrame.h"

namespace carom {

/// What a quantity is measured in. Quantities that share an axis share this.
enum class Dimension : std::uint8_t {
    Energy,
    Momentum,
    Count,
    Time,
    Length,
    Speed,
    Acceleration,
    AngularVelocity,
    Force,
    Impulse,
    Angle,
    Ratio
};

/// One instant of a run, seen from one frame.
struct Instant {
    const Engine& engine;
    std::span<const BallState> balls; ///< In the engine's coordinates.
    FrameTransform frame;
    Ledger ledger; ///< In the frame.

    static Instant of(const Engine& engine, std::span<const BallState> balls, const Ledger& ledger,
                      ReferenceFrame frame)
    {
        const FrameTransform transform(frame, engine.extent(), balls);
        return {engine, balls, transform, transform.ledger(ledger)};
    }
};

/// One row of the table of quantities, which the chart, the CSV and the lessons' measurements all read.
/// A quantity has at least one reader, and is a curve if it has a label.
struct QuantitySpec {
    std::string_view key;
    std::string_view symbol = {}; ///< In TeX.
    Dimension dimension = Dimension::Energy;
    Text label = {""}; ///< For a curve.
    Text axisTitle = {""}; ///< For an axis that shows nothing else, with the unit.
    /// Its place among the theme's series colours, so that it keeps one colour. Without one it has the text's.
    std::optional<std::size_t> colourIndex = {};
    /// For a scene's own row: the key of the row after which it is listed. Without one it comes last.
    std::string_view listedAfter = {};
    /// For a scene's own row: a file may name it in any scene, although the window offers it only in this one.
    bool existsInEveryScene = false;
    bool isKineticEnergy = false;
    bool isAlongY = false; ///< It cannot change on a track, so the window does not offer it there.
    /// Optional. The window offers the quantity only while this holds for the engine.
    bool (*isRelevantTo)(const Engine& engine) = nullptr;
    bool needsCollision = false; ///< It belongs to one collision, which must be named.
    int figures = 3; ///< The significant figures that a measured value is shown with.

    /// Of all the balls together, from the ledger, whose history every run keeps.
    double (*ofWhole)(const Ledger& ledger) = nullptr;
    /// Of all the balls together, where the ledger does not hold it.
    double (*ofAllBalls)(const Instant& at) = nullptr;
    /// Of one ball, given in the engine's coordinates.
    double (*ofBall)(const BallState& ball, const Instant& at) = nullptr;
    /// For a value that needs more than one ball's state at one instant.
    double (*ofRun)(Observation& run) = nullptr;
    int ballsOfRun = 0; ///< How many balls must be named for `ofRun`.

    bool isCurveOfWhole() const { return ofWhole != nullptr || ofAllBalls != nullptr; }
    bool isCurveOfBall() const { return ofBall != nullptr && *label.source != '\0'; }
    double readWhole(const Instant& at) const { return ofWhole ? ofWhole(at.ledger) : ofAllBalls(at); }
};

} // namespace carom
