#include "physics/tracking/Outline.h"

#include <numbers>

namespace carom::tracking {
namespace {

constexpr int rayCount = 40;
constexpr double rayStep = 0.5; // In pixels.

struct EdgePoint {
    Vec2 direction;
    Vec2 place;
    bool isCrowded = false; ///< A look-alike begins just beyond it, whose edge seems to push this one inwards.
};

bool isCrowdedAt(const Picture& picture, Vec2 place, Vec2 direction)
{
    constexpr double blur = 1.5; // In pixels.
    if (!picture.contains(Cell::nearest(place + 3 * blur * direction), 2))
        return false;
    const Vec3 inside = colourBetween(picture, place - blur * direction);
    const auto contrastAt = [&](double way) {
        return length(colourBetween(picture, place + way * direction) - inside);
    };
    return 2 * contrastAt(3 * blur) < std::max(contrastAt(blur / 2), contrastAt(blur));
}

/// Where the colour changes most sharply along each ray from the centre, within `reach` of the circle.
std::vector<EdgePoint> edgeNear(const Picture& picture, const Circle& circle, double reach)
{
    constexpr std::size_t span = 2; // The steps over which a change is taken. More would blend a rim with its shadow.
    const Pose toNextRay = {{std::cos(2 * std::numbers::pi / rayCount), std::sin(2 * std::numbers::pi / rayCount)}};
    const int steps = static_cast<int>(reach / rayStep) + 1;
    std::vector<EdgePoint> points;
    std::vector<Vec3> colours;
    std::vector<double> changes;
    Vec2 direction = {1, 0};
    for (int ray = 0; ray < rayCount; ++ray, direction = toNextRay.turned(direction)) {
        const auto placeAt = [&](double step) { return circle.centre + (circle.radius + step * rayStep) * direction; };
        colours.clear();
        changes.clear();
        for (int step = -steps; step <= steps + static_cast<int>(span); ++step) {
            const Vec2 place = placeAt(step - span / 2.0);
            if (!picture.contains(Cell::nearest(place), 2))
                break;
            colours.push_back(colourBetween(picture, place));
            if (colours.size() > span)
                changes.push_back(length(colours.back() - colours[colours.size() - 1 - span]));
        }
        const auto peak = std::ranges::max_element(changes);
        constexpr double leastChange = 12;
        if (peak == changes.begin() || peak + 1 == changes.end() || *peak < leastChange)
            continue;
        const double part = (peak[1] - peak[-1]) / (2 * (2 * *peak - peak[1] - peak[-1]) + 1e-9);
        const Vec2 place = placeAt(static_cast<double>(peak - changes.begin()) - steps + part);
        points.push_back({direction, place, isCrowdedAt(picture, place, direction)});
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
                const double weight = (point.isCrowded ? 0 : 1) / std::pow(1 + std::pow(miss / scale, 2), 2);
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
