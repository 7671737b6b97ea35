#include "physics/model/scenario/Problems.h"

#include "physics/core/Refusal.h"
#include "physics/core/SceneLimits.h"
#include "physics/model/series/Statistics.h"

#include <algorithm>

namespace carom {

ProblemSetup problemSetupOf(const Experiment& experiment)
{
    ProblemSetup start = {experiment.problem.value(), experiment.setup, {}};
    for (const Action& action : experiment.actions)
        start.script.push_back({action.time, action.command});
    return start;
}

namespace {

/// Nothing if the experiment has no problem, or no longer suits it.
std::optional<ProblemSetup> suitedSetupOf(const Experiment& experiment)
{
    if (!experiment.problem || !experiment.setup.balls)
        return std::nullopt;
    const ProblemSpec& spec = *experiment.problem->spec;
    const BallList& balls = *experiment.setup.balls;
    if (!std::ranges::equal(balls, spec.ballIds, {}, &BallSpec::id)
        || !std::ranges::all_of(balls, [](const BallSpec& ball) { return ball.mass.has_value(); }))
        return std::nullopt;
    ProblemSetup start = problemSetupOf(experiment);
    return spec.suits(start) ? std::optional(std::move(start)) : std::nullopt;
}

} // namespace

bool suitsItsProblem(const Experiment& experiment)
{
    return suitedSetupOf(experiment).has_value();
}

Experiment laidOut(Experiment experiment, const std::string& editedBall)
{
    std::optional<ProblemSetup> suited = suitedSetupOf(experiment);
    if (!suited) {
        experiment.problem.reset();
        return experiment;
    }
    ProblemSetup& start = *suited;
    start.editedBall = editedBall;
    start.problem.spec->layOut(start);
    for (const Metres side : {start.setup.box.x, start.setup.box.y}) {
        if (!Range{limits::smallestBox, limits::largestBox}.contains(side))
            throw Refusal("box", {CAROM_TEXT("These numbers need a box of %1 m, and a box can be from %2 to %3 m."),
                                  {side, limits::smallestBox, limits::largestBox}});
    }

    experiment.problem = start.problem;
    experiment.setup = start.setup;
    for (std::size_t index = 0; index < experiment.actions.size(); ++index) {
        experiment.actions[index].time = start.script[index].time;
        experiment.actions[index].command = start.script[index].command;
    }
    std::ranges::stable_sort(experiment.actions, {}, &Action::time);
    startEngine(experiment);
    return experiment;
}

void noteCommand(Experiment& experiment, const Command& command)
{
    if (!experiment.problem)
        return;
    Problem& problem = *experiment.problem;
    if (const SetParameters* change = std::get_if<SetParameters>(&command)) {
        for (const Setting& setting : change->settings) {
            if (setting.value)
                problem.noteSetting(setting.key);
            else
                problem.kept.erase(setting.key);
        }
    } else if (const EditBall* edit = std::get_if<EditBall>(&command)) {
        const BallSpec& changes = edit->changes;
        const auto isPlace = [&changes](const FieldSpec& property) {
            const Value& value = changes.properties[property.key];
            return property.transformed(value, FieldSpec::Kind::Place, [](const Value&) { return Value(); }) != value;
        };
        if (!problem.spec->isAboutOneCollision)
            return;
        if (changes.position || std::ranges::any_of(experiment.scene->physics->ballProperties, isPlace))
            problem.kept.insert(Problem::places);
        if (changes.radius)
            problem.kept.insert(changes.id + ".radius");
        if (changes.velocity)
            problem.noteSetting(changes.id + ".velocity_x");
    } else if (editsBalls(command) && problem.spec->isAboutOneCollision) {
        problem.kept.insert(Problem::places);
    }
}

std::optional<Seconds> plannedDuration(const Experiment& experiment)
{
    if (!experiment.problem)
        return std::nullopt;
    if (experiment.problem->duration)
        return experiment.problem->duration;
    const std::optional<ProblemSetup> start = suitedSetupOf(experiment);
    if (!start)
        return std::nullopt;
    return std::min(limits::duration, start->problem.spec->forecast(*start).duration);
}

std::optional<Text> remarkOn(const Experiment& experiment)
{
    // What is done in mid-run may yet bring the bodies together.
    const std::optional<ProblemSetup> start = experiment.actions.empty() ? suitedSetupOf(experiment) : std::nullopt;
    return start ? start->problem.spec->forecast(*start).remark : std::nullopt;
}

std::optional<Range> rangeOfGiven(const Experiment& experiment, std::string_view name)
{
    const ProblemSpec::Given* given = experiment.problem ? experiment.problem->spec->findGiven(name) : nullptr;
    if (!given || !given->range)
        return std::nullopt;
    const std::optional<ProblemSetup> start = suitedSetupOf(experiment);
    if (!start)
        return std::nullopt;
    const Range exact = given->range(*start);
    if (!(exact.high > exact.low))
        return std::nullopt;
    const double step = std::pow(10.0, std::floor(std::log10((exact.high - exact.low) / 20)));
    constexpr double rounding = 1e-9; // In steps.
    return Range{step * std::ceil(exact.low / step - rounding), step * std::floor(exact.high / step + rounding)};
}

double timeScaleOf(const Experiment& experiment)
{
    constexpr Range watchable = {0.45, 8}; // In seconds.
    constexpr Seconds longestWatch = 3;
    const Seconds duration = plannedDuration(experiment).value_or(0);
    // A long duration that the user has typed is meant to be watched as it is.
    if (duration == 0 || watchable.contains(duration) || (duration > watchable.high && experiment.problem->duration))
        return 1;
    return roundStep(duration / longestWatch);
}

void shareFittedParameters(std::vector<ComparedRun>& runs)
{
    constexpr double widestRatio = 1e4;
    if (runs.empty() || !runs.front().experiment.problem)
        return;
    const ProblemSpec& spec = *runs.front().experiment.problem->spec;
    for (const std::string_view key : spec.fittedParameters) {
        const auto isChosen = [key](const ComparedRun& run) {
            return run.experiment.problem && !run.experiment.problem->keeps(std::string(key));
        };
        // One of the alternatives follows from the user's numbers, so it is no free choice.
        if (!std::ranges::all_of(runs, isChosen) || std::ranges::count(spec.alternatives, key) > 0)
            continue;
        std::vector<double> values;
        values.reserve(runs.size());
        for (const ComparedRun& run : runs)
            values.push_back(run.experiment.setup.parameters.value(key));
        const auto [least, greatest] = std::ranges::minmax(values);
        for (std::size_t index = 0; greatest <= widestRatio * least && index < runs.size(); ++index)
            runs[index].experiment.setup.parameters.set(key, greatest);
    }
}

} // namespace carom
