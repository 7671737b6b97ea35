#include "physics/model/measurements/StoppingFit.h"

#include <algorithm>
#include <boost/math/tools/minima.hpp>
#include <cmath>

namespace carom {

namespace {

double squaresAbout(const Line& line)
{
    return line.deviation * line.deviation * std::max(1.0, line.count - 2);
}

} // namespace

StoppingFit::StoppingFit(Samples samples, Seconds start)
    : m_samples(samples)
    , m_start(start)
    , m_logDurations{std::log((samples.back().x - start) / 300), std::log((samples.back().x - start) * 1000)}
{
    // Before the first point, one time of stopping fits as well as another.
    const double earliest = std::log(std::max(samples.front().x - start, std::exp(m_logDurations.low)));
    constexpr int bits = 14;
    const auto [logDuration, squares] = boost::math::tools::brent_find_minima(
        [this](double logarithm) { return squaresAbout(lineFor(std::exp(logarithm))); }, earliest, m_logDurations.high,
        bits);
    m_duration = std::exp(logDuration);
    m_squares = squares;
}

std::vector<Vec2> StoppingFit::straightened(Seconds duration) const
{
    std::vector<Vec2> points(m_samples.begin(), m_samples.end());
    for (Vec2& point : points) {
        const Seconds moving = std::min(point.x - m_start, duration);
        point.x = moving - moving * moving / (2 * duration);
    }
    return points;
}

std::vector<double> StoppingFit::residuals() const
{
    const std::vector<Vec2> points = straightened(m_duration);
    const Line line = Line::through(points);
    std::vector<double> residuals(points.size());
    std::ranges::transform(points, residuals.begin(), [&](Vec2 point) { return point.y - line.at(point.x); });
    return residuals;
}

Estimate StoppingFit::startingVelocity(double noise, Estimate deceleration) const
{
    struct Cell {
        double logDuration = 0;
        double velocity = 0;
        double logWeight = 0;
    };
    constexpr int durationSteps = 60;
    constexpr int velocitySteps = 6; // To each side, of half a standard deviation.
    constexpr double negligibleLogWeight = 12;
    std::vector<Cell> cells;
    double heaviest = 0;
    // Exact points leave only a narrow range of T, so each pass covers the range that mattered in the one before.
    Range range = m_logDurations;
    for (int pass = 0; pass < 3; ++pass) {
        cells.clear();
        const double step = (range.high - range.low) / durationSteps;
        for (int index = 0; index <= durationSteps; ++index) {
            const double logDuration = range.low + index * step;
            const Seconds duration = std::exp(logDuration);
            const Line line = lineFor(duration);
            // For one T, the points and the deceleration |v| / T each give v a normal distribution.
            const double ofPoints = line.sumOfSquaredTimes / (noise * noise);
            const double ofFriction = std::pow(deceleration.uncertainty * duration, -2);
            const double spread = 1 / std::sqrt(ofPoints + ofFriction);
            for (const double direction : {-1.0, 1.0}) {
                const double expected = direction * deceleration.value * duration;
                const double centre = (ofPoints * line.slope + ofFriction * expected) * spread * spread;
                const double slowest = std::max(spread / 4, direction * centre - velocitySteps * spread / 2);
                for (int place = 0; place <= 2 * velocitySteps; ++place) {
                    const double speed = slowest + place * spread / 2;
                    const double velocity = direction * speed;
                    const double chiSquared = squaresAbout(line) / (noise * noise)
                                              + ofPoints * std::pow(velocity - line.slope, 2)
                                              + ofFriction * std::pow(velocity - expected, 2);
                    // The cell's area in the plane of velocity and deceleration is proportional to spread |v| / T.
                    cells.push_back({logDuration, velocity, std::log(spread * speed / duration) - chiSquared / 2});
                }
            }
        }
        const Cell best = std::ranges::max(cells, {}, &Cell::logWeight);
        heaviest = best.logWeight;
        range = {best.logDuration - step, best.logDuration + step};
        for (const Cell& cell : cells) {
            if (cell.logWeight > heaviest - negligibleLogWeight)
                range = {std::min(range.low, cell.logDuration - step), std::max(range.high, cell.logDuration + step)};
        }
    }
    double weights = 0;
    double sum = 0;
    double sumOfSquares = 0;
    for (const Cell& cell : cells) {
        const double weight = std::exp(cell.logWeight - heaviest);
        weights += weight;
        sum += weight * cell.velocity;
        sumOfSquares += weight * cell.velocity * cell.velocity;
    }
    const double mean = sum / weights;
    return {mean, std::sqrt(std::max(0.0, sumOfSquares / weights - mean * mean))};
}

} // namespace carom
