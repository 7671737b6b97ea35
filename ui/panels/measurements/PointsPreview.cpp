#include "ui/panels/measurements/PointsPreview.h"

#include "physics/model/measurements/Samples.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/state/Workspace.h"

#include <QPainter>

namespace carom {

PointsPreview::PointsPreview(const Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    setAccessibleName(tr("Plot of the chosen columns"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(qRound(6 * workspace.drawStyle().em()));
}

void PointsPreview::display(const Measurements& measurements, std::optional<Range> window)
{
    constexpr std::size_t maxPoints = 1500;
    m_series = measurements.series;
    for (MeasuredSeries& series : m_series)
        series.points = MeasuredPoints(thinned(series.points.all(), maxPoints));
    m_argumentUnit = measurements.argumentUnit;
    m_window = window;
    update();
}

QSize PointsPreview::sizeHint() const
{
    return (QSizeF(28, 12) * m_workspace.drawStyle().em()).toSize();
}

void PointsPreview::paintEvent(QPaintEvent* /*event*/)
{
    const DrawStyle& style = m_workspace.drawStyle();
    const double em = style.em();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(style.theme.rule);
    painter.setBrush(style.theme.paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), em / 2, em / 2);
    if (m_series.empty())
        return;

    Vec2 low = m_series.front().points.all().front();
    Vec2 high = low;
    for (const MeasuredSeries& series : m_series) {
        for (const Vec2 point : series.points.all()) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
    }
    const auto label = [&](double value, const QString& unit) {
        return style.elided(formatValue(value) + u' ' + unit, 7 * em).trimmed();
    };
    const QString top = label(high.y, m_series.front().unit);
    const QString bottom = label(low.y, m_series.front().unit);
    const double margin = high.y > low.y ? std::max(style.widthOf(top), style.widthOf(bottom)) : 0;
    const QRectF plot = QRectF(rect()).adjusted(margin + 1.2 * em, em, -em, -2 * em);
    const auto share = [](double value, double from, double to) {
        return to > from ? (value - from) / (to - from) : 0.5;
    };
    const auto place = [&](Vec2 point) {
        return QPointF(plot.left() + plot.width() * share(point.x, low.x, high.x),
                       plot.bottom() - plot.height() * share(point.y, low.y, high.y));
    };

    if (m_window)
        painter.fillRect(QRectF(QPointF(place({m_window->low, 0}).x(), plot.top()),
                                QPointF(place({m_window->high, 0}).x(), plot.bottom())),
                         blend(style.theme.paper, style.theme.accent, 0.12));
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        const std::vector<Vec2>& points = m_series[index].points.all();
        const double radius = points.size() < 100 ? em / 5 : em / 9;
        painter.setBrush(style.theme.seriesColour(index));
        for (const Vec2 point : points)
            painter.drawEllipse(place(point), radius, radius);
    }
    const QColor ink = style.theme.quietText;
    if (high.y > low.y) {
        style.drawText(painter, top, plot.topLeft() - QPointF(em / 2, 0), Qt::AlignRight | Qt::AlignVCenter, ink);
        style.drawText(painter, bottom, plot.bottomLeft() - QPointF(em / 2, 0), Qt::AlignRight | Qt::AlignVCenter, ink);
    }
    style.drawText(painter, label(low.x, m_argumentUnit), plot.bottomLeft() + QPointF(0, em / 2),
                   Qt::AlignLeft | Qt::AlignTop, ink);
    style.drawText(painter, label(high.x, m_argumentUnit), plot.bottomRight() + QPointF(0, em / 2),
                   Qt::AlignRight | Qt::AlignTop, ink);
}

} // namespace carom
