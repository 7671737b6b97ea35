#pragma once

#include "physics/model/run/ComparedRuns.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/series/Readout.h"
#include "ui/render/view/ViewState.h"

namespace carom {

/// One run on the chart.
struct ChartRun {
    QString label; ///< Empty when it is the only one.
    const Recorder* recorder = nullptr;
    std::optional<Sample> present = {}; ///< For the live run: its newest state, which is not yet recorded.

    Seconds end() const { return std::max(recorder->end(), present ? present->time : 0); }
    std::optional<double> valueAt(Quantity quantity, Seconds time) const;
    std::vector<Vec2> curve(Quantity quantity, Range time, std::size_t buckets) const;
};

/// What the chart shows. It points into the recordings, so it is made afresh for each drawing.
struct ChartContent {
    std::vector<ChartRun> runs;
    QList<Quantity> quantities;
    std::vector<Marker> markers;
    std::vector<Vec2> prediction;
    /// The upper axis reaches at least this far, so that an empty chart has a sensible scale to sketch on.
    double headroom = 0;
    /// Removes rounding residue from the values, to which an axis would otherwise be scaled.
    Readout readout = {{}, {}};

    /// The kept curves, then the live run unless it is one of them.
    static ChartContent of(const Run& live, const std::vector<ComparedRuns::Curve>& kept, const ViewState& view,
                           std::vector<Vec2> prediction);
    Seconds end() const;
};

} // namespace carom
