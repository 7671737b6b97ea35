#pragma once

#include "physics/core/Ball.h"
#include "physics/core/Ledger.h"
#include "physics/core/Text.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace carom {

class Observation;

/// What a quantity is measured in. Quantities that share an axis share this.
enum class Dimension : std::uint8_t { Energy, Momentum, Count, Time, Length, Speed, Impulse, Angle, Ratio };

/// One row of the table of quantities, which the chart, the CSV and the lessons' measurements all read.
/// A quantity has at least one of the three readers.
struct QuantitySpec {
    std::string_view key;
    std::string_view symbol = {}; ///< In TeX.
    Dimension dimension = Dimension::Energy;
    Text label = {""}; ///< For a curve.
    Text axisTitle = {""}; ///< For an axis that shows nothing else, with the unit.
    /// Its place among the theme's series colours, so that it keeps one colour. Without one it has the text's.
    std::optional<std::size_t> colourIndex = {};
    bool needsSpin = false; ///< It tells nothing new in a scene without spin.
    int figures = 3; ///< The significant figures that a measured value is shown with.

    /// Of all the balls together. A quantity that has this is a curve of the chart.
    double (*ofWhole)(const Ledger& ledger) = nullptr;
    /// Of one ball, in a world of this size.
    double (*ofBall)(const BallState& ball, Vec2 extent) = nullptr;
    /// For a value that needs more than one ball's state at one instant.
    double (*ofRun)(Observation& run) = nullptr;
    int ballsOfRun = 0; ///< How many balls must be named for `ofRun`.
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
    friend auto operator<=>(Quantity, Quantity) = default;

private:
    constexpr explicit Quantity(const QuantitySpec* spec)
        : m_spec(spec)
    {
    }

    const QuantitySpec* m_spec;
};

/// The quantities that the chart can plot.
const std::vector<Quantity>& allQuantities();
/// Among those.
std::optional<Quantity> findQuantity(const QString& key);

double valueOf(Quantity quantity, const Ledger& ledger);
Dimension dimensionOf(Quantity quantity);
QString keyOf(Quantity quantity);
QString labelOf(Quantity quantity);
/// For an axis that shows nothing else, with the unit.
QString axisTitleOf(Quantity quantity);
QString unitOf(Dimension dimension);

} // namespace carom
