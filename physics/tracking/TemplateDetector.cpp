#include "physics/tracking/Detector.h"

#include <functional>
#include <utility>

namespace carom::tracking {
namespace {

/// The picture's colour between its pixels, and how it changes along x and along y.
struct Slope {
    Vec3 colour;
    Vec3 alongX;
    Vec3 alongY;

    /// The point must be at least two pixels from the edges.
    static Slope at(const Picture& picture, Vec2 point)
    {
        const Cell nearest = Cell::nearest(point);
        return {colourBetween(picture, point),
                (picture[nearest + Cell{1, 0}].colour() - picture[nearest - Cell{1, 0}].colour()) / 2,
                (picture[nearest + Cell{0, 1}].colour() - picture[nearest - Cell{0, 1}].colour()) / 2};
    }
};

class TemplateDetector : public Detector {
public:
    TemplateDetector(const Foreground& foreground, const Region& region)
        : m_shape(Shape::of(region))
        , m_origin(Cell::nearest(m_shape.centre))
    {
        const Picture& frame = foreground.frame;
        Mask body(frame.width, frame.height);
        for (const Cell cell : region)
            body[cell] = 1;
        const Mask changed = foreground.mask(true);
        std::vector<Probe> inside;
        std::vector<std::pair<double, Probe>> byContrast;
        for (const Region& surroundings : regionsOf(dilated(body, rim))) {
            for (const Cell cell : surroundings) {
                const Probe probe = {cell - m_origin, frame[cell], body[cell] != 0};
                if (probe.isBody && changed[cell] != 0)
                    inside.push_back(probe);
                if (frame.contains(cell, 2) && (probe.isBody || changed[cell] == 0)) {
                    const Slope slope = Slope::at(frame, cell.centre());
                    byContrast.emplace_back(length(slope.alongX) + length(slope.alongY), probe);
                }
            }
        }
        m_fewest = spread(inside, 9);
        m_few = spread(inside, 40);
        m_many = spread(inside, 300);
        constexpr std::size_t maxEdges = 700;
        std::ranges::stable_sort(byContrast, std::greater(), &std::pair<double, Probe>::first);
        for (const auto& [contrast, probe] : std::span(byContrast).first(std::min(byContrast.size(), 3 * maxEdges)))
            m_edges.push_back(probe);
        m_edges = spread(m_edges, maxEdges);
    }

    const Shape& shape() const override { return m_shape; }

    std::vector<Sighting> detect(const Foreground& foreground) const override
    {
        // The body is tried wherever one of its pixels would lie on a changed one, on a grid finer than its details.
        const int step = std::clamp(static_cast<int>(m_shape.shortRadius / 3), 1, 6);
        Mask isTried(foreground.frame.width / step + 1, foreground.frame.height / step + 1);
        std::vector<std::pair<double, Cell>> places;
        for (const Cell cell : foreground.changed) {
            if (cell.x % step != 0 || cell.y % step != 0 || m_few.empty())
                continue;
            for (const Probe& probe : {m_few.front(), m_few[m_few.size() / 2]}) {
                const Cell place = cell - probe.offset;
                if (!fits(foreground.frame, place) || std::exchange(isTried[{place.x / step, place.y / step}], 1) != 0)
                    continue;
                // Most places are nothing like the body, and a few pixels show that.
                constexpr double hopeless = -0.1;
                constexpr double promising = 0.1;
                if (scoreAt(foreground, place, m_fewest) <= hopeless)
                    continue;
                if (const double score = scoreAt(foreground, place, m_few); score > promising)
                    places.emplace_back(score, place);
            }
        }
        std::ranges::stable_sort(places, std::greater(), &std::pair<double, Cell>::first);

        std::vector<Sighting> sightings;
        std::vector<Cell> taken;
        const auto isTaken = [&](Cell place) {
            return std::ranges::any_of(taken, [&](Cell other) {
                return std::abs(place.x - other.x) < 1.4 * m_shape.halfSize().x
                       && std::abs(place.y - other.y) < 1.4 * m_shape.halfSize().y;
            });
        };
        constexpr std::size_t maxPlaces = 4;
        for (const auto& [rough, start] : places) {
            if (taken.size() == maxPlaces || rough < places.front().first / 3)
                break;
            if (isTaken(start))
                continue;
            const auto [score, place] = climb(foreground, start, step);
            const bool isNew = !isTaken(place);
            taken.push_back(isNew ? place : start);
            // A body that is leaving the picture would seem to stop at its edge.
            if (isNew && score > Sighting::leastScore * Sighting::leastScore && fits(foreground.frame, place, 1))
                sightings.push_back({refine(foreground, place) + m_shape.centre - m_origin.centre(), std::sqrt(score),
                                     std::sqrt(score), m_shape.shortRadius});
        }
        return sightings;
    }

private:
    static constexpr int rim = 2;

