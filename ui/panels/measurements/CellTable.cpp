#include "ui/panels/measurements/CellTable.h"

#include "physics/model/measurements/TableCell.h"

#include <QFont>

#include <algorithm>

namespace carom {
namespace {

void setCell(CellTable::Cells& cells, qsizetype row, qsizetype column, const QString& text)
{
    cells.resize(std::max(cells.size(), row + 1));
    cells[row].resize(std::max(cells[row].size(), column + 1));
    cells[row][column] = text.trimmed();
    while (!cells[row].isEmpty() && cells[row].last().isEmpty())
        cells[row].removeLast();
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
}

bool isNumberCell(const QString& text)
{
    return TableCell::parse(text.toStdString()).isNumber();
}

} // namespace

/// The lists share the rows that they have in common, so a step costs little more than the row that it changes.
class CellTable::Change : public QUndoCommand {
public:
    Change(CellTable& table, Cells cells)
        : m_table(table)
        , m_other(std::move(cells))
    {
    }

    void redo() override
    {
        m_table.take(std::exchange(m_other, m_table.m_cells));
        emit m_table.edited();
    }
    void undo() override { redo(); }

private:
    CellTable& m_table;
    Cells m_other;
};

CellTable::CellTable(const QColor& doubtful, const QColor& workedOut, QObject* parent)
    : QAbstractTableModel(parent)
    , m_doubtfulColour(doubtful)
    , m_workedOutColour(workedOut)
{
    constexpr int maxUndoSteps = 200;
    m_undo.setUndoLimit(maxUndoSteps);
    fitCounts();
}

void CellTable::open(Cells cells, bool isEditable)
{
    m_isEditable = isEditable;
    m_reading = {};
    m_undo.clear();
    take(std::move(cells));
}

void CellTable::replace(Cells cells)
{
    if (m_isEditable && cells != m_cells)
        m_undo.push(new Change(*this, std::move(cells)));
}

void CellTable::paste(const QModelIndex& corner, const std::vector<QStringList>& block)
{
    Cells cells = m_cells;
    qsizetype row = std::max(0, corner.row());
    for (const QStringList& line : block) {
        for (qsizetype column = 0; column < line.size(); ++column)
            setCell(cells, row, std::clamp(corner.column(), 0, m_width) + column, line[column]);
        ++row;
    }
    replace(std::move(cells));
}

void CellTable::clear(const QModelIndexList& places)
{
    Cells cells = m_cells;
    for (const QModelIndex& place : places)
        setCell(cells, place.row(), place.column(), {});
    replace(std::move(cells));
}

void CellTable::take(Cells cells)
{
    m_cells = std::move(cells);
    m_width = 0;
    for (const QStringList& row : std::as_const(m_cells))
        m_width = std::max(m_width, static_cast<int>(row.size()));
    fitCounts();
    emit dataChanged(index(0, 0), index(m_rowCount - 1, m_columnCount - 1));
}

void CellTable::annotate(Reading reading)
{
    m_reading = std::move(reading);
    fitCounts();
    // A change of the typed cells would put their old text back into an editor that is open, so only these are named.
    if (!m_reading.workedOut.isEmpty())
        emit dataChanged(index(0, m_width + 1), index(m_rowCount - 1, m_columnCount - 1));
}

/// Rows and columns come and go at the ends, because a reset would close the editor and lose the current cell.
void CellTable::fitCounts()
{
    constexpr int fewestRows = 12;
    const int rows = std::max(fewestRows, static_cast<int>(m_cells.size()) + 2);
    const int columns = m_width + 1 + static_cast<int>(m_reading.workedOut.size());
    if (rows != m_rowCount) {
        const bool grows = rows > m_rowCount;
        grows ? beginInsertRows({}, m_rowCount, rows - 1) : beginRemoveRows({}, rows, m_rowCount - 1);
        m_rowCount = rows;
        grows ? endInsertRows() : endRemoveRows();
    }
    if (columns != m_columnCount) {
        const bool grows = columns > m_columnCount;
        grows ? beginInsertColumns({}, m_columnCount, columns - 1) : beginRemoveColumns({}, columns, m_columnCount - 1);
        m_columnCount = columns;
        grows ? endInsertColumns() : endRemoveColumns();
    }
    emit headerDataChanged(Qt::Horizontal, 0, m_columnCount - 1);
}

bool CellTable::hasNumbers() const
{
    return std::ranges::any_of(m_cells, [](const QStringList& row) { return std::ranges::any_of(row, isNumberCell); });
}

int CellTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int CellTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columnCount;
}

QVariant CellTable::data(const QModelIndex& index, int role) const
{
    const int place = workedOutPlace(index.column());
    const auto found = m_reading.rows.find(index.row());
    const bool isRead = found != m_reading.rows.end();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        if (place >= 0)
            return isRead ? found->second.cells.value(place) : QString();
        return m_cells.value(index.row()).value(index.column());
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::FontRole: {
        QFont font;
        font.setWeight(QFont::Medium);
        return std::ranges::none_of(m_cells.value(index.row()), isNumberCell) && index.row() < m_cells.size()
                   ? font
                   : QVariant();
    }
    case Qt::BackgroundRole:
        if (isRead && found->second.isDoubtful)
            return m_doubtfulColour;
        return place >= 0 ? QVariant(m_workedOutColour) : QVariant();
    default:
        return {};
    }
}

QVariant CellTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation == Qt::Vertical)
        return QAbstractTableModel::headerData(section, orientation, role);
    if (const int place = workedOutPlace(section); place >= 0)
        return m_reading.workedOut.value(place).replace(" (", "\n(");
    return m_reading.roles.contains(section) ? m_reading.roles.at(section) : QString();
}

Qt::ItemFlags CellTable::flags(const QModelIndex& index) const
{
    const bool isEditable = m_isEditable && workedOutPlace(index.column()) < 0;
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool CellTable::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    paste(index, {{value.toString()}});
    return true;
}

} // namespace carom
