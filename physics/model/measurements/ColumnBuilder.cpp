#include "physics/model/measurements/ColumnBuilder.h"

#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Errors.h"

#include <cmath>
#include <limits>

namespace carom {

namespace {

QString quotedCell(const std::string& field)
{
    constexpr qsizetype maxLength = 40;
    return toQString(field).simplified().left(maxLength);
}

} // namespace

ColumnBuilder::ColumnBuilder(TableColumn column, bool isTurned)
    : m_column(std::move(column))
    , m_isTurned(isTurned)
{
}

QString ColumnBuilder::causeOfText(const std::string& field)
{
    if (TableCell::isFormula(field)) {
        return TableReader::tr("“%1” is a formula whose value is not in the file. Open the file in a spreadsheet, and "
                               "save it again.")
            .arg(quotedCell(field));
    }
    return TableReader::tr("“%1” is not a number.").arg(quotedCell(field));
}

void ColumnBuilder::add(std::size_t row, int line, const std::string& field, const TableCell& cell)
{
    constexpr double gap = std::numeric_limits<double>::quiet_NaN();
    if (cell.isNumber())
        m_above = cell.unit.empty() ? cell.value : inColumnsUnit(line, field, cell);
    else if (cell.isText() || (cell.isDitto() && !m_above))
        noteFlaw(line, causeOfText(field));
    else if (!cell.isDitto() && !field.empty())
        m_above = gap;
    if ((!cell.isNumber() && !cell.isDitto()) || !m_above || std::isnan(*m_above))
        return;
    m_column.values.resize(row - m_column.firstRow, gap);
    m_column.values.push_back(*m_above);
    if (cell.mayBeGrouped && m_doubtful.field.empty())
        m_doubtful = {line, field, cell.decimalMark};
    if (!cell.mayBeGrouped && cell.decimalMark != 0)
        (cell.decimalMark == ',' ? m_hasDecimalComma : m_hasDecimalPoint) = true;
    m_hasHundreds |= !cell.mayBeGrouped && std::abs(cell.value) >= 100;
}

TableColumn ColumnBuilder::finish()
{
    // Among 980 and 995, a 1,010 is more likely a thousand than one.
    if (!m_doubtful.field.empty() && m_hasHundreds
        && !(m_doubtful.mark == ',' ? m_hasDecimalComma : m_hasDecimalPoint)) {
        noteFlaw(m_doubtful.line,
                 TableReader::tr("“%1” may have a decimal mark or a separator of thousands. Save the table without "
                                 "separators of thousands.")
                     .arg(quotedCell(m_doubtful.field)));
    }
    return std::move(m_column);
}

double ColumnBuilder::inColumnsUnit(int line, const std::string& field, const TableCell& cell)
{
    const TableUnit unit = TableUnit::named(toQString(cell.unit));
    if (m_column.unit.symbol.isEmpty())
        m_column.unit = unit;
    if (unit.base != m_column.unit.base)
        noteFlaw(line,
                 TableReader::tr("“%1” has another kind of unit than the rest of its column.").arg(quotedCell(field)));
    return unit.factor == m_column.unit.factor ? cell.value : cell.value * unit.factor / m_column.unit.factor;
}

void ColumnBuilder::noteFlaw(int line, const QString& cause)
{
    if (!m_column.flaw.isEmpty())
        return;
    const QString place = TableReader::tr("row %1, column %2")
                              .arg(m_isTurned ? m_column.number : line)
                              .arg(m_isTurned ? line : m_column.number);
    m_column.flaw = InputError(place, cause).message();
}

} // namespace carom
