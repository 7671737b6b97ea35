#include "physics/bench/BodyProperties.h"

#include "physics/bench/BenchLimits.h"
#include "physics/core/Residue.h"

namespace carom::bench {
namespace {

FieldSpec removable(FieldSpec field)
{
    field.takesNull = true;
    return field;
}

std::optional<Message> checkHasOneEnd(const Value& string)
{
    if (string["anchor"].isNull() != string["to"].isNull())
        return std::nullopt;
    return Message{
        CAROM_TEXT("A string needs either an “anchor” or, under “to”, the id of another ball, and cannot have both.")};
}

std::optional<StringSpec> anchoredStringOf(const StartingBall& ball)
{
    const std::optional<StringSpec> string = StringSpec::fromValue(ball.properties["string"]);
    return string && !string->isRope() ? string : std::nullopt;
}

/// From hanging straight down; positive to the right. Zero without a string.
Degrees angleOfString(const StartingBall& ball)
{
    const std::optional<StringSpec> string = anchoredStringOf(ball);
    const Vec2 span = string ? ball.state.position.xy() - ball.axes.point(string->anchor) : Vec2();
    return string ? toDegrees(std::atan2(span.x, -ball.up * span.y)) : 0;
}

void swingString(BallSpec& changes, const StartingBall& ball, Degrees angle)
{
    if (const std::optional<StringSpec> string = anchoredStringOf(ball)) {
        const Vec2 direction = {std::sin(toRadians(angle)), -ball.up * std::cos(toRadians(angle))};
        changes.position = ball.axes.point(string->anchor) + string->length * direction;
    }
}

Degrees startingDirection(const StartingBall& ball)
{
    return directionOf({ball.state.velocity.x, ball.up * ball.state.velocity.y}, ball.properties);
}

Vec2 unitVectorAt(Degrees direction)
{
    return {withoutResidue(std::cos(toRadians(direction)), 1), withoutResidue(std::sin(toRadians(direction)), 1)};
}

void launch(BallSpec& changes, const StartingBall& ball, MetresPerSecond speed, Degrees direction)
{
    const Vec2 along = unitVectorAt(direction);
    // Adding zero turns −0 into 0.
    changes.velocity = speed * Vec2{along.x, ball.up * along.y} + Vec2();
    changes.properties.set("heading", direction);
}

Range speedsAround(MetresPerSecond value, Vec2 /*box*/)
{
    constexpr MetresPerSecond usualSpeed = 5;
    return {0, value <= usualSpeed ? usualSpeed : 2 * value};
}

Range lengthsAround(Metres value, Vec2 /*box*/)
{
    return {0, value > 0 ? 2 * value : 1};
}

Range spinsAround(RadiansPerSecond value, Vec2 /*box*/)
{
    constexpr RadiansPerSecond usualSpin = 80;
    const RadiansPerSecond fastest = std::abs(value) <= usualSpin ? usualSpin : 2 * std::abs(value);
    return {-fastest, fastest};
}

Range signedSpeedsAround(MetresPerSecond value, Vec2 box)
{
    // It leaves out zero, which is the velocity before the release unless the carts move.
    const MetresPerSecond fastest = speedsAround(std::abs(value), box).high;
    return value < 0 ? Range{-fastest, -fastest / 50} : Range{fastest / 50, fastest};
}

} // namespace

Degrees directionOf(Vec2 velocityWithYUp, const Record& properties)
{
    const Degrees heading = properties["heading"].optional<double>().value_or(0);
    const bool agrees = length(unit(velocityWithYUp) - unitVectorAt(heading)) <= residueShare;
    return agrees || velocityWithYUp == Vec2() ? heading : toDegrees(std::atan2(velocityWithYUp.y, velocityWithYUp.x));
}

FieldSpec ownRestitutionField()
{
    return {.key = "restitution", .allowed = {0, 1}};
}

FieldSpec ownStiffnessField()
{
    return {.key = "stiffness", .allowed = {limits::softestBumper, limits::stiffestBumper}};
}

FieldSpec ownFrictionField()
{
    return {.key = "friction", .allowed = {0, limits::friction}};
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
         .parts = {{.key = "anchor", .kind = Kind::Place, .allowed = {0, limits::distance}},
                   {.key = "to", .kind = Kind::BallId},
                   {.key = "length", .allowed = {limits::smallestRadius, limits::largestBox}, .isRequired = true}},
         .check = checkHasOneEnd},
        {.key = "surface_friction", .allowed = {0, limits::friction}, .takesNull = true},
        removable(ownFrictionField()),
        {.key = "crumple_force",
         .allowed = {limits::leastCrumpleForce, limits::greatestCrumpleForce},
         .takesNull = true},
        {.key = "inertia", .allowed = {limits::leastInertia, limits::greatestInertia}, .takesNull = true},
        {.key = "angular_velocity", .allowed = {-limits::spin, limits::spin}, .takesNull = true},
        {.key = "shape", .kind = Kind::Keyword, .takesNull = true, .keywords = {"car", "lorry", "block", "bullet"}},
        {.key = "heading", .allowed = {-360, 360}, .takesNull = true},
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
         .allowed = {1e-12, limits::releasedEnergy},
         .slider = {CAROM_TEXT("Spring"), "E_{\\mathrm{el}}", decadesAround},
         .commandKey = "release",
         .memberKey = "energy"},
        {.key = "speed",
         .label = CAROM_TEXT("Starting speed"),
         .symbol = "u",
         .unit = "m/s",
         .allowed = {0, limits::speed},
         .slider = {CAROM_TEXT("Speed"), "u", speedsAround},
         .read = [](const StartingBall& ball) { return length(ball.state.velocity); },
         .write = [](BallSpec& changes, const StartingBall& ball,
                     double speed) { launch(changes, ball, speed, startingDirection(ball)); }},
        {.key = "direction",
         .label = CAROM_TEXT("Starting direction"),
         .symbol = "θ",
         .unit = "°",
         .allowed = {-360, 360},
         .slider = {CAROM_TEXT("Direction"), "\\theta",
                    [](double, Vec2) {
                        return Range{-180, 180};
                    }},
         .read = startingDirection,
         .write = [](BallSpec& changes, const StartingBall& ball,
                     double direction) { launch(changes, ball, length(ball.state.velocity), direction); }},
        {.key = "impact_angle",
         .label = CAROM_TEXT("Angle of the line of centres"),
         .symbol = "φ",
         .unit = "°",
         .allowed = {-89, 89},
         .slider = {CAROM_TEXT("Line of centres"), "\\varphi",
                    [](double, Vec2) {
                        return Range{-80, 80};
                    }}},
        {.key = "velocity_after",
         .label = CAROM_TEXT("Velocity afterwards"),
         .symbol = "v",
         .unit = "m/s",
         .allowed = {-limits::speed, limits::speed},
         .slider = {CAROM_TEXT("Velocity after"), "v", signedSpeedsAround}},
        {.key = "inertia",
         .label = CAROM_TEXT("Moment of inertia over m r²"),
         .symbol = "c",
         .unit = "",
         .allowed = {0, limits::greatestInertia},
         .slider = {CAROM_TEXT("Inertia"), "c",
                    [](double value, Vec2) {
                        return Range{0, std::max(1.0, value)};
                    }},
         .read = [](const StartingBall& ball) { return ball.state.inertia; },
         .write = [](BallSpec& changes, const StartingBall&,
                     double inertia) { changes.properties.set("inertia", inertia == 0 ? Value() : inertia); }},
        {.key = "angular_velocity",
         .label = CAROM_TEXT("Starting angular velocity"),
         .symbol = "ω",
         .unit = "rad/s",
         .allowed = {-limits::spin, limits::spin},
         .slider = {CAROM_TEXT("Spin"), "\\omega", spinsAround},
         .read = [](const StartingBall& ball) { return ball.state.spin.z; },
         .write = [](BallSpec& changes, const StartingBall& ball,
                     double spin) { changes.properties.set("angular_velocity", -ball.up * spin); }},
        {.key = "spring_stiffness",
         .label = CAROM_TEXT("Spring constant"),
         .symbol = "k",
         .unit = "N/m",
         .allowed = {limits::softestSpring, limits::stiffestSpring},
         .slider = {CAROM_TEXT("Spring constant"), "k", decadesAround},
         .commandKey = "springs",
         .memberKey = "stiffness"},
        {.key = "compression",
         .label = CAROM_TEXT("Greatest compression"),
         .symbol = "x",
         .unit = "m",
         .allowed = {0, limits::largestBox},
         .slider = {CAROM_TEXT("Compression"), "x_{\\mathrm{max}}", lengthsAround}},
        {.key = "skid",
         .label = CAROM_TEXT("Length of the skid"),
         .symbol = "d",
         .unit = "m",
         .allowed = {0, limits::largestBox},
         .slider = {CAROM_TEXT("Skid"), "d", lengthsAround}},
        {.key = "slope",
         .label = CAROM_TEXT("Angle of the slope"),
         .symbol = "α",
         .unit = "°",
         .allowed = {1, 80},
         .slider = {CAROM_TEXT("Slope"), "\\alpha_{}",
                    [](double value, Vec2) {
                        return Range{std::min(5.0, value), std::max(45.0, value)};
                    }}},
        {.key = "rise",
         .label = CAROM_TEXT("Rise of the pendulum"),
         .symbol = "h",
         .unit = "m",
         .allowed = {0, limits::largestBox},
         .slider = {CAROM_TEXT("Rise"), "h",
                    [](double value, Vec2) {
                        return Range{0, std::max(0.5, 2 * value)};
                    }}},
        {.key = "string_length",
         .label = CAROM_TEXT("Length of the string"),
         .symbol = "l",
         .unit = "m",
         .allowed = {0.01, 5000},
         .slider = {CAROM_TEXT("String"), "l", decadesAround}},
        {.key = "stopping_distance",
         .label = CAROM_TEXT("Stopping distance"),
         .symbol = "d",
         .unit = "m",
         .allowed = {1e-6, 500},
         .slider = {CAROM_TEXT("Stops within"), "d", decadesAround}},
        {.key = "stopping_time",
         .label = CAROM_TEXT("Stopping time"),
         .symbol = "Δt",
         .unit = "s",
         .allowed = {1e-7, 1000},
         .slider = {CAROM_TEXT("Contact time"), "\\Delta t", decadesAround}},
    };
}

} // namespace carom::bench
