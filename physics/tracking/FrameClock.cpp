#include "physics/tracking/FrameClock.h"

#include <array>
#include <complex>
#include <functional>
#include <limits>
#include <numbers>
#include <utility>

namespace carom::tracking {
namespace {

using FrameTimes = std::vector<std::optional<Seconds>>;

/// How far the fastest body has moved from one frame to another, if any is seen in both.
std::optional<double> wayBetween(std::span<const Trail> trails, std::size_t from, std::size_t to)
{
    std::optional<double> way;
    for (const Trail& trail : trails) {
        const std::optional<Sighting>& start = trail[from];
        const std::optional<Sighting>& end = trail[to];
        if (start && end)
            way = std::max(way.value_or(0), length(end->position - start->position));
    }
    return way;
}

/// A frame is a repeat if the bodies stand still in it, between frames in which they move.
FrameTimes withoutRepeats(std::span<const Seconds> stamps, std::span<const Trail> trails)
{
    FrameTimes times(stamps.begin(), stamps.end());
    constexpr std::size_t reach = 3;
    constexpr double clearMove = 0.8; // In pixels.
    const auto wayOf = [&](std::size_t from, std::size_t to) {
        return from < to && to < stamps.size() ? wayBetween(trails, from, to).value_or(0) : 0;
    };
    std::vector<std::size_t> atTurns;
    std::vector<std::size_t> nearlyStill;
    std::size_t count = 0;
    std::size_t movingCount = 0;
    for (std::size_t frame = 1; frame < stamps.size(); ++frame) {
        double before = 0;
        double after = 0;
        for (std::size_t offset = 1; offset <= reach; ++offset) {
            before = std::max(before, wayOf(frame - offset - 1, frame - offset));
            after = std::max(after, wayOf(frame + offset - 1, frame + offset));
        }
        const double around = frame == 1 ? after : frame + 1 == stamps.size() ? before : std::min(before, after);
        const std::optional<double> own = wayBetween(trails, frame - 1, frame);
        if (!own || around < clearMove)
            continue;
        ++movingCount;
        if (*own > 0.4 * around)
            continue;
        // The nearest moves on either side tell whether the body goes on or turns round. A small bounce is over in a
        // few frames, so further ones would mislead.
        std::size_t from = frame - 2;
        std::size_t to = frame + 1;
        for (std::size_t offset = 1; offset < reach; ++offset) {
            from -= wayOf(from, frame) < 0.2 * around ? 1 : 0;
            to += wayOf(frame, to) < 0.2 * around ? 1 : 0;
        }
        const bool goesOn = wayOf(from, to) > 1.1 * std::max(wayOf(from, frame), wayOf(frame, to));
        if (*own > std::min(0.15 * around, 0.6)) {
            if (goesOn && *own < 0.4 * std::min(wayOf(frame - 2, frame - 1), wayOf(frame, frame + 1)))
                nearlyStill.push_back(frame);
        } else if (goesOn) {
            times[frame].reset();
            ++count;
        } else {
            atTurns.push_back(frame);
        }
    }
    // Where a body turns round, it may be in the same place twice. That is a repeat only in a film that has many.
    if (count > atTurns.size()) {
        for (const std::size_t frame : atTurns)
            times[frame].reset();
    }
    // Strong compression mends a frame a little in its repeat, and the body then seems to move.
    if (8 * count > movingCount) {
        for (const std::size_t frame : nearlyStill)
            times[frame].reset();
    }
    return times;
}

struct TimedPoint {
    Seconds time = 0;
    Vec2 position;
};

/// How far four points are from a parabola: their third divided difference, scaled to have the noise of one point.
double offParabola(std::span<const TimedPoint, 4> points)
{
    Vec2 difference;
    double squares = 0;
    for (const TimedPoint& own : points) {
        double weight = 1;
        for (const TimedPoint& other : points)
            weight /= &own == &other ? 1 : own.time - other.time;
        difference += weight * own.position;
        squares += weight * weight;
    }
    constexpr double finest = 0.05; // In pixels.
    return std::sqrt(dot(difference, difference) / squares + finest * finest);
}

std::vector<TimedPoint> pointsOn(const FrameTimes& times, const Trail& trail)
{
    std::vector<TimedPoint> points;
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        const std::optional<Seconds>& time = times[frame];
        if (const std::optional<Sighting>& seen = trail[frame]; time && seen)
            points.push_back({*time, seen->position});
    }
    return points;
}

/// `offParabola` for each four points in a row that move.
std::vector<double> jittersOf(std::span<const TimedPoint> points)
{
    std::vector<double> jitters;
    for (std::size_t first = 0; first + 3 < points.size(); ++first) {
        constexpr double clearMove = 3; // In pixels.
        if (length(points[first + 3].position - points[first].position) >= clearMove)
            jitters.push_back(offParabola(points.subspan(first).first<4>()));
    }
    return jitters;
}

/// The mean logarithm of the jitters, in which the few kinks of the impacts count for little.
double roughnessOn(const FrameTimes& times, std::span<const Trail> trails)
{
    double sum = 0;
    double count = 0;
    for (const Trail& trail : trails) {
        for (const double jitter : jittersOf(pointsOn(times, trail))) {
            sum += std::log(jitter);
            ++count;
        }
    }
    return count > 0 ? sum / count : 0;
}

/// The time stamps of the new frames in which something moves, of which there are at most a few hundred.
std::vector<Seconds> stampsInMotion(const FrameTimes& times, std::span<const Trail> trails)
{
    constexpr std::size_t enough = 400;
    std::vector<Seconds> stamps;
    for (std::size_t frame = 1; frame < times.size() && stamps.size() < enough; ++frame) {
        if (const std::optional<Seconds>& time = times[frame]; time && wayBetween(trails, frame - 1, frame) > 0.5)
            stamps.push_back(*time);
    }
    return stamps;
}

/// The even clocks whose ticks the stamps gather around, as when 25 frames a second were stored at 30.
std::vector<FrameClock> latticeClocks(const FrameClock& stamped, std::span<const Seconds> moving)
{
    const auto resonance = [&](double rate) {
        std::complex<double> sum;
        for (const Seconds stamp : moving)
            sum += std::polar(1.0, 2 * std::numbers::pi * rate * stamp);
        return sum;
    };
    constexpr int maxSteps = 4000;
    const double lowest = 0.7 / stamped.period;
    const double highest = 1.4 / stamped.period;
    const double step = std::max(0.04 / (moving.back() - moving.front()), (highest - lowest) / maxSteps);
    std::vector<Vec2> peaks; // The rate, and the strength.
    std::array<double, 3> recent = {};
    // From one rate to the next, each stamp's phase turns by an angle of its own.
    std::vector<std::pair<Vec2, Pose>> phases;
    const auto turnAt = [](double cycles) {
        return Vec2{std::cos(2 * std::numbers::pi * cycles), std::sin(2 * std::numbers::pi * cycles)};
    };
    for (const Seconds stamp : moving)
        phases.emplace_back(turnAt(lowest * stamp), Pose{turnAt(step * stamp)});
    for (int index = 0; lowest + index * step < highest; ++index) {
        Vec2 sum;
        for (auto& [phase, turn] : phases)
            sum += std::exchange(phase, turn.turned(phase));
        recent = {recent[1], recent[2], length(sum)};
        if (index > 1 && recent[1] > recent[0] && recent[1] >= recent[2])
            peaks.push_back({lowest + (index - 1) * step, recent[1]});
    }
    constexpr std::size_t maxPeaks = 10;
    std::ranges::stable_sort(peaks, std::greater(), &Vec2::y);
    std::vector<FrameClock> clocks;
    for (const Vec2 peak : std::span(peaks).first(std::min(peaks.size(), maxPeaks))) {
        const double phase = std::arg(resonance(peak.x)) / (2 * std::numbers::pi);
        const auto tickOf = [&](Seconds stamp) { return std::round(stamp * peak.x - phase); };
        // The rate is now known well enough to count the ticks, and the line through them gives it better.
        Vec2 mean;
        for (const Seconds stamp : moving)
            mean += Vec2{tickOf(stamp), stamp} / static_cast<double>(moving.size());
        Vec2 moments;
        for (const Seconds stamp : moving)
            moments += (tickOf(stamp) - mean.x) * (Vec2{tickOf(stamp), stamp} - mean);
        if (!(moments.x > 0))
            continue;
        FrameClock& clock = clocks.emplace_back(FrameClock{stamped.times, moments.y / moments.x});
        std::optional<double> last;
        for (std::optional<Seconds>& time : clock.times) {
            if (!time)
                continue;
            const double tick = tickOf(*time);
            time = tick == last ? std::nullopt : std::optional(mean.y + (tick - mean.x) * clock.period);
            last = tick;
        }
    }
    return clocks;
}

/// One tick for each frame, or for each one that is no repeat, whatever the stamps say.
FrameClock countingClock(const FrameClock& stamped, std::span<const Seconds> stamps, bool countsRepeats)
{
    FrameClock clock = {stamped.times};
    const std::size_t ticks = stamps.size() - (countsRepeats ? 0 : stamped.repeatedCount);
    const Seconds tick = (stamps.back() - stamps.front()) / static_cast<double>(std::max<std::size_t>(ticks, 2) - 1);
    clock.period = tick * std::max(1.0, std::round(stamped.period / tick));
    double count = 0;
    for (std::optional<Seconds>& time : clock.times) {
        if (time)
            time = stamps.front() + count * tick;
        count += time || countsRepeats ? 1 : 0;
    }
    return clock;
}

/// The clocks of a film that was brought to a lower rate by leaving out frames, as from 30 a second to 25.
std::vector<FrameClock> thinnedClocks(const FrameClock& stamped, Seconds start)
{
    std::vector<FrameClock> clocks;
    for (const auto& [taken, kept] : {std::pair<std::size_t, std::size_t>(6, 5), {5, 4}, {5, 3}}) {
        const Seconds period = stamped.period * static_cast<double>(kept) / static_cast<double>(taken);
        for (std::size_t phase = 0; phase < kept; ++phase) {
            FrameClock& clock = clocks.emplace_back(FrameClock{stamped.times, period});
            for (std::size_t frame = 0; frame < clock.times.size(); ++frame) {
                const std::size_t tick = (frame * taken + phase) / kept;
                if (clock.times[frame])
                    clock.times[frame] = start + static_cast<double>(tick) * period;
            }
        }
    }
    return clocks;
}

/// A trail's points, for trying how they would lie with time added before one of them.
struct TimedTrail {
    std::vector<TimedPoint> points;
    double noise = 0;

