#pragma once

#include <QHash>
#include <QImage>

#include <vector>

namespace carom {

/// Draws tens of thousands of discs in a frame. Each size and colour is baked once at the device's resolution and
/// then copied row by row: QPainter spends more on each `drawImage` call than these few pixels are worth.
class SpriteBatch {
public:
    /// Starts on a layer that covers `area` of a device with this pixel ratio.
    void begin(const QRectF& area, double pixelRatio);
    /// Discs go from near to far: what is drawn first stays on top, and what it hides costs next to nothing.
    void drawBehind(QPointF centre, double radius, QRgb fill, QRgb rim);
    void finish(QPainter& painter);

private:
    struct Sprite {
        int side = 0;
        std::vector<QRgb> pixels;
    };

    const Sprite& spriteFor(double radius, QRgb fill, QRgb rim);

    QHash<quint64, Sprite> m_sprites;
    QImage m_layer;
    QPoint m_origin;
    double m_pixelRatio = 1;
};

} // namespace carom
