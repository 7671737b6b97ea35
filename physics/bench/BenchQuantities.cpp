#include "physics/bench/BenchQuantities.h"

#include "physics/bench/BenchEngine.h"
#include "physics/core/SpinEnergies.h"

#include <algorithm>

namespace carom::bench {

namespace {

const BenchEngine& benchOf(const Engine& engine)
{
    return dynamic_cast<const BenchEngine&>(engine);
}

bool hasFriction(const Engine& engine)
{
    return std::ranges::any_of(benchOf(engine).apparatus().bodies, &BodyDetails::feelsFriction);
}

/// In the frame of the instant. The centre of mass itself accelerates when an external force acts.
Vec2 accelerationIn(const Instant& at, const BallState& ball)
{
    const BenchEngine& engine = benchOf(at.engine);
    Vec2 ofFrame;
    if (at.frame.frame().isCentreOfMass) {
        Kilograms mass = 0;
        for (const BallState& body : at.balls) {
            ofFrame += body.mass * engine.accelerationOf(body.key);
            mass += body.mass;
        }
        ofFrame = ofFrame / mass;
    }
    return at.frame.vector(engine.accelerationOf(ball.key) - ofFrame);
}

} // namespace

std::vector<QuantitySpec> benchQuantities()
{
    std::vector<QuantitySpec> rows = {
        {.key = "gravitational",
         .symbol = "E_\\text{grav}",
         .dimension = Dimension::Energy,
         .label = CAROM_TEXT("Gravitational"),
         .axisTitle = CAROM_TEXT("Gravitational potential energy (J)"),
         .colourIndex = 4,
         .listedAfter = "potential",
         .ofWhole = [](const Ledger& ledger) { return ledger.potential - ledger.elastic; }},
        {.key = "elastic",
         .symbol = "E_\\text{el}",
         .dimension = Dimension::Energy,
         .label = CAROM_TEXT("Elastic"),
         .axisTitle = CAROM_TEXT("Elastic energy (J)"),
         .colourIndex = 2,
         .listedAfter = "gravitational",
         .ofWhole = [](const Ledger& ledger) { return ledger.elastic; }},
        {.key = "friction_loss",
         .symbol = "Q_\\text{f}",
         .dimension = Dimension::Energy,
         .label = CAROM_TEXT("Dissipated by friction"),
         .axisTitle = CAROM_TEXT("Energy dissipated by friction (J)"),
         .colourIndex = 5,
         .listedAfter = "dissipated",
         .isRelevantTo = hasFriction,
         .ofWhole = [](const Ledger& ledger) { return ledger.friction; }},
        {.key = "impact_loss",
         .symbol = "Q_\\text{i}",
         .dimension = Dimension::Energy,
         .label = CAROM_TEXT("Dissipated in impacts"),
         .axisTitle = CAROM_TEXT("Energy dissipated in impacts (J)"),
         .colourIndex = 1,
         .listedAfter = "friction_loss",
         .isRelevantTo = hasFriction,
         .ofWhole = [](const Ledger& ledger) { return ledger.dissipated - ledger.friction; }},
        {.key = "angular_velocity",
         .symbol = "\\omega",
         .dimension = Dimension::AngularVelocity,
         .label = CAROM_TEXT("Angular velocity"),
         .axisTitle = CAROM_TEXT("Angular velocity (rad/s)"),
         .listedAfter = "speed",
         .isRelevantTo = hasBallThatCanTurn,
         .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.ball(ball).spin.z; }},
        {.key = "acceleration_x",
         .symbol = "a_x",
         .dimension = Dimension::Acceleration,
         .label = CAROM_TEXT("Acceleration x"),
         .axisTitle = CAROM_TEXT("Acceleration x (m/s²)"),
         .listedAfter = "speed",
         .ofBall = [](const BallState& ball, const Instant& at) { return accelerationIn(at, ball).x; }},
        {.key = "acceleration_y",
         .symbol = "a_y",
         .dimension = Dimension::Acceleration,
         .label = CAROM_TEXT("Acceleration y"),
         .axisTitle = CAROM_TEXT("Acceleration y (m/s²)"),
         .listedAfter = "acceleration_x",
         .isAlongY = true,
         .ofBall = [](const BallState& ball, const Instant& at) { return accelerationIn(at, ball).y; }},
        {.key = "force_x",
         .symbol = "F_x",
         .dimension = Dimension::Force,
         .label = CAROM_TEXT("Force x"),
         .axisTitle = CAROM_TEXT("Force x (N)"),
         .listedAfter = "acceleration_y",
         .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.vector(ball.force).x; }},
        {.key = "force_y",
         .symbol = "F_y",
         .dimension = Dimension::Force,
         .label = CAROM_TEXT("Force y"),
         .axisTitle = CAROM_TEXT("Force y (N)"),
         .listedAfter = "force_x",
         .isAlongY = true,
         .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.vector(ball.force).y; }},
        {.key = "force",
         .symbol = "F",
         .dimension = Dimension::Force,
         .label = CAROM_TEXT("Force"),
         .axisTitle = CAROM_TEXT("Force (N)"),
         .listedAfter = "force_y",
         .ofBall = [](const BallState& ball, const Instant& at) { return length(at.frame.vector(ball.force)); }},
        {.key = "friction_force",
         .symbol = "F_\\text{f}",
         .dimension = Dimension::Force,
         .label = CAROM_TEXT("Friction"),
         .axisTitle = CAROM_TEXT("Force of friction (N)"),
         .listedAfter = "force",
         .isRelevantTo = hasFriction,
         .ofBall = [](const BallState& ball,
                      const Instant& at) { return length(benchOf(at.engine).frictionOn(ball.key)); }},
        {.key = "tension",
         .symbol = "T",
         .dimension = Dimension::Force,
         .label = CAROM_TEXT("Tension"),
         .axisTitle = CAROM_TEXT("Tension (N)"),
         .listedAfter = "friction_force",
         .isRelevantTo = [](const Engine& engine) { return !benchOf(engine).apparatus().strings.empty(); },
         .ofBall = [](const BallState& ball, const Instant& at) { return benchOf(at.engine).tensionOn(ball.key); }},
        {.key = "peak_force",
         .symbol = "F_\\text{max}",
         .dimension = Dimension::Force,
         .axisTitle = CAROM_TEXT("Peak force (N)"),
         .listedAfter = "impulse",
         .needsCollision = true,
         .ofRun = [](Observation& run) { return detailsOf(run.contact()).peakForce; },
         .ballsOfRun = 1},
        {.key = "contact_time",
         .symbol = "\\Delta t",
         .dimension = Dimension::Time,
         .axisTitle = CAROM_TEXT("Contact time (s)"),
         .listedAfter = "peak_force",
         .needsCollision = true,
         .ofRun = [](Observation& run) { return run.contact().duration; },
         .ballsOfRun = 1},
    };
    std::ranges::copy(spinEnergies(), std::back_inserter(rows));
    return rows;
}

} // namespace carom::bench
