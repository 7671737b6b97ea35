#include "physics/model/measurements/TurnedTable.h"

#include "physics/model/measurements/TableCell.h"
#include "physics/model/measurements/TableHeader.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace carom {

namespace {

struct LabelledRow {
    QStringList cells; ///< From its first filled cell on.
    qsizetype indent = 0; ///< The empty cells before those.
    qsizetype numbers = 0;
    qsizetype texts = 0;
    bool hasLabel = false;

    static LabelledRow of(const TableText& text, std::size_t index)
    {
        LabelledRow row;
        for (const std::string& field : text.fields(index)) {
            const TableCell cell = TableCell::parse(field);
            if (row.cells.isEmpty() && field.empty()) {
                ++row.indent;
            } else if (text.separator() == ' ' && cell.isText() && row.hasLabel && row.cells.size() == 1) {
                row.cells.front() += u' ' + QString::fromStdString(field);
            } else {
                row.hasLabel |= row.cells.isEmpty() && cell.isText();
                row.numbers += cell.isNumber() || cell.isDitto() ? 1 : 0;
                row.texts += cell.isText() ? 1 : 0;
                row.cells.append(QString::fromStdString(field));
            }
        }
        return row;
    }

    bool isSeries() const { return hasLabel && numbers >= 2 && numbers >= texts; }
    bool hasUnit() const { return !TableHeader::unitOfLabel(cells.front()).symbol.isEmpty(); }
};

/// A row such as "Trial 1, Trial 2" or "1, 2, 3", which numbers the columns and names no quantity.
bool numbersTheColumns(const LabelledRow& row)
{
    static const QRegularExpression trial(
        QStringLiteral("^(trial|try|run|test|versuch|messung|essai|mesure|ensayo|intento|prueba)"),
        QRegularExpression::CaseInsensitiveOption);
    for (qsizetype first = 0; first < 2; ++first) {
        const qsizetype count = TableHeader::countOfRepeats(row.cells, first);
        if (count >= 3 || (count == 2 && (row.texts == 0 || row.cells[first].contains(trial))))
            return true;
    }
    return false;
}

/// Each cell becomes a column, which is named after the cell's column and its row. The names are put on `line`.
QByteArray asOneTrial(const LabelledRow& header, std::span<const LabelledRow> rows, int line)
{
    QByteArray names(line - 1, '\n');
    QByteArray values;
    for (const LabelledRow& row : rows) {
        for (qsizetype cell = 1; cell < row.cells.size(); ++cell) {
            const QString name =
                header.cells.value(row.indent + cell - header.indent) + QStringLiteral(": ") + row.cells.front();
            names += TableText::quoted(name.toUtf8()) + '\t';
            values += TableText::quoted(row.cells[cell].toUtf8()) + '\t';
        }
    }
    return names + '\n' + values;
}

} // namespace

QStringList TurnedTable::cellsOf(const TableText& text, std::size_t row)
{
    return LabelledRow::of(text, row).cells;
}

std::optional<TurnedTable> TurnedTable::of(const TableText& text)
{
    constexpr std::size_t maxRows = 60;
    if (text.rowCount() > maxRows)
        return std::nullopt;
    std::vector<LabelledRow> rows;
    rows.reserve(text.rowCount());
    for (std::size_t index = 0; index < text.rowCount(); ++index)
        rows.push_back(LabelledRow::of(text, index));
    const auto lineOf = [&](auto row) { return text.lineOf(static_cast<std::size_t>(row - rows.begin())); };

    const auto series = std::ranges::find_if(rows, &LabelledRow::isSeries);
    if (series == rows.end())
        return std::nullopt;
    auto end = series + 1;
    while (end != rows.end() && end->hasLabel && end->indent == series->indent && lineOf(end) == lineOf(end - 1) + 1
           && (end->numbers > 0 || end->cells.size() == 1))
        ++end;
    const bool hasHeader =
        series != rows.begin() && (series - 1)->indent + (series - 1)->cells.size() > series->indent + 2;
    const auto first = hasHeader && lineOf(series - 1) + 1 == lineOf(series) ? series - 1 : series;
    const auto isUpright = [](const LabelledRow& row) { return !row.hasLabel && row.numbers > 0; };
    if (std::any_of(rows.begin(), first, isUpright) || std::any_of(end, rows.end(), isUpright))
        return std::nullopt;

    // The labels of an upright table name balls or trials. They have no units, and the names stand above the numbers.
    QStringList labels;
    qsizetype width = 0;
    for (auto row = series; row != end; ++row) {
        labels.append(row->cells.front());
        width = std::max(width, row->cells.size());
    }
    const qsizetype units = std::count_if(series, end, std::mem_fn(&LabelledRow::hasUnit));
    const bool areLabelsNumbered = TableHeader::countOfRepeats(labels, 0) == labels.size();
    const auto namesEveryColumn = [width](const LabelledRow& row) { return row.texts >= width && row.numbers == 0; };
    const bool liesOnItsSide = hasHeader ? 2 * units >= labels.size()
                                         : (units > 0 || (width > 3 && width > labels.size() && !areLabelsNumbered))
                                               && std::none_of(rows.begin(), first, namesEveryColumn);
    if (!liesOnItsSide || width > static_cast<qsizetype>(TableText::maxColumns))
        return std::nullopt;

    TurnedTable turned;
    if (hasHeader && !numbersTheColumns(*(series - 1))) {
        const LabelledRow& header = *(series - 1);
        const auto hasUnit = [](const QString& cell) { return !TableHeader::unitOfLabel(cell).symbol.isEmpty(); };
        if (header.numbers > 0 || std::ranges::any_of(header.cells, hasUnit)
            || width * labels.size() > static_cast<qsizetype>(TableText::maxColumns)
            || std::any_of(series, end, [](const LabelledRow& row) { return row.texts > 1; }))
            return std::nullopt;
        turned.text = asOneTrial(header, {series, end}, lineOf(series - 1));
    } else {
        turned = {QByteArray(series->indent, '\n'), lineOf(first)};
        for (qsizetype column = series->indent; column < series->indent + width; ++column) {
            for (auto row = first; row != end; ++row)
                turned.text += TableText::quoted(row->cells.value(column - row->indent).toUtf8()) + '\t';
            turned.text += '\n';
        }
    }
    for (auto row = rows.begin(); row != rows.end() && !turned.lineLeftOut; ++row) {
        if ((row < first || row >= end) && row->numbers > 0)
            turned.lineLeftOut = lineOf(row);
    }
    return turned;
}

} // namespace carom
