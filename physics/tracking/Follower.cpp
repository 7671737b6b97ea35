#include "physics/tracking/Follower.h"

#include "physics/core/Assertion.h"

#include <functional>
#include <limits>
#include <utility>

namespace carom::tracking {
namespace {

/// Gives the body its usual radius. If it is round, its whole trail is also shifted onto the centre of its edge, and
/// the trail of that edge alone is returned.
std::optional<Trail> centreOnOutline(FollowedBody& body)
{
    std::vector<double> widths;
    std::vector<double> radii;
    std::vector<double> xs;
    std::vector<double> ys;
    Vec2 last;
    for (const std::optional<Sighting>& seen : body.trail) {
        // A place where the body rests counts once, because the room behind it may have an edge of its own.
        if (!seen || length(seen->position - last) < 1)
            continue;
        last = seen->position;
        widths.push_back(seen->radius);
        if (const std::optional<Circle>& outline = seen->outline) {
            radii.push_back(outline->radius);
            xs.push_back(outline->centre.x);
            ys.push_back(outline->centre.y);
        }
    }
    if (5 * radii.size() <= widths.size()) {
        body.radius = widths.empty() ? body.radius : quantile(widths);
        return std::nullopt;
    }
    body.radius = quantile(radii);
    body.halfSize = {body.radius, body.radius};
    const Vec2 shift = {quantile(xs), quantile(ys)};
    Trail edges(body.trail.size());
    for (std::size_t frame = 0; frame < edges.size(); ++frame) {
        std::optional<Sighting>& seen = body.trail[frame];
        if (!seen)
            continue;
        constexpr double sameSize = 0.9;
        if (const std::optional<Circle>& outline = seen->outline;
            outline && likeness(outline->radius, body.radius) > sameSize)
            edges[frame] = {seen->position + outline->centre};
        seen->position += shift;
    }
    return edges;
}

bool repeats(const Trail& trail, const Trail& known)
{
    constexpr double noDifference = 0.04; // In pixels.
    std::vector<double> distances;
    Vec2 last;
    for (std::size_t frame = 0; frame < trail.size(); ++frame) {
        const std::optional<Sighting>& own = trail[frame];
        const std::optional<Sighting>& other = known[frame];
        if (own && length(own->position - std::exchange(last, own->position)) > 0.5)
            distances.push_back(other ? length(own->position - other->position) : 1);
    }
    return quantile(distances, 0.8) < noDifference;
}

/// Whether the trail's point that is nearest in time to the anchor is also near in space.
bool passesBy(const Trail& trail, const Anchor& anchor, double reach)
{
    for (std::size_t offset = 0; offset < trail.size(); ++offset) {
        for (const std::size_t frame : {anchor.frame + offset, anchor.frame - offset}) {
            if (frame < trail.size() && trail[frame])
                return length(trail[frame].value_or(Sighting()).position - anchor.position)
                       < (offset == 0 ? 1 : 2) * reach;
        }
    }
    return false;
}

} // namespace

// When one of two look-alikes has left the picture, its trail may jump to the other. Each stretch that they share goes
// to the one that was nearer to it just before or after.
void separateTrails(FollowedBody& first, FollowedBody& second)
{
    const std::size_t count = first.trail.size();
    const auto isShared = [&](std::size_t frame) {
        const std::optional<Sighting>& one = first.trail[frame];
        const std::optional<Sighting>& other = second.trail[frame];
        return one && other && length(one->position - other->position) < std::min(first.radius, second.radius) / 2;
    };
    // Two clicks on one body give two trails that are nearly the same, of which the better one stays.
    std::size_t sharedCount = 0;
    std::size_t bothCount = 0;
    for (std::size_t frame = 0; frame < count; ++frame) {
        sharedCount += isShared(frame) ? 1 : 0;
        bothCount += first.trail[frame] && second.trail[frame] ? 1 : 0;
    }
    if (10 * sharedCount > 9 * bothCount) {
        (smoothMotionOf(first.trail) >= smoothMotionOf(second.trail) ? second : first)
            .trail.assign(count, std::nullopt);
        return;
    }
    for (std::size_t start = 0, end = 0; start < count; start = end + 1) {
        for (end = start; end < count && isShared(end);)
            ++end;
        if (end == start)
            continue;
        const auto jumpOf = [&](const Trail& trail) {
            const auto wayBetween = [&](std::size_t inside, std::size_t outside) {
                return outside < count && trail[outside] ? length(trail[outside].value_or(Sighting()).position
                                                                  - trail[inside].value_or(Sighting()).position)
                                                         : std::numeric_limits<double>::infinity();
            };
            return std::min(wayBetween(start, start - 1), wayBetween(end - 1, end));
        };
        Trail& loser = jumpOf(first.trail) <= jumpOf(second.trail) ? second.trail : first.trail;
        std::fill(loser.begin() + static_cast<std::ptrdiff_t>(start), loser.begin() + static_cast<std::ptrdiff_t>(end),
                  std::nullopt);
    }
}

void Follower::beginLesson(const Picture& frame, const Anchor& place, bool isExample)
{
    CAROM_ASSERT(!m_lesson);
    m_diagonal = frame.diagonal();
    m_frame = frame;
    m_foreground.emplace(m_survey.background.compare(m_frame, m_survey.poses[place.frame]));
    m_lesson.emplace(Lesson{DetectorLearner(place.position), isExample});
}

void Follower::learn(Lesson& lesson, const Foreground& foreground)
{
    if (lesson.learner.step(foreground))
        return;
    std::vector<std::unique_ptr<Detector>> detectors = lesson.learner.takeDetectors();
    detectors.resize(lesson.isExample ? std::min<std::size_t>(1, detectors.size()) : detectors.size());
    std::vector<Reading>& readings = lesson.isExample ? m_examples : m_bodies.back().readings;
    for (std::unique_ptr<Detector>& detector : detectors)
        readings.push_back({std::move(detector), std::vector<std::vector<Sighting>>(m_survey.times.size())});
    m_lesson.reset();
}

void Follower::addExample(const Picture& frame, const Anchor& place)
{
    beginLesson(frame, place, true);
}

void Follower::addBody(const Picture& frame, const Anchor& click, std::span<const Anchor> corrections)
{
    beginLesson(frame, click, false);
    Body& body = m_bodies.emplace_back();
    body.anchors = {click};
    body.anchors.insert(body.anchors.end(), corrections.begin(), corrections.end());
    std::ranges::stable_sort(body.anchors, {}, &Anchor::frame);
    for (Anchor& anchor : body.anchors)
        anchor.position = m_survey.poses[anchor.frame].inverse()(anchor.position);
}

std::optional<Vec2> Follower::search(Reading& reading, const Foreground& foreground, std::size_t index) const
{
    std::vector<Sighting> seen = reading.detector->detect(foreground);
    std::ranges::stable_sort(seen, std::greater(), &Sighting::score);
    constexpr std::size_t maxSightings = 6;
    constexpr double likely = 0.5;
    constexpr double convincing = 0.7;
    while (seen.size() > maxSightings || (!seen.empty() && seen.back().score < Sighting::leastScore))
        seen.pop_back();
    reading.frames[index].assign(seen.begin(), seen.end());
    for (Sighting& sighting : reading.frames[index]) {
        if (sighting.score > likely)
            sighting.outline = roundOutlineNear(foreground.frame, {sighting.position, sighting.radius});
        if (sighting.outline)
            sighting.outline->centre -= sighting.position;
        sighting.position = m_survey.poses[index].inverse()(sighting.position);
    }
    return !seen.empty() && seen.front().score > convincing ? std::optional(seen.front().position) : std::nullopt;
}

void Follower::add(Picture frame, std::size_t index)
{
    CAROM_ASSERT(!m_lesson && m_unsearched.empty());
    m_frame = std::move(frame);
    m_index = index;
    m_foreground.emplace(m_survey.background.compare(m_frame, m_survey.poses[index]));
    for (Body& body : m_bodies) {
        for (Reading& reading : body.readings)
            m_unsearched.emplace_back(&reading, &reading == body.readings.data());
    }
    for (Reading& example : m_examples)
        m_unsearched.emplace_back(&example, false);
}

bool Follower::step()
{
    if (!m_foreground || (!m_lesson && m_unsearched.empty()))
        return false;
    if (m_lesson) {
        learn(*m_lesson, *m_foreground);
        return true;
    }
    const auto [reading, isPreviewed] = m_unsearched.back();
    m_unsearched.pop_back();
    if (const std::optional<Vec2> found = search(*reading, *m_foreground, m_index); found && isPreviewed)
        m_preview.push_back(*found);
    return true;
}

std::vector<FollowedBody> Follower::readingsOf(std::size_t body) const
{
    const std::vector<Anchor>& anchors = m_bodies[body].anchors;
    std::vector<FollowedBody> all;
    const auto add = [&](FollowedBody followed, double preference) {
        followed.merit = preference * smoothMotionOf(followed.trail);
        all.push_back(std::move(followed));
    };
    for (const std::vector<Reading>* readings : {&m_bodies[body].readings, &m_examples}) {
        for (const Reading& reading : *readings) {
            const Shape& shape = reading.detector->shape();
            const double reach = 1.5 * shape.longRadius + m_diagonal / 80;
            FollowedBody followed = {linkSightings(reading.frames, anchors, reach, m_diagonal), shape.shortRadius,
                                     shape.halfSize()};
            if (readings == &m_examples && !passesBy(followed.trail, anchors.front(), reach))
                continue;
            // A trail may be smooth and yet lie beside the body's centre, which one that has a round edge does not.
            const std::optional<Trail> edges = centreOnOutline(followed);
            // The edge of a very small body has too few pixels to be better than its middle.
            constexpr double smallRadius = 6;
            if (edges)
                add({*edges, followed.radius, followed.halfSize}, followed.radius < smallRadius ? 1.2 : 1.6);
            add(std::move(followed), edges ? 1.4 : 1);
        }
    }
    std::ranges::stable_sort(all, std::greater(), &FollowedBody::merit);
    // Several detectors may have led to the same edge.
    std::vector<FollowedBody> distinct;
    for (FollowedBody& followed : all) {
        if (std::ranges::none_of(distinct,
                                 [&](const FollowedBody& known) { return repeats(followed.trail, known.trail); }))
            distinct.push_back(std::move(followed));
    }
    if (distinct.empty())
        distinct.push_back({Trail(m_survey.times.size())});
    return distinct;
}

} // namespace carom::tracking
