#include "ui/panels/lessons/AnswerField.h"

#include "physics/model/lessons/StudentWork.h"
#include "physics/model/lessons/TypedAnswer.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace carom {

AnswerField::AnswerField(Workspace& workspace, LessonController& controller, std::size_t place)
    : m_controller(controller)
    , m_place(place)
    , m_name(makeLabel("caption"))
    , m_field(new QLineEdit)
    , m_unit(makeLabel("question"))
    , m_remark(makeLabel("caption"))
{
    m_field->setObjectName(QStringLiteral("prediction"));
    m_field->setProperty("role", QStringLiteral("answer"));
    m_field->setAlignment(Qt::AlignRight);
    m_field->setAcceptDrops(false);
    m_remark->setObjectName(QStringLiteral("mark"));
    m_remark->setWordWrap(true);
    m_remark->setMinimumWidth(1);
    QHBoxLayout* row = new QHBoxLayout;
    setSpacingInEm(workspace, row, 0, 0.5);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_name, m_field, m_unit})
        row->addWidget(widget);
    row->addStretch(1);
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0.15);
    column->addLayout(row);
    column->addWidget(m_remark);

    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textEdited, this, [this] { QCoreApplication::instance()->installEventFilter(this); });
    connect(m_field, &QLineEdit::editingFinished, this, &AnswerField::commit);
    connect(&controller, &LessonController::changed, this, &AnswerField::refresh);
    onLanguageChange(this, [this] { refresh(); });
}

/// Buttons and shortcuts do not take the focus, so typed text is committed here before they act.
bool AnswerField::eventFilter(QObject* watched, QEvent* event)
{
    const bool isClickElsewhere =
        event->type() == QEvent::MouseButtonPress && watched->isWidgetType() && watched != m_field;
    if (isClickElsewhere || event->type() == QEvent::Shortcut)
        commit();
    if (watched != m_field || event->type() != QEvent::ShortcutOverride || m_field->isModified())
        return false;
    // Unless an answer is being typed, Space plays and Undo belongs to the window.
    const QKeyEvent* press = static_cast<QKeyEvent*>(event);
    return press->key() == Qt::Key_Space || press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo);
}

/// Qt would pass the focus on to a button, which the next Enter would then press.
void AnswerField::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_field->clearFocus();
}

void AnswerField::commit()
{
    QCoreApplication::instance()->removeEventFilter(this);
    const Lesson* lesson = m_controller.lesson();
    if (!m_field->isModified() || !lesson || m_controller.place() != m_place)
        return;
    const LessonStep& step = lesson->steps[m_place];
    m_refusal.clear();
    try {
        if (!m_field->text().trimmed().isEmpty()) {
            const std::optional<double> expected =
                step.isMarked() ? std::optional(lesson->practice.values[step.answer]) : std::nullopt;
            m_controller.predict(m_place, TypedAnswer::read(m_field->text(), lesson->answerUnit(m_place), expected));
        }
        m_field->setModified(false);
    } catch (const InputError& error) {
        m_refusal = error.message();
    }
    refresh();
}

void AnswerField::refresh()
{
    const Lesson* lesson = m_controller.lesson();
    if (!lesson || m_place >= lesson->steps.size())
        return;
    const LessonStep& step = lesson->steps[m_place];
    m_name->setText(step.isMarked() ? tr("Your answer") : tr("Your prediction"));
    m_field->setAccessibleName(m_name->text());
    m_unit->setText(lesson->answerUnit(m_place));
    if (!m_field->isModified()) {
        m_field->setText(step.predicted ? formatPlain(*step.predicted) : QString());
        // With the focus, the value is selected, so that the next key replaces it and does not add to it.
        m_field->hasFocus() ? m_field->selectAll() : m_field->setCursorPosition(0);
    }
    m_remark->setText(m_refusal.isEmpty() ? markText() : m_refusal);
    m_remark->setHidden(m_remark->text().isEmpty());
    m_field->setAccessibleDescription(m_remark->text());
}

QString AnswerField::markText() const
{
    const Lesson& lesson = *m_controller.lesson();
    const LessonStep& step = lesson.steps[m_place];
    if (!step.isMarked())
        return {};
    if (!step.predicted)
        return tr("Give three significant figures, and press Enter.");
    const std::optional<Mark> mark = markOf(lesson, m_place, *step.predicted);
    if (mark == Mark::Right)
        return tr("Correct.");
    return mark == Mark::WrongSign ? tr("The size is right, but check the sign.")
                                   : tr("Not correct. Try again, or go on to the solution.");
}

} // namespace carom
