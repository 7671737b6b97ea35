#include "physics/model/measurements/CollisionEvent.h"

#include "physics/model/measurements/Fit.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// A condition of a collision counts as broken when it is missed by this many standard errors.
constexpr double beyondNoise = 4;

/// Whether both velocities jump, in opposite senses, between stretches of far gentler motion. Springs, pendulums and
/// random walks change their velocities all the time, and fail this.
bool isAbrupt(const CollisionEvent& event)
{
    constexpr double clearJump = 6; // In standard errors.
    constexpr double maxRestitutionError = 0.1;
    // What acts outside the contact may change a velocity by this share of the relative velocity's jump, in as much
    // time as the contact takes or as is left out beside it.
    constexpr double maxSteadyShare = 0.1;
    const CollisionSite& site = event.site;
    if (!(event.strength() > 0) || !(event.restitution().uncertainty < maxRestitutionError))
        return false;
    const double jump = std::abs(event.change(1).value - event.change(0).value);
    for (std::size_t path = 0; path < 4; ++path) {
        const Range stretch = site.stretches[path / 2];
        const Estimate change = event.change(path % 2);
        const Seconds gap = std::min(std::abs(stretch.low - site.time), std::abs(stretch.high - site.time));
        const Estimate steady = event.velocities.accelerations[path];
        const double acceleration = std::abs(steady.value) - 2 * steady.uncertainty;
        if (!(std::abs(change.value) > clearJump * change.uncertainty)
            || stretch.high - stretch.low < site.contactDuration
            || acceleration * std::max(site.contactDuration, gap) > maxSteadyShare * jump)
            return false;
    }
    return true;
}

/// The time from the corner of the first cart's path to that of the second's.
Estimate delayOf(const CollisionEvent& event)
{
    Estimate delay;
    for (std::size_t cart = 0; cart < 2; ++cart) {
        const Estimate before = event.velocities.positions[cart];
        const Estimate after = event.velocities.positions[2 + cart];
        const double change = event.change(cart).value;
        delay.value += (cart == 0 ? 1 : -1) * (after.value - before.value) / change;
        delay.uncertainty = std::hypot(delay.uncertainty, std::hypot(before.uncertainty, after.uncertainty) / change);
    }
    return delay;
}

} // namespace

QString objectionTo(const CollisionEvent& event, Seconds step, std::optional<double> maxDistance)
{
    // Two sensors may be read in turn, and a marker on a mast lags behind its cart.
    const Seconds allowedDelay = std::max(0.6 * step, 0.01) + event.site.contactDuration / 5;
    if (const Estimate delay = delayOf(event); std::abs(delay.value) > allowedDelay + beyondNoise * delay.uncertainty)
        return Fit::tr("No collision was found. The two velocities change %1 s apart, and in a collision they change "
                       "at one instant.")
            .arg(formatValue(std::abs(delay.value), 2));

    const PathSpeeds& v = event.velocities.values;
    const double distance = std::abs(event.velocities.positions[1].value - event.velocities.positions[0].value);
    if (event.secondDirection > 0 && maxDistance && distance > *maxDistance)
        return Fit::tr("No collision was found. The carts are far apart when their velocities change. If they do "
                       "touch, measure both positions from the same zero.");
    constexpr double alikeShare = 0.03;
    if (event.secondDirection < 0 && std::abs(v[0] + v[1]) + std::abs(v[2] + v[3]) < alikeShare * std::abs(v[0] - v[1]))
        return Fit::tr("No collision was found. The two positions move together, like two points of one body.");

    constexpr double modelSlack = 0.01;
    const Estimate restitution = event.restitution();
    if (const double slack = modelSlack + beyondNoise * restitution.uncertainty;
        restitution.value < -slack || restitution.value > 1 + slack)
        return Fit::tr(
                   "No collision was found. The velocities would give e = %1, but carts neither pass through each "
                   "other nor part faster than they met. Check the columns, and whether something pushed the carts.")
            .arg(restitution.text());
    return {};
}

std::vector<CollisionEvent> abruptEventsIn(const CollisionSearch& search, double secondDirection,
                                           const std::function<bool(const CollisionEvent&)>& accepts)
{
    std::vector<CollisionEvent> collisions;
    for (const Seconds scale : search.scales()) {
        for (const Seconds kink : search.kinks(scale)) {
            if (std::ranges::any_of(collisions,
                                    [&](const CollisionEvent& known) { return known.window().contains(kink); }))
                continue;
            const std::optional<CollisionSite> site = search.siteAt(kink, scale);
            const std::optional<ImpactVelocities> velocities =
                site ? ImpactVelocities::at(*site, search.cart(0), search.cart(1)) : std::nullopt;
            if (!site || !velocities)
                continue;
            const CollisionEvent event = {*site, *velocities, secondDirection};
            const auto isSame = [&](const CollisionEvent& known) { return known.window().contains(event.site.time); };
            if (isAbrupt(event) && std::ranges::none_of(collisions, isSame) && accepts(event))
                collisions.push_back(event);
        }
    }
    std::ranges::stable_sort(collisions, std::greater(), &CollisionEvent::strength);
    return collisions;
}

} // namespace carom
