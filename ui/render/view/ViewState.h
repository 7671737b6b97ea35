#pragma once

#include "physics/model/lessons/LessonResults.h"
#include "physics/model/run/Batch.h"
#include "physics/model/scenario/Overlay.h"
#include "physics/model/scenario/Scenario.h"
#include "physics/model/scenario/WindowLayout.h"
#include "physics/model/series/Quantity.h"

#include <QRectF>

namespace carom {

/// The dimensions of curves, in the order of a textbook's graphs.
inline constexpr std::array plotOrder = {Dimension::Length,       Dimension::Speed,    Dimension::AngularVelocity,
                                         Dimension::Acceleration, Dimension::Momentum, Dimension::Force,
                                         Dimension::Energy,       Dimension::Count};

/// The curves that these texts name. Unknown ones are passed over.
QList<CurveKey> curvesNamed(const QStringList& keys);

/// How the open scenario is being looked at. None of it changes the run.
struct ViewState {
    Overlays overlays;
    QList<CurveKey> curves; ///< Plots are stacked in this order, with the counts last.
    QStringList formulas; ///< Ids of cards.
    ReferenceFrame frame = {};
    QStringList hidden = {}; ///< The keys of parameters whose values must not be shown.
    QStringList locked = {}; ///< The keys of parameters that cannot be changed.
    QString caseLabel = {}; ///< Names the live curve while it is one of a lesson's cases.
    LessonResults lessonResults = {}; ///< Empty until they have been measured.
    std::optional<Range> zoom = {}; ///< The chart's stretch of time, if not all of it.
    bool zoomFollowsPresent = false; ///< That stretch moves on when the playing run leaves it.
    std::optional<ChartSpan> span = {};
    std::optional<ResultPlot> result = {};
    bool showsResult = false; ///< The result plot takes the place of the curves against time.
    std::optional<std::vector<Variable>> sliders = {}; ///< The main ones, if the scenario names them.
    bool isMeasuring = false; ///< A drag across the chart sets the span.
    bool isEditing = false;
    bool isSketching = false;
    bool isPresenting = false;
    bool hasLeftLesson = false; ///< The scenario still carries its lesson, but the user has put it away.

    /// Whether mass and velocity are written on the bodies. Nothing leaves it to their number.
    std::optional<bool> showsValues = {};
    // The next three are in the engine's metres. While the camera follows the centre of mass, they move with it.
    std::optional<QRectF> sceneRegion = {}; ///< What the user has zoomed or panned to.
    std::vector<Vec2> ruler = {}; ///< Its two ends; empty while it is put away.
    std::vector<Vec2> protractor = {}; ///< The end of one arm, the vertex, and the end of the other arm.
    std::optional<WindowLayout> lessonLayout = {}; ///< What the lesson asks for at this step.
    std::optional<QRectF> lessonRegion = {}; ///< Present shows this part of the world, if that makes the bodies larger.
    bool isAsking = false; ///< A lesson's question is open, so totals that could answer it are not shown.
    bool hasFadedTrails = false; ///< The next move is being prepared, so the trails of the last one are faint.
    QString exportTitle = {}; ///< What was last typed in the export dialog.
    QList<CurveKey> unexportedCurves = {}; ///< Those of the plots that were last left out there.

    /// Whether the curve is listed itself, or as one of each ball's. `ball` is the key of its ball.
    bool showsCurve(const CurveKey& curve, std::optional<BallKey> ball = {}) const;
    /// Adds a curve to the plot of its dimension, or else opens a plot in the order x, v, a, p, F, E. The first plot
    /// stays first with `keepsFirstPlot`, as it must under a prediction.
    void addCurve(const CurveKey& curve, bool keepsFirstPlot);
    RecordingRequest recordingRequest() const { return RecordingRequest::toShow(curves, result, frame); }
    bool showsVelocities() const { return isEditing || overlays.has(Overlay::Velocity); }

    /// What the scenario asks for, and otherwise the scene's defaults.
    static ViewState of(const Scenario& scenario);
    /// What a saved file or picture should ask for, to look like this.
    ViewChoice choice(const SceneDescription& scene) const;
};

} // namespace carom
