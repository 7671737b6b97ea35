#pragma once

#include "ui/widgets/ButtonBar.h"

namespace carom {

/// Play, pause, step, rewind and the playback speed.
class TransportBar : public ButtonBar {
    Q_OBJECT

public:
    explicit TransportBar(Workspace& workspace, QWidget* parent = nullptr);

    /// The bar's actions, in the order in which a menu should list them.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    void addPlay(Workspace& workspace);
    void addSpeed(Workspace& workspace);

    QList<QAction*> m_commands;
};

} // namespace carom
