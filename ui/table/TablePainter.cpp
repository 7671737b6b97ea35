#include "ui/table/TablePainter.h"

#include "physics/model/Numbers.h"
#include "physics/model/Statistics.h"
#include "physics/model/shots/Preview.h"
#include "ui/scene/Marks.h"
#include "ui/table/Furniture.h"
#include "ui/table/PathKey.h"
#include "ui/table/Paths.h"
#include "ui/table/Stick.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

const billiards::Table& tableOn(const Stage& stage)
{
    return billiards::tableOf(stage.engine().parameters());
}

/// Converts an orientation to the picture's axes, in which the table's x and y are swapped.
Attitude asSeen(Attitude attitude)
{
    for (Vec3& axis : attitude)
        std::swap(axis.x, axis.y);
    return attitude;
}

PathKey keyWithin(double width, const Stage& stage)
{
    return {stage, width - stage.ink.em()};
}

} // namespace

QColor TablePainter::colourOf(const Engine& engine, BallKey ball, const Theme& theme) const
{
    const Livery livery = Livery::of(QString::fromStdString(engine.idOf(ball)), ball, theme);
    return livery.pattern == Livery::Pattern::Dotted ? theme.accent : livery.colour;
}

Metres TablePainter::border(const Stage& stage) const
{
    return railWidth(tableOn(stage));
}

double TablePainter::footerHeight(double width, const Stage& stage) const
{
    return keyWithin(width, stage).height();
}

void TablePainter::paintGround(QPainter& painter, const Camera& camera, const Stage& stage)
{
    const billiards::Table& table = tableOn(stage);
    const Theme& theme = stage.ink.theme;
    if (stage.isExport) {
        paintFurniture(painter, camera, table, theme);
        return;
    }
    // The table is cached in a pixmap, because drawing its gradients would take most of a frame.
    const Backdrop wanted = {table.key, camera.toPixels, camera.area.toAlignedRect(),
                             painter.device()->devicePixelRatio(), theme.isDark()};
    if (wanted.area.isEmpty())
        return;
    if (std::exchange(m_backdrop, wanted) != wanted) {
        m_furniture = QPixmap(wanted.area.size() * wanted.pixelRatio);
        m_furniture.setDevicePixelRatio(wanted.pixelRatio);
        m_furniture.fill(theme.paper);
        QPainter own(&m_furniture);
        own.setRenderHint(QPainter::Antialiasing);
        own.translate(-wanted.area.topLeft());
        paintFurniture(own, camera, table, theme);
    }
    painter.drawPixmap(wanted.area.topLeft(), m_furniture);
}

void TablePainter::paintTrails(QPainter& painter, const Camera& camera, const Stage& stage)
{
    paintKeptPaths(painter, camera, stage);
    if (!isShotKept(stage))
        paintShotTrails(painter, camera, stage);
}

void TablePainter::paintBalls(QPainter& painter, const Camera& camera, const Stage& stage)
{
    // In the window, the cue and the preview belong to the tool that aims.
    const std::optional<Strike>& strike = stage.run.experiment().strike;
    const bool showsCue = stage.isExport && strike && stage.run.time() == 0 && !stage.frozen;
    if (showsCue && showsPreview(stage))
        paintPreview(painter, camera, stage, previewShot(stage.engine(), *strike));

    std::vector<BallState> shown = stage.balls;
    for (BallState& ball : shown) {
        if (!ball.isInPlay() && stage.frozen && stage.frozen->involves(ball.key))
            ball = stage.frozen->before[0]; // The diagram shows it at the pocket's edge.
    }
    std::erase_if(shown, [&camera](const BallState& ball) { return !camera.sees(ball); });
    std::ranges::stable_sort(shown, {}, [](const BallState& ball) { return ball.position.z; });

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 70));
    for (const BallState& ball : shown) {
        const double radius = ball.radius * camera.scale;
        const double shift = (0.7 * ball.position.z - 0.5 * ball.radius) * camera.scale;
        painter.drawEllipse(camera.centreOf(ball) + QPointF(shift, shift), radius, radius);
    }
    for (const BallState& ball : shown)
        paintBall(painter, camera, stage, ball);
    for (const BallState& ball : shown) {
        const QString name = stage.nameOf(ball.key);
        if (showsCue && name.toStdString() == strike->ball)
            paintStick(painter, camera, ball, *strike);
        QStringList tag;
        if (stage.shows(Overlay::Labels))
            tag.append(stage.ink.elided(name, 6 * stage.ink.em()));
        if (ball.motion == Motion::Airborne)
            tag.append(QStringLiteral("↑ %1 m").arg(
                formatValue(withoutResidue(ball.position.z - ball.radius, ball.radius), 2)));
        if (tag.isEmpty())
            continue;
        const QString text = tag.join(u' ');
        const QSizeF size = stage.ink.placeText(text, {}, Qt::AlignCenter).size() + QSizeF(0.4 * stage.ink.em(), 0);
        if (const std::optional<QRectF> place =
                placeBesideBall(size, camera.centreOf(ball), 1.6 * ball.radius * camera.scale, camera, stage))
            stage.ink.drawTag(painter, text, place->center(), Qt::AlignCenter, stage.ink.theme.text);
    }
    paintFooter(painter, camera, stage);
}

void TablePainter::paintBall(QPainter& painter, const Camera& camera, const Stage& stage, const BallState& ball)
{
    // A ball in the air looks larger, up to half as much again.
    constexpr Metres doublingHeight = 0.4;
    const double nearness = 1 + std::min(0.5, (ball.position.z - ball.radius) / doublingHeight);
    const QString name = stage.nameOf(ball.key);
    m_balls.paint(painter, camera.centreOf(ball), nearness * ball.radius * camera.scale, name,
                  Livery::of(name, ball.key, stage.ink.theme),
                  asSeen(stage.run.progress().markings.attitudeAt(stage.run.time(), ball)));
}

void TablePainter::paintFooter(QPainter& painter, const Camera& camera, const Stage& stage)
{
    const double em = stage.ink.em();
    const Metres rail = border(stage);
    const PathKey key = keyWithin(camera.area.width(), stage);
    const QRectF table = QRectF(camera.map({-rail, -rail}), camera.map(tableOn(stage).size + Vec2{rail, rail}));
    const double top = std::min(table.bottom() + 0.3 * em, camera.area.bottom() - key.height());
    const double inset = 0.5 * em
                         + std::clamp(table.left() - camera.area.left(), 0.0,
                                      std::max(0.0, (camera.area.width() - key.width()) / 2 - em));
    key.paint(painter, {camera.area.left() + inset, top});

    std::vector<BallState> gone = stage.balls;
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
        const QString name = stage.nameOf(ball->key);
        m_balls.paint(painter, centre, radius, name, Livery::of(name, ball->key, stage.ink.theme),
                      asSeen(Markings().attitudeAt(0, *ball)));
        centre.rx() -= step;
    }
}

} // namespace carom
