#include "physics/model/measurements/FlightSearch.h"

#include "physics/model/measurements/LeastSquares.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace carom {

namespace {

/// The search fits many short stretches, and this many points of each are enough for it.
constexpr std::size_t searchPoints = 120;
/// A flight lower than this many times the noise cannot be told from rest.
constexpr double minFlightHeight = 4;

/// A ball that is dropped on a floor and keeps the same share of its speed at every bounce.
struct BounceModel {
    Seconds firstImpact = 0;
    double impactSpeed = 0;
    double restitution = 0;
    double gravity = 0;
    double floor = 0;

    /// Measured minus modelled height, for each sample.
    void residuals(Samples samples, std::span<double> result) const;
    double drop() const { return impactSpeed * impactSpeed / (2 * gravity); }
};

void BounceModel::residuals(Samples samples, std::span<double> result) const
{
    // The ball comes to rest after infinitely many bounces in a finite time, and the late ones are too low to matter.
    int bouncesLeft = 300;
    Seconds launch = firstImpact - 2 * impactSpeed / gravity;
    Seconds landing = firstImpact;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Seconds time = samples[index].x;
        for (; time > landing && bouncesLeft > 0; --bouncesLeft) {
            const Seconds flight = restitution * (landing - launch);
            launch = landing;
            landing += flight;
        }
        const double height = time > landing ? 0 : gravity / 2 * (time - launch) * (landing - time);
        result[index] = samples[index].y - floor - height;
    }
}

/// Each point is replaced by the median of itself and its neighbours, which removes a sensor's single wild points.
std::vector<Vec2> withoutSpikes(Samples samples)
{
    constexpr std::size_t denseRecord = 1000;
    const std::size_t reach = samples.size() > denseRecord ? 3 : 1;
    std::vector<Vec2> smooth(samples.begin(), samples.end());
    std::vector<double> near(2 * reach + 1);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const std::size_t first = std::min(std::max(index, reach) - reach, samples.size() - near.size());
        std::ranges::transform(samples.subspan(first, near.size()), near.begin(), &Vec2::y);
        std::ranges::nth_element(near, near.begin() + static_cast<std::ptrdiff_t>(reach));
        smooth[index].y = near[reach];
    }
    return smooth;
}

/// The stretches from a peak to the trough after it, the largest first. A rise of less than `threshold` does not end
/// one.
std::vector<Samples> largestFalls(Samples smooth, double threshold)
{
    std::vector<Samples> falls;
    std::size_t peak = 0;
    std::size_t trough = 0;
    for (std::size_t index = 1; index <= smooth.size(); ++index) {
        const bool isFalling = smooth[peak].y - smooth[trough].y > threshold;
        if (isFalling && (index == smooth.size() || smooth[index].y - smooth[trough].y > threshold)) {
            falls.push_back(smooth.subspan(peak, trough - peak + 1));
            peak = trough = index;
        } else if (index < smooth.size() && smooth[index].y >= smooth[peak].y) {
            peak = trough = index;
        } else if (index < smooth.size() && smooth[index].y < smooth[trough].y) {
            trough = index;
        }
    }
    std::ranges::stable_sort(falls, std::greater(), [](Samples fall) { return fall.front().y - fall.back().y; });
    return falls;
}

/// Follows the ball from one fall, flight by flight.
class FlightTracker {
public:
    FlightTracker(Samples heights, double noise, Samples fall, FloorKind floorKind)
        : m_heights(heights)
        , m_fall(fall)
        , m_depth(fall.front().y - fall.back().y)
        , m_noise(noise)
        , m_floorKind(floorKind)
    {
    }

    std::optional<FoundFlights> track()
    {
        // A hand lets go gradually, so the first few hundredths of the fall are not yet free.
        const Seconds start = timeAtDepth(std::clamp(3 * m_noise / m_depth, 0.02, 0.1));
        const std::optional<BounceModel> first = fitFirstBounce(start);
        if (!first)
            return std::nullopt;
        m_floor = first->floor;
        const Seconds release = first->firstImpact - first->impactSpeed / first->gravity;
        const Flight expected = {{start, first->firstImpact}, {release, m_floor + first->drop()}, first->gravity};
        const std::optional<Flight> fall = fitFlight(expected, {start, start + 0.97 * (first->firstImpact - start)});
        if (!fall)
            return std::nullopt;

        std::vector<Flight> flights = {*fall};
        double restitution = first->restitution;
        constexpr std::size_t maxFlights = 40;
        while (flights.size() < maxFlights && appendFlight(flights, restitution)) {}
        if (flights.size() < 2)
            return std::nullopt;
        return collect(std::move(flights));
    }

private:
    /// When the fall last passes this share of its depth before it first comes near the bottom.
    Seconds timeAtDepth(double share) const
    {
        const double level = m_fall.front().y - share * m_depth;
        auto below =
            std::ranges::find_if(m_fall, [&](Vec2 point) { return point.y < m_fall.back().y + 0.2 * m_depth; });
        while (below[-1].y < level)
            --below;
        return std::lerp(below[-1].x, below->x, (below[-1].y - level) / (below[-1].y - below->y));
    }

