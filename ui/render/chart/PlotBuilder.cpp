#include "ui/render/chart/PlotBuilder.h"

#include "physics/model/measurements/LineFit.h"
#include "physics/model/text/BallName.h"
#include "physics/model/text/GuardFigures.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/render/chart/CurvePens.h"
#include "ui/render/chart/MeasuredDots.h"
#include "ui/render/style/ModelLabel.h"

#include <set>

namespace carom {

namespace {

bool comparesRuns(const ChartContent& content)
{
    return !content.runs.front().label.isEmpty();
}

bool hasOneQuantity(const Plot& plot)
{
    return !plot.keys.isEmpty()
           && std::ranges::count(plot.keys, plot.keys.front().quantity, &CurveKey::quantity) == plot.keys.size();
}

bool hasBallCurveOf(const Plot& plot, Quantity quantity)
{
    return std::ranges::any_of(plot.keys,
                               [quantity](const CurveKey& key) { return key.isOfBall() && key.quantity == quantity; });
}

QString joinedWithUnit(const QString& number, const QString& unit)
{
    return unit.isEmpty() ? number : number + u'\u00a0' + unit;
}

/// The figures with which a span's ends give its change and its duration, and those give its slope, as printed.
struct SpanFigures {
    int change = 3;
    int duration = 3;
    int valueGuard = 0;
    int timeGuard = 0;

