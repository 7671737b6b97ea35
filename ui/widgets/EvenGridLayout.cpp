#include "ui/widgets/EvenGridLayout.h"

#include <algorithm>

namespace carom {

EvenGridLayout::~EvenGridLayout()
{
    qDeleteAll(m_items);
}

QList<QRect> EvenGridLayout::cellsFor(int width) const
{
    if (m_items.isEmpty())
        return {};
    const int gap = std::max(0, spacing());
    int widest = 1;
    for (const QLayoutItem* item : m_items)
        widest = std::max(widest, item->sizeHint().width());
    const int maxColumns = std::clamp((width + gap) / (widest + gap), 1, count());
    // Four items stand as two and two, and not as three and one.
    const int rows = (count() + maxColumns - 1) / maxColumns;
    const int columns = (count() + rows - 1) / rows;
    const int cellWidth = (width + gap) / columns - gap;

    QList<QRect> cells;
    for (int top = 0; cells.size() < m_items.size(); top = cells.last().bottom() + 1 + gap) {
        const QList<QLayoutItem*> row = m_items.mid(cells.size(), columns);
        int height = 0;
        for (const QLayoutItem* item : row)
            height = std::max(height,
                              item->hasHeightForWidth() ? item->heightForWidth(cellWidth) : item->sizeHint().height());
        for (int column = 0; column < row.size(); ++column)
            cells.append(QRect(column * (cellWidth + gap), top, cellWidth, height));
    }
    return cells;
}

int EvenGridLayout::heightForWidth(int width) const
{
    return m_items.isEmpty() ? 0 : cellsFor(width).constLast().bottom() + 1;
}

QSize EvenGridLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

void EvenGridLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const QList<QRect> cells = cellsFor(area.width());
    for (qsizetype index = 0; index < cells.size(); ++index)
        m_items[index]->setGeometry(cells[index].translated(area.topLeft()));
}

} // namespace carom
