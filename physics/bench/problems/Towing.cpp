#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>

// Cart A draws away from cart B until the rope between them comes taut. Both then move with their total momentum.

namespace carom::bench {
namespace {

/// The carts are where the rope is taut in the middle of the box, as long before that as the slack and the box allow.
void layOutTow(ProblemSetup& start)
{
    if (start.problem.isPlacedByUser())
        return;
    const double size = fitRadii(start, cartRadius * sizeFactorOf(start)) / cartRadius;
    const Metres rope = 1.9 * size;
    const Metres slack = 0.95 * size;
    const Metres room = 0.95 * size;
    start.setup.box = {rope + 2 * (room + 0.45 * size), size};
    const MetresPerSecond front = bodyOf(start, 0).velocity.x;
    const MetresPerSecond back = bodyOf(start, 1).velocity.x;
    const Seconds time = std::min(slack / (front - back), room / std::max(std::abs(front), std::abs(back)));
    // Carts whose rope never comes taut stand as if only A drew away.
    ballOf(start, 0).position = start.setup.box / 2 + Vec2{rope / 2 - (front > back ? time * front : slack / 2), 0};
    ballOf(start, 1).position = start.setup.box / 2 + Vec2{-rope / 2 - (front > back ? time * back : 0), 0};
    ballOf(start, 0).properties.set("string", StringSpec{{}, rope, "B"}.toValue());
    fitStiffness(start, 2000,
                 stiffnessFor(reducedMassOf(bodyOf(start, 0), bodyOf(start, 1)), front - back,
                              greatestSquashShare * cartRadius * size));
}

Forecast forecastTow(const ProblemSetup& start)
{
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    const Metres span = a.position.x - b.position.x;
    const MetresPerSecond parting = (span < 0 ? -1 : 1) * (a.velocity.x - b.velocity.x);
    const MetresPerSecond fastest = std::max(std::abs(a.velocity.x), std::abs(b.velocity.x));
    const Seconds after = start.setup.box.x / 5 / fastest;
    const Metres slack = stringOf(start, 0).value_or(StringSpec()).length - std::abs(span);
    // Friction slows the carts' parting by at most the sum of their slowings, and only that of one if the other rests.
    const double slowing =
        (a.velocity.x == 0 ? 0 : slowingOf(start, 0)) + (b.velocity.x == 0 ? 0 : slowingOf(start, 1));
    if (const std::optional<Seconds> taut = timeToCover(slack, parting, slowing))
        return {roundestWithin({*taut + 0.75 * after, *taut + after})};
    if (parting > 0 && a.velocity.x != 0 && b.velocity.x != 0)
        return lastingOver(2 * slack / parting + after);
    return {neverMeeting(after).duration, CAROM_TEXT("With these numbers the bodies do not pull the rope taut.")};
}

bool isTow(const ProblemSetup& start)
{
    return isOnTrack(start) && start.setup.fixtures == Record() && stringOf(start, 0).value_or(StringSpec()).to == "B"
           && !stringOf(start, 1);
}

} // namespace

const ProblemSpec& towProblem()
{
    static const ProblemSpec spec = {.key = "tow",
                                     .ballIds = {"A", "B"},
                                     .fittedParameters = {"stiffness"},
                                     .suits = isTow,
                                     .layOut = layOutTow,
                                     .forecast = forecastTow};
    return spec;
}

} // namespace carom::bench
