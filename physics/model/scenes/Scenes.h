#pragma once

#include "physics/core/SceneSpec.h"

#include <QStringList>

namespace carom {

enum class RunEnding {
    WhenStill, ///< In the window, a run ends when its motion has died away.
    AtRest, ///< A run without a duration ends when nothing moves.
    AtDuration, ///< In the window, a run ends at the scenario's duration, and a slider always computes it anew.
};

/// A scene, as the window and the command line know it. They ask this description and never the scene's name.
struct SceneDescription {
    enum class Look { Disks, Particles, Table, Bench };

    const SceneSpec* physics = nullptr;
    Look look = Look::Disks; ///< Chooses the painter and the tools.
    RunEnding ending = RunEnding::WhenStill;
    bool collides = true; ///< Else balls pass through each other.
    bool hasBox = true; ///< The set-up's `box` gives the size of the world. Else the scene has a size of its own.
    bool hasFloor = true; ///< Its y points down to a floor, and can be shown pointing up. Else it points up already.
    bool hasHeight = false; ///< Balls can leave the plane.
    bool hasFixedMasses = false; ///< A ball's mass and radius are not for editing in the window.
    bool hasSoftContacts = false; ///< A contact takes time and has a force.
    bool keepsEvents = false; ///< A run keeps a list of its events.
    bool comparesPaths = false; ///< The trails of compared runs are drawn in the scene.
    Seconds trailDuration = 3; ///< How far back a ball's trail reaches.
    std::string_view comparedParameter; ///< What curves are named by when nothing else tells them apart.
    bool defaultsToYUp = false;
    QStringList defaultOverlays = {}; ///< The keys of what is drawn until the user or a file chooses otherwise.
    QStringList defaultCurves = {"kinetic", "collisions"};
    /// If there are any, they replace the default curves while runs are compared, when each needs a plot of its own.
    QStringList comparedCurves = {};
    Text question = {}; ///< What a class can find out by playing with the scene.
    /// Scenes of one group share a tab of this name. Without a group, a scene has a tab of its own.
    Text group = {};
    /// The built-in start that the scene's name stands for. Without one, it stands for the default set-up.
    QString openingStart = {};

    QString key() const;
    QString title() const;
    /// The curves that are shown until the user or a file chooses others.
    QStringList usualCurves(bool comparesRuns) const;
    /// The scene's command with this role; null if it has none.
    const CommandSpec* commandFor(CommandSpec::Role role) const;
    /// Whether nothing moves until the user gives an opening command.
    bool awaitsOpening() const { return commandFor(CommandSpec::Role::Opening) != nullptr; }
    bool hasFixtures() const { return commandFor(CommandSpec::Role::Fixture) != nullptr; }
    /// Whether Respawn racks a new set of balls, which starts a new game.
    bool hasRack() const;
    /// Whether balls rotate, and so may slide or roll.
    bool hasSpin() const;
};

const std::vector<SceneDescription>& allScenes();
/// In any letter case. Null if there is none.
const SceneDescription* findScene(const QString& key);
QStringList sceneKeys();

} // namespace carom
