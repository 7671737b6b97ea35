#pragma once

#include "physics/model/scenario/Overlay.h"
#include "physics/model/scenes/Scenes.h"

#include <QStringList>

#include <functional>
#include <memory>

class QGridLayout;
class QWidget;

namespace carom {

class ScenePainter;
class SceneTool;
class Workspace;

/// What the window needs to show a scene: its painter, its tools and its default view.
struct Look {
    /// The pointer tool and the widgets that belong to one scene.
    struct Tools {
        std::unique_ptr<SceneTool> pointer;
        /// Goes under the main sliders, and is given a parent there.
        QWidget* buttons = nullptr;
        /// Optional. The layout that places it also becomes its parent.
        QWidget* besideChart = nullptr;
        QWidget* besideScene = nullptr;
        /// Adds rows of the scene's own above the main sliders.
        std::function<void(QGridLayout&)> addRows = {};
        /// Optional. Goes under the table of balls, and is given a parent there.
        QWidget* editTools = nullptr;
    };

    std::unique_ptr<ScenePainter> (*makePainter)() = nullptr;
    Tools (*makeTools)(Workspace& workspace) = nullptr;
    /// Of the height beside the scene, the most that the sliders may take from the formulas.
    double maxControlsShare = 0.62;
    /// Left out of the Show menu, because this scene does not draw them.
    std::vector<Overlay> unusedOverlays = {Overlay::Preview, Overlay::Forces};
    /// A scene that is nearly as high as it is wide would leave a strip over the chart half empty. Where all the
    /// panels are open, it stands over the sliders, and the chart goes over the formulas.
    bool standsOverSliders = false;
};

} // namespace carom
