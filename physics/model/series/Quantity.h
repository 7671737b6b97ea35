#pragma once

#include "physics/model/scenes/Scenes.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace carom {

/// The units that go with a dimension.
struct DimensionSpec {
    std::string_view unit = {};
    Text axisTitle = {""}; ///< For an axis that several quantities share, with the unit.
    std::string_view slopeUnit = {}; ///< Of its rate of change.
    std::string_view areaUnit = {}; ///< Of the area under its curve against time.
};

DimensionSpec specOf(Dimension dimension);

/// A handle to a row of the table, ordered as the rows are. Only those that code refers to have a constant.
class Quantity {
public:
    // NOLINTBEGIN(readability-identifier-naming): they are used as enumerators are.
    static const Quantity Kinetic, Potential, Total, Dissipated, Work, Error;
    static const Quantity MomentumX, MomentumY, Collisions, BallCollisions, WallCollisions;
    // NOLINTEND(readability-identifier-naming)

    /// Every row, curve or not, of every scene.
    static const std::vector<Quantity>& all();
    static std::optional<Quantity> find(const QString& key);

    const QuantitySpec* operator->() const { return m_spec; }
    /// Whether a file for this scene may name it.
    bool existsIn(const SceneDescription& scene) const { return m_spec->existsInEveryScene || isOfferedIn(scene); }
    /// Whether it is common to all scenes, or one of this scene's own.
    bool isOfferedIn(const SceneDescription& scene) const;
    /// Whether it is offered in the scene, and the engine has what it measures.
    bool isOfferedFor(const SceneDescription& scene, const Engine& engine) const;

    friend bool operator==(Quantity, Quantity) = default;
    std::strong_ordering operator<=>(Quantity other) const;

private:
    constexpr explicit Quantity(const QuantitySpec* spec)
        : m_spec(spec)
    {
    }

    const QuantitySpec* m_spec;
};

/// The quantities that are read from the ledger.
const std::vector<Quantity>& allQuantities();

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
