#pragma once

#include <QMenu>

namespace carom {

/// A menu that stays open when a line is ticked, so that several can be ticked in one go.
class TickMenu : public QMenu {
    Q_OBJECT

public:
    using QMenu::QMenu;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Returns false, and does nothing, unless the line under the highlight has a tick box.
    bool toggleActive();
};

} // namespace carom
