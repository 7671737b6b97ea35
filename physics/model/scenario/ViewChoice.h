#pragma once

#include "physics/model/scenario/Variable.h"
#include "physics/model/scenes/Scenes.h"
#include "physics/model/series/CurveKey.h"

#include <QStringList>

namespace carom {

inline bool operator==(Range a, Range b)
{
    return a.low == b.low && a.high == b.high;
}

/// Whether a chart can show this stretch of time, and a file hold it. An axis needs its ticks to differ within the nine
/// digits that they are written with.
bool isChartable(Range time);

/// A stretch of one curve whose change, slope and area are read.
struct ChartSpan {
    CurveKey curve;
    Range time;
    std::optional<std::size_t> run = {}; ///< Its place among the runs on the chart; by default the last.
    bool readsOnlyArea = false; ///< As for an impulse, where the change and the slope of the force tell nothing.

    friend bool operator==(const ChartSpan&, const ChartSpan&) = default;
};

/// One value of each compared run, plotted against what was varied.
struct ResultPlot {
    Variable variable;
    CurveKey curve;
    std::uint64_t after = 0; ///< It is read right after this collision; with 0, at the end.
    bool isAtTop = false; ///< It is read at the top of the flight that follows instead.
    bool fitsLine = false;

    friend bool operator==(const ResultPlot&, const ResultPlot&) = default;
};

/// What a scenario asks to be shown. What it leaves out is the user's choice.
struct ViewChoice {
    std::optional<QStringList> curves; ///< As `CurveKey::text` writes them.
    std::optional<QStringList> overlays;
    std::optional<QStringList> formulas; ///< Ids of cards.
    std::optional<bool> isYUp = {};
    std::optional<bool> isCentreOfMass = {};
    std::optional<bool> showsValues = {}; ///< Whether mass and velocity are written on the bodies.
    std::optional<Range> time = {}; ///< The chart's stretch of time.
    std::optional<ChartSpan> span = {};
    std::optional<ResultPlot> result = {}; ///< Takes the place of the curves against time.
    /// The main sliders, in place of the scene's own: parameters, and properties of balls at the start.
    std::optional<std::vector<Variable>> sliders = {};

    /// What this asks for, and otherwise the scene's own.
    ReferenceFrame frame(const SceneDescription& scene) const;
    /// Takes over whatever `later` asks for. New curves make a new chart, without the old range, span or result plot.
    void update(const ViewChoice& later);

    friend bool operator==(const ViewChoice&, const ViewChoice&) = default;
};

} // namespace carom
