#pragma once

#include "ui/render/scene/RenderContext.h"

#include <QObject>

class QKeyEvent;

namespace carom {

/// What the mouse, a finger and the keys do in the scene. Points are in pixels of the camera's picture.
class SceneTool : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void press(const Camera& camera, QPointF point) = 0;
    /// Called for every move of the pointer, whether or not the button is down.
    virtual void move(const Camera& camera, QPointF point) = 0;
    virtual void release(const Camera& camera, QPointF point) = 0;
    virtual void doubleClick(const Camera& camera, QPointF point) { press(camera, point); }
    /// Returns whether it used the key.
    virtual bool key(const Camera& camera, const QKeyEvent& event) = 0;
    /// The plain arrow says that the tool has nothing to drag there, so a drag may pan the view.
    virtual Qt::CursorShape cursor(const Camera& camera, QPointF point) const = 0;
    /// Draws its handles over the scene, in the window only.
    virtual void paint(QPainter& painter, const Camera& camera, const RenderContext& context) = 0;
    /// A sentence on how to use it, for screen readers.
    virtual QString help() const = 0;

    /// Where an arrow key points, along the world's axes; zero for any other key.
    static Vec2 arrowDirection(const Camera& camera, const QKeyEvent& event);

signals:
    /// Its handles must be drawn again.
    void changed();
};

} // namespace carom
