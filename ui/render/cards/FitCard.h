#pragma once

#include "physics/model/measurements/Fit.h"
#include "ui/render/cards/FilledCard.h"

namespace carom {

/// The card that works e out from the measured numbers.
class FitCard {
    Q_DECLARE_TR_FUNCTIONS(FitCard)

public:
    /// `unit` is that of the measurements.
    static FilledCard fill(const Fit& fit, const QString& unit);

private:
    static void addDrop(FilledCard& card, const Fit& fit, const FittedDrop& drop, const QString& unit);
    static void addCollision(FilledCard& card, const Fit& fit, const FittedCollision& collision, const QString& unit);
};

} // namespace carom
