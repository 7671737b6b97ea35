#pragma once

#include "physics/core/Parameters.h"
#include "ui/render/scene/ScenePainter.h"

#include <QObject>

class QAction;

namespace carom {

class LessonController;
class Workspace;

/// What can be done with the lesson that is being taught, besides going through it: other numbers, handing in, and
/// the worksheets. Each action is shown only where it applies.
class LessonActions : public QObject {
    Q_OBJECT

public:
    LessonActions(Workspace& workspace, LessonController& controller, ScenePainterFactory makePainter, QWidget* panel);

    QAction* newNumbers() const { return m_newNumbers; }
    QAction* handIn() const { return m_handIn; }
    /// It opens a menu.
    QAction* worksheet() const { return m_worksheet; }

private:
    void refresh();
    void askForNumber(const QString& title, const QString& label, int value, Range allowed,
                      const std::function<void(int)>& then);
    void showVersion(int version);
    void saveSheets(bool isKey);
    void saveStudentCopy();

    Workspace& m_workspace;
    LessonController& m_controller;
    ScenePainterFactory m_makePainter;
    QWidget* m_panel;
    QAction* m_newNumbers;
    QAction* m_handIn;
    QAction* m_worksheet;
    QAction* m_sheets;
    QAction* m_key;
    QAction* m_studentCopy;
    QAction* m_chooseVersion;
    int m_printedVersions = 4; ///< The key is offered for as many as the sheets had.
};

} // namespace carom
