#pragma once

#include "ui/render/math/Box.h"

#include <QFont>

#include <limits>

class QPainter;

namespace carom {

struct FormulaStyle {
    /// Latin Modern looks small beside a text font: this many times the text's size makes them a match.
    static constexpr double sizeBesideText = 1.2;

    double pixelSize = 18;
    QColor colour = Qt::black;
    QFont textFont = {}; ///< For `\text`; its size does not matter.
    double maxWidth = std::numeric_limits<double>::infinity();
    bool breakAtEveryRelation = false; ///< In a chain such as a = b = c, even if it would fit.
};

/// A typeset formula, in the subset of TeX that docs/developers/formula-cards.md lists. All lengths are in pixels.
class Formula {
public:
    /// Never wider than `style.maxWidth`. For TeX outside the subset, the formula is empty and has an `error`.
    static Formula typeset(const QString& tex, const FormulaStyle& style);

    /// Tight around the ink above and below.
    QSizeF size() const { return {m_box.width, m_box.height()}; }
    /// Of the first line, from the top.
    double baseline() const { return m_box.ascent; }
    /// True if a row took more than one line.
    bool isBroken() const { return m_isBroken; }
    QString error() const { return m_error; }

    void paint(QPainter& painter, QPointF topLeft) const;

private:
    math::Box m_box;
    QColor m_colour;
    QFont m_textFont;
    bool m_isBroken = false;
    QString m_error;
};

} // namespace carom
