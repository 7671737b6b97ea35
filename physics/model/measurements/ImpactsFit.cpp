#include "physics/model/measurements/BounceSeries.h"
#include "physics/model/measurements/DropChoice.h"
#include "physics/model/measurements/DropFindings.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/ImpactColumns.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/Resolution.h"
#include "physics/model/measurements/TimedBounces.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// A flight that lasts longer would be over 100 m high.
constexpr Seconds maxFlightTime = 9;

/// The longest series of impacts whose intervals shrink steadily. A missed bounce or a stray noise breaks a series.
Samples longestSeries(Samples impacts, Seconds resolution, double maxChange = 0.2)
{
    const auto ratioAt = [&](std::size_t last) {
        const Seconds before = impacts[last - 1].x - impacts[last - 2].x;
        return before > 0 && before < maxFlightTime ? (impacts[last].x - impacts[last - 1].x) / before : 0;
    };
    std::vector<double> ratios;
    for (std::size_t last = 2; last < impacts.size(); ++last)
        ratios.push_back(ratioAt(last));
    const double usual = medianOf(ratios);
    const auto isSteadyAt = [&](std::size_t last) {
        const double byRounding = resolution / (impacts[last - 1].x - impacts[last - 2].x);
        return ratioAt(last) > 0 && std::abs(ratioAt(last) - usual) <= maxChange + std::min(byRounding, maxChange);
    };
    Samples longest;
    std::size_t first = 0;
    for (std::size_t last = 2; last < impacts.size(); ++last) {
        if (!isSteadyAt(last))
            first = last - 1;
        else if (last - first + 1 > longest.size())
            longest = impacts.subspan(first, last - first + 1);
    }
    return longest;
}

/// The impacts without the stray noises, and with a point for each one that was missed, as far as those broke a series.
/// A series that has been mended must be far steadier than another, or arbitrary times could be made to fit.
std::vector<Vec2> mendedImpacts(Samples heard, Seconds resolution)
{
    constexpr std::size_t maxImpacts = 60;
    constexpr double steadyChange = 0.06;
    constexpr std::size_t heardForEachMend = 3;
    constexpr std::size_t fewestHeard = 5;
    const auto heardIn = [](Samples series) {
        return static_cast<std::size_t>(std::ranges::count(series, 0.0, &Vec2::y));
    };
    std::vector<Vec2> impacts(heard.begin(), heard.end());
    std::size_t longest = longestSeries(impacts, resolution).size();
    for (std::size_t mends = 1; longest < heard.size() && heard.size() <= maxImpacts; ++mends) {
        std::vector<double> ratios;
        for (std::size_t last = 2; last < impacts.size(); ++last) {
            if (const Seconds before = impacts[last - 1].x - impacts[last - 2].x; before > 0)
                ratios.push_back((impacts[last].x - impacts[last - 1].x) / before);
        }
        const double ratio = medianOf(ratios);
        std::vector<Vec2> best;
        const auto consider = [&](std::vector<Vec2> mended) {
            const std::size_t length = heardIn(longestSeries(mended, resolution, steadyChange));
            if (length > longest && length >= std::max(fewestHeard, heardForEachMend * mends)) {
                longest = length;
                best = std::move(mended);
            }
        };
        for (std::ptrdiff_t index = 1; index < std::ssize(impacts); ++index) {
            std::vector<Vec2> fewer = impacts;
            fewer.erase(fewer.begin() + index);
            consider(std::move(fewer));
            std::vector<Vec2> more = impacts;
            const auto next = more.begin() + index;
            more.insert(next, {std::lerp(next[-1].x, next->x, 1 / (1 + ratio)), missedImpact});
            consider(std::move(more));
        }
        if (best.empty())
            break;
        impacts = std::move(best);
    }
    return impacts;
}

/// The longest series, and then those in what is left before and after it.
std::vector<Samples> seriesIn(Samples impacts, Seconds resolution)
{
    constexpr std::size_t maxSeries = 20;
    std::vector<Samples> found;
    std::vector<Samples> parts = {impacts};
    while (!parts.empty() && found.size() < maxSeries) {
        const Samples part = parts.back();
        parts.pop_back();
        const Samples series = longestSeries(part, resolution);
        // Three impacts are one ratio, which shows nothing steady, so beside another series they are not counted.
        if (series.size() < (found.empty() ? 3 : 4))
            continue;
        found.push_back(series);
        const std::size_t before = static_cast<std::size_t>(series.data() - part.data());
        parts.push_back(part.first(before));
        parts.push_back(part.subspan(before + series.size()));
    }
    std::ranges::stable_sort(found, std::greater(), &Samples::size);
    return found;
}

