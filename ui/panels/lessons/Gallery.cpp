#include "ui/panels/lessons/Gallery.h"

#include "physics/model/files/ScenarioFiles.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/lessons/LessonCards.h"
#include "ui/render/export/OpeningPicture.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QScroller>
#include <QSvgRenderer>

namespace carom {

Gallery::Gallery(Workspace& workspace, DocumentManager& documents, ScenePainterFactory makePainter,
                 std::function<void()> openForm, QWidget* parent)
    : QDialog(parent)
    , m_openForm(std::move(openForm))
    , m_workspace(workspace)
    , m_makePainter(makePainter)
    , m_list(new QListWidget)
    , m_cards(new LessonCards(workspace.drawStyle(), m_list))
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
    m_list->setItemDelegate(m_cards);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_list->viewport()->installEventFilter(this);

    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0.6, 0.5);
    column->addWidget(m_list);
    column->addWidget(makeButtons(documents));
    fill();

    // A card follows a scrolling finger, so the finger is lifted from the card that it came down on, as in a tap.
    connect(m_list, &QListWidget::itemPressed, this, [this] { m_hasScrolled = false; });
    connect(QScroller::scroller(m_list->viewport()), &QScroller::stateChanged, this,
            [this](QScroller::State state) { m_hasScrolled |= state == QScroller::Dragging; });
    connect(m_list, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (!m_hasScrolled && item == m_list->currentItem())
            accept();
    });
    connect(this, &QDialog::accepted, this, [this, &documents] { documents.open(chosenSource()); });
    constexpr double shareOfWindow = 0.94;
    // A topic has up to four cards, so a wider dialog would be empty on the right.
    constexpr double maxWidthInEm = 76;
    const QSize room = parent->window()->size() * shareOfWindow;
    resize(std::min(room.width(), qRound(maxWidthInEm * workspace.drawStyle().em())), room.height());
    m_list->setFocus();
}

QWidget* Gallery::makeButtons(DocumentManager& documents)
{
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto add = [buttons](const char* name, const QString& text) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setObjectName(QLatin1String(name));
        button->setAutoDefault(false);
        return button;
    };
    connect(add("make-lesson", tr("Make a lesson")), &QPushButton::clicked, this, [this] {
        reject();
        m_openForm();
    });
    connect(add("own-lesson", tr("Open a lesson file…")), &QPushButton::clicked, this, [this, &documents] {
        reject();
        documents.askAndOpen();
    });
    // The box makes this the default button as it is shown, once the dialog can learn of it.
    buttons->addButton(tr("Start the lesson"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    // A click on a card starts its lesson, so what else can be done with one is in its context menu.
    QAction* change = new QAction(m_list);
    change->setObjectName(QStringLiteral("change-lesson"));
    QAction* forget = new QAction(tr("Take it out of the gallery"), m_list);
    forget->setObjectName(QStringLiteral("forget-lesson"));
    forget->setShortcut(QKeySequence::Delete);
    m_list->addActions({change, forget});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(change, &QAction::triggered, this, [this, &documents] { changeChosen(documents); });
    connect(forget, &QAction::triggered, this, &Gallery::forgetChosen);
    connect(m_list, &QListWidget::currentItemChanged, this, [=](const QListWidgetItem* item) {
        const bool isOwn = item && item->data(LessonCards::IsOwnRole).toBool();
        change->setText(isOwn ? tr("Edit") : tr("Make a lesson from a copy"));
        forget->setVisible(isOwn);
    });
    return buttons;
}

void Gallery::fill()
{
    m_list->clear();
    Preferences preferences = m_workspace.preferences();
    preferences.reloadLists();
    for (const QString& path : std::as_const(preferences.ownLessons)) {
        try {
            const Scenario scenario = ScenarioFiles::open(path).scenario;
            if (!scenario.lesson)
                continue;
            if (m_list->count() == 0)
                addTopic(tr("Your lessons"));
            addLesson(path, scenario, true);
        } catch (const Failure&) {
            continue; // It stays on the list, because its drive may only be unplugged.
        }
    }
    QString topic;
    for (const QString& name : lessonNames()) {
        const Scenario scenario = ScenarioReader::read(lessonFile(name)).scenario;
        if (std::exchange(topic, scenario.lesson->topic) != scenario.lesson->topic)
            addTopic(translatedData(topic));
        addLesson(name, scenario, false);
    }
    fitCards();
}

void Gallery::addTopic(const QString& topic)
{
    QListWidgetItem* heading = new QListWidgetItem(topic, m_list);
    heading->setFlags(Qt::NoItemFlags);
}

void Gallery::addLesson(const QString& source, const Scenario& scenario, bool isOwn)
{
    const Lesson& lesson = *scenario.lesson;
    QStringList facts;
    if (isOwn && !lesson.topic.isEmpty())
        facts.append(translatedData(lesson.topic));
    if (lesson.level)
        facts.append(labelOf(*lesson.level));
    if (lesson.minutes)
        facts.append(tr("%1 min").arg(*lesson.minutes));

    constexpr qsizetype maxTitleLength = 100;
    const QString title =
        scenario.title.isEmpty() ? QFileInfo(source).completeBaseName() : translatedData(scenario.title);
    QListWidgetItem* item = new QListWidgetItem(title.simplified().left(maxTitleLength), m_list);
    item->setData(Qt::DecorationRole, pictureOf(source, lesson, isOwn));
    item->setData(Qt::AccessibleDescriptionRole, lesson.words(lesson.sentence).simplified());
    item->setData(LessonCards::SourceRole, source);
    item->setData(LessonCards::FactsRole, facts.join(QStringLiteral(" · ")));
    item->setData(LessonCards::IsOwnRole, isOwn);
    if (!m_list->currentItem() || scenario.title == m_workspace.simulation().title())
        m_list->setCurrentItem(item);
}

/// Many lessons open on the same two bodies, so a built-in one has a drawing of its subject.
QImage Gallery::pictureOf(const QString& source, const Lesson& lesson, bool isOwn) const
{
    const DrawStyle& style = m_workspace.drawStyle();
    const QRectF area({}, LessonCards::pictureInEm * style.em());
    QImage picture((area.size() * devicePixelRatioF()).toSize(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(style.theme.paper);
    QPainter painter(&picture);
    if (isOwn)
        paintOpeningPicture(painter, area, DrawStyle::of(style.theme, qRound(0.72 * style.em())), lesson,
                            m_makePainter);
    else
        QSvgRenderer(lessonPicture(source)).render(&painter, area);
    painter.end();
    return picture;
}

void Gallery::changeChosen(DocumentManager& documents)
{
    reject();
    // The gallery is deleted as it closes, which may be long before the user has answered a question.
    documents.open(chosenSource(), [openForm = m_openForm](bool isOpen) {
        if (isOpen)
            openForm();
    });
}

void Gallery::forgetChosen()
{
    m_workspace.changePreferences(
        [this](Preferences& preferences) { preferences.ownLessons.removeAll(chosenSource()); });
    fill();
}

QString Gallery::chosenSource() const
{
    return m_list->currentItem()->data(LessonCards::SourceRole).toString();
}

bool Gallery::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitCards();
    return QDialog::eventFilter(watched, event);
}

void Gallery::fitCards()
{
    // QListView wraps a row that exactly fills its width, so two pixels are held back.
    m_cards->fitTo(m_list->viewport()->width() - 2, *m_list->model());
    m_list->verticalScrollBar()->setSingleStep(qRound(2 * m_workspace.drawStyle().em()));
}

} // namespace carom
