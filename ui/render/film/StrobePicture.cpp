#include "ui/render/film/StrobePicture.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/chart/AxisScale.h"
#include "ui/render/film/FilmPainter.h"

#include <QPainter>

namespace carom {

StrobePicture::StrobePicture(Strobe strobe)
    : m_strobe(std::move(strobe))
    , m_image(imageOf(std::exchange(m_strobe.picture, {})))
{
}

QSize StrobePicture::size() const
{
    return (m_image.size() + QSize(200, 260)).expandedTo({1100, 700});
}

void StrobePicture::paint(QPainter& painter, const QRectF& bounds, const DrawStyle& style) const
{
    const FilmRecord& record = m_strobe.record;
    const double em = style.em();
    const FilmPainter film(painter, bounds.adjusted(4.2 * em, 2.6 * em, -1.6 * em, -5.6 * em), record.size, style);
    film.drawFrame(m_image);
    for (std::size_t body = 0; body < m_strobe.centres.size(); ++body)
        film.drawDots(m_strobe.centres[body], FilmPainter::colourOf(body), 0.7);

    // A scale from g that makes the picture higher than a hall comes from slow motion, and would be wrong.
    constexpr Metres highestView = 8;
    const bool trustsGravity = record.metresPerPixelFromGravity.value_or(0) * record.size.y < highestView;
    const std::optional<double> scale =
        record.metresPerPixel || !trustsGravity ? record.metresPerPixel : record.metresPerPixelFromGravity;
    const QString unit = scale ? QStringLiteral("m") : QStringLiteral("px");
    const QRectF area = film.area();
    const QColor ink = style.theme.text;
    painter.setPen(style.pen(style.theme.line, 0.7));
    painter.drawLine(area.topLeft(), area.bottomLeft());
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    for (const bool isX : {true, false}) {
        const QPointF along = isX ? QPointF(area.width(), 0) : QPointF(0, -area.height());
        const QPointF outwards = 0.35 * em * (isX ? QPointF(0, 1) : QPointF(-1, 0));
        const AxisScale axis = AxisScale::within({0, (isX ? record.size.x : record.size.y) * scale.value_or(1)},
                                                 std::max(2, qRound(along.manhattanLength() / (4.5 * em))));
        for (const double tick : axis.ticks()) {
            const QPointF foot = area.bottomLeft() + axis.share(tick) * along;
            painter.setPen(style.pen(style.theme.line, 0.7));
            painter.drawLine(foot, foot + outwards);
            style.drawText(painter, formatPlain(tick), foot + 1.5 * outwards,
                           isX ? Qt::AlignHCenter | Qt::AlignTop : Qt::AlignRight | Qt::AlignVCenter, ink);
        }
    }
    style.drawText(painter, QStringLiteral("x (%1)").arg(unit), QPointF(area.center().x(), area.bottom() + 1.9 * em),
                   Qt::AlignHCenter | Qt::AlignTop, ink);
    style.drawText(painter, QStringLiteral("y (%1)").arg(unit), area.topLeft() - QPointF(0, 0.7 * em),
                   Qt::AlignHCenter | Qt::AlignBottom, ink);
    QString caption = tr("One image every %1 s.").arg(formatValue(m_strobe.interval));
    if (scale && !record.metresPerPixel)
        caption += u' ' + tr("The scale assumes g = 9.81 m/s².");
    style.drawText(painter, style.elided(caption, bounds.width()),
                   QPointF(bounds.center().x(), area.bottom() + 3.6 * em), Qt::AlignHCenter | Qt::AlignTop,
                   style.theme.quietText);
}

} // namespace carom
