#pragma once

#include "ui/render/chart/ChartLayout.h"

class QChart;
class QGraphicsScene;

namespace carom {

/// Draws the plots' curves with Qt Charts. That module is deprecated from Qt 6.10, so nothing else uses it.
class SeriesCanvas {
public:
    SeriesCanvas();
    ~SeriesCanvas();
    Q_DISABLE_COPY_MOVE(SeriesCanvas)

    void paint(QPainter& painter, const ChartLayout& layout, const DrawStyle& style);

private:
    std::unique_ptr<QChart> makeChart(const QRectF& area);

    std::unique_ptr<QGraphicsScene> m_scene;
    std::vector<std::unique_ptr<QChart>> m_charts;
};

} // namespace carom