    /// The times whose gains change with the step to this one.
    std::pair<Seconds, Seconds> reachOf(Seconds time) const
    {
        const auto next = std::ranges::lower_bound(points, time, {}, &TimedPoint::time);
        constexpr Seconds never = std::numeric_limits<Seconds>::infinity();
        return {next - points.begin() > 3 ? next[-3].time : -never, points.end() - next > 3 ? next[3].time : never};
    }

    /// How much smoother the stretches of four points become that span the step to this time.
    double gainOf(Seconds time, Seconds added) const
    {
        // The stretches with an impact are rough either way, and must not count.
        constexpr double plainlyRough = 5;
        const auto costOf = [&](std::span<const TimedPoint, 4> four) {
            return std::log1p(std::pow(std::min(plainlyRough, offParabola(four) / (2 * noise)), 2));
        };
        const std::size_t next =
            static_cast<std::size_t>(std::ranges::lower_bound(points, time, {}, &TimedPoint::time) - points.begin());
        double gain = 0;
        for (std::size_t first = std::max<std::size_t>(next, 3) - 3; first < next && first + 3 < points.size();
             ++first) {
            std::array<TimedPoint, 4> four;
            for (std::size_t place = first; place < first + 4; ++place)
                four[place - first] = {points[place].time + (place < next ? 0 : added), points[place].position};
            gain += costOf(std::span(points).subspan(first).first<4>()) - costOf(four);
        }
        return gain;
    }
};

/// A frame that was lost before the stamps were written shows as a jump in a smooth path, which one more tick removes.
void allowForLostFrames(FrameClock& clock, std::span<const Trail> trails, bool suspectsLosses)
{
    std::vector<TimedTrail> timed;
    for (const Trail& trail : trails) {
        std::vector<TimedPoint> points = pointsOn(clock.times, trail);
        if (const double noise = quantile(jittersOf(points), 0.35); noise > 0)
            timed.push_back({std::move(points), noise});
    }
    // One smooth stretch may be chance, as beside an impact, so that counts only in a film that has shown a clear loss.
    constexpr double clear = 5;
    constexpr double likely = 2.2;
    constexpr int maxLosses = 40;
    struct Loss {
        double gain = 0;
        Seconds before = 0;
        Seconds duration = 0;
    };
    std::vector<Loss> losses(clock.times.size()); // The likeliest one before each frame.
    std::optional<Seconds> changed;
    for (int count = 0; count < maxLosses; ++count) {
        std::vector<std::pair<Seconds, Seconds>> reaches;
        for (std::size_t trail = 0; changed && trail < timed.size(); ++trail)
            reaches.push_back(timed[trail].reachOf(*changed));
        for (std::size_t frame = 0; frame < losses.size(); ++frame) {
            const std::optional<Seconds>& time = clock.times[frame];
            if (!time)
                continue;
            const Seconds when = losses[frame].before = *time;
            if (changed && std::ranges::none_of(reaches, [when](const std::pair<Seconds, Seconds>& reach) {
                    return when >= reach.first && when <= reach.second;
                }))
                continue;
            losses[frame] = {};
            for (int ticks = 1; ticks <= 2; ++ticks) {
                double gain = 1 - ticks;
                for (const TimedTrail& trail : timed)
                    gain += trail.gainOf(when, ticks * clock.period);
                if (gain > losses[frame].gain)
                    losses[frame] = {gain, when, ticks * clock.period};
            }
        }
        const auto [bestGain, after, lost] = std::ranges::max(losses, {}, &Loss::gain);
        if (bestGain <= (count == 0 && !suspectsLosses ? clear : likely))
            return;
        changed = after + lost;
        for (std::optional<Seconds>& time : clock.times) {
            if (time && *time >= after)
                *time += lost;
        }
        for (TimedTrail& trail : timed) {
            for (TimedPoint& point : trail.points)
                point.time += point.time >= after ? lost : 0;
        }
    }
}

} // namespace

