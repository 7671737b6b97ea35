#include "physics/model/measurements/BounceCheck.h"

#include "physics/model/measurements/Fit.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// A standard deviation that stray points do not change.
double robustDeviation(std::vector<double> residuals)
{
    for (double& residual : residuals)
        residual = std::abs(residual);
    return deviationsPerMedian * medianOf(std::move(residuals));
}

/// The search is lenient, so its flights may end with the first points of a catch, and hold points that are far off for
/// their noise. Returns whether there were any.
bool removeStrays(CheckedBounces& bounces, double noise)
{
    const std::vector<double> residuals = bounces.separate.series.residuals(bounces.samples);
    const double deviation =
        std::max(noise, robustDeviation(residuals)
                            * std::sqrt(static_cast<double>(residuals.size()) / bounces.separate.freedom));
    constexpr double strayDeviations = 5;
    constexpr double handDeviations = 2.5;
    std::size_t first = 0;
    std::size_t end = residuals.size();
    while (end > first && std::abs(residuals[end - 1]) > handDeviations * deviation)
        --end;
    while (first < end && std::abs(residuals[first]) > handDeviations * deviation)
        ++first;
    std::vector<Vec2> kept;
    for (std::size_t index = first; index < end; ++index) {
        if (std::abs(residuals[index]) <= strayDeviations * deviation)
            kept.push_back(bounces.samples[index]);
        else
            ++bounces.strayCount;
    }
    std::swap(bounces.samples, kept);
    return bounces.samples.size() < kept.size();
}

/// A ball turns round at once. On a spring or in a bowl it takes a good part of the time of the fall.
void checkSharpTurns(const CheckedBounces& bounces, Samples heights)
{
    // The first bounces tell most. The points that a smooth turn has put far off the flights are the evidence, so all
    // are taken, and wild ones count little.
    constexpr std::size_t maxBounces = 5;
    constexpr std::size_t maxPoints = 300;
    BounceSeries start = bounces.separate.series;
    Seconds end = bounces.samples.back().x;
    if (start.restitutions.size() > maxBounces) {
        start.restitutions.resize(maxBounces);
        end = start.flights().back().top;
    }
    const Samples all = samplesIn(heights, {bounces.samples.front().x, end});
    const std::vector<Vec2> samples = thinned(all, maxPoints);
    const double noise = std::sqrt(bounces.separate.variance());
    const double scale = 4 * noise + 0.01 * start.dropHeight();
    const Seconds fall = start.fallTime();
    const auto fitWith = [&](Seconds turnTime, bool fitsTurnTime) {
        start.turnTime = turnTime;
        return SeriesFit::to(samples, start,
                             {.fitsTurnTime = fitsTurnTime, .noise = noise, .weigh = [scale](Seconds, double residual) {
                                  return robustResidual(residual, scale);
                              }});
    };
    const SeriesFit sharp = fitWith(0, false);
    const SeriesFit rounded = fitWith(0.3 * fall, true);
    const SeriesFit smooth = fitWith(0.7 * fall, false);

    // A soft ball touches the floor for up to a tenth of the time of its fall, and a camera's exposure smears the
    // turn over as much as a frame. Nothing rolls as fast as it falls, so with the Earth's g more is allowed.
    const bool fallsFreely = std::abs(start.gravity / standardGravity - 1) < 0.05;
    const Seconds frame = (all.back().x - all.front().x) / static_cast<double>(all.size() - 1);
    const Seconds maxTurnTime = std::clamp(1.25 * frame, (fallsFreely ? 0.25 : 0.1) * fall, 0.3 * fall);
    const SeriesFit& best = rounded.sumOfSquares < sharp.sumOfSquares ? rounded : sharp;
    const double variance = std::min(best.variance(), 2 * noise * noise);
    constexpr double convincing = 12; // Of χ², which chance exceeds once in 2,000 times.
    if (rounded.series.turnTime > maxTurnTime && sharp.sumOfSquares - rounded.sumOfSquares > convincing * variance)
        throw InputError(Fit::tr("No bouncing ball was found. The values turn round smoothly, as on a spring or in a "
                                 "bowl, and a bounce turns them at once."));
    if (smooth.sumOfSquares - sharp.sumOfSquares < convincing * variance)
        throw InputError(Fit::tr("No bouncing ball was found. The points are too few or too scattered to tell a bounce "
                                 "from a smooth turn."));
}

