#include "physics/model/files/ScenarioReader.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/files/CommandReader.h"
#include "physics/model/files/LessonReader.h"
#include "physics/model/files/MeasurementsJson.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/scenario/ActionCheck.h"
#include "physics/model/scenario/Overlay.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/series/Quantity.h"
#include "physics/model/text/Errors.h"

#include <QRegularExpression>

#include <algorithm>

namespace carom {
namespace {

std::pair<QString, QString> splitAssignment(const QString& text, const QString& option)
{
    const qsizetype sign = text.indexOf(u'=');
    if (sign < 1)
        throw InputError(option, ScenarioReader::tr("Expected KEY=VALUE, but found “%1”.").arg(text));
    return {text.left(sign).trimmed().toLower(), text.mid(sign + 1)};
}

/// Whether the balls start alike, so that if one experiment can start, so can the other.
bool startsAlike(const Experiment& a, const Experiment& b)
{
    return a.setup.parameters.effectOfChangeTo(b.setup.parameters) < ParameterSpec::Effect::Placement
           && a.setup.seed == b.setup.seed && a.opening == b.opening && a.setup.balls == b.setup.balls
           && a.setup.fixtures == b.setup.fixtures;
}

/// Starting an engine is the slow part of reading, so runs that start as the scenario does are checked against its
/// engine.
void checkExperiments(const Scenario& scenario)
{
    QString place;
    const auto checkActions = [](const Experiment& experiment, const Engine& start) {
        if (const std::vector<ImpossibleAction> found = impossibleActions(experiment, start); !found.empty())
            throw InputError(experiment.actions[found.front().index].place,
                             InputError(found.front().refusal).message());
    };
    try {
        const std::unique_ptr<Engine> start = startEngine(scenario.experiment);
        checkActions(scenario.experiment, *start);
        for (std::size_t index = 0; index < scenario.runs.size(); ++index) {
            const Experiment& run = scenario.runs[index].experiment;
            place = QStringLiteral("runs[%1]").arg(index);
            if (startsAlike(run, scenario.experiment))
                checkActions(run, *start);
            else
                checkActions(run, *startEngine(run));
        }
    } catch (const Refusal& refusal) {
        throw InputError(place, InputError(refusal).message());
    }
}

std::optional<Seconds> readDuration(const JsonObject& object)
{
    const JsonField* duration = object.find(u"duration");
    return duration ? std::optional(duration->number({0, limits::duration})) : std::nullopt;
}

QStringList scenarioKeys()
{
    return QStringList{"format",     "version", "title",   "scene", "box",  "seed",       "duration",
                       "parameters", "balls",   "actions", "runs",  "view", "prediction", "measurements"}
           + CommandReader::startCommandKeys();
}

} // namespace

QStringList ScenarioReader::readNames(const JsonField& field, const QStringList& allowed)
{
    QStringList names;
    field.forEach([&](const JsonField& item) {
        names.append(allowed.isEmpty() ? item.text().trimmed().toLower() : allowed[item.oneOf(allowed)]);
    });
    names.removeDuplicates();
    return names;
}

ReadScenario ScenarioReader::read(const QByteArray& bytes, const QStringList& overrides)
{
    JsonSource text(bytes);
    const JsonField root(text);
    const JsonObject object(root, scenarioKeys() << "lesson");
    QStringList warnings;
    Scenario scenario = readBody(root, object, overrides, warnings);
    if (const JsonField* lesson = object.find(u"lesson"))
        scenario.lesson = std::make_shared<const Lesson>(LessonReader::read(*lesson, scenario));
    return {std::move(scenario), text.warnings() + warnings};
}

Scenario ScenarioReader::readWithin(const JsonField& field)
{
    QStringList warnings;
    return readBody(field, JsonObject(field, scenarioKeys()), {}, warnings);
}

Scenario ScenarioReader::readBody(const JsonField& root, const JsonObject& object, const QStringList& overrides,
                                  QStringList& warnings)
{
    if (const JsonField* format = object.find(u"format")) {
        if (format->number() > scenarioFormat) {
            format->refuse(tr("This file has format %1, from a newer Carom. This one reads formats up to %2.")
                               .arg(format->text().left(20), QString::number(scenarioFormat)));
        }
        format->wholeNumber({1, scenarioFormat});
    }
    if (!object.find(u"scene"))
        root.refuse(tr("The key “scene” is missing; it must be one of %1.").arg(sceneKeys().join(", ")));

    const SceneDescription& scene = allScenes()[static_cast<std::size_t>(object.require(u"scene").oneOf(sceneKeys()))];
    const CommandReader reader(scene);
    Scenario scenario = {Experiment::of(scene)};
    SharedSetup& setup = scenario.experiment.setup;
    if (const JsonField* title = object.find(u"title"))
        scenario.title = title->text();
    scenario.duration = readDuration(object);
    if (const JsonField* box = object.find(u"box")) {
        setup.box = box->vec2(limits::distance);
        box->forEach([](const JsonField& side) { side.number({limits::smallestBox, limits::largestBox}); });
    }
    if (const JsonField* parameters = object.find(u"parameters"))
        reader.changeStart(setup, *parameters, CommandReader::Null::IsRefused);
    if (const JsonField* seed = object.find(u"seed"))
        CommandReader::changeStart(setup, reader.setting(toQString(seedKey), *seed));
    readOverrides(reader, overrides, setup, warnings);
    readStart(reader, object, scenario.experiment);
    if (setup.balls && setup.parameters.find("count")) {
        const std::optional<double> count = setup.parameters.given("count");
        if (count && *count != static_cast<double>(setup.balls->size()))
            warnings.append(InputError("count", tr("The file lists its balls, so the count was ignored.")).message());
    }

    if (const JsonField* prediction = object.find(u"prediction")) {
        constexpr double maxValue = 1e30;
        prediction->forEach([&](const JsonField& point) { scenario.prediction.push_back(point.vec2(maxValue)); });
    }
    if (const JsonField* measurements = object.find(u"measurements"))
        scenario.measurements = MeasurementsJson::read(*measurements);
    if (const JsonField* runs = object.find(u"runs"))
        readRuns(reader, *runs, scenario);
    checkExperiments(scenario);
    if (const JsonField* view = object.find(u"view"))
        scenario.view = ViewReader(scenario).view(*view);
    return scenario;
}

void ScenarioReader::readOverrides(const CommandReader& reader, const QStringList& overrides, SharedSetup& setup,
                                   QStringList& warnings)
{
    const QString option = QStringLiteral("--set");
    for (const QString& assignment : overrides) {
        const auto [key, value] = splitAssignment(assignment, option);
        if (reader.startKeys().contains(key))
            CommandReader::changeStart(setup, reader.setting(key, JsonField(value, option + u' ' + key)));
        else
            warnings.append(InputError(option, JsonObject::unknownKeyWarning(key, reader.startKeys())).message());
    }
}

/// The keys that a scenario and its runs have in common. In a run, null takes back what the scenario gave.
void ScenarioReader::readStart(const CommandReader& reader, const JsonObject& object, Experiment& experiment)
{
    if (const JsonField* balls = object.find(u"balls"))
        experiment.setup.balls = balls->isNull() ? std::nullopt : std::optional(reader.balls(*balls));
    reader.readStartCommands(object, experiment);
    if (const JsonField* actions = object.find(u"actions"))
        experiment.actions = actions->isNull() ? std::vector<Action>() : reader.actions(*actions);
}

void ScenarioReader::readRuns(const CommandReader& reader, const JsonField& field, Scenario& scenario)
{
    if (field.listSize() > maxRuns)
        field.refuse(tr("There are %1 runs; the limit is %2.").arg(field.listSize()).arg(maxRuns));
    field.forEach([&](const JsonField& item) {
        const JsonObject object(item, QStringList{"label", "set", "balls", "actions", "duration"}
                                          + CommandReader::startCommandKeys());
        ComparedRun variant = {{}, scenario.experiment, readDuration(object)};
        if (const JsonField* label = object.find(u"label"))
            variant.label = label->text();
        if (const JsonField* set = object.find(u"set"))
            reader.changeStart(variant.experiment.setup, *set, CommandReader::Null::TakesBack);
        readStart(reader, object, variant.experiment);
        scenario.runs.push_back(std::move(variant));
    });
}

} // namespace carom
