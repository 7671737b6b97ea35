#pragma once

#include "physics/billiards/models/RigidImpact.h"

namespace carom::billiards {

/// The tangential spring of W. J. Stronge, "Impact Mechanics", in units of the closing speed.
/// While it sticks, ds/dτ = −Ω² x and dx/dτ = s. Friction holds its stretch x within ±μ η² sin φ, where the phase φ
/// follows the normal force: from 0 to π/2 in compression, then on to π, faster by 1/e.
class StrongeSpring {
public:
    static double finalSlip(double slip, double restitution, double friction)
    {
        constexpr double deepest = std::numbers::pi / 2;
        constexpr double parted = std::numbers::pi;

        // With Ω between 1 and 2 the contact goes through slip, stick and slip, of which any may be missing.
        StrongeSpring spring(slip, friction);
        const bool stuck = spring.slipUntilStuck(deepest);
        if (stuck)
            spring = spring.stuckUntil(deepest);
        if (restitution < minRestitution)
            return spring.m_slip;

        spring.m_phaseRate = 1 / restitution;
        if (stuck || spring.slipUntilStuck(parted)) {
            spring = spring.stuckUntil(spring.breakaway(parted));
            spring.slipUntil(parted, std::copysign(1.0, spring.m_stretch));
        }
        return spring.m_slip;
    }

private:
    /// Ω: the tangential spring's frequency over the normal one's.
    static constexpr double frequency = 1.8;
    static constexpr double stiffness = frequency * frequency;
    /// Below this, restitution is over too soon to change the slip by more than rounding.
    static constexpr double minRestitution = 1e-16;
    /// Finds a phase to 1e-9. The force is continuous there, so the slip is off by the square of that.
    static constexpr int halvings = 31;

    StrongeSpring(double slip, double friction)
        : m_slip(slip)
        , m_limit(friction * surfaceYield / stiffness)
    {
    }

    void slipUntil(double phase, double direction)
    {
        m_slip -= direction * stiffness * m_limit * (std::cos(m_phase) - std::cos(phase)) / m_phaseRate;
        m_stretch = direction * m_limit * std::sin(phase);
        m_phase = phase;
    }

    /// Slips forward until the spring stretches more slowly than its limit grows. False if `end` comes first.
    bool slipUntilStuck(double end)
    {
        // Slip ends where s = μ η² φ′ cos φ, and s is itself linear in cos φ.
        const double excess = m_slip - m_limit * m_phaseRate * std::cos(m_phase);
        const double fall = m_limit * (stiffness / m_phaseRate - m_phaseRate);
        const bool sticks = fall > 0 && excess < fall * (std::cos(m_phase) - std::cos(end));
        if (!sticks)
            slipUntil(end, 1);
        else if (excess > 0)
            slipUntil(std::acos(std::max(-1.0, std::cos(m_phase) - excess / fall)), 1);
        return sticks;
    }

    StrongeSpring stuckUntil(double phase) const
    {
        const double turn = frequency * (phase - m_phase) / m_phaseRate;
        StrongeSpring later = *this;
        later.m_stretch = m_stretch * std::cos(turn) + m_slip / frequency * std::sin(turn);
        later.m_slip = m_slip * std::cos(turn) - m_stretch * frequency * std::sin(turn);
        later.m_phase = phase;
        return later;
    }

    /// The phase at which the shrinking limit catches the stuck spring. It does so only once.
    double breakaway(double end) const
    {
        double held = m_phase;
        for (int halving = 0; halving < halvings; ++halving) {
            const double middle = (held + end) / 2;
            (std::abs(stuckUntil(middle).m_stretch) <= m_limit * std::sin(middle) ? held : end) = middle;
        }
        return end;
    }

    double m_slip;
    double m_limit; ///< μ η²
    double m_stretch = 0;
    double m_phase = 0;
    double m_phaseRate = 1;
};

inline Impact reboundByStronge(const Contact& contact, const Constants& constants)
{
    const double restitution = constants.cushionRestitution;
    const double friction = constants.cushionFriction;
    const MetresPerSecond closing = contact.closingSpeed();
    const Vec3 slip = contact.slip();
    const MetresPerSecond after = closing * StrongeSpring::finalSlip(length(slip) / closing, restitution, friction);
    return rigidImpact(contact, restitution, friction, (after - length(slip)) / surfaceYield * unit(slip));
}

constexpr ContactModel strongeCompliant = {
    {"stronge_compliant", CAROM_TEXT("Stronge: springy"),
     CAROM_TEXT("The rubber also stretches sideways, so it can grip the ball, let it slip and throw its spin back.")},
    reboundByStronge};

} // namespace carom::billiards
