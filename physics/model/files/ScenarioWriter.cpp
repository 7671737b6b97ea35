#include "physics/model/files/ScenarioWriter.h"

#include "physics/model/files/JsonWriting.h"
#include "physics/model/files/LessonWriter.h"
#include "physics/model/files/MeasurementsJson.h"
#include "physics/model/files/ProblemJson.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ValueJson.h"
#include "physics/model/text/Translate.h"

namespace carom {
namespace {

void addSetting(json::Object& object, const ParameterSpec& spec, std::optional<double> value)
{
    object.add(toQString(spec.key).toUtf8(), settingJson(&spec, value));
}

json::Object changedParameters(const Parameters& parameters, const Parameters& base)
{
    json::Object object;
    for (const ParameterSpec& spec : parameters.specs()) {
        if (parameters.given(spec.key) != base.given(spec.key))
            addSetting(object, spec, parameters.given(spec.key));
    }
    return object;
}

QByteArray ballText(const BallSpec& ball, const SceneSpec& scene)
{
    json::Object object;
    if (!ball.id.empty())
        object.add("id", json::text(toQString(ball.id)));
    if (ball.position)
        object.add("position", json::vector(*ball.position));
    if (ball.velocity)
        object.add("velocity", json::vector(*ball.velocity));
    if (ball.radius)
        object.add("radius", json::number(*ball.radius));
    if (ball.mass)
        object.add("mass", json::number(*ball.mass));
    for (const FieldSpec& property : scene.ballProperties) {
        if (const Value* value = ball.properties.find(property.key))
            object.add(toQString(property.key).toUtf8(), valueJson(*value, property));
    }
    return object.oneLine();
}

struct CommandWriter {
    json::Object& action;
    const SceneSpec& scene;
    const Parameters& parameters;

