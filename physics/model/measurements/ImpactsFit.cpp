#include "physics/model/measurements/Fit.h"
#include "physics/model/measurements/LeastSquares.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// A flight that lasts longer would be over 100 m high.
constexpr Seconds maxFlightTime = 9;

/// The longest series of impacts whose intervals shrink steadily. A missed bounce or a stray noise breaks a series.
Samples longestSeries(Samples impacts)
{
    const auto ratioAt = [&](std::size_t last) {
        const Seconds before = impacts[last - 1].x - impacts[last - 2].x;
        return before > 0 && before < maxFlightTime ? (impacts[last].x - impacts[last - 1].x) / before : 0;
    };
    std::vector<double> ratios;
    for (std::size_t last = 2; last < impacts.size(); ++last)
        ratios.push_back(ratioAt(last));
    const double usual = medianOf(ratios);
    constexpr double maxChange = 0.2;
    Samples longest;
    std::size_t first = 0;
    for (std::size_t last = 2; last < impacts.size(); ++last) {
        if (ratioAt(last) <= 0 || std::abs(ratioAt(last) - usual) > maxChange)
            first = last - 1;
        else if (last - first + 1 > longest.size())
            longest = impacts.subspan(first, last - first + 1);
    }
    constexpr std::size_t maxImpacts = 500;
    return longest.first(std::min(longest.size(), maxImpacts));
}

/// The parameters are the time of the first impact, the duration of the first flight, and e.
LeastSquares fitSeries(Samples impacts)
{
    const Seconds first = impacts[1].x - impacts[0].x;
    const Seconds last = impacts.back().x - impacts[impacts.size() - 2].x;
    const double ratio = std::pow(last / first, 1 / static_cast<double>(impacts.size() - 2));
    return LeastSquares::solve({{impacts[0].x, first / 10}, {first, first / 10}, {ratio, 0.05}}, impacts.size(),
                               [&](std::span<const double> p, std::span<double> residuals) {
                                   Seconds time = p[0];
                                   Seconds flight = p[1];
                                   for (std::size_t index = 0; index < impacts.size(); ++index) {
                                       residuals[index] = impacts[index].x - time;
                                       time += flight;
                                       flight *= p[2];
                                   }
                               });
}

} // namespace

Fit fitImpacts(Samples impacts)
{
    const Samples series = longestSeries(impacts);
    const auto refuse = [] {
        throw InputError(Fit::tr("These are not the impacts of a bouncing ball, whose intervals last a few seconds at "
                                 "most and shrink by a steady factor."));
    };
    // Among many arbitrary times, a few will shrink steadily by chance.
    constexpr std::size_t convincing = 6;
    if (series.size() < 3 || (series.size() < convincing && 2 * series.size() <= impacts.size()))
        refuse();
    const LeastSquares whole = fitSeries(series);
    const double ratio = whole.parameters[2];
    constexpr double maxRatio = 0.99;
    if (!whole.isDetermined || ratio <= 0 || ratio > maxRatio)
        refuse();

    QStringList notes;
    // Three impacts always fit exactly, and four nearly, so they say little about how well they were timed.
    constexpr Seconds assumedTiming = 0.01;
    const bool showsTiming = series.size() > 3;
    const Seconds timing = showsTiming ? whole.errorOf(2) / whole.unitErrors[2] : assumedTiming;
    if (!showsTiming)
        notes.append(Fit::tr("Three impacts cannot show how well they were timed, so 0.01 s was assumed."));
    if (series.size() < impacts.size())
        notes.append(
            Fit::tr("Impacts that do not continue the series were left out: %1.").arg(impacts.size() - series.size()));

    // A flight of duration T leaves the floor at g T / 2, and the fall before the first took T / 2e.
    const Seconds fall = whole.parameters[1] / (2 * ratio);
    const Estimate formal = {ratio, whole.unitErrors[2] * timing};
    const Metres height = standardGravity / 2 * fall * fall;
    FittedDrop drop = {.release = whole.parameters[0] - fall,
                       .height = {height, 2 * height * formal.uncertainty / ratio},
                       .modelHeight = height,
                       .gravity = {standardGravity, 0}};
    // A drift of e shows in the residuals too, so the noise of the timing is judged from neighbouring bounces alone.
    std::vector<double> jitters;
    for (std::size_t index = 1; index < series.size(); ++index) {
        drop.flightTimes.push_back(series[index].x - series[index - 1].x);
        if (index > 2) {
            const std::span<const Seconds> flights = std::span(drop.flightTimes).last(3);
            // This is about a third difference of the times, whose noise is √20 times theirs.
            jitters.push_back((flights[2] - flights[1] * flights[1] / flights[0]) / std::sqrt(20.0));
        }
    }
    const Seconds jitter = showsTiming ? rootMeanSquare(jitters) : assumedTiming;
    for (std::size_t index = 1; index < drop.flightTimes.size(); ++index) {
        const Seconds before = drop.flightTimes[index - 1];
        const double own = drop.flightTimes[index] / before;
        drop.bounces.push_back({own, jitter / before * std::hypot(1.0, 1 + own, own)});
    }

    double windowEffect = 0;
    if (series.size() >= convincing) {
        const LeastSquares half = fitSeries(series.first(series.size() / 2 + 1));
        windowEffect = excessDifference({half.parameters[2], half.unitErrors[2] * timing}, formal);
    }
    const double uncertainty =
        std::hypot(formal.uncertainty, excessScatter(drop.bounces), largestChangeToUncertainty * windowEffect);
    return {.request = {},
            .window = {series.front().x, series.back().x},
            .points = series.size(),
            .rms = rootMeanSquare(whole.residuals),
            .restitution = {ratio, uncertainty},
            .motion = std::move(drop),
            .notes = notes};
}

} // namespace carom
