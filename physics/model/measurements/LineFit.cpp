#include "physics/model/measurements/LineFit.h"

#include "physics/model/measurements/Samples.h"

#include <algorithm>
#include <cmath>

namespace carom {

std::optional<LineFit> LineFit::of(std::span<const Vec2> points)
{
    const Line line = Line::through(points);
    if (line.sumOfSquaredTimes <= 0)
        return std::nullopt;
    // Results are located to about nine figures, so a smaller term or scatter is not in the physics.
    double resolution = 0;
    for (const Vec2 point : points)
        resolution = std::max(resolution, 1e-9 * std::abs(point.y));
    const auto resolved = [resolution](double value) { return std::abs(value) < resolution ? 0 : value; };
    const double spread = std::sqrt(line.sumOfSquaredTimes);
    LineFit fit;
    fit.slope = resolved(line.slope * spread) / spread;
    fit.intercept = resolved(line.centre.y - fit.slope * line.centre.x);
    if (points.size() > 2) {
        fit.slopeError = line.slopeError(resolved(line.deviation));
        fit.interceptError = line.errorAt(0, resolved(line.deviation));
    }
    return fit;
}

} // namespace carom
