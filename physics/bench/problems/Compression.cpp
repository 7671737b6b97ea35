#include "physics/bench/BenchLimits.h"
#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>
#include <numbers>

// A mass M that meets a spring at v compresses it by x = v √(M/k). Either one cart runs into a buffer, or cart A hits
// cart B, which stands on a spring. Friction f takes f x of the energy, besides what it takes on the way there.

namespace carom::bench {
namespace {

constexpr std::array compressions = {"A.compression", "B.compression"};
/// The box for this compression is nearly as large as a box can be.
constexpr Metres greatestCompression = 1200;

// For a cart of the usual size.
constexpr Metres usualCompression = 0.8;
constexpr Metres springRunUp = 0.85;

struct Oscillator {
    std::size_t cart = 0; ///< The one on the spring.
    NewtonsPerMetre stiffness = 0;
    Kilograms mass = 0;
    double share = 1; ///< v over the speed at which A arrives.
    Newtons friction = 0;

    explicit Oscillator(const ProblemSetup& start)
        : cart(start.setup.balls->size() - 1)
        , stiffness(springsOf(start).front().stiffness)
        , mass(bodyOf(start, cart).mass)
        , friction(mass * slowingOf(start, cart))
    {
        if (cart == 0)
            return;
        const double restitution = contactValue(start, "restitution", "restitution");
        const Kilograms first = bodyOf(start, 0).mass;
        share = (1 + restitution) * first / (first + mass);
        if (restitution == 0) {
            mass += first;
            friction = mass * std::max(slowingOf(start, 0), slowingOf(start, 1));
        }
    }

