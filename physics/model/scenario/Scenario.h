#pragma once

#include "physics/model/scenario/BallList.h"
#include "physics/model/scenario/Measurements.h"
#include "physics/model/scenario/ViewChoice.h"
#include "physics/model/series/Quantity.h"

#include <QStringList>

namespace carom {

struct Lesson;

inline bool editsBalls(const Command& command)
{
    return std::holds_alternative<AddBall>(command) || std::holds_alternative<EditBall>(command)
           || std::holds_alternative<RemoveBall>(command) || withRole(command, CommandSpec::Role::Fixture);
}

/// A command, and when it is given.
struct Action {
    Seconds time = 0;
    Command command;
    /// Where a file has it, such as `actions[2]`. Empty for what the user did while watching.
    QString place = {};

    bool isScripted() const { return !place.isEmpty(); }
    /// Whether the user added, changed or removed a ball while watching. Restart goes back to what that left.
    bool rearrangesBalls() const { return !isScripted() && editsBalls(command); }
    friend bool operator==(const Action& a, const Action& b) { return a.time == b.time && a.command == b.command; }
};

/// A `Setup` that is cheap to copy, because the copies share the list of balls. Each converts to the other.
struct SharedSetup {
    Parameters parameters;
    Vec2 box;
    std::uint64_t seed;
    std::optional<BallList> balls;
    Record fixtures;

    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a Setup.
    SharedSetup(const Setup& setup = {})
        : parameters(setup.parameters)
        , box(setup.box)
        , seed(setup.seed)
        , balls(setup.balls)
        , fixtures(setup.fixtures)
    {
    }

    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a Setup.
    operator Setup() const { return {parameters, box, seed, balls, fixtures}; }

    friend bool operator==(const SharedSetup&, const SharedSetup&) = default;
};

/// Everything that decides a run, bit for bit.
struct Experiment {
    const SceneDescription* scene = nullptr;
    SharedSetup setup;
    std::optional<SceneCommand> opening = {}; ///< What sets the scene going at time 0.
    std::vector<Action> actions = {}; ///< In order of time.
    std::optional<Problem> problem = {}; ///< It decides how the set-up follows a change, but not the run itself.

    static Experiment of(const SceneDescription& scene) { return {&scene, scene.physics->defaultSetup()}; }
    friend bool operator==(const Experiment&, const Experiment&) = default;
};

/// Starts an experiment's engine, before its opening. Throws a Refusal if the set-up or the opening is invalid.
std::unique_ptr<Engine> startEngine(const Experiment& experiment);

/// Another run that shares the chart: a kept curve, one value of a sweep, a lesson's case.
struct ComparedRun {
    QString label; ///< If empty, the curve is named by what sets it apart.
    Experiment experiment;
    std::optional<Seconds> duration = {};

    friend bool operator==(const ComparedRun&, const ComparedRun&) = default;
};

/// More curves than this cannot be told apart, and a file's runs are each started once to check them.
constexpr qsizetype maxRuns = 100;

/// The contents of a scenario file.
struct Scenario {
    Experiment experiment;
    QString title = {};
    std::optional<Seconds> duration = {};
    std::vector<ComparedRun> runs = {};
    ViewChoice view = {};
    std::vector<Vec2> prediction = {}; ///< A sketched curve: time, then value.
    std::shared_ptr<const Lesson> lesson = {}; ///< Never changed once read, so copies of a scenario share it.
    Measurements measurements = {};

    const SceneDescription& scene() const { return *experiment.scene; }
    /// Changes the experiment. If that changes how long a problem runs, the duration follows.
    void setExperiment(Experiment changed);
    /// Those of the experiment, then any more of the runs. Finding them starts each engine.
    std::vector<std::string> ballIds() const;
    /// Takes out of the view whatever names a ball that is gone, for which a file would be refused.
    void dropUnknownBallsFromView();
    friend bool operator==(const Scenario&, const Scenario&) = default;
};

} // namespace carom
