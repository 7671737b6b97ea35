#include "ui/scenes/disks/SpriteBatch.h"

#include <QPainter>
#include <QtConcurrentRun>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>

namespace carom {
namespace {

constexpr double sizesPerPixel = 4;
constexpr int bandHeight = 64;
constexpr int wordBits = 64;
constexpr QRgb wholeShare = 256;

/// A pixel with 16 bits for each of its four channels, so that one multiplication scales them all.
using Channels = std::uint64_t;
constexpr Channels lowBytes = 0x00FF00FF00FF00FFU;

Channels spread(QRgb pixel)
{
    return (pixel | Channels(pixel) << 24U) & lowBytes;
}

Channels scaledDown(Channels channels)
{
    return (channels >> 8U) & lowBytes;
}

QRgb packed(Channels channels)
{
    return static_cast<QRgb>(channels | channels >> 24U);
}

} // namespace

void SpriteBatch::begin(const QRectF& area, double pixelRatio)
{
    const QRect pixels = area.toAlignedRect();
    m_origin = pixels.topLeft();
    if (std::exchange(m_pixelRatio, pixelRatio) != pixelRatio)
        m_sprites.clear();
    if (m_layer.size() != pixels.size() * pixelRatio)
        m_layer = QImage(pixels.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    m_layer.setDevicePixelRatio(pixelRatio);
    m_width = m_layer.width();
    m_wordsPerRow = m_width / wordBits + 2;
    m_covered.assign(static_cast<std::size_t>(m_wordsPerRow * m_layer.height()), 0);
    m_bands.resize(static_cast<std::size_t>((m_layer.height() + bandHeight - 1) / bandHeight));
    int top = 0;
    for (Band& band : m_bands) {
        band.top = top;
        band.bottom = top = std::min(top + bandHeight, m_layer.height());
        band.commands.clear();
    }
}

void SpriteBatch::rasterise(std::size_t size)
{
    m_sprites.resize(std::max(m_sprites.size(), size + 1));
    Sprite& sprite = m_sprites[size];
    const double outer = static_cast<double>(size) / sizesPerPixel;
    const double inner = outer - std::min(0.16 * outer, 1.5 * m_pixelRatio);
    sprite.side = static_cast<int>(std::ceil(2 * outer));
    const double middle = (sprite.side - 1) / 2.0;
    for (int row = 0; row < sprite.side; ++row) {
        int empty = 0;
        for (int column = 0; column < sprite.side; ++column) {
            const double distance = std::hypot(row - middle, column - middle);
            const auto shareWithin = [distance](double edge) {
                return static_cast<std::uint16_t>(wholeShare * std::clamp(edge + 0.5 - distance, 0.0, 1.0));
            };
            sprite.pixels.push_back(
                {shareWithin(inner), static_cast<std::uint16_t>(shareWithin(outer) - shareWithin(inner))});
            empty += shareWithin(outer) == 0 ? 1 : 0;
        }
        sprite.margins.push_back(empty / 2);
    }
}

void SpriteBatch::drawBehind(QPointF centre, double radius, QRgb fill, QRgb rim)
{
    // Large discs come in whole pixels, which bounds what the sprites can take.
    constexpr double fineUpTo = 16;
    radius = std::max(1.0, radius * m_pixelRatio);
    const std::size_t size =
        static_cast<std::size_t>((radius < fineUpTo ? radius : std::floor(radius)) * sizesPerPixel);
    if (size >= m_sprites.size() || m_sprites[size].side == 0)
        rasterise(size);
    const int side = m_sprites[size].side;
    const QPoint corner = ((centre - m_origin) * m_pixelRatio - QPointF(side, side) / 2).toPoint();
    const int bottom = std::min(corner.y() + side, m_layer.height());
    for (int top = std::max(0, corner.y()); top < bottom; top += bandHeight - top % bandHeight)
        m_bands[static_cast<std::size_t>(top / bandHeight)].commands.push_back({corner, size, fill, rim});
}

/// In a crowd most discs are wholly hidden, and this tests a disc's bounding square with one AND for each row.
bool SpriteBatch::isCovered(int left, int side, int top, int bottom) const
{
    if (side > wordBits || left < 0 || left + side > m_width)
        return false;
    const Bits* word = m_covered.data() + top * m_wordsPerRow + left / wordBits;
    Bits first = ~Bits(0);
    Bits second = ~Bits(0);
    for (int row = top; row < bottom; ++row, word += m_wordsPerRow) {
        first &= word[0];
        second &= word[1];
    }
    const int shift = left % wordBits;
    return std::countr_one(first >> shift | second << 1U << (wordBits - 1 - shift)) >= side;
}

void SpriteBatch::draw(const Band& band, const DrawCommand& command, QRgb* layer)
{
    const Sprite& sprite = m_sprites[command.size];
    const int side = sprite.side;
    const int width = m_width;
    const QPoint corner = command.corner;
    const int top = std::max(band.top, corner.y());
    const int bottom = std::min(band.bottom, corner.y() + side);
    if (isCovered(corner.x(), side, top, bottom))
        return;
    const Channels fillChannels = spread(command.fill);
    const Channels rimChannels = spread(command.rim);

    for (std::ptrdiff_t y = top; y < bottom; ++y) {
        const std::ptrdiff_t row = y - corner.y();
        const int margin = sprite.margins[static_cast<std::size_t>(row)];
        const int end = std::min(width, corner.x() + side - margin);
        for (int x = std::max(0, corner.x() + margin); x < end;) {
            const int wordStart = x & -wordBits;
            const int stop = std::min(end, wordStart + wordBits);
            Bits& word = m_covered[static_cast<std::size_t>(y * m_wordsPerRow + x / wordBits)];
            Bits covered = word;
            for (Bits open = ~Bits(0) >> (wordBits - (stop - x)) << (x - wordStart) & ~covered; open != 0;
                 open &= open - 1) {
                const int bit = std::countr_zero(open);
                const Coverage shares =
                    sprite.pixels[static_cast<std::size_t>(row * side + wordStart + bit - corner.x())];
                QRgb& pixel = layer[y * width + wordStart + bit];
                const Channels room = wholeShare - (pixel >> 24U) - (pixel >> 31U);
                pixel += packed(scaledDown(scaledDown(fillChannels * shares.fill + rimChannels * shares.rim) * room));
                covered |= Bits(shares.fill + shares.rim == wholeShare) << bit;
            }
            word = covered;
            x = stop;
        }
    }
}

void SpriteBatch::finish(QPainter& painter)
{
    QRgb* const layer = reinterpret_cast<QRgb*>(m_layer.bits());
    std::atomic<std::size_t> taken = 0;
    const auto drawBands = [&] {
        for (std::size_t next = taken++; next < m_bands.size(); next = taken++) {
            const Band& band = m_bands[next];
            std::fill(layer + std::ptrdiff_t(band.top) * m_width, layer + std::ptrdiff_t(band.bottom) * m_width, 0);
            for (const DrawCommand& command : band.commands)
                draw(band, command, layer);
        }
    };
    // If the pool is busy with a sweep, waitForFinished runs the unstarted task on this thread, so it cannot stall.
    QFuture<void> worker = QtConcurrent::run(drawBands);
    drawBands();
    worker.waitForFinished();
    painter.drawImage(m_origin, m_layer);
}

} // namespace carom
