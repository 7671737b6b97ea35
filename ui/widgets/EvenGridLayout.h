#pragma once

#include <QLayout>

namespace carom {

/// Lays its items out in rows of equally wide cells. A row holds as many as fit at the widest item's size hint.
class EvenGridLayout : public QLayout {
public:
    ~EvenGridLayout() override;

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    /// One for each item, from the origin.
    QList<QRect> cellsFor(int width) const;

    QList<QLayoutItem*> m_items;
};

} // namespace carom
