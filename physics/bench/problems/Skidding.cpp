#include "physics/bench/BenchLimits.h"
#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>

// A body that sets off at v on a rough track stops after the time v / μg, within d = v² / 2μg. Either it starts at that
// speed, or it is a block that a bullet with the velocity u gives v = (1 + e) u m_A / (m_A + m_B).

namespace carom::bench {
namespace {

constexpr std::array skidLengths = {"A.skid", "B.skid"};
/// The box for this skid is nearly as large as a box can be.
constexpr Metres longestSkid = 5000;

/// The body that skids is the last one.
std::size_t sliderOf(const ProblemSetup& start)
{
    return start.setup.balls->size() - 1;
}

/// v / u
double skidShareOf(const ProblemSetup& start)
{
    const Kilograms first = bodyOf(start, 0).mass;
    return sliderOf(start) == 0
               ? 1
               : (1 + contactValue(start, "restitution", "restitution")) * first / (first + bodyOf(start, 1).mass);
}

MetresPerSecond skidSpeedOf(const ProblemSetup& start)
{
    const MetresPerSecond velocity = bodyOf(start, 0).velocity.x;
    return skidShareOf(start) * (sliderOf(start) == 0 ? std::abs(velocity) : std::max(0.0, velocity));
}

/// Whichever of u and d the user has set last decides the other. Returns d, but at most `longestSkid`.
Metres matchSpeedAndSkid(ProblemSetup& start)
{
    const char* const name = skidLengths[sliderOf(start)];
    const double slowing = slowingOf(start, sliderOf(start));
    const double share = skidShareOf(start);
    if (start.problem.keeps(name) && slowing > 0) {
        const Metres skid = start.problem.givens.at(name);
        requireWithin(name, skid, {0, std::min(longestSkid, std::pow(share * limits::speed, 2) / (2 * slowing))});
        ballOf(start, 0).velocity = Vec2{std::sqrt(2 * slowing * skid) / share, 0};
        return skid;
    }
    // Without friction the skid has no length, and its slider is put away.
    start.problem.kept.erase(name);
    const MetresPerSecond speed = skidSpeedOf(start);
    const Metres skid = speed == 0 ? 0 : speed * speed / (2 * slowing);
    start.problem.givens[name] = slowing > 0 ? skid : Problem::noValue;
    return std::min(skid, longestSkid);
}

void layOutSkid(ProblemSetup& start)
{
    constexpr double usualSkidOverRadius = 14;
    const Metres skid = matchSpeedAndSkid(start);
    if (start.problem.isPlacedByUser())
        return;
    const Metres usualRadius = 0.4 * sizeFactorOf(start);
    const Metres radius = fitRadii(start, usualRadius * sizeFor(skid, usualSkidOverRadius * usualRadius));
    const Metres way = std::max(skid, usualSkidOverRadius * radius);
    start.setup.box = {way + 3 * radius, 2.6 * radius};
    ballOf(start, 0).position = Vec2{1.5 * radius + (bodyOf(start, 0).velocity.x < 0 ? way : 0), 1.3 * radius};
}

void layOutBlockSkid(ProblemSetup& start)
{
    constexpr double usualSkidOverRadius = 9;
    const Metres skid = matchSpeedAndSkid(start);
    const double slowing = slowingOf(start, 1);
    const MetresPerSecond speed = skidSpeedOf(start);
    const MetresPerSecond bulletSpeed = std::abs(bodyOf(start, 0).velocity.x);
    if (!start.problem.isPlacedByUser()) {
        const Metres usualRadius = 0.2 * sizeFactorOf(start);
        const Metres block = fitRadius(start, 1, usualRadius * sizeFor(skid, usualSkidOverRadius * usualRadius));
        const Metres bullet = fitRadius(start, 0, 0.4 * block);
        start.setup.box = {std::max(skid, usualSkidOverRadius * block) + 6 * block + 2 * bullet,
                           2.6 * std::max(block, bullet)};
        ballOf(start, 1).position = Vec2{4.5 * block + 2 * bullet, start.setup.box.y / 2};
        // A slow bullet starts nearer, so that its flight takes no longer than the skid.
        const Metres runUp = speed > 0 && slowing > 0 ? std::min(3 * block, bulletSpeed * speed / slowing) : 3 * block;
        ballOf(start, 0).position = bodyOf(start, 1).position - Vec2{block + bullet + runUp, 0};
    }
    if (speed == 0)
        return;
    // The contact is so short that friction takes only about this share of the block's speed meanwhile.
    constexpr double frictionShare = 1e-5;
    const Metres squash = std::min(greatestSquashShare * std::min(bodyOf(start, 0).radius, bodyOf(start, 1).radius),
                                   frictionShare * bulletSpeed * speed / slowing);
    fitStiffness(start, 1e8, stiffnessFor(reducedMassOf(bodyOf(start, 0), bodyOf(start, 1)), bulletSpeed, squash));
}

Forecast forecastSkid(const ProblemSetup& start)
{
    const std::size_t slider = sliderOf(start);
    const MetresPerSecond speed = skidSpeedOf(start);
    if (speed == 0)
        return slider == 0 ? Forecast{1} : neverMeeting(0.5);
    const double slowing = slowingOf(start, slider);
    const Seconds skid = timeToCover(longestSkid, speed, slowing).value_or(speed / slowing);
    if (slider == 0)
        return lastingOver(skid);
    const StartBody bullet = bodyOf(start, 0);
    const StartBody block = bodyOf(start, 1);
    const Metres gap = block.position.x - bullet.position.x - block.radius - bullet.radius;
    if (gap < -limits::overlap)
        return neverMeeting(0.5);
    return lastingOver(gap / bullet.velocity.x + longestContact(start, reducedMassOf(bullet, block)) + skid);
}

bool isBulletAndBlock(const ProblemSetup& start)
{
    return areFreeOnTrack(start) && slowingOf(start, 0) == 0 && bodyOf(start, 1).velocity == Vec2();
}

} // namespace

const ProblemSpec& skidProblem()
{
    static const ProblemSpec spec = {.key = "skid",
                                     .ballIds = {"A"},
                                     .fittedParameters = {},
                                     .givens = {{skidLengths[0], Problem::noValue}},
                                     .alternatives = {"A.velocity_x", skidLengths[0]},
                                     .suits = areFreeOnTrack,
                                     .layOut = layOutSkid,
                                     .forecast = forecastSkid};
    return spec;
}

const ProblemSpec& blockSkidProblem()
{
    static const ProblemSpec spec = {.key = "block_skid",
                                     .ballIds = {"A", "B"},
                                     .fittedParameters = {"stiffness"},
                                     .givens = {{skidLengths[1], Problem::noValue}},
                                     .alternatives = {"A.velocity_x", skidLengths[1]},
                                     .suits = isBulletAndBlock,
                                     .layOut = layOutBlockSkid,
                                     .forecast = forecastSkid};
    return spec;
}

} // namespace carom::bench
