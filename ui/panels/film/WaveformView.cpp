#include "ui/panels/film/WaveformView.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/chart/AxisScale.h"
#include "ui/state/Workspace.h"

#include <QApplication>
#include <QPainter>
#include <QtEvents>

namespace carom {

WaveformView::WaveformView(const Workspace& workspace)
    : m_workspace(workspace)
{
    setObjectName(QStringLiteral("waveform"));
    setAccessibleName(tr("Waveform"));
    setCursor(Qt::CrossCursor);
}

void WaveformView::display(std::vector<float> peaks, Seconds step, const std::vector<Seconds>& marks)
{
    m_peaks = std::move(peaks);
    m_step = step;
    m_marks = marks;
    const Seconds span = marks.size() > 1 ? marks.back() - marks.front() : step * static_cast<double>(m_peaks.size());
    showSpan(marks.empty() ? 0 : marks.front() - 0.4 * span, 1.7 * span);
}

void WaveformView::setMarks(std::vector<Seconds> marks)
{
    m_marks = std::move(marks);
    update();
}

void WaveformView::showSpan(Seconds start, Seconds span)
{
    const Seconds duration = m_step * static_cast<double>(std::max<std::size_t>(1, m_peaks.size()));
    span = std::min(duration, std::max(span, 100 * m_step));
    start = std::clamp(start, 0.0, duration - span);
    m_shown = {start, start + span};
    update();
}

QRectF WaveformView::plotArea() const
{
    const double em = m_workspace.drawStyle().em();
    return QRectF(rect()).adjusted(1.4 * em, 2.4 * em, -1.4 * em, -3.4 * em);
}

double WaveformView::xOf(Seconds time) const
{
    return plotArea().left() + plotArea().width() * (time - m_shown.low) / (m_shown.high - m_shown.low);
}

Seconds WaveformView::timeAt(double x) const
{
    return std::lerp(m_shown.low, m_shown.high, (x - plotArea().left()) / std::max(1.0, plotArea().width()));
}

void WaveformView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const DrawStyle& style = m_workspace.drawStyle();
    const Theme& theme = style.theme;
    const double em = style.em();
    const QRectF area = plotArea();
    painter.fillRect(rect(), theme.paper);
    if (m_peaks.empty() || area.width() < 1)
        return;

    double lastLabel = -3 * em;
    for (std::size_t index = 0; index < m_marks.size(); ++index) {
        if (!m_shown.contains(m_marks[index]))
            continue;
        const double x = xOf(m_marks[index]);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(style.pen(theme.series[1], 0.8));
        painter.setBrush(theme.series[1]);
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        painter.drawEllipse(QPointF(x, area.top()), 0.22 * em, 0.22 * em);
        if (x - lastLabel > 1.5 * em) {
            style.drawText(painter, QString::number(index + 1), {x, area.top() - 0.5 * em},
                           Qt::AlignHCenter | Qt::AlignBottom, theme.text);
            lastLabel = x;
        }
    }

    // The height goes with the root of the size, so that the last faint bounces still show.
    const auto peakIn = [this](Seconds from, Seconds to) {
        const std::ptrdiff_t first =
            std::clamp<std::ptrdiff_t>(std::llround(from / m_step), 0, std::ssize(m_peaks) - 1);
        const std::ptrdiff_t end =
            std::clamp<std::ptrdiff_t>(std::llround(to / m_step), first + 1, std::ssize(m_peaks));
        return *std::max_element(m_peaks.begin() + first, m_peaks.begin() + end);
    };
    const float loudest = std::max(1e-6F, peakIn(m_shown.low, m_shown.high));
    for (int x = qRound(area.left()); x < area.right(); ++x) {
        const double half = 0.5 + 0.46 * area.height() * std::sqrt(peakIn(timeAt(x), timeAt(x + 1)) / loudest);
        painter.fillRect(QRectF(x, area.center().y() - half, 1, 2 * half), theme.series[0]);
    }

    painter.setPen(style.pen(theme.line, 0.6));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    for (const double tick : AxisScale::within(m_shown, std::max(2, qRound(area.width() / (6 * em)))).ticks()) {
        painter.setPen(style.pen(theme.line, 0.6));
        painter.drawLine(QPointF(xOf(tick), area.bottom()), QPointF(xOf(tick), area.bottom() + 0.3 * em));
        style.drawText(painter, formatPlain(tick), {xOf(tick), area.bottom() + 0.4 * em},
                       Qt::AlignHCenter | Qt::AlignTop, theme.text);
    }
    style.drawText(painter, tr("Time (s)"), {area.center().x(), area.bottom() + 1.8 * em},
                   Qt::AlignHCenter | Qt::AlignTop, theme.text);
}

void WaveformView::wheelEvent(QWheelEvent* event)
{
    const double factor =
        std::pow(1.3, -event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep));
    const Seconds fixed = timeAt(event->position().x());
    showSpan(fixed - factor * (fixed - m_shown.low), factor * (m_shown.high - m_shown.low));
}

void WaveformView::mousePressEvent(QMouseEvent* event)
{
    m_lastX = event->position().x();
    m_hasDragged = false;
}

void WaveformView::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    m_hasDragged = m_hasDragged || std::abs(x - m_lastX) > QApplication::startDragDistance();
    if (m_hasDragged)
        showSpan(m_shown.low + timeAt(std::exchange(m_lastX, x)) - timeAt(x), m_shown.high - m_shown.low);
}

void WaveformView::mouseReleaseEvent(QMouseEvent* event)
{
    const Seconds time = timeAt(m_lastX);
    if (!m_hasDragged && event->button() == Qt::LeftButton && m_shown.contains(time) && !m_peaks.empty())
        emit clicked(time, timeAt(m_lastX + m_workspace.drawStyle().em() / 2) - time);
}

} // namespace carom
