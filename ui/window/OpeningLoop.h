#pragma once

#include "physics/model/run/ClockTimer.h"

namespace carom {

class Workspace;

/// Plays the opening scene again a little after it has ended, until somebody touches the program.
class OpeningLoop : public QObject {
    Q_OBJECT

public:
    /// To be made once the opening scene is open.
    OpeningLoop(Workspace& workspace, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void stop();

    Workspace& m_workspace;
    ClockTimer m_pause;
};

} // namespace carom
