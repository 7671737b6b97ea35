#pragma once

#include <QColor>

#include <array>

namespace carom {

/// The colours of everything drawn. Text has at least 7:1 contrast with `paper` and `window`, and lines 3:1.
struct Theme {
    QColor window; ///< Behind the panels.
    QColor paper; ///< Of a panel, the scene and the chart.
    QColor text;
    QColor quietText;
    QColor line; ///< Axes, walls and outlines that carry meaning.
    QColor rule; ///< Grids and separators, which carry none.
    QColor accent;
    QColor highlight; ///< Behind a symbol that is lit up.
    std::array<QColor, 6> series; ///< For balls and curves. The first four are Okabe and Ito's colour-blind-safe ones.

    static Theme light();
    static Theme dark();

    bool isDark() const { return paper.lightness() < text.lightness(); }
    QColor seriesColour(std::size_t index) const { return series[index % series.size()]; }
    /// The nearest shade of `colour` that can be read as text.
    QColor textShade(const QColor& colour) const;

    friend bool operator==(const Theme&, const Theme&) = default;
};

/// As WCAG 2 defines it, from 1 to 21.
double contrast(const QColor& a, const QColor& b);
/// From `a` at 0 to `b` at 1.
QColor blend(const QColor& a, const QColor& b, double share);

} // namespace carom
