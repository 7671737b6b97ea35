#include "ui/panels/lessons/LessonPanel.h"

#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/lessons/LessonActions.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/panels/lessons/StepPage.h"
#include "ui/render/style/StyleSheet.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPushButton>

namespace carom {

LessonPanel::LessonPanel(Workspace& workspace, LessonController& controller, ScenePainterFactory makePainter,
                         QWidget* parent)
    : QFrame(parent)
    , m_workspace(workspace)
    , m_controller(controller)
    , m_title(makeLabel("lesson"))
    , m_progress(makeLabel("quiet"))
    , m_warning(makeLabel("warning"))
    , m_back(new QPushButton)
    , m_next(new QPushButton)
    , m_column(new QVBoxLayout(this))
    , m_heading(new QHBoxLayout)
    , m_buttons(new QWidget)
    , m_pages(new QVBoxLayout)
{
    setObjectName(QStringLiteral("lesson"));
    setProperty("role", QStringLiteral("card"));
    m_column->addLayout(m_heading);
    m_column->addStretch(0);
    m_column->addLayout(m_pages);
    m_column->addStretch(0);
    fillHeading(*new LessonActions(workspace, controller, makePainter, this));
    setTextSize(std::nullopt);

    connect(&controller, &LessonController::lessonChanged, this, &LessonPanel::rebuild);
    connect(&controller, &LessonController::changed, this, &LessonPanel::refresh);
    onLanguageChange(this, [this] { refresh(); });
    hide();
}

void LessonPanel::fillHeading(const LessonActions& actions)
{
    m_edit = makeAction(m_workspace, this, "edit-lesson", [] { return tr("Edit"); });
    QAction* close = makeAction(m_workspace, this, "close", [] { return tr("Leave the lesson"); });
    ButtonBar* tools = new ButtonBar(m_workspace);
    tools->add(actions.handIn());
    tools->add(actions.worksheet());
    tools->add(m_edit);
    ButtonBar* practice = new ButtonBar(m_workspace);
    practice->add(actions.newNumbers());
    m_tools = tools;
    ButtonBar* corner = new ButtonBar(m_workspace);
    corner->keepCaptions();
    corner->add(close, ButtonBar::Caption::Never)->setObjectName(QStringLiteral("lesson-close"));
    m_progress->setObjectName(QStringLiteral("lesson-progress"));
    m_back->setObjectName(QStringLiteral("lesson-back"));
    m_next->setObjectName(QStringLiteral("lesson-next"));
    m_next->setProperty("role", QStringLiteral("primary"));
    m_back->setFocusPolicy(Qt::TabFocus);
    m_next->setFocusPolicy(Qt::TabFocus);
    m_title->setMinimumWidth(1);
    m_warning->setObjectName(QStringLiteral("lesson-warning"));
    m_warning->setWordWrap(true);
    connect(m_edit, &QAction::triggered, this, &LessonPanel::formWanted);
    connect(close, &QAction::triggered, &m_controller, &LessonController::close);
    connect(m_back, &QPushButton::clicked, &m_controller, &LessonController::back);
    connect(m_next, &QPushButton::clicked, &m_controller, &LessonController::next);

    QHBoxLayout* row = new QHBoxLayout(m_buttons);
    setSpacingInEm(m_workspace, row, 0, 0.5);
    row->addWidget(m_warning, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{practice, tools, m_back, m_next, corner})
        row->addWidget(widget);
    setSpacingInEm(m_workspace, m_heading, 0, 0.5);
    m_heading->addWidget(m_title);
    m_heading->addWidget(m_progress);
    m_heading->addWidget(m_buttons, 1);
}

void LessonPanel::setTextSize(std::optional<int> size)
{
    const double em = size.value_or(qRound(m_workspace.drawStyle().em()));
    m_column->setContentsMargins(
        (QMarginsF(size ? 0.7 : 0.45, size ? 0.3 : 0.45, size ? 0.7 : 0.45, 0.45) * em).toMargins());
    m_column->setSpacing(qRound(0.15 * em));
    const QString sheet = size ? lessonSheetOf(DrawStyle::of(m_workspace.drawStyle().theme, *size)) : QString();
    if (sheet != styleSheet())
        setStyleSheet(sheet);
}

void LessonPanel::setUpright(bool isUpright)
{
    if (std::exchange(m_isUpright, isUpright) == isUpright)
        return;
    (isUpright ? m_heading : m_column)->removeWidget(m_buttons);
    (isUpright ? m_column : m_heading)->addWidget(m_buttons, isUpright ? 0 : 1);
    m_title->setWordWrap(isUpright);
    m_title->setMinimumWidth(isUpright ? 0 : 1); // A column has to be wide enough for the title's longest word.
    m_heading->setStretchFactor(m_title, isUpright ? 1 : 0);
    // The page stands a little above the middle.
    for (int index = 0, stretch = 2; index < m_column->count(); ++index) {
        if (m_column->itemAt(index)->spacerItem())
            m_column->setStretch(index, isUpright ? stretch++ : 0);
    }
}

int LessonPanel::heightNeededAt(int width)
{
    for (QWidget* child : findChildren<QWidget*>()) {
        if (child->layout() && child->isVisibleTo(this))
            child->updateGeometry();
    }
    for (QLayout* layout : findChildren<QLayout*>())
        layout->invalidate();
    return heightForWidth(width);
}

void LessonPanel::rebuild()
{
    while (const QLayoutItem* item = m_pages->itemAt(0))
        delete item->widget();
    for (std::size_t place = 0; m_controller.lesson() && place <= m_controller.lesson()->steps.size(); ++place)
        m_pages->addWidget(new StepPage(m_workspace, m_controller, place));
    refresh();
    setVisible(m_controller.lesson());
}

void LessonPanel::refresh()
{
    const Lesson* lesson = m_controller.lesson();
    if (!lesson)
        return;
    const QString title = translatedData(lesson->original.title).simplified();
    m_title->setText(title.isEmpty() ? tr("Lesson") : title);
    setAccessibleName(m_title->text());
    QStringList progress = {lesson->versionLabel()};
    if (!lesson->isOver())
        progress.append(QStringLiteral("%1 / %2").arg(m_controller.place() + 1).arg(lesson->steps.size()));
    progress.removeAll(QString());
    m_progress->setText(progress.join(QStringLiteral(" · ")));
    const bool isChanged = m_controller.isChanged() && !lesson->isOver();
    m_warning->setText(isChanged ? tr("The answers are for the original set-up.") : QString());
    m_edit->setText(lessonTitled(lesson->original.title).isEmpty() ? tr("Edit") : tr("Edit a copy"));
    m_edit->setVisible(!lesson->isStudentCopy);
    m_tools->setHidden(m_workspace.view().isPresenting);
    m_back->setText(tr("Back"));
    m_back->setEnabled(m_controller.place() > 0 || isChanged || m_controller.isExplaining());
    m_next->setText(nextText());
    m_next->setVisible(m_controller.hasNext());
    for (int index = 0; index < m_pages->count(); ++index)
        m_pages->itemAt(index)->widget()->setVisible(index == static_cast<int>(m_controller.place()));
}

QString LessonPanel::nextText() const
{
    const Lesson& lesson = *m_controller.lesson();
    if (m_controller.isBeforeExplanation())
        return tr("Explain");
    const std::size_t coming = m_controller.place() + 1;
    if (coming >= lesson.steps.size())
        return lesson.isOver() ? tr("Next lesson") : tr("Explore");
    if (lesson.steps[coming].plays)
        return tr("Run it");
    return lesson.steps[coming].reveals.empty() ? tr("Continue") : tr("Reveal");
}

} // namespace carom
