#pragma once

#include "physics/core/SceneSpec.h"
#include "physics/model/series/Quantity.h"

#include <QStringList>

namespace carom {

/// A scene, as the window and the command line know it. They ask this description and never the scene's name.
struct SceneDescription {
    enum class Look { Disks, Particles, Table, Bench };

    const SceneSpec* physics = nullptr;
    Look look = Look::Disks; ///< Chooses the painter and the tools.
    bool collides = true; ///< Else balls pass through each other.
    bool hasBox = true; ///< The set-up's `box` gives the size of the world. Else the scene has a size of its own.
    bool hasFloor = true; ///< Its y points down to a floor, and can be shown pointing up. Else it points up already.
    bool hasForces = true; ///< It takes Explode and the pointer's pull, and each ball has a `home` for its spring.
    bool hasCue = false; ///< Balls are set going by strikes.
    bool hasRack = false; ///< Respawn racks a new set of balls, which starts a new game.
    bool hasSpin = false; ///< Balls rotate, and so may slide or roll.
    bool hasHeight = false; ///< Balls can leave the plane.
    bool hasFixedMasses = false; ///< A ball's mass and radius are not for editing in the window.
    bool hasSoftContacts = false; ///< A contact takes time and has a force, and a ball may have its own bumper.
    bool hasApparatus = false; ///< It takes strings, barriers and the release of a spring.
    bool endsAtRest = false; ///< A run without a duration ends when nothing moves.
    bool endsWhenStill = false; ///< In the window, a run ends when its motion has died away.
    bool endsAtDuration = false; ///< In the window, a run ends at the scenario's duration.
    bool alwaysPreviews = false; ///< A slider changes the start and shows the whole new run, even while a run is alive.
    bool startsPaused = false; ///< Nothing moves in the default set-up until the user acts.
    bool keepsEvents = false; ///< A run keeps a list of its events.
    bool comparesPaths = false; ///< The trails of compared runs are drawn in the scene.
    Seconds trailDuration = 3; ///< How far back a ball's trail reaches.
    std::string_view comparedParameter; ///< What curves are named by when nothing else tells them apart.
    bool defaultsToYUp = false;
    QStringList defaultOverlays = {}; ///< The keys of what is drawn until the user or a file chooses otherwise.
    QStringList defaultCurves = {"kinetic", "collisions"};
    /// Scenes of one group share a tab of this name. Without a group, a scene has a tab of its own.
    Text group = {};
    /// The built-in start that the scene's name stands for. Without one, it stands for the default set-up.
    QString openingStart = {};

    QString key() const;
    QString title() const;
    /// Whether the quantity exists in this scene and tells something of its own.
    bool offers(Quantity quantity) const
    {
        return (hasSpin || !quantity->needsSpin) && (hasSoftContacts || !quantity->needsSoftContacts);
    }
};

const std::vector<SceneDescription>& allScenes();
/// In any letter case. Null if there is none.
const SceneDescription* findScene(const QString& key);
QStringList sceneKeys();

} // namespace carom
