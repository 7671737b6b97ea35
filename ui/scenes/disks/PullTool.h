#pragma once

#include "ui/panels/scene/BallTool.h"

namespace carom {

/// While the balls move, pressing pulls them towards the pointer. When paused, it edits them as any scene does.
class PullTool : public BallTool {
    Q_OBJECT

public:
    explicit PullTool(Workspace& workspace);

    void press(const Camera& camera, QPointF point) override;
    void move(const Camera& camera, QPointF point) override;
    void release(const Camera& camera, QPointF point) override;
    bool key(const Camera& camera, const QKeyEvent& event) override;
    Qt::CursorShape cursor(const Camera& camera, QPointF point) const override;
    QString help() const override;

protected:
    void paintHint(QPainter& painter, const Camera& camera, const RenderContext& context) const override;

private:
    bool pulls() const;
    void pullTo(std::optional<Vec2> position);
    void sendPull();

    std::optional<Vec2> m_wanted;
    bool m_isHolding = false;
    bool m_hasPulled = false;
};

} // namespace carom
