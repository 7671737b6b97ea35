#pragma once

#include "ui/panels/scene/SceneTool.h"

namespace carom {

class Workspace;

/// Selects balls, drags them and the tips of their velocity arrows, and adds and deletes them.
class BallTool : public SceneTool {
    Q_OBJECT

public:
    explicit BallTool(Workspace& workspace)
        : m_workspace(workspace)
    {
    }

    void press(const Camera& camera, QPointF point) override;
    void move(const Camera& camera, QPointF point) override;
    void release(const Camera& camera, QPointF point) override;
    void doubleClick(const Camera& camera, QPointF point) override;
    bool key(const Camera& camera, const QKeyEvent& event) override;
    Qt::CursorShape cursor(const Camera& camera, QPointF point) const override;
    void paint(QPainter& painter, const Camera& camera, const RenderContext& context) override;
    QString help() const override;

protected:
    Workspace& workspace() const { return m_workspace; }
    virtual void paintHint(QPainter& painter, const Camera& camera, const RenderContext& context) const;
    const BallState* ballAt(const Camera& camera, QPointF point) const;
    /// The spacing that places snap to, and that the arrow keys move by.
    Metres placeStep() const;
    Vec2 snapped(Vec2 value, double step) const;
    /// The place nearest to `wanted` that whatever holds the ball allows.
    virtual Vec2 reachablePlace(const BallState& /*ball*/, Vec2 wanted) const { return wanted; }

private:
    struct Grip {
        BallKey ball = 0;
        bool isArrow = false;
        QPointF offset; ///< From the pointer to what it holds.
        QPointF start;
        bool hasMoved = false;
    };

    bool hasHandle(const BallState& ball) const;
    QPointF handleOf(const Camera& camera, const BallState& ball) const;
    std::optional<Grip> gripAt(const Camera& camera, QPointF point) const;

    void place(const BallState& ball, Vec2 position);
    void aim(const BallState& ball, Vec2 velocity);
    void selectNext(int direction);

    Workspace& m_workspace;
    std::optional<Grip> m_grip;
};

} // namespace carom
