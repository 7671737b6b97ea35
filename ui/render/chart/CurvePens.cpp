#include "ui/render/chart/CurvePens.h"

#include <cmath>

namespace carom {

namespace {

/// In pen widths.
const std::vector<QList<qreal>>& dashPatterns()
{
    static const std::vector<QList<qreal>> patterns = {{},
                                                       {4, 1.6},
                                                       {1.2, 1.2},
                                                       {6, 1.5, 1.2, 1.5},
                                                       {9, 2},
                                                       {4, 1.2, 1.2, 1.2, 1.2, 1.2},
                                                       {2.4, 3.6},
                                                       {1.2, 3},
                                                       {6, 4},
                                                       {2.4, 1.2},
                                                       {1.2, 1.2, 1.2, 4},
                                                       {6, 1.2, 3, 1.2},
                                                       {2.4, 1.2, 2.4, 4},
                                                       {9, 1.5, 2.4, 1.5},
                                                       {1.2, 5},
                                                       {12, 4},
                                                       {4, 4},
                                                       {9, 1.5, 1.2, 1.5, 1.2, 1.5},
                                                       {2.4, 6},
                                                       {4, 1.2, 4, 4},
                                                       {6, 3, 1.2, 3}};
    return patterns;
}

} // namespace

QPen curvePen(const DrawStyle& style, const QColor& colour, std::size_t dash)
{
    QPen pen(colour, 1.3 * style.lineWidth(), Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin);
    if (const QList<qreal>& pattern = dashPatterns()[dash % dashPatterns().size()]; !pattern.isEmpty()) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern(pattern);
    }
    return pen;
}

std::size_t dashPatternCount()
{
    return dashPatterns().size();
}

/// The theme's colours come first. Later runs step round the hues by the golden angle, which never returns to a hue.
QColor colourOfRun(std::size_t run, const Theme& theme)
{
    if (run < theme.series.size())
        return theme.series[run];
    constexpr double goldenTurn = 0.381966;
    constexpr double firstHue = 0.23; // Olive, which lies in the widest gap between the theme's hues.
    constexpr double minContrast = 3; // WCAG's limit for lines.
    const double hue = std::fmod(firstHue + goldenTurn * static_cast<double>(run - theme.series.size()), 1.0);
    QColor colour = QColor::fromHslF(static_cast<float>(hue), 0.9F, run % 2 == 0 ? 0.3F : 0.55F).toRgb();
    while (contrast(colour, theme.paper) < minContrast)
        colour = blend(colour, theme.text, 0.1);
    return colour;
}

QPen runPen(const DrawStyle& style, std::size_t run, bool isDashed)
{
    return curvePen(style, colourOfRun(run, style.theme), isDashed ? run : 0);
}

} // namespace carom
