#pragma once

#include "ui/panels/scene/SceneTool.h"
#include "ui/render/scene/ScenePainter.h"

#include <QGraphicsView>

namespace carom {

class Workspace;

/// The live scene. One graphics item draws all of it, because an item for each ball costs thirty times more.
class SceneView : public QGraphicsView {
    Q_OBJECT

public:
    explicit SceneView(Workspace& workspace, QWidget* parent = nullptr);

    void setLook(std::unique_ptr<ScenePainter> painter, std::unique_ptr<SceneTool> tool);
    Camera camera() const;
    /// The pixels per metre at which the scene would be drawn in a view of this size.
    double scaleIn(QSizeF size) const;

signals:
    void framePainted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Item;

    void paintScene(QPainter& painter);
    void redraw();

    Workspace& m_workspace;
    Item* m_item;
    std::unique_ptr<ScenePainter> m_painter;
    std::unique_ptr<SceneTool> m_tool;
    /// A view that follows the centre of mass would run away from the ball being dragged.
    std::optional<Camera> m_heldCamera;
};

} // namespace carom
