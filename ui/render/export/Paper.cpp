#include "ui/render/export/Paper.h"

#include "ui/render/export/PdfFile.h"
#include "ui/render/style/ModelLabel.h"

#include <QPagedPaintDevice>
#include <QTextLayout>

namespace carom {
namespace {

/// Text of 28 px at 192 dots an inch is 10.5 pt.
constexpr int paperResolution = 192;
constexpr int paperText = 28;

} // namespace

QByteArray Paper::pdf(const QString& title, const Content& content)
{
    return pdfFile(title, QPageSize(QPageSize::A4), paperResolution,
                   [&](QPagedPaintDevice& pages) { print(pages, content); });
}

bool Paper::print(QPagedPaintDevice& device, const Content& content)
{
    constexpr QMarginsF millimetres(18, 14, 18, 14);
    device.setPageMargins(millimetres, QPageLayout::Millimeter);
    Paper paper(device);
    if (!paper.m_painter.isActive())
        return false;
    content(paper);
    return paper.m_painter.end();
}

Paper::Paper(QPagedPaintDevice& device)
    : m_device(device)
    , m_painter(&device)
    , m_style(DrawStyle::of(Theme::light(), paperText))
{
    const double scale = static_cast<double>(device.logicalDpiX()) / paperResolution;
    m_page = QSizeF(device.width(), device.height()) / scale;
    m_painter.scale(scale, scale);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_style.font.setHintingPreference(QFont::PreferNoHinting);
}

QRectF Paper::reserve(double height)
{
    if (m_y + height > m_page.height())
        newPage();
    return {0, std::exchange(m_y, m_y + height), m_page.width(), height};
}

void Paper::newPage()
{
    if (std::exchange(m_y, 0) > 0)
        m_device.newPage();
}

void Paper::beginSection(double minLines)
{
    skip(0.9);
    m_y = reserve(minLines * m_style.em()).top();
}

void Paper::beginQuestion(int number, double minLines)
{
    beginSection(minLines);
    m_style.drawText(m_painter, QString::number(number), {0, m_y}, Qt::AlignLeft | Qt::AlignTop, m_style.theme.accent,
                     true);
}

void Paper::write(const QString& text, const QFont& font, const QColor& colour, double indent)
{
    if (text.isEmpty())
        return;
    const double left = indent * m_style.em();
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width() - left);
    layout.endLayout();
    m_painter.setPen(colour);
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        line.draw(&m_painter, {left, reserve(line.height()).top()});
    }
    skip(0.3);
}

void Paper::writeTitle(const QString& title)
{
    constexpr qsizetype maxLength = 200;
    QFont large = m_style.boldFont();
    large.setPixelSize(qRound(1.7 * m_style.em()));
    write(title.simplified().left(maxLength), large, m_style.theme.accent);
}

void Paper::writeValues(QStringList values, bool isBesideMeasurements)
{
    if (!values.isEmpty() && isBesideMeasurements)
        values.first() = ModelLabel::of(values.first());
    // A line breaks only between two values.
    values.replaceInStrings(QStringLiteral(" "), QStringLiteral("\u00a0"));
    QFont small = m_style.font;
    small.setPixelSize(qRound(0.88 * m_style.em()));
    write(values.join(QStringLiteral("\u00a0\u00a0·  ")), small, m_style.theme.quietText);
}

void Paper::addBlank(const QRectF& strip, const QString& label, const QString& unit, const QString& answer)
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    const auto roomFor = [&](const QString& text) {
        return QPointF(text.isEmpty() ? 0 : m_style.widthOf(text) + 0.5 * em, 0);
    };
    const QPointF start = strip.bottomLeft() - QPointF(0, 0.3 * em);
    const QPointF end(strip.right(), start.y());
    m_style.drawText(m_painter, label, start, Qt::AlignLeft | Qt::AlignBottom, theme.quietText);
    m_style.drawText(m_painter, unit, end, Qt::AlignRight | Qt::AlignBottom, theme.text);
    m_style.drawText(m_painter, answer, start + roomFor(label), Qt::AlignLeft | Qt::AlignBottom, theme.accent, true);
    m_painter.setPen(m_style.pen(theme.line, 0.35));
    m_painter.drawLine(start + roomFor(label), end - roomFor(unit));
}

void Paper::addRow(const QStringList& cells, bool isHeading)
{
    const double em = m_style.em();
    const QMarginsF padding = QMarginsF(0.4, 0.2, 0.4, 0.2) * em;
    const double cellWidth = (width() - 1) / static_cast<double>(cells.size());
    const QRectF bounds = QRectF(0, 0, cellWidth, m_page.height()) - padding;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QFont font = isHeading ? m_style.boldFont() : m_style.font;
    double height = 0;
    for (const QString& text : cells)
        height = std::max(height, QFontMetricsF(font).boundingRect(bounds, flags, text).height());
    QRectF cell = reserve(height + padding.top() + padding.bottom());
    cell.setWidth(cellWidth);
    m_painter.setFont(font);
    for (qsizetype column = 0; column < cells.size(); ++column, cell.translate(cellWidth, 0)) {
        if (isHeading || column == 0)
            m_painter.fillRect(cell, m_style.theme.window);
        m_painter.setPen(m_style.pen(m_style.theme.line, 0.35));
        m_painter.drawRect(cell);
        m_painter.setPen(m_style.theme.text);
        m_painter.drawText(cell - padding, flags, cells[column]);
    }
}

} // namespace carom
