#include "ui/render/cards/Paragraph.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace carom {

Paragraph::Paragraph(const QString& text, const QFont& font, double width)
    : m_font(font)
    , m_lineHeight(std::round(1.3 * font.pixelSize()))
    , m_ascent(font.pixelSize())
{
    if (text.isEmpty())
        return;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        m_lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
}

void Paragraph::paint(QPainter& painter, QPointF topLeft, const QColor& colour) const
{
    painter.setFont(m_font);
    painter.setPen(colour);
    for (const QString& line : m_lines) {
        painter.drawText(topLeft + QPointF(0, m_ascent), line);
        topLeft.ry() += m_lineHeight;
    }
}

} // namespace carom
