#include "ui/scenes/disks/BoxPainter.h"

#include "physics/core/Random.h"
#include "ui/render/scene/OverlayPainter.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

constexpr std::size_t depthLayers = 5;
constexpr double deepest = 12;
/// With more balls than this, antialiased ellipses take too much of a frame.
constexpr std::size_t maxEllipses = 300;

std::size_t layerOf(BallKey ball)
{
    return Random(ball).below(depthLayers);
}

double depthOfLayer(std::size_t layer)
{
    return deepest * (2 * static_cast<double>(layer) / (depthLayers - 1) - 1);
}

} // namespace

void BoxPainter::paintGround(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    const Parameters& parameters = context.engine().parameters();
    const QRectF box(camera.map({}), camera.map(context.engine().extent()));
    const QRectF visible = box.intersected(camera.area);
    if (parameters.flag("walls")) {
        const int wall = qRound(1.6 * style.lineWidth());
        const QRect inner(qRound(box.left()), qRound(box.top()), qRound(box.width()), qRound(box.height()));
        const QRect seen = camera.area.toRect();
        for (const QRect& side : QRegion(inner.adjusted(-wall, -wall, wall, wall)) - inner)
            painter.fillRect(side & seen, style.theme.line);
        painter.fillRect(inner & seen, blend(style.theme.paper, style.theme.window, 0.45));
    } else {
        painter.setPen(style.pen(style.theme.rule, 1, Qt::DashLine));
        // Where the view cuts the box off, the edge of the visible part is no side of the box.
        const auto drawSide = [&](bool isInView, QPointF from, QPointF to) {
            if (isInView && !visible.isEmpty())
                painter.drawLine(from, to);
        };
        drawSide(box.top() >= camera.area.top(), visible.topLeft(), visible.topRight());
        drawSide(box.bottom() <= camera.area.bottom(), visible.bottomLeft(), visible.bottomRight());
        drawSide(box.left() >= camera.area.left(), visible.topLeft(), visible.bottomLeft());
        drawSide(box.right() <= camera.area.right(), visible.topRight(), visible.bottomRight());
    }
    if (parameters.flag("track")) {
        const QRectF& reach = parameters.flag("walls") ? visible : camera.area;
        painter.setPen(QPen(style.theme.line, 0.7 * style.lineWidth(), Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(reach.left(), box.center().y()), QPointF(reach.right(), box.center().y()));
    }
}

void BoxPainter::collectDiscs(const Camera& camera, const RenderContext& context, bool hasNames)
{
    const Theme& theme = context.style.theme;
    const bool isLayered = m_depth == Depth::Layered;
    const bool bySpeed = context.shows(Overlay::SpeedColours);
    const bool collides = context.run.experiment().scene->collides;
    m_layers.resize(isLayered ? depthLayers : 1);

    // Mixing colours is slow, so each is mixed once for each layer.
    const std::size_t colourCount = bySpeed ? speedShades : theme.series.size();
    std::vector<std::pair<QRgb, QRgb>> colours;
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        m_layers[layer].clear();
        const double haze = hasNames ? 0.62 : 0.07 * static_cast<double>(m_layers.size() - 1 - layer);
        for (std::size_t index = 0; index < colourCount; ++index) {
            const QColor colour = bySpeed ? speedColour(index, theme) : theme.series[index];
            colours.emplace_back(blend(colour, theme.paper, haze).rgb(),
                                 blend(colour, theme.text, hasNames ? 0 : 0.3).rgb());
        }
    }

    const QPointF origin = camera.map({});
    const QPointF middle = camera.area.center();
    const QSizeF reach = camera.area.size() / 2;
    for (const BallState& ball : context.balls) {
        const QPointF centre = origin + camera.scale * QPointF(ball.position.x, ball.position.y);
        const double radius = ball.radius * camera.scale;
        if (std::abs(centre.x() - middle.x()) > reach.width() + radius
            || std::abs(centre.y() - middle.y()) > reach.height() + radius)
            continue;
        const std::size_t layer = isLayered ? layerOf(ball.key) : 0;
        // Depth changes a ball's drawn size only in scenes without collisions; elsewhere outlines must touch on impact.
        const double drawn = isLayered && !collides ? radius * (1 + depthOfLayer(layer) / 40) : radius;
        const auto& [fill, rim] =
            colours[layer * colourCount + (bySpeed ? speedShade(length(ball.velocity)) : ball.key % colourCount)];
        m_layers[layer].push_back({centre, drawn, fill, rim, ball.key});
    }
}

void BoxPainter::paintBalls(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    constexpr std::size_t maxNames = 60;
    const bool hasNames =
        (context.shows(Overlay::Labels) || context.view.isEditing) && context.balls.size() <= maxNames;
    collectDiscs(camera, context, hasNames);

    const double pixelRatio = painter.device()->devicePixelRatioF();
    const auto isHuge = [&](const BallState& ball) {
        return ball.radius * camera.scale * pixelRatio > SpriteBatch::maxRadius;
    };
    if (context.isExport || context.balls.size() <= maxEllipses || std::ranges::any_of(context.balls, isHuge)) {
        paintEllipses(painter, context.style);
    } else {
        m_sprites.begin(camera.area, pixelRatio);
        for (auto layer = m_layers.rbegin(); layer != m_layers.rend(); ++layer) {
            for (auto disc = layer->rbegin(); disc != layer->rend(); ++disc)
                m_sprites.drawBehind(disc->centre, disc->radius, disc->fill, disc->rim);
        }
        m_sprites.finish(painter);
    }
    if (hasNames)
        paintNames(painter, camera, context);
}

void BoxPainter::paintEllipses(QPainter& painter, const DrawStyle& style) const
{
    painter.setPen(Qt::NoPen);
    for (const std::vector<Disc>& layer : m_layers) {
        for (const Disc& disc : layer) {
            // Two filled discs are much quicker than one with a stroked outline.
            const double outer = std::max(disc.radius, style.lineWidth() / 2);
            const double inner = outer - std::min(0.16 * outer, 1.1 * style.lineWidth());
            painter.setBrush(QColor(disc.rim));
            painter.drawEllipse(disc.centre, outer, outer);
            painter.setBrush(QColor(disc.fill));
            painter.drawEllipse(disc.centre, inner, inner);
        }
    }
}

void BoxPainter::paintNames(QPainter& painter, const Camera& camera, const RenderContext& context) const
{
    const DrawStyle& style = context.style;
    for (const std::vector<Disc>& layer : m_layers) {
        for (const Disc& disc : layer) {
            const QString name = style.elided(context.nameOf(disc.key), 8 * style.em());
            const bool fitsInside = std::hypot(style.widthOf(name), 0.7 * style.em()) <= 2 * disc.radius;
            const QRectF inside = style.placeText(name, disc.centre, Qt::AlignCenter);
            if (const std::optional<QRectF> place =
                    fitsInside ? inside : placeBesideBall(inside.size(), disc.centre, disc.radius, camera, context))
                style.drawText(painter, name, place->center(), Qt::AlignCenter, style.theme.text, true);
        }
    }
}

} // namespace carom
