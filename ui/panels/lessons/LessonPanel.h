#pragma once

#include "ui/render/scene/ScenePainter.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QBoxLayout;

namespace carom {

class LessonController;
class Workspace;

/// The band across the window in which a lesson asks and reveals. It is as high as the present step needs.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, LessonController& controller, ScenePainterFactory makePainter,
                QWidget* parent = nullptr);

signals:
    /// The teacher wants to change this lesson, or a copy of it.
    void formWanted();

private:
    QLayout* makeHeading();
    void rebuild();
    void refresh();
    QString nextText() const;
    void saveWorksheet(bool withAnswers);

    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
    LessonController& m_controller;
    QLabel* m_title;
    QLabel* m_progress;
    QLabel* m_warning;
    QPushButton* m_back;
    QPushButton* m_next;
    QAction* m_edit = nullptr;
    QBoxLayout* m_pages;
};

} // namespace carom
