#pragma once

#include "ui/state/Throttle.h"

#include <QStatusBar>

class QLabel;

namespace carom {

class Workspace;

/// Kinetic energy, collisions, time and frame rate; and what limits the run, if anything does.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace, QWidget* parent = nullptr);

    void countFrame() { ++m_frames; }
    QLabel* frameRate() const { return m_rate; }
    void refresh();

private:
    QLabel* addField(const char* name, const char* role);
    void fill(QLabel* field, const QString& text);
    QString limitText() const;

    Workspace& m_workspace;
    Throttle m_throttle;
    QLabel* m_energy;
    QLabel* m_collisions;
    QLabel* m_time;
    QLabel* m_limit;
    QLabel* m_rate;
    Stopwatch m_sinceCount;
    int m_frames = 0;
    int m_framesPerSecond = 0;
};

} // namespace carom
