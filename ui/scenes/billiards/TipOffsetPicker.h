#pragma once

#include "physics/core/Vector.h"

#include <QWidget>

namespace carom {

class Workspace;

/// The cue ball as the player sees it along the cue, for choosing where the tip lands.
/// An offset is in radii: x is the strike's `side`, to the left, and y its `height`.
class TipOffsetPicker : public QWidget {
    Q_OBJECT

public:
    explicit TipOffsetPicker(Workspace& workspace, QWidget* parent = nullptr);

    void showOffset(Vec2 offset);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint() / 3; }

signals:
    void offsetChosen(carom::Vec2 offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double radius() const;
    void choose(Vec2 offset);

    Workspace& m_workspace;
    Vec2 m_offset;
};

/// Whether a real tip would slip off the ball there.
bool wouldMiscue(Vec2 offset);

} // namespace carom
