#pragma once

#include "ui/render/style/Theme.h"

#include <QFont>
#include <QFontMetricsF>
#include <QPen>

class QPainter;

namespace carom {

/// The colours and the size to draw with. Every length in a drawing is a multiple of the text's size, so the window,
/// a projector and an export of any size all look alike.
struct DrawStyle {
    /// The size of sentences and notes, as a share of the font's size. No text in the window is smaller.
    static constexpr double smallPrint = 0.94;

    Theme theme = Theme::light();
    QFont font;

    /// The program's text font at a size in pixels.
    static DrawStyle of(const Theme& theme, int pixelSize);

    double em() const { return font.pixelSize(); }
    /// 2 px beside text of 14 px, and over 3 px in Present.
    double lineWidth() const { return em() / 7; }
    QFont boldFont() const;
    double widthOf(const QString& text) const { return QFontMetricsF(font).horizontalAdvance(text); }
    QString elided(const QString& text, double width) const;
    /// A round-ended pen, `weight` times the width of a line.
    QPen pen(const QColor& colour, double weight = 1, Qt::PenStyle penStyle = Qt::SolidLine) const;

    /// Where one line of text lies when that side or corner of it is at `anchor`.
    QRectF placeText(const QString& text, QPointF anchor, Qt::Alignment side) const;
    /// Draws one line of plain text.
    void drawText(QPainter& painter, const QString& text, QPointF anchor, Qt::Alignment side, const QColor& colour,
                  bool bold = false) const;
    /// The same on a patch of paper, to stand out from whatever is behind it.
    void drawTag(QPainter& painter, const QString& text, QPointF anchor, Qt::Alignment side,
                 const QColor& colour) const;
    void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double weight = 1,
                   Qt::PenStyle penStyle = Qt::SolidLine) const;

    friend bool operator==(const DrawStyle&, const DrawStyle&) = default;
};

/// The rectangle moved by as little as it takes to lie within the bounds.
QRectF clampedTo(QRectF rectangle, const QRectF& bounds);

} // namespace carom
