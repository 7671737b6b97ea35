#pragma once

#include "ui/render/chart/ChartPainter.h"
#include "ui/state/Throttle.h"

#include <QWidget>

namespace carom {

class Workspace;

/// The live chart. Hovering reads values, dragging rewinds or sketches, and the wheel zooms.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(Workspace& workspace, QWidget* parent = nullptr);

    /// Lays the chart out again and draws it. It does so by itself, about twelve times a second.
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
    void keepPresentInView();
    void drag(QPointF point);
    void sketchTo(QPointF point);
    void paintCursor(QPainter& painter) const;
    void paintReadOut(QPainter& painter, QPointF pointer) const;

    Workspace& m_workspace;
    Throttle m_throttle;
    ChartPainter m_painter;
    ChartLayout m_layout;
    QPixmap m_picture;
    std::optional<QPointF> m_hover;
    bool m_isDragging = false;
    std::vector<Vec2> m_sketch;
    std::optional<Seconds> m_lastSketched;
};

} // namespace carom
