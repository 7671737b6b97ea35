#include "physics/model/run/RunReading.h"

#include "physics/model/run/Probe.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/series/Readout.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

double readQuantity(const RunReading& measurement, Probe& probe)
{
    const Quantity quantity = measurement.quantity;
    if (quantity->ofRun)
        return quantity->ofRun(probe);
    const std::vector<BallState> balls = probe.allBalls();
    const Instant at = Instant::of(probe.engine(), balls, probe.engine().ledger(), measurement.frame);
    if (quantity->isCurveOfWhole() && !measurement.readsBallShare())
        return quantity->readWhole(at);
    return quantity->ofBall(probe.ball(), at);
}

double valueAtMoment(const RunReading& measurement, Probe& probe)
{
    const double exact = readQuantity(measurement, probe);
    const Engine& engine = probe.engine();
    const double value = Readout(engine.ledger(), probe.allBalls(), accuracyOf(engine.parameters()))
                             .withoutError(measurement.quantity, exact);
    return std::abs(value) < measuredResidue ? 0 : value;
}

Job<double> readingValue(const Scenario& scenario, const RunReading& measurement)
{
    std::vector<Job<double>> terms;
    terms.emplace_back([variant = caseOf(scenario, measurement.run), measurement,
                        probe = std::shared_ptr<Probe>()](double& /*progress*/) mutable {
        if (!probe)
            probe = std::make_shared<Probe>(variant, measurement);
        return probe->step() ? std::optional(valueAtMoment(measurement, *probe)) : std::nullopt;
    });
    for (const RunReading& divisor : measurement.over)
        terms.push_back(readingValue(scenario, divisor));
    return converted<double>(inTurn(std::move(terms)), [measurement](const std::vector<double>& values) {
        const double value = std::accumulate(values.begin() + 1, values.end(), values.front(), std::divides());
        return (measurement.isRoot ? std::sqrt(value) : value) * (measurement.isPercent ? 100 : 1);
    });
}

} // namespace

int RunReading::requiredBalls() const
{
    const int forValue = quantity->ofBall && !quantity->ofWhole ? 1 : quantity->ballsOfRun;
    return std::max(forValue, moment == Moment::Top || moment == Moment::Rolling ? 1 : 0);
}

bool RunReading::hasBallShare() const
{
    return quantity->ofWhole && quantity->ofBall;
}

bool RunReading::readsBallShare() const
{
    return hasBallShare() && !ball.empty() && isOfBall.value_or(requiredBalls() == 0);
}

QString RunReading::unit() const
{
    if (isPercent)
        return QStringLiteral("%");
    return over.empty() ? unitOf(quantity->dimension) : QString();
}

QString RunReading::withUnit(const QString& number) const
{
    const QString symbol = unit();
    return symbol.isEmpty() || symbol == u"°" ? number + symbol : number + u'\u00a0' + symbol;
}

QString RunReading::format(double value) const
{
    const double whole = std::round(value);
    const bool isExact =
        value == 0 || (unit().isEmpty() && std::abs(value - whole) <= integrationErrorShare * std::abs(value));
    // The fourth figure of an angle is there for its degrees, which a ratio no longer has.
    const int figures =
        quantity->dimension == Dimension::Angle && !over.empty() ? QuantitySpec().figures : quantity->figures;
    return withUnit(isExact ? formatPlain(whole) : formatValue(value, figures));
}

Seconds durationOf(const Scenario& scenario, std::size_t run)
{
    constexpr Seconds defaultDuration = 10;
    const Seconds shared = scenario.duration.value_or(defaultDuration);
    return run == 0 ? shared : scenario.runs[run - 1].duration.value_or(shared);
}

ComparedRun caseOf(const Scenario& scenario, std::size_t run)
{
    ComparedRun variant = run == 0 ? ComparedRun{{}, scenario.experiment} : scenario.runs[run - 1];
    variant.duration = durationOf(scenario, run);
    return variant;
}

Job<std::optional<double>> measuring(const Scenario& scenario, const RunReading& measurement)
{
    using Reading = std::optional<double>;
    return [job = readingValue(scenario, measurement)](double& progress) -> std::optional<Reading> {
        try {
            const std::optional<double> value = job(progress);
            if (!value)
                return std::nullopt;
            return std::isfinite(*value) ? value : Reading();
        } catch (const NotMeasurable&) {
            return Reading();
        } catch (const Failure&) {
            return Reading(); // An action of the run was refused, which the window says when it plays the run.
        }
    };
}

std::optional<double> measure(const Scenario& scenario, const RunReading& measurement)
{
    return finish(measuring(scenario, measurement));
}

} // namespace carom
