#pragma once

#include "physics/model/Simulation.h"

#include <QUndoStack>

class QWidget;

namespace carom {

class Workspace;

/// The open scenario as a document: its file, its undo history, and whether it has edits that would be lost.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Workspace& workspace, QWidget* window);

    /// Opens a file, a picture, a scene or a lesson. Asks before edits are lost; a refusal changes nothing.
    bool open(const QString& source);
    /// Opens a scene with its defaults, running if it moves by itself.
    bool openScene(const SceneDescription& scene);
    void askAndOpen();
    bool save();
    bool saveAs();
    /// True if there is nothing to lose, or the user has saved it or lets it go.
    bool mayDiscard();

    QUndoStack& undoStack() { return m_undo; }
    /// Sliders and pushes alone count only in a file of the user's: playing with a scene is not editing it.
    bool hasUnsavedEdits() const;
    /// For the window's title.
    QString name() const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adopt(Scenario scenario, const QString& path);
    void record(const Simulation::State& before, Simulation::Change change, const QString& subject);
    bool saveTo(const QString& path);
    void remember(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
    QUndoStack m_undo;
    QString m_path;
    bool m_hasBuilt = false;
    int m_presses = 0; ///< Of the mouse; each begins a new gesture for undo.
};

} // namespace carom