/// After a catch the ball rests or moves with the hand, which a straight line describes as well as a flight does.
void checkRebound(const CheckedBounces& bounces)
{
    const BounceSeries& series = bounces.separate.series;
    const Samples flight = samplesIn(bounces.samples, {series.firstImpact, series.flights()[1].landing});
    const double count = static_cast<double>(flight.size());
    const double offLine = std::pow(Line::through(flight).deviation, 2) * (count - 2);
    const double offFlight = std::pow(rootMeanSquare(series.residuals(flight)), 2) * count;
    constexpr double convincing = 25; // Of χ², so five standard deviations.
    if (offLine - offFlight < convincing * bounces.separate.variance())
        throw InputError(Fit::tr("No bouncing ball was found. The fall ends without a clear flight after it, as when "
                                 "the ball is caught."));
}

/// Any record that wanders has stretches that look roughly like a fall and a flight.
void checkClearOfChance(const CheckedBounces& bounces, double noise)
{
    const BounceSeries& series = bounces.separate.series;
    const std::vector<AirFlight> flights = series.flights();
    const double drop = flights.front().height;
    const double deviation = std::sqrt(bounces.separate.variance());
    const double misfit = std::sqrt(std::max(0.0, deviation * deviation - noise * noise));
    // A camera's perspective bends real flights by about a hundredth of the drop.
    constexpr double maxMisfit = 0.02;
    const bool isSingle = series.restitutions.size() == 1;
    const double clearOfNoise = isSingle ? 35 : 20;
    if (misfit > maxMisfit * drop || drop < clearOfNoise * deviation)
        refuseAsChance();
    // A vibration can pass for one small bounce at the end of a fall whose top was never seen.
    constexpr std::size_t minPointsWithoutTop = 30;
    if (isSingle && bounces.samples.size() < minPointsWithoutTop && bounces.samples.front().y - series.floor < drop / 2)
        refuseAsNoBounce();
}

} // namespace

void refuseAsNoBounce()
{
    throw InputError(Fit::tr("No bouncing ball was found. The values must fall along a parabola and rise again, with "
                             "at least three points in each flight."));
}

void refuseAsChance()
{
    throw InputError(Fit::tr("No bouncing ball was found. The points lie too far off the parabolas of a free fall "
                             "to tell a bounce from chance."));
}

CheckedBounces CheckedBounces::of(const FoundFlights& found, Samples heights)
{
    constexpr std::size_t maxPoints = 5000;
    CheckedBounces bounces = {
        thinned(found.samples, maxPoints), found.strayCount, {BounceSeries::through(found.flights)}};
    // Even a record without noise has its values rounded.
    const double noise = std::max(noiseOf(bounces.samples), 1e-5 * found.totalHeight);
    const auto refit = [&] {
        BounceSeries& series = bounces.separate.series;
        // A last flight that has lost its points to a catch has no restitution.
        constexpr std::size_t minPointsInFlight = 2;
        while (!series.restitutions.empty()
               && samplesIn(bounces.samples, {series.flights().rbegin()[1].landing, maxMeasuredValue}).size()
                      < minPointsInFlight)
            series.restitutions.pop_back();
        constexpr std::size_t minPointsForOneBounce = 9;
        if (series.restitutions.empty()
            || bounces.samples.size() + 1 < minPointsForOneBounce + series.restitutions.size())
            refuseAsNoBounce();
        bounces.separate = SeriesFit::to(bounces.samples, series, {.noise = noise});
        if (!bounces.separate.isDetermined || !(series.gravity > 0 && series.fallTime() > 0)
            || std::ranges::min(series.restitutions) <= 0)
            refuseAsNoBounce();
    };
    refit();
    constexpr int maxRounds = 4;
    for (int round = 0; round < maxRounds && removeStrays(bounces, noise); ++round)
        refit();
    checkSharpTurns(bounces, heights);
    checkClearOfChance(bounces, noise);
    if (bounces.separate.restitutions.size() == 1)
        checkRebound(bounces);
    return bounces;
}

} // namespace carom
