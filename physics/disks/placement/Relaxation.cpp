#include "physics/disks/placement/Relaxation.h"

#include "physics/core/Random.h"
#include "physics/core/SceneLimits.h"
#include "physics/disks/Grid.h"

namespace carom::disks {

namespace {

constexpr int sweepsPerRound = 12;
/// The number of pair tests after which relaxation gives up: tens of milliseconds for a small scene, plus a share for
/// each ball.
constexpr std::int64_t baseBudget = 2'000'000;
constexpr std::int64_t budgetPerBall = 2'000;
/// In radii. Pairs are pushed this much further than needed, or their overlap would only tend to zero and never reach
/// it.
constexpr double extraPush = 2e-3;
/// The share of its last move that a circle repeats. Without this momentum, a push would spread through a deep heap
/// only as slowly as diffusion.
constexpr double momentumShare = 0.9;
/// In radians. Pushes deviate at random by up to this, so that a row wedged from wall to wall can buckle.
constexpr double maxDeflection = 0.02;
/// In radii. Pairs with a smaller gap at the start of a round are tested in each of its sweeps.
constexpr double candidateGap = 0.5;

using Pairs = std::vector<std::pair<Index, Index>>;

Metres depthOf(const Circle& a, const Circle& b)
{
    return a.radius + b.radius - length(b.centre - a.centre);
}

/// Fills `pairs` and tells whether any overlaps. If the pairs are too many for the budget, it sets the budget to zero.
bool findCandidatePairs(std::span<const Circle> circles, const DiskSettings& settings, Pairs& pairs,
                        std::int64_t& budget)
{
    Grid grid(circles, settings);
    bool anyOverlaps = false;
    pairs.clear();
    for (Index a = 0; a < std::ssize(circles); ++a) {
        const std::span<const Index> neighbours = grid.neighbours(a);
        budget -= std::ssize(neighbours);
        if (budget < sweepsPerRound * std::ssize(pairs)) {
            budget = 0;
            return true;
        }
        for (const Index b : neighbours) {
            if (b < a)
                continue;
            const Metres depth = depthOf(circles[a], circles[b]);
            if (depth > -candidateGap * std::min(circles[a].radius, circles[b].radius))
                pairs.emplace_back(a, b);
            anyOverlaps = anyOverlaps || depth > limits::overlap / 2;
        }
    }
    return anyOverlaps;
}

void pushApart(Circle& a, Circle& b, double deflection, Random& random)
{
    const Vec2 offset = b.centre - a.centre;
    const Metres reach = a.radius + b.radius;
    if (dot(offset, offset) >= reach * reach)
        return;
    const Metres distance = length(offset);
    const Vec2 normal = distance > 0 ? offset / distance : unit(Vec2{random.uniform(-1, 1), random.uniform(-1, 1)});
    const Vec2 direction = normal + random.uniform(-deflection, deflection) * Vec2{-normal.y, normal.x};
    const Vec2 push = (reach - distance + extraPush * std::min(a.radius, b.radius)) / reach * direction;
    a.centre -= b.radius * push;
    b.centre += a.radius * push;
}

} // namespace

std::optional<Overlap> findOverlap(std::span<const Circle> circles, const DiskSettings& settings)
{
    Grid grid(circles, settings);
    for (Index ball = 0; ball < std::ssize(circles); ++ball) {
        std::optional<Overlap> first;
        for (const Index other : grid.neighbours(ball)) {
            const Metres depth = depthOf(circles[ball], circles[other]);
            if (depth > limits::overlap && (!first || other < first->later))
                first = Overlap{ball, other, depth};
        }
        if (first)
            return first;
    }
    return std::nullopt;
}

bool relax(std::vector<Circle>& circles, const DiskSettings& settings)
{
    Random random(circles.size());
    std::int64_t budget = baseBudget + budgetPerBall * std::ssize(circles);
    std::vector<Vec2> previous(circles.size());
    Pairs pairs;
    // The first round has no momentum and no deflection, so that balls with room to spare move no further than they
    // must.
    for (bool isFirstRound = true; findCandidatePairs(circles, settings, pairs, budget); isFirstRound = false) {
        if (budget <= 0)
            return false;
        for (int sweep = 0; sweep < sweepsPerRound; ++sweep) {
            for (std::size_t index = 0; index < circles.size(); ++index) {
                const Vec2 lastMove = circles[index].centre - previous[index];
                previous[index] = circles[index].centre;
                if (!isFirstRound)
                    circles[index].centre += momentumShare * lastMove;
            }
            for (const auto& [a, b] : pairs)
                pushApart(circles[a], circles[b], isFirstRound ? 0 : maxDeflection, random);
            for (Circle& circle : circles) {
                if (settings.walls)
                    circle.centre = Bounds::inside(settings.box, circle.radius).clamp(circle.centre);
            }
        }
        budget -= sweepsPerRound * (std::ssize(pairs) + std::ssize(circles));
    }
    return true;
}

} // namespace carom::disks