/// Nothing if the intervals do not clearly shrink.
std::optional<Fit> fitImpactSeries(Samples series, Seconds resolution)
{
    constexpr std::size_t maxImpacts = 500;
    series = series.first(std::min(series.size(), maxImpacts));
    const std::optional<TimedBounces> timed = TimedBounces::of(series, resolution);
    constexpr double maxRatio = 0.99;
    if (!timed || timed->restitution.value >= 1
        || timed->ratio.value > std::min(maxRatio, 1 - timed->ratio.uncertainty))
        return std::nullopt;
    // Evenly spaced times, such as a pendulum's, shrink a little by the chance of their errors.
    constexpr double nearlyEven = 0.93;
    if (timed->ratio.value > std::max(nearlyEven, 1 - 2 * timed->restitution.uncertainty))
        return std::nullopt;

    // In a vacuum, the fall before a flight of duration T took T / 2e.
    const double ratio = timed->ratio.value;
    const Seconds fall = timed->firstFlight / (2 * ratio);
    const Metres height = standardGravity / 2 * fall * fall;
    FittedDrop drop = {.release = timed->firstImpact - fall,
                       .height = {height, 2 * height * timed->ratio.uncertainty / ratio},
                       .modelHeight = height,
                       .modelGravity = standardGravity,
                       .modelRestitution = ratio,
                       .gravity = {standardGravity, 0},
                       .showsDrag = timed->restitution.value - ratio > 2 * timed->restitution.uncertainty};
    const double drag = drop.showsDrag ? timed->drag : 0;
    for (std::size_t index = 1; index < series.size(); ++index)
        drop.flightTimes.push_back(series[index].x - series[index - 1].x);
    for (std::size_t index = 1; index < drop.flightTimes.size(); ++index) {
        const Seconds before = drop.flightTimes[index - 1];
        const MetresPerSecond landing = AirFlight::lasting(before, standardGravity, drag).landingSpeed;
        const MetresPerSecond launch = AirFlight::lasting(drop.flightTimes[index], standardGravity, drag).launchSpeed;
        const double own = launch / landing;
        drop.bounces.push_back({own, timed->timing / before * std::hypot(1.0, 1 + own, own)});
        if (drop.showsDrag)
            drop.speeds.push_back({landing, launch});
    }
    Fit fit = {.request = {},
               .window = {series.front().x, series.back().x},
               .points = static_cast<std::size_t>(std::ranges::count(series, 0.0, &Vec2::y)),
               .rms = timed->rms,
               .restitution = timed->restitution,
               .motion = std::move(drop)};
    if (fit.points < series.size())
        fit.notes.append(Fit::tr("Impacts that were missed have been worked out from the others: %1.")
                             .arg(series.size() - fit.points));
    if (series.size() == 3)
        fit.notes.append(Fit::tr("Three impacts cannot show how well they were timed, so 0.01 s was assumed."));
    return fit;
}

Fit fitImpacts(const FitMethod::Input& input)
{
    const Samples impacts = input.columns.front();
    const Seconds resolution = timeResolutionOf(impacts);
    std::vector<Fit> drops;
    std::size_t explained = 0;
    const std::vector<Vec2> mended = mendedImpacts(impacts, resolution);
    for (const Samples series : seriesIn(mended, resolution)) {
        if (std::optional<Fit> fit = fitImpactSeries(series, resolution)) {
            explained += fit->points;
            drops.push_back(std::move(*fit));
        }
    }
    // Among many arbitrary times, a few will shrink steadily by chance.
    constexpr std::size_t manyTimes = 50;
    const std::size_t convincing = impacts.size() < manyTimes ? 6 : 12;
    if (2 * explained <= impacts.size())
        std::erase_if(drops, [convincing](const Fit& fit) { return fit.points < convincing; });
    if (drops.empty())
        throw InputError(Fit::tr("These are not the impacts of a bouncing ball, whose intervals last a few seconds at "
                                 "most and shrink by a steady factor."));
    Fit fit = firstWithOthers(std::move(drops));
    std::size_t leftOut = impacts.size() - fit.points;
    for (const OtherDrop& other : std::get<FittedDrop>(fit.motion).others)
        leftOut -= samplesIn(impacts, other.window).size();
    if (leftOut > 0)
        fit.notes.append(Fit::tr("Impacts that do not continue the series were left out: %1.").arg(leftOut));
    return fit;
}

/// Nearly any three times could be impacts, so they are taken for that only if nothing else was measured.
bool mayBeImpacts(const DataTable& table)
{
    return table.lines.size() > 3 || table.columns.size() <= 1 || !ImpactColumns::acrossRows(table).empty();
}

void describeImpacts(Fit& fit, const Measurements& measurements)
{
    describeDrop(fit, measurements);
    FindingsTable& table = fit.findings.table;
    table.header = {Fit::tr("Time of impact (s)"), Fit::tr("Time since the last (s)")};
    const Samples impacts = samplesIn(measurements.series.front().points.all(), fit.window);
    for (std::size_t index = 0; index < impacts.size(); ++index)
        table.rows.push_back({{formatFixed(impacts[index].x, 3),
                               index == 0 ? QString() : formatFixed(impacts[index].x - impacts[index - 1].x, 3)}});
}

} // namespace

const FitMethod impactsMethod = {
    .key = "impacts",
    .scene = "disks",
    .candidates = ImpactColumns::candidates,
    .extract = ImpactColumns::extract,
    .fit = fitImpacts,
    .stage = stageDrop,
    .describe = describeImpacts,
    .isWorthGuessing = mayBeImpacts,
};

} // namespace carom
