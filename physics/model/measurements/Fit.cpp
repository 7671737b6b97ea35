#include "physics/model/measurements/Fit.h"

#include "physics/model/files/JsonWriting.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/text/Errors.h"

#include <cmath>

#include <QLocale>

namespace carom {

namespace {

void checkRequest(const Measurements& measurements, const FitRequest& request)
{
    const LabExperiment& experiment = *request.experiment;
    if (measurements.series.size() != experiment.columnCount)
        throw InputError(experiment.columnCount > 1 ? Fit::tr("Two carts need two columns of positions.")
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
    if (!request.masses.empty() && (!experiment.takesMasses || request.masses.size() != experiment.columnCount))
        throw InputError(experiment.takesMasses ? Fit::tr("Give the masses of both carts, or none.")
                                                : Fit::tr("Only carts take masses."));
    if (request.from && request.to && *request.from >= *request.to)
        throw InputError(Fit::tr("The window must end after it begins."));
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
        const std::size_t minPoints = request.experiment->minPoints;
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

    const FitMethod& method = FitMethod::of(*request.experiment);
    Fit fit = method.fit({std::move(columns), measurements, request});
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
    } else {
        FittedCollision& collision = std::get<FittedCollision>(fit.motion);
        collision.time += start;
        collision.contact = {collision.contact.low + start, collision.contact.high + start};
    }
    if (method.judgeScale)
        method.judgeScale(fit, measurements.series.front().unit == u"m");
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
    object.add("experiment", json::text(request.experiment->key))
        .add("points", json::number(static_cast<double>(points)))
        .add("rms", decimalJson(QString::number(rms, 'g', 2).toDouble()))
        .add("window", windowJson(window))
        .add("restitution", estimateJson(restitution));
    if (const FittedDrop* drop = std::get_if<FittedDrop>(&motion)) {
        if (drop->isGravityMeasured)
            object.add("gravity", estimateJson(drop->gravity));
        if (!request.experiment->holdsImpacts)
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
