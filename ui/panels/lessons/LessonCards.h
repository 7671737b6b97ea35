#pragma once

#include "ui/render/style/DrawStyle.h"

#include <QStyledItemDelegate>

namespace carom {

/// Draws the gallery's items: a topic as a heading across the list, and a lesson as a card with its picture, its title,
/// its level and minutes, and its sentence.
class LessonCards : public QStyledItemDelegate {
public:
    /// The text is `Qt::DisplayRole`, the sentence `Qt::AccessibleDescriptionRole` and the picture
    /// `Qt::DecorationRole`.
    enum Role : std::uint16_t {
        SourceRole = Qt::UserRole, ///< A lesson's name or file. A heading has none.
        FactsRole,
        IsOwnRole,
    };
    static constexpr QSizeF pictureInEm = {14, 6.125};

    LessonCards(const DrawStyle& style, QObject* parent);

    /// Shares a list of this width among as many columns as fit.
    void fitTo(int width, const QAbstractItemModel& model);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// With all its words.
    double heightOf(const QModelIndex& index) const;
    void paintCard(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const DrawStyle& m_style;
    int m_listWidth = 0;
    int m_cardWidth = 0;
    QList<int> m_heights; ///< By row. The cards of one topic are equally high.
};

} // namespace carom
