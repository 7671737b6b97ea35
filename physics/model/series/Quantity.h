#pragma once

#include "physics/core/Ball.h"
#include "physics/core/Engine.h"
#include "physics/core/Ledger.h"
#include "physics/core/Text.h"
#include "physics/model/series/ReferenceFrame.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace carom {

class Observation;

/// What a quantity is measured in. Quantities that share an axis share this.
enum class Dimension : std::uint8_t { Energy, Momentum, Count, Time, Length, Speed, Force, Impulse, Angle, Ratio };

/// The units that go with a dimension.
struct DimensionSpec {
    std::string_view unit = {};
    Text axisTitle = {""}; ///< For an axis that several quantities share, with the unit.
    std::string_view slopeUnit = {}; ///< Of its rate of change.
    std::string_view areaUnit = {}; ///< Of the area under its curve against time.
};

DimensionSpec specOf(Dimension dimension);

/// One instant of a run, seen from one frame.
struct Instant {
    const Engine& engine;
    std::span<const BallState> balls; ///< In the engine's coordinates.
    FrameTransform frame;
    Ledger ledger; ///< In the frame.

    static Instant of(const Engine& engine, std::span<const BallState> balls, const Ledger& ledger,
                      ReferenceFrame frame);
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
    bool needsSpin = false; ///< It tells nothing new in a scene without spin.
    bool needsSoftContacts = false; ///< It exists only where contacts take time.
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

/// A handle to a row of the table, ordered as the rows are. Only those that code refers to have a constant.
class Quantity {
public:
    // NOLINTBEGIN(readability-identifier-naming): they are used as enumerators are.
    static const Quantity Kinetic, Translational, Rotational, Potential, Total, Dissipated, Work, Error;
    static const Quantity MomentumX, MomentumY, Collisions, BallCollisions, WallCollisions;
    // NOLINTEND(readability-identifier-naming)

    /// Every row, curve or not.
    static std::vector<Quantity> all();
    static std::optional<Quantity> find(const QString& key);

    const QuantitySpec* operator->() const { return m_spec; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 of the generated comparison for a pointer.
    friend auto operator<=>(Quantity, Quantity) = default;

private:
    constexpr explicit Quantity(const QuantitySpec* spec)
        : m_spec(spec)
    {
    }

    const QuantitySpec* m_spec;
};

/// The quantities that are read from the ledger.
const std::vector<Quantity>& allQuantities();
/// Among those.
std::optional<Quantity> findQuantity(const QString& key);

double valueOf(Quantity quantity, const Ledger& ledger);
Dimension dimensionOf(Quantity quantity);
QString keyOf(Quantity quantity);
QString labelOf(Quantity quantity);
/// For an axis that shows nothing else, with the unit.
QString axisTitleOf(Quantity quantity);
/// For a single value: the axis title without its unit.
QString measureNameOf(Quantity quantity);
QString unitOf(Dimension dimension);

} // namespace carom
