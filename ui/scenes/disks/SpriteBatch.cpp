#include "ui/scenes/disks/SpriteBatch.h"

#include <QPainter>
#include <QtConcurrentRun>
#include <QtEndian>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>

namespace carom {
namespace {

constexpr double sizesPerPixel = 4;
constexpr int wordBits = 64;
constexpr int byteBits = 8;
constexpr int bandHeight = wordBits; ///< So that a word has a bit for each row.
/// So many columns fit into a word that starts at a whole byte, wherever in that byte they start.
constexpr int stripWidth = wordBits - byteBits;
constexpr QRgb wholeShare = 256;
/// What lies behind a pixel of this alpha could not be seen in it.
constexpr QRgb nearlyOpaque = 248;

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
    m_height = m_layer.height();
    m_used = {QPoint(m_width, m_height), QPoint(-1, -1)};
    m_bytesPerRow = (m_width + 2 * wordBits) / byteBits + 1;
    m_covered.resize(static_cast<std::size_t>(m_bytesPerRow * m_height));
    m_bands.resize(static_cast<std::size_t>((m_height + bandHeight - 1) / bandHeight));
    int top = 0;
    for (Band& band : m_bands) {
        band.top = top;
        band.bottom = top = std::min(top + bandHeight, m_height);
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
    const int strips = (sprite.side + stripWidth - 1) / stripWidth;
    sprite.masks.resize(static_cast<std::size_t>(strips) * static_cast<std::size_t>(sprite.side));
    for (int row = 0; row < sprite.side; ++row) {
        for (int column = 0; column < sprite.side; ++column) {
            const double distance = std::hypot(row - middle, column - middle);
            const auto shareWithin = [distance](double edge) {
                return static_cast<std::uint16_t>(wholeShare * std::clamp(edge + 0.5 - distance, 0.0, 1.0));
            };
            sprite.pixels.push_back(
                {shareWithin(inner), static_cast<std::uint16_t>(shareWithin(outer) - shareWithin(inner))});
            const int mask = column / stripWidth * sprite.side + row;
            sprite.masks[static_cast<std::size_t>(mask)] |= Bits(shareWithin(outer) > 0) << column % stripWidth;
        }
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
    m_used.setCoords(std::min(m_used.left(), corner.x()), std::min(m_used.top(), corner.y()),
                     std::max(m_used.right(), corner.x() + side - 1), std::max(m_used.bottom(), corner.y() + side - 1));
    const int bottom = std::min(corner.y() + side, m_height);
    for (int top = std::max(0, corner.y()); top < bottom; top += bandHeight - top % bandHeight)
        m_bands[static_cast<std::size_t>(top / bandHeight)].commands.push_back({corner, size, fill, rim});
}

void SpriteBatch::draw(const Band& band, const DrawCommand& command, QRgb* layer)
{
    const Sprite& sprite = m_sprites[command.size];
    const std::ptrdiff_t side = sprite.side;
    const std::ptrdiff_t width = m_width;
    const std::ptrdiff_t bytesPerRow = m_bytesPerRow;
    const std::ptrdiff_t top = std::max(band.top, command.corner.y());
    const std::ptrdiff_t rows = std::min(band.bottom, command.corner.y() + sprite.side) - top;
    const std::ptrdiff_t firstRow = top - command.corner.y();
    const Channels fillChannels = spread(command.fill);
    const Channels rimChannels = spread(command.rim);

    for (int column = 0; column < side; column += stripWidth) {
        const int left = command.corner.x() + column;
        if (left <= -stripWidth || left >= width)
            continue;
        const int shift = (left + wordBits) % byteBits;
        std::uint8_t* const covered = m_covered.data() + top * bytesPerRow + (left + wordBits) / byteBits;
        const Bits* const masks = sprite.masks.data() + column / stripWidth * side + firstRow;
        const auto coveredIn = [=](std::ptrdiff_t row) { return qFromLittleEndian<Bits>(covered + row * bytesPerRow); };

        // In a crowd most rows are hidden. Listing the others first spares a branch that cannot be predicted.
        Bits openRows = 0;
        for (std::ptrdiff_t row = 0; row < rows; ++row)
            openRows |= Bits((masks[row] & ~(coveredIn(row) >> shift)) != 0) << row;
        for (; openRows != 0; openRows &= openRows - 1) {
            const std::ptrdiff_t row = std::countr_zero(openRows);
            const Coverage* const shares = sprite.pixels.data() + (firstRow + row) * side + column;
            const std::ptrdiff_t rowStart = (top + row) * width + left;
            const Bits before = coveredIn(row);
            Bits filled = 0;
            for (Bits open = masks[row] & ~(before >> shift); open != 0; open &= open - 1) {
                const int bit = std::countr_zero(open);
                const auto [fill, rim] = shares[bit];
                QRgb& pixel = layer[rowStart + bit];
                const Channels room = wholeShare - (pixel >> 24U) - (pixel >> 31U);
                pixel += packed(scaledDown(scaledDown(fillChannels * fill + rimChannels * rim) * room));
                filled |= Bits(pixel >> 24U >= nearlyOpaque) << bit;
            }
            qToLittleEndian(before | filled << shift, covered + row * bytesPerRow);
        }
    }
}

/// Empties the band, and marks what lies left and right of the layer as covered, so that nothing is drawn there.
void SpriteBatch::clear(const Band& band, QRgb* layer)
{
    for (std::ptrdiff_t y = band.top; y < band.bottom; ++y) {
        std::fill_n(layer + y * m_width + m_used.left(), m_used.width(), 0);
        std::uint8_t* const row = m_covered.data() + y * m_bytesPerRow;
        std::fill_n(row, m_bytesPerRow, 0xFF);
        std::uint8_t* const last = std::fill_n(row + sizeof(Bits), m_width / byteBits, 0);
        *last = static_cast<std::uint8_t>(0xFF << m_width % byteBits);
    }
}

void SpriteBatch::finish(QPainter& painter)
{
    m_used = m_used.isValid() ? m_used & m_layer.rect() : QRect();
    if (m_used.isEmpty())
        return;
    QRgb* const layer = reinterpret_cast<QRgb*>(m_layer.bits());
    std::atomic<std::size_t> taken = 0;
    const auto drawBands = [&] {
        for (std::size_t next = taken++; next < m_bands.size(); next = taken++) {
            const Band& band = m_bands[next];
            clear(band, layer);
            for (const DrawCommand& command : band.commands)
                draw(band, command, layer);
        }
    };
    // If the pool is busy with a sweep, waitForFinished runs the unstarted task on this thread, so it cannot stall.
    QFuture<void> worker = QtConcurrent::run(drawBands);
    drawBands();
    worker.waitForFinished();
    painter.drawImage(m_origin + QPointF(m_used.topLeft()) / m_pixelRatio, m_layer, m_used);
}

} // namespace carom
