#include "ui/panels/chart/ChartView.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

#include <QPainter>
#include <QtEvents>

#include <algorithm>

namespace carom {

ChartView::ChartView(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_makePainter(makePainter)
    , m_scenePainter(makePainter(workspace.simulation().scene()))
    , m_throttle(workspace.throttles(), std::chrono::milliseconds(100))
{
    setObjectName(QStringLiteral("chart"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    const Simulation& simulation = workspace.simulation();
    connect(&m_throttle, &Throttle::due, this, &ChartView::refresh);
    connect(&simulation, &Simulation::advanced, this, &ChartView::followRun);
    connect(&simulation.playback(), &Playback::playingChanged, &m_throttle, &Throttle::request);
    connect(&simulation, &Simulation::previewed, this, &ChartView::refresh);
    connect(&simulation, &Simulation::opened, this, [this] {
        m_layout = {};
        m_scenePainter = m_makePainter(m_workspace.simulation().scene());
    });
    connect(&simulation.backfill(), &CurveBackfill::changed, &m_throttle, &Throttle::request);
    connect(&simulation.comparison(), &ComparedRuns::changed, &m_throttle, &Throttle::request);
    connect(&workspace.fits(), &FitController::changed, &m_throttle, &Throttle::request);
    connect(&workspace, &Workspace::viewChanged, &m_throttle, &Throttle::request);
    connect(&workspace, &Workspace::drawStyleChanged, &m_throttle, &Throttle::request);
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Chart"));
        setAccessibleDescription(tr("Left and Right move the time cursor; plus and minus zoom.") + u' '
                                 + tr("While measuring, they move the end of the stretch, or with Shift its start, and "
                                      "Up and Down choose the curve."));
        m_throttle.request();
    });
}

ChartContent ChartView::content() const
{
    const Simulation& simulation = m_workspace.simulation();
    ChartContent shown = ChartContent::of(simulation.run(), simulation.balls(), simulation.comparison().curves(),
                                          m_workspace.view(), m_lastSketched ? m_sketch : simulation.prediction());
    shown.isSketchOpen = m_workspace.view().isSketching;
    if (const std::optional<ComparedRuns::Curve>& earlier = simulation.earlierRun())
        shown.addEarlier(*earlier, simulation.run(), m_workspace.view());
    shown.addMeasurements(simulation.measurements(), m_workspace.fits().replayedFit(), m_workspace.view());
    if (m_fitWindow.window())
        shown.fitWindow = m_fitWindow.window();
    shown.ballColour = [this, &simulation](BallKey ball, const Theme& theme) {
        // A compared run may have balls that the live one never had.
        const std::vector<BallState>& balls = simulation.balls();
        return balls.empty() || ball > balls.back().key
                   ? theme.seriesColour(ball)
                   : m_scenePainter->colourOf(simulation.run().engine(), ball, theme);
    };
    return shown;
}

QSize ChartView::sizeHint() const
{
    double height = m_layout.neededHeight;
    // Three energies that cross each other over a count need more than a plot's least height to be told apart.
    constexpr double heightOfEnergies = 162; // In pixels.
    const std::vector<Plot>& plots = m_layout.plots;
    if (plots.size() == 2 && plots.front().dimension == Dimension::Energy && plots.front().keys.size() >= 3
        && plots.back().dimension == Dimension::Count)
        height += heightOfEnergies - ChartLayout::minPlotHeight + 0.8 * m_workspace.drawStyle().em();
    // With large text, as on a projector, a plot needs more than its least height to hold a few rows of numbers.
    const double extra = std::max(0.0, 5.5 * m_workspace.pictureStyle().em() - ChartLayout::minPlotHeight);
    return {0, static_cast<int>(std::ceil(height + extra * static_cast<double>(plots.size())))};
}

Range ChartView::timeRange() const
{
    return m_workspace.view().zoom.value_or(wholeTime(content()));
}

void ChartView::followRun()
{
    const Simulation& simulation = m_workspace.simulation();
    keepPresentInView();
    // A replay adds nothing to the curves, so only the cursor has to move.
    if (simulation.playback().isPlaying() && simulation.time() < simulation.run().recorder().end()
        && simulation.run().recorder().nextSerial() == m_drawnSamples)
        update();
    else
        m_throttle.request();
}

Range ChartView::wholeTime(const ChartContent& shown) const
{
    constexpr int steps = 10;
    constexpr Seconds usualSpan = 5;
    const Simulation& simulation = m_workspace.simulation();
    const Run& live = simulation.run();
    const auto fitted = [](Seconds end) { return AxisScale::covering({0, end}, steps).range; };
    if (shown.end() == 0 || m_workspace.view().isSketching)
        return fitted(
            std::max(shown.end(), simulation.duration().value_or(
                                      simulation.scene().ending == RunEnding::AtRest ? usualSpan : 2 * usualSpan)));
    // Under a slider the axis only grows, so that the curve is seen to bend and not to be rescaled.
    if (simulation.isPreviewing())
        return {0, std::max(fitted(shown.end()).high, m_layout.plots.empty() ? 0 : m_layout.time.range.high)};
    const bool isGrowing = (simulation.playback().isPlaying() || simulation.playback().isSeeking())
                           && !simulation.playback().showsWholeRun();
    if (!isGrowing) {
        // A step at a stopped impact would lie on the plot's edge.
        constexpr double roomAfterImpact = 1.15;
        return fitted(std::max(shown.end(), simulation.playback().frozen() ? roomAfterImpact * live.time() : 0));
    }
    const Seconds planned = std::max(simulation.plannedEnd().value_or(0), shown.end() > live.end() ? shown.end() : 0);
    if (planned > 0 && shown.end() <= fitted(planned).high)
        return fitted(planned);
    // A run of unknown length: the axis grows in round steps, so it changes seldom.
    return {0, roundStep(std::max(shown.end(), usualSpan * std::min(1.0, simulation.playback().speed())))};
}

/// While the run plays, a zoomed time axis moves on whenever the present leaves it.
void ChartView::keepPresentInView()
{
    const std::optional<Range> zoom = m_workspace.view().zoom;
    const Seconds now = m_workspace.simulation().time();
    if (!zoom || !m_workspace.view().zoomFollowsPresent || zoom->contains(now)
        || !m_workspace.simulation().playback().isPlaying() || m_workspace.simulation().playback().showsWholeRun())
        return;
    const Seconds span = zoom->high - zoom->low;
    const Seconds start = std::max(0.0, now - span / 4);
    m_workspace.changeView([=](ViewState& view) { view.zoom = Range{start, start + span}; });
}

void ChartView::refresh()
{
    if (!isVisible())
        return;
    m_throttle.cancel();
    const DrawStyle& style = m_workspace.pictureStyle();
    const ViewState& view = m_workspace.view();
    const ChartContent shown = content();
    Range time = view.zoom.value_or(wholeTime(shown));
    if (m_isDragging && !m_layout.plots.empty())
        time = m_layout.time.range;
    // While a run grows or bends, its scales change as seldom as they can. When it stands still they are fitted to it.
    const Simulation& simulation = m_workspace.simulation();
    const bool isSettled = !simulation.playback().isPlaying() && !simulation.playback().isSeeking()
                           && !simulation.isPreviewing() && !view.isSketching && !m_isDragging;
    const QSize hint = sizeHint();
    m_drawnSamples = simulation.run().recorder().nextSerial();
    m_layout = ChartLayout::of(shown, time, QRectF(rect()).adjusted(0.3 * style.em(), 0, -0.3 * style.em(), 0), style,
                               isSettled ? nullptr : &m_layout);

    m_isPictureStale = true;
    choosePointerShape();
    if (sizeHint() != hint)
        updateGeometry();
    update();
}

/// Several refreshes may come before one paint, as when the window's layout changes, and drawing is the costly part.
void ChartView::drawPicture()
{
    const DrawStyle& style = m_workspace.pictureStyle();
    if (m_picture.size() != size() * devicePixelRatioF())
        m_picture = QPixmap(size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(style.theme.paper);
    QPainter painter(&m_picture);
    m_painter.paint(painter, m_layout, style);
}

void ChartView::choosePointerShape()
{
    const ViewState& view = m_workspace.view();
    if (m_fitWindow.window() || (m_hover && m_fitWindow.isOnEdge(*m_hover, m_layout)))
        setCursor(Qt::SplitHCursor);
    else if (view.isSketching || view.isMeasuring)
        setCursor(Qt::CrossCursor);
    else
        setCursor(view.showsResult ? Qt::PointingHandCursor : Qt::SizeHorCursor);
}

void ChartView::zoomBy(double factor, std::optional<Seconds> around)
{
    constexpr Seconds minSpan = 1e-5;
    if (m_workspace.view().showsResult)
        return;
    const Range whole = wholeTime(content());
    const Range now = m_workspace.view().zoom.value_or(whole);
    const Seconds pivot = std::clamp(around.value_or(m_workspace.simulation().time()), now.low, now.high);
    const Seconds span = std::max(minSpan * std::max(1.0, now.high / 100), (now.high - now.low) * factor);
    const Seconds low =
        std::max(0.0, std::min(pivot - span * (pivot - now.low) / (now.high - now.low), whole.high - span));
    m_workspace.changeView([&](ViewState& view) {
        view.zoom = span >= whole.high * 0.99 ? std::nullopt : std::optional(Range{low, low + span});
        view.zoomFollowsPresent = true;
    });
}

QStringList ChartView::readOut(Seconds time) const
{
    const ChartContent shown = content();
    const auto reading = [&shown](const CurveKey& curve, double value) {
        const Dimension dimension = dimensionOf(curve.quantity);
        return shown.asModel(ChartContent::fullLabel(curve)) + u' '
               + (dimension == Dimension::Count
                      ? formatPlain(value)
                      : formatValue(shown.readout.value(curve.quantity, value)) + u' ' + unitOf(dimension));
    };
    if (shown.results) {
        if (shown.results->points.empty())
            return {};
        const Vec2 nearest = std::ranges::min(shown.results->points, {}, [time](const ChartResults::Point& point) {
                                 return std::abs(point.place.x - time);
                             }).place;
        return {shown.results->variableTitle + u' ' + formatPlain(nearest.x),
                reading(shown.results->plot.curve, nearest.y), tr("Click the point to play this run.")};
    }
    // The time has the figures that tell one pixel from the next.
    const Range axis = m_layout.time.range;
    const int figures = 3 + static_cast<int>(std::clamp(std::log10(axis.high / (axis.high - axis.low)), 0.0, 6.0));
    QStringList lines = {tr("t = %1 s").arg(formatValue(time, time < 100 ? figures : std::max(5, figures)))};
    for (const ChartRun& run : shown.runs) {
        QStringList values;
        for (const CurveKey& curve : shown.curves) {
            if (const std::optional<double> value = run.series(curve, shown.frame).valueAt(time))
                values.append(reading(curve, *value));
        }
        if (run.label.isEmpty())
            lines += values;
        else if (!values.isEmpty())
            lines.append(run.label + QStringLiteral(":  ") + values.join(QStringLiteral(" · ")));
    }
    return lines;
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_layout.plots.empty()) {
        painter.fillRect(rect(), m_workspace.pictureStyle().theme.paper);
        return;
    }
    if (std::exchange(m_isPictureStale, false))
        drawPicture();
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const ViewState& view = m_workspace.view();
    if (!view.showsResult)
        paintCursor(painter);
    const bool readsOut = m_hover && !view.isSketching && !view.isMeasuring
                          && (view.showsResult ? resultNear(*m_hover).has_value() : m_layout.area().contains(*m_hover));
    if (readsOut)
        paintReadOut(painter, *m_hover);
}

void ChartView::paintCursor(QPainter& painter) const
{
    const DrawStyle& style = m_workspace.pictureStyle();
    const Simulation& simulation = m_workspace.simulation();
    const QRectF area = m_layout.area();
    if (const Seconds earliest = simulation.run().earliest(); earliest > m_layout.time.range.low) {
        const double right = std::min(area.right(), m_layout.xOf(earliest));
        painter.fillRect(QRectF(area.topLeft(), QPointF(right, area.bottom())),
                         QBrush(style.theme.rule, Qt::BDiagPattern));
    }
    if (!m_layout.time.range.contains(simulation.time()))
        return;
    const QColor colour = hasFocus() ? style.theme.series[1] : style.theme.accent;
    const double x = m_layout.xOf(simulation.time());
    const double size = 0.42 * style.em();
    // The line is translucent, because at a stopped impact it lies exactly on the curve's step.
    painter.setPen(style.pen(QColor(colour.red(), colour.green(), colour.blue(), 70), 1.5));
    painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
    painter.setPen(style.pen(colour, 0.7));
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({{x, area.top() + 0.4 * size}, {x - size, area.top() - size}, {x + size, area.top() - size}}));
    paintPresentDots(painter);
}

/// While a run that is already on the chart is replayed, a dot rides each of its curves.
void ChartView::paintPresentDots(QPainter& painter) const
{
    const DrawStyle& style = m_workspace.pictureStyle();
    const Simulation& simulation = m_workspace.simulation();
    if (!simulation.playback().showsWholeRun() || !simulation.playback().isPlaying() || !simulation.runs().empty())
        return;
    painter.setPen(style.pen(style.theme.paper, 0.8));
    for (const Plot& plot : m_layout.plots) {
        for (const ChartCurve& curve : plot.curves) {
            const Series drawn(curve.points.size(), [&curve](std::size_t index) { return curve.points[index]; });
            if (const std::optional<double> value = drawn.valueAt(simulation.time()); value && curve.key) {
                painter.setBrush(curve.pen.color());
                painter.drawEllipse(m_layout.pointOf(plot, {simulation.time(), *value}), 0.36 * style.em(),
                                    0.36 * style.em());
            }
        }
    }
}

void ChartView::paintReadOut(QPainter& painter, QPointF pointer) const
{
    const DrawStyle& style = m_workspace.pictureStyle();
    const double em = style.em();
    const double lineHeight = 1.3 * em;
    QStringList lines =
        readOut(m_layout.timeAt(pointer.x())).mid(0, static_cast<qsizetype>((height() - em) / lineHeight));
    double textWidth = 0;
    for (QString& line : lines) {
        line = style.elided(line, width() - 2 * em);
        textWidth = std::max(textWidth, style.widthOf(line));
    }
    painter.setPen(style.pen(style.theme.line, 0.5));
    painter.drawLine(QPointF(pointer.x(), m_layout.area().top()), QPointF(pointer.x(), m_layout.area().bottom()));

    QRectF box(0, 0, textWidth + em, static_cast<double>(lines.size()) * lineHeight + 0.5 * em);
    box.moveTopLeft(pointer
                    + QPointF(pointer.x() + box.width() + em < width() ? em : -em - box.width(), -box.height() / 2));
    box = clampedTo(box, QRectF(rect()).adjusted(1, 1, -1, -1));
    painter.setBrush(style.theme.paper);
    painter.drawRoundedRect(box, 0.3 * em, 0.3 * em);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QPointF start =
            box.topLeft() + QPointF(0.5 * em, 0.25 * em + (static_cast<double>(index) + 0.5) * lineHeight);
        style.drawText(painter, lines[index], start, Qt::AlignLeft, style.theme.text, index == 0);
    }
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void ChartView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_layout.plots.empty())
        return;
    const ViewState& view = m_workspace.view();
    if (view.showsResult && !view.isSketching) {
        if (const std::optional<ChartResults::Point> point = resultNear(event->position()))
            m_workspace.simulation().openRun(point->run);
        return;
    }
    m_isDragging = true;
    if (m_fitWindow.begin(event->position(), m_layout))
        return;
    m_sketch = m_workspace.simulation().prediction();
    if (view.isMeasuring)
        m_span.begin(event->position(), content());
    drag(event->position());
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    m_hover = event->position();
    choosePointerShape();
    if (m_isDragging)
        drag(event->position());
    update();
}

