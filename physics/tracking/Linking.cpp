#include "physics/tracking/Linking.h"

#include <array>
#include <functional>

namespace carom::tracking {
namespace {

/// Sightings in nearly consecutive frames that are plainly one thing. Everything that a detector sees is linked into
/// these, so a look-alike that is in view at the same time as the body is known not to be the body.
struct Tracklet {
    std::vector<std::pair<std::size_t, Sighting>> points;
    Vec2 velocity = {}; ///< In pixels a frame.
    double speed = 0; ///< The recent top speed, which a repeated frame or a bounce does not reset.
    double worth = 0;

    std::size_t firstFrame() const { return points.front().first; }
    std::size_t lastFrame() const { return points.back().first; }
    const Sighting& last() const { return points.back().second; }

    void append(std::size_t frame, const Sighting& sighting)
    {
        if (!points.empty()) {
            velocity = (sighting.position - last().position) / static_cast<double>(frame - lastFrame());
            speed = std::max(0.8 * speed, length(velocity));
        }
        worth += sighting.score * sighting.score;
        points.emplace_back(frame, sighting);
    }

    /// Up to 1 if the sighting may be the next.
    double costOf(std::size_t frame, const Sighting& sighting, double diagonal) const
    {
        const double gap = static_cast<double>(frame - lastFrame());
        const Vec2 way = sighting.position - last().position;
        // A body goes on as before, unless it has hit something.
        const double miss = std::min(length(way - gap * velocity), length(way) + 0.2 * gap * speed);
        const double gate = 2 * last().radius + 1.5 * gap * speed + diagonal * (points.size() == 1 ? 0.08 : 0.03);
        return miss / gate + std::abs(sighting.score - last().score) + 0.1 * (gap - 1);
    }
};

std::vector<Tracklet> trackletsOf(std::span<const std::vector<Sighting>> frames, double diagonal)
{
    struct Match {
        double cost = 0;
        std::size_t tracklet = 0;
        std::size_t sighting = 0;
    };
    constexpr std::size_t maxGap = 3;
    std::vector<Tracklet> tracklets;
    std::vector<std::size_t> open;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const std::vector<Sighting>& seen = frames[frame];
        std::erase_if(open, [&](std::size_t index) { return frame - tracklets[index].lastFrame() > maxGap; });
        std::vector<Match> possible;
        for (const std::size_t index : open) {
            for (std::size_t sighting = 0; sighting < seen.size(); ++sighting) {
                if (const double cost = tracklets[index].costOf(frame, seen[sighting], diagonal); cost < 1)
                    possible.push_back({cost - tracklets[index].last().score / 2, index, sighting});
            }
        }
        std::ranges::stable_sort(possible, {}, &Match::cost);
        std::vector<Match> matches;
        for (const Match& match : possible) {
            if (std::ranges::none_of(matches, [&](const Match& made) {
                    return made.tracklet == match.tracklet || made.sighting == match.sighting;
                }))
                matches.push_back(match);
        }
        // A puck that is hit leaves much as the other one came. But the two do not pass through each other.
        for (Match& one : matches) {
            for (Match& other : matches) {
                const Vec2 before = tracklets[other.tracklet].last().position - tracklets[one.tracklet].last().position;
                constexpr double alike = 0.7;
                if (dot(before, seen[other.sighting].position - seen[one.sighting].position) < 0
                    && likeness(seen[one.sighting].score, seen[other.sighting].score) > alike)
                    std::swap(one.sighting, other.sighting);
            }
        }
        for (std::size_t sighting = 0; sighting < seen.size(); ++sighting) {
            const auto match = std::ranges::find(matches, sighting, &Match::sighting);
            if (match == matches.end()) {
                open.push_back(tracklets.size());
                tracklets.emplace_back();
            }
            tracklets[match == matches.end() ? open.back() : match->tracklet].append(frame, seen[sighting]);
        }
    }
    return tracklets;
}

/// The tracklet that passes nearest to the anchor. If none does, as when a hand covers the body, the anchor alone.
Tracklet trackletAt(std::span<const Tracklet> tracklets, const Anchor& anchor, double reach)
{
    const Tracklet* best = nullptr;
    for (const Tracklet& tracklet : tracklets) {
        const auto point =
            std::ranges::lower_bound(tracklet.points, anchor.frame, {}, &std::pair<std::size_t, Sighting>::first);
        if (point != tracklet.points.end() && point->first == anchor.frame
            && length(point->second.position - anchor.position) < reach) {
            reach = length(point->second.position - anchor.position);
            best = &tracklet;
        }
    }
    return best ? *best : Tracklet{{{anchor.frame, {anchor.position}}}};
}

/// The tracklets after `start`, or before it, that together show the most of the body for the shortest jumps.
std::vector<const Tracklet*> chainFrom(const Tracklet& start, std::span<const Tracklet> tracklets, bool isForwards,
                                       double diagonal)
{
    const auto gapOf = [isForwards](const Tracklet& from, const Tracklet& to) {
        return isForwards ? static_cast<double>(to.firstFrame()) - static_cast<double>(from.lastFrame())
                          : static_cast<double>(from.firstFrame()) - static_cast<double>(to.lastFrame());
    };
    std::vector<const Tracklet*> nodes;
    constexpr double leastMeanWorth = 0.25;
    for (const Tracklet& tracklet : tracklets) {
        if (gapOf(start, tracklet) > 0 && tracklet.worth > leastMeanWorth * static_cast<double>(tracklet.points.size()))
            nodes.push_back(&tracklet);
    }
    constexpr std::size_t maxNodes = 600;
    std::ranges::stable_sort(nodes, std::greater(), &Tracklet::worth);
    nodes.resize(std::min(nodes.size(), maxNodes));
    std::ranges::stable_sort(nodes, {}, [&](const Tracklet* node) { return gapOf(start, *node); });
    nodes.insert(nodes.begin(), &start);

    std::vector<double> gains(nodes.size());
    std::vector<std::size_t> successors(nodes.size(), nodes.size());
    for (std::size_t from = nodes.size(); from-- > 0;) {
        for (std::size_t to = from + 1; to < nodes.size(); ++to) {
            const double gap = gapOf(*nodes[from], *nodes[to]);
            const Tracklet& earlier = *nodes[isForwards ? from : to];
            const Tracklet& later = *nodes[isForwards ? to : from];
            const double jump = length(later.points.front().second.position - earlier.last().position);
            const double reach = 3 * earlier.last().radius + gap * (1.5 * earlier.speed + diagonal / 15);
            const double gain = gains[to] + nodes[to]->worth - 0.5 - 3 * jump / reach;
            if (gap > 0 && jump < reach && gain > gains[from]) {
                gains[from] = gain;
                successors[from] = to;
            }
        }
    }
    std::vector<const Tracklet*> chain;
    for (std::size_t node = 0; node < nodes.size(); node = successors[node])
        chain.push_back(nodes[node]);
    return chain;
}

/// The centre of a body that is partly hidden, or has merged with something, is not the body's.
Trail withoutPartialViews(const Trail& trail)
{
    constexpr std::size_t reach = 10;
    constexpr double alike = 0.78;
    Trail whole = trail;
    for (std::size_t frame = 0; frame < trail.size(); ++frame) {
        std::vector<double> amounts;
        for (std::size_t near = std::max(frame, reach) - reach; near < std::min(trail.size(), frame + reach + 1);
             ++near) {
            if (const std::optional<Sighting>& seen = trail[near])
                amounts.push_back(seen->amount);
        }
        if (const std::optional<Sighting>& own = trail[frame]; own && likeness(own->amount, quantile(amounts)) < alike)
            whole[frame].reset();
    }
    return whole;
}

} // namespace

