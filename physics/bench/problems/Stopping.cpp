#include "physics/bench/BenchLimits.h"
#include "physics/bench/Bumper.h"
#include "physics/bench/ContactDetails.h"
#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>
#include <numbers>

// One body on a track against something fixed. Its bumper stops it in the time t = (π/2) √(m/k), over the distance
// d = u √(m/k).

namespace carom::bench {
namespace {

constexpr const char* stoppingDistance = "A.stopping_distance";
constexpr const char* stoppingTime = "A.stopping_time";

/// The run lasts until the body could have come most of the way back.
Forecast forecastStop(const ProblemSetup& start, Metres gap)
{
    const StartBody body = bodyOf(start, 0);
    const MetresPerSecond speed = std::abs(body.velocity.x);
    const Seconds parting = gap / speed + longestContact(start, body.mass);
    const Seconds after = std::max(gap, body.radius / 2) / speed;
    return {roundestWithin({parting + 0.7 * after, parting + after})};
}

/// The cart starts in the middle, so the picture is the same for every velocity.
void layOutEndStop(ProblemSetup& start)
{
    if (!start.problem.isPlacedByUser()) {
        const Metres radius = fitRadii(start, cartRadius * sizeFactorOf(start));
        start.setup.box = radius / cartRadius * Vec2{2 * (0.8 + cartRadius), 1};
        ballOf(start, 0).position = start.setup.box / 2;
    }
    const StartBody cart = bodyOf(start, 0);
    fitStiffness(start, 10'000, stiffnessFor(cart.mass, cart.velocity.x, greatestSquashShare * cart.radius));
}

Forecast forecastEndStop(const ProblemSetup& start)
{
    const StartBody cart = bodyOf(start, 0);
    const Seconds arrival = timeInBox(cart, start.setup.box);
    return cart.velocity.x == 0 || !start.setup.parameters.flag("walls")
               ? neverMeeting(arrival)
               : forecastStop(start, arrival * std::abs(cart.velocity.x));
}

/// Whichever of d, t and k the user has set last decides the other two.
void fitCrumpleZone(ProblemSetup& start)
{
    // The time is that of the whole contact, as a question gives it, so it includes the rebound if there is one.
    const double e = start.setup.parameters.value("wall_restitution");
    const double recovery = e == 0 ? 0 : e == 1 ? std::numbers::pi / 2 : -std::log(e) / dampingRatioFor(e);
    const double contactAngle = std::numbers::pi / 2 + recovery;
    const StartBody car = bodyOf(start, 0);
    const MetresPerSecond speed = std::abs(car.velocity.x);
    std::map<std::string, double>& givens = start.problem.givens;
    const bool isTimeGiven = start.problem.keeps(stoppingTime);
    const bool isDistanceGiven = !isTimeGiven && !start.problem.keeps("stiffness");
    if (isTimeGiven || (isDistanceGiven && speed > 0)) {
        const char* const name = isTimeGiven ? stoppingTime : stoppingDistance;
        const double factor = (isTimeGiven ? contactAngle : speed) * std::sqrt(car.mass);
        const Range possible = {factor / std::sqrt(limits::stiffestBumper), factor / std::sqrt(limits::softestBumper)};
        // Until the user sets it, the crumple zone is a car's, in proportion to the body.
        if (!start.problem.keeps(name))
            givens[name] = std::clamp(0.6 * sizeFactorOf(start) / 5, possible.low, possible.high);
        requireWithin(name, givens.at(name), possible);
        start.setup.parameters.set("stiffness", std::clamp(std::pow(factor / givens.at(name), 2), limits::softestBumper,
                                                           limits::stiffestBumper));
    }
    const Seconds perRadian = std::sqrt(car.mass / start.setup.parameters.value("stiffness"));
    if (!isTimeGiven)
        givens[stoppingTime] = contactAngle * perRadian;
    if (!isDistanceGiven && speed > 0)
        givens[stoppingDistance] = speed * perRadian;
}

void layOutCrash(ProblemSetup& start)
{
    fitCrumpleZone(start);
    if (start.problem.isPlacedByUser())
        return;
    constexpr double crumplingShare = 0.6; ///< Of the radius, which is half of the car's length.
    const Metres radius = fitRadii(
        start, std::max(0.4 * sizeFactorOf(start), start.problem.givens.at(stoppingDistance) / crumplingShare));
    start.setup.box = radius * Vec2{6, 1.6};
    ballOf(start, 0).position = radius * Vec2{1.5, 0.8};
    Barrier wall = barriersOf(start).front();
    wall.points = {radius * Vec2{5.5, 0}, radius * Vec2{5.5, 1.4}};
    start.setup.fixtures.set(SetBarriers::spec().key(), SetBarriers{{wall}}.toValue());
}

Forecast forecastCrash(const ProblemSetup& start)
{
    const StartBody car = bodyOf(start, 0);
    const Metres ahead = barriersOf(start).front().points.front().x - car.position.x;
    return ahead * car.velocity.x > 0 ? forecastStop(start, std::max(0.0, std::abs(ahead) - car.radius))
                                      : neverMeeting(car.radius / std::abs(car.velocity.x));
}

/// How far the car's centre has come since its front touched the wall.
std::vector<Annotation> annotateCrash(const ProblemSetup& /*start*/, const Event* collision)
{
    if (!collision)
        return {};
    const BallState& car = collision->before[0];
    const Metres distance = detailsOf(*collision).greatestSquash;
    const Vec2 from = car.position.xy() - Vec2{0, 0.62 * car.radius};
    return {{Annotation::Kind::Length, "d", distance, car.key, from, from + distance * collision->normal.xy()}};
}

bool isCartAlone(const ProblemSetup& start)
{
    return isOnTrack(start) && areBodiesFree(start);
}

bool isCarBeforeWall(const ProblemSetup& start)
{
    const std::vector<Barrier> barriers = barriersOf(start);
    return isOnTrack(start) && barriers.size() == 1 && barriers.front().points.size() == 2;
}

} // namespace

const ProblemSpec& endStopProblem()
{
    static const ProblemSpec spec = {.key = "end_stop",
                                     .ballIds = {"A"},
                                     .fittedParameters = {"stiffness"},
                                     .suits = isCartAlone,
                                     .layOut = layOutEndStop,
                                     .forecast = forecastEndStop};
    return spec;
}

const ProblemSpec& crashProblem()
{
    static const ProblemSpec spec = {.key = "crash",
                                     .ballIds = {"A"},
                                     .fittedParameters = {"stiffness"},
                                     .givens = {{stoppingDistance, 0.6}, {stoppingTime, 0.1}},
                                     .alternatives = {stoppingDistance, stoppingTime, "stiffness"},
                                     .suits = isCarBeforeWall,
                                     .layOut = layOutCrash,
                                     .forecast = forecastCrash,
                                     .annotate = annotateCrash};
    return spec;
}

} // namespace carom::bench
