#include "ui/render/style/DrawStyle.h"

#include "ui/render/style/Fonts.h"

#include <QPainter>

#include <algorithm>

namespace carom {

DrawStyle DrawStyle::of(const Theme& theme, int pixelSize)
{
    QFont font(textFontFamily());
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixelSize);
    return {theme, font};
}

QFont DrawStyle::boldFont() const
{
    QFont bold = font;
    bold.setWeight(QFont::Medium);
    return bold;
}

QString DrawStyle::elided(const QString& text, double width) const
{
    constexpr qsizetype maxLineLength = 400;
    return QFontMetricsF(font).elidedText(text.left(maxLineLength).replace(u'\n', u' '), Qt::ElideRight, width);
}

QPen DrawStyle::pen(const QColor& colour, double weight, Qt::PenStyle penStyle) const
{
    return {colour, lineWidth() * weight, penStyle, penStyle == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap,
            Qt::RoundJoin};
}

QRectF DrawStyle::placeText(const QString& text, QPointF anchor, Qt::Alignment side) const
{
    const QSizeF size(widthOf(text), 1.25 * em());
    const double across = side.testFlag(Qt::AlignLeft) ? 0 : side.testFlag(Qt::AlignRight) ? 1 : 0.5;
    const double down = side.testFlag(Qt::AlignTop) ? 0 : side.testFlag(Qt::AlignBottom) ? 1 : 0.5;
    return {anchor - QPointF(across * size.width(), down * size.height()), size};
}

void DrawStyle::drawText(QPainter& painter, const QString& text, QPointF anchor, Qt::Alignment side,
                         const QColor& colour, bool bold) const
{
    const DrawStyle used = {theme, bold ? boldFont() : font};
    const QRectF place = used.placeText(text, anchor, side);
    painter.setFont(used.font);
    painter.setPen(colour);
    painter.drawText(QPointF(place.left(), place.center().y() + 0.355 * em()), text);
}

void DrawStyle::drawTag(QPainter& painter, const QString& text, QPointF anchor, Qt::Alignment side,
                        const QColor& colour) const
{
    const double margin = 0.2 * em();
    QColor patch = theme.paper;
    patch.setAlphaF(0.9F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(patch);
    painter.drawRoundedRect(placeText(text, anchor, side).adjusted(-margin, 0, margin, 0), margin, margin);
    drawText(painter, text, anchor, side, colour);
}

void DrawStyle::drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double weight,
                          Qt::PenStyle penStyle) const
{
    const double size = QLineF(from, to).length();
    if (size < lineWidth())
        return;
    const double head = std::min(size, lineWidth() * (2.6 + 2 * weight));
    const QPointF along = (to - from) / size;
    const QPointF across(-along.y(), along.x());
    const QPointF neck = to - head * along;
    QPen shaft = pen(colour, weight, penStyle);
    shaft.setCapStyle(Qt::FlatCap);
    painter.setPen(shaft);
    painter.drawLine(from, neck + 0.5 * along);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({to, neck + 0.48 * head * across, neck - 0.48 * head * across}));
}

QRectF clampedTo(QRectF rectangle, const QRectF& bounds)
{
    rectangle.moveLeft(std::max(bounds.left(), std::min(rectangle.left(), bounds.right() - rectangle.width())));
    rectangle.moveTop(std::max(bounds.top(), std::min(rectangle.top(), bounds.bottom() - rectangle.height())));
    return rectangle;
}

} // namespace carom
