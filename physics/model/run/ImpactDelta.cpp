#include "physics/model/run/ImpactDelta.h"

namespace carom {

void ImpactDelta::accumulate(const Event& event)
{
    // Each of several simultaneous impacts has the velocities after them all, so it adds only its own share.
    if (event.simultaneous > 1) {
        m_change.kinetic -= event.energyLost;
        m_change.momentum += event.kind == EventKind::Wall ? event.impulse * event.normal.xy() : Vec2{};
    }
    for (std::size_t index = 0; event.simultaneous == 1 && index < event.ballCount(); ++index) {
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
