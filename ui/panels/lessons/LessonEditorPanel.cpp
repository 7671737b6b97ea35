#include "ui/panels/lessons/LessonEditorPanel.h"

#include "physics/model/lessons/LessonLimits.h"
#include "ui/panels/lessons/DetailsForm.h"
#include "ui/panels/lessons/LessonEditor.h"
#include "ui/panels/lessons/PracticeForm.h"
#include "ui/panels/lessons/StepForm.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace carom {

namespace {

// In em.
constexpr double stepListWidth = 17;
constexpr double stepFormHeight = 15;

} // namespace

LessonEditorPanel::LessonEditorPanel(Workspace& workspace, DocumentManager& documents, LessonEditor& editor,
                                     QWidget* parent)
    : QFrame(parent)
    , m_workspace(workspace)
    , m_editor(editor)
    , m_problem(makeLabel("warning"))
    , m_steps(new QListWidget)
    , m_form(new QScrollArea)
{
    setObjectName(QStringLiteral("lesson-editor"));
    setProperty("role", QStringLiteral("card"));
    m_form->setWidgetResizable(true);
    m_form->setFocusPolicy(Qt::NoFocus);
    enableTouchScrolling(m_form);

    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0.5, 0.3);
    column->addLayout(makeHeading(documents));
    QHBoxLayout* row = new QHBoxLayout;
    setSpacingInEm(workspace, row, 0, 0.9);
    row->addLayout(makeStepList());
    row->addWidget(m_form, 1);
    column->addLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    const auto fit = [this] {
        m_steps->setFixedWidth(qRound(stepListWidth * m_workspace.drawStyle().em()));
        m_form->setFixedHeight(qRound(stepFormHeight * m_workspace.drawStyle().em()));
        reload();
    };
    connect(&workspace, &Workspace::drawStyleChanged, this, fit);
    connect(&editor, &LessonEditor::reloaded, this, &LessonEditorPanel::reload);
    connect(&editor, &LessonEditor::changed, this, &LessonEditorPanel::refresh);
    connect(m_steps, &QListWidget::currentRowChanged, this, &LessonEditorPanel::reload);
    onLanguageChange(this, fit);
}

QLayout* LessonEditorPanel::makeHeading(DocumentManager& documents)
{
    QLabel* title = makeLabel("lesson");
    QPushButton* save = new QPushButton;
    save->setObjectName(QStringLiteral("lesson-save"));
    QPushButton* tryOut = new QPushButton;
    tryOut->setObjectName(QStringLiteral("lesson-try"));
    tryOut->setProperty("role", QStringLiteral("primary"));
    onLanguageChange(title, [=, this] {
        title->setText(tr("Make a lesson"));
        setAccessibleName(title->text());
        m_steps->setAccessibleName(tr("Steps"));
        save->setText(tr("Save"));
        tryOut->setText(tr("Try it as a student"));
    });
    QAction* close = makeAction(m_workspace, this, "close", [] { return tr("Close the form"); });
    ButtonBar* corner = new ButtonBar(m_workspace);
    corner->keepCaptions();
    corner->add(close, ButtonBar::Caption::Never)->setObjectName(QStringLiteral("editor-close"));
    m_problem->setObjectName(QStringLiteral("lesson-problem"));
    m_problem->setWordWrap(true);
    connect(save, &QPushButton::clicked, &documents, [&documents] { documents.save(); });
    connect(tryOut, &QPushButton::clicked, &m_editor, &LessonEditor::tryOut);
    connect(close, &QAction::triggered, &m_editor, &LessonEditor::close);

    QHBoxLayout* row = new QHBoxLayout;
    setSpacingInEm(m_workspace, row, 0, 0.5);
    row->addWidget(title);
    row->addWidget(m_problem, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{save, tryOut, corner})
        row->addWidget(widget);
    return row;
}

QLayout* LessonEditorPanel::makeStepList()
{
    using Kind = LessonDraft::StepKind;
    m_steps->setObjectName(QStringLiteral("lesson-steps"));
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    enableTouchScrolling(m_steps);

    QMenu* kinds = new QMenu(this);
    for (const auto& [kind, name] : {std::pair(Kind::Text, "text"),
                                     {Kind::Choice, "choice"},
                                     {Kind::Number, "number"},
                                     {Kind::Sketch, "sketch"},
                                     {Kind::Play, "play"},
                                     {Kind::Reveal, "reveal"}}) {
        QAction* action = makeAction(m_workspace, this, QStringLiteral("add-step-") + name,
                                     std::bind_front(&LessonDraft::nameOf, kind));
        connect(action, &QAction::triggered, this, [this, added = kind] { addStep(added); });
        kinds->addAction(action);
    }
    m_add = makeAction(m_workspace, this, "add-step", [] { return tr("Add a step"); });
    m_add->setMenu(kinds);
    m_up = makeAction(m_workspace, this, "move-up", [] { return tr("Move the step up"); });
    m_down = makeAction(m_workspace, this, "move-down", [] { return tr("Move the step down"); });
    m_remove = makeAction(m_workspace, this, "remove-step", [] { return tr("Remove the step"); });
    connect(m_up, &QAction::triggered, this, [this] { moveStep(-1); });
    connect(m_down, &QAction::triggered, this, [this] { moveStep(1); });
    connect(m_remove, &QAction::triggered, this, &LessonEditorPanel::removeStep);
    ButtonBar* tools = new ButtonBar(m_workspace);
    tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tools->add(m_add, ButtonBar::Caption::IfRoom, "filled");
    tools->addStretch();
    for (QAction* action : {m_up, m_down, m_remove})
        tools->add(action, ButtonBar::Caption::Never);

    QVBoxLayout* column = new QVBoxLayout;
    setSpacingInEm(m_workspace, column, 0, 0.2);
    column->addWidget(m_steps, 1);
    column->addWidget(tools);
    return column;
}