    static SpanFigures of(const SpanReading& reading, double exactChange)
    {
        const auto guardOf = [](const Working& working, double exact, int figures) {
            const auto holds = [&](int guard) { return holdsAsPrinted(working, exact, figures, guard); };
            return fewestGuardFigures(holds).value_or(maxGuardFigures);
        };
        const auto guardOfEnds = [&](double from, double to, double difference, int figures) {
            return guardOf([=](int guard) { return roundToFigures(to, 3 + guard) - roundToFigures(from, 3 + guard); },
                           difference, figures);
        };
        const Seconds time = reading.duration();
        const int slopeGuard =
            guardOf([=](int guard) { return roundToFigures(exactChange, 3 + guard) / roundToFigures(time, 3 + guard); },
                    exactChange / time, 3);
        const int changeFigures = figuresWithGuard(exactChange, 3, slopeGuard);
        const int timeFigures = figuresWithGuard(time, 3, slopeGuard);
        return {changeFigures, timeFigures, guardOfEnds(reading.from.y, reading.to.y, exactChange, changeFigures),
                guardOfEnds(reading.from.x, reading.to.x, time, timeFigures)};
    }
};

/// The value is written to the decimal place of its error's second figure.
QString withError(double value, std::optional<double> error, const QString& unit)
{
    if (!error || *error == 0)
        return joinedWithUnit(formatValue(value), unit);
    constexpr int maxFigures = 6;
    const double decades = value == 0 ? 0 : std::floor(std::log10(std::abs(value))) - std::floor(std::log10(*error));
    const int figures = static_cast<int>(std::clamp<double>(decades + 2, 1, maxFigures));
    return joinedWithUnit(formatValue(value, figures) + QStringLiteral(" ± ") + formatValue(*error, 2), unit);
}

} // namespace

PlotBuilder::PlotBuilder(const ChartContent& content, const DrawStyle& style, Range axis, double width)
    : m_content(content)
    , m_style(style)
    , m_axis(axis)
    , m_width(width)
    , m_plots(plotsFor(content))
{
    if (content.results) {
        addResults(*content.results);
    } else {
        for (Plot& plot : m_plots)
            addCurves(plot);
        // Where a plot has several curves, dashes tell those apart, and only colours are left for the runs.
        const bool dashesTellRuns = m_plots.front().keys.size() == 1;
        std::vector<LegendEntry> runEntries;
        for (std::size_t index = 0; comparesRuns(content) && index < content.runs.size(); ++index)
            runEntries.push_back({content.runs[index].label, runPen(style, index, dashesTellRuns)});
        m_legend.insert(m_legend.begin(), runEntries.begin(), runEntries.end());
        if (content.span)
            addSpan(*content.span);
        if (content.isMeasuring && m_notes.empty())
            m_notes.push_back({tr("Drag along a curve to read its change, slope and area.")});
    }
    for (LegendEntry& entry : m_legend)
        entry.label = content.asModel(entry.label);
    if (content.earlier && !content.results)
        m_legend.push_back(
            {(content.showsMeasurements() ? tr("Earlier model: %1") : tr("Before: %1")).arg(content.earlier->label),
             curvePen(style, blend(style.theme.line, style.theme.paper, 0.5), 0)});
    if (content.results && content.results->plot.fitsLine)
        addFittedLines(*content.results);
    addPrediction();
    MeasuredDots(content, style, axis).addTo(m_plots, m_legend);
    if (content.frame.isCentreOfMass)
        m_legend.insert(m_legend.begin(), {tr("Centre-of-mass frame"), QPen(Qt::NoPen)});
}

std::vector<Plot> PlotBuilder::plotsFor(const ChartContent& content)
{
    if (content.results) {
        const CurveKey& key = content.results->plot.curve;
        return {{ChartContent::axisTitle(key), dimensionOf(key.quantity), {key}}};
    }
    constexpr std::size_t maxOwnPlots = 4;
    std::set<Quantity> quantities;
    for (const CurveKey& key : content.curves)
        quantities.insert(key.quantity);
    const bool partsQuantities = comparesRuns(content) && quantities.size() <= maxOwnPlots;

    std::vector<Plot> plots;
    for (const CurveKey& key : content.curves) {
        const auto shared = std::ranges::find_if(plots, [&](const Plot& plot) {
            return partsQuantities ? plot.keys.front().quantity == key.quantity
                                   : plot.dimension == dimensionOf(key.quantity);
        });
        (shared == plots.end() ? plots.emplace_back(Plot{{}, dimensionOf(key.quantity)}) : *shared).keys.append(key);
    }
    if (plots.empty())
        plots.push_back({{}, Dimension::Energy});
    std::stable_partition(plots.begin(), plots.end(),
                          [](const Plot& plot) { return plot.dimension != Dimension::Count; });
    for (Plot& plot : plots) {
        // A total is drawn last, so that its dashes lie on top of a ball's curve that coincides with it.
        std::stable_partition(plot.keys.begin(), plot.keys.end(), std::mem_fn(&CurveKey::isOfBall));
        const bool namesQuantity =
            hasOneQuantity(plot)
            && (comparesRuns(content) || plot.dimension == Dimension::Count || plot.keys.front().isOfBall());
        if (!namesQuantity)
            plot.title = translated(specOf(plot.dimension).axisTitle);
        else
            plot.title = comparesRuns(content) && plot.keys.size() == 1 ? ChartContent::axisTitle(plot.keys.front())
                                                                        : axisTitleOf(plot.keys.front().quantity);
    }
    return plots;
}

QPen PlotBuilder::penFor(const Plot& plot, qsizetype place, const QString& label)
{
    const CurveKey& key = plot.keys[place];
    const Theme& theme = m_style.theme;
    const bool isComparison = comparesRuns(m_content);
    QColor colour = theme.text;
    if (const auto ball = m_content.ballKeys.find(key.ball); !isComparison && ball != m_content.ballKeys.end())
        colour = m_content.ballColour(ball->second, theme);
    else if (!isComparison && !hasBallCurveOf(plot, key.quantity) && key.quantity->colourIndex)
        colour = theme.seriesColour(*key.quantity->colourIndex);
    // In a ball's colour, a curve of the whole would be taken for that ball's.
    const auto hasThisColour = [&](const auto& ball) { return m_content.ballColour(ball.second, theme) == colour; };
    if (!key.isOfBall() && std::ranges::any_of(m_content.ballKeys, hasThisColour))
        colour = theme.text;

    // Each curve of a plot has other dashes, and a pen never stands for two things.
    const std::size_t first = static_cast<std::size_t>(place);
    QPen pen;
    for (std::size_t dash = first; dash <= first + dashPatternCount(); ++dash) {
        pen = curvePen(m_style, colour, dash);
        const auto entry = std::ranges::find(m_legend, pen, &LegendEntry::pen);
        if (entry == m_legend.end())
            break;
        if (entry->label == label)
            return pen;
    }
    if (plot.keys.size() > 1 || !(isComparison || plot.dimension == Dimension::Count))
        m_legend.push_back({label, pen});
    return pen;
}

void PlotBuilder::addCurves(Plot& plot)
{
    const bool isComparison = comparesRuns(m_content);
    const bool isSingle = plot.keys.size() == 1;

    for (qsizetype place = 0; place < plot.keys.size(); ++place) {
        const CurveKey key = plot.keys[place];
        QString label = ChartContent::fullLabel(key);
        if (hasOneQuantity(plot) && hasBallCurveOf(plot, key.quantity))
            label = key.isOfBall() ? shownBallName(key.ball) : tr("Total");
        const QPen pen = penFor(plot, place, label);
        for (std::size_t index = 0; index < m_content.runs.size(); ++index) {
            const ChartRun& run = m_content.runs[index];
            QStringList names = {run.label, isSingle && (isComparison || !key.isOfBall()) ? QString() : label};
            names.removeAll(QString());
            ChartCurve curve = {names.join(QStringLiteral(" · ")), pen, {}, false, key, index};
            curve.isFilled = !isComparison && !m_content.span && place == 0 && (isSingle || !key.isOfBall());
            if (isComparison && isSingle)
                curve.pen = runPen(m_style, index);
            else if (isComparison)
                curve.pen.setColor(colourOfRun(index, m_style.theme));
            addSeries(plot, std::move(curve), run, key);
        }
    }
    const std::size_t vivid = plot.curves.size();
    for (std::size_t index = 0; m_content.earlier && index < vivid; ++index) {
        constexpr double faintness = 0.68;
        const ChartCurve& own = plot.curves[index];
        if (own.key && own.run + 1 == m_content.runs.size()
            && (index + 1 == vivid || plot.curves[index + 1].key != own.key)) {
            const CurveKey key = *own.key;
            ChartCurve faint = {{}, curvePen(m_style, blend(own.pen.color(), m_style.theme.paper, faintness), 0), {}};
            faint.setsScale = false;
            addSeries(plot, std::move(faint), *m_content.earlier, key);
        }
    }
    std::rotate(plot.curves.begin(), plot.curves.begin() + static_cast<std::ptrdiff_t>(vivid), plot.curves.end());
}

std::vector<Vec2> PlotBuilder::pointsOf(const Series& series, const CurveKey& key, Range range) const
{
    // A bucket gives up to four points, and Qt Charts draws about a thousand quickly.
    constexpr double maxBuckets = 260;
    const double share = (std::min(range.high, series.time().high) - range.low) / (m_axis.high - m_axis.low);
    const double buckets = std::min(maxBuckets, m_width / m_style.lineWidth()) * std::clamp(share, 0.02, 1.0);
    std::vector<Vec2> points = series.polyline(range, static_cast<std::size_t>(buckets) + 1);
    for (Vec2& point : points)
        point.y = std::isnan(point.y) ? point.y : m_content.readout.value(key.quantity, point.y);
    return points;
}

/// A gap begins a new curve. Only the last piece carries the name.
void PlotBuilder::addSeries(Plot& plot, ChartCurve curve, const ChartRun& run, const CurveKey& key) const
{
    const QString label = std::exchange(curve.label, {});
    plot.curves.push_back(curve);
    bool isInGap = false;
    for (const Vec2 point : pointsOf(run.series(key, m_content.frame), key, m_axis)) {
        if (!std::isnan(point.y)) {
            if (isInGap && !plot.curves.back().points.empty())
                plot.curves.push_back(curve);
            plot.curves.back().points.push_back(point);
        }
        isInGap = std::isnan(point.y);
    }
    plot.curves.back().label = label.isEmpty() ? label : m_content.asModel(label);
}

std::optional<PlotSpan> PlotBuilder::spanOf(const Plot& plot, const CurveKey& key, std::size_t run, Range time) const
{
    const Series series = m_content.runs[run].series(key, m_content.frame);
    std::optional<SpanReading> reading = SpanReading::of(series, time);
    if (!reading)
        return std::nullopt;
    reading->from.y = m_content.readout.value(key.quantity, reading->from.y);
    reading->to.y = m_content.readout.value(key.quantity, reading->to.y);
    reading->area = m_content.readout.value(key.quantity, reading->area / reading->duration()) * reading->duration();

    std::vector<Vec2> outline =
        pointsOf(series, key, {std::max(reading->from.x, m_axis.low), std::min(reading->to.x, m_axis.high)});
    for (Vec2& point : outline)
        point.y = std::isnan(point.y) ? 0 : point.y;
    const auto curve =
        std::ranges::find_if(plot.curves, [&](const ChartCurve& one) { return one.key == key && one.run == run; });
    return PlotSpan{curve->pen.color(), std::move(outline), *reading};
}

void PlotBuilder::addSpan(const ChartSpan& span)
{
    const std::size_t index = std::min(span.run.value_or(m_content.runs.size()), m_content.runs.size() - 1);
    const ChartRun& run = m_content.runs[index];
    const auto plot = std::ranges::find_if(m_plots, [&span](const Plot& one) { return one.keys.contains(span.curve); });
    if (plot == m_plots.end())
        return;
    plot->span = spanOf(*plot, span.curve, index, span.time);
    if (!plot->span)
        return;
    if (span.readsOnlyArea) {
        plot->span->hasChord = false;
        compareAreas(*plot, span, index);
        return;
    }

    const Quantity quantity = span.curve.quantity;
    const SpanReading* reading = &plot->span->reading;
    const double change = m_content.readout.withoutError(quantity, reading->change());
    const Seconds duration = reading->duration();
    const SpanFigures figures = SpanFigures::of(*reading, change);
    const DimensionSpec units = specOf(plot->dimension);
    const auto valueText = [&](double value, int valueFigures) {
        return plot->dimension == Dimension::Count
                   ? formatPlain(value)
                   : joinedWithUnit(formatValue(value, valueFigures), toQString(units.unit));
    };
    const auto endText = [&](Vec2 end) {
        return tr("%1 at %2 s")
            .arg(valueText(end.y, figuresWithGuard(end.y, 3, figures.valueGuard)),
                 formatValue(end.x, figuresWithGuard(end.x, 3, figures.timeGuard)));
    };
    const QString name = m_content.asModel((run.label.isEmpty() ? QString() : run.label + QStringLiteral(" · "))
                                           + ChartContent::fullLabel(span.curve));
    m_notes = {
        {name + QStringLiteral(":  ") + endText(reading->from) + QStringLiteral("  →  ") + endText(reading->to)},
        {tr("Change: %1 in %2 s").arg(valueText(change, figures.change), formatValue(duration, figures.duration))},
        {tr("Slope: %1").arg(joinedWithUnit(formatValue(change / duration), toQString(units.slopeUnit))), true},
        {tr("Area: %1").arg(joinedWithUnit(formatValue(reading->area), toQString(units.areaUnit))), true}};
}

/// The measured area is compared with that of every other pulse that begins within the span: the same curve's in the
/// other runs, or without those, the other balls'.
void PlotBuilder::compareAreas(Plot& plot, const ChartSpan& span, std::size_t measured)
{
    constexpr double zeroShare = 1e-3; // Of the curve's mean.
    const QString unit = toQString(specOf(plot.dimension).areaUnit);
    const bool comparesBalls = m_content.runs.size() == 1 && span.curve.isOfBall();
    // Two balls' impulses can be compared at any instant of their contact, but two runs' only once both are whole.
    const auto isComparable = [&](const SpanReading& reading) {
        const double zero = zeroShare * std::abs(reading.area) / reading.duration();
        return std::abs(reading.from.y) < zero && (comparesBalls || std::abs(reading.to.y) < zero);
    };
    QList<std::pair<QString, double>> areas;
    for (const CurveKey& key : std::as_const(plot.keys)) {
        if (key != span.curve && !(comparesBalls && key.isOfBall() && key.quantity == span.curve.quantity))
            continue;
        for (std::size_t run = 0; run < m_content.runs.size(); ++run) {
            const bool isMeasured = key == span.curve && run == measured;
            std::optional<PlotSpan> read = spanOf(plot, key, run, span.time);
            if (!read || !(isMeasured || isComparable(read->reading)))
                continue;
            areas.append({comparesBalls ? shownBallName(key.ball) : m_content.runs[run].label, read->reading.area});
            if (!isMeasured)
                plot.comparedSpans.push_back(std::move(*read));
        }
    }
    const bool namesBalls = comparesBalls && areas.size() > 1;
    m_notes = {{m_content.asModel(
        tr("Area under %1").arg(namesBalls ? labelOf(span.curve.quantity) : ChartContent::fullLabel(span.curve)))}};
    for (const auto& [owner, area] : std::as_const(areas)) {
        const bool isNamed = !owner.isEmpty() && (namesBalls || !comparesBalls);
        m_notes.push_back(
            {(isNamed ? owner + QStringLiteral(": ") : QString()) + joinedWithUnit(formatValue(area), unit), true});
    }
}

void PlotBuilder::addResults(const ChartResults& results)
{
    const ResultPlot& asked = results.plot;
    PlotDots dots = {m_style.theme.series.front(), {}, 0.36 * m_style.em()};
    for (const ChartResults::Point& point : results.points) {
        dots.points.push_back(point.place);
        if (point.isInScene)
            dots.ringed = point.place;
    }
    QString moment = asked.after > 0 ? tr("After collision %1").arg(asked.after) : tr("At the end");
    if (asked.isAtTop)
        moment = asked.after > 0 ? tr("At the top of the flight after collision %1").arg(asked.after)
                                 : tr("At the top of the first flight");
    m_legend.push_back({moment, QPen(dots.colour), true});
    if (results.runsWithoutResult > 0)
        m_notes.push_back(
            {tr("Runs that end before that moment, and so have no point: %1").arg(results.runsWithoutResult)});
    m_plots.front().dots.push_back(std::move(dots));
}

/// Each set of dots gets a line of its own, and the measured ones come first.
void PlotBuilder::addFittedLines(const ChartResults& results)
{
    const std::vector<ChartNote> remarks = std::exchange(m_notes, {});
    const std::vector<MeasuredSeries>& measured = m_content.measurements.series;
    for (std::size_t index = 0; index < measured.size(); ++index) {
        const QPen pen = curvePen(m_style, MeasuredDots(m_content, m_style, m_axis).colourOf(index), 0);
        addFittedLine(results, measured[index].points.all(), {tr("Line through the measured points"), pen},
                      MeasuredDots::labelOf(measured[index]));
    }
    std::vector<Vec2> points(results.points.size());
    std::ranges::transform(results.points, points.begin(), &ChartResults::Point::place);
    if (measured.empty())
        addFittedLine(results, points, {tr("Fitted line"), curvePen(m_style, m_style.theme.series[1], 0)}, {});
    else
        addFittedLine(results, points,
                      {tr("Line through the model’s points"), curvePen(m_style, m_style.theme.series.front(), 1)},
                      ModelLabel::alone());
    m_notes.insert(m_notes.end(), remarks.begin(), remarks.end());
}

void PlotBuilder::addFittedLine(const ChartResults& results, const std::vector<Vec2>& points, const LegendEntry& entry,
                                const QString& owner)
{
    const std::optional<LineFit> line = LineFit::of(points);
    if (!line)
        return;
    Plot& plot = m_plots.front();
    plot.curves.push_back(
        {{}, entry.pen, {{m_axis.low, line->valueAt(m_axis.low)}, {m_axis.high, line->valueAt(m_axis.high)}}});
    m_legend.push_back(entry);

    const QString unit = unitOf(plot.dimension);
    const QString& per = results.variableUnit;
    const auto grouped = [](const QString& text) {
        return text.contains(u'/') || text.contains(u'·') ? u'(' + text + u')' : text;
    };
    QString slopeUnit = per.isEmpty() ? unit : (unit.contains(u'/') ? grouped(unit) : unit) + u'/' + grouped(per);
    if (unit == per)
        slopeUnit.clear();
    const QString prefix = owner.isEmpty() ? QString() : owner + QStringLiteral(" · ");
    m_notes.push_back({prefix + tr("Slope: %1").arg(withError(line->slope, line->slopeError, slopeUnit)), true});
    m_notes.push_back({prefix + tr("Intercept: %1").arg(withError(line->intercept, line->interceptError, unit)), true});
    if (line->slopeError == 0 && owner.isEmpty())
        m_notes.push_back({tr("Every point lies on the line.")});
}

void PlotBuilder::addPrediction()
{
    ChartCurve sketch = {{}, m_style.pen(m_style.theme.line, 1.6, Qt::DotLine), m_content.prediction};
    std::erase_if(sketch.points, [this](Vec2 point) { return !m_axis.contains(point.x); });
    if (!m_content.prediction.empty() || m_content.isSketchOpen)
        m_legend.push_back({tr("Prediction"), sketch.pen});
    if (!sketch.points.empty())
        m_plots.front().curves.insert(m_plots.front().curves.begin(), std::move(sketch));
}

} // namespace carom
