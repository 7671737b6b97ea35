#include "ui/scenes/billiards/TablePainter.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/scene/OverlayPainter.h"
#include "ui/render/scene/StampCache.h"
#include "ui/scenes/billiards/CueStick.h"
#include "ui/scenes/billiards/Preview.h"
#include "ui/scenes/billiards/Shots.h"
#include "ui/scenes/billiards/TableBackground.h"
#include "ui/scenes/billiards/TrailLegend.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

const billiards::Table& tableOn(const RenderContext& context)
{
    return billiards::tableOf(context.engine().parameters());
}

/// Converts an orientation to the picture's axes, in which the table's x and y are swapped.
Orientation asSeen(Orientation attitude)
{
    for (Vec3& axis : attitude)
        std::swap(axis.x, axis.y);
    return attitude;
}

/// An export shows no cue, so there the last shot is still the subject.
double trailOpacity(const RenderContext& context)
{
    constexpr double faint = 0.2;
    return context.view.hasFadedTrails && !context.isExport ? faint : 1;
}

/// A ball in the air looks larger, up to half as much again.
double drawnRadius(const BallState& ball, const Camera& camera)
{
    constexpr Metres doublingHeight = 0.4;
    return (1 + std::min(0.5, (ball.position.z - ball.radius) / doublingHeight)) * ball.radius * camera.scale;
}

/// With red–green colour blindness, the red, brown and green balls have much the colour of the cloth. A pale ring
/// around a ball's dark outline sets it off by brightness alone. The rings lie under all the balls, so none is hidden.
void paintHalo(QPainter& painter, const RenderContext& context, QPointF place, double ballRadius)
{
    const double radius = ballRadius + std::max(1.8, 0.11 * context.style.em());
    paintStamp(painter, context, QStringLiteral("halo"), place, radius, [radius](QPainter& target, QPointF centre) {
        target.setPen(Qt::NoPen);
        target.setBrush(Qt::white);
        target.drawEllipse(centre, radius, radius);
    });
}

TrailLegend keyWithin(double width, const RenderContext& context)
{
    return {context, width - context.style.em()};
}

} // namespace

QColor TablePainter::colourOf(const Engine& engine, BallKey ball, const Theme& theme) const
{
    const BallAppearance appearance = BallAppearance::of(QString::fromStdString(engine.idOf(ball)), ball, theme);
    return appearance.pattern == BallAppearance::Pattern::Dotted ? theme.accent : appearance.colour;
}

Metres TablePainter::border(const RenderContext& context) const
{
    return railWidth(tableOn(context));
}

double TablePainter::footerHeight(double width, const RenderContext& context) const
{
    return keyWithin(width, context).height();
}

void TablePainter::paintGround(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const billiards::Table& table = tableOn(context);
    const Theme& theme = context.style.theme;
    if (context.isExport) {
        m_settledTrails = {};
        paintTableBackground(painter, camera, table, theme);
        return;
    }
    // The table is cached in a pixmap, because drawing its gradients would take most of a frame.
    const BackgroundKey wanted = {
        table.key,      camera.toPixels,   camera.area.toAlignedRect(), painter.device()->devicePixelRatio(),
        theme.isDark(), context.style.em()};
    if (wanted.area.isEmpty())
        return;
    if (std::exchange(m_backgroundKey, wanted) != wanted) {
        m_settledTrails = {};
        m_background = QPixmap(wanted.area.size() * wanted.pixelRatio);
        m_background.setDevicePixelRatio(wanted.pixelRatio);
        m_background.fill(theme.paper);
        QPainter own(&m_background);
        own.setRenderHint(QPainter::Antialiasing);
        own.translate(-wanted.area.topLeft());
        paintTableBackground(own, camera, table, theme);
    }
    // The grid and kept paths lie between the cloth and the trails, and a camera that follows never stands still.
    const bool maySettle = context.shows(Overlay::Trails) && !context.shows(Overlay::Grid) && context.kept.empty()
                           && !context.followsCentreOfMass();
    if (!maySettle || !m_settledTrails.areStillPartOf(context.run.trails()))
        m_settledTrails = {};
    if (m_settledTrails.isEmpty())
        m_backgroundWithTrails = m_background;
    if (maySettle)
        m_settledTrails.extend(m_backgroundWithTrails, wanted.area.topLeft(), camera, context);
    if (trailOpacity(context) < 1)
        painter.drawPixmap(wanted.area.topLeft(), m_background);
    painter.setOpacity(trailOpacity(context));
    painter.drawPixmap(wanted.area.topLeft(), m_backgroundWithTrails);
    painter.setOpacity(1);
}

void TablePainter::paintTrails(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    paintKeptPaths(painter, camera, context);
    painter.setOpacity(trailOpacity(context));
    if (!isShotKept(context))
        paintShotTrails(painter, camera, context, m_settledTrails);
    painter.setOpacity(1);
}

