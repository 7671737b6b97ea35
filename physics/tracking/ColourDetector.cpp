#include "physics/tracking/Detector.h"

#include <array>
#include <climits>

namespace carom::tracking {
namespace {

/// The share of a pixel that the body covers, or covered for a part of the exposure. The pixel is taken for
/// a × body + b × room, by least squares. Since a + b need only be near 1, a shadow has a ≈ 0, and the body's own
/// shaded side has b ≈ 0. It is zero for a pixel that is no such mixture.
double coverage(Vec3 seen, Vec3 body, Vec3 room)
{
    constexpr double stiffness = 60 * 60; // Of a + b = 1, in squared grey levels.
    const double bodyBody = dot(body, body) + stiffness;
    const double bodyRoom = dot(body, room) + stiffness;
    const double roomRoom = dot(room, room) + stiffness;
    const double seenBody = dot(seen, body) + stiffness;
    const double seenRoom = dot(seen, room) + stiffness;
    const double determinant = bodyBody * roomRoom - bodyRoom * bodyRoom;
    const double contrast = length(body - room);
    constexpr double leastContrast = 15;
    if (contrast < leastContrast)
        return 0;
    const double a = (seenBody * roomRoom - seenRoom * bodyRoom) / determinant;
    const double b = (seenRoom * bodyBody - seenBody * bodyRoom) / determinant;
    constexpr double noise = 10;
    return length(seen - a * body - b * room) < noise + 0.22 * a * contrast ? a : 0;
}

constexpr double leastCoverage = 0.15;

struct Blob {
    Shape shape;
    double amount = 0; ///< The sum of the coverages, which blur does not change.
    Region cells;
    std::vector<double> weights;
};

class ColourDetector : public Detector {
public:
    ColourDetector(const Foreground& foreground, Vec3 colour, Cell seed)
        : m_colour(colour)
    {
        Mask mask = maskOf(foreground);
        if (const Region region = takeRegion(mask, seed); region.size() >= minCells)
            m_learnt = blobOf(foreground, region);
    }

    bool hasLearnt() const { return m_learnt.amount > 0; }
    const Shape& shape() const override { return m_learnt.shape; }

    std::vector<Sighting> detect(const Foreground& foreground) const override
    {
        std::vector<Sighting> sightings;
        Mask mask = maskOf(foreground);
        for (const Cell cell : foreground.changed) {
            if (mask[cell] == 0)
                continue;
            const Region region = takeRegion(mask, cell);
            const double size = static_cast<double>(region.size()) / m_learnt.shape.area;
            constexpr double smallest = 0.12;
            constexpr double largest = 12;
            if (region.size() < minCells || size < smallest || size > largest)
                continue;
            const Blob blob = blobOf(foreground, region);
            if (!blob.shape.liesInside(foreground.frame))
                continue;
            if (isPair(blob))
                split(blob, sightings);
            else
                sightings.push_back(sightingOf(blob.shape, blob.amount));
        }
        return sightings;
    }

private:
    static constexpr std::size_t minCells = 4;

    double coverageAt(const Foreground& foreground, Cell cell) const
    {
        return coverage(foreground.frame[cell].colour(), m_colour, foreground.room[cell].colour());
    }

    Mask maskOf(const Foreground& foreground) const
    {
        Mask mask(foreground.frame.width, foreground.frame.height);
        for (const Cell cell : foreground.changed)
            mask[cell] = coverageAt(foreground, cell) > leastCoverage ? 1 : 0;
        return mask;
    }

    /// Lettering, spots and glare on the body would pull its centre about as it turns, so all that lies well inside
    /// its outline counts in full.
    Blob blobOf(const Foreground& foreground, const Region& region) const
    {
        const Shape box = Shape::of(region);
        Raster<double> coverages(box.high.x - box.low.x + 1, box.high.y - box.low.y + 1);
        std::vector<double> all;
        all.reserve(region.size());
        for (const Cell cell : region)
            all.push_back(coverages[cell - box.low] = coverageAt(foreground, cell));
        // Coverage is capped a little below the usual one, so that the lit side counts no more than the shaded one.
        const double usual = quantile(std::move(all), 0.75);
        const double full = std::max(0.75 * usual, 2 * leastCoverage);
        std::vector<Cell> rows(static_cast<std::size_t>(coverages.height), {INT_MAX, -1});
        std::vector<Cell> columns(static_cast<std::size_t>(coverages.width), {INT_MAX, -1});
        const auto widen = [](Cell& span, int place) { span = {std::min(span.x, place), std::max(span.y, place)}; };
        for (const Cell cell : region) {
            if (const Cell local = cell - box.low; coverages[local] > usual / 2) {
                widen(rows[static_cast<std::size_t>(local.y)], local.x);
                widen(columns[static_cast<std::size_t>(local.x)], local.y);
            }
        }
        Blob blob;
        for (Cell local; local.y < coverages.height; ++local.y) {
            for (local.x = 0; local.x < coverages.width; ++local.x) {
                const Cell row = rows[static_cast<std::size_t>(local.y)];
                const Cell column = columns[static_cast<std::size_t>(local.x)];
                const bool isInside = local.x > row.x && local.x < row.y && local.y > column.x && local.y < column.y;
                const double covered = isInside ? std::max(usual, coverages[local]) : coverages[local];
                if (covered <= leastCoverage)
                    continue;
                blob.cells.push_back(local + box.low);
                blob.weights.push_back(std::min(1.0, (covered - leastCoverage) / (full - leastCoverage)));
                blob.amount += covered;
            }
        }
        blob.shape = Shape::of(blob.cells, blob.weights);
        return blob;
    }

    /// Two look-alikes that touch are twice as large, and no fainter. One that is blurred is larger and fainter.
    bool isPair(const Blob& blob) const
    {
        const double area = blob.shape.area / m_learnt.shape.area;
        const double amount = blob.amount / m_learnt.amount;
        return area > 1.6 && area < 3.2 && amount > 0.82 * area
               && blob.shape.longRadius > 1.6 * m_learnt.shape.longRadius;
    }

    void split(const Blob& blob, std::vector<Sighting>& sightings) const
    {
        std::array<Blob, 2> halves;
        for (std::size_t index = 0; index < blob.cells.size(); ++index) {
            Blob& half = halves[dot(blob.cells[index].centre() - blob.shape.centre, blob.shape.longAxis) > 0 ? 1 : 0];
            half.cells.push_back(blob.cells[index]);
            half.weights.push_back(blob.weights[index]);
        }
        for (const Blob& half : halves) {
            if (!half.cells.empty())
                sightings.push_back(sightingOf(Shape::of(half.cells, half.weights), blob.amount / 2));
        }
    }

    /// Blur changes a body's area and light changes its coverage, so either may vouch for its size.
    Sighting sightingOf(const Shape& shape, double amount) const
    {
        const double size = std::max(likeness(shape.area, m_learnt.shape.area), likeness(amount, m_learnt.amount));
        const double width = likeness(shape.shortRadius, m_learnt.shape.shortRadius);
        const double fullness = std::min(1.0, shape.fullness() / m_learnt.shape.fullness());
        return {shape.centre, std::sqrt(size) * width * fullness, shape.shortRadius, shape.shortRadius};
    }

    Vec3 m_colour;
    Blob m_learnt;
};

} // namespace

std::unique_ptr<Detector> makeColourDetector(const Foreground& foreground, Vec3 colour, Cell seed)
{
    std::unique_ptr<ColourDetector> detector = std::make_unique<ColourDetector>(foreground, colour, seed);
    return detector->hasLearnt() ? std::move(detector) : nullptr;
}

} // namespace carom::tracking
