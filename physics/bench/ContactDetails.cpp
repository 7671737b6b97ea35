#include "physics/bench/ContactDetails.h"

#include "physics/bench/Apparatus.h"
#include "physics/core/CardValues.h"
#include "physics/core/EventTotals.h"

namespace carom::bench {

namespace {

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
    values.setFlag("crumpled", details.hasCrumpled);
    values.setFlag("hooke", std::abs(details.peakForce / (details.stiffness * details.greatestSquash) - 1) < 1e-4);
    // On a track friction, a string, a sloping barrier or a bumper that was still squashed can take part, and then the
    // school's forms for two bodies do not hold. They do hold for a bumper that only crumples or bottoms out, because
    // it keeps its e.
    if (values.hasFlag("school") && event.isCollision() && !isLone
        && !((details.hasBottomedOut || details.hasCrumpled) && keepsRestitution))
        values.setFlag("together");
}

/// Directions are counted from the frame's x axis towards its y axis. A body at rest has none.
void addDirections(const Event& event, CardValues& values)
{
    bool isOblique = false;
    constexpr double unseenShare = 1e-4; // Of a speed, which is shown with three figures.
    const EventTotals totals(event);
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        const std::string ball = index == 0 ? ":A" : ":B";
        for (const auto& [name, velocity] : {std::pair("direction", event.before[index].velocity),
                                             std::pair("direction'", event.after[index].velocity)}) {
            isOblique = isOblique || std::abs(velocity.y) > unseenShare * length(velocity);
            if (velocity != Vec3())
                values.setNumber(name + ball, toDegrees(std::atan2(velocity.y, velocity.x)));
        }
    }
    values.setFlag("oblique", isOblique);
    values.setFlag("moving_off", event.after[1].velocity != Vec3());
    values.setFlag("turning",
                   values.hasFlag("joined")
                       && length(event.after[1].velocity - event.after[0].velocity) > unseenShare * totals.speedScale);
    const Vec3 momentum = totals.momentumBefore;
    values.setNumbers({{"p_x", momentum.x}, {"p_y", momentum.y}},
                      totals.momentumScale * integrationErrorShare / residueShare);
}

/// A surface counts as level if its normal's vertical part is at least this.
constexpr double levelCosine = 0.9999;

void addHeights(const Event& event, double gravity, CardValues& values)
{
    if (gravity <= 0 || event.ballCount() != 1 || std::abs(event.normal.y) < levelCosine)
        return;
    const Metres fall = event.closingSpeed * event.closingSpeed / (2 * gravity);
    const Metres rebound = reboundHeightOf(event, gravity);
    constexpr double rigidShare = 0.01;
    const Metres rigidRebound = event.restitution * event.restitution * fall;
    values.setFlag("landing");
    values.setFlag("rigid", std::abs(rebound - rigidRebound) <= rigidShare * rigidRebound);
    values.setNumbers({{"fall", fall}, {"rebound", rebound}});
}

/// The mean force over the distance in which a body stops, as the work done on it gives it.
void addStopping(const Event& event, const ContactDetails& details, CardValues& values)
{
    constexpr Newtons kilonewton = 1000;
    const Newtons force = details.energyStored / details.greatestSquash;
    values.setNumbers({{"stopping_force", force},
                       {"stopping_force_kN", force / kilonewton},
                       {"peak_force_kN", details.peakForce / kilonewton},
                       {"mean_force_kN", -event.impulse / event.duration / kilonewton},
                       {"mean_deceleration_g", -event.impulse / event.duration / event.before[0].mass / earthGravity},
                       {"deceleration", force / event.before[0].mass},
                       {"deceleration_g", force / event.before[0].mass / earthGravity}});
}

/// The speed that a body has gained by sliding or falling from rest without loss, if that is how it came.
void addDescent(const Event& event, const ContactDetails& details, double gravity, CardValues& values)
{
    const MetresPerSecond speed = length(event.before[0].velocity);
    values.setFlag("slid_down", speed > 0 && agreesAsShown(speed, std::sqrt(2 * gravity * details.descent)));
    values.setNumbers({{"descent", details.descent}, {"arrival_speed", speed}});
}

/// What friction does to a ball that bounces on a level floor.
void addGrip(const Event& event, const ContactDetails& details, CardValues& values)
{
    const BallState& before = event.before[0];
    const BallState& after = event.after[0];
    if (event.ballCount() != 1 || before.inertia == 0 || std::abs(event.normal.y) < levelCosine)
        return;
    // The velocity along x at which this spin would roll on the floor, whichever way the frame's y points.
    const auto rolling = [&](const BallState& ball) { return ball.spin.z * ball.radius * event.normal.y; };
    const MetresPerSecond change = std::abs(after.velocity.x - before.velocity.x);
    const MetresPerSecond scale = integrationErrorShare / residueShare * EventTotals(event).speedScale;
    const bool hasGripped = std::abs(after.velocity.x - rolling(after)) <= 100 * residueShare * scale;
    values.setFlag("spinning");
    values.setFlag("gripped", hasGripped);
    values.setFlag("skidded",
                   !hasGripped
                       && agreesAsShown(change, details.friction * (1 + event.restitution) * event.closingSpeed));
    values.setNumbers({{"inertia", before.inertia}, {"mu_sliding", details.friction}});
    values.setNumbers({{"along:A", before.velocity.x},
                       {"along':A", after.velocity.x},
                       {"rim", rolling(before)},
                       {"along_change", change}},
                      scale);
    values.setNumbers({{"turn_rate:A", before.spin.z}, {"turn_rate':A", after.spin.z}}, scale / before.radius);
}

} // namespace

void ContactDetails::addCardValues(const Event& event, CardValues& values) const
{
    if (event.duration == 0) {
        values.setNumber("jerk", -event.impulse);
        values.setFlag("whole_impulse", agreesAsShown(length(event.momentumChange(0)), -event.impulse)
                                            && agreesAsShown(length(event.momentumChange(1)), -event.impulse));
        return;
    }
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
    values.setFlag("joined", hasJoined);
    addDirections(event, values);
    addHeights(event, gravity, values);
    addStopping(event, *this, values);
    addDescent(event, *this, gravity, values);
    addGrip(event, *this, values);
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
