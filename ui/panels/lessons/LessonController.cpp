#include "ui/panels/lessons/LessonController.h"

#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/LessonRegion.h"
#include "physics/model/lessons/StudentWork.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Workspace.h"

namespace carom {

LessonController::LessonController(Workspace& workspace, DocumentManager& documents, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_documents(documents)
    , m_job(std::bind_front(&LessonController::takeResults, this),
            std::bind_front(&LessonController::takeFailure, this))
    , m_regionJob(std::bind_front(&LessonController::takeRegion, this),
                  [this](const QString& /*message*/) { takeRegion(std::nullopt); })
{
    const Simulation* simulation = &workspace.simulation();
    connect(simulation, &Simulation::opened, this, &LessonController::end);
    connect(&documents, &DocumentManager::resumed, this, &LessonController::resume);
    // These slots change the simulation, so they are queued: it must not be re-entered while it emits a signal.
    connect(&documents, &DocumentManager::opened, this, &LessonController::begin, Qt::QueuedConnection);
    connect(&simulation->playback(), &Playback::playingChanged, this, &LessonController::followPlay,
            Qt::QueuedConnection);
    connect(&documents.undoGroup(), &QUndoGroup::indexChanged, this, &LessonController::followEdits);
    // The pages of a lesson differ in Present.
    connect(&workspace, &Workspace::viewChanged, this, [this, wasPresenting = false]() mutable {
        const bool isPresenting = m_workspace.view().isPresenting;
        if (std::exchange(wasPresenting, isPresenting) != isPresenting)
            emit changed();
    });
}

void LessonController::begin()
{
    if (m_lesson)
        return;
    resume();
    // A file saved in mid-lesson keeps what the user had changed.
    if (m_lesson && !m_isChanged && !m_lesson->isOver())
        goTo(place(), false);
}

void LessonController::reload()
{
    end();
    m_workspace.replaceView(ViewState::of(m_workspace.simulation().scenario()));
    begin();
}

void LessonController::resume()
{
    const Scenario scenario = m_workspace.simulation().scenario();
    const bool isTaught = scenario.lesson && !scenario.lesson->isDraft && !m_workspace.view().hasLeftLesson;
    m_lesson = isTaught ? scenario.lesson : nullptr;
    m_isChanged = false;
    m_isExplaining = false;
    if (m_lesson) {
        m_following = lessonAfter(scenario.title);
        startMeasuring();
        setSpeed(m_lesson->current() ? m_lesson->current()->speed : 1);
    }
    emit lessonChanged();
    followEdits();
}

void LessonController::end()
{
    m_job.cancel();
    m_regionJob.cancel();
    m_lesson.reset();

    m_results.clear();
    setSpeed(1);
}

void LessonController::startMeasuring()
{
    m_hasFailed = false;
    m_job.start(measuringAll(*m_lesson));
    m_region.reset();
    m_isFindingRegion = true;
    m_regionJob.start(findingRegionOf(*m_lesson));
}

void LessonController::takeRegion(std::optional<QRectF> region)
{
    m_region = region;
    m_isFindingRegion = false;
    publishRegion();
    emit changed();
}

/// Once the class has changed the experiment or finished the lesson, the bodies may go anywhere.
void LessonController::publishRegion()
{
    const std::optional<QRectF> region = m_isChanged || m_lesson->isOver() ? std::nullopt : m_region;
    if (region != m_workspace.view().lessonRegion)
        m_workspace.changeView([&region](ViewState& view) { view.lessonRegion = region; });
}

void LessonController::takeResults(LessonResults results)
{
    m_results = std::move(results);
    publishResults();
    emit changed();
}

void LessonController::publishResults()
{
    m_workspace.changeView([this](ViewState& view) { view.lessonResults = m_results; });
}

void LessonController::takeFailure(const QString& message)
{
    LessonResults blanks;
    for (const LessonStep& step : m_lesson->steps)
        blanks.emplace_back(step.reveals.size());
    m_hasFailed = true;
    takeResults(std::move(blanks));
    m_workspace.notify(tr("The lesson's values could not be measured. %1").arg(message));
}

std::optional<double> LessonController::prediction(std::size_t step) const
{
    return m_lesson->steps[step].predicted;
}

void LessonController::predict(std::size_t step, double value)
{
    if (prediction(step) == value)
        return;
    Lesson answered = *m_lesson;
    enterAnswer(answered, step, value);
    m_workspace.simulation().setLesson(std::move(answered), {});
}

bool LessonController::hasExplanationPage() const
{
    const LessonStep* step = m_lesson ? m_lesson->current() : nullptr;
    return m_workspace.view().isPresenting && step && !step->reveals.empty()
           && !(step->text.isEmpty() && step->equation.isEmpty());
}

void LessonController::setExplaining(bool isExplaining)
{
    if (std::exchange(m_isExplaining, isExplaining) != isExplaining)
        emit changed();
}

void LessonController::next()
{
    if (isBeforeExplanation())
        setExplaining(true);
    else if (!m_lesson->isOver())
        goTo(place() + 1, true);
    else if (!m_following.isEmpty())
        m_documents.open(m_following);
}

void LessonController::back()
{
    if (isExplaining())
        return setExplaining(false);
    const bool isFirst = place() == 0;
    goTo(isFirst ? 0 : place() - 1, true);
    setExplaining(!isFirst && hasExplanationPage());
}

void LessonController::goTo(std::size_t index, bool plays)
{
    Simulation& simulation = m_workspace.simulation();

    Scenario staged = m_lesson->stagedAt(index);
    staged.prediction = simulation.prediction();
    const bool wasChanged = m_isChanged;
    m_lesson = staged.lesson;
    m_isExplaining = false;
    const LessonStep* step = m_lesson->current();
    const Range time = m_lesson->timeAt(index);
    const Seconds start = plays ? time.low : time.high;

    if (wasChanged) {
        simulation.replace({staged, start});
        m_workspace.notify(tr("The lesson has gone back to its own set-up. Undo brings yours back."));
    } else {
        simulation.restore({staged, start});
    }
    if (simulation.run().end() > start) {
        // A rewind leaves the later part of the curve on the chart, where it would give the answer away.
        simulation.restart();
        simulation.playback().seek(start);
    }
    showView(staged);
    setSpeed(step ? step->speed : 1);
    if (plays && time.high > time.low)
        simulation.playback().playTo({.time = time.high});

    followEdits();
}

void LessonController::close()
{
    Simulation& simulation = m_workspace.simulation();
    Simulation::State state = simulation.state();
    // The lesson stays in the scenario, so that saving does not take it out of a teacher's file.
    state.scenario.lesson = m_lesson->stagedAt(m_lesson->steps.size()).lesson;
    const LessonResults results = m_results;
    end();
    simulation.restore(state);
    state.scenario.view = m_workspace.view().choice(simulation.scene());
    showView(state.scenario);
    m_workspace.changeView([&results](ViewState& view) {
        view.hasLeftLesson = true;
        view.lessonResults = results;
    });
    emit lessonChanged();
}

void LessonController::showView(const Scenario& scenario)
{
    const LessonStep* step = scenario.lesson->current();
    ViewState view = ViewState::of(scenario);
    view.lessonResults = m_results;
    view.isSketching = step && step->asks() && step->prediction == LessonStep::Prediction::Sketch;
    m_workspace.replaceView(view);
}

void LessonController::followEdits()
{
    if (!m_lesson)
        return;
    const Scenario scenario = m_workspace.simulation().scenario();
    if (!scenario.lesson || !scenario.lesson->place)
        return;
    // Undo can go back to an earlier step, and a class's own table replaces the set-up that the values come from.
    const std::shared_ptr<const Lesson> before = std::exchange(m_lesson, scenario.lesson);
    if (before != m_lesson && before->original != m_lesson->original) {
        m_results.clear();
        publishResults();
        startMeasuring();
    }
    if (before->practice.version != m_lesson->practice.version)
        emit lessonChanged();
    if (before->place != m_lesson->place) {
        m_isExplaining = false;
        showView(scenario);
    }
    m_isChanged = !m_lesson->isStagedIn(scenario);
    if (const QString label = m_isChanged ? QString() : m_lesson->caseLabel(); label != m_workspace.view().caseLabel)
        m_workspace.changeView([&label](ViewState& view) { view.caseLabel = label; });
    publishRegion();
    emit changed();
}

/// Gives Play its meaning in a lesson: at a question it goes on to the step that runs, and it stops at a step's end.
void LessonController::followPlay()
{
    Simulation& simulation = m_workspace.simulation();
    const LessonStep* step = m_lesson ? m_lesson->current() : nullptr;
    if (!step || m_isChanged || !simulation.playback().isPlaying())
        return;
    const Seconds stop = m_lesson->timeAt(place()).high;
    if (step->asks() && place() + 1 < m_lesson->steps.size() && m_lesson->steps[place() + 1].plays)
        next();
    else if (simulation.time() < stop)
        simulation.playback().playTo({.time = stop});
}

/// A speed that the user chose is left alone, except by a step that asks for its own.
void LessonController::setSpeed(double speed)
{
    if (std::exchange(m_hasSetSpeed, speed != 1) || speed != 1)
        m_workspace.simulation().playback().setSpeed(speed);
}

} // namespace carom
