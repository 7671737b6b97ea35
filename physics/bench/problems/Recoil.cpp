#include "physics/bench/BenchLimits.h"
#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"
#include "physics/core/Refusal.h"

#include <algorithm>

// Two carts move together at u until a spring with the energy E drives them apart at w = √(2E/μ). B then has the
// velocity u ± w μ/m_B, and A has u ∓ w μ/m_A.

namespace carom::bench {
namespace {

constexpr const char* velocityAfter = "B.velocity_after";

std::optional<Release> releaseOf(const ProblemSetup& start)
{
    return start.script.empty() ? std::nullopt : commandAs<Release>(start.script.front().command);
}

/// The velocity of B relative to A after the release.
MetresPerSecond partingVelocityOf(const ProblemSetup& start)
{
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    const MetresPerSecond speed = std::sqrt(2 * releaseOf(start).value_or(Release()).energy / reducedMassOf(a, b));
    return b.position.x < a.position.x ? -speed : speed;
}

/// The carts with their velocities after the release, and their places at the start.
std::array<StartBody, 2> recoiling(const ProblemSetup& start, MetresPerSecond parting)
{
    StartBody a = bodyOf(start, 0);
    StartBody b = bodyOf(start, 1);
    const NewtonSeconds impulse = reducedMassOf(a, b) * parting;
    a.velocity.x -= impulse / a.mass;
    b.velocity.x += impulse / b.mass;
    return {a, b};
}

/// The parting velocity that gives B the velocity which the user has typed.
MetresPerSecond partingVelocityAskedFor(const ProblemSetup& start)
{
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    const MetresPerSecond wanted = start.problem.givens.at(velocityAfter);
    const double share = a.mass / (a.mass + b.mass);
    const MetresPerSecond reach =
        share * std::min(limits::speed, std::sqrt(2 * limits::releasedEnergy / reducedMassOf(a, b)));
    requireWithin(velocityAfter, wanted, {b.velocity.x - reach, b.velocity.x + reach});
    if (wanted == b.velocity.x)
        throw Refusal(velocityAfter, {CAROM_TEXT("The spring changes the velocity of B, so it cannot be %1 m/s both "
                                                 "before and after."),
                                      {wanted}});
    return (wanted - b.velocity.x) / share;
}

void layOutRecoil(ProblemSetup& start)
{
    const Vec2 together = bodyOf(start, start.editedBall == "B" ? 1 : 0).velocity;
    for (BallSpec& ball : *start.setup.balls)
        ball.velocity = together;
    const Kilograms reducedMass = reducedMassOf(bodyOf(start, 0), bodyOf(start, 1));
    const bool isVelocityGiven = start.problem.keeps(velocityAfter);
    MetresPerSecond parting = isVelocityGiven ? partingVelocityAskedFor(start) : partingVelocityOf(start);
    if (start.problem.isPlacedByUser())
        parting = std::copysign(parting, partingVelocityOf(start));
    if (isVelocityGiven)
        start.script.front().command = Release{{"A", "B"}, 0.5 * reducedMass * parting * parting};
    const auto [a, b] = recoiling(start, parting);
    if (!isVelocityGiven || start.problem.isPlacedByUser())
        start.problem.givens[velocityAfter] = b.velocity.x;

    if (!start.problem.isPlacedByUser()) {
        const double size = fitRadii(start, cartRadius * sizeFactorOf(start)) / cartRadius;
        start.setup.box = size * Vec2{3.4, 1};
        const Seconds runUp = 0.6 * size / std::max({std::abs(a.velocity.x), std::abs(b.velocity.x), length(together)});
        start.script.front().time = roundestWithin({0.95 * runUp, runUp});
        // Carts that only just touched would push each other by the rounding of their places.
        constexpr Metres clearance = 0.1 * limits::overlap;
        const Vec2 joint = start.setup.box / 2 - start.script.front().time * together;
        const Vec2 towardsB = {parting < 0 ? -1.0 : 1.0, 0};
        ballOf(start, 0).position = joint - (bodyOf(start, 0).radius + clearance) * towardsB;
        ballOf(start, 1).position = joint + bodyOf(start, 1).radius * towardsB;
    }
    const Metres stroke = greatestSquashShare * std::min(bodyOf(start, 0).radius, bodyOf(start, 1).radius);
    fitStiffness(start, 500, stiffnessFor(reducedMass, std::max(std::abs(parting), length(together)), stroke));
}

Forecast forecastRecoil(const ProblemSetup& start)
{
    const std::array<StartBody, 2> carts = recoiling(start, partingVelocityOf(start));
    const Seconds release = start.script.front().time;
    const Seconds push = longestContact(start, reducedMassOf(carts[0], carts[1])) / 2;
    Seconds inSight = limits::duration;
    for (StartBody cart : carts) {
        cart.position += (release + push) * bodyOf(start, 0).velocity;
        inSight = std::min(inSight, timeInBox(cart, start.setup.box));
    }
    const Seconds after = std::max(inSight, 1.5 * push);
    return {roundestWithin({release + 0.8 * after, release + after})};
}

bool isRecoil(const ProblemSetup& start)
{
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    const bool touch = length(b.position - a.position) <= a.radius + b.radius + limits::overlap;
    return areFreeOnTrack(start) && !hasSurfaceFriction(start) && releaseOf(start).value_or(Release()).energy > 0
           && (touch || !start.problem.isPlacedByUser());
}

} // namespace

const ProblemSpec& recoilProblem()
{
    static const ProblemSpec spec = {.key = "recoil",
                                     .ballIds = {"A", "B"},
                                     .fittedParameters = {"stiffness"},
                                     .givens = {{velocityAfter, 2, true}},
                                     .alternatives = {"A.spring_energy", "B.spring_energy", velocityAfter},
                                     .suits = isRecoil,
                                     .layOut = layOutRecoil,
                                     .forecast = forecastRecoil};
    return spec;
}

} // namespace carom::bench
