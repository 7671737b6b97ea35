#include "physics/model/run/ImpactDelta.h"

#include <algorithm>

namespace carom {

void ImpactDelta::accumulate(const Event& event)
{
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        // Each of several simultaneous impacts has the states after them all, so a ball's change is added only once.
        if (event.simultaneous > 1) {
            if (std::ranges::count(m_sharedBalls, event.before[index]) > 0)
                continue;
            m_sharedBalls.push_back(event.before[index]);
        }
        const BallState& before = event.before[index];
        const BallState& after = event.after[index];
        m_change.kinetic += after.kineticEnergy() - before.kineticEnergy();
        m_change.rotational += after.rotationalEnergy() - before.rotationalEnergy();
        m_change.momentum += (after.momentum() - before.momentum()).xy();
    }
    m_change.dissipated += event.energyLost;
    if (event.isCollision())
        ++(event.kind == EventKind::Ball ? m_change.ballCollisions : m_change.wallCollisions);
}

Ledger ImpactDelta::ledgerBefore(const Ledger& after) const
{
    Ledger before = after;
    before.kinetic -= m_change.kinetic;
    before.rotational -= m_change.rotational;
    before.momentum -= m_change.momentum;
    before.dissipated -= m_change.dissipated;
    before.ballCollisions -= m_change.ballCollisions;
    before.wallCollisions -= m_change.wallCollisions;
    return before;
}

} // namespace carom
