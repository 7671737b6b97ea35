#include "ui/panels/lessons/ReasonField.h"

#include "ui/panels/lessons/LessonController.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

namespace carom {

ReasonField::ReasonField(Workspace& workspace, LessonController& controller)
    : m_workspace(workspace)
    , m_controller(controller)
{
    setObjectName(QStringLiteral("reason"));
    setAcceptDrops(false);
    setMaxLength(std::numeric_limits<int>::max());
    hide();
    connect(this, &QLineEdit::textEdited, this,
            [this](const QString& typed) { writeReason(m_workspace, m_controller.place(), typed); });
    connect(&controller, &LessonController::changed, this, &ReasonField::refresh);
    connect(&controller, &LessonController::lessonChanged, this, &ReasonField::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &ReasonField::refresh);
    onLanguageChange(this, [this] { refresh(); });
}

void ReasonField::refresh()
{
    const LessonStep* step = m_controller.lesson() ? m_controller.lesson()->current() : nullptr;
    const bool isAsked = step && step->asks();
    if (parentWidget())
        setVisible(isAsked && !m_workspace.view().isPresenting);
    if (!isAsked)
        return;
    setPlaceholderText(step->isMarked() ? tr("Your working") : tr("Your reason"));
    setAccessibleName(placeholderText());
    if (text() != step->notes.reason)
        setText(step->notes.reason);
}

void writeReason(Workspace& workspace, std::size_t step, const QString& reason)
{
    Simulation& simulation = workspace.simulation();
    Lesson lesson = *simulation.scenario().lesson;
    if (std::exchange(lesson.steps.at(step).notes.reason, reason) != reason)
        simulation.setLesson(std::move(lesson), QStringLiteral("reason %1").arg(step));
}

} // namespace carom