FrameClock FrameClock::of(std::span<const Seconds> stamps, std::span<const Trail> trails, bool suspectsLosses)
{
    FrameClock stamped = {withoutRepeats(stamps, trails)};
    stamped.repeatedCount = static_cast<std::size_t>(std::ranges::count(stamped.times, FrameTimes::value_type()));
    std::vector<Seconds> moving = stampsInMotion(stamped.times, trails);
    constexpr std::size_t fewest = 10;
    const std::span<const Seconds> telling = moving.size() < fewest ? stamps : moving;
    std::vector<Seconds> steps;
    for (std::size_t index = 1; index < telling.size(); ++index)
        steps.push_back(telling[index] - telling[index - 1]);
    stamped.period = quantile(steps);
    if (moving.size() < fewest)
        return stamped;
    // Stamps in whole milliseconds make the median step a few per cent wrong.
    std::erase_if(steps, [&](Seconds step) { return likeness(step, stamped.period) < 0.8; });
    stamped.period = 0;
    for (const Seconds step : steps)
        stamped.period += step / static_cast<double>(steps.size());

    // The likelier ones come first, and each must be clearly better than those before it.
    std::vector<FrameClock> rivals = latticeClocks(stamped, moving);
    rivals.push_back(countingClock(stamped, stamps, true));
    rivals.push_back(countingClock(stamped, stamps, false));
    for (FrameClock& thinned : thinnedClocks(stamped, stamps.front()))
        rivals.push_back(std::move(thinned));
    FrameClock best = stamped;
    allowForLostFrames(best, trails, suspectsLosses);
    bool hasLosses = best.times != stamped.times;
    constexpr double clearlySmoother = 0.15;
    double least = roughnessOn(best.times, trails);
    for (FrameClock& rival : rivals) {
        // A clock that is as good without lost frames is the simpler explanation.
        const bool isRegular = &rival == rivals.data() || rival.period < 0.9 * stamped.period;
        const double margin = !(hasLosses && isRegular) ? clearlySmoother
                              : &rival == rivals.data() ? 0
                                                        : -clearlySmoother / 2;
        if (const double roughness = roughnessOn(rival.times, trails); roughness < least - margin) {
            least = roughness;
            hasLosses = false;
            best = {std::move(rival.times), rival.period, stamped.repeatedCount};
        }
    }
    // Stamps that were merely rounded are not worth a word.
    for (std::size_t frame = 0; frame < stamps.size(); ++frame)
        best.isEvenedOut |= std::abs(best.times[frame].value_or(stamps[frame]) - stamps[frame]) > best.period / 8;
    return best;
}

} // namespace carom::tracking
