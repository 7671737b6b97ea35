#pragma once

#include "physics/model/files/ScenarioFiles.h"
#include "ui/state/Document.h"
#include "ui/state/FileDialogs.h"

#include <QUndoGroup>

#include <map>

class QWidget;

namespace carom {

/// Holds a document for each scene's tab, and opens, switches and saves them. It asks before unsaved work is lost.
/// No function waits for the answer, so whatever depends on its outcome goes into its continuation.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    DocumentManager(Workspace& workspace, QWidget* window);
    ~DocumentManager() override;

    /// Opens a file, a picture, a scene or a lesson in the tab of its scene. A refusal changes nothing.
    void open(const QString& source, const Continuation& then = ignoreOutcome);
    /// Opens a scene with its defaults, running if it moves by itself.
    void openScene(const SceneDescription& scene, const Continuation& then = ignoreOutcome);
    /// Opens a scenario that has no file in the tab of its scene. Throws an InputError if it cannot start.
    void openNew(Scenario scenario, const Continuation& then);
    /// Goes to the scene's tab, where its experiment is as it was left.
    void showScene(const SceneDescription& scene);
    void askAndOpen();
    void save(const Continuation& then = ignoreOutcome);
    void saveAs(const Continuation& then = ignoreOutcome);
    /// True if no tab has unsaved work. Otherwise it asks about each, and calls `closeAgain` once the work in every tab
    /// is saved or the user has let it go.
    bool closeAll(const std::function<void()>& closeAgain);
    /// For a page, which may be left at any moment. Brings the recovery copies up to date, and says whether any tab has
    /// unsaved work.
    bool keepUnsavedWork();
    /// Offers the work that was unsaved when Carom last crashed or was killed, and then calls `then`.
    void offerRecovery(const std::function<void()>& then = [] {});

    /// Its active stack is the current document's.
    QUndoGroup& undoGroup() { return m_undoGroup; }
    bool hasUnsavedEdits() const { return m_current && m_current->hasUnsavedEdits(); }
    /// Of the current document, for the window's title.
    QString name() const;

signals:
    /// A new document has become the current one.
    void opened();
    /// A document that was in another tab has become the current one again.
    void resumed();
    /// `open` was given a table of measurements, which is no document.
    void tableOffered(const QString& path);
    /// The same for a film or a sound.
    void filmOffered(const QString& path);
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes the scenario its scene's document, unless the user wants to keep the one that is there. The
    /// document belongs to `recovery` if that is not null, and else to `path`.
    void adopt(Scenario scenario, const QString& path, const std::shared_ptr<RecoveryFile>& recovery,
               const Continuation& then);
    void makeCurrent(Document& document, Simulation::Session session);
    void askToReplace(const SceneDescription& scene, const Continuation& then);
    void askToReplaceEach(QList<const SceneDescription*> scenes, const std::function<void()>& ifAllAgreed);
    void offerEach(std::vector<std::shared_ptr<RecoveryFile>> copies, const std::function<void()>& then);
    void offer(const std::shared_ptr<RecoveryFile>& recovery, const Continuation& then);
    void finishOpening(const QString& source, const ScenarioFiles::Opened& file);
    void record(const Simulation::State& before, Simulation::Change change, const QString& subject);
    void saveTo(const QString& path, const Continuation& then);
    void addToOwnLessons(const QString& path, const Scenario& scenario);
    void addToRecentFiles(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
    FileDialogs m_dialogs;
    QUndoGroup m_undoGroup;
    std::map<const SceneDescription*, std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    int m_mousePresses = 0; ///< Each begins a new gesture for undo.
};

} // namespace carom
