#include "physics/model/measurements/BounceSeries.h"
#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/DropChoice.h"
#include "physics/model/measurements/FitMethod.h"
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
Samples longestSeries(Samples impacts, Seconds resolution)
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
        constexpr double maxChange = 0.2;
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
               .points = series.size(),
               .rms = timed->rms,
               .restitution = timed->restitution,
               .motion = std::move(drop)};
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
    for (const Samples series : seriesIn(impacts, resolution)) {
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
    return table.lines.size() > 3 || table.columns.size() <= 1;
}

} // namespace

const FitMethod impactsMethod = {
    .key = "impacts",
    .suitableColumns = impactColumns,
    .fit = fitImpacts,
    .stage = stageDrop,
    .isWorthGuessing = mayBeImpacts,
};

} // namespace carom
