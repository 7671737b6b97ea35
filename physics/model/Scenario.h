#pragma once

#include "physics/model/Scenes.h"

#include <QStringList>

namespace carom {

struct Lesson;

/// A command, and when it is given.
struct Action {
    Seconds time = 0;
    Command command;
    /// Where a file has it, such as `actions[2]`. Empty for what the user did while watching.
    QString place = {};
    /// For an edit of the balls in mid-run: the set-up that it left, which Restart goes back to. It is not saved.
    std::shared_ptr<const Setup> built = {};

    bool isScripted() const { return !place.isEmpty(); }
    friend bool operator==(const Action& a, const Action& b) { return a.time == b.time && a.command == b.command; }
};

/// Everything that decides a run, bit for bit.
struct Experiment {
    const SceneDescription* scene = nullptr;
    Setup setup;
    std::optional<Strike> strike = {}; ///< At time 0.
    std::vector<Action> actions = {}; ///< In order of time.

    static Experiment of(const SceneDescription& scene) { return {&scene, scene.physics->defaultSetup()}; }
    friend bool operator==(const Experiment&, const Experiment&) = default;
};

/// Another run that shares the chart: a kept curve, one value of a sweep, a lesson's case.
struct Variant {
    QString label; ///< If empty, the curve is named by what sets it apart.
    Experiment experiment;
    std::optional<Seconds> duration = {};

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// More curves than this cannot be told apart, and a file's runs are each started once to check them.
constexpr qsizetype mostRuns = 100;

/// What a scenario asks to be shown. What it leaves out is the user's choice.
struct ViewChoice {
    std::optional<QStringList> curves; ///< Keys of quantities.
    std::optional<QStringList> overlays;
    std::optional<QStringList> formulas; ///< Ids of cards.

    friend bool operator==(const ViewChoice&, const ViewChoice&) = default;
};

/// The contents of a scenario file.
struct Scenario {
    Experiment experiment;
    QString title = {};
    std::optional<Seconds> duration = {};
    std::vector<Variant> runs = {};
    ViewChoice view = {};
    std::vector<Vec2> prediction = {}; ///< A sketched curve: time, then value.
    std::shared_ptr<const Lesson> lesson = {}; ///< Never changed once read, so copies of a scenario share it.

    const SceneDescription& scene() const { return *experiment.scene; }
    friend bool operator==(const Scenario&, const Scenario&) = default;
};

} // namespace carom
