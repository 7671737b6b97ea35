#include "physics/billiards/Detection.h"

#include "physics/core/Roots.h"
#include "physics/core/SceneLimits.h"

namespace carom::billiards {
namespace {

/// A gap of zero or less counts as this, so that every closing has a root.
constexpr Metres minGap = 1e-15;
/// A ball deeper than this behind a cushion's line is not touching the cushion but passing its end.
constexpr Metres maxTouchDepth = 10 * limits::overlap;
/// Keeps brackets finite when nothing slows the balls. It is far beyond the longest run.
constexpr Seconds maxHorizon = 1e4 * limits::duration;

/// The range that one coordinate covers.
Range sweep(Metres start, MetresPerSecond speed, double acceleration, Seconds horizon)
{
    const Metres end = start + horizon * (speed + 0.5 * acceleration * horizon);
    const bool turnsBack = speed * (speed + acceleration * horizon) < 0;
    const Metres turn = turnsBack ? start - 0.5 * speed * speed / acceleration : start;
    return {std::min({start, end, turn}), std::max({start, end, turn})};
}

/// The bounding rectangle of a path, which rules out most obstacles before any root is sought.
struct SweptBounds {
    SweptBounds(const Path& path, Seconds horizon)
        : x(sweep(path.position.x, path.velocity.x, path.acceleration.x, horizon))
        , y(sweep(path.position.y, path.velocity.y, path.acceleration.y, horizon))
    {
    }

    /// Whether it comes within `reach` of the rectangle with these two corners.
    bool comesWithin(Vec2 a, Vec2 b, Metres reach) const
    {
        return x.low - reach <= std::max(a.x, b.x) && x.high + reach >= std::min(a.x, b.x)
               && y.low - reach <= std::max(a.y, b.y) && y.high + reach >= std::min(a.y, b.y);
    }

    Range x;
    Range y;
};

/// When |p + v t + a t²/2|² − distance² closes to zero.
std::optional<Seconds> timeToNearOrigin(const Path& path, Metres distance, Seconds horizon)
{
    const auto& [p, v, a] = path;
    const double excess = dot(p, p) - distance * distance;
    return firstDownwardRoot(Polynomial<4>{excess > 0 ? excess : 2 * distance * minGap, 2 * dot(p, v),
                                           dot(v, v) + dot(p, a), dot(v, a), dot(a, a) / 4},
                             horizon);
}

std::optional<Seconds> timeToCushion(const Path& path, const Segment& cushion, Metres radius, Seconds horizon)
{
    const Vec2 span = cushion.to - cushion.from;
    const Vec2 normal = cushion.normal();
    std::optional<Seconds> first;
    for (const Vec2 outward : {normal, -normal}) {
        Metres gap = dot(path.position.xy() - cushion.from, outward) - radius;
        if (gap <= 0 && gap > -maxTouchDepth)
            gap = minGap;
        const Polynomial<2> gapInTime = {gap, dot(path.velocity.xy(), outward),
                                         dot(path.acceleration.xy(), outward) / 2};
        const std::optional<Seconds> delay = firstDownwardRoot(gapInTime, first.value_or(horizon));
        if (!delay)
            continue;
        const double along = dot(path.after(*delay).xy() - cushion.from, span);
        if (along >= 0 && along <= dot(span, span))
            first = delay;
    }
    return first;
}

} // namespace

Prediction predictAlone(const MotionSegment& segment, std::size_t ball, const Table& table, Seconds now)
{
    Prediction next = {segment.end(), segment.motion() == Motion::Airborne ? events::landing : events::transition,
                       ball};
    if (!segment.isTravelling())
        return next;

    const Path path = segment.pathFrom(now);
    Seconds horizon = std::min(segment.duration() - segment.elapsedAt(now), maxHorizon);
    SweptBounds swept(path, horizon);
    const auto consider = [&](std::optional<Seconds> delay, EventKind kind, std::size_t index) {
        if (!delay || now + *delay > next.time || *delay >= horizon)
            return;
        horizon = *delay;
        swept = SweptBounds(path, horizon);
        next = {now + horizon, kind, ball, index};
    };
    const auto considerCircles = [&](const std::vector<Circle>& circles, Metres margin, EventKind kind) {
        for (std::size_t index = 0; index < circles.size(); ++index) {
            const Circle& circle = circles[index];
            if (!swept.comesWithin(circle.centre, circle.centre, circle.radius + margin))
                continue;
            const Path flat = {withHeight(path.position.xy() - circle.centre), horizontal(path.velocity),
                               horizontal(path.acceleration)};
            consider(timeToNearOrigin(flat, circle.radius + margin, horizon), kind, index);
        }
    };

    for (std::size_t index = 0; index < table.cushions.size(); ++index) {
        const Segment& cushion = table.cushions[index];
        if (swept.comesWithin(cushion.from, cushion.to, table.ballRadius))
            consider(timeToCushion(path, cushion, table.ballRadius, horizon), events::cushion, index);
    }
    considerCircles(table.jaws, table.ballRadius, events::jaw);
    considerCircles(table.pockets, 0, events::pocket);
    return next;
}

std::optional<Seconds> timeOfBallImpact(const Path& a, const Path& b, Metres distance, Seconds horizon)
{
    const Path relative = {a.position - b.position, a.velocity - b.velocity, a.acceleration - b.acceleration};
    horizon = std::min(horizon, maxHorizon);
    if (!SweptBounds(relative, horizon).comesWithin({}, {}, distance))
        return std::nullopt;
    return timeToNearOrigin(relative, distance, horizon);
}

} // namespace carom::billiards
