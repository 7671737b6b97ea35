#pragma once

#include "physics/model/run/ComparedRuns.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/series/Readout.h"
#include "ui/render/style/Theme.h"
#include "ui/render/view/ViewState.h"

namespace carom {

class ReplayedFit;

/// One run on the chart.
struct ChartRun {
    QString label; ///< Empty when it is the only one.
    const Recorder* recorder = nullptr;
    const CurveRecorder* curves = nullptr;
    std::optional<Sample> present = {}; ///< For the live run: its newest state, which is not yet recorded.
    CurveRecorder::Row presentRow = {}; ///< The same for its other curves.

    Seconds end() const { return std::max(recorder->end(), present ? present->time : 0); }
    /// Empty if the run has not recorded it.
    Series series(const CurveKey& curve, ReferenceFrame frame) const;
};

/// One result of each compared run, against what was varied.
struct ChartResults {
    struct Point {
        Vec2 place;
        std::size_t run = 0; ///< Among the scenario's runs.
        bool isInScene = false;
    };

    ResultPlot plot;
    QString variableTitle;
    QString variableUnit;
    Range variableRange; ///< Of the points; without any, of the variable's slider.
    std::vector<Point> points;
    int runsWithoutResult = 0;
};

/// What the chart shows. It points into the recordings, so it is made afresh for each drawing.
struct ChartContent {
    using BallColour = std::function<QColor(BallKey, const Theme&)>;

    std::vector<ChartRun> runs;
    std::optional<ChartRun> earlier; ///< The run as it was before a slider moved. It is drawn faintly.
    QList<CurveKey> curves; ///< With a key for each ball in place of `QUANTITY:*`.
    std::map<std::string, BallKey> ballKeys;
    BallColour ballColour = [](BallKey ball, const Theme& theme) { return theme.seriesColour(ball); };
    ReferenceFrame frame;
    std::vector<Marker> markers;
    std::vector<Vec2> prediction;
    /// The legend names the prediction even before its first stroke, under which a new row would move the plot.
    bool isSketchOpen = false;
    Measurements measurements; ///< Drawn as dots.
    QString fitResult; ///< Such as "0.78 ± 0.01".
    bool showsFit = false; ///< The only run is the replay of that fit, with nothing changed.
    const Experiment* soleExperiment = nullptr; ///< Null unless the live run is the only one on the chart.
    std::optional<Range> fitWindow; ///< In the run's time. It is tinted on every plot.
    std::optional<ChartSpan> span;
    bool isMeasuring = false;
    std::optional<ChartResults> results; ///< Takes the place of the curves.
    /// An axis reaches at least this far, so that an empty chart has a sensible scale to sketch on.
    std::map<Dimension, Range> headroom;
    /// Removes rounding residue from the values, to which an axis would otherwise be scaled.
    Readout readout = {{}, {}};

    /// The kept curves, then the live run unless it is one of them.
    static ChartContent of(const Run& live, const std::vector<ComparedRuns::Curve>& kept, const ViewState& view,
                           std::vector<Vec2> prediction);
    /// The same, for a caller that has already read the live run's balls.
    static ChartContent of(const Run& live, const std::vector<BallState>& balls,
                           const std::vector<ComparedRuns::Curve>& kept, const ViewState& view,
                           std::vector<Vec2> prediction);
    /// `before` must outlive this.
    void addEarlier(const ComparedRuns::Curve& before, const Run& live, const ViewState& view);
    void addMeasurements(const Measurements& measured, const std::optional<ReplayedFit>& fit, const ViewState& view);
    bool showsMeasurements() const { return !measurements.isEmpty() && (results || measurements.isAgainstTime()); }
    /// The name of something simulated. Beside measurements it says that it is the model's.
    QString asModel(const QString& label) const;
    /// The curve that a measured series stands beside, if the chart shows one.
    std::optional<CurveKey> modelOf(std::size_t series) const;
    Seconds end() const;
    /// For an axis or a column that holds this curve alone, such as "A: Velocity x (m/s)".
    static QString axisTitle(const CurveKey& curve);
    /// The name of a curve where no axis says what it is, such as "A · Velocity x".
    static QString fullLabel(const CurveKey& curve);
};

} // namespace carom
