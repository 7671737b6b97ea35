#include "ui/panels/lessons/Gallery.h"

#include "physics/model/files/ScenarioReader.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/text/Translate.h"
#include "ui/render/export/OpeningPicture.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QScroller>
#include <QStyledItemDelegate>

namespace carom {
namespace {

// In em.
constexpr double minCardWidth = 16;
constexpr double cardGap = 0.3;
constexpr double cardPadding = 0.6;
constexpr QSizeF cardPicture(14, 7);

constexpr int lessonNameRole = Qt::UserRole;

/// Draws a lesson as a card: its picture, its title and its sentence.
class LessonCards : public QStyledItemDelegate {
public:
    LessonCards(const DrawStyle& style, QListWidget* list)
        : QStyledItemDelegate(list)
        , m_style(style)
        , m_list(*list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_list.gridSize();
    }

    /// The height of a card of this width, with all its words.
    static double heightOf(const QModelIndex& index, double width, const DrawStyle& style)
    {
        const double edges = 2 * (cardGap + cardPadding) * style.em();
        const QRectF room(0, 0, width - edges, width);
        const auto high = [&](const QFont& font, int role) {
            return QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, index.data(role).toString()).height();
        };
        return edges + (cardPicture.height() + cardGap) * style.em() + high(style.boldFont(), Qt::DisplayRole)
               + high(style.font, Qt::AccessibleDescriptionRole);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const double em = m_style.em();
        const Theme& theme = m_style.theme;
        const QRectF card = QRectF(option.rect).marginsRemoved(QMarginsF(1, 1, 1, 1) * cardGap * em);
        const bool isCurrent = option.state & QStyle::State_Selected;
        const bool isHovered = option.state & QStyle::State_MouseOver;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(m_style.pen(isCurrent || isHovered ? theme.accent : theme.rule, isCurrent ? 1.4 : 0.6));
        painter->setBrush(theme.paper);
        painter->drawRoundedRect(card, 0.5 * em, 0.5 * em);

        QRectF room = card.marginsRemoved(QMarginsF(1, 1, 1, 1) * cardPadding * em);
        painter->drawPixmap(QPointF(room.center().x() - cardPicture.width() * em / 2, room.top()).toPoint(),
                            index.data(Qt::DecorationRole).value<QPixmap>());
        room.setTop(room.top() + (cardPicture.height() + cardGap) * em);
        QRectF title;
        painter->setFont(m_style.boldFont());
        painter->setPen(theme.text);
        painter->drawText(room, Qt::TextWordWrap, index.data().toString(), &title);
        room.setTop(title.bottom());
        painter->setFont(m_style.font);
        painter->setPen(theme.quietText);
        painter->drawText(room, Qt::TextWordWrap, index.data(Qt::AccessibleDescriptionRole).toString());
        painter->restore();
    }

private:
    const DrawStyle& m_style;
    const QListWidget& m_list;
};

} // namespace

Gallery::Gallery(Workspace& workspace, DocumentManager& documents, ScenePainterFactory makePainter, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_list(new QListWidget)
{
    setWindowTitle(tr("Lessons"));
    m_list->setObjectName(QStringLiteral("gallery"));
    m_list->setAccessibleName(windowTitle());
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    enableTouchScrolling(m_list);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setItemDelegate(new LessonCards(workspace.drawStyle(), m_list));
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_list->viewport()->installEventFilter(this);
    fill(makePainter);

    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* own = buttons->addButton(tr("Open a lesson file…"), QDialogButtonBox::ResetRole);
    own->setObjectName(QStringLiteral("own-lesson"));
    QPushButton* start = buttons->addButton(tr("Start the lesson"), QDialogButtonBox::AcceptRole);
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0.6, 0.5);
    column->addWidget(m_list);
    column->addWidget(buttons);
    start->setDefault(true);

    // A card follows a scrolling finger, so the finger is lifted from the card that it came down on, as in a tap.
    connect(m_list, &QListWidget::itemPressed, this, [this] { m_hasScrolled = false; });
    connect(QScroller::scroller(m_list->viewport()), &QScroller::stateChanged, this,
            [this](QScroller::State state) { m_hasScrolled |= state == QScroller::Dragging; });
    connect(m_list, &QListWidget::itemClicked, this, [this] {
        if (!m_hasScrolled)
            accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this, &documents] { documents.open(m_list->currentItem()->data(lessonNameRole).toString()); });
    connect(own, &QPushButton::clicked, this, [this, &documents] {
        reject();
        documents.askAndOpen();
    });
    constexpr double shareOfWindow = 0.94;
    resize(parent->window()->size() * shareOfWindow);
    m_list->setFocus();
}

void Gallery::fill(ScenePainterFactory makePainter)
{
    const DrawStyle& style = m_workspace.drawStyle();
    const QSizeF size = cardPicture * style.em();
    const DrawStyle small = DrawStyle::of(style.theme, qRound(0.72 * style.em()));
    for (const QString& name : lessonNames()) {
        const Scenario scenario = ScenarioReader::read(lessonFile(name)).scenario;
        QPixmap picture((size * devicePixelRatioF()).toSize());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(style.theme.paper);
        QPainter painter(&picture);
        paintOpeningPicture(painter, QRectF({}, size), small, *scenario.lesson, makePainter);
        painter.end();

        QListWidgetItem* item = new QListWidgetItem(translatedData(scenario.title), m_list);
        item->setData(Qt::DecorationRole, picture);
        item->setData(Qt::AccessibleDescriptionRole, translatedData(scenario.lesson->sentence));
        item->setData(lessonNameRole, name);
        if (m_list->count() == 1 || scenario.title == m_workspace.simulation().title())
            m_list->setCurrentItem(item);
    }
}

bool Gallery::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitCards();
    return QDialog::eventFilter(watched, event);
}

void Gallery::fitCards()
{
    const DrawStyle& style = m_workspace.drawStyle();
    // QListView wraps a row that exactly fills its width, so two pixels are held back.
    const int room = m_list->viewport()->width() - 2;
    const int cardWidth = room / std::max(1, static_cast<int>(room / (minCardWidth * style.em())));
    double cardHeight = 0;
    for (int row = 0; row < m_list->count(); ++row)
        cardHeight = std::max(cardHeight, LessonCards::heightOf(m_list->model()->index(row, 0), cardWidth, style));
    m_list->setGridSize({cardWidth, qRound(cardHeight) + 1});
    m_list->verticalScrollBar()->setSingleStep(qRound(2 * style.em()));
}

} // namespace carom
