#include "ui/panels/film/FilmCanvas.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/film/FilmPainter.h"
#include "ui/state/FilmPlayer.h"
#include "ui/state/Workspace.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace carom {

FilmCanvas::FilmCanvas(const Workspace& workspace, const FilmPlayer& player, const FilmRecord& record)
    : m_workspace(workspace)
    , m_player(player)
    , m_record(record)
{
    setObjectName(QStringLiteral("film-canvas"));
    setAccessibleName(tr("Film"));
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    connect(&player, &FilmPlayer::frameChanged, this, qOverload<>(&QWidget::update));
}

QSize FilmCanvas::minimumSizeHint() const
{
    return (QSizeF(14, 10) * m_workspace.drawStyle().em()).toSize();
}

void FilmCanvas::addPreview(const std::vector<FilmMark>& marks)
{
    for (const FilmMark& mark : marks) {
        const auto isNear = [&](Vec2 known) { return length(known - mark.position) < m_record.size.x / 300; };
        constexpr std::size_t recent = 8;
        if (std::ranges::none_of(std::span(m_preview).last(std::min(recent, m_preview.size())), isNear))
            m_preview.push_back(mark.position);
    }
    update();
}

void FilmCanvas::clearPreview()
{
    m_preview.clear();
    update();
}

void FilmCanvas::setDrawsLine(bool drawsLine)
{
    m_drawsLine = drawsLine;
}

QPointF FilmCanvas::pixelOf(Vec2 place) const
{
    return FilmPainter::placementOf(m_record.size, rect()).map(QPointF(place.x, place.y));
}

Vec2 FilmCanvas::placeOf(QPointF pixel) const
{
    const QPointF place = FilmPainter::placementOf(m_record.size, rect()).inverted().map(pixel);
    return {std::clamp(place.x(), 0.0, m_record.size.x), std::clamp(place.y(), 0.0, m_record.size.y)};
}

std::optional<Vec2> FilmCanvas::centreOf(std::size_t body) const
{
    const FilmPoint* point = m_record.bodies[body].pointAt(m_player.frameTime());
    if (!point)
        return std::nullopt;
    const bool isDragged = m_drag && m_drag->body == body && m_drag->hasMoved;
    return isDragged ? placeOf(pixelOf(point->seen.position) + m_drag->to - m_drag->from) : point->seen.position;
}

std::optional<std::size_t> FilmCanvas::bodyAt(QPointF pixel) const
{
    std::optional<std::size_t> nearest;
    double least = 1;
    const double leastReach = m_workspace.drawStyle().em() / FilmPainter::placementOf(m_record.size, rect()).m11();
    for (std::size_t body = 0; body < m_record.bodies.size() && !m_drawsLine; ++body) {
        const std::optional<Vec2> centre = centreOf(body);
        const double distance =
            centre ? length(*centre - placeOf(pixel)) / std::max(leastReach, m_record.bodies[body].reach()) : 1;
        if (distance < least) {
            least = distance;
            nearest = body;
        }
    }
    return nearest;
}

void FilmCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const DrawStyle& style = m_workspace.drawStyle();
    const FilmPainter film(painter, rect(), m_record.size, style);
    film.drawFrame(m_player.frame());
    film.drawDots(m_preview, Qt::white);
    for (std::size_t index = 0; index < m_record.bodies.size(); ++index) {
        const FilmBody& body = m_record.bodies[index];
        const QColor colour = FilmPainter::colourOf(index);
        if (body.points.empty()) {
            film.drawDots({&body.click.position, 1}, colour, 2.5);
            continue;
        }
        const FilmPoint& now = body.nearest(m_player.frameTime());
        std::vector<Vec2> trail;
        for (const FilmPoint& point : body.points)
            trail.push_back(point.steady + now.seen.position - now.steady);
        film.drawDots(trail, colour);
        if (const std::optional<Vec2> centre = centreOf(index)) {
            film.drawOutline(body, *centre, colour, 1);
            film.drawDots({&*centre, 1}, Qt::white, 1.3);
            if (m_record.bodies.size() > 1)
                film.drawLabel(QString(QChar(u'A' + static_cast<int>(index))), body, *centre);
        }
    }
    const std::vector<Vec2> line =
        m_drawsLine && m_drag ? std::vector{placeOf(m_drag->from), placeOf(m_drag->to)} : m_record.scaleLine;
    if (line.empty())
        return;
    film.drawLine(line[0], line[1], Qt::yellow);
    if (m_record.metresPerPixel && line == m_record.scaleLine)
        film.drawLabel(formatValue(*m_record.metresPerPixel * length(line[1] - line[0])) + QStringLiteral(" m"), {},
                       (line[0] + line[1]) / 2);
}

void FilmCanvas::mousePressEvent(QMouseEvent* event)
{
    const QRectF picture(pixelOf({}), pixelOf(m_record.size));
    if (event->button() == Qt::LeftButton && picture.contains(event->position()) && !m_player.frame().isNull())
        m_drag = {event->position(), event->position(), bodyAt(event->position())};
}

void FilmCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        setCursor(bodyAt(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
        return;
    }
    m_drag->to = event->position();
    m_drag->hasMoved =
        m_drag->hasMoved || (m_drag->to - m_drag->from).manhattanLength() > QApplication::startDragDistance() / 2.0;
    update();
}

void FilmCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != Qt::LeftButton)
        return;
    const Drag drag = *m_drag;
    const std::optional<Vec2> centre =
        drag.body && *drag.body < m_record.bodies.size() ? centreOf(*drag.body) : std::nullopt;
    m_drag.reset();
    update();
    if (m_drawsLine && length(placeOf(drag.to) - placeOf(drag.from)) >= 1 && drag.hasMoved)
        emit lineDrawn(placeOf(drag.from), placeOf(drag.to));
    else if (!m_drawsLine && !drag.hasMoved)
        emit clicked(placeOf(drag.from));
    else if (drag.body && centre)
        emit pointDragged(*drag.body, *centre);
}

} // namespace carom
