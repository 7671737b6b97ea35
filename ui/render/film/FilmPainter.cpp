#include "ui/render/film/FilmPainter.h"

#include "ui/render/style/ModelLabel.h"

#include <QPainter>
#include <QPainterPath>

namespace carom {
namespace {

constexpr QColor filmMarkRim(0, 0, 0, 190);

} // namespace

QImage imageOf(const tracking::Picture& picture)
{
    return QImage(reinterpret_cast<const uchar*>(picture.values.data()), picture.width, picture.height,
                  QImage::Format_RGBX8888)
        .convertToFormat(QImage::Format_RGB32);
}

QTransform FilmPainter::placementOf(Vec2 size, const QRectF& bounds)
{
    const double scale = std::max(1e-6, std::min(bounds.width() / size.x, bounds.height() / size.y));
    const QPointF corner = bounds.center() - scale / 2 * QPointF(size.x, size.y);
    return {scale, 0, 0, scale, corner.x(), corner.y()};
}

FilmPainter::FilmPainter(QPainter& painter, const QRectF& bounds, Vec2 size, const DrawStyle& style)
    : m_painter(painter)
    , m_style(style)
    , m_placement(placementOf(size, bounds))
    , m_area(m_placement.mapRect(QRectF(0, 0, size.x, size.y)))
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

QColor FilmPainter::colourOf(std::size_t body)
{
    return Theme::dark().seriesColour(body);
}

void FilmPainter::drawFrame(const QImage& frame) const
{
    if (frame.isNull())
        m_painter.fillRect(m_area, m_style.theme.window);
    else
        m_painter.drawImage(m_area, frame);
}

void FilmPainter::drawDots(std::span<const Vec2> places, const QColor& colour, double weight) const
{
    const double radius = 1.25 * weight * m_style.lineWidth();
    m_painter.setPen(m_style.pen(filmMarkRim, 0.4));
    m_painter.setBrush(colour);
    std::optional<QPointF> last;
    for (const Vec2 place : places) {
        // The dots of a slow body would run together, and those of a long film would be slow to draw.
        if (const QPointF point = map(place);
            m_area.contains(point) && (!last || QLineF(*last, point).length() > 2 * radius)) {
            m_painter.drawEllipse(point, radius, radius);
            last = point;
        }
    }
}

void FilmPainter::stroke(const QPainterPath& path, const QColor& colour, double weight) const
{
    m_painter.strokePath(path, m_style.pen(filmMarkRim, weight + 1));
    m_painter.strokePath(path, m_style.pen(colour, weight));
}

void FilmPainter::drawOutline(const FilmBody& body, Vec2 centre, const QColor& colour, double weight) const
{
    // The line lies just outside the body, so that the body's own edge stays in sight.
    const double clearance = (weight + 2) * m_style.lineWidth() / 2;
    const Vec2 half = m_placement.m11() * (body.isRound() ? Vec2{body.radius, body.radius} : body.halfSize)
                      + Vec2{clearance, clearance};
    const QRectF box(map(centre) - QPointF(half.x, half.y), QSizeF(2 * half.x, 2 * half.y));
    const double corner = body.isRound() ? half.x : std::min(half.x, half.y) / 4;
    QPainterPath path;
    path.addRoundedRect(box, corner, corner);
    if (box.intersects(m_area))
        stroke(path, colour, weight);
}

void FilmPainter::drawLine(Vec2 from, Vec2 to, const QColor& colour) const
{
    QPainterPath path(map(from));
    path.lineTo(map(to));
    stroke(path, colour, 1);
    drawDots(std::array{from, to}, colour, 1.8);
}

void FilmPainter::drawLabel(const QString& text, const FilmBody& body, Vec2 centre) const
{
    if (!m_area.contains(map(centre)))
        return;
    const double gap = m_placement.m11() * (body.isRound() ? body.radius : body.halfSize.y) + 0.7 * m_style.em();
    const bool fitsAbove = map(centre).y() - gap - 1.5 * m_style.em() > m_area.top();
    const QRectF place = m_style.placeText(text, map(centre) + QPointF(0, fitsAbove ? -gap : gap),
                                           Qt::AlignHCenter | (fitsAbove ? Qt::AlignBottom : Qt::AlignTop));
    m_style.drawTag(m_painter, text, clampedTo(place, m_area).center(), Qt::AlignCenter, m_style.theme.text);
}

void FilmPainter::drawReplay(const FilmRecord& film, Seconds start, Seconds frameTime,
                             std::span<const Vec2> model) const
{
    m_painter.save();
    m_painter.setClipRect(m_area);
    for (const FilmBody& body : film.bodies) {
        const FilmPoint& now = body.nearest(frameTime);
        std::vector<Vec2> trail;
        for (const FilmPoint& point : body.points) {
            if (point.seen.time >= start && point.seen.time <= frameTime
                && length(point.steady - now.steady) > body.reach())
                trail.push_back(point.steady + now.seen.position - now.steady);
        }
        drawDots(trail, Qt::white, 0.8);
    }
    for (std::size_t body = 0; body < model.size(); ++body)
        drawOutline(film.bodies[body], model[body], colourOf(body), 1.5);
    // Two labels of that length would cover each other at the collision.
    if (model.size() == 1)
        drawLabel(ModelLabel::alone(), film.bodies.front(), model.front());
    for (std::size_t body = 0; model.size() > 1 && body < model.size(); ++body)
        drawLabel(QString(QChar(u'A' + static_cast<int>(body))), film.bodies[body], model[body]);
    if (model.size() > 1)
        m_style.drawTag(m_painter, tr("Outlines: model"), m_area.bottomLeft() + QPointF(0.6, -0.4) * m_style.em(),
                        Qt::AlignLeft | Qt::AlignBottom, m_style.theme.text);
    m_painter.restore();
}

} // namespace carom
