#include "ui/panels/measurements/CellGrid.h"

#include "physics/model/measurements/TableReader.h"
#include "ui/panels/measurements/CellTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace carom {
namespace {

/// Qt's own delegate commits Enter only later, from the event loop, and lets the key go on to the dialog's button.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        QWidget* editor = qobject_cast<QWidget*>(watched);
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (!editor || (key != Qt::Key_Return && key != Qt::Key_Enter))
            return QStyledItemDelegate::eventFilter(watched, event);
        emit commitData(editor);
        emit closeEditor(editor, SubmitModelCache);
        return true;
    }
};

} // namespace

CellGrid::CellGrid(CellTable& table, double em)
    : m_table(table)
{
    setObjectName(QStringLiteral("cells"));
    setAccessibleName(tr("Your table"));
    setModel(&table);
    setItemDelegate(new CellDelegate(this));
    setEditTriggers(AnyKeyPressed | DoubleClicked | SelectedClicked | EditKeyPressed);
    setSelectionMode(ContiguousSelection);
    setWordWrap(false);
    horizontalHeader()->setHighlightSections(false);
    enableTouchScrolling(this);
    verticalHeader()->setDefaultSectionSize(qRound(1.65 * em));
    horizontalHeader()->setMinimumSectionSize(qRound(3.5 * em));
    horizontalHeader()->setMaximumSectionSize(qRound(16 * em));
    horizontalHeader()->setMinimumHeight(qRound(2.8 * em));
    constexpr int rowsMeasured = 50;
    horizontalHeader()->setResizeContentsPrecision(rowsMeasured);
}

void CellGrid::finishEditing()
{
    if (QWidget* editor = state() == EditingState ? indexWidget(currentIndex()) : nullptr) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void CellGrid::fitColumns()
{
    const int padding = fontMetrics().height() / 4;
    for (int column = 0; column < m_table.columnCount(); ++column)
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + padding);
    viewport()->update();
}

void CellGrid::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        goToNextRow();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        m_table.clear(selectedIndexes());
    else if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Paste))
        paste();
    else
        QTableView::keyPressEvent(event);
}

/// Tab goes along the table's own columns, and then to the start of the next row.
QModelIndex CellGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const QModelIndex current = currentIndex();
    if (action != MoveNext || !current.isValid()) {
        m_tabStart.reset();
        return QTableView::moveCursor(action, modifiers);
    }
    // The header's row may be getting another column.
    const bool isHeader = current.row() == 0 && current.column() < m_table.width();
    if (current.column() + 1 < m_table.width() || isHeader) {
        m_tabStart = m_tabStart.value_or(current.column());
        return current.siblingAtColumn(current.column() + 1);
    }
    m_tabStart.reset();
    return current.sibling(std::min(current.row() + 1, m_table.rowCount() - 1), 0);
}

void CellGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    // The next cell gets no editor until something is typed, so that the arrows and Undo still work on the grid.
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::SubmitModelCache)
        goToNextRow();
    else if (hint == QAbstractItemDelegate::EditNextItem || hint == QAbstractItemDelegate::EditPreviousItem)
        setCurrentIndex(moveCursor(hint == QAbstractItemDelegate::EditNextItem ? MoveNext : MovePrevious, {}));
}

void CellGrid::mousePressEvent(QMouseEvent* event)
{
    m_tabStart.reset();
    QTableView::mousePressEvent(event);
}

void CellGrid::goToNextRow()
{
    const QModelIndex current = currentIndex();
    const int column = std::exchange(m_tabStart, std::nullopt).value_or(current.column());
    setCurrentIndex(current.sibling(std::min(current.row() + 1, m_table.rowCount() - 1), column));
}

void CellGrid::copy()
{
    std::map<int, QStringList> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows[index.row()].append(index.data().toString());
    std::vector<QStringList> block;
    block.reserve(rows.size());
    for (const auto& [row, cells] : rows)
        block.push_back(cells);
    QGuiApplication::clipboard()->setText(QString::fromUtf8(TableReader::textOf(block)));
}

void CellGrid::paste()
{
    const std::vector<QStringList> block = TableReader::cellsOrLinesOf(QGuiApplication::clipboard()->text().toUtf8());
    // A whole table that is pasted into an empty form takes its place, if it brings its own header.
    if (!m_table.hasNumbers() && !block.empty() && block.front().join(u' ').contains(QRegularExpression("\\pL{2}")))
        m_table.replace({block.begin(), block.end()});
    else
        m_table.paste(currentIndex(), block);
}

} // namespace carom
