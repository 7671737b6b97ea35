#include "ui/render/chart/VectorDiagram.h"

#include "ui/render/cards/Paragraph.h"
#include "ui/render/style/DrawStyle.h"

#include <QPainter>

namespace carom {

QString VectorDiagram::captionOf(const VectorSums& sums)
{
    return sums.areMomenta
               ? tr("The measured momenta, added tip to tail. The dashed arrow is the total momentum.")
               : tr("The measured velocities, added tip to tail. Their sum is conserved only if the masses are equal.");
}

void VectorDiagram::paint(QPainter& painter, const QRectF& area, const VectorSums& sums, const DrawStyle& style)
{
    const double em = style.em();
    const Theme& theme = style.theme;
    const Paragraph caption(captionOf(sums), style.font, area.width());
    caption.paint(painter, area.bottomLeft() - QPointF(0, caption.height()), theme.quietText);

    const auto onPage = [](Vec2 vector) { return QPointF(vector.x, -vector.y); };
    const QRectF extent = QPolygonF({QPointF(), onPage(sums.before[0]), onPage(sums.before[0] + sums.before[1]),
                                     onPage(sums.after[0]), onPage(sums.after[0] + sums.after[1])})
                              .boundingRect();
    const QRectF room = area.adjusted(0, 1.5 * em, -area.width() / 2, -caption.height()).adjusted(em, em, -em, -em);
    constexpr double tiny = 1e-300;
    const double scale =
        std::min(room.width() / std::max(extent.width(), tiny), room.height() / std::max(extent.height(), tiny));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool isAfter : {false, true}) {
        const std::array<Vec2, 2>& vectors = isAfter ? sums.after : sums.before;
        const QPointF centre = room.center() + QPointF(isAfter ? area.width() / 2 : 0, 0);
        style.drawText(painter, isAfter ? tr("After") : tr("Before"), {centre.x(), area.top()},
                       Qt::AlignTop | Qt::AlignHCenter, theme.text, true);
        const QPointF start = centre - extent.center() * scale;
        const QPointF end = start + onPage(vectors[0] + vectors[1]) * scale;
        QPointF tail = start;
        for (std::size_t body = 0; body < 2; ++body) {
            const QLineF arrow(tail, tail + onPage(vectors[body]) * scale);
            tail = arrow.p2();
            // A body at rest has only the noise of its measurement for a vector.
            if (arrow.length() < 0.3 * em)
                continue;
            style.drawArrow(painter, arrow.p1(), arrow.p2(), theme.seriesColour(body), 1.6);
            const QLineF normal = arrow.normalVector().unitVector();
            const QPointF aside(normal.dx(), normal.dy());
            const double outwards = QPointF::dotProduct(aside, arrow.center() - (start + end) / 2) < 0 ? -1 : 1;
            style.drawText(painter, body == 0 ? "A" : "B", arrow.center() + aside * (0.8 * em * outwards),
                           Qt::AlignCenter, theme.textShade(theme.seriesColour(body)), true);
        }
        style.drawArrow(painter, start, end, theme.text, 0.7, Qt::DashLine);
    }
}

} // namespace carom
