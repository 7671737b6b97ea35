#include "ui/panels/lessons/LessonCards.h"

#include <QPainter>

namespace carom {

namespace {

// In em.
constexpr double minCardWidth = 16;
constexpr double cardGap = 0.3;
constexpr double cardPadding = 0.6;
constexpr double topicHeight = 2.4;

bool isTopic(const QModelIndex& index)
{
    return !index.data(LessonCards::SourceRole).isValid();
}

} // namespace

LessonCards::LessonCards(const DrawStyle& style, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_style(style)
{
}

void LessonCards::fitTo(int width, const QAbstractItemModel& model)
{
    m_listWidth = width;
    m_cardWidth = width / std::max(1, static_cast<int>(width / (minCardWidth * m_style.em())));
    m_heights.clear();
    while (m_heights.size() < model.rowCount()) {
        int end = static_cast<int>(m_heights.size()) + 1;
        double tallest = 0;
        for (; end < model.rowCount() && !isTopic(model.index(end, 0)); ++end)
            tallest = std::max(tallest, heightOf(model.index(end, 0)));
        m_heights.append(qRound(topicHeight * m_style.em()));
        m_heights.resize(end, qRound(tallest) + 1);
    }
    emit sizeHintChanged({});
}

QSize LessonCards::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    return {isTopic(index) ? m_listWidth : m_cardWidth, m_heights.value(index.row())};
}

double LessonCards::heightOf(const QModelIndex& index) const
{
    const double edges = 2 * (cardGap + cardPadding) * m_style.em();
    const QRectF room(0, 0, m_cardWidth - edges, m_cardWidth);
    const auto high = [&](const QFont& font, int role) {
        return QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, index.data(role).toString()).height();
    };
    return edges + (pictureInEm.height() + cardGap) * m_style.em() + high(m_style.boldFont(), Qt::DisplayRole)
           + high(m_style.font, FactsRole) + high(m_style.font, Qt::AccessibleDescriptionRole);
}

void LessonCards::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (isTopic(index)) {
        const double em = m_style.em();
        DrawStyle large = {m_style.theme, m_style.boldFont()};
        large.font.setPixelSize(qRound(1.25 * em));
        large.drawText(*painter, index.data().toString(),
                       option.rect.bottomLeft() + QPointF(2 * cardGap * em, -0.1 * em), Qt::AlignLeft | Qt::AlignBottom,
                       m_style.theme.text);
    } else {
        paintCard(*painter, option, index);
    }
    painter->restore();
}

void LessonCards::paintCard(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    const QRectF card = QRectF(option.rect).marginsRemoved(QMarginsF(1, 1, 1, 1) * cardGap * em);
    const bool isCurrent = option.state & QStyle::State_Selected;
    const bool isHovered = option.state & QStyle::State_MouseOver;
    painter.setPen(m_style.pen(isCurrent || isHovered ? theme.accent : theme.rule, isCurrent ? 1.4 : 0.6));
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(card, 0.5 * em, 0.5 * em);

    QRectF room = card.marginsRemoved(QMarginsF(1, 1, 1, 1) * cardPadding * em);
    // The picture has one size, and its ground is continued to both sides of the card.
    const QImage picture = index.data(Qt::DecorationRole).value<QImage>();
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture.pixelColor(0, 0));
    painter.drawRoundedRect(QRectF(room.topLeft(), QSizeF(room.width(), pictureInEm.height() * em)).toAlignedRect(),
                            0.3 * em, 0.3 * em);
    painter.drawImage(QPointF(room.center().x() - pictureInEm.width() * em / 2, room.top()).toPoint(), picture);
    room.setTop(room.top() + (pictureInEm.height() + cardGap) * em);

    const auto write = [&](int role, const QFont& font, const QColor& colour) {
        QRectF used;
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(room, Qt::TextWordWrap, index.data(role).toString(), &used);
        room.setTop(room.top() + used.height());
    };
    write(Qt::DisplayRole, m_style.boldFont(), theme.text);
    write(FactsRole, m_style.font, theme.textShade(theme.accent));
    write(Qt::AccessibleDescriptionRole, m_style.font, theme.quietText);
}

} // namespace carom