    std::optional<BounceModel> fitFirstBounce(Seconds start) const
    {
        // From rest, the time to fall a share of the depth goes with the root of that share.
        constexpr double upper = 0.15;
        constexpr double lower = 0.75;
        const Seconds fallTime = (timeAtDepth(lower) - timeAtDepth(upper)) / (std::sqrt(lower) - std::sqrt(upper));
        const Seconds impact = timeAtDepth(lower) + (1 - std::sqrt(lower)) * fallTime;
        const std::vector<Vec2> samples = thinned(samplesIn(m_heights, {start, impact + fallTime}), searchPoints);
        if (fallTime <= 0)
            return std::nullopt;
        const double speed = 2 * m_depth / fallTime;
        const double gravity = speed / fallTime;

        std::optional<BounceModel> best;
        double minDeviation = 0;
        for (const double restitution : {0.15, 0.3, 0.5, 0.7, 0.9}) {
            const LeastSquares fit =
                LeastSquares::solve({{impact, fallTime / 5},
                                     {speed, speed / 5},
                                     {restitution, 0.2},
                                     {gravity, gravity / 5},
                                     {m_fall.back().y, m_depth / 5}},
                                    samples.size(), [&](std::span<const double> p, std::span<double> residuals) {
                                        BounceModel{p[0], p[1], p[2], p[3], p[4]}.residuals(samples, residuals);
                                        for (double& residual : residuals)
                                            residual = robustResidual(residual, 2 * m_noise + 0.03 * m_depth);
                                    });
            const std::vector<double>& p = fit.parameters;
            const BounceModel model = {p[0], p[1], p[2], p[3], p[4]};
            // Motion at constant speed is the far end of a huge parabola, so a good part of the drop must have been
            // seen.
            const bool isPlausible =
                model.impactSpeed > 0 && model.gravity > 0 && model.restitution > 0 && model.drop() < 4 * m_depth;
            if (fit.isDetermined && isPlausible && (!best || fit.deviation() < minDeviation)) {
                best = model;
                minDeviation = fit.deviation();
            }
        }
        return best;
    }

    /// How far a point may lie off a flight. Air resistance and a camera's perspective bend real flights by a few
    /// hundredths of their height.
    double toleranceFor(const Flight& flight) const
    {
        return 4 * m_noise + 0.03 * (flight.apex.y - m_floor) + 0.002 * m_depth;
    }

    /// The parabola near `expected` that the points in `time` lie on, if there is one.
    std::optional<Flight> fitFlight(const Flight& expected, Range time) const
    {
        const std::vector<Vec2> samples = thinned(samplesIn(m_heights, time), searchPoints);
        const double height = expected.apex.y - m_floor;
        if (samples.size() < 3 || height <= 0)
            return std::nullopt;
        const double tolerance = toleranceFor(expected);
        const LeastSquares fit =
            LeastSquares::solve({{expected.apex.x, (time.high - time.low) / 5},
                                 {expected.apex.y, height / 5},
                                 {expected.gravity, expected.gravity / 5}},
                                samples.size() + 1, [&](std::span<const double> p, std::span<double> residuals) {
                                    const Flight flight = {{}, {p[0], p[1]}, p[2]};
                                    for (std::size_t index = 0; index < samples.size(); ++index)
                                        residuals[index] = robustResidual(
                                            samples[index].y - flight.heightAt(samples[index].x), tolerance / 2);
                                    // A few points leave the curvature open, so a change of it by 5 % counts as one
                                    // noisy point.
                                    residuals.back() = m_noise * (p[2] / expected.gravity - 1) / 0.05;
                                });
        const Flight flight = {expected.time, {fit.parameters[0], fit.parameters[1]}, fit.parameters[2]};

        std::vector<double> distances;
        distances.reserve(samples.size());
        for (const Vec2 point : samples)
            distances.push_back(std::abs(point.y - flight.heightAt(point.x)));
        const std::ptrdiff_t strays =
            std::ranges::count_if(distances, [&](double distance) { return distance > tolerance; });
        constexpr double maxStrays = 0.2;
        constexpr double gravityRatio = 1.35;
        const bool isFlight =
            fit.isDetermined && static_cast<double>(strays) <= maxStrays * static_cast<double>(samples.size())
            && medianOf(distances) <= 0.35 * tolerance && flight.gravity > expected.gravity / gravityRatio
            && flight.gravity < expected.gravity * gravityRatio;
        return isFlight ? std::optional(flight) : std::nullopt;
    }

