#include "physics/model/run/RunReading.h"

#include "physics/model/run/Probe.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/series/Readout.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>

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

double readValue(const Scenario& scenario, const RunReading& measurement, const std::function<bool()>& shouldContinue)
{
    Probe probe(caseOf(scenario, measurement.run), measurement, shouldContinue);
    double value = readQuantity(measurement, probe);
    const Engine& engine = probe.engine();
    value = Readout(engine.ledger(), probe.allBalls(), accuracyOf(engine.parameters()))
                .withoutError(measurement.quantity, value);
    if (std::abs(value) < measuredResidue)
        value = 0;
    for (const RunReading& divisor : measurement.over)
        value /= readValue(scenario, divisor, shouldContinue);
    return (measurement.isRoot ? std::sqrt(value) : value) * (measurement.isPercent ? 100 : 1);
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

std::optional<double> measure(const Scenario& scenario, const RunReading& measurement,
                              const std::function<bool()>& shouldContinue)
{
    try {
        const double value = readValue(scenario, measurement, shouldContinue);
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    } catch (const NotMeasurable&) {
        return std::nullopt;
    } catch (const Failure&) {
        return std::nullopt; // An action of the run was refused, which the window says when it plays the run.
    }
}

} // namespace carom
