#pragma once

#include "ui/common/Widgets.h"

namespace carom {

/// Play, pause, step, rewind and the playback speed.
class TransportBar : public ButtonBar {
    Q_OBJECT

public:
    explicit TransportBar(Workspace& workspace, QWidget* parent = nullptr);

    /// In the order of a menu.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    void addPlay(Workspace& workspace);
    void addSpeed(Workspace& workspace);

    QList<QAction*> m_commands;
};

} // namespace carom
