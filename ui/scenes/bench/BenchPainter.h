#pragma once

#include "ui/render/scene/ScenePainter.h"

namespace carom {

/// The lab bench: carts on a track or balls that flatten where they touch, with their apparatus and forces.
class BenchPainter : public ScenePainter {
protected:
    QRectF subject(const RenderContext& context) const override;
    Seconds arrowTime(const RenderContext& context) const override;
    bool writesValuesOnBodies(const Camera& camera, const RenderContext& context) const override;
    void paintGround(QPainter& painter, const Camera& camera, const RenderContext& context) override;
    void paintBalls(QPainter& painter, const Camera& camera, const RenderContext& context) override;
};

} // namespace carom