    void operator()(const SetParameters& change) const
    {
        json::Object set;
        for (const Setting& setting : change.settings)
            addSetting(set, *parameters.find(setting.key), setting.value);
        action.add("set", set.oneLine());
    }
    void operator()(Respawn) const { action.add("respawn", "true"); }
    void operator()(const AddBall& add) const { action.add("add", ballText(add.ball, scene)); }
    void operator()(const EditBall& edit) const { action.add("edit", ballText(edit.changes, scene)); }
    void operator()(const RemoveBall& remove) const { action.add("remove", json::text(toQString(remove.id))); }
    void operator()(const SceneCommand& own) const
    {
        action.add(toQString(own.spec->key()).toUtf8(), valueJson(own.value, own.spec->argument));
    }
};

/// The problem, the balls, the fixtures, the opening and the actions, where they differ from those of `base`.
void addStart(json::Object& object, const Experiment& experiment, const Experiment& base, int depth)
{
    const SceneSpec& scene = *experiment.scene->physics;
    if (experiment.problem != base.problem)
        object.add("problem", experiment.problem ? problemJson(*experiment.problem) : "null");
    if (experiment.setup.balls != base.setup.balls) {
        QByteArrayList balls;
        for (const BallSpec& ball : experiment.setup.balls.value_or(BallList()))
            balls.append(ballText(ball, scene));
        object.add("balls", experiment.setup.balls ? json::lines(balls, depth) : "null");
    }
    for (const CommandSpec* command : scene.commands) {
        const QByteArray key = toQString(command->key()).toUtf8();
        const FieldSpec& shape = command->argument;
        if (const Value& fixture = experiment.setup.fixtures[command->key()];
            fixture != base.setup.fixtures[command->key()])
            object.add(key, shape.kind == FieldSpec::Kind::List ? json::lines(itemsJson(fixture, shape), depth)
                                                                : valueJson(fixture, shape));
        if (command->role == CommandSpec::Role::Opening && experiment.opening != base.opening)
            object.add(key, experiment.opening ? valueJson(experiment.opening->value, shape) : "null");
    }
    if (experiment.actions != base.actions) {
        QByteArrayList actions;
        for (const Action& action : experiment.actions) {
            json::Object line;
            line.add("time", json::number(action.time));
            std::visit(CommandWriter{line, scene, experiment.setup.parameters}, action.command);
            actions.append(line.oneLine());
        }
        object.add("actions", json::lines(actions, depth));
    }
}

QByteArray comparedRunText(const ComparedRun& variant, const Experiment& base)
{
    const SharedSetup& setup = variant.experiment.setup;
    json::Object object;
    if (!variant.label.isEmpty())
        object.add("label", json::text(variant.label));
    if (variant.duration)
        object.add("duration", json::number(*variant.duration));
    if (setup.box != base.setup.box)
        object.add("box", json::vector(setup.box));
    json::Object set = changedParameters(setup.parameters, base.setup.parameters);
    if (setup.seed != base.setup.seed)
        set.add("seed", QByteArray::number(static_cast<quint64>(setup.seed)));
    if (!set.isEmpty())
        object.add("set", set.oneLine());
    addStart(object, variant.experiment, base, 2);
    return object.oneLine();
}

} // namespace

QByteArray viewJson(const ViewChoice& view)
{
    json::Object object;
    if (view.curves)
        object.add("curves", json::texts(*view.curves));
    if (view.overlays)
        object.add("overlays", json::texts(*view.overlays));
    if (view.formulas)
        object.add("formulas", json::texts(*view.formulas));
    if (view.sliders) {
        QStringList names;
        for (const Variable& slider : *view.sliders)
            names.append(toQString(slider.text()));
        object.add("sliders", json::texts(names));
    }
    if (view.showsValues)
        object.add("values", *view.showsValues ? "true" : "false");
    if (view.isYUp)
        object.add("y_up", *view.isYUp ? "true" : "false");
    if (view.isCentreOfMass)
        object.add("frame", json::text(*view.isCentreOfMass ? "centre_of_mass" : "lab"));
    if (view.time)
        object.add("from", json::number(view.time->low)).add("to", json::number(view.time->high));
    if (view.span) {
        json::Object span;
        span.add("curve", json::text(view.span->curve.text()))
            .add("from", json::number(view.span->time.low))
            .add("to", json::number(view.span->time.high));
        if (view.span->run)
            span.add("run", json::number(static_cast<double>(*view.span->run + 1)));
        if (view.span->readsOnlyArea)
            span.add("area_only", "true");
        object.add("measure", span.oneLine());
    }
    if (view.result) {
        json::Object result;
        result.add("vary", json::text(toQString(view.result->variable.text())))
            .add("curve", json::text(view.result->curve.text()));
        if (view.result->after > 0)
            result.add("after", json::number(static_cast<double>(view.result->after)));
        if (view.result->isAtTop)
            result.add("at", json::text("top"));
        if (view.result->fitsLine)
            result.add("fit", "true");
        object.add("result", result.oneLine());
    }
    return object.oneLine();
}

QString programVersion()
{
    return QStringLiteral(CAROM_VERSION);
}

QByteArray settingJson(const ParameterSpec* spec, std::optional<double> value)
{
    if (!value)
        return "null";
    if (spec && spec->kind == ParameterSpec::Kind::Flag)
        return *value != 0 ? "true" : "false";
    if (spec && spec->kind == ParameterSpec::Kind::Choice)
        return json::text(toQString(spec->choices[static_cast<std::size_t>(*value)].key));
    return json::number(*value);
}

QByteArray writeScenario(const Scenario& scenario)
{
    const std::shared_ptr<const Lesson>& lesson = scenario.lesson;
    if (lesson && lesson->isUntouchedIn(scenario))
        return writeScenario(lesson->asWritten());

    const Experiment& experiment = scenario.experiment;
    const Experiment plain = Experiment::of(scenario.scene());
    json::Object file;
    file.add("format", json::number(scenarioFormat)).add("version", json::text(programVersion()));
    if (!scenario.title.isEmpty())
        file.add("title", json::text(scenario.title));
    file.add("scene", json::text(scenario.scene().key()));
    if (scenario.scene().hasBox || experiment.setup.box != plain.setup.box)
        file.add("box", json::vector(experiment.setup.box));
    file.add("seed", QByteArray::number(static_cast<quint64>(experiment.setup.seed)));
    if (scenario.duration)
        file.add("duration", json::number(*scenario.duration));
    file.add("parameters", changedParameters(experiment.setup.parameters, plain.setup.parameters).oneLine());
    addStart(file, experiment, plain, 1);

    QByteArrayList runs;
    for (const ComparedRun& variant : scenario.runs)
        runs.append(comparedRunText(variant, experiment));
    if (!runs.isEmpty())
        file.add("runs", json::lines(runs));
    if (scenario.view != ViewChoice())
        file.add("view", viewJson(scenario.view));
    QByteArrayList sketch;
    for (const Vec2 point : scenario.prediction)
        sketch.append(json::vector(point));
    if (!sketch.isEmpty())
        file.add("prediction", json::list(sketch));
    if (!scenario.measurements.isEmpty())
        file.add("measurements", MeasurementsJson::write(scenario.measurements));
    if (lesson) {
        const Scenario& original = lesson->original;
        const bool hasMovedOn = lesson->place || experiment != original.experiment || scenario.runs != original.runs
                                || durationOf(scenario, 0) != durationOf(original, 0);
        file.add("lesson", writeLesson(*lesson, hasMovedOn));
    }
    return file.block() + '\n';
}

} // namespace carom
