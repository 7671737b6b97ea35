#include "physics/model/Quantity.h"

#include "physics/model/Wording.h"

namespace carom {
namespace {

struct QuantityRow {
    const char* key;
    Text label;
    Text axisTitle;
    Dimension dimension;
    double (*read)(const Ledger&);
};

constexpr std::array<QuantityRow, quantityCount> quantityRows = {{
    {"kinetic", CAROM_TEXT("Kinetic"), CAROM_TEXT("Kinetic energy (J)"), Dimension::Energy,
     [](const Ledger& at) { return at.kinetic; }},
    {"translation", CAROM_TEXT("Translation"), CAROM_TEXT("Energy of translation (J)"), Dimension::Energy,
     [](const Ledger& at) { return at.kinetic - at.rotational; }},
    {"rotation", CAROM_TEXT("Rotation"), CAROM_TEXT("Energy of rotation (J)"), Dimension::Energy,
     [](const Ledger& at) { return at.rotational; }},
    {"potential", CAROM_TEXT("Potential"), CAROM_TEXT("Potential energy (J)"), Dimension::Energy,
     [](const Ledger& at) { return at.potential; }},
    {"total", CAROM_TEXT("Total"), CAROM_TEXT("Total energy (J)"), Dimension::Energy,
     [](const Ledger& at) { return at.kinetic + at.potential; }},
    {"dissipated", CAROM_TEXT("Dissipated"), CAROM_TEXT("Dissipated energy (J)"), Dimension::Energy,
     [](const Ledger& at) { return at.dissipated; }},
    {"work", CAROM_TEXT("Work put in"), CAROM_TEXT("Work put in (J)"), Dimension::Energy,
     [](const Ledger& at) { return at.work; }},
    {"error", CAROM_TEXT("Method error"), CAROM_TEXT("Method error (J)"), Dimension::Energy,
     [](const Ledger& at) { return at.error(); }},
    {"momentum_x", CAROM_TEXT("Momentum x"), CAROM_TEXT("Momentum x (kg·m/s)"), Dimension::Momentum,
     [](const Ledger& at) { return at.momentum.x; }},
    {"momentum_y", CAROM_TEXT("Momentum y"), CAROM_TEXT("Momentum y (kg·m/s)"), Dimension::Momentum,
     [](const Ledger& at) { return at.momentum.y; }},
    {"collisions", CAROM_TEXT("All collisions"), CAROM_TEXT("Collisions"), Dimension::Count,
     [](const Ledger& at) { return static_cast<double>(at.collisions()); }},
    {"ball_collisions", CAROM_TEXT("Ball–ball"), CAROM_TEXT("Ball–ball collisions"), Dimension::Count,
     [](const Ledger& at) { return static_cast<double>(at.ballCollisions); }},
    {"wall_collisions", CAROM_TEXT("Ball–wall"), CAROM_TEXT("Ball–wall collisions"), Dimension::Count,
     [](const Ledger& at) { return static_cast<double>(at.wallCollisions); }},
}};

const QuantityRow& rowOf(Quantity quantity)
{
    return quantityRows[static_cast<std::size_t>(quantity)];
}

} // namespace

std::array<Quantity, quantityCount> allQuantities()
{
    std::array<Quantity, quantityCount> all{};
    for (std::size_t index = 0; index < quantityCount; ++index)
        all[index] = static_cast<Quantity>(index);
    return all;
}

double valueOf(Quantity quantity, const Ledger& ledger)
{
    return rowOf(quantity).read(ledger);
}

Dimension dimensionOf(Quantity quantity)
{
    return rowOf(quantity).dimension;
}

QString keyOf(Quantity quantity)
{
    return QString::fromLatin1(rowOf(quantity).key);
}

QString labelOf(Quantity quantity)
{
    return translated(rowOf(quantity).label);
}

QString axisTitleOf(Quantity quantity)
{
    return translated(rowOf(quantity).axisTitle);
}

QString unitOf(Dimension dimension)
{
    if (dimension == Dimension::Count)
        return {};
    return dimension == Dimension::Energy ? QStringLiteral("J") : QStringLiteral("kg·m/s");
}

std::optional<Quantity> findQuantity(const QString& key)
{
    for (const Quantity quantity : allQuantities()) {
        if (keyOf(quantity) == key)
            return quantity;
    }
    return std::nullopt;
}

} // namespace carom
