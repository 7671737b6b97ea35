#include "ui/render/scene/BallShading.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace carom {

BallShade BallShade::of(const QColor& colour, const Theme& theme)
{
    constexpr double textContrast = 7;
    // Raising the lightness at full saturation keeps the colour vivid, where mixing in white would make it pale.
    QColor face = colour;
    for (float lightness = colour.lightnessF(); contrast(face, ink()) < textContrast && lightness < 1;
         lightness += 0.02F)
        face = QColor::fromHslF(colour.hslHueF(), std::max(colour.hslSaturationF(), 0.8F), lightness).toRgb();
    return {face, colour, theme.isDark() ? blend(colour, theme.paper, 0.3) : blend(colour, theme.text, 0.45)};
}

HeavinessScale::HeavinessScale(std::span<const BallState> balls)
{
    if (balls.empty())
        return;
    constexpr double ratioOfFullScale = 3;
    const auto [lightest, heaviest] = std::ranges::minmax(balls, {}, &BallState::mass);
    m_lightest = lightest.mass;
    m_logSpan = std::log(std::max(heaviest.mass / lightest.mass, ratioOfFullScale));
}

double HeavinessScale::of(const BallState& ball) const
{
    return m_logSpan > 0 ? std::log(ball.mass / m_lightest) / m_logSpan : 0;
}

double faceRadius(double radius, double heaviness, const DrawStyle& style)
{
    return radius - std::min(0.12 * radius, 0.8 * style.lineWidth()) - 0.2 * heaviness * radius;
}

void paintShadedBall(QPainter& painter, QPointF centre, double radius, const BallShade& shade, double heaviness,
                     const DrawStyle& style)
{
    // Two filled discs are much quicker than one with a stroked outline.
    const double outer = std::max(radius, style.lineWidth() / 2);
    const double inner = faceRadius(outer, heaviness, style);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade.rim);
    painter.drawEllipse(centre, outer, outer);
    QRadialGradient light(centre - QPointF(0.35, 0.42) * inner, 1.55 * inner);
    light.setStops({{0, blend(shade.face, Qt::white, 0.8)},
                    {0.28, blend(shade.face, Qt::white, 0.22)},
                    {0.68, shade.face},
                    {1, shade.body}});
    painter.setBrush(light);
    painter.drawEllipse(centre, inner, inner);
}

} // namespace carom
