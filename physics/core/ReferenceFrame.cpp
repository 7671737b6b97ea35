#include "physics/core/ReferenceFrame.h"

#include <algorithm>

namespace carom {

std::optional<Vec2> centreOfMass(std::span<const BallState> balls)
{
    Vec2 moment;
    Kilograms mass = 0;
    for (const BallState& ball : balls) {
        if (ball.isInPlay()) {
            moment += ball.mass * ball.position.xy();
            mass += ball.mass;
        }
    }
    return mass > 0 ? std::optional(moment / mass) : std::nullopt;
}

FrameTransform::FrameTransform(ReferenceFrame frame, Vec2 extent, std::span<const BallState> balls)
    : m_frame(frame)
    , m_origin{0, frame.isYUp ? extent.y : 0}
{
    const std::optional<Vec2> centre = frame.isCentreOfMass ? centreOfMass(balls) : std::nullopt;
    if (!centre)
        return;
    Vec2 momentum;
    for (const BallState& state : balls) {
        if (state.isInPlay()) {
            momentum += state.momentum().xy();
            m_totalMass += state.mass;
        }
    }
    m_origin = *centre;
    m_velocity = momentum / m_totalMass;
}

BallState FrameTransform::ball(BallState state) const
{
    state.position = withHeight(point(state.position.xy()), state.position.z);
    state.velocity = withHeight(velocity(state.velocity.xy()), state.velocity.z);
    state.force = vector(state.force);
    // A spin counts from +x towards +y, so turning y over reverses it.
    state.spin.z = vector({0, state.spin.z}).y;
    return state;
}

Event FrameTransform::event(Event record) const
{
    for (std::size_t index = 0; index < record.ballCount(); ++index) {
        record.before[index] = ball(record.before[index]);
        record.after[index] = ball(record.after[index]);
    }
    record.normal = withHeight(vector(record.normal.xy()), record.normal.z);
    return record;
}

Ledger FrameTransform::ledger(Ledger totals) const
{
    if (m_totalMass > 0) {
        // König's theorem: the kinetic energy is that about the centre of mass, plus p² / 2M.
        const Joules ofCentre = std::min(totals.kinetic, dot(totals.momentum, totals.momentum) / (2 * m_totalMass));
        totals.kinetic -= ofCentre;
        totals.initial -= ofCentre; // So that the books still balance.
        totals.momentum = {};
    }
    totals.momentum = vector(totals.momentum);
    return totals;
}

} // namespace carom
