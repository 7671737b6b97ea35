#include "physics/bench/BenchScene.h"

#include "physics/bench/BenchEngine.h"
#include "physics/core/SceneLimits.h"

namespace carom::bench {

namespace {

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
         .sentence = CAROM_TEXT("Without walls the balls can leave, and no wall changes their total momentum."),
         .kind = Kind::Flag,
         .initial = 1,
         .effect = Effect::BallSet},
        {.key = "track",
         .label = CAROM_TEXT("Track"),
         .sentence = CAROM_TEXT("Keeps the balls on the middle line, so that they move in one dimension."),
         .kind = Kind::Flag,
         .initial = 1,
         .effect = Effect::Placement},
    };
}

std::unique_ptr<Engine> startBench(const Setup& setup)
{
    return std::make_unique<BenchEngine>(setup);
}

} // namespace

const SceneSpec& scene()
{
    static const SceneSpec spec = {
        "bench", CAROM_TEXT("Lab bench"), benchParameters(), {"restitution", "stiffness"}, startBench};
    return spec;
}

} // namespace carom::bench
