#pragma once

#include "physics/core/Event.h"

#include <algorithm>

namespace carom::bench {

/// The bench's own part of an event. Every event of the bench has it.
struct ContactDetails final : EventDetails {
    Newtons peakForce = 0;
    NewtonsPerMetre stiffness = 0;
    Metres greatestSquash = 0;
    Joules energyStored = 0; ///< In the bumper, at the greatest squash.
    double friction = 0; ///< The coefficient between the two sides.
    Metres descent = 0; ///< How far the first body had come down from where it was put.
    bool hasCrumpled = false; ///< The bumper's force had a plateau.
    bool hasBottomedOut = false;
    bool hasJoined = false; ///< The two sides stuck together.

    void addCardValues(const Event& event, CardValues& values) const override;
    std::vector<Member> writtenMembers(const Event& event) const override;
    std::optional<Message> warning(const Event& event) const override;
};

/// Whether the two are equal to the figures that a card shows.
inline bool agreesAsShown(double value, double expected)
{
    constexpr double shownShare = 3e-4;
    return std::abs(value - expected) <= shownShare * std::abs(expected);
}

inline const ContactDetails& detailsOf(const Event& event)
{
    return *event.detailsAs<ContactDetails>();
}

/// How high a ball rises above the place where it first touched a level floor.
inline Metres reboundHeightOf(const Event& landing, double gravity)
{
    const MetresPerSecond climb = -dot(landing.after[0].velocity, landing.normal);
    const Metres sunk = dot(landing.after[0].position - landing.before[0].position, landing.normal);
    return std::max(0.0, climb * climb / (2 * gravity) - sunk);
}

} // namespace carom::bench
