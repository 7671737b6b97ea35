#include "scene/SpriteBatch.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr qsizetype mostSprites = 2000;
constexpr double sizesPerPixel = 4;
constexpr QRgb opaque = 0xFF000000U;

/// A premultiplied pixel times `share` / 256.
QRgb scaledPixel(QRgb pixel, QRgb share)
{
    constexpr QRgb alternate = 0x00FF00FFU;
    return (((pixel & alternate) * share >> 8U) & alternate) | (((pixel >> 8U) & alternate) * share & ~alternate);
}

} // namespace

void SpriteBatch::begin(const QRectF& area, double pixelRatio)
{
    const QRect pixels = area.toAlignedRect();
    m_origin = pixels.topLeft();
    m_pixelRatio = pixelRatio;
    if (m_layer.size() != pixels.size() * pixelRatio)
        m_layer = QImage(pixels.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    m_layer.setDevicePixelRatio(pixelRatio);
    m_layer.fill(0);
    if (m_sprites.size() > mostSprites)
        m_sprites.clear();
}

const SpriteBatch::Sprite& SpriteBatch::spriteFor(double radius, QRgb fill, QRgb rim)
{
    const quint64 size = static_cast<quint64>(std::lround(radius * sizesPerPixel));
    Sprite& sprite = m_sprites[size << 48U | static_cast<quint64>(fill & ~opaque) << 24U | (rim & ~opaque)];
    if (sprite.side > 0)
        return sprite;

    const double baked = static_cast<double>(size) / sizesPerPixel;
    sprite.side = static_cast<int>(std::ceil(2 * baked));
    sprite.pixels.resize(static_cast<std::size_t>(sprite.side) * static_cast<std::size_t>(sprite.side));
    QImage image(reinterpret_cast<uchar*>(sprite.pixels.data()), sprite.side, sprite.side,
                 QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double inner = baked - std::min(0.16 * baked, 1.5 * m_pixelRatio);
    for (const auto& [colour, reach] : {std::pair(rim, baked), std::pair(fill, inner)}) {
        painter.setBrush(QColor(colour));
        painter.drawEllipse(QPointF(sprite.side, sprite.side) / 2, reach, reach);
    }
    return sprite;
}

void SpriteBatch::drawBehind(QPointF centre, double radius, QRgb fill, QRgb rim)
{
    const Sprite& sprite = spriteFor(std::max(1.0, radius * m_pixelRatio), fill, rim);
    const QPoint corner = ((centre - m_origin) * m_pixelRatio - QPointF(sprite.side, sprite.side) / 2).toPoint();
    const QRect visible = QRect(corner, QSize(sprite.side, sprite.side)).intersected(m_layer.rect());
    if (visible.isEmpty())
        return;
    const std::ptrdiff_t stride = m_layer.width();
    QRgb* target = reinterpret_cast<QRgb*>(m_layer.bits()) + visible.top() * stride + visible.left();
    const QRgb* source =
        sprite.pixels.data() + (visible.top() - corner.y()) * sprite.side + (visible.left() - corner.x());
    const int width = visible.width();
    for (int row = 0; row < visible.height(); ++row, target += stride, source += sprite.side) {
        for (int column = 0; column < width; ++column)
            target[column] += scaledPixel(source[column], 256 - (target[column] >> 24U) - (target[column] >> 31U));
    }
}

void SpriteBatch::finish(QPainter& painter)
{
    painter.drawImage(m_origin, m_layer);
}

} // namespace carom