    /// Adds the flight after the last one, if it is there, and returns whether it was seen to its end.
    bool appendFlight(std::vector<Flight>& flights, double& restitution)
    {
        const std::size_t count = flights.size();
        const Seconds onLevel = flights.back().time.high;
        const Seconds descent = onLevel - flights.back().apex.x;
        // On a drifting floor the ball lands earlier or later, by these shares of the time of its descent.
        for (const double delay : {0.0, 0.1, -0.1, 0.2, -0.2, 0.35, -0.35}) {
            const bool isWhole = appendFlightAt(onLevel + delay * descent, flights, restitution);
            if (flights.size() > count || m_floorKind == FloorKind::Level)
                return isWhole;
        }
        return false;
    }

    bool appendFlightAt(Seconds impact, std::vector<Flight>& flights, double& restitution)
    {
        Flight& last = flights.back();
        const bool drifts = m_floorKind == FloorKind::Drifting;
        const double speedIn = -last.velocityAt(impact);
        const Seconds rise = restitution * speedIn / last.gravity;
        const Flight expected = {
            {}, {impact + rise, last.heightAt(impact) + last.gravity / 2 * rise * rise}, last.gravity};
        constexpr double margin = 0.06; // The share of a flight, at each end, that may belong to its neighbour.
        // The ball may be caught, or the record may end, anywhere in the flight.
        for (const double share : {1 - margin, 0.5, 0.3}) {
            const Samples seen = samplesIn(m_heights, {impact + margin * 2 * rise, impact + share * 2 * rise});
            if (seen.empty() || seen.back().x < impact + 0.3 * rise)
                return false;
            std::optional<Flight> next = fitFlight(expected, {seen.front().x, seen.back().x});
            if (!next)
                continue;
            // One step of Newton's method to where the two parabolas meet.
            const Seconds meeting =
                impact + (last.heightAt(impact) - next->heightAt(impact)) / (next->velocityAt(impact) + speedIn);
            const double floor = drifts ? last.heightAt(meeting) : std::midpoint(m_floor, last.heightAt(meeting));
            const double drift = drifts ? 0.6 * (last.apex.y - m_floor) : 0;
            const double height = next->apex.y - floor;
            const double ratio = std::sqrt(height / (last.apex.y - floor));
            constexpr double maxRatio = 1.05;
            const double maxChange = drifts ? 0.25 : 0.15;
            const bool isBounce = std::abs(floor - m_floor) < toleranceFor(last) + drift
                                  && height > minFlightHeight * m_noise && ratio < maxRatio
                                  && std::abs(ratio - restitution) < maxChange && meeting > last.time.low
                                  && meeting < next->apex.x;
            if (!isBounce)
                continue;
            const bool isWhole = share > 0.5;
            next->time = {meeting, isWhole ? next->apex.x + std::sqrt(2 * height / next->gravity) : seen.back().x};
            last.time.high = meeting;
            m_floor = floor;
            restitution = ratio;
            flights.push_back(*next);
            return isWhole;
        }
        return false;
    }

    FoundFlights collect(std::vector<Flight> flights) const
    {
        FoundFlights found = {std::move(flights), {}};
        for (const Flight& flight : found.flights) {
            for (const Vec2 point : samplesIn(m_heights, flight.time)) {
                if (std::abs(point.y - flight.heightAt(point.x)) <= toleranceFor(flight))
                    found.samples.push_back(point);
                else
                    ++found.strayCount;
            }
            found.totalHeight += std::min(flight.apex.y - m_floor, 2 * m_depth);
        }
        return found;
    }

    Samples m_heights;
    Samples m_fall;
    double m_depth; ///< Of the fall, as far as its points show it.
    double m_noise;
    FloorKind m_floorKind;
    double m_floor = 0;
};

} // namespace

std::vector<FoundFlights> findFlights(Samples heights, double noise, FloorKind floor)
{
    const std::vector<Vec2> smooth = withoutSpikes(heights);
    const auto [lowest, highest] = std::ranges::minmax(smooth, {}, &Vec2::y);
    const double range = highest.y - lowest.y;
    // Made-up data may have no noise at all, and the tolerances need a scale. In a record with few points to a
    // flight, the kinks are taken for noise.
    noise = std::clamp(noise, 1e-4 * range, 0.03 * range);
    constexpr int maxFailures = 8;
    constexpr std::size_t maxSeries = 20;
    int failures = 0;
    std::vector<FoundFlights> all;
    for (const Samples fall : largestFalls(smooth, std::max(6 * noise, 0.04 * range))) {
        // A later flight of a series that was found already would give only its tail.
        if (std::ranges::any_of(all, [&](const FoundFlights& series) {
                return fall.back().x > series.flights[1].time.low && fall.front().x < series.flights.back().time.high;
            }))
            continue;
        if (std::optional<FoundFlights> found = FlightTracker(heights, noise, fall, floor).track();
            found && !found->samples.empty())
            all.push_back(std::move(*found));
        else
            ++failures;
        if (failures == maxFailures || all.size() == maxSeries)
            break;
    }
    return all;
}

} // namespace carom