    Seconds period() const { return 2 * std::numbers::pi * std::sqrt(mass / stiffness); }
    /// The root of ½ k x² + f x = ½ M v².
    Metres compressionAt(MetresPerSecond arrival) const
    {
        const double doubleEnergy = mass * std::pow(share * arrival, 2);
        return arrival > 0 ? doubleEnergy / (friction + std::sqrt(friction * friction + stiffness * doubleEnergy)) : 0;
    }
    MetresPerSecond arrivalFor(Metres compression) const
    {
        return std::sqrt((stiffness * compression + 2 * friction) * compression / mass) / share;
    }
};

Vec2 anchorOf(const SpringSpec& spring)
{
    return spring.ends[1].point;
}

/// How far A has to go before it meets the buffer or B.
Metres runUpOf(const ProblemSetup& start)
{
    const StartBody first = bodyOf(start, 0);
    const SpringSpec spring = springsOf(start).front();
    if (start.setup.balls->size() == 1)
        return anchorOf(spring).x - spring.length - first.position.x;
    return bodyOf(start, 1).position.x - bodyOf(start, 1).radius - first.radius - first.position.x;
}

void placeSpring(ProblemSetup& start, std::size_t cart, Metres compression)
{
    const double usual = sizeFactorOf(start);
    const double fitted = usual * sizeFor(compression, usual * usualCompression);
    const Metres radius = fitRadii(start, cartRadius * fitted);
    const double size = std::max(fitted, radius / cartRadius);
    const Metres y = size / 2;
    ballOf(start, 0).position = Vec2{1.2 * radius, y};
    Metres x = 1.2 * radius + springRunUp * size;
    if (cart == 1) {
        x += bodyOf(start, 0).radius + bodyOf(start, 1).radius;
        ballOf(start, 1).position = Vec2{x, y};
    }
    SpringSpec spring = springsOf(start).front();
    spring.ends[1].point = {x + radius + 1.45 * usualCompression * size, y};
    spring.length = anchorOf(spring).x - x;
    start.setup.fixtures.set(SetSprings::spec().key(), SetSprings{{spring}}.toValue());
    start.setup.box = {anchorOf(spring).x + 0.1 * size, size};
}

/// Whichever of u and x the user has set last decides the other.
void layOutCompression(ProblemSetup& start)
{
    const Oscillator oscillator(start);
    const char* const name = compressions[oscillator.cart];
    const bool isGiven = start.problem.keeps(name);
    Metres& compression = start.problem.givens.at(name);
    if (isGiven) {
        requireWithin(name, compression,
                      {0, std::min(greatestCompression, oscillator.compressionAt(0.99 * limits::speed))});
    } else {
        const MetresPerSecond fastest = oscillator.arrivalFor(greatestCompression);
        requireWithin("A.velocity_x", bodyOf(start, 0).velocity.x, {-limits::speed, std::min(limits::speed, fastest)});
        compression = oscillator.compressionAt(bodyOf(start, 0).velocity.x);
    }
    if (!start.problem.isPlacedByUser())
        placeSpring(start, oscillator.cart, compression);

    const double lostOnTheWay = 2 * slowingOf(start, 0) * runUpOf(start);
    if (isGiven)
        ballOf(start, 0).velocity = Vec2{std::sqrt(std::pow(oscillator.arrivalFor(compression), 2) + lostOnTheWay), 0};
    const StartBody first = bodyOf(start, 0);
    const MetresPerSecond speed = std::max(0.0, first.velocity.x);
    if (!isGiven)
        compression = oscillator.compressionAt(std::sqrt(std::max(0.0, speed * speed - lostOnTheWay)));
    if (oscillator.cart == 0 || speed == 0)
        return;

    // The contact takes this share of a period, in which the spring changes the velocities by its square.
    constexpr double periodShare = 1e-4;
    const StartBody second = bodyOf(start, 1);
    const Metres squash = std::min(greatestSquashShare * std::min(first.radius, second.radius),
                                   periodShare * speed * oscillator.period());
    fitStiffness(start, 1e8, stiffnessFor(reducedMassOf(first, second), speed, squash));
}

Forecast forecastCompression(const ProblemSetup& start)
{
    const Oscillator oscillator(start);
    const MetresPerSecond velocity = bodyOf(start, 0).velocity.x;
    const std::optional<Seconds> arrival = timeToCover(runUpOf(start), velocity, slowingOf(start, 0));
    if (!arrival)
        return {1, CAROM_TEXT("With these numbers the cart never reaches the spring.")};
    // A cart leaves a buffer after half a period, and the run ends before it is back where it started.
    const Seconds end =
        oscillator.cart == 0 ? 1.5 * *arrival + oscillator.period() / 2 : *arrival + oscillator.period();
    return {roundestWithin({end, end + (oscillator.cart == 0 ? 0.5 * *arrival : 0.25 * oscillator.period())})};
}

/// The greatest compression, from where the spring's free end rests.
std::vector<Annotation> annotateCompression(const ProblemSetup& start, const Event* /*collision*/)
{
    const std::size_t cart = start.setup.balls->size() - 1;
    const SpringSpec spring = springsOf(start).front();
    const Metres radius = bodyOf(start, cart).radius;
    const Metres compression = start.problem.givens.at(compressions[cart]);
    const Vec2 from = anchorOf(spring) + Vec2{radius - spring.length, -0.7 * radius};
    if (compression == 0)
        return {};
    return {
        {Annotation::Kind::Length, "x", compression, static_cast<BallKey>(cart), from, from + Vec2{compression, 0}}};
}

/// One spring from the last cart to a fixed point, which is to the right on the track if the user has placed it.
bool isCartAndSpring(const ProblemSetup& start)
{
    const std::vector<SpringSpec> springs = springsOf(start);
    const std::size_t cart = start.setup.balls->size() - 1;
    if (!isOnTrack(start) || hasStrings(start) || !barriersOf(start).empty() || springs.size() != 1)
        return false;
    const SpringSpec& spring = springs.front();
    if (spring.ends[0].ball != start.setup.balls->back().id || !spring.ends[1].isFixed()
        || spring.pushesOnly != (cart == 0) || (cart == 1 && bodyOf(start, 1).velocity != Vec2()))
        return false;
    const Vec2 span = anchorOf(spring) - bodyOf(start, cart).position;
    return !start.problem.isPlacedByUser()
           || (std::abs(span.y) <= limits::overlap && runUpOf(start) >= 0
               && (cart == 0 || std::abs(span.x - spring.length) <= limits::overlap));
}

} // namespace

const ProblemSpec& bufferProblem()
{
    static const ProblemSpec spec = {.key = "buffer",
                                     .ballIds = {"A"},
                                     .fittedParameters = {},
                                     .givens = {{compressions[0], 0.4}},
                                     .alternatives = {"A.velocity_x", compressions[0]},
                                     .suits = isCartAndSpring,
                                     .layOut = layOutCompression,
                                     .forecast = forecastCompression,
                                     .annotate = annotateCompression};
    return spec;
}

const ProblemSpec& springCatchProblem()
{
    static const ProblemSpec spec = {.key = "spring_catch",
                                     .ballIds = {"A", "B"},
                                     .fittedParameters = {"stiffness"},
                                     .givens = {{compressions[1], 0.4}},
                                     .alternatives = {"A.velocity_x", compressions[1]},
                                     .suits = isCartAndSpring,
                                     .layOut = layOutCompression,
                                     .forecast = forecastCompression,
                                     .annotate = annotateCompression};
    return spec;
}

} // namespace carom::bench
