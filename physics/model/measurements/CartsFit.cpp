#include "physics/model/measurements/CartColumns.h"
#include "physics/model/measurements/CollisionEvent.h"
#include "physics/model/measurements/FindingsJson.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

void addSharesKept(FittedCollision& collision, const ImpactVelocities& velocities, const std::vector<Kilograms>& m,
                   QStringList& notes)
{
    // The velocities before the collision are at 0 and 1, and those after it at 2 and 3.
    const auto momentum = [&](const PathSpeeds& v, std::size_t at) { return m[0] * v[at] + m[1] * v[at + 1]; };
    const auto energy = [&](const PathSpeeds& v, std::size_t at) {
        return (m[0] * v[at] * v[at] + m[1] * v[at + 1] * v[at + 1]) / 2;
    };
    collision.momentum = balanceFrom(velocities, momentum);
    collision.energy = balanceFrom(velocities, energy);
    collision.energyKept = velocities.derive([&](const PathSpeeds& v) { return energy(v, 2) / energy(v, 0); });
    if (collision.momentum->hasShare())
        collision.momentumKept =
            velocities.derive([&](const PathSpeeds& v) { return momentum(v, 2) / momentum(v, 0); });
    else
        notes.append(Fit::tr("The total momentum is nearly zero, so no share of it can be given."));
}

Fit fitOfCollision(const CollisionEvent& event, const std::vector<Kilograms>& masses)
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
        collision.before[cart] = velocities.derive([cart](const PathSpeeds& v) { return v[cart]; });
        collision.after[cart] = velocities.derive([cart](const PathSpeeds& v) { return v[2 + cart]; });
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
        const CollisionSearch search(firstCart, secondCart, request, input.errors.lasting);
        const std::vector<CollisionEvent> collisions =
            abruptEventsIn(search, secondDirection, [&](const CollisionEvent& event) {
                const QString own = objectionTo(event, search.step(), maxDistance);
                objection = objection.isEmpty() ? own : objection;
                return own.isEmpty();
            });
        if (!collisions.empty()) {
            Fit fit = fitOfCollision(collisions.front(), request.masses);
            const CollisionEvent& event = collisions.front();
            const PathSpeeds& speeds = event.velocities.values;
            for (std::size_t cart = 0; cart < 2; ++cart)
                std::get<FittedCollision>(fit.motion).slowing[cart] =
                    Slowing::measure(std::array{search.cart(cart)}, event.site.time, event.site.stretches,
                                     {Vec2{speeds[cart], 0}, Vec2{speeds[2 + cart], 0}});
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

void describeCarts(Fit& fit, const Measurements& measurements)
{
    const FittedCollision& collision = std::get<FittedCollision>(fit.motion);
    Findings& findings = fit.findings;
    const QString unit = lengthUnitForTex(measurements.series.front().unit);
    findings.addHeading(unit.isEmpty() ? Fit::tr("Measured velocities at the impact")
                                       : Fit::tr("Measured velocities at the impact, in %1/s").arg(unit));
    findings.addBeforeAndAfter(",\\ [u]", ",\\ [v_after]");
    for (std::size_t cart = 0; cart < 2; ++cart)
        findings.addRow(cart == 0 ? "A" : "B", estimateTex(collision.before[cart]), estimateTex(collision.after[cart]));

    const auto shownTex = [](const Estimate& estimate) { return fixedTex(estimate.value, estimate.decimals()); };
    // The rounded velocities may give another last digit than the fit does.
    const double quotient = (collision.after[1].rounded().value - collision.after[0].rounded().value)
                            / (collision.before[0].rounded().value - collision.before[1].rounded().value);
    findings.addFormula(QStringLiteral(R"(e = \frac{[v_after:B] - [v_after:A]}{[u:A] - [u:B]} = \frac{%1}{%2} %3)")
                            .arg(differenceTex(shownTex(collision.after[1]), shownTex(collision.after[0])),
                                 differenceTex(shownTex(collision.before[0]), shownTex(collision.before[1])),
                                 resultTex(quotient, fit.restitution)));
    findings.addMember("before", json::values(collision.before));
    findings.addMember("after", json::values(collision.after));
    findings.addMember("before_uncertainty", json::uncertainties(collision.before));
    findings.addMember("after_uncertainty", json::uncertainties(collision.after));
    if (collision.momentum && collision.energy && collision.energyKept) {
        findings.addShares(collision.momentumKept, *collision.energyKept, unit != u"m");
        if (unit == u"m")
            findings.addBalances({*collision.momentum}, *collision.energy);
    }
    explainVelocities(fit, unit == u"m", !fit.request.masses.empty());
}

} // namespace

const FitMethod cartsMethod = {
    .key = "carts",
    .scene = "bench",
    .candidates = CartColumns::pairsIn,
    .extract = CartColumns::alongTrack,
    .fit = fitCarts,
    .stage = stageCollision,
    .describe = describeCarts,
    .checkColumns = CartColumns::checkPair,
    .checkFit = CartColumns::checkHeadOn,
};

} // namespace carom
