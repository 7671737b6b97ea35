#pragma once

#include <QImage>

#include <vector>

namespace carom {

/// Draws tens of thousands of discs in a frame. With QPainter, the overhead of each `drawImage` call and the overdraw
/// of hidden pixels dominate. Here each size is rasterised once, discs are drawn front to back, and a coverage mask
/// of one bit a pixel skips what is hidden. Two threads share horizontal bands. docs/performance.md has the figures.
class SpriteBatch {
public:
    /// In device pixels. A sprite of a larger disc takes too much memory.
    static constexpr double maxRadius = 256;

    /// Starts on a layer that covers `area` of a device with this pixel ratio.
    void begin(const QRectF& area, double pixelRatio);
    /// What was drawn earlier stays on top.
    void drawBehind(QPointF centre, double radius, QRgb fill, QRgb rim);
    void finish(QPainter& painter);

private:
    using Bits = std::uint64_t;

    /// How much of a pixel the fill and the rim take, out of 256.
    struct Coverage {
        std::uint16_t fill = 0;
        std::uint16_t rim = 0;
    };

    struct Sprite {
        int side = 0;
        std::vector<Coverage> pixels;
        /// For each strip of `stripWidth` columns in turn, a mask for each row of the pixels that the disc touches.
        std::vector<Bits> masks;
    };

    struct DrawCommand {
        QPoint corner;
        std::size_t size = 0;
        QRgb fill = 0;
        QRgb rim = 0;
    };

    /// Some rows of the layer, and the discs that reach into them.
    struct Band {
        int top = 0;
        int bottom = 0; ///< One past its last row.
        std::vector<DrawCommand> commands;
    };

    void rasterise(std::size_t size);
    void clear(const Band& band, QRgb* layer);
    void draw(const Band& band, const DrawCommand& command, QRgb* layer);

    std::vector<Sprite> m_sprites; ///< By size.
    QImage m_layer;
    std::vector<std::uint8_t> m_covered; ///< A bit for each pixel, and a margin of set bits on both sides.
    std::vector<Band> m_bands;
    int m_width = 0;
    int m_height = 0;
    std::ptrdiff_t m_bytesPerRow = 0;
    QRect m_used; ///< The part of the layer that discs reach into.
    QPoint m_origin;
    double m_pixelRatio = 1;
};

} // namespace carom
