#pragma once

#include "physics/model/series/CurveKey.h"
#include "physics/model/series/SpanReading.h"
#include "ui/render/chart/AxisScale.h"

#include <QPen>
#include <QRectF>

namespace carom {

struct ChartCurve {
    QString label;
    QPen pen;
    std::vector<Vec2> points; ///< With no gap: a curve that has one is drawn as two.
    bool isFilled = false; ///< A wash of its colour lies under it.
    /// What it was read from. Nothing for a sketch, a fitted line or the faint earlier run.
    std::optional<CurveKey> key = {};
    std::size_t run = 0; ///< Among those of the content.
    bool setsScale = true; ///< The faint earlier run does not, and is cut off at the plot's edge.
};

struct PlotDots {
    QColor colour;
    std::vector<Vec2> points;
    double radius = 0; ///< In pixels.
    std::optional<Vec2> ringed = {};
    bool isBehindCurves = false; ///< So that many dots do not hide the curve that runs through them.
    bool isHollow = false;
    bool isDiamond = false; ///< This tells two sets of one colour apart.
};

/// A measured stretch of a curve, with the area under it.
struct PlotSpan {
    QColor colour;
    std::vector<Vec2> outline;
    SpanReading reading;
    bool hasChord = true;
};

/// One of the chart's plots.
struct Plot {
    QString title;
    Dimension dimension = Dimension::Energy;
    QList<CurveKey> keys = {};
    QRectF area = {};
    AxisScale scale = {};
    bool isNumbered = true; ///< Else only zero is, as on a worksheet whose numbers would hint at an answer.
    std::vector<ChartCurve> curves = {};
    std::vector<PlotDots> dots = {};
    std::optional<PlotSpan> span = {};
    std::vector<PlotSpan> comparedSpans = {}; ///< Other curves' areas that are read beside that one.
};

struct LegendEntry {
    QString label;
    QPen pen; ///< Without one, the entry is only a text.
    bool isDot = false;
    bool isDiamond = false;
    QPointF place = {}; ///< The left end of its sample line.
};

/// A value that is read off the chart, such as a slope. These stand in a band above the plots.
struct ChartNote {
    QString text;
    bool isBold = false;
    QPointF place = {}; ///< The middle of its left edge.
};

} // namespace carom
