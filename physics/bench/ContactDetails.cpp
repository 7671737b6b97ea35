#include "physics/bench/ContactDetails.h"

#include "physics/core/CardValues.h"
#include "physics/core/EventTotals.h"

namespace carom::bench {

namespace {

/// Whether the two are equal to the figures that a card shows.
bool agreesAsShown(double value, double expected)
{
    constexpr double shownShare = 3e-4;
    return std::abs(value - expected) <= shownShare * std::abs(expected);
}

/// Flags which closed forms hold for the contact, so that the cards put numbers only into those.
void flagClosedForms(const Event& event, const ContactDetails& details, CardValues& values)
{
    // The area under the force is not a body's whole change of momentum if weight, a string or another contact acted
    // too, or if the force turned while it acted.
    const NewtonSeconds area = -event.impulse;
    bool isWholeImpulse = true;
    for (std::size_t index = 0; index < event.ballCount(); ++index)
        isWholeImpulse = isWholeImpulse && agreesAsShown(length(event.momentumChange(index)), area);
    const bool keepsRestitution =
        isWholeImpulse && agreesAsShown(area, (1 + event.restitution) * event.reducedMass * event.closingSpeed);
    const Newtons lonePeak = event.closingSpeed * std::sqrt(details.stiffness * event.reducedMass);
    const bool isLone = keepsRestitution && event.isCollision() && event.simultaneous == 1 && !details.hasBottomedOut
                        && agreesAsShown(details.peakForce, lonePeak);

    values.setFlag("soft");
    values.setFlag("lone", isLone);
    values.setFlag("whole_impulse", isWholeImpulse);
    values.setFlag("bottomed_out", details.hasBottomedOut);
    values.setFlag("hooke", std::abs(details.peakForce / (details.stiffness * details.greatestSquash) - 1) < 1e-4);
    // On a track a string, a sloping barrier or a bumper that was still squashed can take part, and then the school's
    // forms for two bodies do not hold. They do hold for a bumper that only bottoms out, because it keeps its e.
    if (values.hasFlag("school") && event.isCollision() && !isLone && !(details.hasBottomedOut && keepsRestitution))
        values.setFlag("together");
}

} // namespace

void ContactDetails::addCardValues(const Event& event, CardValues& values) const
{
    if (event.duration == 0)
        return;
    flagClosedForms(event, *this, values);
    const EventTotals totals(event);
    values.setNumbers({{"k", stiffness},
                       {"contact_time", event.duration},
                       {"area", -event.impulse},
                       {"peak_force", peakForce},
                       {"mean_force", -event.impulse / event.duration},
                       {"greatest_squash", greatestSquash},
                       {"stored", energyStored}});
    values.setNumber("dp", length(event.momentumChange(0)), totals.momentumScale);

    // What is known of a contact's end is good to about 1e-7 of its scale, which is this much coarser than rounding.
    constexpr double coarseness = 1e-7 / residueShare;
    values.setNumber("returned", energyStored - event.energyLost, coarseness * energyStored);
    values.setNumber("lost", event.energyLost, coarseness * energyStored);
    // The bodies may move much faster than they close, and the error of their energy goes with their speed.
    values.setNumber("drop", totals.energyDrop(), coarseness * std::max(energyStored, 0.01 * totals.energyBefore));
    // θ in Δt = (π/2 + θ) √(μ/k).
    values.setNumber("theta", event.duration * std::sqrt(stiffness / event.reducedMass) - std::numbers::pi / 2,
                     coarseness * 100);
    values.setNumber("parting_speed", dot(event.after[1].velocity - event.after[0].velocity, event.normal),
                     coarseness * std::abs(event.closingSpeed));

    // How high B swings on a string, if it sets off from its lowest point.
    const double gravity = values.number("gravity");
    const MetresPerSecond swing = length(event.after[1].velocity);
    values.setFlag("weightless", gravity <= 0);
    if (gravity > 0 && event.ballCount() == 2)
        values.setNumber("rise:B", swing * swing / (2 * gravity));
}

std::vector<EventDetails::Member> ContactDetails::writtenMembers(const Event& event) const
{
    return {{"duration", event.duration},
            {"peak_force", peakForce},
            {"impulse", -event.impulse},
            {"joined", hasJoined},
            {"bottomed_out", hasBottomedOut}};
}

std::optional<Message> ContactDetails::warning(const Event& event) const
{
    if (!hasBottomedOut)
        return std::nullopt;
    // The advice is a linear bumper that holds the same energy within the smaller radius.
    const Metres travel =
        event.ballCount() == 2 ? std::min(event.before[0].radius, event.before[1].radius) : event.before[0].radius;
    constexpr double margin = 1.25; ///< A barrier's bumper has only 1 / 1.1 of that travel.
    return Message{CAROM_TEXT("A bumper bottomed out at %1 s, so its force is not that of k = %2 N/m. Raise the "
                              "stiffness to %3 N/m or more, or lower the speed."),
                   {event.time, stiffness, margin * 2 * energyStored / (travel * travel)}};
}

} // namespace carom::bench
