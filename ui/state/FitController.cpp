#include "ui/state/FitController.h"

#include "physics/model/Simulation.h"
#include "physics/model/text/Errors.h"

#include <algorithm>

namespace carom {

FitController::FitController(Simulation& simulation)
    : m_simulation(simulation)
{
    connect(&simulation, &Simulation::opened, this, &FitController::follow);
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
    try {
        if (m_followed.fit)
            m_fit.emplace(Fit::of(m_followed, *m_followed.fit), m_followed, m_simulation.scene());
    } catch (const InputError& error) {
        m_refusal = error.message();
    }
}

void FitController::retranslate()
{
    compute();
    emit changed();
}

void FitController::refit(const FitRequest& request)
{
    Measurements measurements = m_simulation.measurements();
    measurements.fit = request;
    refit(measurements);
}

bool FitController::refit(const Measurements& measurements)
{
    const FitRequest request = measurements.fit.value_or(FitRequest());
    bool isDone = false;
    try {
        const Fit fit = Fit::of(measurements, request);
        const Scenario replay = replayOf(fit, measurements, &m_simulation.scene());
        Scenario scenario = m_simulation.scenario();
        if (&scenario.scene() != &replay.scene())
            throw InputError(tr("This scene cannot replay the measurements. Open the table again to fit it."));
        scenario.experiment = replay.experiment;
        scenario.duration = replay.duration;
        scenario.measurements = replay.measurements;
        // `follow` then finds the data and the request unchanged, and does not fit a second time.
        m_followed = replay.measurements;
        m_fit.emplace(fit, replay.measurements, scenario.scene());
        m_refusal.clear();
        m_simulation.replace({scenario, 0});
        m_simulation.showWholeRun();
        isDone = true;
        const Seconds slack = (fit.window.high - fit.window.low) / 10;
        if (request.from.value_or(fit.window.low) < fit.window.low - slack
            || request.to.value_or(fit.window.high) > fit.window.high + slack)
            m_simulation.notify(tr("The window stops where the points no longer belong to this experiment."));
    } catch (const InputError& error) {
        m_simulation.notify(error.message());
    }
    follow();
    emit changed();
    return isDone;
}

} // namespace carom
