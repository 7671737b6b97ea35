#pragma once

#include "physics/model/Simulation.h"
#include "ui/render/view/ViewState.h"
#include "ui/state/RecoveryFile.h"

#include <QUndoStack>

namespace carom {

class Workspace;

/// The experiment of one tab: its file, its undo history, and the recovery copy of its unsaved work.
/// While it is the current document, its run and its view live in the workspace; otherwise they are kept here.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is empty for an experiment that has no file yet.
    Document(Workspace& workspace, QString path);
    /// Unsaved work that was recovered from this copy.
    Document(Workspace& workspace, std::shared_ptr<RecoveryFile> recovery);
    ~Document() override;

    const QString& path() const { return m_path; }
    QUndoStack& undoStack() { return m_undo; }
    /// Sliders and pushes alone count only in a file of the user's: playing with a scene is not editing it.
    bool hasUnsavedEdits() const;

    /// Makes an edit undoable. `gesture` is as for `EditCommand`; `isWork` says that it is worth saving in any case.
    void record(const Simulation::State& before, const QString& gesture, bool isWork);
    /// Brings the recovery copy up to date before a save, which in some folders has to overwrite the file in place.
    void completeRecovery();
    void markSaved(const QString& path);
    /// The user has let the unsaved work go, so it is not to be offered again.
    void discard();

    /// Takes the workspace's run and view into this document, and puts the other session in their place.
    void park(Simulation::Session next);
    bool isParked() const { return m_parked.has_value(); }

    struct Parked {
        Simulation::Session session;
        ViewState view;
    };
    Parked unpark();

signals:
    void changed();

private:
    void scheduleRecovery();
    void updateRecovery();

    Workspace& m_workspace;
    QString m_path;
    QUndoStack m_undo;
    bool m_hasWork = false;
    std::optional<Parked> m_parked;
    std::shared_ptr<RecoveryFile> m_recovery = std::make_shared<RecoveryFile>();
    ClockTimer m_recoveryTimer;
};

} // namespace carom
