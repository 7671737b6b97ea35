#pragma once

#include <QImage>

#include <vector>

namespace carom {

/// Draws tens of thousands of discs in a frame. QPainter spends more on each `drawImage` call than a small disc is
/// worth, and paints every hidden pixel. Here each size is baked once at the device's resolution, the discs come from
/// near to far, and one bit a pixel says what is covered already.
class SpriteBatch {
public:
    /// In device pixels. A sprite of a larger disc takes too much memory.
    static constexpr double largestRadius = 256;

    /// Starts on a layer that covers `area` of a device with this pixel ratio.
    void begin(const QRectF& area, double pixelRatio);
    /// What was drawn earlier stays on top.
    void drawBehind(QPointF centre, double radius, QRgb fill, QRgb rim);
    void finish(QPainter& painter);

private:
    using Bits = std::uint64_t;

    /// How much of a pixel the fill and the rim take, out of 256.
    struct Shares {
        std::uint16_t fill = 0;
        std::uint16_t rim = 0;
    };

    struct Sprite {
        int side = 0;
        std::vector<Shares> pixels;
        std::vector<int> margins; ///< The empty pixels at each end of each row.
    };

    const Sprite& spriteFor(double radius);
    bool isCovered(QPoint corner, int side) const;

    std::vector<Sprite> m_sprites; ///< By size.
    QImage m_layer;
    std::vector<Bits> m_covered;
    std::ptrdiff_t m_wordsPerRow = 0;
    QPoint m_origin;
    double m_pixelRatio = 1;
};

} // namespace carom
