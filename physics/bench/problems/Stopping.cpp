#include "physics/bench/BenchLimits.h"
#include "physics/bench/Bumper.h"
#include "physics/bench/ContactDetails.h"
#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>
#include <numbers>

// One body on a track against something fixed: a cart with a bumper, or a car whose front crumples.

namespace carom::bench {
namespace {

constexpr const char* stoppingDistance = "A.stopping_distance";
constexpr const char* stoppingTime = "A.stopping_time";
constexpr Range stoppingDistances = {1e-6, 500};

/// The run lasts until the body could have come most of the way back.
Forecast forecastStop(const ProblemSetup& start, Metres gap, Seconds contact)
{
    const StartBody body = bodyOf(start, 0);
    const MetresPerSecond speed = std::abs(body.velocity.x);
    const std::optional<Seconds> arrival = timeToCover(gap, speed, slowingOf(start, 0));
    if (!arrival)
        return neverMeeting(1.5 * speed / slowingOf(start, 0));
    const Seconds parting = *arrival + contact;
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
               : forecastStop(start, arrival * std::abs(cart.velocity.x), longestContact(start, cart.mass));
}

/// Under a constant force F, the car stops within d = m u² / 2F. The whole contact takes t = m u (1 + C) / F, where
/// C = e + 2ζ (1 − 2ζe) is the time of the rebound; see docs/developers/bench-methods.md.
void fitCrumpleZone(ProblemSetup& start)
{
    // The force reaches its plateau within this share of the distance.
    constexpr double elasticShare = 1e-5;
    const double e = start.setup.parameters.value("wall_restitution");
    const double zeta = e == 0 ? 0 : dampingRatioFor(e);
    const StartBody car = bodyOf(start, 0);
    const MetresPerSecond speed = std::abs(car.velocity.x);
    const double timePerDistance = 2 * (1 + e + 2 * zeta * (1 - 2 * zeta * e)) / speed;
    Metres& distance = start.problem.givens.at(stoppingDistance);
    Seconds& time = start.problem.givens.at(stoppingTime);
    if (speed == 0)
        return;
    if (start.problem.keeps(stoppingTime)) {
        requireWithin(stoppingTime, time,
                      {timePerDistance * stoppingDistances.low, timePerDistance * stoppingDistances.high});
        distance = time / timePerDistance;
    } else {
        // Until the user sets it, the crumple zone is a car's, in proportion to the body.
        distance = start.problem.keeps(stoppingDistance) ? distance : 0.6 * sizeFactorOf(start) / 5;
        time = timePerDistance * distance;
    }
    const Newtons force = car.mass * speed * speed / (2 * distance * (1 - elasticShare));
    ballOf(start, 0).properties.set("crumple_force",
                                    std::clamp(force, limits::leastCrumpleForce, limits::greatestCrumpleForce));
    start.setup.parameters.set(
        "stiffness", std::clamp(force / (elasticShare * distance), limits::softestBumper, limits::stiffestBumper));
}

/// A stiffness that the user sets makes the front a plain spring, which stops the car within d = u √(m/k).
void fitSpringFront(ProblemSetup& start)
{
    const double e = start.setup.parameters.value("wall_restitution");
    const double recovery = e == 0 ? 0 : e == 1 ? std::numbers::pi / 2 : -std::log(e) / dampingRatioFor(e);
    const StartBody car = bodyOf(start, 0);
    const Seconds perRadian = std::sqrt(car.mass / start.setup.parameters.value("stiffness"));
    ballOf(start, 0).properties.setOrRemove("crumple_force", {});
    start.problem.givens[stoppingTime] = (std::numbers::pi / 2 + recovery) * perRadian;
    if (car.velocity.x != 0)
        start.problem.givens[stoppingDistance] = std::abs(car.velocity.x) * perRadian;
}

void layOutCrash(ProblemSetup& start)
{
    if (start.problem.keeps("stiffness"))
        fitSpringFront(start);
    else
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
    return ahead * car.velocity.x > 0
               ? forecastStop(start, std::max(0.0, std::abs(ahead) - car.radius), start.problem.givens.at(stoppingTime))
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

bool isCarBeforeWall(const ProblemSetup& start)
{
    const std::vector<Barrier> barriers = barriersOf(start);
    return isOnTrack(start) && barriers.size() == 1 && barriers.front().points.size() == 2 && springsOf(start).empty()
           && !hasStrings(start) && !hasSurfaceFriction(start);
}

} // namespace

const ProblemSpec& endStopProblem()
{
    static const ProblemSpec spec = {.key = "end_stop",
                                     .ballIds = {"A"},
                                     .fittedParameters = {"stiffness"},
                                     .suits = areFreeOnTrack,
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
