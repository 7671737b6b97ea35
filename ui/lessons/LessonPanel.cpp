#include "ui/lessons/LessonPanel.h"

#include "physics/model/Wording.h"
#include "ui/common/Reactions.h"
#include "ui/common/Widgets.h"
#include "ui/common/Workspace.h"
#include "ui/export/FileDialogs.h"
#include "ui/lessons/StepPage.h"
#include "ui/lessons/Tutor.h"
#include "ui/lessons/Worksheet.h"

#include <QPushButton>
#include <QStackedLayout>

namespace carom {

LessonPanel::LessonPanel(Workspace& workspace, Tutor& tutor, QWidget* parent)
    : QFrame(parent)
    , m_workspace(workspace)
    , m_tutor(tutor)
    , m_title(makeLabel("lesson"))
    , m_progress(makeLabel("quiet"))
    , m_warning(makeLabel("warning"))
    , m_back(new QPushButton)
    , m_next(new QPushButton)
    , m_pages(new QStackedLayout)
{
    setObjectName(QStringLiteral("lesson"));
    setProperty("role", QStringLiteral("card"));
    QVBoxLayout* column = new QVBoxLayout(this);
    spaceLayout(workspace, column, 0.6, 0.3);
    column->addLayout(makeHeading());
    column->addLayout(m_pages);

    connect(&tutor, &Tutor::lessonChanged, this, &LessonPanel::rebuild);
    connect(&tutor, &Tutor::changed, this, &LessonPanel::refresh);
    whenTranslating(this, [this] { refresh(); });
    hide();
}

QLayout* LessonPanel::makeHeading()
{
    QAction* worksheet = makeAction(m_workspace, this, "worksheet", [] { return tr("Worksheet"); });
    QAction* close = makeAction(m_workspace, this, "close", [] { return tr("Leave the lesson"); });
    ButtonBar* tools = new ButtonBar(m_workspace);
    tools->add(worksheet);
    tools->keepWhole();
    ButtonBar* corner = new ButtonBar(m_workspace);
    corner->keepWhole();
    corner->add(close, ButtonBar::Caption::Never)->setObjectName(QStringLiteral("lesson-close"));
    m_back->setObjectName(QStringLiteral("lesson-back"));
    m_next->setObjectName(QStringLiteral("lesson-next"));
    m_next->setProperty("role", QStringLiteral("primary"));
    m_back->setFocusPolicy(Qt::TabFocus);
    m_next->setFocusPolicy(Qt::TabFocus);
    m_title->setMinimumWidth(1);
    m_warning->setObjectName(QStringLiteral("lesson-warning"));
    m_warning->setWordWrap(true);
    connect(worksheet, &QAction::triggered, this, &LessonPanel::saveWorksheet);
    connect(close, &QAction::triggered, &m_tutor, &Tutor::close);
    connect(m_back, &QPushButton::clicked, &m_tutor, &Tutor::back);
    connect(m_next, &QPushButton::clicked, &m_tutor, &Tutor::next);

    QHBoxLayout* row = new QHBoxLayout;
    spaceLayout(m_workspace, row, 0, 0.5);
    row->addWidget(m_title);
    row->addWidget(m_progress);
    row->addWidget(m_warning, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{tools, m_back, m_next, corner})
        row->addWidget(widget);
    return row;
}

void LessonPanel::rebuild()
{
    while (QWidget* page = m_pages->widget(0))
        delete page;
    for (std::size_t place = 0; m_tutor.lesson() && place <= m_tutor.lesson()->steps.size(); ++place)
        m_pages->addWidget(new StepPage(m_workspace, m_tutor, place));
    refresh();
    setVisible(m_tutor.lesson());
}

void LessonPanel::refresh()
{
    const Lesson* lesson = m_tutor.lesson();
    if (!lesson)
        return;
    const QString title = translatedData(lesson->original.title).simplified();
    m_title->setText(title.isEmpty() ? tr("Lesson") : title);
    setAccessibleName(m_title->text());
    m_progress->setText(
        lesson->isOver() ? QString() : QStringLiteral("%1 / %2").arg(m_tutor.place() + 1).arg(lesson->steps.size()));
    const bool isChanged = m_tutor.isChanged() && !lesson->isOver();
    m_warning->setText(isChanged ? tr("The answers are for the original set-up.") : QString());
    m_back->setText(tr("Back"));
    m_back->setEnabled(m_tutor.place() > 0 || isChanged);
    m_next->setText(nextText());
    m_next->setVisible(m_tutor.leadsOn());
    m_pages->setCurrentIndex(static_cast<int>(m_tutor.place()));
}

QString LessonPanel::nextText() const
{
    const Lesson& lesson = *m_tutor.lesson();
    const std::size_t coming = m_tutor.place() + 1;
    if (coming >= lesson.steps.size())
        return lesson.isOver() ? tr("Next lesson") : tr("Explore");
    if (lesson.steps[coming].plays)
        return tr("Run it");
    return lesson.steps[coming].reveals.empty() ? tr("Continue") : tr("Reveal");
}

void LessonPanel::saveWorksheet()
{
    m_workspace.simulation().setPlaying(false);
    FileDialogs dialogs(m_workspace, window());
    if (const QString path = dialogs.askWhereToSave(tr("Worksheet"), "pdf"); !path.isEmpty())
        dialogs.write(path, [this] { return Worksheet::pdf(*m_tutor.lesson()); });
}

} // namespace carom
