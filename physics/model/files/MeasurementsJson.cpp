#include "physics/model/files/MeasurementsJson.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/files/JsonWriting.h"

namespace carom {

namespace {

constexpr Range measuredRange = {-maxMeasuredValue, maxMeasuredValue};

QByteArray measuredSeriesJson(const MeasuredSeries& series)
{
    json::Object object;
    object.add("label", json::text(series.label)).add("unit", json::text(series.unit));
    if (series.calibration)
        object.add("zero", json::number(series.calibration->zero))
            .add("scale", json::number(series.calibration->scale));
    QByteArray points;
    for (const Vec2 point : series.points.all())
        points.append(points.isEmpty() ? "[" : ", [")
            .append(json::number(point.x))
            .append(", ")
            .append(json::number(point.y))
            .append(']');
    return object.add("points", '[' + points + ']').oneLine();
}

QByteArray fitRequestJson(const FitRequest& fit)
{
    json::Object object;
    object.add("experiment", json::text(fit.experiment->key));
    if (fit.from)
        object.add("from", json::number(*fit.from));
    if (fit.to)
        object.add("to", json::number(*fit.to));
    if (!fit.masses.empty())
        object.add("masses", json::list({json::number(fit.masses.front()), json::number(fit.masses.back())}));
    return object.oneLine();
}

} // namespace

Measurements MeasurementsJson::read(const JsonField& field)
{
    const JsonObject object(field, {"series", "argument_unit", "shift", "fit", "residuals"});
    Measurements measurements;
    const JsonField& series = object.require(u"series");
    if (series.listSize() > maxMeasuredSeries)
        series.refuse(tr("There are %1 series; the limit is %2.").arg(series.listSize()).arg(maxMeasuredSeries));
    series.forEach([&](const JsonField& item) { measurements.series.push_back(readSeries(item)); });
    if (const JsonField* unit = object.find(u"argument_unit"))
        measurements.argumentUnit = unit->text();
    if (const JsonField* shift = object.find(u"shift"))
        measurements.shift = shift->number(measuredRange);
    if (const JsonField* fit = object.find(u"fit"))
        measurements.fit = readFit(*fit);
    if (const JsonField* residuals = object.find(u"residuals"))
        measurements.showsResiduals = residuals->flag();
    return measurements;
}

MeasuredSeries MeasurementsJson::readSeries(const JsonField& field)
{
    const JsonObject object(field, {"label", "unit", "zero", "scale", "points"});
    const JsonField& list = object.require(u"points");
    if (list.listSize() > maxMeasuredPoints)
        list.refuse(tr("There are %1 points; the limit is %2.").arg(list.listSize()).arg(maxMeasuredPoints));
    std::vector<Vec2> points;
    list.forEach([&](const JsonField& point) { points.push_back(point.vec2(maxMeasuredValue)); });

    const JsonField* label = object.find(u"label");
    MeasuredSeries series = {label ? label->text() : QString(), object.require(u"unit").text(),
                             MeasuredPoints(std::move(points))};
    const JsonField* zero = object.find(u"zero");
    const JsonField* scale = object.find(u"scale");
    if (zero || scale)
        series.calibration =
            Calibration{zero ? zero->number(measuredRange) : 0, scale ? scale->number(measuredRange) : 1};
    return series;
}

const LabExperiment& MeasurementsJson::readExperiment(const JsonField& field)
{
    return labExperiments()[static_cast<std::size_t>(field.oneOf(labExperimentKeys()))];
}

FitRequest MeasurementsJson::readFit(const JsonField& field)
{
    const JsonObject object(field, {"experiment", "from", "to", "masses"});
    FitRequest fit = {&readExperiment(object.require(u"experiment"))};
    if (const JsonField* from = object.find(u"from"))
        fit.from = from->number(measuredRange);
    if (const JsonField* to = object.find(u"to"))
        fit.to = to->number(measuredRange);
    if (const JsonField* masses = object.find(u"masses")) {
        if (masses->listSize() != 2)
            masses->refuse(tr("Give the masses of both carts, or none."));
        masses->forEach([&](const JsonField& mass) {
            fit.masses.push_back(mass.number({limits::lightestBall, limits::heaviestBall}));
        });
    }
    return fit;
}

QByteArray MeasurementsJson::write(const Measurements& measurements)
{
    json::Object object;
    if (!measurements.isAgainstTime())
        object.add("argument_unit", json::text(measurements.argumentUnit));
    if (measurements.shift != 0)
        object.add("shift", json::number(measurements.shift));
    if (measurements.fit)
        object.add("fit", fitRequestJson(*measurements.fit));
    if (measurements.showsResiduals)
        object.add("residuals", "true");
    QByteArrayList series;
    for (const MeasuredSeries& one : measurements.series)
        series.append(measuredSeriesJson(one));
    return object.add("series", json::lines(series, 2)).block(1);
}

} // namespace carom
