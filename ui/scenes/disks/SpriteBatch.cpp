#include "ui/scenes/disks/SpriteBatch.h"

#include "physics/model/run/Worker.h"

#include <QPainter>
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
constexpr std::uint32_t wholeShare = 256;

/// Four pixels that are blended at once.
constexpr int quadWidth = 4;
using Quad = std::uint32_t __attribute__((vector_size(quadWidth * sizeof(std::uint32_t))));
/// Two channels of each of them, with 16 bits for a channel, so that one multiplication scales all.
using Channels = std::uint16_t __attribute__((vector_size(sizeof(Quad))));

Channels channelsAt(const std::uint32_t* values)
{
    return qFromUnaligned<Channels>(values);
}

/// A colour in every pixel of a quad.
struct Ink {
    explicit Ink(QRgb colour)
        : blueRed(std::bit_cast<Channels>(Quad{} + colour) & 0xFF)
        , greenAlpha(std::bit_cast<Channels>(Quad{} + colour) >> byteBits)
    {
    }

    Channels blueRed;
    Channels greenAlpha;
};

/// Adds the two inks, in their shares, to the room that is left in four premultiplied pixels.
void blendBehind(QRgb* pixels, const Ink& fill, Channels fillShares, const Ink& rim, Channels rimShares)
{
    const Quad front = qFromUnaligned<Quad>(pixels);
    const Quad room = wholeShare - (front >> 24U) - (front >> 31U);
    const auto scaled = [&](Channels fillChannels, Channels rimChannels) {
        const Channels mixed = (fillChannels * fillShares + rimChannels * rimShares) >> byteBits;
        return mixed * std::bit_cast<Channels>(room | room << 16U) >> byteBits;
    };
    const Channels added = scaled(fill.blueRed, rim.blueRed) | scaled(fill.greenAlpha, rim.greenAlpha) << byteBits;
    qToUnaligned(front + std::bit_cast<Quad>(added), pixels);
}

} // namespace

void SpriteBatch::begin(const QRectF& area, double pixelRatio, std::size_t depthCount)
{
    const QRect pixels = area.toAlignedRect();
    m_origin = pixels.topLeft();
    if (std::exchange(m_pixelRatio, pixelRatio) != pixelRatio)
        m_sprites.clear();
    m_size = pixels.size() * pixelRatio;
    // A quad that starts in the last column must not reach into the next row, which may be another thread's.
    if (const QSize padded = m_size.grownBy({0, 0, quadWidth, 0}); m_layer.size() != padded)
        m_layer = QImage(padded, QImage::Format_ARGB32_Premultiplied);
    m_layer.setDevicePixelRatio(pixelRatio);
    m_used = {QPoint(m_size.width(), m_size.height()), QPoint(-1, -1)};
    m_coveredBytesPerRow = (m_size.width() + 2 * wordBits) / byteBits + 1;
    m_covered.resize(static_cast<std::size_t>(m_coveredBytesPerRow * m_size.height()));
    m_depthCount = depthCount;
    m_commands.resize(static_cast<std::size_t>((m_size.height() + bandHeight - 1) / bandHeight) * depthCount);
    for (std::vector<DrawCommand>& commands : m_commands)
        commands.clear();
}

void SpriteBatch::rasterise(std::size_t size)
{
    m_sprites.resize(std::max(m_sprites.size(), size + 1));
    Sprite& sprite = m_sprites[size];
    const double outer = static_cast<double>(size) / sizesPerPixel;
    const double inner = outer - std::min(0.16 * outer, 1.5 * m_pixelRatio);
    sprite.side = static_cast<int>(std::ceil(2 * outer));
    const double middle = (sprite.side - 1) / 2.0;
    sprite.sharesPerRow = std::min(sprite.side, stripWidth) + quadWidth;
    for (int strip = 0; strip < sprite.side; strip += stripWidth) {
        for (int row = 0; row < sprite.side; ++row) {
            Bits& touched = sprite.touched.emplace_back();
            Bits& hidden = sprite.hidden.emplace_back();
            for (int bit = 0; bit < sprite.sharesPerRow; ++bit) {
                const double distance = std::hypot(row - middle, strip + bit - middle);
                const auto shareWithin = [=](double edge) {
                    const double share = bit < stripWidth ? std::clamp(edge + 0.5 - distance, 0.0, 1.0) : 0;
                    return static_cast<std::uint32_t>(wholeShare * share);
                };
                constexpr std::uint32_t bothHalves = 0x10001;
                sprite.fillShares.push_back(bothHalves * shareWithin(inner));
                sprite.rimShares.push_back(bothHalves * (shareWithin(outer) - shareWithin(inner)));
                touched |= Bits(shareWithin(outer) > 0) << bit;
                hidden |= Bits(shareWithin(outer) == wholeShare) << bit;
            }
        }
    }
}

