#pragma once

#include "ui/panels/scene/InstrumentTool.h"
#include "ui/panels/scene/SceneTool.h"
#include "ui/panels/scene/SceneZoom.h"
#include "ui/render/scene/ScenePainter.h"

#include <QGraphicsView>

namespace carom {

class FilmScene;
class Workspace;

/// The live scene. One graphics item draws all of it, because an item for each ball costs thirty times more.
class SceneView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.5; ///< The magnification of one key press or menu command.

    explicit SceneView(Workspace& workspace, QWidget* parent = nullptr);

    void setLook(std::unique_ptr<ScenePainter> painter, std::unique_ptr<SceneTool> tool);
    Camera camera() const;
    /// The pixels per metre at which the scene would be drawn in a view of this size, if it were not zoomed.
    double scaleIn(QSizeF size) const;

    /// Magnifies about the selected ball, or else about the middle of the picture.
    void zoomBy(double factor);
    void fitBalls() { m_zoom.fitBalls(camera()); }
    void showAll() { m_zoom.showAll(); }
    void showInstrument(InstrumentTool::Instrument instrument, bool isShown)
    {
        m_instruments.setShown(camera(), instrument, isShown);
    }

signals:
    void framePainted();

protected:
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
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
    void describe();
    bool navigate(const QKeyEvent& event);

    Workspace& m_workspace;
    Item* m_item;
    FilmScene* m_film;
    std::unique_ptr<ScenePainter> m_painter;
    std::unique_ptr<SceneTool> m_tool;
    SceneZoom m_zoom;
    InstrumentTool m_instruments;
    std::optional<QPointF> m_panFrom; ///< Where the pointer last was, while it drags the view.
    /// A view that follows the centre of mass would run away from the ball being dragged.
    std::optional<Camera> m_heldCamera;
};

} // namespace carom
