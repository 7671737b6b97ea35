#pragma once

#include "physics/model/measurements/Fit.h"
#include "ui/render/cards/FilledCard.h"

namespace carom {

/// The card that gives a fit's result and its working.
class FitCard {
    Q_DECLARE_TR_FUNCTIONS(FitCard)

public:
    static FilledCard fill(const Fit& fit);
};

} // namespace carom
