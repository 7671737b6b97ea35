#pragma once

#include <QFont>
#include <QStringList>

class QColor;
class QPainter;
class QPointF;

namespace carom {

/// Plain text that is wrapped once, so that it takes the same lines on the screen and on paper.
class Paragraph {
public:
    Paragraph() = default;
    Paragraph(const QString& text, const QFont& font, double width);

    double height() const { return m_lineHeight * static_cast<double>(m_lines.size()); }
    double lineHeight() const { return m_lineHeight; }
    double baseline() const { return m_ascent; }
    void paint(QPainter& painter, QPointF topLeft, const QColor& colour) const;

private:
    QStringList m_lines;
    QFont m_font;
    double m_lineHeight = 0;
    double m_ascent = 0;
};

} // namespace carom
