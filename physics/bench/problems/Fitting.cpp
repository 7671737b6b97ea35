#include "physics/bench/problems/Fitting.h"

#include "physics/bench/BenchLimits.h"
#include "physics/core/Refusal.h"

#include <algorithm>
#include <numbers>

namespace carom::bench {

StartBody bodyOf(const ProblemSetup& start, std::size_t index)
{
    const BallSpec& ball = start.setup.balls->at(index);
    return {ball.position.value_or(Vec2()), ball.velocity.value_or(Vec2()), ball.radius.value_or(cartRadius),
            ball.mass.value_or(1)};
}

bool isOnTrack(const ProblemSetup& start)
{
    return start.setup.parameters.flag("track");
}

std::vector<Barrier> barriersOf(const ProblemSetup& start)
{
    return SetBarriers::fromValue(start.setup.fixtures[SetBarriers::spec().key()]).barriers;
}

std::vector<SpringSpec> springsOf(const ProblemSetup& start)
{
    return SetSprings::fromValue(start.setup.fixtures[SetSprings::spec().key()]).springs;
}

std::optional<StringSpec> stringOf(const ProblemSetup& start, std::size_t index)
{
    return StringSpec::fromValue(start.setup.balls->at(index).properties["string"]);
}

bool hasStrings(const ProblemSetup& start)
{
    return std::ranges::any_of(*start.setup.balls,
                               [](const BallSpec& ball) { return !ball.properties["string"].isNull(); });
}

bool areBodiesFree(const ProblemSetup& start)
{
    return start.setup.fixtures == Record() && !hasStrings(start);
}

bool areFreeOnTrack(const ProblemSetup& start)
{
    return isOnTrack(start) && areBodiesFree(start);
}

bool areFreeInPlane(const ProblemSetup& start)
{
    return !isOnTrack(start) && areBodiesFree(start);
}

double slowingOf(const ProblemSetup& start, std::size_t index)
{
    const Parameters& parameters = start.setup.parameters;
    const std::optional<double> own = start.setup.balls->at(index).properties["surface_friction"].optional<double>();
    return isOnTrack(start) || parameters.value("gravity") == 0
               ? parameters.value("surface_gravity") * own.value_or(parameters.value("surface_friction"))
               : 0;
}

bool hasSurfaceFriction(const ProblemSetup& start)
{
    for (std::size_t index = 0; index < start.setup.balls->size(); ++index) {
        if (slowingOf(start, index) > 0)
            return true;
    }
    return false;
}

std::optional<Seconds> timeToCover(Metres distance, MetresPerSecond speed, double slowing)
{
    const double arrivalSquared = speed * speed - 2 * slowing * distance;
    return speed > 0 && arrivalSquared > 0 ? std::optional(2 * distance / (speed + std::sqrt(arrivalSquared)))
                                           : std::nullopt;
}

double contactValue(const ProblemSetup& start, std::string_view property, std::string_view parameter)
{
    std::optional<double> smallest;
    for (const BallSpec& ball : *start.setup.balls) {
        if (const std::optional<double> own = ball.properties[property].optional<double>())
            smallest = std::min(*own, smallest.value_or(*own));
    }
    return smallest.value_or(start.setup.parameters.value(parameter));
}

Kilograms reducedMassOf(const StartBody& a, const StartBody& b)
{
    return a.mass * b.mass / (a.mass + b.mass);
}

Seconds longestContact(const ProblemSetup& start, Kilograms reducedMass)
{
    return std::numbers::pi * std::sqrt(reducedMass / contactValue(start, "stiffness", "stiffness"));
}

double sizeFactorOf(const ProblemSetup& start)
{
    Kilograms heaviest = 0;
    for (const BallSpec& ball : *start.setup.balls)
        heaviest = std::max(heaviest, ball.mass.value_or(1));
    // A toy, a school's cart, a car and a railway wagon.
    return heaviest < 0.05 ? 0.1 : heaviest <= 200 ? 1 : heaviest <= 5000 ? 5 : 10;
}

double sizeFor(Metres needed, Metres usual)
{
    // No apparatus is made so small that its box or its bodies would pass their limits.
    constexpr Metres smallestUsual = 0.006;
    const double share = needed / usual;
    return share > 1 || needed == 0 ? std::max(share, 1.0)
                                    : std::clamp(8 * share, std::min(1.0, smallestUsual / usual), 1.0);
}

Metres fitRadius(ProblemSetup& start, std::size_t index, Metres radius)
{
    BallSpec& ball = ballOf(start, index);
    if (!start.problem.keeps(ball.id + ".radius"))
        ball.radius = radius;
    return ball.radius.value_or(radius);
}

Metres fitRadii(ProblemSetup& start, Metres radius)
{
    Metres largest = 0;
    for (std::size_t index = 0; index < start.setup.balls->size(); ++index)
        largest = std::max(largest, fitRadius(start, index, radius));
    return largest;
}

void fitStiffness(ProblemSetup& start, NewtonsPerMetre usual, NewtonsPerMetre least)
{
    if (start.problem.keeps("stiffness"))
        return;
    constexpr double spareDecades = 2;
    const double needed = least > 0 ? std::ceil(std::log10(least / usual)) : 0;
    const double decades = std::clamp(0.0, needed, needed + spareDecades);
    const NewtonsPerMetre stiffness = decades < 0 ? usual / std::pow(10.0, -decades) : usual * std::pow(10.0, decades);
    start.setup.parameters.set("stiffness", std::clamp(stiffness, limits::softestBumper, limits::stiffestBumper));
}

Seconds timeInBox(const StartBody& body, Vec2 box)
{
    Seconds time = std::numeric_limits<Seconds>::infinity();
    for (const double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const MetresPerSecond velocity = body.velocity.*axis;
        const Metres room = (velocity > 0 ? box.*axis - body.position.*axis : body.position.*axis) - body.radius;
        if (velocity != 0)
            time = std::min(time, std::max(0.0, room) / std::abs(velocity));
    }
    return time;
}

double roundestWithin(Range range)
{
    constexpr int mostFigures = 15;
    const int first = static_cast<int>(std::floor(std::log10(range.high)));
    for (int exponent = first; exponent > first - mostFigures; --exponent) {
        // Dividing by a power of ten gives the double that a decimal would be read as, and multiplying by 0.1 does not.
        const double power = std::pow(10.0, std::abs(exponent));
        const double rounded =
            exponent < 0 ? std::floor(range.high * power) / power : std::floor(range.high / power) * power;
        if (rounded >= range.low)
            return rounded;
    }
    return range.high;
}

void requireWithin(const std::string& variable, double value, Range range)
{
    if (!range.contains(value))
        throw Refusal(variable,
                      {CAROM_TEXT("With the other numbers as they are, %1 must be from %2 to %3, and not %4."),
                       {variable, range.low, range.high, value}});
}

Forecast lastingOver(Seconds time)
{
    return {roundestWithin({1.1 * time, 1.3 * time})};
}

Forecast neverMeeting(Seconds duration)
{
    constexpr Seconds timeAtRest = 1;
    return {std::isfinite(duration) && duration > 0 ? roundestWithin({0.7 * duration, duration}) : timeAtRest,
            CAROM_TEXT("With these numbers the bodies never meet.")};
}

} // namespace carom::bench
