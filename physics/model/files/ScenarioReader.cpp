#include "physics/model/files/ScenarioReader.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/files/CommandReader.h"
#include "physics/model/files/LessonReader.h"
#include "physics/model/files/MeasurementsJson.h"
#include "physics/model/files/ProblemJson.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/scenario/ActionCheck.h"
#include "physics/model/scenario/Overlay.h"
#include "physics/model/scenario/Problems.h"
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
    return {text.left(sign).trimmed(), text.mid(sign + 1)};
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

/// A file with a box holds a problem as it was laid out, and is run as it stands. Without a box the problem is laid out
/// now, around whatever else the file sets.
void poseProblem(const JsonField& field, bool hasBox, const std::vector<Setting>& overridden, Scenario& scenario)
{
    Experiment posed = scenario.experiment;
    Problem& problem = posed.problem.value();
    if (!suitsItsProblem(posed)) {
        if (!hasBox)
            field.refuse(
                ScenarioReader::tr("The balls, their masses or the other keys do not suit this kind of problem."));
        scenario.experiment.problem.reset();
        return;
    }
    if (!hasBox) {
        for (const std::string_view key : problem.spec->fittedParameters) {
            if (posed.setup.parameters.given(key))
                problem.noteSetting(std::string(key));
        }
        for (const ProblemSpec::Given& given : problem.spec->givens) {
            const std::string name(given.name);
            if (given.initial == Problem::noValue && problem.givens.at(name) != Problem::noValue
                && std::ranges::count(problem.spec->alternatives, name) == 0)
                problem.noteSetting(name);
        }
        for (const BallSpec& ball : posed.setup.balls.value()) {
            if (ball.radius)
                problem.kept.insert(ball.id + ".radius");
        }
        if (scenario.duration)
            problem.duration = scenario.duration;
    }
    noteCommand(posed, SetParameters{overridden});
    if (hasBox && overridden.empty()) {
        if (!scenario.duration)
            scenario.duration = plannedDuration(posed);
        return;
    }
    try {
        scenario.experiment = laidOut(std::move(posed));
    } catch (const Refusal& refusal) {
        throw InputError(refusal);
    }
    if (scenario.experiment.problem)
        scenario.duration = plannedDuration(scenario.experiment);
}

/// Works in the overrides of the form ID.PROPERTY=VALUE, as that ball's slider would. They also reach the runs that
/// have the scenario's own balls.
void overrideBalls(const QStringList& overrides, Scenario& scenario)
{
    const QString option = QStringLiteral("--set");
    std::vector<std::pair<Variable, double>> values;
    for (const QString& assignment : overrides) {
        if (const auto [name, value] = splitAssignment(assignment, option); name.contains(u'.'))
            values.emplace_back(ViewReader(scenario).numericVariable(JsonField(name, option)),
                                JsonField(value, option + u' ' + name).number());
    }
    // What is possible for a problem's givens depends on the masses and the velocities, so those come first.
    const auto isPlain = [&scenario](const std::pair<Variable, double>& value) {
        const std::optional<Problem>& problem = scenario.experiment.problem;
        return !problem || !problem->spec->findGiven(value.first.text());
    };
    std::stable_partition(values.begin(), values.end(), isPlain);
    try {
        for (const auto& [variable, value] : values)
            setInEveryRun(scenario, variable, value);
    } catch (const Refusal& refusal) {
        throw InputError(option, InputError(refusal).message());
    }
}

QStringList scenarioKeys()
{
    return QStringList{"format", "version", "title", "scene", "box",        "seed",         "duration", "parameters",
                       "balls",  "actions", "runs",  "view",  "prediction", "measurements", "problem"}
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
    if (const JsonField* parameters = object.find(u"parameters"))
        reader.changeStart(setup, *parameters, CommandReader::Null::IsRefused);
    if (const JsonField* seed = object.find(u"seed"))
        CommandReader::changeStart(setup, reader.setting(toQString(seedKey), *seed));
    const std::vector<Setting> overridden = readOverrides(reader, overrides, setup, warnings);
    readStart(reader, object, scenario.experiment, !object.find(u"problem") || object.find(u"box"));
    if (const JsonField* problem = object.find(u"problem"); problem && scenario.experiment.problem)
        poseProblem(*problem, object.find(u"box") != nullptr, overridden, scenario);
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
    overrideBalls(overrides, scenario);
    return scenario;
}

std::vector<Setting> ScenarioReader::readOverrides(const CommandReader& reader, const QStringList& overrides,
                                                   SharedSetup& setup, QStringList& warnings)
{
    const QString option = QStringLiteral("--set");
    std::vector<Setting> settings;
    for (const QString& assignment : overrides) {
        const auto [name, value] = splitAssignment(assignment, option);
        const QString key = name.toLower();
        if (reader.startKeys().contains(key)) {
            settings.push_back(reader.setting(key, JsonField(value, option + u' ' + key)));
            CommandReader::changeStart(setup, settings.back());
        } else if (!key.contains(u'.')) {
            warnings.append(InputError(option, JsonObject::unknownKeyWarning(key, reader.startKeys())).message());
        }
    }
    return settings;
}

/// The keys that a scenario and its runs have in common. In a run, null takes back what the scenario gave.
void ScenarioReader::readStart(const CommandReader& reader, const JsonObject& object, Experiment& experiment,
                               bool needsPositions)
{
    if (const JsonField* box = object.find(u"box")) {
        experiment.setup.box = box->vec2(limits::distance);
        box->forEach([](const JsonField& side) { side.number({limits::smallestBox, limits::largestBox}); });
    }
    if (const JsonField* problem = object.find(u"problem"))
        experiment.problem = problem->isNull() ? std::nullopt : std::optional(readProblem(*problem, *experiment.scene));
    if (const JsonField* balls = object.find(u"balls"))
        experiment.setup.balls = balls->isNull() ? std::nullopt : std::optional(reader.balls(*balls, needsPositions));
    reader.readStartCommands(object, experiment);
    if (const JsonField* actions = object.find(u"actions"))
        experiment.actions = actions->isNull() ? std::vector<Action>() : reader.actions(*actions);
}

void ScenarioReader::readRuns(const CommandReader& reader, const JsonField& field, Scenario& scenario)
{
    if (field.listSize() > maxRuns)
        field.refuse(tr("There are %1 runs; the limit is %2.").arg(field.listSize()).arg(maxRuns));
    field.forEach([&](const JsonField& item) {
        const JsonObject object(item, QStringList{"label", "set", "balls", "actions", "duration", "box", "problem"}
                                          + CommandReader::startCommandKeys());
        ComparedRun variant = {{}, scenario.experiment, readDuration(object)};
        if (const JsonField* label = object.find(u"label"))
            variant.label = label->text();
        if (const JsonField* set = object.find(u"set"))
            reader.changeStart(variant.experiment.setup, *set, CommandReader::Null::TakesBack);
        readStart(reader, object, variant.experiment, true);
        if (!suitsItsProblem(variant.experiment))
            variant.experiment.problem.reset();
        scenario.runs.push_back(std::move(variant));
    });
}

} // namespace carom