Trail linkSightings(std::span<const std::vector<Sighting>> frames, std::span<const Anchor> anchors, double reach,
                    double diagonal)
{
    const std::vector<Tracklet> tracklets = trackletsOf(frames, diagonal);
    Trail trail(frames.size());
    // Each anchor decides what follows it. Before it, it only fills the gaps that the earlier ones have left.
    for (const Anchor& anchor : anchors) {
        std::fill(trail.begin() + static_cast<std::ptrdiff_t>(std::min(anchor.frame, trail.size())), trail.end(),
                  std::nullopt);
        const Tracklet start = trackletAt(tracklets, anchor, reach);
        for (const bool isForwards : {true, false}) {
            for (const Tracklet* tracklet : chainFrom(start, tracklets, isForwards, diagonal)) {
                for (const auto& [frame, sighting] : tracklet->points) {
                    if (frame < trail.size() && !trail[frame] && sighting.score > 0)
                        trail[frame] = sighting;
                }
            }
        }
    }
    return withoutPartialViews(trail);
}

double smoothMotionOf(const Trail& trail)
{
    double total = 0;
    // Every second frame is taken, so that a film with each frame stored twice is smooth too.
    constexpr std::size_t stride = 2;
    for (std::size_t frame = 0; frame + 3 * stride < trail.size(); ++frame) {
        std::array<Vec2, 4> points;
        std::size_t count = 0;
        for (std::size_t place = 0; place < points.size(); ++place) {
            if (const std::optional<Sighting>& seen = trail[frame + place * stride])
                points[count++] = seen->position;
        }
        // The third difference is zero on a parabola. No detector is better than a fraction of a pixel.
        constexpr double finest = 0.3;
        const double jitter = length(points[3] - points[0] - 3 * (points[2] - points[1])) + finest;
        const double way = length(points[3] - points[0]);
        if (count == points.size() && way > jitter)
            total += std::log(way / jitter);
    }
    return total;
}

} // namespace carom::tracking
