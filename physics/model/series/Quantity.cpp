#include "physics/model/series/Quantity.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/Translate.h"

#include <algorithm>
#include <array>

#include <QRegularExpression>

namespace carom {
namespace {

constexpr Vec2 xAxis = {1, 0};
constexpr Vec2 yAxis = {0, 1};

double speedOf(const BallState& ball)
{
    return length(ball.velocity);
}

/// NaN, which is a gap in a curve, if no ball is in play.
Vec2 centreAt(const Instant& at)
{
    constexpr double missing = std::numeric_limits<double>::quiet_NaN();
    return at.frame.point(centreOfMass(at.balls).value_or(Vec2{missing, missing}));
}

Degrees angleBetween(Vec2 a, Vec2 b)
{
    if (std::min(length(a), length(b)) < measuredResidue)
        throw NotMeasurable();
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

/// A whole swing lasts from one reversal to the next but one.
Seconds periodOf(Observation& run)
{
    const Seconds first = run.nextTurn();
    run.nextTurn();
    return run.nextTurn() - first;
}

double movingBalls(Observation& run)
{
    const auto moves = [](const BallState& ball) { return speedOf(ball) >= measuredResidue; };
    return static_cast<double>(std::ranges::count_if(run.balls(), moves));
}

constexpr std::array quantityTable = std::to_array<QuantitySpec>({
    {.key = "kinetic",
     .symbol = "E_\\text{k}",
     .dimension = Dimension::Energy,
     .label = CAROM_TEXT("Kinetic"),
     .axisTitle = CAROM_TEXT("Kinetic energy (J)"),
     .colourIndex = 0,
     .isKineticEnergy = true,
     .ofWhole = [](const Ledger& ledger) { return ledger.kinetic; },
     .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.ball(ball).kineticEnergy(); }},
    {.key = "potential",
     .symbol = "E_\\text{p}",
     .dimension = Dimension::Energy,
     .label = CAROM_TEXT("Potential"),
     .axisTitle = CAROM_TEXT("Potential energy (J)"),
     .colourIndex = 4,
     .ofWhole = [](const Ledger& ledger) { return ledger.potential; },
     .ofBall = [](const BallState& ball, const Instant& at) { return at.engine.potentialEnergyOf(ball); }},
    {.key = "total",
     .symbol = "E",
     .dimension = Dimension::Energy,
     .label = CAROM_TEXT("Mechanical"),
     .axisTitle = CAROM_TEXT("Mechanical energy (J)"),
     .ofWhole = [](const Ledger& ledger) { return ledger.kinetic + ledger.potential; }},
    {.key = "dissipated",
     .symbol = "Q",
     .dimension = Dimension::Energy,
     .label = CAROM_TEXT("Dissipated"),
     .axisTitle = CAROM_TEXT("Dissipated energy (J)"),
     .colourIndex = 3,
     .ofWhole = [](const Ledger& ledger) { return ledger.dissipated; }},
    {.key = "work",
     .symbol = "W",
     .dimension = Dimension::Energy,
     .label = CAROM_TEXT("Work put in"),
     .axisTitle = CAROM_TEXT("Work put in (J)"),
     .colourIndex = 5,
     .ofWhole = [](const Ledger& ledger) { return ledger.work; }},
    {.key = "error",
     .symbol = "\\Delta E",
     .dimension = Dimension::Energy,
     .label = CAROM_TEXT("Method error"),
     .axisTitle = CAROM_TEXT("Method error (J)"),
     .colourIndex = 1,
     .ofWhole = [](const Ledger& ledger) { return ledger.error(); }},
    {.key = "momentum_x",
     .symbol = "p_x",
     .dimension = Dimension::Momentum,
     .label = CAROM_TEXT("Momentum x"),
     .axisTitle = CAROM_TEXT("Momentum x (kg·m/s)"),
     .colourIndex = 4,
     .ofWhole = [](const Ledger& ledger) { return ledger.momentum.x; },
     .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.ball(ball).momentum().x; }},
    {.key = "momentum_y",
     .symbol = "p_y",
     .dimension = Dimension::Momentum,
     .label = CAROM_TEXT("Momentum y"),
     .axisTitle = CAROM_TEXT("Momentum y (kg·m/s)"),
     .colourIndex = 5,
     .isAlongY = true,
     .ofWhole = [](const Ledger& ledger) { return ledger.momentum.y; },
     .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.ball(ball).momentum().y; }},
    {.key = "collisions",
     .symbol = "N",
     .dimension = Dimension::Count,
     .label = CAROM_TEXT("All collisions"),
     .axisTitle = CAROM_TEXT("Collisions"),
     .colourIndex = 1,
     .ofWhole = [](const Ledger& ledger) { return static_cast<double>(ledger.collisions()); }},
    {.key = "ball_collisions",
     .symbol = "N_\\text{ball}",
     .dimension = Dimension::Count,
     .label = CAROM_TEXT("Ball–ball"),
     .axisTitle = CAROM_TEXT("Ball–ball collisions"),
     .colourIndex = 2,
     .ofWhole = [](const Ledger& ledger) { return static_cast<double>(ledger.ballCollisions); }},
    {.key = "wall_collisions",
     .symbol = "N_\\text{wall}",
     .dimension = Dimension::Count,
     .label = CAROM_TEXT("Ball–wall"),
     .axisTitle = CAROM_TEXT("Ball–wall collisions"),
     .colourIndex = 3,
     .ofWhole = [](const Ledger& ledger) { return static_cast<double>(ledger.wallCollisions); }},
    {.key = "time",
     .symbol = "t",
     .dimension = Dimension::Time,
     .axisTitle = CAROM_TEXT("Time (s)"),
     .ofRun = [](Observation& run) { return run.time(); }},
    {.key = "x",
     .symbol = "x",
     .dimension = Dimension::Length,
     .label = CAROM_TEXT("Position x"),
     .axisTitle = CAROM_TEXT("Position x (m)"),
     .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.point(ball.position.xy()).x; }},
    {.key = "y",
     .symbol = "y",
     .dimension = Dimension::Length,
     .label = CAROM_TEXT("Position y"),
     .axisTitle = CAROM_TEXT("Position y (m)"),
     .isAlongY = true,
     .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.point(ball.position.xy()).y; }},
    {.key = "height",
     .symbol = "h",
     .dimension = Dimension::Length,
     .label = CAROM_TEXT("Height"),
     .axisTitle = CAROM_TEXT("Height (m)"),
     .isAlongY = true,
     .ofBall = [](const BallState& ball, const Instant& at) { return at.engine.heightOf(ball); }},
    {.key = "centre_x",
     .symbol = "x_\\text{cm}",
     .dimension = Dimension::Length,
     .label = CAROM_TEXT("Centre of mass x"),
     .axisTitle = CAROM_TEXT("Centre of mass x (m)"),
     .ofAllBalls = [](const Instant& at) { return centreAt(at).x; }},
    {.key = "centre_y",
     .symbol = "y_\\text{cm}",
     .dimension = Dimension::Length,
     .label = CAROM_TEXT("Centre of mass y"),
     .axisTitle = CAROM_TEXT("Centre of mass y (m)"),
     .colourIndex = 4,
     .isAlongY = true,
     .ofAllBalls = [](const Instant& at) { return centreAt(at).y; }},
    {.key = "velocity_x",
     .symbol = "v_x",
     .dimension = Dimension::Speed,
     .label = CAROM_TEXT("Velocity x"),
     .axisTitle = CAROM_TEXT("Velocity x (m/s)"),
     .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.velocity(ball.velocity.xy()).x; }},
    {.key = "velocity_y",
     .symbol = "v_y",
     .dimension = Dimension::Speed,
     .label = CAROM_TEXT("Velocity y"),
     .axisTitle = CAROM_TEXT("Velocity y (m/s)"),
     .isAlongY = true,
     .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.velocity(ball.velocity.xy()).y; }},
    {.key = "speed",
     .symbol = "v",
     .dimension = Dimension::Speed,
     .label = CAROM_TEXT("Speed"),
     .axisTitle = CAROM_TEXT("Speed (m/s)"),
     .ofBall = [](const BallState& ball, const Instant& at) { return speedOf(at.frame.ball(ball)); }},
    {.key = "rise",
     .symbol = "\\Delta h",
     .dimension = Dimension::Length,
     .axisTitle = CAROM_TEXT("Rise (m)"),
     .ofRun = [](Observation& run) { return run.initialBall().position.y - run.ball().position.y; },
     .ballsOfRun = 1},
    {.key = "distance",
     .symbol = "d",
     .dimension = Dimension::Length,
     .axisTitle = CAROM_TEXT("Distance moved (m)"),
     .ofRun = [](Observation& run) { return length(run.ball().position - run.initialBall().position); },
     .ballsOfRun = 1},
    {.key = "impulse",
     .symbol = "J",
     .dimension = Dimension::Impulse,
     .axisTitle = CAROM_TEXT("Impulse (N·s)"),
     .needsCollision = true,
     .ofRun = [](Observation& run) { return length(run.impulse()); },
     .ballsOfRun = 1},
    {.key = "angle",
     .symbol = "\\theta",
     .dimension = Dimension::Angle,
     .axisTitle = CAROM_TEXT("Angle between the paths (°)"),
     .figures = 4,
     .ofRun = [](Observation& run) { return angleBetween(run.ball().velocity.xy(), run.other().velocity.xy()); },
     .ballsOfRun = 2},
    {.key = "angle_x",
     .symbol = "\\theta_x",
     .dimension = Dimension::Angle,
     .axisTitle = CAROM_TEXT("Angle to the x axis (°)"),
     .figures = 4,
     .ofBall = [](const BallState& ball, const Instant& at) { return angleToAxis(at.frame.ball(ball), xAxis); }},
    {.key = "angle_y",
     .symbol = "\\theta_y",
     .dimension = Dimension::Angle,
     .axisTitle = CAROM_TEXT("Angle to the y axis (°)"),
     .figures = 4,
     .ofBall = [](const BallState& ball, const Instant& at) { return angleToAxis(at.frame.ball(ball), yAxis); }},
    {.key = "period",
     .symbol = "T",
     .dimension = Dimension::Time,
     .axisTitle = CAROM_TEXT("Period (s)"),
     .figures = 4,
     .ofRun = periodOf,
     .ballsOfRun = 1},
    {.key = "moving",
     .symbol = "n",
     .dimension = Dimension::Count,
     .axisTitle = CAROM_TEXT("Balls that move"),
     .ofRun = movingBalls},
    {.key = "slowest",
     .symbol = "v_\\text{min}",
     .dimension = Dimension::Speed,
     .axisTitle = CAROM_TEXT("Lowest speed (m/s)"),
     .ofRun = [](Observation& run) { return speedOf(std::ranges::min(run.balls(), {}, speedOf)); }},
    {.key = "fastest",
     .symbol = "v_\\text{max}",
     .dimension = Dimension::Speed,
     .axisTitle = CAROM_TEXT("Highest speed (m/s)"),
     .ofRun = [](Observation& run) { return speedOf(std::ranges::max(run.balls(), {}, speedOf)); }},
    {.key = "maxwell",
     .dimension = Dimension::Ratio,
     .axisTitle = CAROM_TEXT("Match with Maxwell’s curve"),
     .ofRun = [](Observation& run) { return maxwellShare(run.balls()); }},
});