void ChartView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_isDragging = false;
    m_span.end();
    if (m_fitWindow.window()) {
        m_fitWindow.finish();
        refresh();
    }
    if (std::exchange(m_lastSketched, std::nullopt))
        m_workspace.simulation().setPrediction(m_sketch);
}

void ChartView::drag(QPointF point)
{
    Simulation& simulation = m_workspace.simulation();
    if (m_layout.plots.empty())
        return;
    if (m_fitWindow.window()) {
        m_fitWindow.moveTo(m_layout.timeAt(point.x()));
        refresh();
        return;
    }
    if (m_workspace.view().isSketching)
        sketchTo(point);
    else if (m_workspace.view().isMeasuring)
        m_span.extendTo(m_layout.timeAt(point.x()), content());
    else
        simulation.playback().seek(
            std::min(m_layout.timeAt(point.x()), std::max(simulation.run().end(), content().end())));
}

/// A prediction has one value for each time, so a new stroke replaces whatever it passes over.
void ChartView::sketchTo(QPointF point)
{
    const Plot& plot = m_layout.plots.front();
    const Seconds time = m_layout.timeAt(point.x());
    const double share = std::clamp((plot.area.bottom() - point.y()) / plot.area.height(), 0.0, 1.0);
    const Seconds last = m_lastSketched.value_or(time);
    const Range passed = {std::min(last, time), std::max(last, time)};
    std::erase_if(m_sketch, [&](Vec2 old) { return old.x == time || (old.x != last && passed.contains(old.x)); });
    m_sketch.insert(std::ranges::upper_bound(m_sketch, time, {}, &Vec2::x), {time, plot.scale.valueAt(share)});
    m_lastSketched = time;
    refresh();
}

