#include "physics/bench/ContactDetails.h"
#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>

// A ball falls from the height h with the downward velocity w, lands at v = √(w² + 2gh), and rebounds to e² v² / 2g.

namespace carom::bench {
namespace {

constexpr const char* dropHeight = "A.height";
constexpr Metres highestDrop = 5000;

struct Fall {
    Metres top = 0; ///< The height from which a ball at rest would land as fast.
    Seconds time = 0;
    MetresPerSecond speed = 0;
};

/// Nothing unless the ball is pulled to the floor and has some way to fall.
std::optional<Fall> fallOf(const ProblemSetup& start, Metres height)
{
    const double gravity = start.setup.parameters.value("gravity");
    const MetresPerSecond down = bodyOf(start, 0).velocity.y;
    const MetresPerSecond speed = std::sqrt(std::max(0.0, down * down + 2 * gravity * height));
    if (gravity <= 0 || speed == 0)
        return std::nullopt;
    return Fall{speed * speed / (2 * gravity), (speed - down) / gravity, speed};
}

double floorRestitutionOf(const ProblemSetup& start)
{
    return contactValue(start, "restitution", "wall_restitution");
}

Metres heightOverFloor(const ProblemSetup& start)
{
    const StartBody ball = bodyOf(start, 0);
    return std::max(0.0, start.setup.box.y - ball.position.y - ball.radius);
}

/// How far the ball can get to the left and to the right before it lands again. Friction can leave it with any
/// velocity from its own to that at which it rolls, so the box does not depend on friction.
Range driftOf(const ProblemSetup& start, const Fall& fall)
{
    const StartBody ball = bodyOf(start, 0);
    const Record& properties = start.setup.balls->front().properties;
    const double inertia = properties["inertia"].optional<double>().value_or(0);
    const MetresPerSecond rim = properties["angular_velocity"].optional<double>().value_or(0) * ball.radius;
    const MetresPerSecond rolling = (ball.velocity.x + inertia * rim) / (1 + inertia);
    const Seconds flight = 2 * fall.speed / start.setup.parameters.value("gravity");
    const Metres landing = ball.velocity.x * fall.time;
    const auto [low, high] = std::minmax({0.0, ball.velocity.x * (fall.time + flight), landing + rolling * flight});
    return {low, high};
}

void layOutDrop(ProblemSetup& start)
{
    if (start.problem.isPlacedByUser())
        start.problem.givens[dropHeight] = heightOverFloor(start);
    const Metres height = start.problem.givens.at(dropHeight);
    const std::optional<Fall> fall = fallOf(start, height);
    const Metres top = fall ? fall->top : height;

    if (!start.problem.isPlacedByUser()) {
        requireWithin(dropHeight, height, {0, highestDrop});
        const StartBody thrown = bodyOf(start, 0);
        const double gravity = start.setup.parameters.value("gravity");
        if (top > highestDrop && fall) {
            const MetresPerSecond fastest = std::sqrt(2 * gravity * (highestDrop - height));
            requireWithin("A.velocity_y", thrown.velocity.y, {-fastest, fastest});
        }
        // The box is the same for everyday heights, and otherwise in proportion, so the picture never jumps.
        const double size = top > 1.2 ? top / 1.2 : std::clamp(top / 0.3, 0.01, 1.0);
        const Metres radius = fitRadii(start, 0.1 * size);
        const Range drift = fall ? driftOf(start, *fall) : Range{0, 0};
        const Metres margin = 0.8 * size + radius;
        start.setup.box = {2 * margin + drift.high - drift.low, 1.3 * size + 2 * radius};
        ballOf(start, 0).position = Vec2{margin - drift.low, start.setup.box.y - radius - height};
    }

    // The ball leaves the floor while its bumper is still squashed by up to δ, which the rebound lacks.
    constexpr double shareOfRebound = 2e-4;
    constexpr double leastRestitution = 0.01;
    const double restitution =
        floorRestitutionOf(start) == 0 ? 1 : std::max(floorRestitutionOf(start), leastRestitution);
    const StartBody ball = bodyOf(start, 0);
    if (fall) {
        const Metres squash =
            std::min(shareOfRebound * restitution * restitution * top, greatestSquashShare * ball.radius);
        fitStiffness(start, 1e6, stiffnessFor(ball.mass, fall->speed, squash));
    }
}

Forecast forecastDrop(const ProblemSetup& start)
{
    const double gravity = start.setup.parameters.value("gravity");
    const std::optional<Fall> fall = fallOf(start, heightOverFloor(start));
    if (!start.setup.parameters.flag("walls") || (!fall && gravity >= 0 && bodyOf(start, 0).velocity == Vec2()))
        return {1, CAROM_TEXT("With these numbers the ball never hits the floor.")};
    if (!fall)
        return {2};
    // The ball is at the top after `climb`, and lands again after twice that.
    const Seconds parting = fall->time + longestContact(start, bodyOf(start, 0).mass);
    const double restitution = floorRestitutionOf(start);
    const Seconds climb = (restitution > 0 ? restitution : 0.3) * fall->speed / gravity;
    return {roundestWithin({parting + 1.1 * climb, parting + 1.35 * climb})};
}

std::vector<Annotation> annotateDrop(const ProblemSetup& start, const Event* collision)
{
    const StartBody ball = bodyOf(start, 0);
    const auto heightAt = [&](std::string_view symbol, Metres x, Metres height) {
        const Vec2 foot = {x, start.setup.box.y};
        return Annotation{Annotation::Kind::Length, symbol, height, 0, foot, foot - Vec2{0, height}};
    };
    std::vector<Annotation> heights = {heightAt("h", ball.position.x - 2.2 * ball.radius, heightOverFloor(start))};
    const double gravity = start.setup.parameters.value("gravity");
    if (collision && gravity > 0 && collision->normal.y > 0) {
        heights.push_back(
            heightAt("h′", collision->after[0].position.x + 2.2 * ball.radius, reboundHeightOf(*collision, gravity)));
    }
    return heights;
}

} // namespace

const ProblemSpec& dropProblem()
{
    static const ProblemSpec spec = {.key = "drop",
                                     .ballIds = {"A"},
                                     .fittedParameters = {"stiffness"},
                                     .givens = {{dropHeight, 1, true}},
                                     .suits = areFreeInPlane,
                                     .layOut = layOutDrop,
                                     .forecast = forecastDrop,
                                     .annotate = annotateDrop};
    return spec;
}

} // namespace carom::bench
