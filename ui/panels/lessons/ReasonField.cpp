#include "ui/panels/lessons/ReasonField.h"

#include "ui/panels/lessons/LessonController.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QHideEvent>
#include <QLineEdit>

namespace carom {

ReasonField::ReasonField(Workspace& workspace, LessonController& controller)
    : m_workspace(workspace)
    , m_controller(controller)
    , m_name(makeLabel())
    , m_field(new QLineEdit)
{
    m_field->setObjectName(QStringLiteral("reason"));
    m_field->setAcceptDrops(false);
    m_field->setMaxLength(std::numeric_limits<int>::max());
    QHBoxLayout* row = new QHBoxLayout(this);
    setSpacingInEm(workspace, row, 0, 0.5);
    row->addWidget(m_name);
    row->addWidget(m_field, 1);
    hide();
    connect(m_field, &QLineEdit::textEdited, this,
            [this](const QString& typed) { writeReason(m_workspace, m_controller.place(), typed); });
    connect(&controller, &LessonController::changed, this, &ReasonField::refresh);
    connect(&controller, &LessonController::lessonChanged, this, &ReasonField::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &ReasonField::refresh);
    onLanguageChange(this, [this] { refresh(); });
}

/// Qt would pass the focus on to a button, which the next Enter would then press.
void ReasonField::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_field->clearFocus();
}

void ReasonField::refresh()
{
    const LessonStep* step = m_controller.lesson() ? m_controller.lesson()->current() : nullptr;
    const bool isAsked = step && step->asks();
    if (parentWidget())
        setVisible(isAsked && !m_workspace.view().isPresenting);
    if (!isAsked)
        return;
    m_name->setText(step->isMarked() ? tr("Your working") : tr("Your reason"));
    m_field->setAccessibleName(m_name->text());
    if (m_field->text() != step->notes.reason)
        m_field->setText(step->notes.reason);
}

void writeReason(Workspace& workspace, std::size_t step, const QString& reason)
{
    Simulation& simulation = workspace.simulation();
    Lesson lesson = *simulation.scenario().lesson;
    if (std::exchange(lesson.steps.at(step).notes.reason, reason) != reason)
        simulation.setLesson(std::move(lesson), QStringLiteral("reason %1").arg(step));
}

} // namespace carom
