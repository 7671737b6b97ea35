#include "physics/bench/BodyProperties.h"

#include "physics/bench/BenchLimits.h"

namespace carom::bench {
namespace {

FieldSpec removable(FieldSpec field)
{
    field.takesNull = true;
    return field;
}

/// From hanging straight down; positive to the right. Zero without a string.
Degrees angleOfString(const StartingBall& ball)
{
    const std::optional<StringSpec> string = StringSpec::fromValue(ball.properties["string"]);
    const Vec2 span = string ? ball.state.position.xy() - ball.axes.point(string->anchor) : Vec2();
    return string ? toDegrees(std::atan2(span.x, -ball.up * span.y)) : 0;
}

void swingString(BallSpec& changes, const StartingBall& ball, Degrees angle)
{
    if (const std::optional<StringSpec> string = StringSpec::fromValue(ball.properties["string"])) {
        const Vec2 direction = {std::sin(toRadians(angle)), -ball.up * std::cos(toRadians(angle))};
        changes.position = ball.axes.point(string->anchor) + string->length * direction;
    }
}

} // namespace

FieldSpec ownRestitutionField()
{
    return {.key = "restitution", .allowed = {0, 1}};
}

FieldSpec ownStiffnessField()
{
    return {.key = "stiffness", .allowed = {limits::softestBumper, limits::stiffestBumper}};
}

std::vector<FieldSpec> bodyProperties()
{
    using Kind = FieldSpec::Kind;
    return {
        removable(ownRestitutionField()),
        removable(ownStiffnessField()),
        {.key = "string",
         .kind = Kind::Record,
         .takesNull = true,
         .parts = {{.key = "anchor", .kind = Kind::Place, .allowed = {0, limits::distance}, .isRequired = true},
                   {.key = "length", .allowed = {limits::smallestRadius, limits::largestBox}, .isRequired = true}}},
    };
}

std::vector<BallVariableSpec> bodyVariables()
{
    return {
        {.key = "angle",
         .label = CAROM_TEXT("Starting angle of the string"),
         .symbol = "θ",
         .unit = "°",
         .allowed = {-180, 180},
         .slider = {CAROM_TEXT("Angle"), "\\theta",
                    [](double value, Vec2) {
                        return value < 0 ? Range{-90, 0} : Range{0, 90};
                    }},
         .read = angleOfString,
         .write = swingString},
        {.key = "spring_energy",
         .label = CAROM_TEXT("Energy of the spring"),
         .symbol = "E",
         .unit = "J",
         .allowed = {1 / limits::releasedEnergy, limits::releasedEnergy},
         .slider = {CAROM_TEXT("Spring"), "E_{\\mathrm{el}}", decadesAround},
         .commandKey = "release",
         .memberKey = "energy"},
    };
}

} // namespace carom::bench
