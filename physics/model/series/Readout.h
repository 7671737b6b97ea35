#pragma once

#include "physics/core/Event.h"
#include "physics/model/series/Quantity.h"
#include "physics/model/series/Statistics.h"

#include <span>

namespace carom {

/// Decides which numbers of one instant are shown as zero: what rounding or integration leaves of terms that cancel,
/// and the last trace of motion in a scene that stands still, as a ball does at the top of its flight.
/// It is for display only. Files keep full precision, and the method's error is never changed.
class Readout {
public:
    /// `accuracy` is the engine's error, as a share of the run's speeds, momenta and energies.
    Readout(const Ledger& ledger, std::span<const BallState> balls, double accuracy = residueShare);

    /// The ledger that was given, with its energies and momentum as they should be shown.
    Ledger ledger() const;
    /// The ball with its velocity as it should be shown.
    BallState ball(BallState state) const;
    /// An event from any time in the run, with its balls' velocities as they should be shown.
    Event event(Event exact) const;
    /// A value of this quantity, from any time in the run, as it should be shown.
    double value(Quantity quantity, double exact) const;
    /// A value or a difference of two values of this quantity, or zero if it is within the engine's error.
    double withoutError(Quantity quantity, double exact) const;

private:
    Vec3 velocityOf(const BallState& ball) const;

    Ledger m_ledger;
    double m_accuracy;
    Joules m_energyScale = 0; ///< The energy that the run started with or was given.
    Joules m_restEnergy = 0; ///< Under this total kinetic energy, every ball counts as standing still.
    MetresPerSecond m_speedScale = 0; ///< That of all the balls if they shared the energy.
    double m_momentumScale = 0; ///< In kg·m/s: an upper bound on the sum of the sizes of all momenta.
};

} // namespace carom
