#include "ui/panels/chart/ChartView.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

#include <QPainter>
#include <QtEvents>

#include <algorithm>

namespace carom {

ChartView::ChartView(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_throttle(workspace.throttles(), std::chrono::milliseconds(83))
{
    setObjectName(QStringLiteral("chart"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    const Simulation& simulation = workspace.simulation();
    connect(&m_throttle, &Throttle::due, this, &ChartView::refresh);
    connect(&simulation, &Simulation::advanced, this, &ChartView::keepPresentInView);
    connect(&simulation, &Simulation::advanced, &m_throttle, &Throttle::request);
    connect(&simulation, &Simulation::opened, this, [this] { m_layout = {}; });
    connect(&simulation.comparison(), &ComparedRuns::changed, &m_throttle, &Throttle::request);
    connect(&workspace, &Workspace::viewChanged, &m_throttle, &Throttle::request);
    connect(&workspace, &Workspace::drawStyleChanged, &m_throttle, &Throttle::request);
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Chart"));
        setAccessibleDescription(tr("Left and Right move the time cursor; plus and minus zoom."));
        m_throttle.request();
    });
}

ChartContent ChartView::content() const
{
    const Simulation& simulation = m_workspace.simulation();
    return ChartContent::of(simulation.run(), simulation.comparison().curves(), m_workspace.view(),
                            m_lastSketched ? m_sketch : simulation.prediction());
}

Range ChartView::wholeTime(const ChartContent& shown) const
{
    const Simulation& simulation = m_workspace.simulation();
    Seconds planned = simulation.duration().value_or(0);
    for (const ChartRun& run : shown.runs) {
        if (run.recorder != &simulation.run().recorder()
            || (simulation.scene().endsAtRest && simulation.run().isOver()))
            planned = std::max(planned, run.end());
    }
    constexpr int steps = 10;
    if (const Range fitted = AxisScale::covering({0, planned}, steps).range; planned > 0 && shown.end() <= fitted.high)
        return fitted;
    // A run of unknown length: the axis doubles, so it changes seldom.
    Seconds span = simulation.scene().endsAtRest ? 5 : 10;
    while (span < shown.end())
        span = span == 40 ? 60 : 2 * span;
    return {0, span};
}

/// While the run plays, a zoomed time axis moves on whenever the present leaves it.
void ChartView::keepPresentInView()
{
    const std::optional<Range> zoom = m_workspace.view().zoom;
    const Seconds now = m_workspace.simulation().time();
    if (!zoom || zoom->contains(now) || !m_workspace.simulation().isPlaying())
        return;
    const Seconds span = zoom->high - zoom->low;
    const Seconds start = std::max(0.0, now - span / 4);
    m_workspace.changeView([=](ViewState& view) { view.zoom = Range{start, start + span}; });
}

void ChartView::refresh()
{
    if (!isVisible())
        return;
    const DrawStyle& style = m_workspace.drawStyle();
    const ViewState& view = m_workspace.view();
    const ChartContent shown = content();
    Range time = view.zoom.value_or(wholeTime(shown));
    if (m_isDragging && !m_layout.plots.empty())
        time = m_layout.time.range;
    m_layout = ChartLayout::of(shown, time, QRectF(rect()).adjusted(0.3 * style.em(), 0, -0.3 * style.em(), 0), style,
                               &m_layout);

    if (m_picture.size() != size() * devicePixelRatioF())
        m_picture = QPixmap(size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(style.theme.paper);
    QPainter painter(&m_picture);
    m_painter.paint(painter, m_layout, style);
    setCursor(view.isSketching ? Qt::CrossCursor : Qt::SizeHorCursor);
    update();
}

void ChartView::zoomBy(double factor, std::optional<Seconds> around)
{
    constexpr Seconds minSpan = 0.02;
    const Range whole = wholeTime(content());
    const Range now = m_workspace.view().zoom.value_or(whole);
    const Seconds pivot = std::clamp(around.value_or(m_workspace.simulation().time()), now.low, now.high);
    const Seconds span = std::max(minSpan, (now.high - now.low) * factor);
    const Seconds low =
        std::max(0.0, std::min(pivot - span * (pivot - now.low) / (now.high - now.low), whole.high - span));
    m_workspace.changeView([&](ViewState& view) {
        view.zoom = span >= whole.high * 0.99 ? std::nullopt : std::optional(Range{low, low + span});
    });
}

QStringList ChartView::readOut(Seconds time) const
{
    const ChartContent shown = content();
    QStringList lines = {tr("t = %1 s").arg(formatValue(time, time < 100 ? 3 : 5))};
    for (const ChartRun& run : shown.runs) {
        QStringList values;
        for (const Quantity quantity : shown.quantities) {
            const std::optional<double> value = run.valueAt(quantity, time);
            if (!value)
                continue;
            const Dimension dimension = dimensionOf(quantity);
            values.append(labelOf(quantity) + u' '
                          + (dimension == Dimension::Count
                                 ? formatPlain(*value)
                                 : formatValue(shown.readout.value(quantity, *value)) + u' ' + unitOf(dimension)));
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
        painter.fillRect(rect(), m_workspace.drawStyle().theme.paper);
        return;
    }
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCursor(painter);
    if (m_hover && !m_workspace.view().isSketching && m_layout.area().contains(*m_hover))
        paintReadOut(painter, *m_hover);
}

void ChartView::paintCursor(QPainter& painter) const
{
    const DrawStyle& style = m_workspace.drawStyle();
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
}

void ChartView::paintReadOut(QPainter& painter, QPointF pointer) const
{
    const DrawStyle& style = m_workspace.drawStyle();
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
    m_isDragging = true;
    m_sketch = m_workspace.simulation().prediction();
    drag(event->position());
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    m_hover = event->position();
    if (m_isDragging)
        drag(event->position());
    update();
}

void ChartView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_isDragging = false;
    if (std::exchange(m_lastSketched, std::nullopt))
        m_workspace.simulation().setPrediction(m_sketch);
}

void ChartView::drag(QPointF point)
{
    Simulation& simulation = m_workspace.simulation();
    if (m_layout.plots.empty())
        return;
    if (m_workspace.view().isSketching)
        sketchTo(point);
    else
        simulation.seek(std::min(m_layout.timeAt(point.x()), std::max(simulation.run().end(), content().end())));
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
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        simulation.seek(
            std::clamp(simulation.time() + (key == Qt::Key_Left ? -stride : stride), 0.0, simulation.run().end()));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        simulation.seek(key == Qt::Key_Home ? 0 : simulation.run().end());
    else if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Plus ? 0.5 : 2);
    else
        QWidget::keyPressEvent(event);
}

} // namespace carom
