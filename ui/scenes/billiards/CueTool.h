#pragma once

#include "ui/panels/scene/BallTool.h"
#include "ui/scenes/billiards/CueController.h"

namespace carom {

/// Aims and shoots. Dragging a ball, and all input while balls are being edited, is handled as by `BallTool`.
class CueTool : public BallTool {
    Q_OBJECT

public:
    CueTool(Workspace& workspace, std::shared_ptr<CueController> cue);

    void press(const Camera& camera, QPointF point) override;
    void move(const Camera& camera, QPointF point) override;
    void release(const Camera& camera, QPointF point) override;
    void doubleClick(const Camera& camera, QPointF point) override;
    bool key(const Camera& camera, const QKeyEvent& event) override;
    Qt::CursorShape cursor(const Camera& camera, QPointF point) const override;
    void paint(QPainter& painter, const Camera& camera, const RenderContext& context) override;
    QString help() const override;

private:
    enum class Hold { Nothing, Target, Stick, Ball };

    bool isIn(CueController::Phase phase) const;
    bool isOnStick(const Camera& camera, QPointF point) const;
    void aimAt(Vec2 target);
    void paintTableHint(QPainter& painter, const Camera& camera, const RenderContext& context,
                        const QString& hint) const;

    std::shared_ptr<CueController> m_cue;
    Hold m_hold = Hold::Nothing;
    QPointF m_pressed;
    bool m_hasMoved = false;
    bool m_needsHint = true;
};

} // namespace carom
