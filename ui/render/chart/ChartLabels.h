#pragma once

#include "ui/render/chart/ChartLayout.h"

namespace carom {

/// A text that stands among the curves.
struct ChartLabel {
    QString text;
    QRectF place;
    QColor colour;
    bool isTitle = false;
};

/// The markers that get a line, newest first: those in the time range, less any within a line's width of a newer one.
std::vector<Marker> visibleMarkers(const ChartLayout& layout, const DrawStyle& style);

/// Places the titles of the lower plots, the markers' texts and the curves' names, so that none covers a curve or
/// another label. A text for which there is no such place is left out; the legend names every curve anyway.
std::vector<ChartLabel> placeChartLabels(const ChartLayout& layout, const DrawStyle& style);

} // namespace carom
