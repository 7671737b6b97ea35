#include "ui/scenes/billiards/CueStick.h"

#include <QPainter>

#include <algorithm>

namespace carom {

QLineF stickAxis(const Camera& camera, const BallState& ball, const Strike& strike)
{
    constexpr Metres stickLength = 1.3;
    constexpr Metres seenUpright = 0.08;
    constexpr Seconds backswing = 0.012;
    constexpr Metres maxBackswing = 0.12;
    const Vec2 forward = {std::cos(toRadians(strike.aim)), std::sin(toRadians(strike.aim))};
    const Vec2 left = {-forward.y, forward.x};
    const double flatness = std::cos(toRadians(strike.elevation));
    const Metres gap = ball.radius + std::min(maxBackswing, backswing * strike.speed);
    const Vec2 tip = ball.position.xy() + strike.side * ball.radius * left - gap * flatness * forward;
    return {camera.map(tip), camera.map(tip - std::max(seenUpright, stickLength * flatness) * forward)};
}

void paintStick(QPainter& painter, const Camera& camera, const BallState& ball, const Strike& strike)
{
    struct Part {
        double end; ///< As a share of the length.
        QRgb colour;
    };
    constexpr std::array<Part, 7> parts = {{{0.008, 0x3D7FD0},
                                            {0.03, 0xFBF8EE},
                                            {0.52, 0xE9C990},
                                            {0.535, 0xFBF8EE},
                                            {0.7, 0x5A2413},
                                            {0.92, 0x23262B},
                                            {1, 0x5A2413}}};
    constexpr Metres tipRadius = 0.0075;
    constexpr Metres buttRadius = 0.016;
    const QLineF axis = stickAxis(camera, ball, strike);
    const QPointF across = QPointF(-axis.dy(), axis.dx()) / axis.length();
    const auto edge = [&](double share, double side) {
        return axis.pointAt(share) + side * std::lerp(tipRadius, buttRadius, share) * camera.scale * across;
    };
    // Qt's SVG writer ignores the painter's clip, so the outline itself is cut to the picture.
    const QPolygonF frame(camera.area);
    painter.setPen(QPen(QColor(0x2B1B10), 0.002 * camera.scale));
    double start = 0;
    for (const Part& part : parts) {
        painter.setBrush(QColor(part.colour));
        painter.drawPolygon(
            QPolygonF({edge(start, 1), edge(part.end, 1), edge(part.end, -1), edge(start, -1)}).intersected(frame));
        start = part.end;
    }
}

} // namespace carom
