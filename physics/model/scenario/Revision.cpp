#include "physics/model/scenario/Revision.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/scenario/ActionCheck.h"
#include "physics/model/scenario/Problems.h"

#include <algorithm>

namespace carom {
namespace {

bool canStart(const Experiment& experiment)
{
    try {
        startEngine(experiment);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

/// A list of balls overrides the parameter `count`, so that is unset.
void listBalls(SharedSetup& setup, BallList balls)
{
    setup.balls = std::move(balls);
    if (setup.parameters.find("count"))
        setup.parameters.set("count", std::nullopt);
}

/// Whether this is a new radius that need not fit where its ball is, because the problem will be laid out around it.
bool makesRoom(const Experiment& experiment, const BallSpec& changes)
{
    return suitsItsProblem(experiment) && !experiment.problem->isPlacedByUser() && changes.radius
           && Range{limits::smallestRadius, limits::largestBox}.contains(*changes.radius)
           && changes == BallSpec{.id = changes.id, .radius = changes.radius}
           && std::ranges::count(experiment.problem->spec->ballIds, changes.id) > 0;
}

} // namespace

bool isSameRun(const Experiment& a, const Experiment& b)
{
    const auto isAlike = [&](const ParameterSpec& spec) {
        return a.setup.parameters.value(spec.key) == b.setup.parameters.value(spec.key);
    };
    return a.scene == b.scene && a.setup.box == b.setup.box && a.setup.seed == b.setup.seed && a.opening == b.opening
           && a.actions == b.actions && a.setup.balls == b.setup.balls && a.setup.fixtures == b.setup.fixtures
           && (a.actions.empty() ? std::ranges::all_of(a.setup.parameters.specs(), isAlike)
                                 : a.setup.parameters == b.setup.parameters);
}

Experiment upTo(Experiment experiment, Seconds time)
{
    std::erase_if(experiment.actions, [time](const Action& action) { return action.time > time; });
    return experiment;
}

bool canChangeStart(const Command& command)
{
    return !withRole(command, CommandSpec::Role::Push) && !withRole(command, CommandSpec::Role::Drag);
}

bool canChangeStart(const Experiment& experiment, const Command& command)
{
    return canChangeStart(command) && !(std::holds_alternative<Respawn>(command) && experiment.setup.balls);
}

Experiment withNewStart(Experiment experiment, const Command& command)
{
    SharedSetup& setup = experiment.setup;
    const SetParameters* change = std::get_if<SetParameters>(&command);
    const EditBall* edit = std::get_if<EditBall>(&command);
    const bool respawns = std::holds_alternative<Respawn>(command);
    noteCommand(experiment, command);

    if (const SceneCommand* opening = withRole(command, CommandSpec::Role::Opening)) {
        experiment.opening = *opening;
    } else if (edit && makesRoom(experiment, edit->changes)) {
        std::vector<BallSpec> balls = *setup.balls;
        std::ranges::find(balls, edit->changes.id, &BallSpec::id)->radius = edit->changes.radius;
        setup.balls = balls;
    } else if (respawns && !setup.balls) {
        ++setup.seed;
    } else if (change && !setup.balls) {
        setup.parameters = setup.parameters.with(change->settings);
    } else {
        const std::unique_ptr<Engine> engine = experiment.scene->physics->start(setup);
        const std::vector<BallSpec> before = engine->describeBalls();
        engine->apply(command);
        setup.fixtures = engine->describeFixtures();
        if (change)
            setup.parameters = setup.parameters.with(change->settings);
        if (const std::vector<BallSpec> after = engine->describeBalls(); after != before)
            listBalls(setup, BallList(after, setup.balls.value_or(BallList())));
        if (experiment.opening && !canStart(experiment))
            experiment.opening.reset(); // The command removed the ball that the opening was for.
    }
    experiment = laidOut(std::move(experiment), edit ? edit->changes.id : std::string());
    dropImpossibleActions(experiment);
    return experiment;
}

Experiment withValuesThroughout(Experiment experiment, const SetParameters& change)
{
    const auto isOverruled = [&change](const Setting& setting) {
        return std::ranges::find(change.settings, setting.key, &Setting::key) != change.settings.end();
    };
    for (Action& action : experiment.actions) {
        if (SetParameters* earlier = std::get_if<SetParameters>(&action.command); earlier && !action.isScripted())
            std::erase_if(earlier->settings, isOverruled);
    }
    std::erase_if(experiment.actions, [](const Action& action) {
        const SetParameters* earlier = std::get_if<SetParameters>(&action.command);
        return earlier && earlier->settings.empty();
    });
    return withNewStart(std::move(experiment), change);
}

Parameters parametersAfter(const Experiment& experiment, std::size_t actionsDone)
{
    Parameters parameters = experiment.setup.parameters;
    for (const Action& action : std::span(experiment.actions).first(actionsDone)) {
        if (const SetParameters* change = std::get_if<SetParameters>(&action.command))
            parameters = parameters.with(change->settings);
    }
    return parameters;
}

bool setsUpRack(const Experiment& experiment, const Command& command)
{
    const SetParameters* change = std::get_if<SetParameters>(&command);
    return change ? experiment.setup.parameters.effectOf(change->settings) == ParameterSpec::Effect::NewRack
                  : std::holds_alternative<Respawn>(command);
}

Experiment withNewRack(const Experiment& experiment, std::size_t actionsDone, const Command& command)
{
    Experiment fresh = {experiment.scene,
                        Setup{.parameters = parametersAfter(experiment, actionsDone), .seed = experiment.setup.seed}};
    return withNewStart(std::move(fresh), command);
}

void setInEveryRun(Scenario& scenario, const Variable& variable, double value)
{
    const ReferenceFrame frame = scenario.view.frame(scenario.scene());
    const std::optional<double> before = variable.valueIn(scenario.experiment, frame);
    for (ComparedRun& run : scenario.runs) {
        if (variable.valueIn(run.experiment, frame) == before)
            run.experiment = variable.applyTo(run.experiment, value, frame);
    }
    scenario.setExperiment(variable.applyTo(scenario.experiment, value, frame));
}

Experiment restarted(const Experiment& experiment, std::size_t actionsDone,
                     const std::optional<SharedSetup>& rearranged)
{
    const std::span<const Action> done = std::span(experiment.actions).first(actionsDone);
    Experiment fresh = experiment;
    std::erase_if(fresh.actions, [](const Action& action) { return !action.isScripted(); });

    std::span<const Action> since = done;
    const auto edit = std::find_if(done.rbegin(), done.rend(), std::mem_fn(&Action::rearrangesBalls));
    if (edit != done.rend()) {
        since = {edit.base(), done.end()};
        if (!rearranged)
            return experiment;
        fresh = {experiment.scene, *rearranged};
        listBalls(fresh.setup, rearranged->balls.value_or(BallList()));
        // Balls in a pile overlap slightly, which a set-up may not, so the original experiment is replayed instead.
        if (!canStart(fresh))
            return experiment;
        fresh.problem = experiment.problem;
        if (fresh.problem)
            fresh.problem->kept.insert(Problem::places);
        for (Action action : std::span(experiment.actions).subspan(static_cast<std::size_t>(done.rend() - edit))) {
            action.time -= edit->time;
            if (action.isScripted())
                fresh.actions.push_back(std::move(action));
        }
    }
    if (!suitsItsProblem(fresh))
        fresh.problem.reset();
    if (!fresh.actions.empty()) // The check starts an engine, which is slow with many balls.
        dropImpossibleActions(fresh);

    SetParameters sliders;
    for (const Action& action : since) {
        const SetParameters* change = std::get_if<SetParameters>(&action.command);
        if (!change || action.isScripted())
            continue;
        for (const Setting& setting : change->settings) {
            std::erase_if(sliders.settings, [&](const Setting& earlier) { return earlier.key == setting.key; });
            sliders.settings.push_back(setting);
        }
    }
    try {
        return sliders.settings.empty() ? fresh : withNewStart(fresh, sliders);
    } catch (const Refusal&) {
        // A run can hold more or larger balls than fit on the starting lattice, so the change stays an action.
        fresh.actions.insert(fresh.actions.begin(), {0, sliders});
        return fresh;
    }
}

} // namespace carom
