#include "physics/model/measurements/SheetWriter.h"

#include "physics/model/measurements/TableCell.h"
#include "physics/model/measurements/TableText.h"

namespace carom {

void SheetWriter::set(qint64 row, qint64 column, const QByteArray& text)
{
    constexpr qint64 rowsOfASheet = 1 << 20;
    if (text.isEmpty())
        return;
    if (row < 0 || column < 0)
        Workbook::refuseDamaged();
    if (row >= rowsOfASheet)
        TableText::refuseRowCount();
    // One cell past the limit is enough for this sheet to be refused when it is read, and the others stay readable.
    column = std::min(column, static_cast<qint64>(TableText::maxColumns));
    if (row >= std::ssize(m_lines)) {
        m_workbook.countWritten(2 * (row + 1 - std::ssize(m_lines)));
        m_lines.resize(static_cast<std::size_t>(row + 1));
    }
    Line& line = m_lines[static_cast<std::size_t>(row)];
    const QByteArray field = TableText::quoted(text);
    m_workbook.countWritten(field.size() + std::max<qint64>(0, column - line.tabs));
    if (column > line.tabs || line.text.isEmpty()) {
        line.text.append(column - line.tabs, '\t').append(field);
        line.tabs = column;
    } else {
        const auto [start, length] = locate(line, column);
        line.text.replace(start, length, field);
    }
}

std::pair<qsizetype, qsizetype> SheetWriter::locate(const Line& line, qint64 column)
{
    // The search counts towards the limit, which keeps a file from making it go on for minutes.
    m_workbook.countWritten(line.text.size());
    qsizetype start = 0;
    for (; column > 0; --column)
        start = line.text.indexOf('\t', start) + 1;
    const qsizetype end = line.text.indexOf('\t', start);
    return {start, (end < 0 ? line.text.size() : end) - start};
}

void SheetWriter::fill(const Merge& merge)
{
    auto [row, column, lastRow] = merge;
    lastRow = std::min<qint64>(lastRow, std::ssize(m_lines) - 1);
    if (row < 0 || row >= lastRow || column < 0 || column > m_lines[static_cast<std::size_t>(row)].tabs)
        return;
    const Line& line = m_lines[static_cast<std::size_t>(row)];
    const auto [start, length] = locate(line, column);
    const QByteArray text = line.text.mid(start, length);
    if (!TableCell::parse(text.toStdString()).isNumber())
        return;
    while (++row <= lastRow)
        set(row, column, text);
}

QByteArray SheetWriter::finish()
{
    for (const Merge& merge : m_merges)
        fill(merge);
    QByteArray text;
    // As in a CSV, an empty row has a separator. So has a lone cell, whose comma or space is then not taken for one.
    for (const Line& line : m_lines)
        text.append(line.text).append(line.tabs == 0 ? "\t\n" : "\n");
    return text;
}

} // namespace carom