/// An unknown key reads past the end of the table, which does not compile.
consteval const QuantitySpec* rowWithKey(std::string_view key)
{
    std::size_t index = 0;
    while (quantityTable.at(index).key != key)
        ++index;
    return &quantityTable.at(index);
}

} // namespace

constinit const Quantity Quantity::Kinetic(rowWithKey("kinetic"));
constinit const Quantity Quantity::Potential(rowWithKey("potential"));
constinit const Quantity Quantity::Total(rowWithKey("total"));
constinit const Quantity Quantity::Dissipated(rowWithKey("dissipated"));
constinit const Quantity Quantity::Work(rowWithKey("work"));
constinit const Quantity Quantity::Error(rowWithKey("error"));
constinit const Quantity Quantity::MomentumX(rowWithKey("momentum_x"));
constinit const Quantity Quantity::MomentumY(rowWithKey("momentum_y"));
constinit const Quantity Quantity::Collisions(rowWithKey("collisions"));
constinit const Quantity Quantity::BallCollisions(rowWithKey("ball_collisions"));
constinit const Quantity Quantity::WallCollisions(rowWithKey("wall_collisions"));

const std::vector<Quantity>& Quantity::all()
{
    static const std::vector<Quantity> table = [] {
        std::vector<Quantity> rows;
        rows.reserve(quantityTable.size());
        for (const QuantitySpec& spec : quantityTable)
            rows.push_back(Quantity(&spec));
        for (const SceneDescription& scene : allScenes()) {
            for (const QuantitySpec& spec : scene.physics->quantities) {
                // Scenes may share a row.
                if (std::ranges::count(rows, spec.key, [](Quantity row) { return row->key; }) > 0)
                    continue;
                const auto before = std::ranges::find(rows, spec.listedAfter, [](Quantity row) { return row->key; });
                rows.insert(before == rows.end() ? before : before + 1, Quantity(&spec));
            }
        }
        return rows;
    }();
    return table;
}

