#include "physics/bench/BenchScene.h"

#include "physics/bench/BenchEngine.h"
#include "physics/bench/BenchQuantities.h"
#include "physics/bench/BodyProperties.h"
#include "physics/bench/problems/Problems.h"

namespace carom::bench {

namespace {

std::optional<Text> whySurfaceIsInactive(const Parameters& values)
{
    if (values.flag("track") || values.value("gravity") == 0)
        return std::nullopt;
    return Text(CAROM_TEXT("The bench is seen from the side, so use the contact friction."));
}

std::optional<Text> whySurfaceGravityIsInactive(const Parameters& values)
{
    if (!whySurfaceIsInactive(values))
        return std::nullopt;
    return Text(CAROM_TEXT("The bench is seen from the side, so use the gravity."));
}

std::optional<Text> whyGravityIsInactive(const Parameters& values)
{
    if (!values.flag("track"))
        return std::nullopt;
    return Text(CAROM_TEXT("Nothing can fall from the track. The g in its friction is the surface gravity."));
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
        {.key = "surface_friction",
         .label = CAROM_TEXT("Surface friction"),
         .sentence =
             CAROM_TEXT("The coefficient of sliding friction between a body and the track or the table under it."),
         .symbol = "\\mu",
         .slider = {0, 1},
         .allowed = {0, limits::friction},
         .effect = Effect::Paths,
         .whyInactive = whySurfaceIsInactive},
        {.key = "surface_gravity",
         .label = CAROM_TEXT("Surface gravity"),
         .sentence = CAROM_TEXT("The g that gives a body its weight on the track or the table, and so its friction."),
         .symbol = "g",
         .unit = "m/s²",
         .initial = earthGravity,
         .slider = {1, 20},
         .allowed = {0.01, 1000},
         .effect = Effect::Paths,
         .whyInactive = whySurfaceGravityIsInactive},
        {.key = "friction",
         .label = CAROM_TEXT("Contact friction"),
         .sentence =
             CAROM_TEXT("The coefficient of sliding friction where a body touches a wall, a barrier or another body."),
         .symbol = "\\mu",
         .slider = {0, 1},
         .allowed = {0, limits::friction},
         .effect = Effect::Paths},
        {.key = "static_ratio",
         .label = CAROM_TEXT("Static friction"),
         .sentence = CAROM_TEXT("The coefficient of static friction, divided by that of sliding friction."),
         .symbol = "\\mu_0/\\mu",
         .initial = 1,
         .slider = {1, 3},
         .allowed = {1, 3},
         .effect = Effect::Paths},
        {.key = "gravity",
         .label = CAROM_TEXT("Gravity"),
         .sentence = CAROM_TEXT("How much downward speed a falling ball gains each second; below zero, it falls up."),
         .symbol = "g",
         .unit = "m/s²",
         .slider = {-20, 20},
         .allowed = {-1000, 1000},
         .effect = Effect::Paths,
         .whyInactive = whyGravityIsInactive},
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
        .commands = {&SetBarriers::spec(), &SetSprings::spec(), &Release::spec()},
        .quantities = benchQuantities(),
        .summaryEnergies = {{"elastic", [](const Ledger& ledger) { return ledger.elastic; }},
                            {"rotational", [](const Ledger& ledger) { return ledger.rotational; }},
                            {"friction", [](const Ledger& ledger) { return ledger.friction; }}},
        .summaryBallNumbers = {{"angular_velocity", [](const BallState& ball) { return ball.spin.z; }}},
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

std::vector<BodyForce> forcesOf(const Engine& engine)
{
    return dynamic_cast<const BenchEngine&>(engine).forces();
}

} // namespace carom::bench
