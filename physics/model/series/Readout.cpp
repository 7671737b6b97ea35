#include "physics/model/series/Readout.h"

#include "physics/model/series/Statistics.h"

#include <algorithm>

namespace carom {
namespace {

// A scene stands still only if both limits hold. The speed alone would hide an experiment that is slow throughout,
// and the share alone a light ball that moves beside a heavy one.

/// A ball this slow takes several seconds to cross one pixel of the default box.
constexpr MetresPerSecond restSpeed = 1e-3;
/// Of the run's energy. A reading of three figures, or a curve, resolves a thousand times less.
constexpr double restEnergyShare = 1e-6;
/// Of the greatest speed that a ball could have. Integrating a contact leaves less than this of a velocity that is
/// zero.
constexpr double integrationResidueShare = 1e-10;

} // namespace

Readout::Readout(const Ledger& ledger, std::span<const BallState> balls)
    : m_ledger(ledger)
    , m_energyScale(std::abs(ledger.initial) + std::abs(ledger.work))
{
    Kilograms totalMass = 0;
    Kilograms minMass = balls.empty() ? 0 : balls.front().mass;
    for (const BallState& ball : balls) {
        totalMass += ball.mass;
        minMass = std::min(minMass, ball.mass);
    }
    m_restEnergy = std::min(restEnergyShare * m_energyScale, 0.5 * minMass * restSpeed * restSpeed);
    // Σ m|v| ≤ √(2 M E), by the Cauchy–Schwarz inequality.
    m_momentumScale = std::sqrt(2 * totalMass * std::max(m_energyScale, ledger.kinetic));
    m_speedScale = totalMass > 0 ? m_momentumScale / totalMass : 0;
}

Ledger Readout::ledger() const
{
    Ledger shown = m_ledger;
    shown.momentum = {value(Quantity::MomentumX, shown.momentum.x), value(Quantity::MomentumY, shown.momentum.y)};
    if (shown.kinetic < m_restEnergy) {
        shown.kinetic = 0;
        shown.rotational = 0;
        shown.momentum = {};
    }
    return shown;
}

BallState Readout::ball(BallState state) const
{
    if (m_ledger.kinetic < m_restEnergy) {
        state.velocity = {};
        state.spin = {};
    }
    const MetresPerSecond speedScale = std::sqrt(2 * m_energyScale / state.mass);
    for (double* component : {&state.velocity.x, &state.velocity.y, &state.velocity.z})
        *component = std::abs(*component) <= integrationResidueShare * speedScale ? 0 : *component;
    return state;
}

double Readout::value(Quantity quantity, double exact) const
{
    if (dimensionOf(quantity) == Dimension::Momentum)
        return withoutResidue(exact, m_momentumScale);
    if (dimensionOf(quantity) == Dimension::Speed)
        return withoutResidue(exact, m_speedScale);
    if (dimensionOf(quantity) == Dimension::Length)
        return withoutResidue(exact, 1); // Scenes measure about a metre.
    if (dimensionOf(quantity) != Dimension::Energy || quantity == Quantity::Error)
        return exact;
    const bool isKinetic =
        quantity == Quantity::Kinetic || quantity == Quantity::Translational || quantity == Quantity::Rotational;
    return isKinetic && exact < m_restEnergy ? 0 : m_ledger.withoutResidue(exact);
}

} // namespace carom
