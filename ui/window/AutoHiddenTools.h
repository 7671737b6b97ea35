#pragma once

#include "physics/model/run/ClockTimer.h"

#include <QWidget>

class QBoxLayout;

namespace carom {

class PanelLayout;
class Workspace;

/// In Present, hides the toolbars until the pointer moves or Tab is pressed. Nothing else moves when they come and go:
/// the window's header floats over the scene, and the other toolbars keep their room.
class AutoHiddenTools : public QObject {
    Q_OBJECT

public:
    /// The header is the first item of `column` outside Present. `others` only come and go.
    AutoHiddenTools(Workspace& workspace, QBoxLayout& column, QWidget& header, PanelLayout& panels,
                    QList<QWidget*> others);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followPresenting();
    void placeHeader();
    void setToolsShown(bool isShown);
    void hideUnlessInUse();
    QList<QWidget*> tools() const;

    Workspace& m_workspace;
    QBoxLayout& m_column;
    QWidget& m_header;
    PanelLayout& m_panels;
    QList<QWidget*> m_others;
    ClockTimer m_idleTimer;
    bool m_isActive = false;
    QPoint m_lastPointer;
};

} // namespace carom
