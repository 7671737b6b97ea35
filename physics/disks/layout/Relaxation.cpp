#include "physics/disks/layout/Relaxation.h"

#include "physics/core/Random.h"
#include "physics/core/SceneLimits.h"
#include "physics/disks/Grid.h"

namespace carom::disks {

namespace {

constexpr int sweepsPerRound = 12;
/// Pairs that may be looked at: some tens of milliseconds for a classroom's scene, and in proportion beyond.
constexpr std::int64_t baseAllowance = 2'000'000;
constexpr std::int64_t allowancePerBall = 2'000;
/// In radii. Pushing a little further than needed lets the pushing end.
constexpr double extraPush = 2e-3;
/// The share of its last move that a circle repeats. Without it, room would only diffuse down into a deep pile.
constexpr double coasting = 0.9;
/// In radians. A row from wall to wall must buckle, so pushes are not quite straight.
constexpr double largestSwerve = 0.02;
/// In radii. Pairs this near are watched during a round.
constexpr double watchedGap = 0.5;

using Pairs = std::vector<std::pair<Index, Index>>;

Metres depthOf(const Circle& a, const Circle& b)
{
    return a.radius + b.radius - length(b.centre - a.centre);
}

/// Fills `pairs` and says whether any overlaps. Gives up, with no allowance left, in too dense a heap.
bool watchPairs(std::span<const Circle> circles, const Rules& rules, Pairs& pairs, std::int64_t& allowance)
{
    Grid grid(circles, rules);
    bool anyOverlaps = false;
    pairs.clear();
    for (Index a = 0; a < std::ssize(circles); ++a) {
        const std::span<const Index> neighbours = grid.neighbours(a);
        allowance -= std::ssize(neighbours);
        if (allowance < sweepsPerRound * std::ssize(pairs)) {
            allowance = 0;
            return true;
        }
        for (const Index b : neighbours) {
            if (b < a)
                continue;
            const Metres depth = depthOf(circles[a], circles[b]);
            if (depth > -watchedGap * std::min(circles[a].radius, circles[b].radius))
                pairs.emplace_back(a, b);
            anyOverlaps = anyOverlaps || depth > limits::overlap / 2;
        }
    }
    return anyOverlaps;
}

void pushApart(Circle& a, Circle& b, double swerve, Random& random)
{
    const Vec2 offset = b.centre - a.centre;
    const Metres reach = a.radius + b.radius;
    if (dot(offset, offset) >= reach * reach)
        return;
    const Metres distance = length(offset);
    const Vec2 normal = distance > 0 ? offset / distance : unit(Vec2{random.uniform(-1, 1), random.uniform(-1, 1)});
    const Vec2 direction = normal + random.uniform(-swerve, swerve) * Vec2{-normal.y, normal.x};
    const Vec2 push = (reach - distance + extraPush * std::min(a.radius, b.radius)) / reach * direction;
    a.centre -= b.radius * push;
    b.centre += a.radius * push;
}

} // namespace

std::optional<Overlap> findOverlap(std::span<const Circle> circles, const Rules& rules)
{
    Grid grid(circles, rules);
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

bool relax(std::vector<Circle>& circles, const Rules& rules)
{
    Random random(circles.size());
    std::int64_t allowance = baseAllowance + allowancePerBall * std::ssize(circles);
    std::vector<Vec2> previous(circles.size());
    Pairs pairs;
    // The first round is plain, so that balls with room to spare move no further than they must.
    for (bool isFirstRound = true; watchPairs(circles, rules, pairs, allowance); isFirstRound = false) {
        if (allowance <= 0)
            return false;
        for (int sweep = 0; sweep < sweepsPerRound; ++sweep) {
            for (std::size_t index = 0; index < circles.size(); ++index) {
                const Vec2 lastMove = circles[index].centre - previous[index];
                previous[index] = circles[index].centre;
                if (!isFirstRound)
                    circles[index].centre += coasting * lastMove;
            }
            for (const auto& [a, b] : pairs)
                pushApart(circles[a], circles[b], isFirstRound ? 0 : largestSwerve, random);
            for (Circle& circle : circles) {
                if (rules.walls)
                    circle.centre = Bounds::inside(rules.box, circle.radius).clamp(circle.centre);
            }
        }
        allowance -= sweepsPerRound * (std::ssize(pairs) + std::ssize(circles));
    }
    return true;
}

} // namespace carom::disks
