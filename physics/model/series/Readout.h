#pragma once

#include "physics/core/Ball.h"
#include "physics/model/series/Quantity.h"

#include <span>

namespace carom {

/// Decides which numbers of one instant are shown as zero: what floating-point rounding leaves of terms that cancel,
/// and the last trace of motion in a scene that stands still, as a ball does at the top of its flight.
/// It is for display only. Files keep full precision, and the method's error is never changed.
class Readout {
public:
    Readout(const Ledger& ledger, std::span<const BallState> balls);

    /// The ledger that was given, with its kinetic energy and momentum as they should be shown.
    Ledger ledger() const;
    /// The ball with its velocity as it should be shown.
    BallState ball(BallState state) const;
    /// A value of this quantity, from any time in the run, as it should be shown.
    double value(Quantity quantity, double exact) const;

private:
    Ledger m_ledger;
    Joules m_energyScale = 0; ///< The energy that the run started with or was given.
    Joules m_restEnergy = 0; ///< Under this total kinetic energy, every ball counts as standing still.
    MetresPerSecond m_speedScale = 0; ///< That of all the balls if they shared the energy.
    double m_momentumScale = 0; ///< In kg·m/s: an upper bound on the sum of the sizes of all momenta.
};

} // namespace carom
