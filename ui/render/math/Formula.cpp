#include "ui/render/math/Formula.h"

#include "ui/render/math/Lines.h"
#include "ui/render/math/MathFont.h"
#include "ui/render/math/Parser.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Aligns a bar with the pixel grid, because one that straddles two rows of pixels is antialiased to grey.
QRectF pixelAlignedRule(const QRectF& rule, const QPainter& painter)
{
    const QTransform toDevice = painter.deviceTransform();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toDevice.isRotating())
        return rule;
    const QRectF pixels = toDevice.mapRect(rule);
    const double thickness = std::max(1.0, std::round(pixels.height()));
    return toDevice.inverted().mapRect(
        QRectF(pixels.left(), std::round(pixels.center().y() - thickness / 2), pixels.width(), thickness));
}

} // namespace

Formula Formula::typeset(const QString& tex, const FormulaStyle& style)
{
    Formula formula;
    formula.m_colour = style.colour;
    formula.m_textFont = style.textFont;
    formula.m_textFont.setPixelSize(math::Typesetter::textPixels);
    formula.m_textFont.setHintingPreference(QFont::PreferNoHinting);
    try {
        math::Lines lines = math::setLines(math::parseTex(tex), math::Typesetter(formula.m_textFont),
                                           std::max(1.0, style.maxWidth) / style.pixelSize, style.breakAtEveryRelation);
        formula.m_box = std::move(lines.box);
        formula.m_box.scale(style.pixelSize);
        formula.m_isBroken = lines.isBroken;
    } catch (const math::TexError& error) {
        formula.m_error = error.message;
    }
    std::stable_partition(formula.m_box.marks.begin(), formula.m_box.marks.end(), [](const math::GlyphItem& mark) {
        return mark.kind == math::GlyphItem::Kind::BackgroundKey;
    });
    return formula;
}

void Formula::paint(QPainter& painter, QPointF topLeft) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_textFont);
    painter.translate(topLeft + QPointF(0, baseline()));
    const QTransform origin = painter.transform();
    for (const math::GlyphItem& mark : m_box.marks) {
        const QColor colour = mark.colour.isValid() ? mark.colour : m_colour;
        const QTransform placed(mark.place.width(), 0, 0, mark.place.height(), mark.place.x(), mark.place.y());
        switch (mark.kind) {
        case math::GlyphItem::Kind::Glyph:
            painter.fillPath(placed.map(mark.glyph->outline), colour);
            break;
        case math::GlyphItem::Kind::Text:
            painter.setPen(colour);
            painter.setTransform(placed * origin);
            painter.drawText(QPointF(), mark.text);
            painter.setTransform(origin);
            break;
        case math::GlyphItem::Kind::Rule:
            painter.fillRect(pixelAlignedRule(mark.place, painter), colour);
            break;
        case math::GlyphItem::Kind::BackgroundKey:
            painter.fillRect(mark.place, colour);
            break;
        }
    }
    painter.restore();
}

} // namespace carom
