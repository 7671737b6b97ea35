#include "physics/model/measurements/SeriesFit.h"

#include "physics/model/measurements/LeastSquares.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace carom {

namespace {

/// The drag k times the height of the drop is about this for a table-tennis ball, and less for other balls. It counts
/// as the uncertainty of one more measurement, of zero, which matters only where the points leave the drag open.
constexpr double largeDragTimesDrop = 0.2;

} // namespace

SeriesFit SeriesFit::to(Samples samples, const BounceSeries& start, const Options& options)
{
    const Seconds fall = start.fallTime();
    const double drop = start.dropHeight();
    BounceSeries series = start;
    std::vector<LeastSquares::Unknown> unknowns;
    std::vector<double*> fitted;
    const auto add = [&](double& value, double scale) {
        unknowns.push_back({value, scale});
        fitted.push_back(&value);
    };
    add(series.release, fall / 10);
    add(series.firstImpact, fall / 10);
    add(series.floor, drop / 10);
    if (options.fitsGravity)
        add(series.gravity, start.gravity / 10);
    if (options.fitsDrag)
        add(series.drag, 0.1 / drop);
    if (options.fitsTurnTime)
        add(series.turnTime, fall / 5);
    if (options.fitsDistortions) {
        add(series.perspective, 0.1);
        add(series.contactTime, fall / 20);
    }
    for (double& restitution :
         std::span(series.restitutions).first(options.sharesRestitution ? 1 : series.restitutions.size()))
        add(restitution, 0.05);
    const auto take = [&](std::span<const double> parameters) {
        for (std::size_t index = 0; index < fitted.size(); ++index)
            *fitted[index] = parameters[index];
        if (options.sharesRestitution)
            std::ranges::fill(series.restitutions, parameters.back());
    };

    const LeastSquares solution = LeastSquares::solve(
        unknowns, samples.size() + 1, [&](std::span<const double> parameters, std::span<double> residuals) {
            take(parameters);
            series.residuals(samples, residuals);
            for (std::size_t index = 0; options.weigh && index < samples.size(); ++index)
                residuals[index] = options.weigh(samples[index].x, residuals[index]);
            residuals.back() = options.fitsDrag ? options.noise * series.drag * drop / largeDragTimesDrop : 0;
        });

    const auto estimateOf = [&](const std::function<double()>& quantity) {
        return solution.estimateOf([&](std::span<const double> parameters) {
            take(parameters);
            return quantity();
        });
    };
    SeriesFit fit = {.series = {},
                     .isDetermined = solution.isDetermined,
                     .sumOfSquares = std::inner_product(solution.residuals.begin(), solution.residuals.end(),
                                                        solution.residuals.begin(), 0.0),
                     .freedom = std::max(1.0, static_cast<double>(std::ssize(samples) - std::ssize(unknowns))),
                     .gravity = estimateOf([&] { return series.gravity; }),
                     .drag = estimateOf([&] { return series.drag; }),
                     .dropHeight = estimateOf([&] { return series.dropHeight(); })};
    for (const double& restitution : series.restitutions)
        fit.restitutions.push_back(estimateOf([&] { return restitution; }));
    take(solution.parameters);
    fit.series = series;
    return fit;
}

} // namespace carom
