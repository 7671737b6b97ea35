#include "physics/model/measurements/CartColumns.h"
#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/ImpactVelocities.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

using CartSpeeds = ImpactVelocities::Values;

/// A place in the record at which both velocities change, and which may be a collision.
struct CartsEvent {
    CollisionSite site;
    ImpactVelocities velocities;
    double secondDirection = 1;

    Estimate change(std::size_t cart) const
    {
        return velocities.derive([cart](const CartSpeeds& v) { return v[2 + cart] - v[cart]; });
    }
    Estimate restitution() const
    {
        return velocities.derive([](const CartSpeeds& v) { return (v[3] - v[2]) / (v[0] - v[1]); });
    }
    double strength() const { return -change(0).value * change(1).value; }
    Range window() const { return {site.stretches[0].low, site.stretches[1].high}; }
};

/// A condition of a collision counts as broken when it is missed by this many standard errors.
constexpr double beyondNoise = 4;

/// Whether both velocities jump, in opposite senses, between stretches of far gentler motion. Springs, pendulums and
/// random walks change their velocities all the time, and fail this.
bool isAbrupt(const CartsEvent& event)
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
Estimate delayOf(const CartsEvent& event)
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

/// Why an abrupt change of both velocities is no collision, or an empty text if it is one.
QString objectionTo(const CartsEvent& event, Seconds step, std::optional<double> maxDistance)
{
    // Two sensors may be read in turn, and a marker on a mast lags behind its cart.
    const Seconds allowedDelay = std::max(0.6 * step, 0.01) + event.site.contactDuration / 5;
    if (const Estimate delay = delayOf(event); std::abs(delay.value) > allowedDelay + beyondNoise * delay.uncertainty)
        return Fit::tr("No collision was found. The two velocities change %1 s apart, and in a collision they change "
                       "at one instant.")
            .arg(formatValue(std::abs(delay.value), 2));

    const CartSpeeds& v = event.velocities.values;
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

/// The record's collisions, the strongest first. `objection` is set to why the first abrupt event is none.
std::vector<CartsEvent> collisionsIn(const CollisionSearch& search, double secondDirection,
                                     std::optional<double> maxDistance, QString& objection)
{
    std::vector<CartsEvent> collisions;
    for (const Seconds scale : search.scales()) {
        for (const Seconds kink : search.kinks(scale)) {
            if (std::ranges::any_of(collisions, [&](const CartsEvent& known) { return known.window().contains(kink); }))
                continue;
            const std::optional<CollisionSite> site = search.siteAt(kink, scale);
            const std::optional<ImpactVelocities> velocities =
                site ? ImpactVelocities::at(*site, search.cart(0), search.cart(1)) : std::nullopt;
            if (!site || !velocities)
                continue;
            const CartsEvent event = {*site, *velocities, secondDirection};
            const auto isSame = [&](const CartsEvent& known) { return known.window().contains(event.site.time); };
            if (!isAbrupt(event) || std::ranges::any_of(collisions, isSame))
                continue;
            if (const QString own = objectionTo(event, search.step(), maxDistance); own.isEmpty())
                collisions.push_back(event);
            else if (objection.isEmpty())
                objection = own;
        }
    }
    std::ranges::stable_sort(collisions, std::greater(), &CartsEvent::strength);
    return collisions;
}

void addSharesKept(FittedCollision& collision, const ImpactVelocities& velocities, const std::vector<Kilograms>& m,
                   QStringList& notes)
{
    collision.energyKept = velocities.derive([&](const CartSpeeds& v) {
        return (m[0] * v[2] * v[2] + m[1] * v[3] * v[3]) / (m[0] * v[0] * v[0] + m[1] * v[1] * v[1]);
    });
    const Estimate momentum = velocities.derive([&](const CartSpeeds& v) { return m[0] * v[0] + m[1] * v[1]; });
    constexpr double clearOfZero = 5;
    if (std::abs(momentum.value) > clearOfZero * momentum.uncertainty)
        collision.momentumKept = velocities.derive(
            [&](const CartSpeeds& v) { return (m[0] * v[2] + m[1] * v[3]) / (m[0] * v[0] + m[1] * v[1]); });
    else
        notes.append(Fit::tr("The total momentum is nearly zero, so no share of it can be given."));
}

Fit fitOfCollision(const CartsEvent& event, const std::vector<Kilograms>& masses)
{
    const ImpactVelocities& velocities = event.velocities;
    Fit fit = {.request = {},
               .window = event.window(),
               .points = velocities.residuals.size(),
               .rms = rootMeanSquare(velocities.residuals),
               .restitution = event.restitution(),
               .motion = {}};
    FittedCollision collision = {.time = event.site.time,
                                 .contact = {event.site.stretches[0].high, event.site.stretches[1].low},
                                 .secondDirection = event.secondDirection};
    for (std::size_t cart = 0; cart < 2; ++cart) {
        collision.before[cart] = velocities.derive([cart](const CartSpeeds& v) { return v[cart]; });
        collision.after[cart] = velocities.derive([cart](const CartSpeeds& v) { return v[2 + cart]; });
        collision.positions[cart] = velocities.positions[cart].value * (cart == 0 ? 1 : event.secondDirection);
    }
    if (event.secondDirection < 0)
        fit.notes.append(
            Fit::tr("The two positions seem to be counted in opposite directions, so the second was turned round."));
    if (const double shown = fit.restitution.rounded().value; shown < 0 || shown > 1)
        fit.notes.append(Fit::tr("A collision has an e from 0 to 1. This one lies just outside through the errors of "
                                 "measurement, and is best read as %1.")
                             .arg(shown < 0 ? 0 : 1));
    if (!masses.empty())
        addSharesKept(collision, velocities, masses, fit.notes);
    fit.motion = collision;
    return fit;
}

/// How far apart the measured points of two carts that touch can be. Nothing if each counts from its own start.
std::optional<double> maxContactDistance(const Measurements& measurements)
{
    double travel = 0;
    double furthestStart = 0;
    for (const MeasuredSeries& series : measurements.series) {
        const auto [lowest, highest] = std::ranges::minmax(series.points.all(), {}, &Vec2::y);
        travel = std::max(travel, highest.y - lowest.y);
        furthestStart = std::max(furthestStart, std::abs(series.points.all().front().y));
    }
    if (furthestStart < travel / 20)
        return std::nullopt;
    // The far ends of two laboratory carts are within this. Larger bodies, or an unknown unit, are judged by the
    // travel.
    constexpr Metres twoCarts = 0.6;
    return measurements.series.front().unit == u"m" ? std::max(twoCarts, travel / 4) : 2 * travel;
}

Fit fitCarts(const FitMethod::Input& input)
{
    const FitRequest& request = input.request;
    const std::optional<double> maxDistance = maxContactDistance(input.measurements);
    constexpr std::size_t maxPoints = 100'000;
    const std::vector<Vec2> firstCart = thinned(input.columns.front(), maxPoints);
    std::vector<Vec2> secondCart = thinned(input.columns.back(), maxPoints);
    QString objection;
    // Two sensors that face each other count positions in opposite directions.
    for (const double secondDirection : {1.0, -1.0}) {
        const std::vector<CartsEvent> collisions =
            collisionsIn(CollisionSearch(firstCart, secondCart, request), secondDirection, maxDistance, objection);
        if (!collisions.empty()) {
            Fit fit = fitOfCollision(collisions.front(), request.masses);
            if (collisions.size() > 1)
                fit.notes.append(Fit::tr("The record holds more than one collision, and the strongest was fitted. The "
                                         "next strongest gives e = %1.")
                                     .arg(collisions[1].restitution().text()));
            return fit;
        }
        for (Vec2& point : secondCart)
            point.y = -point.y;
    }
    throw InputError(
        !objection.isEmpty()
            ? objection
            : Fit::tr("No collision was found. The carts must roll freely towards each other and both "
                      "change their velocity at one instant, with at least five points before and after."));
}

void noteUnknownScale(Fit& fit, bool isInMetres)
{
    if (!isInMetres)
        fit.notes.append(Fit::tr("The positions have no known scale, so the velocities are in the table's unit per "
                                 "second. e does not depend on it."));
}

} // namespace

const FitMethod cartsMethod = {
    .key = "carts",
    .suitableColumns = positionColumns,
    .fit = fitCarts,
    .stage = stageCollision,
    .judgeScale = noteUnknownScale,
    .combine = CartColumns::pairsAmong,
    .fitInTable = CartColumns::checkedFit,
};

} // namespace carom
