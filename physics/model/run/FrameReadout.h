#pragma once

#include "physics/core/Engine.h"
#include "physics/core/ReferenceFrame.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/series/Readout.h"
#include "physics/model/series/Statistics.h"

namespace carom {

/// The numbers of one instant as they are shown: in the chosen frame, and without what rounding left of a zero.
class FrameReadout {
public:
    FrameReadout(ReferenceFrame frame, const Engine& engine, std::span<const BallState> balls)
        : m_transform(frame, engine.extent(), balls)
        , m_readout(engine.ledger(), balls, accuracyOf(engine.parameters()))
        , m_size(length(engine.extent()))
    {
    }

    const FrameTransform& transform() const { return m_transform; }

    BallState ball(const BallState& state) const
    {
        BallState shown = m_readout.ball(m_transform.ball(state));
        shown.position.x = withoutResidue(shown.position.x, m_size);
        shown.position.y = withoutResidue(shown.position.y, m_size);
        return shown;
    }

    /// The event must be in the frame in which it is to be shown.
    Event event(const Event& exact) const { return m_readout.event(exact); }

    Ledger ledger() const
    {
        const Ledger own = m_readout.ledger();
        Ledger shown = m_transform.ledger(own);
        shown.kinetic = withoutResidue(shown.kinetic, own.kinetic);
        return shown;
    }

private:
    FrameTransform m_transform;
    Readout m_readout;
    Metres m_size;
};

} // namespace carom
