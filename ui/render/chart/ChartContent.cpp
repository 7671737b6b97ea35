#include "ui/render/chart/ChartContent.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/BallName.h"
#include "physics/model/text/Translate.h"
#include "ui/render/style/ModelLabel.h"

namespace carom {

namespace {

/// The ids that `QUANTITY:*` stands for, in order of key, and the keys of all the balls that have curves.
std::vector<std::string> findChartedBalls(ChartContent& content, std::span<const BallState> liveBalls)
{
    std::vector<std::pair<BallKey, std::string>> first;
    for (const ChartRun& run : content.runs) {
        for (const CurveRecorder::Column& column : run.curves->columns()) {
            const Series series = run.curves->series(column);
            const bool hasValues =
                series.size() > 0 && !std::isnan(series.point(series.extremes(0, series.size()).first).y);
            if (!column.ball || !(hasValues || ballWithKey(liveBalls, *column.ball)))
                continue;
            if (content.ballKeys.try_emplace(column.curve.ball, *column.ball).second
                && *column.ball < CurveKey::maxEachBall)
                first.emplace_back(*column.ball, column.curve.ball);
        }
    }
    std::ranges::sort(first);
    std::vector<std::string> ids;
    ids.reserve(first.size());
    for (const auto& [key, id] : first)
        ids.push_back(id);
    return ids;
}

ChartResults resultsOf(const ResultPlot& plot, const Run& live, const std::vector<ComparedRuns::Curve>& kept,
                       const ViewState& view)
{
    const SceneDescription& scene = *live.experiment().scene;

    const ParameterSpec* spec =
        plot.variable.ball.empty() ? live.engine().parameters().find(plot.variable.key) : nullptr;
    ChartResults results = {
        plot, plot.variable.title(scene), plot.variable.unit(scene), spec ? spec->shown(spec->slider) : Range(), {}};
    const RecordingRequest request = RecordingRequest::toShow({}, plot, view.frame);
    for (std::size_t index = 0; index < kept.size(); ++index) {
        const Recording* recording = kept[index].recording.get();
        if (!recording || !recording->serves(request))
            continue;
        if (!recording->result) {
            ++results.runsWithoutResult;
            continue;
        }
        const double value = spec ? spec->shown(recording->result->x) : recording->result->x;
        const Range range = results.points.empty() ? Range{value, value} : results.variableRange;
        results.variableRange = {std::min(range.low, value), std::max(range.high, value)};
        results.points.push_back(
            {{value, recording->result->y}, index, isSameRun(kept[index].variant.experiment, live.experiment())});
    }
    return results;
}

/// The earlier values of the balls' sliders and of the parameters that have changed since.
QString whatWasDifferent(Experiment before, const Experiment& now, const ViewState& view)
{
    QStringList parts;
    for (const Variable& slider : view.sliders.value_or(std::vector<Variable>())) {
        const auto valueIn = [&](const Experiment& experiment) {
            return toFourFigures(slider.valueIn(experiment, view.frame).value_or(0));
        };
        if (const double was = slider.ball.empty() ? 0 : valueIn(before); !slider.ball.empty() && was != valueIn(now))
            parts.append(slider.equation(was));
    }
    // The captions must not name the balls or the givens a second time.
    if (!parts.isEmpty()) {
        before.setup.balls = now.setup.balls;
        before.setup.fixtures = now.setup.fixtures;
        if (before.problem && now.problem && before.problem->spec == now.problem->spec)
            before.problem->givens = now.problem->givens;
    }
    // Where the captions find no difference, they name both runs by a value that the two share.
    const Captions captions(view.hidden);
    const QString shared = captions.curveLabels({{{}, before}}).constFirst();
    const QStringList labels = captions.curveLabels({{{}, before}, {{}, now}});
    if (!labels.front().endsWith(shared) || !labels.back().endsWith(shared))
        parts.append(labels.front());
    return parts.isEmpty() ? QCoreApplication::translate("ChartContent", "another start")
                           : parts.join(QStringLiteral("; "));
}

/// From the set-up alone, so that the scale gives no answer away.
std::map<Dimension, Range> headroomOf(const Instant& now)
{
    const Joules energy = now.ledger.kinetic + now.ledger.potential;
    MetresPerSecond speed = 0;
    double momentum = 0;
    for (const BallState& ball : now.balls) {
        const MetresPerSecond reachable =
            std::sqrt(2 * std::max(0.0, now.frame.ball(ball).translationalEnergy() + now.engine.potentialEnergyOf(ball))
                      / ball.mass);
        speed = std::max(speed, reachable);
        momentum += ball.mass * reachable;
    }
    return {{Dimension::Energy, {0, energy}},
            {Dimension::Speed, {-speed, 2 * speed}},
            {Dimension::Momentum, {-momentum, 2 * momentum}}};
}

} // namespace

Series ChartRun::series(const CurveKey& curve, ReferenceFrame frame) const
{
    if (curve.isInLedger(frame)) {
        Series found = recorder->series(curve.quantity);
        if (present)
            found.extendTo({present->time, valueOf(curve.quantity, present->ledger)});
        return found;
    }
    const CurveRecorder::Column* column = curves && curves->request().frame == frame ? curves->find(curve) : nullptr;
    if (!column)
        return {};
    Series found = curves->series(*column);
    if (present && present->time >= found.time().high)
        found.extendTo({present->time, presentRow[static_cast<std::size_t>(column - curves->columns().data())]});
    return found;
}

ChartContent ChartContent::of(const Run& live, const std::vector<ComparedRuns::Curve>& kept, const ViewState& view,
                              std::vector<Vec2> prediction)
{
    std::vector<BallState> balls;
    live.engine().readBalls(balls);
    return of(live, balls, kept, view, std::move(prediction));
}

ChartContent ChartContent::of(const Run& live, const std::vector<BallState>& balls,
                              const std::vector<ComparedRuns::Curve>& kept, const ViewState& view,
                              std::vector<Vec2> prediction)
{
    const Captions captions(view.hidden);
    ChartContent content;
    content.frame = view.frame;
    content.prediction = std::move(prediction);

    std::vector<ComparedRun> named;
    bool isLiveKept = false;
    for (const ComparedRuns::Curve& curve : kept) {
        if (!curve.recording)
            continue;
        named.push_back({curve.variant.label, curve.asRecorded()});
        content.runs.push_back({{}, &curve.recording->recorder, &curve.recording->curves});
        isLiveKept |=
            curve.recording->recorder.end() >= live.end() && isSameRun(curve.variant.experiment, live.experiment());
    }

    const Ledger ledger = live.engine().ledger();
    const Instant now = Instant::of(live.engine(), balls, ledger, view.frame);
    content.readout = Readout(ledger, balls, accuracyOf(live.engine().parameters()));
    if (named.empty() || (!isLiveKept && live.end() > 0)) {
        named.push_back({view.caseLabel, named.empty() ? Experiment::of(*live.experiment().scene)
                                                       : upTo(live.experiment(), live.end())});
        ChartRun& run = content.runs.emplace_back(ChartRun{{}, &live.recorder(), &live.curves()});
        if (live.time() >= live.recorder().end()) {
            run.present = Sample{live.time(), ledger};
            for (const CurveRecorder::Column& column : live.curves().columns())
                run.presentRow.push_back(
                    column.curve.valueAt(now, column.ball ? ballWithKey(balls, *column.ball) : nullptr));
        }
    }
    if (content.runs.size() > 1 || content.runs.front().recorder != &live.recorder()) {
        const QStringList labels = captions.curveLabels(named);
        for (std::size_t index = 0; index < content.runs.size(); ++index)
            content.runs[index].label = labels[static_cast<qsizetype>(index)];
    } else {
        content.soleExperiment = &live.experiment();
    }
    content.curves = expandedCurves(view.curves, findChartedBalls(content, balls));

    if (view.result && view.showsResult) {
        content.results = resultsOf(*view.result, live, kept, view);
    } else {
        content.markers = captions.markers(live.experiment(), live.end());
        content.span = view.span;
        content.isMeasuring = view.isMeasuring;
    }
    if (content.results ? content.results->points.empty() : content.end() == 0 || view.isSketching)
        content.headroom =
            view.isSketching
                ? headroomOf(now)
                : std::map<Dimension, Range>{{Dimension::Energy, {0, now.ledger.kinetic + now.ledger.potential}}};
    return content;
}

void ChartContent::addEarlier(const ComparedRuns::Curve& before, const Run& live, const ViewState& view)
{
    if (!isSameRun(before.variant.experiment, live.experiment()))
        earlier = {whatWasDifferent(before.asRecorded(), live.experiment(), view), &before.recording->recorder,
                   &before.recording->curves};
}

void ChartContent::addMeasurements(const Measurements& measured, const std::optional<ReplayedFit>& fit,
                                   const ViewState& view)
{
    // The dots were measured in the laboratory's frame.
    if (view.frame.isCentreOfMass)
        return;
    measurements = measured;
    if (!results) {
        if (fit && measured.isAgainstTime() && !view.hidden.contains(u"restitution")) {
            fitWindow = {fit->fit().window.low + measured.shift, fit->fit().window.high + measured.shift};
            fitResult = fit->fit().restitution.text();
            showsFit = soleExperiment && fit->isShownBy(*soleExperiment, measured);
        }
        return;
    }
    std::erase_if(measurements.series, [&](const MeasuredSeries& series) {
        return measured.isReplayed() || measured.argumentUnit != results->variableUnit
               || series.unit != unitOf(dimensionOf(results->plot.curve.quantity)) || series.points.all().empty();
    });
    for (const MeasuredSeries& series : measurements.series) {
        Range& range = results->variableRange;
        range = {std::min(range.low, series.points.all().front().x),
                 std::max(range.high, series.points.all().back().x)};
    }
}

QString ChartContent::asModel(const QString& label) const
{
    return showsMeasurements() || measurements.areTrials() ? ModelLabel::of(label) : label;
}

std::optional<CurveKey> ChartContent::modelOf(std::size_t series) const
{
    QList<CurveKey> candidates = curves;
    if (measurements.isReplayed()) {
        // The series are one ball's height, the x of two carts, or the x and the upward y of each of two pucks.
        const std::size_t count = measurements.series.size();
        const bool isY = count > 2 && series % 2 == 1;
        const QString wanted = count == 1 ? "height:A" : QString(isY ? "y:" : "x:") + (2 * series < count ? 'A' : 'B');
        if (isY && !frame.isYUp)
            return std::nullopt;
        candidates.removeIf([&](const CurveKey& curve) { return curve.text() != wanted; });
    }
    candidates.removeIf([&](const CurveKey& curve) {
        const QString unit = unitOf(dimensionOf(curve.quantity));
        return unit.isEmpty() || unit != measurements.series[series].shownUnit();
    });
    if (candidates.isEmpty())
        return std::nullopt;
    return candidates[static_cast<qsizetype>(series) % candidates.size()];
}

Seconds ChartContent::end() const
{
    Seconds latest = prediction.empty() ? 0 : prediction.back().x;
    for (const ChartRun& run : runs)
        latest = std::max(latest, run.end());
    // A replay shows the experiment, which may be a small part of its record.
    if (measurements.isReplayed())
        return std::max(latest, fitWindow ? fitWindow->high : 0);
    for (const MeasuredSeries& series : measurements.series) {
        if (const std::vector<Vec2>& points = series.points.all(); measurements.isAgainstTime() && !points.empty())
            latest = std::max(latest, std::min(limits::duration, points.back().x + measurements.shift));
    }
    return latest;
}

QString ChartContent::axisTitle(const CurveKey& curve)
{
    return (curve.isOfBall() ? shownBallName(curve.ball) + QStringLiteral(": ") : QString())
           + axisTitleOf(curve.quantity);
}

QString ChartContent::fullLabel(const CurveKey& curve)
{
    return (curve.isOfBall() ? shownBallName(curve.ball) + QStringLiteral(" · ") : QString()) + labelOf(curve.quantity);
}

} // namespace carom
