#pragma once

#include "ui/scene/ScenePainter.h"
#include "ui/table/PoolBall.h"

#include <QPixmap>

namespace carom {

/// A billiard table from above, with its long side across the picture. Under it are a key and the pocketed balls.
class TablePainter : public ScenePainter {
public:
    QColor colourOf(const Engine& engine, BallKey ball, const Theme& theme) const override;

protected:
    QTransform orientation() const override { return {0, 1, 1, 0, 0, 0}; }
    Metres border(const Stage& stage) const override;
    double footerHeight(double width, const Stage& stage) const override;
    void paintGround(QPainter& painter, const Camera& camera, const Stage& stage) override;
    void paintTrails(QPainter& painter, const Camera& camera, const Stage& stage) override;
    void paintBalls(QPainter& painter, const Camera& camera, const Stage& stage) override;

private:
    /// The cache key of the table's pixmap: it is drawn again when any of these changes.
    struct Backdrop {
        std::string_view table;
        QTransform toPixels;
        QRect area;
        double pixelRatio = 0;
        bool isDark = false;

        friend bool operator==(const Backdrop&, const Backdrop&) = default;
    };

    void paintBall(QPainter& painter, const Camera& camera, const Stage& stage, const BallState& ball);
    void paintFooter(QPainter& painter, const Camera& camera, const Stage& stage);

    PoolBallPainter m_balls;
    Backdrop m_backdrop;
    QPixmap m_furniture;
};

} // namespace carom
