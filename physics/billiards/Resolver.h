#pragma once

#include "physics/billiards/Strategies.h"

namespace carom::billiards {

/// A contact that closes no faster than this is a press, for which no model runs, and every contact parts at least
/// this fast. Without that, a ball that pushes another would make endless impacts in a finite time.
constexpr MetresPerSecond pressSpeed = 1e-3;

struct Resolution {
    Event event; ///< Without its time.
    bool isPress = false; ///< Then it is neither counted nor listed.
    WorkBudget cost = 0;
};

/// Hands each event to its strategy, applies the rules that hold for all of them, and writes the record.
class Resolver {
public:
    explicit Resolver(const Parameters& parameters, const Strategies& replacements = {});

    const Constants& constants() const { return m_constants; }

    Resolution collide(const BallState& a, const BallState& b) const;
    /// `kind` is Cushion or Jaw, and `towards` is the horizontal unit vector from the ball to it.
    Resolution rebound(const BallState& ball, EventKind kind, Vec2 towards) const;
    Resolution land(const BallState& ball) const;
    Resolution pocket(const BallState& ball, const Circle& pocket) const;
    /// For a ball whose time in its state on the cloth is up.
    Resolution transition(const BallState& ball) const;
    /// Ends all of a ball's motion at once, and dissipates its energy.
    Resolution halt(const BallState& ball, Motion next) const;

    Stroke stroke(const BallState& ball, const Strike& strike) const;
    Event strikeEvent(const BallState& ball, const Strike& strike, const Stroke& stroke) const;

private:
    /// `apart` is the direction in which the contact was found to close.
    Resolution resolve(const Contact& contact, Vec3 apart, EventKind kind, const Strategy<ContactLaw>& strategy) const;
    bool clearsCushions(const BallState& ball) const;

    Constants m_constants;
    Strategies m_strategies;
};

/// The ball in the state of motion that its velocity and spin amount to.
BallState classified(const BallState& ball);

} // namespace carom::billiards
