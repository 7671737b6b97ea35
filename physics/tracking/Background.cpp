#include "physics/tracking/Background.h"

#include "physics/core/Assertion.h"

#include <array>
#include <bit>
#include <climits>

namespace carom::tracking {
namespace {

/// The tolerance of a pixel that no frame has shown.
constexpr std::uint8_t unseen = 255;
constexpr std::size_t maxBackgroundSamples = 32;

/// Each pixel is the source's nearest one. The tolerances at edges allow for the half pixel by which it may be off.
Picture resampled(const Picture& source, const Pose& toSource, int width, int height)
{
    if (toSource == Pose() && width == source.width && height == source.height)
        return source;
    Picture result(width, height, {.tolerance = unseen});
    for (int y = 0; y < height; ++y) {
        Vec2 place = toSource(Cell{0, y}.centre()) + Vec2{0.5, 0.5};
        Pixel* row = result.row(y);
        for (int x = 0; x < width; ++x, place += toSource.turn) {
            if (place.x >= 0 && place.y >= 0 && place.x < source.width && place.y < source.height)
                row[x] = source[{static_cast<int>(place.x), static_cast<int>(place.y)}];
        }
    }
    return result;
}

/// Lamps flicker and cameras change their exposure, so a picture is given the other's brightness and tint.
void matchExposure(Picture& picture, const Picture& other)
{
    constexpr std::size_t stride = 211;
    constexpr int dark = 20;
    for (std::uint8_t Pixel::*channel : {&Pixel::red, &Pixel::green, &Pixel::blue}) {
        std::vector<double> ratios;
        for (std::size_t index = 0; index < picture.values.size(); index += stride) {
            const Pixel own = picture.values[index];
            if (own.tolerance != unseen && own.*channel > dark && other.values[index].*channel > dark)
                ratios.push_back(static_cast<double>(other.values[index].*channel) / own.*channel);
        }
        const double gain = ratios.empty() ? 1 : std::clamp(quantile(std::move(ratios)), 0.6, 1.6);
        if (std::abs(gain - 1) < 0.012)
            continue;
        std::array<std::uint8_t, 256> table = {};
        for (std::size_t value = 0; value < table.size(); ++value)
            table[value] = static_cast<std::uint8_t>(std::min(255.0, std::round(gain * static_cast<double>(value))));
        for (Pixel& pixel : picture.values)
            pixel.*channel = table[pixel.*channel];
    }
}

/// The median of each channel. It is unseen if there are no pixels.
Pixel medianPixel(std::span<const Pixel> pixels)
{
    if (pixels.empty())
        return {.tolerance = unseen};
    Pixel median;
    for (std::uint8_t Pixel::*channel : {&Pixel::red, &Pixel::green, &Pixel::blue}) {
        std::array<std::uint8_t, maxBackgroundSamples> values = {};
        values.fill(255);
        std::ranges::transform(pixels, values.begin(), channel);
        // The median is found bit by bit, because counting has no branches, and is far quicker than sorting.
        std::uint8_t found = 0;
        for (std::uint8_t bit = 128; bit != 0; bit /= 2) {
            const std::uint8_t tried = found | bit;
            std::uint8_t below = 0;
            for (const std::uint8_t value : values)
                below += value < tried ? 1 : 0;
            found = below <= pixels.size() / 2 ? tried : found;
        }
        median.*channel = found;
    }
    return median;
}

/// Whether the region is where a body rests in the median and has left the sample. The sample's pixels then continue
/// their surroundings without a seam, where the median's own have the body's edge.
bool isLeftByBody(Region region, Mask& scratch, const Picture& seen, const Picture& median)
{
    // The body's shadow has no sharp edge, and is left out.
    std::vector<int> squares;
    for (const Cell cell : region)
        squares.push_back(squaredDistance(seen[cell], median[cell]));
    std::erase_if(region, [&, faint = quantile(squares, 0.8) / 6](Cell cell) {
        return squaredDistance(seen[cell], median[cell]) < faint;
    });
    for (const Cell cell : region)
        scratch[cell] = 1;
    double seam = 0;
    double edge = 0;
    for (const Cell cell : region) {
        for (const Cell way : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            if (!seen.contains(cell, 2) || scratch[cell + way] != 0)
                continue;
            const Cell inside = scratch[cell - way] != 0 ? cell - way : cell;
            seam += std::sqrt(std::min(squaredDistance(seen[inside], median[cell + way + way]),
                                       squaredDistance(seen[inside], seen[cell + way + way])));
            edge += std::sqrt(squaredDistance(median[inside], median[cell + way + way]));
        }
    }
    for (const Cell cell : region)
        scratch[cell] = 0;
    constexpr double clearlySharper = 1.6;
    return edge > clearlySharper * seam;
}

/// A few of the pixels just outside the region. Those that are surely the room's are preferred.
std::vector<Pixel> coloursAround(const Region& region, const Mask& differs, const Mask& isContested,
                                 const Picture& seen)
{
    std::vector<Pixel> all;
    std::vector<Pixel> sure;
    for (const Cell cell : region) {
        for (const Cell way : {Cell{3, 0}, {-3, 0}, {0, 3}, {0, -3}}) {
            if (!seen.contains(cell + way) || differs[cell + way] != 0)
                continue;
            all.push_back(seen[cell + way]);
            if (isContested[cell + way] == 0)
                sure.push_back(seen[cell + way]);
        }
    }
    if (!sure.empty())
        all = std::move(sure);
    constexpr std::size_t enough = 32;
    std::vector<Pixel> few;
    for (std::size_t index = 0; index < all.size(); index += all.size() / enough + 1)
        few.push_back(all[index]);
    return few;
}

} // namespace

bool Foreground::isShaded(Cell cell) const
{
    const Vec3 seen = frame[cell].colour();
    const Vec3 lit = room[cell].colour();
    const double share = dot(seen, lit) / std::max(1.0, dot(lit, lit));
    constexpr double deepestShadow = 0.4;
    return share > deepestShadow && share < 1 && length(seen - share * lit) < 6 + 0.07 * length(seen);
}

Mask Foreground::mask(bool withShadows) const
{
    Mask result(frame.width, frame.height);
    for (const Cell cell : changed)
        result[cell] = withShadows || !isShaded(cell) ? 1 : 0;
    return result;
}

Foreground Background::compare(const Picture& frame, const Pose& pose) const
{
    Foreground foreground = {frame, resampled(picture, pose.after(toRoom).inverse(), frame.width, frame.height)};
    matchExposure(foreground.room, frame);
    for (int y = 0; y < frame.height; ++y) {
        const Pixel* seen = frame.row(y);
        const Pixel* room = foreground.room.row(y);
        for (int x = 0; x < frame.width; ++x) {
            if (squaredDistance(seen[x], room[x]) > room[x].tolerance * room[x].tolerance
                && room[x].tolerance != unseen)
                foreground.changed.push_back({x, y});
        }
    }
    if (2 * foreground.changed.size() > frame.values.size())
        foreground.changed.clear();
    return foreground;
}

BackgroundBuilder::BackgroundBuilder(std::vector<PosedFrame> samples)
    : m_samples(std::move(samples))
{
    CAROM_ASSERT(!m_samples.empty() && m_samples.size() <= maxBackgroundSamples);
    const PosedFrame& middle = m_samples[m_samples.size() / 2];
    const Cell size = {middle.picture.width, middle.picture.height};
    Vec2 drift;
    for (const PosedFrame& sample : m_samples) {
        const Vec2 way = middle.pose.after(sample.pose.inverse())(size.centre() / 2) - size.centre() / 2;
        drift = {std::max(drift.x, std::abs(way.x)), std::max(drift.y, std::abs(way.y))};
        m_isCameraMoving = m_isCameraMoving || sample.pose != middle.pose;
    }
    // The background reaches beyond one frame, as far as the camera has looked and the memory allows.
    const Cell margin = Cell::nearest({std::min(drift.x, size.x / 10.0), std::min(drift.y, size.y / 10.0)});
    m_background = {Picture(size.x + 2 * margin.x, size.y + 2 * margin.y),
                    middle.pose.inverse().after({.shift = -margin.centre()})};
    m_uncovered = {m_background.picture.width, m_background.picture.height};
    m_isContested = {m_uncovered.width, m_uncovered.height};
    std::swap(m_samples.front(), m_samples[m_samples.size() / 2]);
}

bool BackgroundBuilder::step()
{
    constexpr std::size_t bands = 48;
    const int height = m_background.picture.height;
    const auto rowOf = [height](std::size_t band) { return height * static_cast<int>(band) / static_cast<int>(bands); };
    const auto goOn = [this](std::size_t partCount, Stage next) {
        m_part = (m_part + 1) % partCount;
        m_stage = m_part == 0 ? next : m_stage;
    };
    switch (m_stage) {
    case Stage::Aligning:
        align(m_samples[m_part]);
        goOn(m_samples.size(), Stage::Medians);
        break;
    case Stage::Medians:
        takeMedians(rowOf(m_part), rowOf(m_part + 1));
        goOn(bands, Stage::Tolerances);
        break;
    case Stage::Tolerances: {
        setTolerances();
        // Where a body has only ever moved by a part of its length, the rest of it shows in a second round.
        const bool hasMended =
            std::ranges::any_of(m_uncovered.values, [](std::uint32_t bits) { return std::popcount(bits) > 1; });
        std::ranges::fill(m_uncovered.values, 0);
        m_stage = Stage::Uncovering;
        ++m_roundCount;
        return m_roundCount == 1 || (m_roundCount == 2 && hasMended);
    }
    case Stage::Uncovering:
        findUncovered(m_part);
        goOn(m_samples.size(), Stage::Medians);
        break;
    }
    return true;
}

void BackgroundBuilder::align(PosedFrame& sample) const
{
    for (Pixel& pixel : sample.picture.values)
        pixel.tolerance = 0;
    sample.picture = resampled(sample.picture, sample.pose.after(m_background.toRoom), m_background.picture.width,
                               m_background.picture.height);
    sample.pose = m_background.toRoom.inverse();
    matchExposure(sample.picture, m_samples.front().picture);
}

/// The first time, it takes all the samples. The second time, it mends the pixels that some of them have uncovered.
void BackgroundBuilder::takeMedians(int firstRow, int endRow)
{
    const bool mends = m_noise > 0;
    std::array<Pixel, maxBackgroundSamples> pixels;
    for (Cell cell = {0, firstRow}; cell.y < endRow; ++cell.y) {
        for (cell.x = 0; cell.x < m_uncovered.width; ++cell.x) {
            if (mends && std::popcount(m_uncovered[cell]) < 2)
                continue;
            std::size_t count = 0;
            for (std::size_t sample = 0; sample < m_samples.size(); ++sample) {
                const Pixel pixel = m_samples[sample].picture[cell];
                if (pixel.tolerance != unseen && (!mends || (m_uncovered[cell] >> sample & 1U) != 0))
                    pixels[count++] = pixel;
            }
            const Pixel median = m_background.picture[cell] = medianPixel(std::span(pixels).first(count));
            constexpr int clearChange = 60;
            const std::ptrdiff_t others = std::ranges::count_if(std::span(pixels).first(count), [median](Pixel pixel) {
                return squaredDistance(pixel, median) > clearChange * clearChange;
            });
            m_isContested[cell] = 5 * others > static_cast<std::ptrdiff_t>(count) ? 1 : 0;
        }
    }
}

void BackgroundBuilder::findUncovered(std::size_t sample)
{
    const Picture& seen = m_samples[sample].picture;
    const Picture& median = m_background.picture;
    Mask differs(seen.width, seen.height);
    std::ranges::transform(seen.values, median.values, differs.values.begin(), [](Pixel own, Pixel usual) {
        return own.tolerance != unseen && squaredDistance(own, usual) > usual.tolerance * usual.tolerance;
    });
    const auto uncover = [&](const Region& region) {
        // The body's blurred rim lies within the tolerance, and is taken too.
        for (const Cell cell : region) {
            for (int near = 0; near < 25 && seen.contains(cell, 2); ++near)
                m_uncovered[cell + Cell{near % 5 - 2, near / 5 - 2}] |= 1U << sample;
        }
    };
    Mask roomLike(seen.width, seen.height);
    Mask scratch = roomLike;
    constexpr std::size_t minArea = 12;
    for (const Region& region : regionsOf(differs)) {
        if (region.size() < minArea || region.size() > seen.values.size() / 8)
            continue;
        // The place that one body has left may touch another body, so each pixel is also held against the surroundings.
        const std::vector<Pixel> around = coloursAround(region, differs, m_isContested, seen);
        const auto strangenessOf = [&](Pixel pixel) {
            int least = INT_MAX;
            for (const Pixel other : around)
                least = std::min(least, squaredDistance(pixel, other));
            return std::sqrt(least);
        };
        const bool isWhollyLeft = isLeftByBody(region, scratch, seen, median);
        Region left;
        for (const Cell cell : region) {
            if (strangenessOf(seen[cell]) < strangenessOf(median[cell]) + (isWhollyLeft ? 2 * m_noise : 0))
                left.push_back(cell);
        }
        if (isWhollyLeft) {
            uncover(left);
            continue;
        }
        for (const Cell cell : left)
            roomLike[cell] = 1;
        for (const Cell seed : left) {
            if (const Region part = takeRegion(roomLike, seed);
                part.size() >= minArea && isLeftByBody(part, scratch, seen, median))
                uncover(part);
        }
    }
}

void BackgroundBuilder::setTolerances()
{
    Picture& picture = m_background.picture;
    constexpr std::size_t stride = 499;
    std::vector<int> squares;
    for (const PosedFrame& sample : m_samples) {
        for (std::size_t index = 0; index < picture.values.size(); index += stride) {
            if (sample.picture.values[index].tolerance != unseen)
                squares.push_back(squaredDistance(sample.picture.values[index], picture.values[index]));
        }
    }
    // Compression moves a colour by about this much even where there is no noise.
    constexpr int leastTolerance = 20;
    constexpr double perUsualDistance = 4;
    m_noise =
        std::clamp(static_cast<int>(perUsualDistance * std::sqrt(quantile(std::move(squares)))), leastTolerance, 80);
    const double edgeShare = m_isCameraMoving ? 0.6 : 0.25;
    for (Cell cell; cell.y < picture.height; ++cell.y) {
        for (cell.x = 0; cell.x < picture.width; ++cell.x) {
            if (picture[cell].tolerance == unseen)
                continue;
            const int edge = picture.contains(cell, 1)
                                 ? std::max(squaredDistance(picture[cell - Cell{1, 0}], picture[cell + Cell{1, 0}]),
                                            squaredDistance(picture[cell - Cell{0, 1}], picture[cell + Cell{0, 1}]))
                                 : 0;
            picture[cell].tolerance = static_cast<std::uint8_t>(
                std::min(unseen - 1.0, std::sqrt(m_noise * m_noise + edgeShare * edgeShare * edge)));
        }
    }
}

} // namespace carom::tracking
