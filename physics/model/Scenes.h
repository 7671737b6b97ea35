#pragma once

#include "physics/core/SceneSpec.h"

#include <QStringList>

namespace carom {

/// A scene, as the window and the command line know it. They ask this description and never the scene's name.
struct SceneDescription {
    enum class Look { Disks, Particles, Table };

    const SceneSpec* physics = nullptr;
    Look look = Look::Disks; ///< Chooses the painter and the tools.
    bool collides = true; ///< Else balls pass through each other.
    bool playsShots = false; ///< Balls are struck, have spin, and a run is over when all is at rest.
    std::string_view comparedParameter; ///< What curves are named by when nothing else tells them apart.
    QStringList defaultOverlays = {}; ///< The keys of what is drawn until the user or a file chooses otherwise.
    QStringList defaultCurves = {"kinetic", "collisions"};

    QString key() const;
    QString title() const;
};

const std::vector<SceneDescription>& allScenes();
/// In any letter case. Null if there is none.
const SceneDescription* findScene(const QString& key);
QStringList sceneKeys();

} // namespace carom