void SpriteBatch::drawBehind(QPointF centre, double radius, QRgb fill, QRgb rim, std::size_t depth)
{
    // Large discs come in whole pixels, which bounds what the sprites can take.
    constexpr double fineUpTo = 16;
    radius = std::max(1.0, radius * m_pixelRatio);
    const std::uint32_t size =
        static_cast<std::uint32_t>((radius < fineUpTo ? radius : std::floor(radius)) * sizesPerPixel);
    if (size >= m_sprites.size() || m_sprites[size].side == 0)
        rasterise(size);
    const int side = m_sprites[size].side;
    const QPoint corner = ((centre - m_origin) * m_pixelRatio - QPointF(side, side) / 2).toPoint();
    m_used.setCoords(std::min(m_used.left(), corner.x()), std::min(m_used.top(), corner.y()),
                     std::max(m_used.right(), corner.x() + side - 1), std::max(m_used.bottom(), corner.y() + side - 1));
    const int bottom = std::min(corner.y() + side, m_size.height());
    for (int top = std::max(0, corner.y()); top < bottom; top += bandHeight - top % bandHeight)
        m_commands[static_cast<std::size_t>(top / bandHeight) * m_depthCount + depth].push_back(
            {corner, size, fill, rim});
}

void SpriteBatch::draw(const DrawCommand& command, int bandTop, int bandBottom, QRgb* layer)
{
    const Sprite& sprite = m_sprites[command.size];
    const std::ptrdiff_t side = sprite.side;
    const std::ptrdiff_t width = m_size.width();
    const std::ptrdiff_t bytesPerRow = m_coveredBytesPerRow;
    const std::ptrdiff_t top = std::max(bandTop, command.corner.y());
    const std::ptrdiff_t rows = std::min(bandBottom, command.corner.y() + sprite.side) - top;
    const std::ptrdiff_t sharesPerRow = sprite.sharesPerRow;

    for (int column = 0; column < side; column += stripWidth) {
        const int left = command.corner.x() + column;
        if (left <= -stripWidth || left >= width)
            continue;
        const int shift = (left + wordBits) % byteBits;
        std::uint8_t* const covered = m_covered.data() + top * bytesPerRow + (left + wordBits) / byteBits;
        const std::ptrdiff_t firstRow = column / stripWidth * side + top - command.corner.y();
        const Bits* const touched = sprite.touched.data() + firstRow;
        const auto coveredIn = [=](std::ptrdiff_t row) { return qFromLittleEndian<Bits>(covered + row * bytesPerRow); };

        // In a crowd most rows are hidden. Listing the others first spares a branch that cannot be predicted.
        Bits openRows = 0;
        for (std::ptrdiff_t row = rows - 1; row >= 0; --row)
            openRows = 2 * openRows + Bits((touched[row] << shift & ~coveredIn(row)) != 0);
        if (openRows == 0)
            continue;

        const Ink fill(command.fill);
        const Ink rim(command.rim);
        const Bits* const hidden = sprite.hidden.data() + firstRow;
        const std::uint32_t* const fillShares = sprite.fillShares.data();
        const std::uint32_t* const rimShares = sprite.rimShares.data();
        for (; openRows != 0; openRows &= openRows - 1) {
            const std::ptrdiff_t row = std::countr_zero(openRows);
            const std::ptrdiff_t inSprite = (firstRow + row) * sharesPerRow;
            const std::ptrdiff_t inLayer = (top + row) * (width + quadWidth) + left;
            const Bits before = coveredIn(row);
            for (Bits open = touched[row] & ~(before >> shift); open != 0;) {
                const int bit = std::countr_zero(open);
                blendBehind(layer + (inLayer + bit), fill, channelsAt(fillShares + inSprite + bit), rim,
                            channelsAt(rimShares + inSprite + bit));
                open &= ~Bits(0) << (bit + quadWidth);
            }
            qToLittleEndian(before | hidden[row] << shift, covered + row * bytesPerRow);
        }
    }
}

void SpriteBatch::drawBand(int band, QRgb* layer)
{
    const int width = m_size.width();
    const int top = band * bandHeight;
    const int bottom = std::min(top + bandHeight, m_size.height());
    for (std::ptrdiff_t y = top; y < bottom; ++y) {
        std::fill_n(layer + y * (width + quadWidth) + m_used.left(), m_used.width(), 0);
        // What lies left and right of the layer counts as covered, so that nothing is drawn there.
        std::uint8_t* const row = m_covered.data() + y * m_coveredBytesPerRow;
        std::fill_n(row, m_coveredBytesPerRow, 0xFF);
        std::uint8_t* const last = std::fill_n(row + sizeof(Bits), width / byteBits, 0);
        *last = static_cast<std::uint8_t>(0xFF << width % byteBits);
    }
    for (std::size_t depth = 0; depth < m_depthCount; ++depth) {
        for (const DrawCommand& command : m_commands[static_cast<std::size_t>(band) * m_depthCount + depth])
            draw(command, top, bottom, layer);
    }
}

void SpriteBatch::finish(QPainter& painter)
{
    m_used = m_used.isValid() ? m_used & QRect(QPoint(), m_size) : QRect();
    if (m_used.isEmpty())
        return;
    QRgb* const layer = reinterpret_cast<QRgb*>(m_layer.bits());
    std::atomic<int> taken = 0;
    const auto drawBands = [&] {
        for (int band = taken++; band * bandHeight < m_size.height(); band = taken++)
            drawBand(band, layer);
    };
    Worker worker;
    worker.start(drawBands);
    drawBands();
    worker.wait();
    painter.drawImage(m_origin + QPointF(m_used.topLeft()) / m_pixelRatio, m_layer, m_used);
}

} // namespace carom
