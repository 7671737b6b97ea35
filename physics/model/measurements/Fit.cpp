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

void judgeGravity(Fit& fit, FittedDrop& drop, bool isInMetres)
{
    drop.isGravityMeasured = isInMetres;
    constexpr Metres minSingleDrop = 0.01;
    if (isInMetres && drop.bounces.size() == 1 && drop.height.value < minSingleDrop)
        throw InputError(Fit::tr("The values move by less than a centimetre, which is a vibration and no bounce. Check "
                                 "the column and the scale."));
    constexpr Seconds maxFallTime = 60; // Twice as long as a fall of 4 m in the slowest motion of a phone.
    if (const Seconds fall = std::sqrt(2 * drop.modelHeight / drop.modelGravity); isInMetres && fall > maxFallTime)
        throw InputError(Fit::tr("The fall would take %1 s, so the times are not in seconds. Write their unit in the "
                                 "header, as in “t (ms)”, or give the rate of the frames.")
                             .arg(formatFixed(fall, 0)));
    constexpr double plausibleShare = 0.15;
    if (!isInMetres)
        fit.notes.append(Fit::tr("The heights have no known scale, so g cannot be found. e does not depend on it."));
    else if (std::abs(drop.gravity.value / standardGravity - 1) > plausibleShare)
        fit.notes.append(Fit::tr(
            "g is far from 9.81 m/s². For a free fall, check the scale and the rate. e does not depend on them."));
}

/// Says what of the record the result leaves out, and what of the result the scene does.
void explainDrop(Fit& fit, const FittedDrop& drop)
{
    constexpr int timeDecimals = 2;
    if (!drop.others.empty())
        fit.notes.append(
            Fit::tr("The record holds more than one drop. The result is that of the drop from %1 s to %2 s.")
                .arg(formatFixed(fit.window.low, timeDecimals), formatFixed(fit.window.high, timeDecimals)));
    for (const OtherDrop& other : drop.others)
        fit.notes.append(Fit::tr("Another drop, from %1 s to %2 s, gives e = %3.")
                             .arg(formatFixed(other.window.low, timeDecimals),
                                  formatFixed(other.window.high, timeDecimals), other.restitution.text()));
    if (fit.hasLossToAir())
        fit.notes.append(Fit::tr("e is that of the impacts alone, without the loss to air resistance. The scene has no "
                                 "air, so it replays the drop with e = %1, which includes that loss.")
                             .arg(formatFixed(drop.modelRestitution, std::max(3, fit.restitution.decimals()))));
}

/// Never with an exponent, because people read these too.
QByteArray decimalJson(double value)
{
    return QByteArray::number(value, 'f', QLocale::FloatingPointShortest);
}

QByteArray windowJson(Range window)
{
    constexpr int timeDecimals = 4;
    return json::vector(Vec2{roundToDecimals(window.low, timeDecimals), roundToDecimals(window.high, timeDecimals)});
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

QByteArray uncertaintiesJson(std::span<const Estimate> estimates)
{
    QByteArrayList uncertainties;
    for (const Estimate& estimate : estimates)
        uncertainties.append(decimalJson(estimate.rounded().uncertainty));
    return json::list(uncertainties);
}

} // namespace

std::size_t removeLostPoints(std::vector<Vec2>& points)
{
    if (points.empty())
        return 0;
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &Vec2::y);
    const auto jumps = [&, range = highest.y - lowest.y](Vec2 near, Vec2 further) {
        constexpr double usualSteps = 20;
        return std::abs(near.y) > std::max(range / 20, usualSteps * std::abs(near.y - further.y));
    };
    std::vector<Vec2> kept;
    for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
        const bool isZero = points[first].y == 0;
        while (end < points.size() && (points[end].y == 0) == isZero)
            ++end;
        const bool hasBefore = first >= 2;
        const bool hasAfter = end + 1 < points.size();
        const bool isLost = isZero && (hasBefore || hasAfter)
                            && (!hasBefore || jumps(points[first - 1], points[first - 2]))
                            && (!hasAfter || jumps(points[end], points[end + 1]));
        if (!isLost)
            kept.insert(kept.end(), points.begin() + static_cast<std::ptrdiff_t>(first),
                        points.begin() + static_cast<std::ptrdiff_t>(end));
    }
    std::swap(points, kept);
    return kept.size() - points.size();
}

