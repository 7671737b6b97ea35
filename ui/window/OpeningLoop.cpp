#include "ui/window/OpeningLoop.h"

#include "ui/state/Workspace.h"

#include <QCoreApplication>

namespace carom {

OpeningLoop::OpeningLoop(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_pause(workspace.clock(), ClockTimer::Mode::SingleShot)
{
    Simulation* simulation = &workspace.simulation();
    connect(&simulation->playback(), &Playback::arrived, this, [this] {
        constexpr std::chrono::seconds timeToRead(4);
        m_pause.start(timeToRead);
    });
    connect(&m_pause, &ClockTimer::timeout, this, [simulation] { simulation->playback().setPlaying(true); });
    connect(simulation, &Simulation::opened, this, &OpeningLoop::stop);
    connect(simulation, &Simulation::edited, this, &OpeningLoop::stop);
    QCoreApplication::instance()->installEventFilter(this);
}

bool OpeningLoop::eventFilter(QObject* /*watched*/, QEvent* event)
{
    for (const QEvent::Type touch :
         {QEvent::MouseButtonPress, QEvent::KeyPress, QEvent::Shortcut, QEvent::Wheel, QEvent::TouchBegin}) {
        if (event->type() == touch)
            stop();
    }
    return false;
}

void OpeningLoop::stop()
{
    m_pause.stop();
    m_workspace.simulation().disconnect(this);
    m_workspace.simulation().playback().disconnect(this);
    QCoreApplication::instance()->removeEventFilter(this);
}

} // namespace carom
