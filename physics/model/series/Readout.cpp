#include "physics/model/series/Readout.h"

#include <algorithm>

namespace carom {
namespace {

// A scene stands still only if both limits hold. The speed alone would hide an experiment that is slow throughout,
// and the share alone a light ball that moves beside a heavy one.

/// A ball this slow takes several seconds to cross one pixel of the default box.
constexpr MetresPerSecond restSpeed = 1e-3;
/// Of the run's energy. A reading of three figures, or a curve, resolves a thousand times less.
constexpr double restEnergyShare = 1e-6;
/// Of the greatest speed that a ball could have. Solving for contacts leaves less than this of a velocity that is
/// zero.
constexpr double velocityResidueShare = 1e-10;
/// A very light ball never gets all of the run's energy, so the speed that it could have is held to this many times
/// that of all the balls.
constexpr double maxSpeedOverMean = 100;

} // namespace

Readout::Readout(const Ledger& ledger, std::span<const BallState> balls, double accuracy)
    : m_ledger(ledger)
    , m_accuracy(accuracy)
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
    shown.potential = withoutError(Quantity::Potential, shown.potential);
    shown.dissipated = withoutError(Quantity::Dissipated, shown.dissipated);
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
    state.velocity = velocityOf(state);
    return state;
}

Event Readout::event(Event exact) const
{
    for (std::size_t index = 0; index < exact.ballCount(); ++index) {
        exact.before[index].velocity = velocityOf(exact.before[index]);
        exact.after[index].velocity = velocityOf(exact.after[index]);
    }
    return exact;
}

Vec3 Readout::velocityOf(const BallState& ball) const
{
    const MetresPerSecond speedScale =
        std::min(std::sqrt(2 * m_energyScale / ball.mass), maxSpeedOverMean * m_speedScale);
    const MetresPerSecond error = std::max(m_accuracy, velocityResidueShare) * speedScale;
    Vec3 velocity = ball.velocity;
    for (double* component : {&velocity.x, &velocity.y, &velocity.z})
        *component = std::abs(*component) <= error ? 0 : *component;
    return velocity;
}

double Readout::value(Quantity quantity, double exact) const
{
    if (quantity->isKineticEnergy) // It goes with the square of a speed, and so does its error near zero.
        return exact < m_restEnergy ? 0 : m_ledger.withoutResidue(exact);
    return withoutError(quantity, exact);
}

double Readout::withoutError(Quantity quantity, double exact) const
{
    const auto within = [exact](double error) { return std::abs(exact) <= error ? 0 : exact; };
    switch (dimensionOf(quantity)) {
    case Dimension::Momentum:
    case Dimension::Impulse:
    case Dimension::Force: // It would take a second to change a momentum by that momentum's error.
        return within(m_accuracy * m_momentumScale);
    case Dimension::Speed:
    case Dimension::Acceleration:
    case Dimension::AngularVelocity:
        return within(m_accuracy * m_speedScale);
    case Dimension::Length: // Scenes measure about a metre, and a stiff bumper is squashed by a nanometre.
        return within(std::min(m_accuracy, 1e-10));
    case Dimension::Angle:
        return within(m_accuracy * toDegrees(1));
    case Dimension::Energy:
        if (quantity == Quantity::Error)
            return exact;
        return m_accuracy > residueShare ? within(m_accuracy * m_energyScale) : m_ledger.withoutResidue(exact);
    case Dimension::Count:
    case Dimension::Time:
    case Dimension::Ratio:
        break;
    }
    return exact;
}

} // namespace carom
