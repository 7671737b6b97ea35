#include "ui/scenes/disks/BoxPainter.h"

#include "physics/core/Random.h"
#include "ui/render/scene/Backdrop.h"
#include "ui/render/scene/OverlayPainter.h"
#include "ui/render/scene/StampCache.h"
#include "ui/scenes/disks/MotionMarks.h"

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
    paintBackdrop(painter, camera, context);
    paintSprings(painter, camera, context);
}

std::size_t BoxPainter::layerCount() const
{
    return m_depth == Depth::Layered ? depthLayers : 1;
}

template <typename Visit>
void BoxPainter::forEachDisc(const Camera& camera, const RenderContext& context, Visit visit)
{
    const Theme& theme = context.style.theme;
    const bool isLayered = m_depth == Depth::Layered;
    const bool bySpeed = context.shows(Overlay::SpeedColours);
    const bool collides = context.run.experiment().scene->collides;

    // Mixing colours is slow, so each is mixed once for each layer.
    const std::size_t colourCount = bySpeed ? speedShades : theme.series.size();
    const auto colourAt = [&](std::size_t index) { return bySpeed ? speedColour(index, theme) : theme.series[index]; };
    std::vector<std::pair<QRgb, QRgb>> colours;
    std::array<double, depthLayers> sizes = {};
    for (std::size_t layer = 0; layer < layerCount(); ++layer) {
        // Depth changes a ball's drawn size only in scenes without collisions; elsewhere outlines must touch on impact.
        sizes[layer] = isLayered && !collides ? 1 + depthOfLayer(layer) / 40 : 1;
        const double haze = 0.07 * static_cast<double>(layerCount() - 1 - layer);
        for (std::size_t index = 0; index < colourCount; ++index)
            colours.emplace_back(blend(colourAt(index), theme.paper, haze).rgb(),
                                 blend(colourAt(index), theme.text, 0.3).rgb());
    }
    if (const std::pair key(theme, bySpeed); std::exchange(m_shadesKey, key) != key) {
        m_shades.clear();
        for (std::size_t index = 0; index < colourCount; ++index)
            m_shades.push_back(BallShade::of(colourAt(index), theme));
    }

    const bool isShaded = context.balls.size() <= maxEllipses;
    const HeavinessScale heaviness(isShaded ? std::span(context.balls) : std::span<const BallState>());
    const QPointF origin = camera.map({});
    const QPointF middle = camera.area.center();
    const QSizeF reach = camera.area.size() / 2;
    for (std::size_t index = context.balls.size(); index-- > 0;) {
        const BallState& ball = context.balls[index];
        const QPointF centre = origin + camera.scale * QPointF(ball.position.x, ball.position.y);
        const double radius = ball.radius * camera.scale;
        if (std::abs(centre.x() - middle.x()) > reach.width() + radius
            || std::abs(centre.y() - middle.y()) > reach.height() + radius)
            continue;
        const std::size_t layer = isLayered ? layerOf(ball.key) : 0;
        const std::size_t colour = bySpeed ? speedShade(length(camera.velocityOf(ball))) : ball.key % colourCount;
        const auto& [fill, rim] = colours[layer * colourCount + colour];
        visit(Disc{centre, radius * sizes[layer], fill, rim, ball.key, static_cast<std::uint16_t>(colour),
                   isShaded ? static_cast<float>(heaviness.of(ball)) : 0},
              layer);
    }
}

void BoxPainter::collectDiscs(const Camera& camera, const RenderContext& context)
{
    m_layers.assign(layerCount(), {});
    forEachDisc(camera, context, [this](const Disc& disc, std::size_t layer) { m_layers[layer].push_back(disc); });
    for (std::vector<Disc>& layer : m_layers)
        std::ranges::reverse(layer);
}

void BoxPainter::paintSprites(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const std::size_t layers = layerCount();
    m_sprites.begin(camera.area, painter.device()->devicePixelRatioF(), layers);
    forEachDisc(camera, context, [&](const Disc& disc, std::size_t layer) {
        m_sprites.drawBehind(disc.centre, disc.radius, disc.fill, disc.rim, layers - 1 - layer);
    });
    m_sprites.finish(painter);
}

void BoxPainter::paintBalls(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    constexpr std::size_t maxNames = 60;
    const bool hasNames =
        (context.shows(Overlay::Labels) || context.view.isEditing) && context.balls.size() <= maxNames;
    if (!context.shows(Overlay::SpeedColours))
        paintStreaks(painter, camera, context);

    const double pixelRatio = painter.device()->devicePixelRatioF();
    const auto isHuge = [&](const BallState& ball) {
        return ball.radius * camera.scale * pixelRatio > SpriteBatch::maxRadius;
    };
    if (!context.isExport && context.balls.size() > maxEllipses && std::ranges::none_of(context.balls, isHuge)) {
        paintSprites(painter, camera, context);
        return;
    }
    collectDiscs(camera, context);
    paintEllipses(painter, context, hasNames);
    if (hasNames)
        paintNames(painter, camera, context);
}

void BoxPainter::paintEllipses(QPainter& painter, const RenderContext& context, bool hasNames) const
{
    const DrawStyle& style = context.style;
    painter.setPen(Qt::NoPen);
    for (const std::vector<Disc>& layer : m_layers) {
        for (const Disc& disc : layer) {
            if (context.balls.size() <= maxEllipses) {
                // Only a name needs the bright face. Without one, the ball keeps the colour of the key.
                const BallShade shade = hasNames ? m_shades[disc.colour] : BallShade{disc.fill, disc.rim, disc.rim};
                const QString key =
                    QStringLiteral("ball ")
                    + QString::number(qHashMulti(0, shade.face.rgb(), shade.rim.rgb(), disc.heaviness), 36);
                paintStamp(painter, context, key, disc.centre, disc.radius + style.lineWidth() / 2,
                           [&](QPainter& target, QPointF centre) {
                               paintShadedBall(target, centre, disc.radius, shade, disc.heaviness, style);
                           });
                continue;
            }
            const double outer = std::max(disc.radius, style.lineWidth() / 2);
            const double inner = faceRadius(outer, 0, style);
            painter.setBrush(QColor(disc.rim));
            painter.drawEllipse(disc.centre, outer, outer);
            painter.setBrush(QColor(disc.fill));
            painter.drawEllipse(disc.centre, inner, inner);
        }
    }
}

void BoxPainter::paintNames(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    if (std::exchange(m_namesFont, style.font) != style.font)
        m_names.clear();
    for (const std::vector<Disc>& layer : m_layers) {
        for (const Disc& disc : layer) {
            const QString id = context.nameOf(disc.key);
            if (!m_names.contains(id)) {
                const QString text = style.elided(id, 8 * style.em());
                m_names.insert(id, {text, style.placeText(text, {}, Qt::AlignCenter).size()});
            }
            const Name name = m_names.value(id);
            const bool fitsInside =
                std::hypot(name.size.width(), 0.7 * style.em()) <= 2 * disc.radius * (1 - 0.2 * disc.heaviness);
            const std::optional<QRectF> beside =
                fitsInside ? std::nullopt : placeBesideBall(name.size, disc.centre, disc.radius, camera, context);
            if (!fitsInside && !beside)
                continue;
            const QColor ink = fitsInside ? BallShade::ink() : style.theme.text;
            paintStamp(painter, context, ink.name() + name.text, beside ? beside->center() : disc.centre,
                       std::max(0.55 * name.size.width(), 0.7 * style.em()), [&](QPainter& target, QPointF centre) {
                           style.drawText(target, name.text, centre, Qt::AlignCenter, ink, true);
                       });
        }
    }
}

} // namespace carom
