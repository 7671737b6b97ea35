#pragma once

#include <QImage>

#include <vector>

namespace carom {

/// Draws tens of thousands of discs in a frame. With QPainter, the overhead of each `drawImage` call and the overdraw
/// of hidden pixels dominate. Here each size is rasterised once, discs are drawn front to back, and a coverage mask
/// of one bit a pixel skips what is hidden. Two threads share horizontal bands. docs/developers/performance.md has the
/// figures.
class SpriteBatch {
public:
    /// In device pixels. A sprite of a larger disc takes too much memory.
    static constexpr double maxRadius = 256;

    /// Starts on a layer that covers `area` of a device with this pixel ratio.
    void begin(const QRectF& area, double pixelRatio, std::size_t depthCount = 1);
    /// Depth 0 is on top. At one depth, what was drawn earlier stays on top.
    void drawBehind(QPointF centre, double radius, QRgb fill, QRgb rim, std::size_t depth = 0);
    void finish(QPainter& painter);

private:
    using Bits = std::uint64_t;

    struct Sprite {
        int side = 0;
        /// For each strip of `stripWidth` columns in turn, and each row: the pixels that the disc touches, and hides.
        std::vector<Bits> touched;
        std::vector<Bits> hidden;
        /// For the same rows, how much of each pixel the fill and the rim take, out of 256, in both halves of the
        /// number.
        std::vector<std::uint32_t> fillShares;
        std::vector<std::uint32_t> rimShares;
        int sharesPerRow = 0; ///< Each row ends in empty pixels, so that a whole quad can be read from anywhere in it.
    };

    struct DrawCommand {
        QPoint corner;
        std::uint32_t size = 0;
        QRgb fill = 0;
        QRgb rim = 0;
    };

    void rasterise(std::size_t size);
    void drawBand(int band, QRgb* layer);
    void draw(const DrawCommand& command, int bandTop, int bandBottom, QRgb* layer);

    std::vector<Sprite> m_sprites; ///< By size.
    QImage m_layer;
    std::vector<std::uint8_t> m_covered; ///< A bit for each pixel, and a margin of set bits on both sides.
    std::vector<std::vector<DrawCommand>> m_commands; ///< By band, and within it by depth.
    std::size_t m_depthCount = 1;
    QSize m_size;
    std::ptrdiff_t m_coveredBytesPerRow = 0;
    QRect m_used; ///< The part of the layer that discs reach into.
    QPoint m_origin;
    double m_pixelRatio = 1;
};

} // namespace carom