void TablePainter::paintBalls(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    // In the window, the cue and the preview belong to the tool that aims.
    const std::optional<Strike> strike = openingStrike(context.run.experiment());
    const bool showsCue = context.isExport && strike && context.run.time() == 0 && !context.frozen;
    if (showsCue && showsPreview(context))
        paintPreview(painter, camera, context, previewShot(context.engine(), *strike));

    std::vector<BallState> shown = context.balls;
    for (BallState& ball : shown) {
        if (!ball.isInPlay() && context.frozen && context.frozen->involves(ball.key))
            ball = context.frozen->before[0]; // The diagram shows it at the pocket's edge.
    }
    std::erase_if(shown, [&camera](const BallState& ball) { return !camera.sees(ball); });
    std::ranges::stable_sort(shown, {}, [](const BallState& ball) { return ball.position.z; });

    for (const BallState& ball : shown) {
        const double radius = ball.radius * camera.scale;
        const double shift = (0.7 * ball.position.z - 0.5 * ball.radius) * camera.scale;
        paintStamp(painter, context, QStringLiteral("shadow"), camera.centreOf(ball) + QPointF(shift, shift), radius,
                   [radius](QPainter& target, QPointF centre) {
                       target.setPen(Qt::NoPen);
                       target.setBrush(QColor(0, 0, 0, 70));
                       target.drawEllipse(centre, radius, radius);
                   });
    }
    for (const BallState& ball : shown)
        paintHalo(painter, context, camera.centreOf(ball), drawnRadius(ball, camera));
    for (const BallState& ball : shown)
        paintBall(painter, camera, context, ball);
    for (const BallState& ball : shown) {
        const QString name = context.nameOf(ball.key);
        if (showsCue && context.engine().idOf(ball.key) == strike->ball)
            paintStick(painter, camera, ball, *strike);
        QStringList tag;
        if (context.shows(Overlay::Labels))
            tag.append(context.style.elided(name, 6 * context.style.em()));
        if (ball.motion == Motion::Airborne)
            tag.append(QStringLiteral("↑ %1 m").arg(
                formatValue(withoutResidue(ball.position.z - ball.radius, ball.radius), 2)));
        if (tag.isEmpty())
            continue;
        const QString text = tag.join(u' ');
        const QSizeF size =
            context.style.placeText(text, {}, Qt::AlignCenter).size() + QSizeF(0.4 * context.style.em(), 0);
        if (const std::optional<QRectF> place =
                placeBesideBall(size, camera.centreOf(ball), 1.6 * ball.radius * camera.scale, camera, context))
            context.style.drawTag(painter, text, place->center(), Qt::AlignCenter, context.style.theme.text);
    }
    paintFooter(painter, camera, context);
}

void TablePainter::paintBall(QPainter& painter, const Camera& camera, const RenderContext& context,
                             const BallState& ball)
{
    paintBallAt(painter, context, ball, camera.centreOf(ball), drawnRadius(ball, camera),
                context.run.progress().orientations.orientationAt(context.run.time(), ball));
}

void TablePainter::paintBallAt(QPainter& painter, const RenderContext& context, const BallState& ball, QPointF centre,
                               double radius, const Orientation& attitude)
{
    const QString name = QString::fromStdString(context.engine().idOf(ball.key));
    const BallAppearance appearance = BallAppearance::of(name, ball.key, context.style.theme);
    const auto paintOn = [&](QPainter& target, QPointF place) {
        m_balls.paint(target, place, radius, name, appearance, asSeen(attitude));
    };
    if (ball.isInPlay() && ball.motion != Motion::Stationary) {
        paintOn(painter, centre); // It looks different in every frame.
        return;
    }
    std::size_t look = appearance.colour.rgb();
    for (const Vec3& axis : attitude)
        look = qHashMulti(look, axis.x, axis.y, axis.z);
    paintStamp(painter, context, QStringLiteral("pool %1 ").arg(look) + name, centre, 1.01 * radius, paintOn);
}

void TablePainter::paintFooter(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const double em = context.style.em();
    const Metres rail = border(context);
    const TrailLegend key = keyWithin(camera.area.width(), context);
    const QRectF table = QRectF(camera.map({-rail, -rail}), camera.map(tableOn(context).size + Vec2{rail, rail}));
    const double top = std::min(table.bottom() + 0.3 * em, camera.area.bottom() - key.height());
    const double inset = 0.5 * em
                         + std::clamp(table.left() - camera.area.left(), 0.0,
                                      std::max(0.0, (camera.area.width() - key.width()) / 2 - em));
    key.paint(painter, {camera.area.left() + inset, top});

    std::vector<BallState> gone = context.balls;
    std::erase_if(gone, [](const BallState& ball) { return ball.isInPlay(); });
    if (gone.empty())
        return;
    const double radius = 0.56 * em;
    const double wanted =
        camera.area.left() + inset + key.firstRowWidth() + 2.2 * radius * static_cast<double>(gone.size() + 1);
    const double right = std::min(std::max(table.right() - 0.5 * em, wanted), camera.area.right() - 0.5 * em);
    const double room = right - (camera.area.left() + inset + key.firstRowWidth()) - 2.5 * radius;
    const double step = std::clamp(room / static_cast<double>(gone.size()), 0.0, 2.15 * radius);
    QPointF centre(right - 1.25 * radius, top + 0.7 * em);
    painter.setPen(QPen(QColor(0x4A2C18), 2.5 * radius, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre, centre - QPointF(step * static_cast<double>(gone.size() - 1) + 0.1, 0));
    for (auto ball = gone.rbegin(); ball != gone.rend(); ++ball) {
        paintBallAt(painter, context, *ball, centre, radius, BallOrientations().orientationAt(0, *ball));
        centre.rx() -= step;
    }
}

} // namespace carom
