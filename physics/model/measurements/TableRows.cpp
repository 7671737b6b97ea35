#include "physics/model/measurements/TableRows.h"

#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Errors.h"

#include <algorithm>

namespace carom {

std::ptrdiff_t TableRow::numberCount() const
{
    return std::ranges::count_if(cells, &TableCell::isNumber);
}

std::size_t TableRow::firstFilled() const
{
    const auto isFilled = [](const TableCell& cell) { return cell.kind != TableCell::Kind::Gap; };
    return static_cast<std::size_t>(std::ranges::find_if(cells, isFilled) - cells.begin());
}

std::string_view TableRow::label() const
{
    const std::size_t first = firstFilled();
    return first < cells.size() && cells[first].isText() ? std::string_view(fields[first]) : std::string_view();
}

TableRows::TableRows(const TableText& text)
    : m_text(text)
{
    findTextColumns();
}

TableRow TableRows::parsed(std::size_t index) const
{
    TableRow row = {m_text.fields(index)};
    if (row.fields.size() > TableText::maxColumns) {
        throw InputError(
            TableText::tr("row %1").arg(m_text.lineOf(index)),
            TableReader::tr("The row has more than %1 columns, which is the limit.").arg(TableText::maxColumns));
    }
    row.cells.reserve(row.fields.size());
    for (const std::string& field : row.fields)
        row.cells.push_back(TableCell::parse(field));
    return row;
}

void TableRows::findTextColumns()
{
    // The header of the table is the row of names that has the most numbers under it.
    std::vector<TableRow> rows;
    struct Block {
        std::size_t header = 0;
        std::size_t firstRow = 0;
        std::ptrdiff_t numbers = 0;
    };
    const auto isSetting = [](const TableRow& row) { return !row.label().empty() && row.numberCount() == 1; };
    Block block;
    Block largest;
    for (const std::size_t index : m_text.sample(0)) {
        TableRow row = parsed(index);
        if (row.numberCount() == 0 && std::ranges::count_if(row.cells, &TableCell::isText) > 1) {
            block = {index, rows.size()};
        } else if (row.numberCount() > 0 && !isSummary(row, index) && !numbersRepeats(row, index)) {
            block.numbers += isSetting(row) ? 0 : row.numberCount();
            largest = block.numbers > largest.numbers ? block : largest;
            rows.push_back(std::move(row));
        }
    }
    const auto firstOfLargest = rows.begin() + static_cast<std::ptrdiff_t>(largest.firstRow);
    if (largest.firstRow > 0 && std::all_of(rows.begin(), firstOfLargest, isSetting)) {
        m_afterSettings = largest.header;
        rows.erase(rows.begin(), firstOfLargest);
    }

    // A mean that is worked out below the table must not make labels of the first column's few numbers.
    const auto isResult = [&](const TableRow& row) {
        return !row.label().empty() && rows.front().label().empty() && row.firstFilled() >= rows.front().firstFilled();
    };
    while (rows.size() > 1 && isResult(rows.back()))
        rows.pop_back();

    for (std::size_t index = 0; index < rows.size(); ++index) {
        for (std::size_t column = 0; column < rows[index].cells.size(); ++column) {
            const TableCell& cell = rows[index].cells[column];
            m_numberCounts[column] += cell.isNumber() ? 1 : 0;
            // The upper rows may be settings.
            if (index >= rows.size() / 3)
                m_excessOfTexts[column] += (cell.isText() ? 1 : 0) - (cell.isNumber() ? 1 : 0);
        }
    }
}

TableRow TableRows::at(std::size_t index) const
{
    TableRow row = parsed(index);
    int numbers = 0;
    int strayTexts = 0;
    bool beginsWithWord = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const TableCell& cell = row.cells[column];
        const bool holdsNumbers = !isTextColumn(column) && m_numberCounts[column] > 0;
        if (cell.isText() && holdsNumbers) {
            beginsWithWord |= numbers + strayTexts == 0 && row.fields[column].find_first_of("0123456789") > 2;
            ++strayTexts;
        }
        numbers += cell.isNumber() || (cell.isDitto() && holdsNumbers) ? 1 : 0;
    }
    using Kind = TableRow::Kind;
    if (numbers == 0 && strayTexts == 0)
        row.kind = std::ranges::any_of(row.cells, &TableCell::isText) ? Kind::Words : Kind::Empty;
    else if (beginsWithWord || (numbers == 0 && row.fields.front().find_first_of("0123456789") != 0)
             || isSummary(row, index) || numbersRepeats(row, index))
        row.kind = Kind::Words;
    else
        row.kind = strayTexts == 0 ? Kind::Numbers : Kind::Flawed;
    return row;
}

bool TableRows::isOnlyRemark(const TableRow& row) const
{
    const auto first = std::ranges::find_if(row.cells, &TableCell::isText) - row.cells.begin();
    return row.kind == TableRow::Kind::Words && first > 0 && row.numberCount() == 0
           && std::all_of(m_numberCounts.begin() + first, m_numberCounts.end(), [](int count) { return count == 0; });
}

bool TableRows::isSummary(const TableRow& row, std::size_t index) const
{
    // The name may also stand to the right of a mean, if the row leaves its first column empty.
    if (row.label().empty())
        return !row.cells.empty() && row.fields.front().empty() && row.cells.back().isText() && row.numberCount() > 0
               && TableCell::namesMean(row.fields.back()) && index > 0 && !parsed(index - 1).fields.empty()
               && row.firstFilled() > parsed(index - 1).firstFilled();
    if (TableCell::namesMean(row.label()))
        return true;
    if (!TableCell::namesSummary(row.label()))
        return false;
    // Among the names of pupils, Max is one of them.
    for (const std::size_t other : {index + 1, index - 1}) {
        if (other >= m_text.rowCount())
            continue;
        const TableRow neighbour = parsed(other);
        if (!neighbour.label().empty() && TableCell::namesSummary(neighbour.label()))
            return true;
        if (!neighbour.label().empty() && neighbour.numberCount() > 0 && neighbour.numberCount() == row.numberCount()
            && row.label().size() == std::string_view("Max").size())
            return false;
    }
    return true;
}

bool TableRows::numbersRepeats(const TableRow& row, std::size_t index) const
{
    const auto first = std::ranges::find_if(row.cells, &TableCell::isNumber);
    const std::size_t column = static_cast<std::size_t>(first - row.cells.begin());
    if (index == 0 || column + 1 >= row.cells.size() || row.fields[column] != "1" || row.fields[column + 1] != "2")
        return false;
    double last = 0;
    for (auto cell = first; cell != row.cells.end(); ++cell) {
        if (cell->isNumber() && cell->value != 1 && cell->value != last + 1)
            return false;
        last = cell->value;
    }
    const TableRow above = parsed(index - 1);
    // Under a title, a first row of "1, 2" may well be measurements.
    if (column == 0 && above.cells.size() == 1 && row.cells.size() < 3)
        return false;
    return above.numberCount() == 0 && column < above.cells.size() && above.cells[column].isText()
           && (column + 1 >= above.cells.size() || above.fields[column + 1].empty()
               || above.fields[column + 1] == above.fields[column]);
}

} // namespace carom
