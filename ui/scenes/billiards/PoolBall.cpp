#include "ui/scenes/billiards/PoolBall.h"

#include <QPainter>

namespace carom {
namespace {

constexpr QRgb ivory = 0xFBF8EE;
/// The angular radii of the round markings, as seen from the ball's centre.
constexpr Degrees dotReach = 15;
constexpr Degrees numberReach = 39;
constexpr Degrees stripeCapReach = 46;

/// The outline of as much of a round patch on the unit sphere as faces the viewer.
QPolygonF visiblePatch(Vec3 middle, Degrees reach)
{
    const double depth = std::cos(toRadians(reach));
    const double width = std::sin(toRadians(reach));
    if (middle.z <= -width)
        return {};
    const double lean = length(middle.xy());
    const Vec2 out = lean > 0 ? middle.xy() / lean : Vec2{1, 0};
    const QPointF outwards(out.x, out.y);
    const QPointF across(-out.y, out.x);
    const bool isWhole = middle.z >= width;

    constexpr int halfSteps = 10;
    QPolygonF outline;
    const double rim =
        isWhole ? std::numbers::pi : std::acos(std::clamp(-depth * middle.z / (width * lean), -1.0, 1.0));
    for (int step = -halfSteps; step <= halfSteps; ++step) {
        const double angle = rim * step / halfSteps;
        outline << (depth * lean - width * std::cos(angle) * middle.z) * outwards + width * std::sin(angle) * across;
    }
    // The rest of the patch's edge is behind the ball, so the outline is closed along the ball's silhouette.
    const double limb = isWhole ? 0 : std::acos(std::min(1.0, depth / lean));
    for (int step = halfSteps - 2; !isWhole && step > -halfSteps; step -= 2)
        outline << std::cos(limb * step / halfSteps) * outwards + std::sin(limb * step / halfSteps) * across;
    return outline;
}

} // namespace

BallAppearance BallAppearance::of(const QString& id, BallKey key, const Theme& theme)
{
    constexpr std::array<QRgb, 8> colours = {0xF7C411, 0x1746B8, 0xDE2B22, 0x63309C,
                                             0xF57A16, 0x0B5E2F, 0x82202A, 0x16181C};
    if (id == QLatin1String(QT_TRANSLATE_NOOP("BallName", "cue")))
        return {Pattern::Dotted, ivory};
    const std::size_t number = id.toUInt();
    if (number < 1 || number > 15)
        return {Pattern::Solid, theme.seriesColour(key)};
    return {number > 8 ? Pattern::Striped : Pattern::Solid, colours[(number - 1) % colours.size()]};
}

const QPainterPath& PoolBallPainter::lettering(const QString& id)
{
    if (!m_letterings.contains(id)) {
        constexpr int drawnSize = 100;
        QFont font = DrawStyle::of(Theme::light(), drawnSize).font;
        font.setWeight(QFont::Bold);
        QPainterPath path;
        if (id.size() <= 2)
            path.addText(0, 0, font, id);
        const QRectF bounds = path.boundingRect();
        const double scale = std::min(1.12 / drawnSize, 0.98 / std::max(1.0, bounds.width()));
        m_letterings.insert(id, QTransform::fromScale(scale, scale).map(path.translated(-bounds.center())));
    }
    return m_letterings[id];
}

void PoolBallPainter::paint(QPainter& painter, QPointF centre, double radius, const QString& id,
                            const BallAppearance& appearance, const Orientation& attitude)
{
    const QTransform toPixels(radius, 0, 0, radius, centre.x(), centre.y());
    const auto paintPatches = [&](Vec3 axis, Degrees reach, const QColor& colour) {
        painter.setBrush(colour);
        for (const Vec3 middle : {axis, -axis}) {
            if (const QPolygonF patch = visiblePatch(middle, reach); !patch.isEmpty())
                painter.drawPolygon(toPixels.map(patch));
        }
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(appearance.colour);
    painter.drawEllipse(centre, radius, radius);

    const auto [down, right, front] = attitude;
    if (appearance.pattern == BallAppearance::Pattern::Dotted) {
        for (const Vec3 axis : attitude)
            paintPatches(axis, dotReach, QColor(0xD22B22));
    } else {
        if (appearance.pattern == BallAppearance::Pattern::Striped)
            paintPatches(down, stripeCapReach, ivory);
        paintPatches(front, numberReach, ivory);
        // The number is flat, so near the edge, where it would stick out, it is left off.
        constexpr double minFacing = 0.45;
        const double side = front.z < 0 ? -1 : 1;
        const Vec3 place = 0.86 * side * front;
        const QTransform onBall(side * right.x, side * right.y, down.x, down.y, place.x, place.y);
        if (std::abs(front.z) > minFacing)
            painter.fillPath((onBall * toPixels).map(lettering(id)), QColor(0x14161A));
    }

    // Only the rim is shaded, and in flat tones: not every SVG or PDF viewer draws a gradient with transparency.
    painter.setBrush(QColor(255, 255, 255, 120));
    painter.drawEllipse(centre - QPointF(0.5, 0.55) * radius, 0.15 * radius, 0.15 * radius);
    painter.setBrush(QColor(0, 0, 0, 45));
    const QPolygonF shade = visiblePatch(unit(Vec3{0.6, 0.66, -0.62}), 80);
    painter.drawPolygon(toPixels.map(shade));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 170), 0.09 * radius));
    painter.drawEllipse(centre, 0.96 * radius, 0.96 * radius);
}

} // namespace carom
