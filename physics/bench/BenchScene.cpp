#include "physics/bench/BenchScene.h"

#include "physics/bench/BenchEngine.h"
#include "physics/bench/BodyProperties.h"
#include "physics/bench/problems/Problems.h"

namespace carom::bench {

namespace {

/// In the frame of the instant. The centre of mass itself accelerates when an external force acts.
Vec2 accelerationIn(const Instant& at, const BallState& ball)
{
    const BenchEngine& engine = dynamic_cast<const BenchEngine&>(at.engine);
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

std::vector<ParameterSpec> benchParameters()
{
    using Effect = ParameterSpec::Effect;
    using Kind = ParameterSpec::Kind;
    return {
        {.key = "restitution",
         .label = CAROM_TEXT("Restitution"),
         .sentence =
             CAROM_TEXT("The speed at which two bodies part, divided by the speed at which they met; at 0 they stick."),
         .symbol = "e",
         .initial = 0.8,
         .slider = {0, 1},
         .allowed = {0, 1},
         .effect = Effect::Paths},
        {.key = "stiffness",
         .label = CAROM_TEXT("Stiffness"),
         .sentence = CAROM_TEXT("The force that it takes to squash a bumper, for each metre of squash."),
         .symbol = "k",
         .unit = "N/m",
         .initial = 2000,
         .slider = {100, 1e6},
         .allowed = {limits::softestBumper, limits::stiffestBumper},
         .logarithmic = true,
         .effect = Effect::Paths},
        {.key = "wall_restitution",
         .label = CAROM_TEXT("Wall restitution"),
         .sentence = CAROM_TEXT(
             "The restitution against a wall, an end stop or a barrier; at 0 a body does not rebound from it."),
         .symbol = "e_w",
         .initial = 0.8,
         .slider = {0, 1},
         .allowed = {0, 1},
         .follows = "restitution",
         .effect = Effect::Paths},
        {.key = "gravity",
         .label = CAROM_TEXT("Gravity"),
         .sentence = CAROM_TEXT("How much downward speed a falling ball gains each second; below zero, it falls up."),
         .symbol = "g",
         .unit = "m/s²",
         .slider = {-20, 20},
         .allowed = {-1000, 1000},
         .effect = Effect::Paths},
        {.key = "walls",
         .label = CAROM_TEXT("Walls"),
         .sentence = CAROM_TEXT("Without walls the bodies can leave, and no wall changes their total momentum."),
         .kind = Kind::Flag,
         .initial = 1,
         .effect = Effect::BallSet},
        {.key = "track",
         .label = CAROM_TEXT("Track"),
         .sentence = CAROM_TEXT("Makes the bodies carts on a track, which move in one dimension."),
         .kind = Kind::Flag,
         .initial = 1,
         .effect = Effect::Placement},
    };
}

std::vector<QuantitySpec> benchQuantities()
{
    return {
        {.key = "elastic",
         .symbol = "E_\\text{el}",
         .dimension = Dimension::Energy,
         .label = CAROM_TEXT("Elastic"),
         .axisTitle = CAROM_TEXT("Elastic energy (J)"),
         .colourIndex = 2,
         .listedAfter = "potential",
         .ofWhole = [](const Ledger& ledger) { return ledger.elastic; }},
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
}

BodyWords benchWords(const Parameters& parameters)
{
    if (!parameters.flag("track"))
        return {};
    return {.edit = CAROM_TEXT("Edit carts"),
            .add = CAROM_TEXT("Add cart"),
            .remove = CAROM_TEXT("Delete cart"),
            .table = CAROM_TEXT("Table of carts"),
            .each = CAROM_TEXT("Each cart"),
            .named = CAROM_TEXT("Cart %1"),
            .fillView = CAROM_TEXT("Fill the view with the carts"),
            .keys = CAROM_TEXT(
                "N selects a cart. The arrow keys move it, or with Shift change its velocity. Delete removes it."),
            .needsSecond = CAROM_TEXT("Add a second cart to see the numbers."),
            .awaitsMeeting = CAROM_TEXT("Waiting for two carts to meet."),
            .awaitsWall = CAROM_TEXT("Waiting for a cart to hit an end stop.")};
}

std::unique_ptr<Engine> startBench(const Setup& setup)
{
    return std::make_unique<BenchEngine>(setup);
}

} // namespace

const SceneSpec& scene()
{
    static const SceneSpec spec = {
        .key = "bench",
        .title = CAROM_TEXT("Lab bench"),
        .parameters = benchParameters(),
        .mainParameters = {"restitution", "stiffness"},
        .start = startBench,
        .ballProperties = bodyProperties(),
        .ballVariables = bodyVariables(),
        .commands = {&SetBarriers::spec(), &Release::spec()},
        .quantities = benchQuantities(),
        .summaryEnergies = {{"elastic", [](const Ledger& ledger) { return ledger.elastic; }}},
        .problems = allProblems(),
        .bodyWords = benchWords};
    return spec;
}

Apparatus apparatusOf(const Engine& engine)
{
    // When another scene opens, the bench's tools still hear of it before they are replaced.
    const BenchEngine* bench = dynamic_cast<const BenchEngine*>(&engine);
    return bench ? bench->apparatus() : Apparatus();
}

} // namespace carom::bench