bool Quantity::isOfferedIn(const SceneDescription& scene) const
{
    const auto isThis = [this](const QuantitySpec& spec) { return spec.key == m_spec->key; };
    return std::ranges::any_of(quantityTable, isThis) || std::ranges::any_of(scene.physics->quantities, isThis);
}

bool Quantity::isOfferedFor(const SceneDescription& scene, const Engine& engine) const
{
    return isOfferedIn(scene) && (!m_spec->isRelevantTo || m_spec->isRelevantTo(engine));
}

std::strong_ordering Quantity::operator<=>(Quantity other) const
{
    return std::ranges::find(all(), *this) - all().begin() <=> std::ranges::find(all(), other) - all().begin();
}

std::optional<Quantity> Quantity::find(const QString& key)
{
    for (const Quantity quantity : all()) {
        if (keyOf(quantity) == key)
            return quantity;
    }
    return std::nullopt;
}

const std::vector<Quantity>& allQuantities()
{
    static const std::vector<Quantity> curves = [] {
        std::vector<Quantity> rows = Quantity::all();
        std::erase_if(rows, [](Quantity quantity) { return quantity->ofWhole == nullptr; });
        return rows;
    }();
    return curves;
}

double valueOf(Quantity quantity, const Ledger& ledger)
{
    return quantity->ofWhole(ledger);
}

