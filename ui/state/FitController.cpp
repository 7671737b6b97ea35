#include "ui/state/FitController.h"

#include "physics/model/Simulation.h"
#include "physics/model/measurements/RemoteFit.h"
#include "physics/model/text/Errors.h"

#include <algorithm>

namespace carom {

FitController::FitController(Simulation& simulation)
    : m_simulation(simulation)
    , m_task([this](const ReplayedFit& fit) { std::exchange(m_take, nullptr)(fit, {}); },
             [this](const QString& refusal) { std::exchange(m_take, nullptr)(std::nullopt, refusal); })
{
    connect(&simulation, &Simulation::opened, this, [this] {
        // A fit that was to replace the last scenario must not replace this one.
        if (isBusy()) {
            m_followed = m_simulation.measurements();
            compute();
            emit changed();
        }
        follow();
    });
    connect(&simulation, &Simulation::advanced, this, &FitController::follow);
}

void FitController::follow()
{
    const Measurements& now = m_simulation.measurements();
    if (now == m_followed)
        return;
    const Measurements before = std::exchange(m_followed, now);
    const auto isSameData = [](const MeasuredSeries& a, const MeasuredSeries& b) {
        return a.points == b.points && a.unit == b.unit && a.label == b.label && a.role == b.role;
    };
    if (now.fit != before.fit || now.otherRuns != before.otherRuns
        || !std::ranges::equal(now.series, before.series, isSameData))
        compute();
    emit changed();
}

void FitController::compute()
{
    m_fit.reset();
    m_refusal.clear();
    m_task.cancel();
    m_take = nullptr;
    if (!m_followed.fit)
        return;
    start(m_followed, [this](const std::optional<ReplayedFit>& fit, const QString& refusal) {
        m_fit = fit;
        m_refusal = refusal;
        emit changed();
    });
}

void FitController::start(const Measurements& measurements, const Take& take)
{
    constexpr std::size_t pointsFittedAtOnce = 2000; // They take a few hundredths of a second.
    std::size_t points = 0;
    for (const MeasuredSeries& series : measurements.series)
        points += series.points.all().size() * (1 + measurements.otherRuns.size());
    const Job<ReplayedFit> job = ReplayedFit::fitting(measurements, m_simulation.scene());
    if (points > pointsFittedAtOnce || RemoteFit::takes(points)) {
        m_take = take;
        m_request = measurements.fit;
        m_task.start(job);
        return;
    }
    m_task.cancel();
    m_take = nullptr;
    std::optional<ReplayedFit> fit;
    QString refusal;
    try {
        fit = finish(job);
    } catch (const InputError& error) {
        refusal = error.message();
    }
    take(fit, refusal);
}

void FitController::retranslate()
{
    compute();
    emit changed();
}

void FitController::changeRequest(const std::function<void(FitRequest&)>& change)
{
    Measurements measurements = m_simulation.measurements();
    measurements.fit = (isBusy() ? m_request : measurements.fit).value_or(FitRequest());
    change(*measurements.fit);
    refit(measurements);
}

void FitController::refit(const Measurements& measurements, const std::function<void(bool isDone)>& then)
{
    start(measurements, [this, then](const std::optional<ReplayedFit>& fit, const QString& refusal) {
        bool isDone = false;
        try {
            if (!fit)
                throw InputError(refusal);
            replay(*fit);
            isDone = true;
        } catch (const InputError& error) {
            m_simulation.notify(error.message());
        }
        // This fit may have taken the place of the scenario's own, while that was still under way.
        if (!m_fit && m_refusal.isEmpty())
            compute();
        follow();
        emit changed();
        if (then)
            then(isDone);
    });
}

void FitController::replay(const ReplayedFit& fitted)
{
    const std::optional<Scenario>& replay = fitted.replay();
    Scenario scenario = m_simulation.scenario();
    if (!replay)
        throw InputError(fitted.refusal());
    if (&scenario.scene() != &replay->scene())
        throw InputError(tr("This scene cannot replay the measurements. Open the table again to fit it."));
    scenario.experiment = replay->experiment;
    scenario.duration = replay->duration;
    scenario.measurements = replay->measurements;
    // `follow` then finds the data and the request unchanged, and does not fit a second time.
    m_followed = replay->measurements;
    m_fit = fitted;
    m_refusal.clear();
    m_simulation.replace({scenario, 0});
    m_simulation.showWholeRun();
    const Fit& fit = fitted.fit();
    const Seconds slack = (fit.window.high - fit.window.low) / 10;
    if (fit.request.from.value_or(fit.window.low) < fit.window.low - slack
        || fit.request.to.value_or(fit.window.high) > fit.window.high + slack)
        m_simulation.notify(tr("The window stops where the points no longer belong to this experiment."));
}

} // namespace carom
