#include "physics/model/series/LineFit.h"

#include <algorithm>
#include <cmath>

namespace carom {

std::optional<LineFit> LineFit::of(std::span<const Vec2> points)
{
    if (std::ranges::all_of(points, [&points](Vec2 point) { return point.x == points.front().x; }))
        return std::nullopt;
    const double count = static_cast<double>(points.size());
    Vec2 mean;
    double largest = 0;
    for (const Vec2 point : points) {
        mean += point / count;
        largest = std::max(largest, std::abs(point.y));
    }
    double spreadX = 0;
    double spreadXY = 0;
    for (const Vec2 point : points) {
        spreadX += (point.x - mean.x) * (point.x - mean.x);
        spreadXY += (point.x - mean.x) * (point.y - mean.y);
    }
    // Results are located to about nine figures, so a smaller term or scatter is not in the physics.
    const double resolution = 1e-9 * largest;
    const auto resolved = [resolution](double value) { return std::abs(value) < resolution ? 0 : value; };
    LineFit line;
    line.slope = resolved(spreadXY / std::sqrt(spreadX)) / std::sqrt(spreadX);
    line.intercept = resolved(mean.y - line.slope * mean.x);
    if (points.size() > 2) {
        double squares = 0;
        for (const Vec2 point : points)
            squares += std::pow(point.y - line.valueAt(point.x), 2);
        const double scatter = resolved(std::sqrt(squares / (count - 2)));
        line.slopeError = scatter / std::sqrt(spreadX);
        line.interceptError = scatter * std::sqrt(1 / count + mean.x * mean.x / spreadX);
    }
    return line;
}

} // namespace carom