void LessonEditorPanel::reload()
{
    if (!m_editor.lesson()) {
        const QSignalBlocker quiet(m_steps);
        m_steps->clear();
    }
    refresh();
    showForm();
    setVisible(m_editor.lesson());
}

void LessonEditorPanel::refresh()
{
    const Lesson* lesson = m_editor.lesson();
    for (QAction* action : m_add->menu()->actions() + QList{m_add})
        action->setEnabled(lesson && std::ssize(lesson->steps) < lesson_limits::steps);
    if (!lesson)
        return;
    QStringList lines = {tr("Title and sliders")};
    for (const LessonStep& step : lesson->steps) {
        const QString words =
            step.asks() && step.question != LessonDraft::defaultQuestion() ? step.question : step.text;
        const QString kind =
            QStringLiteral("%1  %2").arg(lines.size()).arg(LessonDraft::nameOf(LessonDraft::kindOf(step)));
        lines.append(words.isEmpty() ? kind : kind + QStringLiteral(" · ") + words.simplified());
    }
    lines.append(tr("Numbers for practice"));
    const QSignalBlocker quiet(m_steps);
    const int row = std::clamp(m_steps->currentRow(), 0, static_cast<int>(lines.size()) - 1);
    while (m_steps->count() > lines.size())
        delete m_steps->item(m_steps->count() - 1);
    m_steps->addItems(lines.mid(m_steps->count()));
    for (int index = 0; index < m_steps->count(); ++index)
        m_steps->item(index)->setText(lines[index]);
    m_steps->setCurrentRow(row);

    m_problem->setText(m_editor.problem());

    const std::optional<std::size_t> step = chosenStep();
    m_up->setEnabled(step && *step > 0);
    m_down->setEnabled(step && *step + 1 < lesson->steps.size());
    m_remove->setEnabled(step && lesson->steps.size() > 1);
}

void LessonEditorPanel::showForm()
{
    // The field that has the focus may be the very one whose signal led here, so the old form is deleted later.
    const QWidget* focused = window()->focusWidget();
    const QString focusName = focused && m_form->isAncestorOf(focused) ? focused->objectName() : QString();
    const int scrolled = m_form->verticalScrollBar()->value();
    if (QWidget* old = m_form->widget()) {
        old->blockSignals(true);
        for (QWidget* field : old->findChildren<QWidget*>())
            field->blockSignals(true);
        m_form->takeWidget()->setParent(this);
        old->deleteLater();
    }
    if (!m_editor.lesson())
        return;
    LessonForm* form = nullptr;
    if (const std::optional<std::size_t> step = chosenStep())
        form = new StepForm(m_workspace, m_editor, *step);
    else if (m_steps->currentRow() > 0)
        form = new PracticeForm(m_workspace, m_editor);
    else
        form = new DetailsForm(m_workspace, m_editor);
    connect(form, &LessonForm::outdated, this, &LessonEditorPanel::showForm);
    connect(form, &LessonForm::overfilled, this,
            [this](const QString& message) { m_problem->setText(message.isEmpty() ? m_editor.problem() : message); });
    m_form->setWidget(form);
    if (focusName.isEmpty())
        return;
    m_form->verticalScrollBar()->setValue(scrolled);
    if (QWidget* same = form->findChild<QWidget*>(focusName))
        same->setFocus();
}

std::optional<std::size_t> LessonEditorPanel::chosenStep() const
{
    const int row = m_steps->currentRow();
    return row > 0 && row < m_steps->count() - 1 ? std::optional(static_cast<std::size_t>(row - 1)) : std::nullopt;
}

void LessonEditorPanel::choose(std::size_t step)
{
    {
        const QSignalBlocker quiet(m_steps);
        m_steps->setCurrentRow(static_cast<int>(step) + 1);
    }
    reload();
}

/// The new step follows the chosen one. From the lesson's details, it goes to the end.
void LessonEditorPanel::addStep(LessonDraft::StepKind kind)
{
    const std::size_t before = chosenStep().value_or(m_editor.lesson()->steps.size() - 1);
    m_editor.change({}, [=](Lesson& draft) {
        draft.steps.insert(draft.steps.begin() + static_cast<std::ptrdiff_t>(before) + 1,
                           LessonDraft::newStep(kind, draft.steps[before].run));
    });
    choose(before + 1);
    m_form->findChild<QWidget*>(QStringLiteral("step-text"))->setFocus();
}

void LessonEditorPanel::moveStep(int distance)
{
    const std::size_t from = chosenStep().value_or(0);
    const std::size_t to = static_cast<std::size_t>(static_cast<std::ptrdiff_t>(from) + distance);
    m_editor.change({}, [=](Lesson& draft) { std::swap(draft.steps[from], draft.steps[to]); });
    choose(to);
}

void LessonEditorPanel::removeStep()
{
    const std::ptrdiff_t removed = m_steps->currentRow() - 1;
    m_editor.change({}, [=](Lesson& draft) { draft.steps.erase(draft.steps.begin() + removed); });
    choose(std::min(static_cast<std::size_t>(removed), m_editor.lesson()->steps.size() - 1));
}

} // namespace carom
