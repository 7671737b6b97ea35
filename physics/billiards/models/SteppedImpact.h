#pragma once

#include "physics/billiards/Strategies.h"

namespace carom::billiards {

/// An impact followed in small steps of the normal impulse, as Mathavan, Jackson and Parkin do for balls and for
/// cushions. Friction can then turn with the slip, and the cloth holds back a ball that is pushed down on it.
class SteppedImpact {
public:
    /// Compresses until the closing speed is zero, then goes on until e² of that work has come back.
    static Impact run(const Contact& contact, double restitution, double friction, const Constants& constants)
    {
        SteppedImpact now(contact, friction, constants.slidingFriction);
        const MetresPerSecond expected = (1 + restitution) * contact.massShare() * contact.closingSpeed();
        MetresPerSecond step = expected / std::clamp(friction * expected / frictionPerStep, minSteps, maxSteps);
        WorkBudget steps = 0;
        const auto stepped = [&] {
            // Very rough surfaces can jam for as long as they slip, and take far more impulse than expected.
            if (++steps % static_cast<WorkBudget>(2 * maxSteps) == 0)
                step *= 2;
            return now.pushed(step);
        };

        double work = 0;
        for (SteppedImpact next = stepped(); now.m_closing > 0; next = stepped()) {
            if (next.m_closing <= 0) {
                const MetresPerSecond last = step * now.m_closing / (now.m_closing - next.m_closing);
                work += now.m_closing * last / 2;
                now = now.pushed(last);
                break;
            }
            work += (now.m_closing + next.m_closing) * step / 2;
            now = next;
        }

        for (double owed = restitution * restitution * work; owed > 0;) {
            const SteppedImpact next = stepped();
            const double returned = -(now.m_closing + next.m_closing) * step / 2;
            if (returned >= owed) {
                const double rate = (now.m_closing - next.m_closing) / step;
                const double parting = std::sqrt(std::max(0.0, now.m_closing * now.m_closing + 2 * rate * owed));
                now = now.pushed(parting > now.m_closing ? 2 * owed / (parting - now.m_closing) : 0);
                break;
            }
            owed -= returned;
            now = next;
        }
        return {now.m_contact, restitution, friction, now.m_impulse, contact.a.mass * now.m_loss, steps / stepsPerWork};
    }

private:
    /// The error in the outcome is about the friction impulse of one step.
    static constexpr MetresPerSecond frictionPerStep = 2e-4;
    static constexpr double minSteps = 50;
    static constexpr double maxSteps = 20'000;
    static constexpr WorkBudget stepsPerWork = 10;

    SteppedImpact(const Contact& contact, double friction, double clothFriction)
        : m_contact(contact)
        , m_velocity(contact.relativeVelocity())
        , m_closing(contact.closingSpeed())
        , m_friction(friction)
        , m_clothFriction(clothFriction)
        , m_onCloth(contact.a.motion != Motion::Airborne && (!contact.b || contact.b->motion != Motion::Airborne))
    {
    }

    SteppedImpact pushed(MetresPerSecond step) const
    {
        const Vec3 normal = m_contact.normal;
        const Vec3 slip = m_velocity - m_closing * normal;
        const Vec3 impulse =
            frictionAgainst(slip, m_friction * step, surfaceYield / m_contact.massShare()) - step * normal;

        SteppedImpact next = *this;
        Contact& contact = next.m_contact;
        contact.exchange(impulse);
        if (m_onCloth) {
            contact.a.velocity.z = 0;
            if (contact.b)
                contact.b->velocity.z = 0;
        }
        // Each impulse does work against the mean velocity of the point that it acts on.
        next.m_loss -= dot(impulse, m_velocity + contact.relativeVelocity()) / 2;
        if (m_onCloth && impulse.z < 0)
            next.rubOnCloth(contact.a, -impulse.z);
        else if (m_onCloth && contact.b)
            next.rubOnCloth(*contact.b, impulse.z);

        next.m_impulse += impulse;
        next.m_velocity = contact.relativeVelocity();
        next.m_closing = dot(next.m_velocity, normal);
        return next;
    }

    void rubOnCloth(BallState& ball, MetresPerSecond load)
    {
        const Vec3 slip = clothSlip(ball);
        const Vec3 impulse = frictionAgainst(slip, m_clothFriction * load, surfaceYield);
        kick(ball, -upward, impulse);
        m_loss -= dot(impulse, slip + (surfaceYield / 2) * impulse);
    }

    Contact m_contact;
    Vec3 m_velocity; ///< Of A's surface against what it touches.
    MetresPerSecond m_closing;
    double m_friction;
    double m_clothFriction;
    bool m_onCloth; ///< The papers' case, in which the slate keeps the vertical velocity at zero.
    Vec3 m_impulse;
    double m_loss = 0; ///< J/kg
};

} // namespace carom::billiards
