#include "ui/panels/measurements/PointsPreview.h"

#include "physics/model/measurements/Samples.h"
#include "physics/model/text/NumberFormat.h"

#include <QPainter>

namespace carom {
namespace {

void paintPointsPreview(const std::vector<MeasuredSeries>& shown, const QString& argumentUnit,
                        std::optional<Range> window, QPainter& painter, const QRectF& area, const DrawStyle& style)
{
    const double em = style.em();
    painter.setRenderHint(QPainter::Antialiasing);
    Vec2 low = shown.front().points.all().front();
    Vec2 high = low;
    for (const MeasuredSeries& series : shown) {
        for (const Vec2 point : series.points.all()) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
    }
    const auto label = [&](double value, const QString& unit) {
        return style.elided(formatValue(value) + u' ' + unit, 7 * em).trimmed();
    };
    const QString top = label(high.y, shown.front().unit);
    const QString bottom = label(low.y, shown.front().unit);
    const double margin = high.y > low.y ? std::max(style.widthOf(top), style.widthOf(bottom)) : 0;
    const QRectF plot = area.adjusted(margin + 1.2 * em, em, -em, -2 * em);
    const auto share = [](double value, double from, double to) {
        return to > from ? (value - from) / (to - from) : 0.5;
    };
    const auto place = [&](Vec2 point) {
        return QPointF(plot.left() + plot.width() * share(point.x, low.x, high.x),
                       plot.bottom() - plot.height() * share(point.y, low.y, high.y));
    };

    if (window)
        painter.fillRect(QRectF(QPointF(place({window->low, 0}).x(), plot.top()),
                                QPointF(place({window->high, 0}).x(), plot.bottom())),
                         blend(style.theme.paper, style.theme.accent, 0.12));
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const std::vector<Vec2>& points = shown[index].points.all();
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
    style.drawText(painter, label(low.x, argumentUnit), plot.bottomLeft() + QPointF(0, em / 2),
                   Qt::AlignLeft | Qt::AlignTop, ink);
    style.drawText(painter, label(high.x, argumentUnit), plot.bottomRight() + QPointF(0, em / 2),
                   Qt::AlignRight | Qt::AlignTop, ink);
}

} // namespace

Drawing pointsPreview(const Measurements& measurements, std::optional<Range> window)
{
    constexpr std::size_t maxPoints = 1500;
    if (measurements.isEmpty() || measurements.areTrials() || measurements.series.front().points.all().empty())
        return {};
    std::vector<MeasuredSeries> shown = measurements.series;
    for (MeasuredSeries& series : shown)
        series.points = MeasuredPoints(thinned(series.points.all(), maxPoints));
    return std::bind_front(paintPointsPreview, shown, measurements.argumentUnit, window);
}

} // namespace carom
