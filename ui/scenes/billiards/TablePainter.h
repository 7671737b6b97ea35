#pragma once

#include "ui/render/scene/ScenePainter.h"
#include "ui/scenes/billiards/PoolBall.h"
#include "ui/scenes/billiards/ShotPaths.h"

#include <QPixmap>

namespace carom {

/// A billiard table from above, with its long side across the picture. Under it are a key and the pocketed balls.
class TablePainter : public ScenePainter {
public:
    QColor colourOf(const Engine& engine, BallKey ball, const Theme& theme) const override;

protected:
    QTransform orientation() const override { return {0, 1, 1, 0, 0, 0}; }
    Metres border(const RenderContext& context) const override;
    double footerHeight(double width, const RenderContext& context) const override;
    QColor gridColour(const Theme& /*theme*/) const override { return Qt::white; }
    void paintGround(QPainter& painter, const Camera& camera, const RenderContext& context) override;
    void paintTrails(QPainter& painter, const Camera& camera, const RenderContext& context) override;
    void paintBalls(QPainter& painter, const Camera& camera, const RenderContext& context) override;

private:
    /// The cache key of the table's pixmap: it is drawn again when any of these changes.
    struct BackgroundKey {
        std::string_view table;
        QTransform toPixels;
        QRect area;
        double pixelRatio = 0;
        bool isDark = false;
        double em = 0;

        friend bool operator==(const BackgroundKey&, const BackgroundKey&) = default;
    };

    void paintBall(QPainter& painter, const Camera& camera, const RenderContext& context, const BallState& ball);
    void paintBallAt(QPainter& painter, const RenderContext& context, const BallState& ball, QPointF centre,
                     double radius, const Orientation& attitude);
    void paintFooter(QPainter& painter, const Camera& camera, const RenderContext& context);

    PoolBallPainter m_balls;
    BackgroundKey m_backgroundKey;
    QPixmap m_background;
    QPixmap m_backgroundWithTrails;
    SettledTrails m_settledTrails;
};

} // namespace carom
