#include "physics/tracking/CameraMotion.h"

#include <numeric>
#include <optional>
#include <span>

namespace carom::tracking {
namespace {

using Feature = CameraMotion::Feature;
using Greys = Raster<float>;
constexpr int featureSide = Feature::side;

template <typename Value, typename Read>
Greys halved(const Raster<Value>& source, const Read& read)
{
    Greys half(source.width / 2, source.height / 2);
    for (int y = 0; y < half.height; ++y) {
        const Value* upper = source.row(2 * y);
        const Value* lower = source.row(2 * y + 1);
        float* row = half.row(y);
        for (std::ptrdiff_t x = 0; x < half.width; ++x)
            row[x] = (read(upper[2 * x]) + read(upper[2 * x + 1]) + read(lower[2 * x]) + read(lower[2 * x + 1])) / 4;
    }
    return half;
}

Vec2 gradientAt(const Greys& greys, Cell cell)
{
    return {(greys[cell + Cell{1, 0}] - greys[cell - Cell{1, 0}]) / 2.0,
            (greys[cell + Cell{0, 1}] - greys[cell - Cell{0, 1}]) / 2.0};
}

/// The larger and the smaller eigenvalue of a symmetric matrix, which is given as xx, yy and xy.
Vec2 eigenvaluesOf(Vec3 matrix)
{
    const double middle = (matrix.x + matrix.y) / 2;
    const double spread = std::sqrt(std::pow((matrix.x - matrix.y) / 2, 2) + matrix.z * matrix.z);
    return {middle + spread, middle - spread};
}

/// The unit eigenvector of the larger eigenvalue.
Vec2 mainAxisOf(Vec3 matrix)
{
    const double angle = std::atan2(2 * matrix.z, matrix.x - matrix.y) / 2;
    return {std::cos(angle), std::sin(angle)};
}

Vec3 outerProduct(Vec2 vector)
{
    return {vector.x * vector.x, vector.y * vector.y, vector.x * vector.y};
}

Feature featureAt(const Greys& greys, Cell corner)
{
    Feature feature = {corner};
    constexpr double count = featureSide * featureSide;
    double mean = 0;
    std::array<Vec2, Feature::side * Feature::side> gradients;
    Vec2 meanGradient;
    for (std::size_t index = 0; index < feature.values.size(); ++index) {
        const Cell cell = corner + Cell{static_cast<int>(index) % featureSide, static_cast<int>(index) / featureSide};
        feature.values[index] = greys[cell];
        gradients[index] = gradientAt(greys, cell);
        mean += greys[cell] / count;
        meanGradient += gradients[index] / count;
    }
    Vec3 matrix;
    for (std::size_t index = 0; index < feature.values.size(); ++index) {
        feature.values[index] -= static_cast<float>(mean);
        const Vec2 gradient = gradients[index] - meanGradient;
        feature.slopesX[index] = static_cast<float>(gradient.x);
        feature.slopesY[index] = static_cast<float>(gradient.y);
        feature.squares += feature.values[index] * feature.values[index];
        matrix += outerProduct(gradient);
    }
    const Vec2 strengths = eigenvaluesOf(matrix);
    const Vec2 axis = mainAxisOf(matrix);
    // Below a slope of one grey level in a pixel, a patch shows mostly noise. Along an edge it shows the pixels' steps.
    if (strengths.x > count)
        feature.directions.push_back(std::sqrt(strengths.x) * axis);
    if (strengths.y > std::max(count, strengths.x / 12))
        feature.directions.push_back(std::sqrt(strengths.y) * Vec2{-axis.y, axis.x});
    return feature;
}

/// The best patch in each tile of the picture, so that no single object has many.
std::vector<Feature> featuresOf(const Greys& greys)
{
    constexpr int blockSide = featureSide / 3;
    constexpr int margin = 3;
    Raster<Vec3> blocks(std::max(0, greys.width - 2 * margin) / blockSide,
                        std::max(0, greys.height - 2 * margin) / blockSide);
    for (int y = 0; y < blocks.height * blockSide; ++y) {
        for (int x = 0; x < blocks.width * blockSide; ++x)
            blocks[{x / blockSide, y / blockSide}] += outerProduct(gradientAt(greys, {x + margin, y + margin}));
    }
    constexpr double tileCount = 90;
    const int tile = std::max(2, static_cast<int>(std::sqrt(static_cast<double>(blocks.values.size()) / tileCount)));
    Raster<std::pair<double, Cell>> best(blocks.width / tile + 1, blocks.height / tile + 1);
    for (int y = 0; y + 2 < blocks.height; ++y) {
        for (int x = 0; x + 2 < blocks.width; ++x) {
            Vec3 matrix;
            for (int part = 0; part < 9; ++part)
                matrix += blocks[{x + part % 3, y + part / 3}];
            const Vec2 strengths = eigenvaluesOf(matrix);
            if (const double merit = strengths.y + strengths.x / 30; merit > best[{x / tile, y / tile}].first)
                best[{x / tile, y / tile}] = {merit, {margin + x * blockSide, margin + y * blockSide}};
        }
    }
    std::vector<Feature> features;
    for (const auto& [merit, corner] : best.values) {
        if (merit > 0)
            features.push_back(featureAt(greys, corner));
    }
    std::erase_if(features, [](const Feature& feature) { return feature.directions.empty(); });
    return features;
}

/// How far the patch has moved, if it is found near the expected shift.
std::optional<Vec2> shiftOf(const Feature& feature, const Greys& greys, Vec2 shift)
{
    constexpr int maxSteps = 8;
    constexpr double settled = 0.02; // In pixels.
    for (int step = 0; step < maxSteps; ++step) {
        const Vec2 place = feature.corner.centre() + shift;
        if (!(place.x >= 0 && place.y >= 0 && place.x < greys.width - featureSide
              && place.y < greys.height - featureSide))
            return std::nullopt;
        const Cell cell = {static_cast<int>(place.x), static_cast<int>(place.y)};
        const float partX = static_cast<float>(place.x - cell.x);
        const float partY = static_cast<float>(place.y - cell.y);
        // Each column has sums of its own, so that the compiler may do several columns at once.
        std::array<std::array<float, featureSide>, 4> sums = {};
        for (std::size_t y = 0; y < Feature::side; ++y) {
            const float* upper = greys.row(cell.y + static_cast<int>(y)) + cell.x;
            const float* lower = upper + greys.width;
            for (std::size_t x = 0; x < Feature::side; ++x) {
                const std::size_t index = y * Feature::side + x;
                const float above = upper[x] + partX * (upper[x + 1] - upper[x]);
                const float below = lower[x] + partX * (lower[x + 1] - lower[x]);
                const float error = above + partY * (below - above) - feature.values[index];
                sums[0][x] += error;
                sums[1][x] += error * error;
                sums[2][x] += error * feature.slopesX[index];
                sums[3][x] += error * feature.slopesY[index];
            }
        }
        const auto totalOf = [&sums](std::size_t kind) {
            return std::accumulate(sums[kind].begin(), sums[kind].end(), 0.0);
        };
        const Vec2 pull = {totalOf(2), totalOf(3)};
        Vec2 change;
        for (const Vec2 direction : feature.directions)
            change -= direction * (dot(direction, pull) / std::pow(dot(direction, direction), 2));
        shift += change;
        if (length(change) < settled) {
            constexpr double maxUnexplained = 0.3;
            const double unexplained = totalOf(1) - std::pow(totalOf(0) / featureSide, 2);
            return unexplained < maxUnexplained * feature.squares ? std::optional(shift) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// A patch at `place` has moved by `distance` along `direction` more than was expected.
struct Slip {
    Vec2 place; ///< From the picture's middle, in half diagonals.
    Vec2 direction;
    double distance = 0;

    /// What a small magnification, turn, and shift along x and y each add to the distance.
    std::array<double, 4> effects() const
    {
        return {dot(direction, place), cross(place, direction), direction.x, direction.y};
    }
};

using Correction = std::array<double, 4>;

/// Whether the slips lie in at least `count` places that are all this far from each other, in half diagonals.
bool liesInPlaces(std::span<const Slip> slips, std::size_t count, double apart)
{
    std::vector<Vec2> places;
    for (std::size_t index = 0; index < slips.size() && places.size() < count; ++index) {
        if (std::ranges::all_of(places, [&](Vec2 place) { return length(place - slips[index].place) > apart; }))
            places.push_back(slips[index].place);
    }
    return places.size() == count;
}

/// Before a plain wall, the moving bodies have the only patches. The room's are known by being far apart.
bool isSpread(std::span<const Slip> slips)
{
    constexpr std::size_t minCount = 6;
    if (slips.size() < minCount)
        return false;
    const double count = static_cast<double>(slips.size());
    double meanSquare = 0;
    Vec2 mean;
    for (const Slip& slip : slips) {
        mean += slip.place / count;
        meanSquare += dot(slip.place, slip.place) / count;
    }
    constexpr double minSpread = 0.3;
    return meanSquare - dot(mean, mean) >= minSpread * minSpread;
}

std::vector<Slip> slipsAlong(std::vector<Slip> slips, Vec2 axis, double minCosine)
{
    std::erase_if(slips, [&](const Slip& slip) { return std::abs(dot(slip.direction, axis)) <= minCosine; });
    return slips;
}

/// The slips that may be taken for the room's.
struct Evidence {
    std::vector<Slip> slips;
    /// Set if they show a shift in this direction only, as the edges of a track or of a floor do.
    std::optional<Vec2> onlyDirection = {};
};

Evidence evidenceAmong(std::vector<Slip> slips)
{
    const auto isShown = [&](Vec2 axis) {
        // A shift with a magnification explains any two bodies, and large ones have patches in several places each.
        constexpr double largeBody = 0.45;
        constexpr double smallBody = 0.25;
        const std::vector<Slip> along = slipsAlong(slips, unit(axis), 0.5);
        return isSpread(along) && liesInPlaces(along, 3, largeBody) && liesInPlaces(along, 4, smallBody);
    };
    if (isShown({1, 0}) && isShown({0, 1}) && isShown({1, 1}) && isShown({1, -1}))
        return {std::move(slips)};
    Vec2 across;
    for (const double minCosine : {0.9, 0.98}) {
        Vec3 matrix;
        for (const Slip& slip : slips)
            matrix += outerProduct(slip.direction);
        across = mainAxisOf(matrix);
        slips = slipsAlong(std::move(slips), across, minCosine);
    }
    // The edges are made parallel and put on one line, so that no body's patch among them can suggest a shift along
    // them or a magnification. They are then spread only if they are long, which the ends of two carts are not.
    for (Slip& slip : slips)
        slip = {slip.place - dot(slip.place, across) * across, across, dot(slip.direction, across) * slip.distance};
    return isSpread(slips) ? Evidence{std::move(slips), across} : Evidence();
}

Evidence agreeingWith(std::span<const Slip> slips, const Correction& correction, double tolerance)
{
    std::vector<Slip> agreeing;
    for (const Slip& slip : slips) {
        double distance = slip.distance;
        for (std::size_t term = 0; term < 4; ++term)
            distance -= slip.effects()[term] * correction[term];
        if (std::abs(distance) < tolerance)
            agreeing.push_back(slip);
    }
    return evidenceAmong(std::move(agreeing));
}

/// Least squares, in which whatever the patches leave open stays as it was.
Correction correctionFor(std::span<const Slip> slips)
{
    constexpr double damping = 0.2;
    std::array<std::array<double, 5>, 4> rows = {};
    for (const Slip& slip : slips) {
        const std::array<double, 4> effects = slip.effects();
        for (std::size_t row = 0; row < 4; ++row) {
            for (std::size_t column = 0; column < 4; ++column)
                rows[row][column] += effects[row] * effects[column];
            rows[row][4] += effects[row] * slip.distance;
        }
    }
    for (std::size_t row = 0; row < 4; ++row)
        rows[row][row] += damping;
    for (std::size_t pivot = 0; pivot < 4; ++pivot) {
        for (std::size_t row = 0; row < 4; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = 0; column < 5; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    return {rows[0][4] / rows[0][0], rows[1][4] / rows[1][1], rows[2][4] / rows[2][2], rows[3][4] / rows[3][3]};
}

struct Agreement {
    Pose pose;
    std::size_t support = 0;
    std::optional<Vec2> onlyDirection = {}; ///< As in `Evidence`.
};

/// Improves a pose on one level of the pyramid, whose pixels are `size` pixels of the frame wide.
Agreement refined(const Pose& pose, std::span<const Feature> features, const Greys& greys, double size)
{
    const Pose toFrame = {{size, 0}, Vec2{size - 1, size - 1} / 2};
    const Pose expected = toFrame.inverse().after(pose).after(toFrame);
    const Vec2 middle = Cell{greys.width, greys.height}.centre() / 2;
    std::vector<Slip> slips;
    std::vector<Vec2> proposals = {{}};
    for (const Feature& feature : features) {
        const Vec2 place = feature.corner.centre() + Vec2{featureSide - 1, featureSide - 1} / 2;
        if (const std::optional<Vec2> shift = shiftOf(feature, greys, expected(place) - place)) {
            proposals.push_back(place + *shift - expected(place));
            for (const Vec2 direction : feature.directions)
                slips.push_back({(expected(place) - middle) / length(middle), unit(direction),
                                 dot(unit(direction), proposals.back())});
        }
    }
    Evidence agreeing;
    constexpr double clearlyMore = 1.1;
    for (const Vec2 proposal : proposals) {
        if (clearlyMore * static_cast<double>(agreeing.slips.size()) >= static_cast<double>(slips.size()))
            break;
        constexpr double roughly = 0.4; // In pixels, as are the tolerances below.
        Evidence own = agreeingWith(slips, {0, 0, proposal.x, proposal.y}, roughly);
        if (static_cast<double>(own.slips.size()) > clearlyMore * static_cast<double>(agreeing.slips.size()))
            agreeing = std::move(own);
    }
    for (const double tolerance : {0.5, 0.4, 0.3})
        agreeing = agreeingWith(slips, correctionFor(agreeing.slips), tolerance);
    Correction correction = correctionFor(agreeing.slips);
    // A patch in which a body stood on the edge slips a little once the body has left, and edges alone have too few
    // patches to outweigh it.
    if (agreeing.onlyDirection) {
        for (const double tolerance : {0.2, 0.1}) {
            if (const Evidence close = agreeingWith(agreeing.slips, correction, tolerance); !close.slips.empty())
                correction = correctionFor(close.slips);
        }
    }
    Pose change = {Vec2{1, 0} + Vec2{correction[0], correction[1]} / length(middle)};
    change.shift = middle - change.turned(middle) + Vec2{correction[2], correction[3]};
    return {toFrame.after(change).after(expected).after(toFrame.inverse()), agreeing.slips.size(),
            agreeing.onlyDirection};
}

/// The pose `to`, but with the magnification of `from`, and with `middle` moved from there only along the direction.
Pose movedOnlyAlong(Vec2 direction, const Pose& from, const Pose& to, Vec2 middle)
{
    Pose pose = {length(from.turn) * unit(to.turn)};
    pose.shift = from(middle) + dot(direction, to(middle) - from(middle)) * direction - pose.turned(middle);
    return pose;
}

} // namespace

Pose CameraMotion::follow(const Picture& frame)
{
    std::array<Greys, 3> levels = {
        halved(frame, [](Pixel pixel) { return static_cast<float>(pixel.brightness()) / 3; })};
    for (std::size_t level = 1; level < levels.size(); ++level)
        levels[level] = halved(levels[level - 1], [](float grey) { return grey; });

    Agreement found = refined(m_fromKey, m_features[0], levels[0], 2);
    // After a jolt, the patches are too far away to be found on the finest level alone.
    if (10 * found.support <= 8 * m_bestSupport || m_bestSupport == 0) {
        Agreement wide = {m_fromKey};
        for (std::size_t level = levels.size(); level-- > 0;)
            wide = refined(wide.pose, m_features[level], levels[level], 2 << level);
        // The coarse levels blur bodies over much of the picture, so only what the finest level can confirm is kept.
        if (wide.onlyDirection) {
            const Vec2 middle = Cell{frame.width, frame.height}.centre() / 2;
            wide =
                refined(movedOnlyAlong(*wide.onlyDirection, m_fromKey, wide.pose, middle), m_features[0], levels[0], 2);
        }
        found = wide.support > found.support ? wide : found;
    }
    m_fromKey = found.pose;
    m_bestSupport = std::max(m_bestSupport, found.support);
    const Pose pose = m_fromKey.after(m_keyPose);
    if (2 * found.support <= m_bestSupport) {
        std::ranges::transform(levels, m_features.begin(), featuresOf);
        m_keyPose = pose;
        m_fromKey = {};
        m_bestSupport = 0;
    }
    return pose;
}

} // namespace carom::tracking
