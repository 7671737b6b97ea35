#pragma once

#include "physics/model/lessons/LessonDraft.h"

#include <QObject>

namespace carom {

class DocumentManager;
class LessonController;
class Workspace;

/// Makes a lesson of the experiment on screen. The draft lives in the open scenario, so that undo, saving, recovery
/// and the tabs treat it as they treat any other edit.
class LessonEditor : public QObject {
    Q_OBJECT

public:
    LessonEditor(Workspace& workspace, DocumentManager& documents, LessonController& controller, QObject* parent);

    /// Null unless the form is open. Its set-up is the one on screen.
    const Lesson* lesson() const { return m_lesson ? &*m_lesson : nullptr; }
    /// What is wrong or missing, in a sentence. Empty if nothing is.
    const QString& problem() const { return m_problem; }

    /// Opens the form: on the scenario's lesson if there is one, and else on a new one.
    void open();
    /// Teaches the lesson from its first step, just as its file would open.
    void tryOut();
    /// The lesson stays in the scenario, and `open` goes on with it.
    void close();

    /// Changes in a row with the same `subject` are undone together.
    void change(const QString& subject, const std::function<void(Lesson&)>& edit);
    /// The same for a change of the practice numbers, which the experiment on screen then follows. Throws an
    /// InputError, and changes nothing, if they cannot be drawn or set.
    void changeNumbers(const std::function<void(Lesson&)>& edit);
    /// Gives the step the curves, overlays, formulas, axes and layout that the window has now.
    void takeView(std::size_t step);

signals:
    /// The form has opened or closed, or the lesson, its balls or its cases were changed from outside the form.
    void reloaded();
    void changed();

private:
    void followScenario();
    void followUndo();
    void enter(const Lesson& draft, bool isUndoable);

    Workspace& m_workspace;
    LessonController& m_controller;
    std::optional<Lesson> m_lesson;
    std::shared_ptr<const Lesson> m_stored; ///< The scenario's lesson that `m_lesson` was made from.
    QString m_problem;
    std::size_t m_ballCount = 0;
    bool m_isChanging = false;
};

} // namespace carom
