#pragma once

#include "ui/render/chart/SeriesCanvas.h"

namespace carom {

/// Draws a whole chart: for the window, for exports and for the command line alike.
class ChartPainter {

public:
    void paint(QPainter& painter, const ChartLayout& layout, const DrawStyle& style);

private:
    static void paintTimeAxis(QPainter& painter, const ChartLayout& layout, const DrawStyle& style);

    SeriesCanvas m_canvas;
};

} // namespace carom
