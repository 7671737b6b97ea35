#include "physics/model/files/MeasurementsJson.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/files/FilmJson.h"
#include "physics/model/files/JsonWriting.h"

namespace carom {

namespace {

constexpr Range measuredRange = {-maxMeasuredValue, maxMeasuredValue};

QByteArray measuredSeriesJson(const MeasuredSeries& series)
{
    json::Object object;
    object.add("label", json::text(series.label)).add("unit", json::text(series.unit));
    if (!series.role.isEmpty())
        object.add("role", json::text(series.role)).add("table_unit", json::text(series.tableUnit));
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

QByteArrayList measuredRunJson(const std::vector<MeasuredSeries>& run)
{
    QByteArrayList series;
    for (const MeasuredSeries& one : run)
        series.append(measuredSeriesJson(one));
    return series;
}

QByteArray sourceTableJson(const SourceTable& table)
{
    QByteArrayList choices;
    for (auto choice = table.choices.begin(); choice != table.choices.end(); ++choice)
        choices.append(json::texts({choice.key(), choice.value()}));
    return json::Object()
        .add("text", json::text(QString::fromUtf8(table.text)))
        .add("choices", json::list(choices))
        .oneLine();
}

QByteArray fitRequestJson(const FitRequest& fit)
{
    json::Object object;
    object.add("experiment", json::text(fit.experiment->key));
    if (fit.from)
        object.add("from", json::number(*fit.from));
    if (fit.to)
        object.add("to", json::number(*fit.to));
    QByteArrayList masses;
    for (const Kilograms mass : fit.masses)
        masses.append(json::number(mass));
    if (!masses.isEmpty())
        object.add("masses", json::list(masses));
    return object.oneLine();
}

} // namespace

Measurements MeasurementsJson::read(const JsonField& field)
{
    const JsonObject object(
        field, {"series", "argument_unit", "shift", "fit", "residuals", "other_runs", "table", "model_curves", "film"});
    Measurements measurements = {readRun(object.require(u"series"))};
    if (const JsonField* runs = object.find(u"other_runs")) {
        if (runs->listSize() > maxOtherRuns)
            runs->refuse(tr("There are %1 series; the limit is %2.").arg(runs->listSize()).arg(maxOtherRuns));
        runs->forEach([&](const JsonField& run) { measurements.otherRuns.push_back(readRun(run)); });
    }
    if (const JsonField* table = object.find(u"table"))
        measurements.table = readTable(*table);
    if (const JsonField* curves = object.find(u"model_curves"))
        measurements.showsModelCurves = curves->flag();
    if (const JsonField* unit = object.find(u"argument_unit"))
        measurements.argumentUnit = unit->text();
    if (const JsonField* shift = object.find(u"shift"))
        measurements.shift = shift->number(measuredRange);
    if (const JsonField* fit = object.find(u"fit"))
        measurements.fit = readFit(*fit);
    if (const JsonField* residuals = object.find(u"residuals"))
        measurements.showsResiduals = residuals->flag();
    if (const JsonField* film = object.find(u"film"))
        measurements.film = SharedFilm(FilmJson::read(*film, measurements.series.size()));
    return measurements;
}

std::vector<MeasuredSeries> MeasurementsJson::readRun(const JsonField& field)
{
    if (field.listSize() > maxMeasuredSeries)
        field.refuse(tr("There are %1 series; the limit is %2.").arg(field.listSize()).arg(maxMeasuredSeries));
    std::vector<MeasuredSeries> series;
    field.forEach([&](const JsonField& item) { series.push_back(readSeries(item)); });
    return series;
}

SourceTable MeasurementsJson::readTable(const JsonField& field)
{
    const JsonObject object(field, {"text", "choices"});
    SourceTable table = {object.require(u"text").text().toUtf8()};
    if (const JsonField* choices = object.find(u"choices")) {
        choices->forEach([&](const JsonField& choice) {
            QStringList pair;
            choice.forEach([&](const JsonField& part) { pair.append(part.text()); });
            table.choices.insert(pair.value(0), pair.value(1));
        });
    }
    return table;
}

MeasuredSeries MeasurementsJson::readSeries(const JsonField& field)
{
    const JsonObject object(field, {"label", "unit", "zero", "scale", "points", "role", "table_unit"});
    const JsonField& list = object.require(u"points");
    if (list.listSize() > maxMeasuredPoints)
        list.refuse(tr("There are %1 points; the limit is %2.").arg(list.listSize()).arg(maxMeasuredPoints));
    std::vector<Vec2> points;
    list.forEach([&](const JsonField& point) { points.push_back(point.vec2(maxMeasuredValue)); });

    const JsonField* label = object.find(u"label");
    MeasuredSeries series = {label ? label->text() : QString(), object.require(u"unit").text(),
                             MeasuredPoints(std::move(points))};
    if (const JsonField* role = object.find(u"role"))
        series.role = role->text();
    if (const JsonField* unit = object.find(u"table_unit"))
        series.tableUnit = unit->text();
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
        if (masses->listSize() > 2)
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
    if (measurements.showsModelCurves)
        object.add("model_curves", "true");
    object.add("series", json::lines(measuredRunJson(measurements.series), 2));
    QByteArrayList runs;
    for (const std::vector<MeasuredSeries>& run : measurements.otherRuns)
        runs.append(json::list(measuredRunJson(run)));
    if (!runs.isEmpty())
        object.add("other_runs", json::lines(runs, 2));
    if (!measurements.table.text.isEmpty())
        object.add("table", sourceTableJson(measurements.table));
    if (const FilmRecord* film = measurements.film.get())
        object.add("film", FilmJson::write(*film));
    return object.block(1);
}

} // namespace carom
