#include "ui/state/Document.h"

#include "ui/state/EditCommand.h"
#include "ui/state/Workspace.h"

namespace carom {

Document::Document(Workspace& workspace, QString path)
    : m_workspace(workspace)
    , m_path(std::move(path))
    , m_recoveryTimer(workspace.clock(), ClockTimer::Mode::SingleShot)
{
    constexpr int maxUndoSteps = 100;
    m_undo.setUndoLimit(maxUndoSteps);
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::changed);
    connect(&m_undo, &QUndoStack::indexChanged, this, &Document::scheduleRecovery);
    // The copy holds the length of the run, which is settled when the run pauses.
    connect(&workspace.simulation().playback(), &Playback::playingChanged, this, &Document::scheduleRecovery);
    connect(&m_recoveryTimer, &ClockTimer::timeout, this, &Document::updateRecovery);
}

Document::Document(Workspace& workspace, std::shared_ptr<RecoveryFile> recovery)
    : Document(workspace, recovery->documentPath())
{
    m_recovery = std::move(recovery);
    m_hasWork = true;
    m_undo.resetClean();
}

Document::~Document()
{
    // The stack signals as it is emptied, which would reach this half-destroyed object.
    m_undo.disconnect(this);
}

bool Document::hasUnsavedEdits() const
{
    return !m_undo.isClean() && (m_hasWork || !m_path.isEmpty());
}

void Document::record(const Simulation::State& before, const QString& gesture, bool isWork)
{
    m_hasWork |= isWork;
    m_undo.push(new EditCommand(m_workspace.clock(), m_workspace.simulation(), before, gesture));
    emit changed();
}

void Document::completeRecovery()
{
    if (m_recoveryTimer.isActive())
        updateRecovery();
    m_recovery->waitUntilWritten();
}

void Document::markSaved(const QString& path)
{
    m_path = path;
    m_undo.setClean();
    m_recovery->remove();
    emit changed();
}

void Document::discard()
{
    m_undo.setClean();
    m_recovery->remove();
}

void Document::park(Simulation::Session next)
{
    if (m_recoveryTimer.isActive())
        updateRecovery();
    ViewState view = m_workspace.view();
    m_parked = Parked{m_workspace.simulation().exchange(std::move(next)), std::move(view)};
    m_recoveryTimer.stop();
}

Document::Parked Document::unpark()
{
    return std::exchange(m_parked, std::nullopt).value();
}

void Document::scheduleRecovery()
{
    // A drag edits many times a second. The timer is not restarted, so a long drag is still copied once a second.
    constexpr std::chrono::seconds delay(1);
    const bool mayHaveCopy = m_hasWork || !m_path.isEmpty();
    if (mayHaveCopy && !isParked() && !m_recoveryTimer.isActive())
        m_recoveryTimer.start(delay);
}

void Document::updateRecovery()
{
    if (hasUnsavedEdits())
        m_recovery->write(m_workspace.scenarioToSave(), m_path);
    else
        m_recovery->remove();
}

} // namespace carom
