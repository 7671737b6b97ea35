#include "physics/billiards/BilliardsScene.h"

#include "physics/billiards/BilliardsEngine.h"
#include "physics/billiards/MotionSegment.h"
#include "physics/core/SceneLimits.h"
#include "physics/core/SpinEnergies.h"

namespace carom::billiards {
namespace {

using Effect = ParameterSpec::Effect;
using Kind = ParameterSpec::Kind;

/// An impact takes no time, so a ball's whole acceleration has no finite value there. The cloth's part always has.
Vec2 clothAcceleration(const BallState& ball, const Instant& at)
{
    const Constants constants(at.engine.parameters());
    return at.frame.vector(MotionSegment(ball, 0, constants).pathFrom(0).acceleration.xy());
}

std::vector<QuantitySpec> tableQuantities()
{
    std::vector<QuantitySpec> rows = spinEnergies();
    rows.push_back({.key = "cloth_acceleration_x",
                    .symbol = "a_x",
                    .dimension = Dimension::Acceleration,
                    .label = CAROM_TEXT("Acceleration x by the cloth"),
                    .axisTitle = CAROM_TEXT("Acceleration x by the cloth (m/s²)"),
                    .listedAfter = "speed",
                    .ofBall = [](const BallState& ball, const Instant& at) { return clothAcceleration(ball, at).x; }});
    rows.push_back({.key = "cloth_acceleration_y",
                    .symbol = "a_y",
                    .dimension = Dimension::Acceleration,
                    .label = CAROM_TEXT("Acceleration y by the cloth"),
                    .axisTitle = CAROM_TEXT("Acceleration y by the cloth (m/s²)"),
                    .listedAfter = "cloth_acceleration_x",
                    .ofBall = [](const BallState& ball, const Instant& at) { return clothAcceleration(ball, at).y; }});
    return rows;
}

std::vector<Choice> choicesOf(std::span<const ContactModel> models)
{
    std::vector<Choice> choices;
    for (const ContactModel& model : models)
        choices.push_back(model.choice);
    return choices;
}

std::vector<ParameterSpec> parameterRows()
{
    return {
        {.key = "table",
         .label = CAROM_TEXT("Table"),
         .sentence =
             CAROM_TEXT("The table sets the size of the cloth and of the balls; changing it sets up a new rack."),
         .kind = Kind::Choice,
         .choices = {{"pool_7ft", CAROM_TEXT("Pool, 7 ft"), CAROM_TEXT("A small pool table with six pockets.")},
                     {"carom", CAROM_TEXT("Carom"), CAROM_TEXT("A large table with no pockets and heavier balls.")}},
         .effect = Effect::NewRack},
        {.key = "rack",
         .label = CAROM_TEXT("Rack"),
         .sentence = CAROM_TEXT("Which balls are set up, and how."),
         .kind = Kind::Choice,
         .choices = {{"eight_ball", CAROM_TEXT("Eight-ball"), CAROM_TEXT("Fifteen balls in a triangle.")},
                     {"nine_ball", CAROM_TEXT("Nine-ball"), CAROM_TEXT("Nine balls in a diamond.")},
                     {"two_balls", CAROM_TEXT("Two balls"), CAROM_TEXT("The cue ball and one ball to hit.")},
                     {"one_ball", CAROM_TEXT("One ball"), CAROM_TEXT("The cue ball alone.")}},
         .effect = Effect::NewRack},
        {.key = "ball_model",
         .label = CAROM_TEXT("Ball model"),
         .sentence = CAROM_TEXT("The rule that decides what happens when two balls meet."),
         .kind = Kind::Choice,
         .choices = choicesOf(ballModels()),
         .effect = Effect::Impacts},
        {.key = "cushion_model",
         .label = CAROM_TEXT("Cushion model"),
         .sentence = CAROM_TEXT("The rule that decides how a ball comes off a cushion."),
         .kind = Kind::Choice,
         .choices = choicesOf(cushionModels()),
         .effect = Effect::Impacts},
        {.key = "round_cushion_model",
         .label = CAROM_TEXT("Jaw model"),
         .sentence = CAROM_TEXT("The rule for the round cushions by a pocket; until set, it is the cushion model."),
         .kind = Kind::Choice,
         .choices = choicesOf(cushionModels()),
         .follows = "cushion_model",
         .effect = Effect::Impacts},
        {.key = "restitution",
         .label = CAROM_TEXT("Restitution"),
         .sentence =
             CAROM_TEXT("How fast two balls part, as a share of how fast they met; the ideal model always uses 1."),
         .symbol = "e",
         .initial = 0.95,
         .effect = Effect::Impacts},
        {.key = "cushion_restitution",
         .label = CAROM_TEXT("Cushion restitution"),
         .sentence =
             CAROM_TEXT("How much of its speed into a cushion a ball gets back; Han’s model uses its own value."),
         .symbol = "e_c",
         .initial = 0.85,
         .effect = Effect::Impacts},
        {.key = "cushion_friction",
         .label = CAROM_TEXT("Cushion friction"),
         .sentence =
             CAROM_TEXT("How strongly a cushion grips a ball that slips along it; Han’s model uses its own value."),
         .symbol = "\\mu_c",
         .initial = 0.2,
         .slider = {0, 0.6},
         .allowed = {0, 2},
         .effect = Effect::Impacts},
        {.key = "sliding_friction",
         .label = CAROM_TEXT("Sliding friction"),
         .sentence =
             CAROM_TEXT("How strongly the cloth grips a skidding ball: the more it grips, the sooner the ball rolls."),
         .symbol = "\\mu_s",
         .initial = 0.2,
         .slider = {0.02, 0.6},
         .allowed = {0, 2},
         .effect = Effect::Paths},
        {.key = "rolling_friction",
         .label = CAROM_TEXT("Rolling friction"),
         .sentence = CAROM_TEXT("How quickly the cloth slows a ball once it rolls."),
         .symbol = "\\mu_r",
         .initial = 0.01,
         .slider = {0.002, 0.05},
         .allowed = {0, 1},
         .effect = Effect::Paths},
        {.key = "spinning_friction",
         .label = CAROM_TEXT("Spinning friction"),
         .sentence = CAROM_TEXT("How quickly the cloth stops a ball from spinning like a top."),
         .symbol = "\\mu_{sp}",
         .initial = tableNamed("pool_7ft").usualSpinningFriction(),
         .slider = {0.002, 0.05},
         .allowed = {0, 1},
         .effect = Effect::Paths},
        {.key = "gravity",
         .label = CAROM_TEXT("Gravity"),
         .sentence = CAROM_TEXT("Gravity presses the balls on the cloth, so more of it means more friction."),
         .symbol = "g",
         .unit = "m/s²",
         .initial = 9.81,
         .slider = {1, 25},
         .allowed = {0, 1000},
         .effect = Effect::Paths},
        {.key = "cue_mass",
         .label = CAROM_TEXT("Cue mass"),
         .sentence = CAROM_TEXT("At the same speed, a heavier cue sends the ball off faster."),
         .symbol = "M",
         .unit = "kg",
         .initial = 0.567,
         .slider = {0.1, 1.5},
         .allowed = {0.001, 1000},
         .effect = Effect::Impacts},
        {.key = "jumps",
         .label = CAROM_TEXT("Jumps"),
         .sentence = CAROM_TEXT("Lets balls leave the cloth, so that a hard shot with a raised cue jumps."),
         .kind = Kind::Flag,
         .effect = Effect::Impacts},
        {.key = "table_restitution",
         .label = CAROM_TEXT("Slate restitution"),
         .sentence = CAROM_TEXT("How much of its downward speed a jumping ball gets back from the table."),
         .symbol = "e_t",
         .initial = 0.5,
         .effect = Effect::Impacts},
    };
}

} // namespace

const SceneSpec& scene()
{
    static const SceneSpec spec = {
        .key = "billiards",
        .title = CAROM_TEXT("Billiards"),
        .parameters = parameterRows(),
        .mainParameters = {"ball_model", "cushion_model", "restitution", "sliding_friction"},
        .start = [](const Setup& setup) -> std::unique_ptr<Engine> { return std::make_unique<BilliardsEngine>(setup); },
        .ballProperties = {{.key = "spin", .kind = FieldSpec::Kind::Vector3, .allowed = {0, limits::spin}}},
        .commands = {&Strike::spec()},
        .quantities = tableQuantities(),
        .summaryEnergies = {{"rotational", [](const Ledger& ledger) { return ledger.rotational; }}},
    };
    return spec;
}

} // namespace carom::billiards
