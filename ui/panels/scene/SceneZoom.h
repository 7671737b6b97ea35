#pragma once

#include "ui/render/scene/RenderContext.h"

namespace carom {

class Workspace;

/// Zooms and pans the scene, by changing the view's `sceneRegion`.
class SceneZoom {
public:
    explicit SceneZoom(Workspace& workspace)
        : m_workspace(workspace)
    {
    }

    /// Magnifies by `factor`, and keeps what is at the pixel `anchor` in its place.
    void zoom(const Camera& camera, double factor, QPointF anchor);
    /// Moves the world by this many pixels.
    void pan(const Camera& camera, QPointF distance);
    /// Fills the view with the balls and, under gravity, all the way down to the floor.
    void fitBalls(const Camera& camera);
    void showAll();

private:
    void show(QRectF region);

    Workspace& m_workspace;
};

} // namespace carom
