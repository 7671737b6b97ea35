#include "physics/disks/DiskParameters.h"

#include "physics/core/SceneLimits.h"
#include "physics/disks/DiskSettings.h"

namespace carom::disks {

using Effect = ParameterSpec::Effect;

namespace {

double dampingOfDragRate(double rate)
{
    return std::exp(-rate * dampingPeriod);
}

/// It is rounded to twelve decimals, so that a rate which was typed reads back as it was typed.
double dragRateOfDamping(double damping)
{
    constexpr double perUnit = 1e12;
    return std::round(perUnit * std::abs(std::log(damping)) / dampingPeriod) / perUnit;
}

} // namespace

std::vector<ParameterSpec> commonParameters()
{
    using Kind = ParameterSpec::Kind;
    return {
        {.key = "count",
         .label = CAROM_TEXT("Balls"),
         .sentence = CAROM_TEXT("How many balls there are; lowering it removes the newest."),
         .kind = Kind::Integer,
         .symbol = "N",
         .initial = 150,
         .slider = {1, 1},
         .allowed = {0, limits::balls},
         .logarithmic = true,
         .effect = Effect::BallSet},
        {.key = "gravity",
         .label = CAROM_TEXT("Gravity"),
         .sentence = CAROM_TEXT("How much downward speed a falling ball gains each second; below zero, it falls up."),
         .symbol = "g",
         .unit = "m/s²",
         .slider = {-20, 20},
         .allowed = {-1000, 1000},
         .effect = Effect::Paths},
        {.key = "restitution",
         .label = CAROM_TEXT("Restitution"),
         .sentence = CAROM_TEXT("The speed at which two balls part, divided by the speed at which they met."),
         .symbol = "e",
         .initial = 0.8,
         .slider = {0, 1},
         .allowed = {0, 1},
         .effect = Effect::Impacts},
        {.key = "radius",
         .label = CAROM_TEXT("Ball size"),
         .sentence = CAROM_TEXT("The radius of a ball; twice the radius means four times the mass."),
         .symbol = "r",
         .unit = "m",
         .initial = 0.06,
         .slider = {0.01, 0.6},
         .allowed = {limits::smallestRadius, limits::largestBox / 2},
         .logarithmic = true,
         .effect = Effect::Placement},
        {.key = "method",
         .label = CAROM_TEXT("Method"),
         .sentence = CAROM_TEXT("How the computer works out the motion."),
         .kind = Kind::Choice,
         .choices = {{"exact", CAROM_TEXT("Exact"),
                      CAROM_TEXT("Follows each ball's parabola and finds the instant of every impact.")},
                     {"euler", CAROM_TEXT("Euler"),
                      CAROM_TEXT("Moves in fixed time steps and mends overlaps afterwards, errors and all.")}},
         .effect = Effect::Paths},
        {.key = "time_step",
         .label = CAROM_TEXT("Time step"),
         .sentence = CAROM_TEXT("The length of one step of Euler's method; shorter steps make smaller errors."),
         .symbol = "\\Delta t",
         .unit = "s",
         .initial = 1.0 / 60,
         .slider = {0.001, 0.1},
         .allowed = {1e-6, 1},
         .logarithmic = true,
         .effect = Effect::TimeSteps},
        {.key = "wall_restitution",
         .label = CAROM_TEXT("Wall restitution"),
         .sentence = CAROM_TEXT("The speed at which a ball leaves a wall, divided by the speed at which it hit."),
         .symbol = "e_w",
         .initial = 0.7,
         .slider = {0, 1},
         .allowed = {0, 1},
         .effect = Effect::Impacts},
        {.key = "size_spread",
         .label = CAROM_TEXT("Size spread"),
         .sentence = CAROM_TEXT("How much the balls differ in size; at 0.5 a radius is up to 50 % smaller or larger."),
         .slider = {0, 0.9},
         .allowed = {0, 0.99},
         .effect = Effect::Placement},
        {.key = "damping",
         .label = CAROM_TEXT("Drag rate"),
         .sentence = CAROM_TEXT("The deceleration due to drag, divided by the speed; at 0 there is no drag."),
         .symbol = "\\gamma",
         .unit = "s⁻¹",
         .initial = 1,
         .slider = {dampingOfDragRate(6), 1},
         .allowed = {0.01, 1},
         .toShown = dragRateOfDamping,
         .fromShown = dampingOfDragRate,
         .effect = Effect::Paths},
        {.key = "pull",
         .label = CAROM_TEXT("Pull"),
         .sentence = CAROM_TEXT("How strongly the pressed pointer accelerates a ball that is right beside it."),
         .symbol = "\\mathrm{pull}",
         .unit = "m/s²",
         .slider = {0, 100},
         .allowed = {0, 1000},
         .effect = Effect::Paths},
        {.key = "pull_radius",
         .label = CAROM_TEXT("Reach"),
         .sentence = CAROM_TEXT("The distance from the pointer at which its pull has faded to nothing."),
         .symbol = "R",
         .unit = "m",
         .initial = 3,
         .slider = {0.2, 5},
         .allowed = {limits::smallestRadius, 2 * limits::largestBox},
         .effect = Effect::Paths},
        {.key = "spring",
         .label = CAROM_TEXT("Spring constant for 1 kg"),
         .sentence = CAROM_TEXT("The spring constant for a ball of 1 kg. It grows in proportion to a ball’s mass, so "
                                "that all the balls have the same period."),
         .symbol = "k_1",
         .unit = "N/m",
         .slider = {0, 12},
         .allowed = {0, 10'000},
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
         .effect = Effect::Placement},
    };
}

ParameterSpec bounceParameter()
{
    return {.key = "bounce",
            .label = CAROM_TEXT("Bounce"),
            .sentence = CAROM_TEXT("The share of the closing speed by which each ball's velocity changes in a hit."),
            .symbol = "b",
            .initial = 0.6,
            .slider = {0.1, 1},
            .allowed = {0, 1},
            .twin = "restitution",
            .fromTwin = [](double restitution) { return (1 + restitution) / 2; },
            .effect = Effect::Impacts};
}

} // namespace carom::disks