Dimension dimensionOf(Quantity quantity)
{
    return quantity->dimension;
}

QString keyOf(Quantity quantity)
{
    return toQString(quantity->key);
}

QString labelOf(Quantity quantity)
{
    return translated(quantity->label);
}

QString axisTitleOf(Quantity quantity)
{
    return translated(quantity->axisTitle);
}

QString measureNameOf(Quantity quantity)
{
    static const QRegularExpression unit(QStringLiteral(R"(\s*\([^)]*\)$)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    return axisTitleOf(quantity).remove(unit);
}

QString unitOf(Dimension dimension)
{
    return toQString(specOf(dimension).unit);
}

DimensionSpec specOf(Dimension dimension)
{
    switch (dimension) {
    case Dimension::Energy:
        return {"J", CAROM_TEXT("Energy (J)"), "W", "J·s"};
    case Dimension::Momentum:
        return {"kg·m/s", CAROM_TEXT("Momentum (kg·m/s)"), "N", "kg·m"};
    case Dimension::Count:
        return {"", CAROM_TEXT("Collisions"), "/s", "s"};
    case Dimension::Length:
        return {"m", CAROM_TEXT("Position (m)"), "m/s", "m·s"};
    case Dimension::Speed:
        return {"m/s", CAROM_TEXT("Velocity (m/s)"), "m/s²", "m"};
    case Dimension::Acceleration:
        return {"m/s²", CAROM_TEXT("Acceleration (m/s²)"), "m/s³", "m/s"};
    case Dimension::AngularVelocity:
        return {"rad/s", CAROM_TEXT("Angular velocity (rad/s)"), "rad/s²", "rad"};
    case Dimension::Force:
        return {"N", CAROM_TEXT("Force (N)"), "N/s", "N·s"};
    case Dimension::Time:
        return {"s"};
    case Dimension::Impulse:
        return {"N·s"};
    case Dimension::Angle:
        return {"°"};
    case Dimension::Ratio:
        break;
    }
    return {};
}

} // namespace carom
