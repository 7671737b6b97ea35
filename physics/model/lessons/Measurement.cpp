#include "physics/model/lessons/Measurement.h"

#include "physics/model/Errors.h"
#include "physics/model/Numbers.h"
#include "physics/model/Statistics.h"
#include "physics/model/lessons/Probe.h"

#include <algorithm>

namespace carom {
namespace {

/// In SI units. Anything smaller is what rounding left of a value that is zero.
constexpr double measuredResidue = 1e-9;

double speedOf(const BallState& ball)
{
    return length(ball.velocity);
}

Degrees angleBetween(Vec2 a, Vec2 b)
{
    if (std::min(length(a), length(b)) < measuredResidue)
        throw Probe::Missed();
    return toDegrees(std::atan2(std::abs(cross(a, b)), dot(a, b)));
}

Degrees angleToAxis(const BallState& ball, Vec2 axis)
{
    return angleBetween({std::abs(ball.velocity.x), std::abs(ball.velocity.y)}, axis);
}

/// The share of the histogram's area that lies under Maxwell's curve.
double maxwellShare(const std::vector<BallState>& balls)
{
    const SpeedHistogram histogram = SpeedHistogram::of(balls);
    std::vector<double> expected(histogram.counts.size());
    for (std::size_t index = 1; index < histogram.maxwell.size(); ++index) {
        const Vec2 from = histogram.maxwell[index - 1];
        const Vec2 to = histogram.maxwell[index];
        const Vec2 middle = (from + to) / 2;
        expected[static_cast<std::size_t>(middle.x / histogram.binWidth)] +=
            middle.y * (to.x - from.x) / histogram.binWidth;
    }
    double shared = 0;
    for (std::size_t bin = 0; bin < expected.size(); ++bin)
        shared += std::min<double>(expected[bin], histogram.counts[bin]);
    return shared / static_cast<double>(balls.size());
}

struct MeasureRow {
    const char* key;
    const char* unit;
    int balls;
    double (*read)(Probe&);
};

/// What can be measured besides the chart's quantities.
constexpr std::array<MeasureRow, 16> measureRows = {{
    {"time", "s", 0, [](Probe& at) { return at.engine().time(); }},
    {"speed", "m/s", 1, [](Probe& at) { return speedOf(at.ball()); }},
    {"velocity_x", "m/s", 1, [](Probe& at) { return at.ball().velocity.x; }},
    {"velocity_y", "m/s", 1, [](Probe& at) { return at.ball().velocity.y; }},
    {"height", "m", 1, [](Probe& at) { return at.engine().extent().y - at.ball().position.y - at.ball().radius; }},
    {"rise", "m", 1, [](Probe& at) { return at.ballAtFirst().position.y - at.ball().position.y; }},
    {"distance", "m", 1, [](Probe& at) { return length(at.ball().position - at.ballAtFirst().position); }},
    {"impulse", "N·s", 1, [](Probe& at) { return length(at.impulse()); }},
    {"angle", "°", 2, [](Probe& at) { return angleBetween(at.ball().velocity.xy(), at.other().velocity.xy()); }},
    {"angle_x", "°", 1,
     [](Probe& at) {
         return angleToAxis(at.ball(), {1, 0});
     }},
    {"angle_y", "°", 1,
     [](Probe& at) {
         return angleToAxis(at.ball(), {0, 1});
     }},
    {"period", "s", 1,
     [](Probe& at) {
         const Seconds first = at.nextTurn();
         at.nextTurn();
         return at.nextTurn() - first;
     }},
    {"moving", "", 0,
     [](Probe& at) {
         const auto moves = [](const BallState& ball) { return speedOf(ball) >= measuredResidue; };
         return static_cast<double>(std::ranges::count_if(at.balls(), moves));
     }},
    {"slowest", "m/s", 0, [](Probe& at) { return speedOf(std::ranges::min(at.balls(), {}, speedOf)); }},
    {"fastest", "m/s", 0, [](Probe& at) { return speedOf(std::ranges::max(at.balls(), {}, speedOf)); }},
    {"maxwell", "", 0, [](Probe& at) { return maxwellShare(at.balls()); }},
}};

/// Null for a quantity of the chart.
const MeasureRow* findMeasure(const QString& key)
{
    for (const MeasureRow& row : measureRows) {
        if (key == QLatin1String(row.key))
            return &row;
    }
    return nullptr;
}

std::optional<double> ballShare(const QString& key, const BallState& ball)
{
    if (key == u"kinetic")
        return ball.kineticEnergy();
    if (key == u"translation")
        return ball.translationalEnergy();
    if (key == u"rotation")
        return ball.rotationalEnergy();
    if (key == u"momentum_x")
        return ball.momentum().x;
    if (key == u"momentum_y")
        return ball.momentum().y;
    return std::nullopt;
}

double readValue(const Scenario& scenario, const Measurement& measurement, const std::function<bool()>& goesOn)
{
    Probe probe(caseOf(scenario, measurement.run), measurement, goesOn);
    const std::optional<Quantity> quantity = findQuantity(measurement.measure);
    double value = measurement.readsBallShare() ? ballShare(measurement.measure, probe.ball()).value_or(0)
                   : quantity                   ? valueOf(*quantity, probe.engine().ledger())
                                                : findMeasure(measurement.measure)->read(probe);
    if (std::abs(value) < measuredResidue)
        value = 0;
    for (const Measurement& divisor : measurement.over)
        value /= readValue(scenario, divisor, goesOn);
    return (measurement.isRoot ? std::sqrt(value) : value) * (measurement.isPercent ? 100 : 1);
}

} // namespace

int Measurement::ballsNeeded() const
{
    const MeasureRow* row = findMeasure(measure);
    return std::max(row ? row->balls : 0, moment == Moment::Top || moment == Moment::Rolling ? 1 : 0);
}

bool Measurement::hasBallShare() const
{
    return ballShare(measure, {}).has_value();
}

bool Measurement::readsBallShare() const
{
    return hasBallShare() && !ball.empty() && isOfBall.value_or(ballsNeeded() == 0);
}

QString Measurement::unit() const
{
    if (isPercent)
        return QStringLiteral("%");
    if (!over.empty())
        return {};
    const std::optional<Quantity> quantity = findQuantity(measure);
    return quantity ? unitOf(dimensionOf(*quantity)) : QString::fromUtf8(findMeasure(measure)->unit);
}

QString Measurement::withUnit(const QString& number) const
{
    const QString symbol = unit();
    return symbol.isEmpty() || symbol == u"°" ? number + symbol : number + u'\u00a0' + symbol;
}

QString Measurement::format(double value) const
{
    const bool isExact = value == 0 || (unit().isEmpty() && value == std::floor(value));
    const int figures = unit() == u"°" || measure == u"period" ? 4 : 3;
    return withUnit(isExact ? formatPlain(value) : formatValue(value, figures));
}

QStringList measureKeys()
{
    QStringList keys;
    for (const MeasureRow& row : measureRows)
        keys.append(QLatin1String(row.key));
    for (const Quantity quantity : allQuantities())
        keys.append(keyOf(quantity));
    return keys;
}

QStringList momentKeys()
{
    return {"end", "top", "rolling", "rest"};
}

Seconds durationOf(const Scenario& scenario, std::size_t run)
{
    constexpr Seconds usualDuration = 10;
    const Seconds shared = scenario.duration.value_or(usualDuration);
    return run == 0 ? shared : scenario.runs[run - 1].duration.value_or(shared);
}

Variant caseOf(const Scenario& scenario, std::size_t run)
{
    Variant variant = run == 0 ? Variant{{}, scenario.experiment} : scenario.runs[run - 1];
    variant.duration = durationOf(scenario, run);
    return variant;
}

std::optional<double> measure(const Scenario& scenario, const Measurement& measurement,
                              const std::function<bool()>& goesOn)
{
    try {
        const double value = readValue(scenario, measurement, goesOn);
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    } catch (const Probe::Missed&) {
        return std::nullopt;
    } catch (const Failure&) {
        return std::nullopt; // An action of the run was refused, which the window says when it plays the run.
    }
}

} // namespace carom
