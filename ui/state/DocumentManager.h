#pragma once

#include "ui/state/Document.h"

#include <QUndoGroup>

#include <map>

class QWidget;

namespace carom {

/// Holds a document for each scene's tab, and opens, switches and saves them. It asks before unsaved work is lost.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    DocumentManager(Workspace& workspace, QWidget* window);
    ~DocumentManager() override;

    /// Opens a file, a picture, a scene or a lesson in the tab of its scene. A refusal changes nothing.
    bool open(const QString& source);
    /// Opens a scene with its defaults, running if it moves by itself.
    bool openScene(const SceneDescription& scene);
    /// Opens a scenario that has no file in the tab of its scene. Throws an InputError if it cannot start.
    bool openNew(Scenario scenario);
    /// Goes to the scene's tab, where its experiment is as it was left.
    void showScene(const SceneDescription& scene);
    void askAndOpen();
    bool save();
    bool saveAs();
    /// True if the work in every tab is saved or the user lets it go.
    bool closeAll();
    /// Offers the work that was unsaved when Carom last crashed or was killed.
    void offerRecovery();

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
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes the scenario its scene's document, unless the user wants to keep the one that is there.
    bool adopt(Scenario scenario, std::unique_ptr<Document> document);
    void makeCurrent(Document& document, Simulation::Session session);
    bool mayReplace(const SceneDescription& scene);
    void offer(std::unique_ptr<RecoveryFile> recovery);
    void record(const Simulation::State& before, Simulation::Change change, const QString& subject);
    bool saveTo(const QString& path);
    void addToOwnLessons(const QString& path, const Scenario& scenario);
    void addToRecentFiles(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
    QUndoGroup m_undoGroup;
    std::map<const SceneDescription*, std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    int m_mousePresses = 0; ///< Each begins a new gesture for undo.
};

} // namespace carom
