#pragma once

#include "physics/core/Ledger.h"

#include <QString>

#include <array>
#include <optional>

namespace carom {

/// Something that the chart can plot.
enum class Quantity : std::uint8_t {
    Kinetic,
    Translational,
    Rotational,
    Potential,
    Total,
    Dissipated,
    Work,
    Error,
    MomentumX,
    MomentumY,
    Collisions,
    BallCollisions,
    WallCollisions
};
constexpr std::size_t quantityCount = 13;

/// What a quantity is measured in. Quantities that share an axis share this.
enum class Dimension : std::uint8_t { Energy, Momentum, Count };

std::array<Quantity, quantityCount> allQuantities();
double valueOf(Quantity quantity, const Ledger& ledger);
Dimension dimensionOf(Quantity quantity);
QString keyOf(Quantity quantity);
QString labelOf(Quantity quantity);
/// For an axis that shows nothing else, with the unit.
QString axisTitleOf(Quantity quantity);
QString unitOf(Dimension dimension);
std::optional<Quantity> findQuantity(const QString& key);

} // namespace carom
