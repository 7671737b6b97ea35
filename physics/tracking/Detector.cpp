#include "physics/tracking/Detector.h"

#include <functional>
#include <optional>

namespace carom::tracking {
namespace {

struct InscribedDisk {
    Cell centre;
    double radius = 0;
};

/// The largest disk inside the mask that holds the click, or else the one that it misses by least.
std::optional<InscribedDisk> diskAround(const Mask& mask, Vec2 click)
{
    const Raster<float> depths = depthsIn(mask);
    const double slack = std::max(4.0, mask.diagonal() / 80);
    std::optional<InscribedDisk> best;
    double bestMerit = 0;
    for (Cell cell; cell.y < mask.height; ++cell.y) {
        for (cell.x = 0; cell.x < mask.width; ++cell.x) {
            const double depth = depths[cell];
            constexpr double thinnest = 1.4;
            if (depth < thinnest)
                continue;
            const double miss = std::max(0.0, length(cell.centre() - click) - 0.8 * depth);
            const double merit = depth / (1 + miss) - length(cell.centre() - click) / 1000;
            if (miss < slack && merit > bestMerit) {
                bestMerit = merit;
                best = {cell, depth};
            }
        }
    }
    return best;
}

Region cellsWithin(const Mask& mask, Cell centre, double radius)
{
    Region cells;
    const int reach = static_cast<int>(radius);
    for (Cell offset = {0, -reach}; offset.y <= reach; ++offset.y) {
        for (offset.x = -reach; offset.x <= reach; ++offset.x) {
            if (length(offset.centre()) <= radius && mask.contains(centre + offset) && mask[centre + offset] != 0)
                cells.push_back(centre + offset);
        }
    }
    return cells;
}

/// The body around the disk without the fingers that hold it. If it still goes on and on, only the disk's surroundings.
Region bodyAround(const Mask& mask, const InscribedDisk& disk)
{
    Mask opened = dilated(eroded(mask, disk.radius / 2), disk.radius / 2 + 1);
    std::ranges::transform(opened.values, mask.values, opened.values.begin(), std::bit_and());
    const Region body = takeRegion(opened, disk.centre);
    constexpr double longestBody = 6; // In the disk's radii.
    return !body.empty() && Shape::of(body).longRadius < longestBody * disk.radius
               ? body
               : cellsWithin(mask, disk.centre, 1.5 * disk.radius);
}

/// Of the colour that most of the cells are near, where those that stand out from the room count for more.
Cell typicalCell(const Foreground& foreground, const Region& cells)
{
    constexpr int alike = 45;
    const std::size_t stride = cells.size() / 200 + 1;
    Cell best = cells.front();
    double bestVotes = 0;
    for (std::size_t index = 0; index < cells.size(); index += stride) {
        double votes = 0;
        for (std::size_t other = 0; other < cells.size(); other += stride) {
            const Pixel voter = foreground.frame[cells[other]];
            votes += std::max(0, alike * alike - squaredDistance(foreground.frame[cells[index]], voter))
                     * std::sqrt(squaredDistance(voter, foreground.room[cells[other]]));
        }
        if (votes > bestVotes) {
            bestVotes = votes;
            best = cells[index];
        }
    }
    return best;
}

} // namespace

bool DetectorLearner::step(const Foreground& foreground)
{
    // A grey body passes for a shadow, and a cart that has the track's colour in places falls apart. The second reading
    // therefore keeps the shadows and closes wide gaps.
    const bool isGenerous = m_stepCount >= 2;
    if (m_stepCount % 2 == 0) {
        m_changed = foreground.mask(isGenerous);
        m_bodies = solid(m_changed, isGenerous ? std::max(2.0, m_changed.diagonal() / 120) : 1.5);
    } else {
        learnFrom(foreground, isGenerous);
    }
    return ++m_stepCount < 4;
}

bool DetectorLearner::isKnown(Vec3 colour, double leniency) const
{
    constexpr double distinct = 40;
    return std::ranges::any_of(m_colours, [&](Vec3 known) { return length(known - colour) < leniency * distinct; });
}

void DetectorLearner::addColour(const Foreground& foreground, const Region& cells, double minRadius)
{
    if (cells.empty())
        return;
    const Cell seed = typicalCell(foreground, cells);
    const Vec3 colour = foreground.frame[seed].colour();
    if (isKnown(colour, 1))
        return;
    std::unique_ptr<Detector> detector = makeColourDetector(foreground, colour, seed);
    if (detector && detector->shape().shortRadius >= minRadius) {
        m_colours.push_back(colour);
        m_detectors.push_back(std::move(detector));
    }
}

void DetectorLearner::learnFrom(const Foreground& foreground, bool isGenerous)
{
    const std::optional<InscribedDisk> disk = diskAround(m_bodies, m_click);
    if (!disk)
        return;
    const Region body = bodyAround(m_bodies, *disk);
    constexpr double sameArea = 0.75;
    if (likeness(m_knownArea, static_cast<double>(body.size())) > sameArea)
        return;
    m_knownArea = static_cast<double>(body.size());
    addColour(foreground, cellsWithin(m_changed, disk->centre, disk->radius), 0);
    // A ball in a hand has only the colour under the click. A spot on a spinning puck is too small to count.
    const Cell clicked = Cell::nearest(m_click);
    const bool isHeld = body.size() * 3 < takeRegion(m_bodies, disk->centre).size() * 2
                        || Shape::of(body).longRadius > 1.3 * Shape::of(body).shortRadius;
    addColour(foreground, cellsWithin(m_changed, clicked, 2.5), isHeld ? 0 : disk->radius / 2);
    if (isHeld && !isGenerous) {
        Region others = cellsWithin(m_changed, clicked, std::max(4.0, disk->radius / 2));
        std::erase_if(others, [&](Cell cell) { return isKnown(foreground.frame[cell].colour(), 1.5); });
        addColour(foreground, others, disk->radius / 3);
    }
    m_detectors.push_back(makeTemplateDetector(foreground, body));
}

} // namespace carom::tracking