std::optional<ChartResults::Point> ChartView::resultNear(QPointF point) const
{
    std::optional<ChartResults::Point> found;
    double nearest = 1.2 * m_workspace.pictureStyle().em();
    const ChartResults results = content().results.value_or(ChartResults());
    for (const ChartResults::Point& result : results.points) {
        const double distance = QLineF(point, m_layout.pointOf(m_layout.plots.front(), result.place)).length();
        if (distance < nearest) {
            nearest = distance;
            found = result;
        }
    }
    return found;
}

void ChartView::openNeighbouringResult(int direction)
{
    const std::vector<ChartResults::Point> points = content().results.value_or(ChartResults()).points;
    if (points.empty())
        return;
    const auto open = std::ranges::find(points, true, &ChartResults::Point::isInScene);
    const std::ptrdiff_t next =
        open == points.end() ? 0
                             : std::clamp<std::ptrdiff_t>(open - points.begin() + direction, 0, std::ssize(points) - 1);
    m_workspace.simulation().openRun(points[static_cast<std::size_t>(next)].run);
}

void ChartView::leaveEvent(QEvent* /*event*/)
{
    m_hover.reset();
    update();
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    constexpr double perNotch = 0.8;
    if (!m_layout.plots.empty())
        zoomBy(std::pow(perNotch, event->angleDelta().y() / 120.0), m_layout.timeAt(event->position().x()));
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    Simulation& simulation = m_workspace.simulation();
    const Seconds stride = m_layout.time.step / 5;
    const int key = event->key();
    const bool isSideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (isSideways && m_workspace.view().showsResult)
        openNeighbouringResult(key == Qt::Key_Left ? -1 : 1);
    else if (m_workspace.view().isMeasuring && (isSideways || key == Qt::Key_Up || key == Qt::Key_Down))
        m_span.moveByKey(key, event->modifiers().testFlag(Qt::ShiftModifier), content().curves);
    else if (isSideways)
        simulation.playback().seek(
            std::clamp(simulation.time() + (key == Qt::Key_Left ? -stride : stride), 0.0, simulation.run().end()));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        simulation.playback().seek(key == Qt::Key_Home ? 0 : simulation.run().end());
    else if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Plus ? 0.5 : 2);
    else
        QWidget::keyPressEvent(event);
}

} // namespace carom
