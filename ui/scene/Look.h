#pragma once

#include "physics/model/Scenes.h"

#include <QStringList>

#include <functional>
#include <memory>

class QGridLayout;
class QWidget;

namespace carom {

class ScenePainter;
class SceneTool;
class Workspace;

/// The window's half of a scene's description.
struct Look {
    /// What the user works the scene with.
    struct Tools {
        std::unique_ptr<SceneTool> pointer;
        /// Goes under the main sliders, and is given a parent there.
        QWidget* buttons = nullptr;
        /// If there is one, goes beside the chart in the same way.
        QWidget* besideChart = nullptr;
        QWidget* besideScene = nullptr;
        /// Adds rows of the scene's own above the main sliders.
        std::function<void(QGridLayout&)> addRows = {};
    };

    std::unique_ptr<ScenePainter> (*makePainter)() = nullptr;
    Tools (*makeTools)(Workspace& workspace) = nullptr;
    QStringList overlays; ///< Shown at first, by key.
    QStringList curves;
};

const Look& lookOf(const SceneDescription& scene);

} // namespace carom