    struct Probe {
        Cell offset;
        Pixel pixel;
        bool isBody = true; ///< Otherwise it lies just outside, where the room must show.
    };

    static std::vector<Probe> spread(const std::vector<Probe>& probes, std::size_t count)
    {
        std::vector<Probe> chosen;
        count = std::min(count, probes.size());
        for (std::size_t index = 0; index < count; ++index)
            chosen.push_back(probes[(2 * index + 1) * probes.size() / (2 * count)]);
        return chosen;
    }

    bool fits(const Picture& frame, Cell place, int margin = 0) const
    {
        return frame.contains(place + m_shape.low - m_origin, margin)
               && frame.contains(place + m_shape.high - m_origin, margin);
    }

    /// The share of the frame's difference from the room that the body would explain there. It is negative where the
    /// frame is more like the room than like the body.
    static double scoreAt(const Foreground& foreground, Cell place, std::span<const Probe> probes)
    {
        constexpr int unrelated = 110 * 110;
        int fromBody = 0;
        int fromRoom = 0;
        for (const Probe& probe : probes) {
            const Pixel seen = foreground.frame[place + probe.offset];
            fromBody += std::min(unrelated, squaredDistance(seen, probe.pixel));
            fromRoom += std::min(unrelated, squaredDistance(seen, foreground.room[place + probe.offset]));
        }
        return static_cast<double>(fromRoom - fromBody) / std::max(1, fromRoom + fromBody);
    }

    std::pair<double, Cell> climb(const Foreground& foreground, Cell place, int step) const
    {
        double score = std::max(0.0, scoreAt(foreground, place, m_many));
        while (step > 0) {
            const Cell from = place;
            for (const Cell way : {Cell{step, 0}, {-step, 0}, {0, step}, {0, -step}}) {
                const double own = fits(foreground.frame, from + way) ? scoreAt(foreground, from + way, m_many) : 0;
                if (own > score) {
                    score = own;
                    place = from + way;
                }
            }
            step = place == from ? step / 2 : step;
        }
        return {score, place};
    }

    /// To a fraction of a pixel, by Gauss and Newton's method with Cauchy's weights.
    Vec2 refine(const Foreground& foreground, Cell start) const
    {
        constexpr int maxSteps = 8;
        constexpr double settled = 0.01; // In pixels.
        constexpr double usualError = 40;
        Vec2 place = start.centre();
        for (int step = 0; step < maxSteps; ++step) {
            Vec3 matrix = {1, 1, 0}; // Its xx, yy and xy.
            Vec2 pull;
            for (const Probe& probe : m_edges) {
                const Vec2 point = place + probe.offset.centre();
                if (!foreground.frame.contains(Cell::nearest(point), 2))
                    continue;
                Slope error = Slope::at(foreground.frame, point);
                const Slope expected =
                    probe.isBody ? Slope{probe.pixel.colour(), {}, {}} : Slope::at(foreground.room, point);
                error = {error.colour - expected.colour, error.alongX - expected.alongX,
                         error.alongY - expected.alongY};
                const double weight = 1 / (1 + dot(error.colour, error.colour) / (usualError * usualError));
                matrix += weight
                          * Vec3{dot(error.alongX, error.alongX), dot(error.alongY, error.alongY),
                                 dot(error.alongX, error.alongY)};
                pull += weight * Vec2{dot(error.alongX, error.colour), dot(error.alongY, error.colour)};
            }
            const Vec2 change = Vec2{matrix.z * pull.y - matrix.y * pull.x, matrix.z * pull.x - matrix.x * pull.y}
                                / (matrix.x * matrix.y - matrix.z * matrix.z);
            place += change / std::max(1.0, length(change));
            if (length(change) < settled)
                break;
        }
        return place;
    }

    Shape m_shape;
    Cell m_origin;
    std::vector<Probe> m_fewest;
    std::vector<Probe> m_few;
    std::vector<Probe> m_many;
    std::vector<Probe> m_edges; ///< Those with the most contrast, which tell a shift best.
};

} // namespace

std::unique_ptr<Detector> makeTemplateDetector(const Foreground& foreground, const Region& region)
{
    return std::make_unique<TemplateDetector>(foreground, region);
}

} // namespace carom::tracking
