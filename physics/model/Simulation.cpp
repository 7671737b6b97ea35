#include "physics/model/Simulation.h"

#include "physics/model/lessons/Lesson.h"
#include "physics/model/scenario/NewBall.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/Errors.h"

#include <algorithm>

namespace carom {
namespace {

struct Edit {
    Simulation::Change change;
    QString subject = {};
};

/// A refusal names a ball's number as a file or a command does, and the window calls it by its title.
QString noticeOf(const UserError& error, const SceneDescription& scene)
{
    Message reason = error.reason();
    for (Message::Argument& argument : reason.arguments) {
        const std::string* name = std::get_if<std::string>(&argument);
        const Variable variable = name ? Variable::parse(*name) : Variable();
        if (!variable.ball.empty() && Variable::ballProperties(scene).contains(toQString(variable.key)))
            argument = Simulation::tr("“%1”").arg(variable.title(scene)).toStdString();
    }
    return translated(reason);
}

Edit editOf(const Command& command, Seconds time)
{
    if (const SetParameters* change = std::get_if<SetParameters>(&command); change && !change->settings.empty())
        return {Simulation::Change::Parameter, toQString(change->settings.front().key)};
    if (const EditBall* edit = std::get_if<EditBall>(&command))
        return {Simulation::Change::Balls, toQString(edit->changes.id)};
    if (std::holds_alternative<AddBall>(command) || std::holds_alternative<RemoveBall>(command))
        return {Simulation::Change::Balls};
    if (const SceneCommand* fixture = withRole(command, CommandSpec::Role::Fixture))
        return {Simulation::Change::Balls, toQString(fixture->spec->key())};
    // The first opening is playing with the scene; a second one makes a game, which is worth saving.
    if (const SceneCommand* opening = withRole(command, CommandSpec::Role::Opening))
        return {time > 0 ? Simulation::Change::Balls : Simulation::Change::Push, toQString(opening->spec->key())};
    return {Simulation::Change::Push};
}

} // namespace

Simulation::Simulation(QObject* parent)
    : Simulation(Clock::system(), parent)
{
}

Simulation::Simulation(Clock& clock, QObject* parent)
    : QObject(parent)
    , m_clock(clock)
    , m_run(Experiment::of(allScenes().front()), runOptions())
    , m_backfill(clock, m_run)
    , m_published(parameters())
    , m_playback(clock, m_run)
{
    connect(&m_playback, &Playback::stateInvalidated, this, [this] { m_areBallsRead = false; });
    connect(&m_playback, &Playback::advanced, this, &Simulation::publish);
    connect(&m_playback, &Playback::notice, this, &Simulation::notice);
    connect(&m_comparedRuns, &ComparedRuns::failed, this, &Simulation::notice);
    connect(&m_backfill, &CurveBackfill::failed, this, &Simulation::notice);
}

RunOptions Simulation::runOptions() const
{
    return {.rewinds = true, .clock = &m_clock, .curves = m_request.curves};
}

void Simulation::record(const RecordingRequest& request)
{
    if (std::exchange(m_request, request).curves != request.curves)
        syncCurves();
    m_comparedRuns.setRequest(request);
}

void Simulation::syncCurves()
{
    m_run.recordCurves(m_request.curves);
    m_backfill.start();
}

void Simulation::open(Scenario scenario)
{
    exchange(startSession(std::move(scenario)));
}

Simulation::Session Simulation::startSession(Scenario scenario) const
{
    try {
        Run run(std::exchange(scenario.experiment, {}), {.rewinds = true, .clock = &m_clock});
        return {std::move(scenario), std::move(run)};
    } catch (const Refusal& refusal) {
        throw InputError(refusal);
    }
}

Simulation::Session Simulation::exchange(Session session)
{
    m_backfill.cancel();
    m_earlierRun.reset();
    m_isPreviewing = false;
    Session left = {std::exchange(m_scenario, std::move(session.scenario)),
                    std::exchange(m_run, std::move(session.run)),
                    m_comparedRuns.curves(),
                    m_playback.frozen(),
                    std::exchange(m_selected, session.selected),
                    m_playback.isPlaying()};
    m_playback.reset();
    m_playback.setDuration(m_scenario.duration, measurements().isReplayed());
    m_playback.setFrozen(session.frozen);
    m_areBallsRead = false;
    m_published = parameters();
    m_comparedRuns.reset(std::move(session.curves), m_scenario.duration);
    emit opened();
    syncCurves();
    m_playback.setPlaying(false);
    m_comparedRuns.show(m_scenario.runs, m_scenario.duration);
    emit selectionChanged();
    publish();
    if (session.isPlaying)
        m_playback.setPlaying(true);
    return left;
}

void Simulation::startOver(Experiment experiment)
{
    Scenario next = scenario();
    next.setExperiment(std::move(experiment));
    m_run = Run(std::move(next.experiment), runOptions());
    m_scenario.duration = next.duration;
    m_playback.setDuration(m_scenario.duration, measurements().isReplayed());
    m_backfill.cancel();
    m_earlierRun.reset();
    m_run.watch(m_selected);
    m_playback.reset();
    m_areBallsRead = false;
}

Scenario Simulation::scenario() const
{
    Scenario whole = m_scenario;
    whole.experiment = m_run.experiment();
    return whole;
}

Simulation::State Simulation::state() const
{
    return {scenario(), time()};
}

void Simulation::restore(const State& state)
{
    m_run.revise(state.scenario.experiment);
    m_areBallsRead = false;
    m_scenario = state.scenario;
    m_scenario.experiment = {};
    m_earlierRun.reset();
    m_playback.setDuration(m_scenario.duration, measurements().isReplayed());
    m_comparedRuns.show(m_scenario.runs, m_scenario.duration);
    m_playback.replayTo(state.time);
}

void Simulation::replace(const State& state)
{
    const State before = this->state();
    restore(state);
    emit edited(before, Change::Restart, {});
}

bool Simulation::apply(const Command& command)
{
    try {
        dispatch(command);
        return true;
    } catch (const UserError& error) {
        if (const Refusal* refusal = dynamic_cast<const Refusal*>(&error))
            applyNearestAllowed(command, *refusal);
        emit notice(noticeOf(error, scene()));
    }
    emit parametersChanged(); // So that the control which asked for the change shows the actual value again.
    return false;
}

void Simulation::applyNearestAllowed(const Command& command, const Refusal& refusal)
{
    const SetParameters* change = std::get_if<SetParameters>(&command);
    if (!change || change->settings.size() != 1 || !refusal.nearestAllowed)
        return;
    const Setting nearest = {change->settings.front().key, refusal.nearestAllowed};
    if (*nearest.value != parameters().value(nearest.key) && nearest != change->settings.front())
        apply(SetParameters{{nearest}});
}

/// The whole curve would give away the answer to a lesson's question.
bool Simulation::hidesOutcome() const
{
    return m_scenario.lesson && !m_scenario.lesson->isOver();
}

bool Simulation::wantsPreview(const Command& command) const
{
    if (hidesOutcome() || !canChangeStart(m_run.experiment(), command))
        return false;
    if (scene().ending == RunEnding::AtDuration || measurements().isReplayed())
        return m_isAdjusting || (time() == 0 && !m_playback.isPlaying());
    return m_isAdjusting && m_playback.showsWholeRun();
}

void Simulation::preview(Experiment experiment, Change change, const QString& subject)
{
    // Changes that follow each other before the scene has played this long, as key presses do, share one earlier run.
    constexpr Seconds sameGesture = 1;
    constexpr Seconds usualHorizon = 10;
    const State before = state();
    std::optional<ComparedRuns::Curve> earlier = m_earlierRun;
    const bool continues =
        m_isPreviewing || (earlier && m_playback.showsWholeRun() && !m_playback.hasEnded() && time() < sameGesture);
    if (!continues && m_playback.showsWholeRun())
        earlier = {{{}, m_run.experiment(), m_run.end()}, std::make_shared<const Recording>(Recording::of(m_run))};
    startOver(std::move(experiment));
    m_earlierRun = earlier;
    m_isPreviewing = m_isAdjusting;
    m_playback.lookAhead(
        std::max(m_scenario.duration.value_or(usualHorizon), earlier ? earlier->recording->recorder.end() : 0),
        m_isAdjusting);
    emit edited(before, change, subject);
    publish();
    emit previewed();
}

void Simulation::endAdjusting()
{
    m_isAdjusting = false;
    if (std::exchange(m_isPreviewing, false))
        m_playback.playFromStart();
}

void Simulation::dispatch(const Command& command)
{
    if (wantsPreview(command)) {
        const Edit edit = editOf(command, 0);
        preview(withNewStart(m_run.restartedExperiment(), command), edit.change, edit.subject);
        return;
    }
    // A push or a pull wakes a run that has ended.
    const bool wakes = m_playback.hasEnded() && !std::holds_alternative<SetParameters>(command) && !editsBalls(command);
    m_playback.cancelSeek();
    m_playback.forgetWholeRun();
    if (withRole(command, CommandSpec::Role::Drag) && time() >= m_run.end()) {
        // A pull of the pointer becomes an undo step only if it discards recorded history, and here there is none.
        // While playing, the next frame publishes it.
        m_run.act(command);
        m_playback.setFrozen(std::nullopt);
        if (!m_playback.isPlaying())
            publish();
        if (wakes)
            m_playback.setPlaying(true);
        return;
    }

    const State before = state();
    if (scene().hasRack() && setsUpRack(m_run.experiment(), command)) {
        startOver(withNewRack(m_run.experiment(), m_run.progress().actions, command));
        m_playback.setPlaying(false);
    } else if (const SetParameters* change = std::get_if<SetParameters>(&command);
               change && m_scenario.lesson && m_scenario.lesson->isDraft) {
        // In the lesson's form a slider sets the lesson up, at whatever moment the scene stands.
        const bool wasPlaying = m_playback.isPlaying();
        startOver(withValuesThroughout(m_run.experiment(), *change));
        m_playback.replayTo(before.time);
        if (wasPlaying && !m_playback.hasEnded())
            m_playback.setPlaying(true);
    } else if (time() == 0 && m_run.progress().actions == 0 && canChangeStart(m_run.experiment(), command)) {
        Experiment experiment = m_run.experiment();
        if (m_run.end() > 0)
            experiment.actions.clear(); // Acting in the past starts a new future.
        const std::optional<StopCondition> playGoal = m_playback.playGoal();
        startOver(withNewStart(std::move(experiment), command));
        m_playback.setPlayGoal(playGoal);
    } else {
        m_run.act(command);
    }
    m_playback.setFrozen(std::nullopt);
    const Edit edit = editOf(command, before.time);
    emit edited(before, edit.change, edit.subject);
    publish();
    if (wakes)
        m_playback.setPlaying(true);
}

void Simulation::setParameter(const QString& key, double value)
{
    if (value != parameters().value(key.toStdString()))
        apply(SetParameters{{{key.toStdString(), value}}});
}

void Simulation::vary(const Variable& variable, double value, ReferenceFrame frame)
{
    try {
        Scenario varied = scenario();
        varied.setExperiment(variable.applyTo(m_run.restartedExperiment(), value, frame));
        if (hidesOutcome())
            replace({varied});
        else
            preview(varied.experiment, Change::Parameter, toQString(variable.text()));
    } catch (const UserError& error) {
        emit notice(noticeOf(error, scene()));
    }
    emit parametersChanged(); // So that the slider shows the actual value.
}

void Simulation::addBall(std::optional<Vec2> position)
{
    m_playback.setPlaying(false);
    if (apply(AddBall{newBall(m_run.engine(), scene(), position)}))
        select(balls().back().key);
}

void Simulation::removeSelected()
{
    if (!m_selected)
        return;
    const std::string id = m_run.engine().idOf(*m_selected);
    select(std::nullopt); // A new start renumbers the balls, so the selected key could pass to another ball.
    apply(RemoveBall{id});
}

void Simulation::restart()
{
    const State before = state();
    startOver(m_run.restartedExperiment());
    if (m_run.experiment() != before.scenario.experiment)
        emit edited(before, Change::Restart, {});
    publish();
}

void Simulation::keepCurve()
{
    if (m_run.end() == 0) {
        emit notice(tr("There is no curve to keep yet. Press Play first."));
        return;
    }
    ComparedRun kept = {{}, upTo(m_run.experiment(), m_run.end()), m_run.end()};
    if (!scene().comparesPaths || time() >= m_run.end()) // After a rewind, a shot's paths are not all there.
        m_comparedRuns.adopt(kept, Recording::of(m_run));
    std::vector<ComparedRun> all = m_scenario.runs;
    all.push_back(std::move(kept));
    compare(std::move(all));
    emit notice(tr("Curve kept. Change a slider, then press Play."));
}

void Simulation::compare(std::vector<ComparedRun> runs, std::optional<Experiment> start)
{
    if (std::ssize(runs) > maxRuns) {
        emit notice(tr("A chart holds at most %1 curves.").arg(maxRuns));
        return;
    }
    const State before = state();
    startOver(start ? std::move(*start) : m_run.restartedExperiment());
    m_playback.setPlaying(false);
    showRuns(before, std::move(runs));
}

void Simulation::openRun(std::size_t index)
{
    const State before = state();
    startOver(m_scenario.runs.at(index).experiment);
    emit edited(before, Change::Restart, {});
    publish();
    m_playback.setPlaying(true);
}

std::optional<Seconds> Simulation::plannedEnd() const
{
    const std::optional<StopCondition>& goal = m_playback.playGoal();
    return goal && goal->time < limits::duration ? goal->time : duration();
}

void Simulation::clearCurves()
{
    // The earlier run is no part of the scenario, so dropping it alone is no edit.
    m_earlierRun.reset();
    if (m_scenario.runs.empty() && m_scenario.prediction.empty()) {
        publish();
        emit previewed();
        return;
    }
    const State before = state();
    m_scenario.prediction.clear();
    showRuns(before, {});
}

void Simulation::cancelRuns()
{
    std::vector<ComparedRun> finished;
    for (const ComparedRuns::Curve& curve : m_comparedRuns.curves()) {
        if (curve.recording)
            finished.push_back(curve.variant);
    }
    showRuns(state(), std::move(finished));
}

void Simulation::showRuns(const State& before, std::vector<ComparedRun> runs)
{
    m_scenario.runs = std::move(runs);
    m_comparedRuns.show(m_scenario.runs, m_scenario.duration);
    emit edited(before, Change::Curves, {});
    publish();
}

void Simulation::setPrediction(std::vector<Vec2> points)
{
    const State before = state();
    m_scenario.prediction = std::move(points);
    emit edited(before, Change::Curves, {});
    emit advanced();
}

void Simulation::showWholeRun()
{
    startOver(m_run.restartedExperiment());
    m_playback.lookAhead(endOf(m_run.experiment(), m_scenario.duration).time);
    publish();
    emit previewed();
}

void Simulation::setMeasurements(Measurements measurements)
{
    const State before = state();
    m_scenario.measurements = std::move(measurements);
    m_playback.setDuration(m_scenario.duration, m_scenario.measurements.isReplayed());
    emit edited(before, Change::Curves, {});
    emit advanced();
}

void Simulation::setLesson(Lesson lesson, const QString& subject)
{
    const State before = state();
    m_scenario.title = lesson.original.title;
    m_scenario.lesson = std::make_shared<const Lesson>(std::move(lesson));
    emit edited(before, Change::Lesson, subject);
}

void Simulation::select(std::optional<BallKey> ball)
{
    if (std::exchange(m_selected, ball) == ball)
        return;
    m_run.watch(ball);
    emit selectionChanged();
    emit advanced();
}

const std::vector<BallState>& Simulation::balls() const
{
    if (!std::exchange(m_areBallsRead, true))
        m_run.engine().readBalls(m_balls);
    return m_balls;
}

const BallState* Simulation::findBall(BallKey key) const
{
    return ballWithKey(balls(), key);
}

void Simulation::publish()
{
    m_areBallsRead = false;
    if (m_selected && !findBall(*m_selected))
        select(std::nullopt);
    if (std::exchange(m_published, parameters()) != parameters())
        emit parametersChanged();
    emit advanced();
}

} // namespace carom
