// A camera changes a ball's heights but not its times. So the times of the flights give the true heights, and what the
// picture adds to those is the perspective. A pinhole camera shows a height h as
//
//     floor + scale × h / (1 − convergence × h).
//
// The ball crosses the floor at a steady speed, which may change at each bounce. The place of the floor in the picture
// and the scale both go with the inverse of its distance, so the scale follows the floor. Where the camera is level
// with the floor, the scale changes with time alone.

#include "physics/model/films/PerspectiveFit.h"

#include "physics/model/measurements/LeastSquares.h"
#include "physics/model/measurements/SeriesFit.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Bounces as a camera sees them. Each number but the series' own is a pure one, by the first drop and its duration.
struct SeenBounces {
    BounceSeries series; ///< Its floor is that of the first impact.
    double restitution = 0; ///< The mean of all the bounces.
    std::vector<double> drifts = {}; ///< How fast the floor rises during each flight.
    double convergence = 0;
    double scaleByFloor = 0;
    double scaleByTime = 0;

    FilmPerspective perspectiveOver(Range time) const
    {
        const std::vector<AirFlight> flights = series.flights();
        const double drop = flights.front().height;
        FilmPerspective perspective = {.convergence = convergence / drop};
        double risen = 0;
        Seconds last = series.firstImpact;
        for (std::size_t knot = 0; knot <= flights.size(); ++knot) {
            const Seconds when = knot == 0 ? time.low : knot == flights.size() ? time.high : flights[knot - 1].landing;
            risen += drifts[std::max<std::size_t>(knot, 1) - 1] * (when - last) / series.fallTime();
            last = when;
            // The whole drop keeps the length that it has in the picture, as a rule beside it would.
            const double growth = scaleByFloor * risen + scaleByTime * (when - series.firstImpact) / series.fallTime();
            if (knot == 0 || when > perspective.knots.back().taken)
                perspective.knots.push_back({when, series.floor + drop * risen, (1 - convergence) * std::exp(growth)});
        }
        return perspective;
    }

    void residuals(Samples samples, std::span<double> result) const
    {
        const FilmPerspective perspective = perspectiveOver({samples.front().x, samples.back().x});
        series.residuals(samples, result);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const double height = samples[index].y - series.floor - result[index];
            result[index] =
                samples[index].y - perspective.distorted(samples[index].x, perspective.knots.front().floor + height);
        }
    }
};

struct SeenBouncesFit {
    SeenBounces bounces;
    double noise = 0; ///< Of one point, which stray ones do not change.
    bool isDetermined = false;
    double doubt = 0; ///< The uncertainty of e, less what the bounces' own differences give it.
    Estimate drag = {};

    /// What is usual for balls and cameras counts as further measurements, which matter where the points leave it open.
    SeenBouncesFit refined(Samples samples, bool fitsDrag) const
    {
        SeenBounces own = bounces;
        BounceSeries& series = own.series;
        series.drag = fitsDrag ? series.drag : 0;
        const Seconds fall = series.fallTime();
        const double drop = series.dropHeight();
        std::vector<LeastSquares::Unknown> unknowns;
        std::vector<double*> fitted;
        struct Prior {
            const double* value;
            double deviation = 0;
            const double* centre = nullptr; ///< Null for zero.
        };
        std::vector<Prior> priors;
        const auto add = [&](double& value, double scale) {
            unknowns.push_back({value, scale});
            fitted.push_back(&value);
        };
        const auto addNear = [&](double& value, double deviation, const double* centre = nullptr) {
            add(value, deviation);
            priors.push_back({&value, deviation, centre});
        };
        add(series.release, fall / 10);
        add(series.firstImpact, fall / 10);
        add(series.floor, drop / 10);
        add(series.gravity, series.gravity / 10);
        add(own.restitution, 0.05);
        // A table-tennis ball has the most drag, and a soft ball the longest contact.
        if (fitsDrag)
            addNear(series.drag, 0.1 / drop);
        addNear(series.contactTime, fall / 100);
        addNear(own.convergence, 0.3);
        addNear(own.scaleByFloor, 1.5);
        addNear(own.scaleByTime, 0.02);
        constexpr double betweenBounces = 0.01;
        for (double& ofBounce : series.restitutions)
            addNear(ofBounce, betweenBounces, &own.restitution);
        // Only the flights between two impacts show their drift. The ball was probably dropped with none, and a bounce
        // changes it by about as much as it is.
        const double usualDrift =
            std::hypot(0.008, rootMeanSquare(std::span(own.drifts).subspan(1, own.drifts.size() - 2)));
        for (std::size_t flight = 0; flight < own.drifts.size(); ++flight)
            addNear(own.drifts[flight], usualDrift, flight == 0 ? nullptr : &own.drifts[flight - 1]);

        const auto take = [&](std::span<const double> parameters) {
            for (std::size_t index = 0; index < fitted.size(); ++index)
                *fitted[index] = parameters[index];
        };
        const LeastSquares solution = LeastSquares::solve(
            unknowns, samples.size() + priors.size(), [&](std::span<const double> parameters, std::span<double> all) {
                take(parameters);
                own.residuals(samples, all);
                for (double& residual : all.first(samples.size()))
                    residual = robustResidual(residual / noise, 3);
                std::ranges::transform(priors, all.last(priors.size()).begin(), [](const Prior& prior) {
                    return (*prior.value - (prior.centre ? *prior.centre : 0)) / prior.deviation;
                });
            });
        take(solution.parameters);

        std::vector<double> residuals(samples.size());
        own.residuals(samples, residuals);
        // Residuals that come in runs count as fewer, larger ones.
        const double inflation = errorInflation(residuals, unknowns.size() / 2);
        const auto estimateOf = [&](const double& value) {
            const std::size_t place = static_cast<std::size_t>(std::ranges::find(fitted, &value) - fitted.begin());
            return Estimate{value, place < fitted.size() ? solution.unitErrors[place] : 0};
        };
        const double variance = std::pow(estimateOf(own.restitution).uncertainty, 2)
                                - betweenBounces * betweenBounces / static_cast<double>(series.restitutions.size());
        SeenBouncesFit fit = {own, inflation * scatterOf(std::move(residuals)), solution.isDetermined,
                              std::sqrt(std::max(0.0, variance)), estimateOf(series.drag)};
        fit.isDetermined = fit.isDetermined && series.fallTime() > 0 && series.gravity > 0
                           && std::ranges::min(series.restitutions) > 0 && std::abs(own.convergence) < 0.7;
        return fit;
    }

