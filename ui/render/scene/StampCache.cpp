#include "ui/render/scene/StampCache.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace carom {

void paintStamp(QPainter& painter, const RenderContext& context, const QString& key, QPointF centre, double reach,
                const std::function<void(QPainter&, QPointF)>& paint)
{
    constexpr double maxReach = 100; // In device pixels. Larger stamps would crowd the others out of the cache.
    const double ratio = painter.device()->devicePixelRatioF();
    if (context.isExport || reach * ratio > maxReach) {
        paint(painter, centre);
        return;
    }
    const QPoint halves = (2 * ratio * centre).toPoint();
    const QPoint phase(halves.x() & 1, halves.y() & 1);
    const int margin = static_cast<int>(std::ceil(reach * ratio)) + 2;
    const QString fullKey =
        key + u'/'
        + QString::number(
            qHashMulti(0, reach, ratio, phase.x(), phase.y(), context.style.em(), context.style.theme.paper.rgb()), 36);
    QPixmap stamp;
    if (!QPixmapCache::find(fullKey, &stamp)) {
        stamp = QPixmap(2 * margin, 2 * margin);
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter own(&stamp);
        own.setRenderHint(QPainter::Antialiasing);
        paint(own, (QPointF(margin, margin) + QPointF(phase) / 2) / ratio);
        own.end();
        QPixmapCache::insert(fullKey, stamp);
    }
    painter.drawPixmap((QPointF(halves - phase) / 2 - QPointF(margin, margin)) / ratio, stamp);
}

} // namespace carom
