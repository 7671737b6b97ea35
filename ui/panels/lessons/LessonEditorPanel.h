#pragma once

#include "physics/model/lessons/LessonDraft.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QScrollArea;

namespace carom {

class DocumentManager;
class LessonEditor;
class Workspace;

/// The band across the window in which a lesson is made: the list of its steps, and the form of the chosen one.
/// The experiment below it stays in use, so that a step can take its time, its curves and its layout from there.
class LessonEditorPanel : public QFrame {
    Q_OBJECT

public:
    LessonEditorPanel(Workspace& workspace, DocumentManager& documents, LessonEditor& editor,
                      QWidget* parent = nullptr);

private:
    QLayout* makeHeading(DocumentManager& documents);
    QLayout* makeStepList();
    void reload();
    void refresh();
    void showForm();
    /// Nothing while the lesson's details or its numbers are chosen.
    std::optional<std::size_t> chosenStep() const;
    void choose(std::size_t step);
    void addStep(LessonDraft::StepKind kind);
    void moveStep(int distance);
    void removeStep();

    Workspace& m_workspace;
    LessonEditor& m_editor;
    QLabel* m_problem;
    QListWidget* m_steps;
    QScrollArea* m_form;
    QAction* m_add = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QAction* m_remove = nullptr;
};

} // namespace carom
