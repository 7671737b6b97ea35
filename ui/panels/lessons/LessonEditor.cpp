#include "ui/panels/lessons/LessonEditor.h"

#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/PracticeDraft.h"
#include "physics/model/text/Errors.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Workspace.h"

#include <QScopedValueRollback>

namespace carom {

LessonEditor::LessonEditor(Workspace& workspace, DocumentManager& documents, LessonController& controller,
                           QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_controller(controller)
{
    connect(&workspace.simulation(), &Simulation::opened, this, &LessonEditor::followScenario);
    connect(&workspace, &Workspace::viewChanged, this, [this] {
        if (m_lesson)
            followScenario();
    });
    connect(&documents.undoGroup(), &QUndoGroup::indexChanged, this, &LessonEditor::followUndo);
}

void LessonEditor::open()
{
    if (m_lesson)
        return;
    Simulation& simulation = m_workspace.simulation();
    Scenario onScreen = simulation.scenario();
    if (onScreen.lesson && onScreen.lesson->isStudentCopy) {
        m_workspace.notify(tr("This is a copy for students. To change the lesson, open the teacher's file."));
        return;
    }
    const bool hasLeftBuiltIn = m_workspace.view().hasLeftLesson && !lessonTitled(onScreen.title).isEmpty();
    if (onScreen.lesson && !hasLeftBuiltIn) {
        // The form shows the lesson's own set-up. Whatever else was on screen can be had back with Undo.
        const Lesson& lesson = *onScreen.lesson;
        const bool isAsWritten =
            onScreen.experiment == lesson.original.experiment && onScreen.runs == lesson.original.runs;
        const Lesson draft = LessonDraft::from(lesson);
        const bool dropsWriting =
            !lesson.student.isEmpty() || !lesson.otherVersions.empty()
            || std::ranges::any_of(lesson.steps, [](const LessonStep& step) { return !step.notes.reason.isEmpty(); });
        enter(draft,
              draft.original.title != onScreen.title || dropsWriting || (!isAsWritten && !lesson.isStagedIn(onScreen)));
        return;
    }
    onScreen.view = m_workspace.view().choice(simulation.scene());
    simulation.playback().setPlaying(false);
    const QScopedValueRollback changing(m_isChanging, true);
    const Seconds end = simulation.run().end();
    const std::vector<Action> actions = onScreen.experiment.actions;
    simulation.setLesson(LessonDraft::about(std::move(onScreen), end), {});
    // A slider that was moved after the run's last moment has had no effect yet, and is meant for the lesson's set-up.
    for (const Action& action : actions) {
        if (action.time >= end && !action.isScripted() && std::holds_alternative<SetParameters>(action.command))
            simulation.apply(action.command);
    }
    m_workspace.changeView([](ViewState& view) { view.hasLeftLesson = false; });
}

void LessonEditor::enter(const Lesson& draft, bool isUndoable)
{
    const Simulation::State state = {draft.asWritten(), 0};
    {
        const QScopedValueRollback changing(m_isChanging, true);
        isUndoable ? m_workspace.simulation().replace(state) : m_workspace.simulation().restore(state);
    }
    m_controller.reload();
    followScenario();
}

void LessonEditor::tryOut()
{
    try {
        const Scenario saved = ScenarioReader::read(writeScenario(m_workspace.scenarioToSave())).scenario;
        m_workspace.simulation().restore({saved, 0});
        followScenario();
        m_controller.reload();
    } catch (const Failure& failure) {
        m_workspace.notify(failure.message());
    }
}

void LessonEditor::close()
{
    Simulation::State state = m_workspace.simulation().state();
    Lesson finished = *m_workspace.scenarioToSave().lesson;
    finished.isDraft = false;
    state.scenario.duration = finished.original.duration;
    state.scenario.lesson = std::make_shared<const Lesson>(std::move(finished));
    m_workspace.simulation().restore(state);
    m_workspace.changeView([](ViewState& view) { view.hasLeftLesson = true; });
}

void LessonEditor::change(const QString& subject, const std::function<void(Lesson&)>& edit)
{
    if (!m_lesson)
        return; // A field that loses the focus as the form closes reports its text once more.
    Lesson draft = *m_lesson;
    edit(draft);
    const QScopedValueRollback changing(m_isChanging, true);
    m_workspace.simulation().setLesson(LessonDraft::settled(std::move(draft)), subject);
}

void LessonEditor::changeNumbers(const std::function<void(Lesson&)>& edit)
{
    if (!m_lesson)
        return;
    Lesson draft = *m_lesson;
    edit(draft);
    practice_draft::redraw(draft);
    const QScopedValueRollback changing(m_isChanging, true);
    Simulation& simulation = m_workspace.simulation();
    simulation.setLesson(draft, {});
    Scenario scenario = simulation.scenario();
    scenario.experiment = draft.original.experiment;
    scenario.runs = draft.original.runs;
    simulation.restore({scenario, 0});
    followScenario();
}

void LessonEditor::takeView(std::size_t step)
{
    // A step's view lies over the earlier ones, so it has to name the defaults too.
    const ViewState& shown = m_workspace.view();
    ViewChoice view = shown.choice(m_workspace.simulation().scene());
    view.formulas = shown.formulas;
    view.isYUp = shown.frame.isYUp;
    view.isCentreOfMass = shown.frame.isCentreOfMass;
    change({}, [&](Lesson& draft) {
        draft.steps[step].view = view;
        draft.steps[step].layout = m_workspace.layout();
    });
}

/// Undo and Redo can lead from a lesson that is being tried into the form, and back.
void LessonEditor::followUndo()
{
    const bool wasOpen = m_lesson.has_value();
    followScenario();
    if (wasOpen != m_lesson.has_value() && !m_isChanging && (m_controller.lesson() || (m_stored && m_stored->place)))
        m_controller.reload();
}

void LessonEditor::followScenario()
{
    const Simulation& simulation = m_workspace.simulation();
    Scenario onScreen = simulation.scenario();
    const bool isNew = std::exchange(m_stored, onScreen.lesson) != onScreen.lesson;
    const std::optional<Lesson> before = std::exchange(m_lesson, std::nullopt);
    if (m_stored && m_stored->isDraft) {
        onScreen.view = m_workspace.view().choice(simulation.scene());
        m_lesson = LessonDraft::following(*m_stored, onScreen);
        m_problem = LessonDraft::whyUnfit(*m_stored, onScreen);
        if (m_problem.isEmpty())
            m_problem = LessonDraft::adviceOn(*m_lesson);
    }
    if (!before && !m_lesson)
        return;
    const std::size_t ballCount = simulation.run().engine().ballCount();
    const bool hasOtherBalls = std::exchange(m_ballCount, ballCount) != ballCount;
    if (!before || !m_lesson || (isNew && !m_isChanging) || hasOtherBalls
        || before->original.runs.size() != m_lesson->original.runs.size())
        emit reloaded();
    emit changed();
}

} // namespace carom
