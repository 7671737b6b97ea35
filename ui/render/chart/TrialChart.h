#pragma once

#include "physics/model/measurements/Findings.h"

class QPainter;
class QRectF;

namespace carom {

struct DrawStyle;
struct Fit;
struct Measurements;
struct ViewState;
class Run;

/// A class's trials as points with their best line, and the line that the model would give.
struct TrialChart {
    Q_DECLARE_TR_FUNCTIONS(TrialChart)

public:
    TrialPlot trials;
    Estimate restitution;
    std::optional<double> modelRestitution = {};

    /// Nothing unless the fit is one of trials. The model's line is that of the run, if there is one.
    static std::optional<TrialChart> of(const Fit* fit, const Run* run = nullptr);
    /// Whether such a chart takes the place of the model's curves.
    static bool replacesCurves(const Measurements& measurements, const ViewState& view);

    void paint(QPainter& painter, const QRectF& area, const DrawStyle& style) const;
};

} // namespace carom
