#include "physics/tracking/Outline.h"

#include <numbers>

namespace carom::tracking {
namespace {

constexpr int rayCount = 40;
constexpr double rayStep = 0.5; // In pixels.

struct EdgePoint {
    Vec2 direction;
    Vec2 place;
};

/// Where the colour changes most sharply along each ray from the centre, within `reach` of the circle.
std::vector<EdgePoint> edgeNear(const Picture& picture, const Circle& circle, double reach)
{
    std::vector<EdgePoint> points;
    const int steps = static_cast<int>(reach / rayStep) + 1;
    for (int ray = 0; ray < rayCount; ++ray) {
        const double angle = 2 * std::numbers::pi * ray / rayCount;
        const Vec2 direction = {std::cos(angle), std::sin(angle)};
        const auto placeAt = [&](double step) { return circle.centre + (circle.radius + step * rayStep) * direction; };
        std::vector<double> changes;
        for (int step = -steps; step <= steps && picture.contains(Cell::nearest(placeAt(step)), 2); ++step)
            changes.push_back(
                length(colourBetween(picture, placeAt(step + 1.5)) - colourBetween(picture, placeAt(step - 1.5))));
        const auto peak = std::ranges::max_element(changes);
        constexpr double leastChange = 12;
        if (peak == changes.begin() || peak + 1 == changes.end() || *peak < leastChange)
            continue;
        const double part = (peak[1] - peak[-1]) / (2 * (2 * *peak - peak[1] - peak[-1]) + 1e-9);
        points.push_back({direction, placeAt(static_cast<double>(peak - changes.begin()) - steps + part)});
    }
    return points;
}

double missOf(const Circle& circle, const EdgePoint& point)
{
    return length(point.place - circle.centre) - circle.radius;
}

} // namespace

std::optional<Circle> roundOutlineNear(const Picture& picture, const Circle& rough)
{
    Circle circle = rough;
    std::vector<EdgePoint> points;
    const double tolerance = 0.3 + 0.025 * rough.radius;
    for (const double reach : {0.4, 0.2}) {
        points = edgeNear(picture, circle, std::max(1.5, reach * circle.radius));
        // Gradient descent with Geman and McClure's weights, which grow ever stricter.
        constexpr int rounds = 30;
        for (int round = 0; round < rounds; ++round) {
            const double scale =
                std::lerp(reach * circle.radius + tolerance, tolerance, std::min(1.0, 1.5 * round / rounds));
            double total = 1e-9;
            double growth = 0;
            Vec2 shift;
            for (const EdgePoint& point : points) {
                const double miss = missOf(circle, point);
                const double weight = 1 / std::pow(1 + std::pow(miss / scale, 2), 2);
                total += weight;
                growth += weight * miss;
                shift += weight * miss * point.direction;
            }
            circle = {circle.centre + 1.2 * shift / total, circle.radius + 0.7 * growth / total};
        }
    }
    const std::ptrdiff_t onCircle = std::ranges::count_if(
        points, [&](const EdgePoint& point) { return std::abs(missOf(circle, point)) < tolerance; });
    return 10 * onCircle >= 6 * std::ptrdiff_t{rayCount} ? std::optional(circle) : std::nullopt;
}

} // namespace carom::tracking
