// The part of Simulation that changes the scenario. SimulationClock.cpp moves it through time.
#include "physics/model/Simulation.h"

#include "physics/model/Errors.h"
#include "physics/model/NewBall.h"
#include "physics/model/Revision.h"
#include "physics/model/Statistics.h"

#include <algorithm>

namespace carom {
namespace {

struct Edit {
    Simulation::Change change;
    QString subject = {};
};

Edit editOf(const Command& command)
{
    if (const SetParameters* change = std::get_if<SetParameters>(&command); change && !change->settings.empty())
        return {Simulation::Change::Parameter, toQString(change->settings.front().key)};
    if (const EditBall* edit = std::get_if<EditBall>(&command))
        return {Simulation::Change::Balls, toQString(edit->changes.id)};
    if (std::holds_alternative<AddBall>(command) || std::holds_alternative<RemoveBall>(command))
        return {Simulation::Change::Balls};
    return {Simulation::Change::Push, std::holds_alternative<Strike>(command) ? QStringLiteral("strike") : QString()};
}

} // namespace

Simulation::Simulation(QObject* parent)
    : QObject(parent)
    , m_run(Experiment::of(allScenes().front()), {.rewinds = true})
    , m_published(parameters())
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Simulation::onTimer);
    connect(&m_comparison, &Comparison::failed, this, &Simulation::notice);
}

void Simulation::open(Scenario scenario)
{
    try {
        startOver(std::exchange(scenario.experiment, {}));
    } catch (const Refusal& refusal) {
        throw InputError(refusal);
    }
    m_scenario = std::move(scenario);
    m_selected.reset();
    m_run.watch(m_selected);
    m_published = parameters();
    emit opened();
    setPlaying(false);
    m_comparison.show(m_scenario.runs, m_scenario.duration);
    emit selectionChanged();
    publish();
}

void Simulation::startOver(Experiment experiment)
{
    m_run = Run(std::move(experiment), {.rewinds = true});
    m_run.watch(m_selected);
    m_errand.reset();
    m_playGoal.reset();
    m_frozen.reset();
    m_areBallsRead = false;
    m_pace = 1;
    updateTimer();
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
    m_comparison.show(m_scenario.runs, m_scenario.duration);
    travel({{.time = state.time}});
}

bool Simulation::apply(const Command& command)
{
    try {
        carryOut(command);
        return true;
    } catch (const Refusal& refusal) {
        const SetParameters* change = std::get_if<SetParameters>(&command);
        if (change && change->settings.size() == 1 && refusal.nearestAllowed) {
            const Setting nearest = {change->settings.front().key, refusal.nearestAllowed};
            if (*nearest.value != parameters().value(nearest.key) && nearest != change->settings.front())
                apply(SetParameters{{nearest}});
        }
        emit notice(translated(refusal.cause));
    } catch (const Failure& failure) {
        emit notice(failure.message());
    }
    emit parametersChanged(); // The control that asked goes back to the true value.
    return false;
}

void Simulation::carryOut(const Command& command)
{
    m_errand.reset();
    updateTimer();
    if (std::holds_alternative<MovePointer>(command) && time() >= m_run.end()) {
        // The next frame shows it, and a pull is no edit to undo unless it cuts off a future.
        m_run.act(command);
        m_frozen.reset();
        if (!m_isPlaying)
            publish();
        return;
    }

    const State before = state();
    if (scene().playsShots && setsUpRack(command)) {
        startOver(withNewRack(m_run.experiment(), m_run.progress().actions, command));
        setPlaying(false);
    } else if (time() == 0 && m_run.progress().actions == 0 && canChangeStart(command)) {
        Experiment experiment = m_run.experiment();
        if (m_run.end() > 0)
            experiment.actions.clear(); // Acting in the past starts a new future.
        const std::optional<Goal> playGoal = m_playGoal;
        startOver(withNewStart(std::move(experiment), command));
        m_playGoal = playGoal;
    } else {
        m_run.act(command);
    }
    m_frozen.reset();
    const Edit edit = editOf(command);
    emit edited(before, edit.change, edit.subject);
    publish();
}

void Simulation::setParameter(const QString& key, double value)
{
    if (value != parameters().value(key.toStdString()))
        apply(SetParameters{{{key.toStdString(), value}}});
}

void Simulation::addBall(std::optional<Vec2> position)
{
    setPlaying(false);
    if (apply(AddBall{{.id = freeId(m_run.engine()), .position = position ? *position : freePlace(m_run.engine())}}))
        select(balls().back().key);
}

void Simulation::removeSelected()
{
    if (!m_selected)
        return;
    const std::string id = m_run.engine().idOf(*m_selected);
    select(std::nullopt); // A new start numbers the balls afresh, so the key could pass to another.
    apply(RemoveBall{id});
}

void Simulation::restart()
{
    const State before = state();
    startOver(restarted(m_run.experiment(), m_run.progress().actions));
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
    Variant kept = {{}, upTo(m_run.experiment(), m_run.end()), m_run.end()};
    if (!scene().playsShots || time() >= m_run.end()) // After a rewind, a shot's paths are not all there.
        m_comparison.adopt(kept, Recording::of(m_run));
    std::vector<Variant> all = m_scenario.runs;
    all.push_back(std::move(kept));
    compare(std::move(all));
    emit notice(tr("Curve kept. Change a slider, then press Play."));
}

void Simulation::compare(std::vector<Variant> runs, std::optional<Experiment> start)
{
    if (std::ssize(runs) > mostRuns) {
        emit notice(tr("A chart holds at most %1 curves.").arg(mostRuns));
        return;
    }
    const State before = state();
    startOver(start ? std::move(*start) : restarted(m_run.experiment(), m_run.progress().actions));
    setPlaying(false);
    showRuns(before, std::move(runs));
}

void Simulation::askForShot()
{
    if (scene().playsShots && m_run.end() == 0 && m_run.isOver())
        emit shotWanted();
}

void Simulation::clearCurves()
{
    const State before = state();
    m_scenario.prediction.clear();
    showRuns(before, {});
}

void Simulation::cancelRuns()
{
    std::vector<Variant> finished;
    for (const Comparison::Curve& curve : m_comparison.curves()) {
        if (curve.recording)
            finished.push_back(curve.variant);
    }
    showRuns(state(), std::move(finished));
}

void Simulation::showRuns(const State& before, std::vector<Variant> runs)
{
    m_scenario.runs = std::move(runs);
    m_comparison.show(m_scenario.runs, m_scenario.duration);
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
