#pragma once

#include "ui/panels/chart/FitWindowDrag.h"
#include "ui/panels/chart/SpanDrag.h"
#include "ui/render/chart/ChartPainter.h"
#include "ui/render/scene/ScenePainter.h"
#include "ui/state/Throttle.h"

#include <QWidget>

namespace carom {

class Workspace;

/// The live chart. Hovering reads values, dragging rewinds, sketches or measures, and the wheel zooms. On a result
/// plot, a click opens the run of a point.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent = nullptr);

    /// The height at which every plot can be read from the back of a room.
    QSize sizeHint() const override;
    Range timeRange() const;

    /// Lays the chart out again and draws it. It does so by itself, about ten times a second.
    void refresh();
    /// Below 1 the factor zooms in. `around` stays where it is; by default that is the present.
    void zoomBy(double factor, std::optional<Seconds> around = {});

    const ChartLayout& chartLayout() const { return m_layout; }
    /// The lines of the box that hovering at this time shows.
    QStringList readOut(Seconds time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ChartContent content() const;
    Range wholeTime(const ChartContent& shown) const;
    void drawPicture();
    void choosePointerShape();
    void followRun();
    void keepPresentInView();
    void drag(QPointF point);
    void sketchTo(QPointF point);
    std::optional<ChartResults::Point> resultNear(QPointF point) const;
    void openNeighbouringResult(int direction);
    void paintPresentDots(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;
    void paintReadOut(QPainter& painter, QPointF pointer) const;

    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
    std::unique_ptr<ScenePainter> m_scenePainter; ///< It knows the colours of the balls.
    Throttle m_throttle;
    ChartPainter m_painter;
    ChartLayout m_layout;
    QPixmap m_picture;
    bool m_isPictureStale = true;
    std::uint64_t m_drawnSamples = 0; ///< How many the live run had when the picture was drawn.
    std::optional<QPointF> m_hover;
    bool m_isDragging = false;
    std::vector<Vec2> m_sketch;
    std::optional<Seconds> m_lastSketched;
    SpanDrag m_span = SpanDrag(m_workspace, m_layout);
    FitWindowDrag m_fitWindow = FitWindowDrag(m_workspace);
};

} // namespace carom
