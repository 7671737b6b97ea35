#include "physics/model/measurements/Fit.h"

#include "physics/model/files/JsonWriting.h"
#include "physics/model/measurements/TableUnit.h"
#include "physics/model/text/Errors.h"

#include <cmath>

#include <QLocale>

namespace carom {

namespace {

void checkRequest(const Measurements& measurements, const FitRequest& request)
{
    const bool isOfCarts = request.kind == FitRequest::Kind::Carts;
    if (measurements.series.size() != (isOfCarts ? 2 : 1))
        throw InputError(isOfCarts ? Fit::tr("Two carts need two columns of positions.")
                                   : Fit::tr("This experiment needs one column of values."));
    if (!measurements.isAgainstTime())
        throw InputError(
            Fit::tr("A fit needs values against time, and these are against “%1”.").arg(measurements.argumentUnit));
    for (const MeasuredSeries& series : measurements.series) {
        if (!TableUnit::named(series.unit).mayBeLength())
            throw InputError(Fit::tr("“%1” is in %2, but a position is needed.").arg(series.label, series.unit));
    }
    if (measurements.series.front().unit != measurements.series.back().unit)
        throw InputError(Fit::tr("Only one of the two positions has a known unit."));
    if (!request.masses.empty() && (!isOfCarts || request.masses.size() != 2))
        throw InputError(isOfCarts ? Fit::tr("Give the masses of both carts, or none.")
                                   : Fit::tr("Only carts take masses."));
    if (request.from && request.to && *request.from >= *request.to)
        throw InputError(Fit::tr("The window must end after it begins."));
}

void judgeGravity(Fit& fit, FittedDrop& drop, bool isInMetres)
{
    drop.isGravityMeasured = isInMetres;
    constexpr double plausibleShare = 0.15;
    if (!isInMetres)
        fit.notes.append(Fit::tr("The heights have no known scale, so g cannot be found. e does not depend on it."));
    else if (std::abs(drop.gravity.value / standardGravity - 1) > plausibleShare)
        fit.notes.append(Fit::tr(
            "g is far from 9.81 m/s². For a free fall, check the scale and the rate. e does not depend on them."));
}

/// Never with an exponent, because people read these too.
QByteArray decimalJson(double value)
{
    return QByteArray::number(value, 'f', QLocale::FloatingPointShortest);
}

QByteArray estimateJson(const Estimate& estimate)
{
    const Estimate shown = estimate.rounded();
    return json::Object()
        .add("value", decimalJson(shown.value))
        .add("uncertainty", decimalJson(shown.uncertainty))
        .oneLine();
}

QByteArray valuesJson(std::span<const Estimate> estimates)
{
    constexpr int minDecimals = 3;
    QByteArrayList values;
    for (const Estimate& estimate : estimates)
        values.append(decimalJson(roundToDecimals(estimate.value, std::max(minDecimals, estimate.decimals()))));
    return json::list(values);
}

} // namespace

Fit Fit::of(const Measurements& measurements, const FitRequest& request)
{
    checkRequest(measurements, request);
    // A clock's times may be so large that the small steps of a fit would be lost in them.
    std::optional<Seconds> origin;
    std::vector<std::vector<Vec2>> columns;
    for (const MeasuredSeries& series : measurements.series) {
        const Samples chosen = samplesIn(
            series.points.all(), {request.from.value_or(-maxMeasuredValue), request.to.value_or(maxMeasuredValue)});
        const std::size_t minPoints = request.kind == FitRequest::Kind::Impacts ? 3 : 8;
        if (chosen.size() < minPoints) {
            throw InputError((request.from || request.to
                                  ? tr("The window is too short: a fit needs %1 points, and it has %2.")
                                  : tr("The record is too short: a fit needs %1 points, and it has %2."))
                                 .arg(minPoints)
                                 .arg(chosen.size()));
        }
        origin = origin.value_or(chosen.front().x);
        for (Vec2& point : columns.emplace_back(chosen.begin(), chosen.end()))
            point.x -= *origin;
    }

    Fit fit = request.kind == FitRequest::Kind::Bounce    ? fitBounce(columns.front())
              : request.kind == FitRequest::Kind::Impacts ? fitImpacts(columns.front())
                                                          : fitCarts(columns.front(), columns.back(), request);
    const Seconds start = origin.value_or(0);
    fit.request = request;
    fit.window = {fit.window.low + start, fit.window.high + start};
    if (FittedDrop* drop = std::get_if<FittedDrop>(&fit.motion)) {
        drop->release += start;
        if (request.kind == FitRequest::Kind::Bounce)
            judgeGravity(fit, *drop, measurements.series.front().unit == u"m");
    } else {
        std::get<FittedCollision>(fit.motion).time += start;
        if (measurements.series.front().unit != u"m")
            fit.notes.append(tr("The positions have no known scale, so the velocities are in the table's unit per "
                                "second. e does not depend on it."));
    }
    return fit;
}

std::optional<Fit> Fit::asked(const Measurements& measurements)
{
    try {
        return measurements.fit ? std::optional(of(measurements, *measurements.fit)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

QByteArray Fit::json() const
{
    constexpr int timeDecimals = 4;
    json::Object object;
    object.add("experiment", json::text(request.key()))
        .add("points", json::number(static_cast<double>(points)))
        .add("rms", decimalJson(QString::number(rms, 'g', 2).toDouble()))
        .add("window",
             json::vector(Vec2{roundToDecimals(window.low, timeDecimals), roundToDecimals(window.high, timeDecimals)}))
        .add("restitution", estimateJson(restitution));
    if (const FittedDrop* drop = std::get_if<FittedDrop>(&motion)) {
        if (drop->isGravityMeasured)
            object.add("gravity", estimateJson(drop->gravity));
        if (request.kind == FitRequest::Kind::Bounce)
            object.add("drop", estimateJson(drop->height));
        object.add("bounces", valuesJson(drop->bounces));
    } else {
        const FittedCollision& collision = std::get<FittedCollision>(motion);
        object.add("before", valuesJson(collision.before)).add("after", valuesJson(collision.after));
        if (collision.energyKept) {
            object.add("momentum_kept",
                       collision.momentumKept ? decimalJson(collision.momentumKept->rounded().value) : "null");
            object.add("energy_kept", decimalJson(collision.energyKept->rounded().value));
        }
    }
    return object.block();
}

} // namespace carom
