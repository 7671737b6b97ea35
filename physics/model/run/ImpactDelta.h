#pragma once

#include "physics/core/Event.h"
#include "physics/core/Ledger.h"

#include <vector>

namespace carom {

/// What the impacts of one instant have changed in the ledger. An engine can be read only after them, and a curve
/// needs the value before them too, to draw a vertical step.
class ImpactDelta {
public:
    void accumulate(const Event& event);
    Ledger ledgerBefore(const Ledger& after) const;

private:
    Ledger m_change;
    std::vector<BallState> m_sharedBalls; ///< As they were before the simultaneous impacts that are in `m_change`.
};

} // namespace carom