    static double scatterOf(std::vector<double> residuals)
    {
        for (double& residual : residuals)
            residual = std::abs(residual);
        constexpr double finest = 0.05; // In pixels.
        return std::hypot(finest, deviationsPerMedian * medianOf(std::move(residuals)));
    }
};

/// Whether the perspective changes the heights noticeably, and explains much that nothing else does.
bool isPerspectiveClear(Samples samples, const SeenBouncesFit& fit)
{
    std::vector<double> residuals(samples.size());
    fit.bounces.residuals(samples, residuals);
    const SeriesFit plain = SeriesFit::to(samples, fit.bounces.series, {.noise = fit.noise});
    const double misfit = SeenBouncesFit::scatterOf(plain.series.residuals(samples));
    constexpr double noticeable = 0.0015; // Of the drop.
    return misfit > noticeable * plain.series.dropHeight() && misfit > 2 * SeenBouncesFit::scatterOf(residuals);
}

} // namespace

Job<FilmPerspective> fittingPerspective(const FoundFlights& found)
{
    // One impact says nothing of the floor. A usual drift before a tilted camera then changes e by this much unseen.
    constexpr double doubtOfOneBounce = 0.015;
    if (found.flights.size() < 3)
        return [](double& /*progress*/) { return FilmPerspective{.doubt = doubtOfOneBounce}; };
    constexpr std::size_t maxFlights = 8; // Later ones add little.
    const std::span<const Flight> flights = std::span(found.flights).first(std::min(found.flights.size(), maxFlights));
    constexpr std::size_t maxPoints = 160;
    const Samples all = samplesIn(found.samples, {flights.front().time.low, flights.back().time.high});

    SeenBounces start = {BounceSeries::through(flights), 0, {0}};
    const double drop = start.series.dropHeight();
    for (const Flight& flight : flights.subspan(1, flights.size() - 2))
        start.drifts.push_back(flight.velocityAt(std::midpoint(flight.time.low, flight.time.high))
                               * start.series.fallTime() / drop);
    start.drifts.push_back(start.drifts.back());
    start.series.restitutions.back() = start.series.restitutions.rbegin()[1];
    start.restitution = medianOf(start.series.restitutions);

    return [fit = SeenBouncesFit{start, drop / 100}, samples = thinned(all, maxPoints),
            time = Range{all.front().x, all.back().x},
            round = 0](double& /*progress*/) mutable -> std::optional<FilmPerspective> {
        // The first round finds the noise, by which the second weighs the points.
        if (++round <= 2) {
            fit = fit.refined(samples, true);
            if (fit.isDetermined && (round == 1 || isPerspectiveClear(samples, fit)))
                return std::nullopt;
            // A perspective that is too faint to be corrected may still be there.
            return FilmPerspective{.doubt = fit.isDetermined ? fit.doubt : 0};
        }
        // A drag that the points only hint at would be built into the corrected heights, and there seem certain.
        const SeenBouncesFit chosen = fit.drag.value > 2 * fit.drag.uncertainty ? fit : fit.refined(samples, false);
        FilmPerspective perspective = chosen.isDetermined ? chosen.bounces.perspectiveOver(time) : FilmPerspective();
        perspective.doubt = std::hypot(fit.doubt, fit.bounces.restitution - chosen.bounces.restitution);
        return perspective;
    };
}

} // namespace carom