Fit Fit::of(const Measurements& measurements, const FitRequest& request)
{
    checkRequest(measurements, request);
    // A clock's times may be so large that the small steps of a fit would be lost in them.
    std::optional<Seconds> origin;
    std::vector<std::vector<Vec2>> columns;
    std::size_t lostCount = 0;
    for (const MeasuredSeries& series : measurements.series) {
        const Samples inWindow = samplesIn(
            series.points.all(), {request.from.value_or(-maxMeasuredValue), request.to.value_or(maxMeasuredValue)});
        std::vector<Vec2>& chosen = columns.emplace_back(inWindow.begin(), inWindow.end());
        lostCount += removeLostPoints(chosen);
        const std::size_t minPoints = request.kind == FitRequest::Kind::Impacts ? 3 : 8;
        if (chosen.size() < minPoints) {
            throw InputError((request.from || request.to
                                  ? tr("The window is too short: a fit needs %1 points, and it has %2.")
                                  : tr("The record is too short: a fit needs %1 points, and it has %2."))
                                 .arg(minPoints)
                                 .arg(chosen.size()));
        }
        origin = origin.value_or(chosen.front().x);
        for (Vec2& point : chosen)
            point.x -= *origin;
    }

    Fit fit = request.kind == FitRequest::Kind::Bounce ? fitBounce(columns.front())
              : request.kind == FitRequest::Kind::Impacts
                  ? fitImpacts(columns.front())
                  : fitCarts(columns.front(), columns.back(), request, maxContactDistance(measurements));
    const Seconds start = origin.value_or(0);
    fit.request = request;
    if (lostCount > 0)
        fit.notes.append(tr("Zeros where the sensor had lost its target were left out: %1.").arg(lostCount));
    fit.window = {fit.window.low + start, fit.window.high + start};
    if (FittedDrop* drop = std::get_if<FittedDrop>(&fit.motion)) {
        drop->release += start;
        for (OtherDrop& other : drop->others)
            other.window = {other.window.low + start, other.window.high + start};
        explainDrop(fit, *drop);
        if (request.kind == FitRequest::Kind::Bounce)
            judgeGravity(fit, *drop, measurements.series.front().unit == u"m");
    } else {
        FittedCollision& collision = std::get<FittedCollision>(fit.motion);
        collision.time += start;
        collision.contact = {collision.contact.low + start, collision.contact.high + start};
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

bool Fit::hasLossToAir() const
{
    const FittedDrop* drop = std::get_if<FittedDrop>(&motion);
    return drop && (drop->showsDrag || restitution.value - drop->modelRestitution > restitution.rounded().uncertainty);
}

QByteArray Fit::json() const
{
    json::Object object;
    object.add("experiment", json::text(request.key()))
        .add("points", json::number(static_cast<double>(points)))
        .add("rms", decimalJson(QString::number(rms, 'g', 2).toDouble()))
        .add("window", windowJson(window))
        .add("restitution", estimateJson(restitution));
    if (const FittedDrop* drop = std::get_if<FittedDrop>(&motion)) {
        if (drop->isGravityMeasured)
            object.add("gravity", estimateJson(drop->gravity));
        if (request.kind == FitRequest::Kind::Bounce)
            object.add("drop", estimateJson(drop->height));
        object.add("bounces", valuesJson(drop->bounces));
        QByteArrayList others;
        for (const OtherDrop& other : drop->others)
            others.append(json::Object()
                              .add("window", windowJson(other.window))
                              .add("restitution", estimateJson(other.restitution))
                              .oneLine());
        if (!others.isEmpty())
            object.add("other_drops", json::list(others));
    } else {
        const FittedCollision& collision = std::get<FittedCollision>(motion);
        object.add("before", valuesJson(collision.before)).add("after", valuesJson(collision.after));
        object.add("before_uncertainty", uncertaintiesJson(collision.before))
            .add("after_uncertainty", uncertaintiesJson(collision.after));
        if (collision.energyKept) {
            object.add("momentum_kept",
                       collision.momentumKept ? decimalJson(collision.momentumKept->rounded().value) : "null");
            object.add("momentum_kept_uncertainty",
                       collision.momentumKept ? decimalJson(collision.momentumKept->rounded().uncertainty) : "null");
            object.add("energy_kept", decimalJson(collision.energyKept->rounded().value));
            object.add("energy_kept_uncertainty", decimalJson(collision.energyKept->rounded().uncertainty));
        }
    }
    return object.block();
}

} // namespace carom
