#pragma once

#include "ui/render/scene/ScenePainter.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QStackedLayout;

namespace carom {

class LessonController;
class Workspace;

/// The band across the window in which a lesson asks and reveals. It is as high as the lesson's fullest step, so the
/// scene keeps its place from one step to the next.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, LessonController& controller, ScenePainterFactory makePainter,
                QWidget* parent = nullptr);

private:
    QLayout* makeHeading();
    void rebuild();
    void refresh();
    QString nextText() const;
    void saveWorksheet();

    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
    LessonController& m_controller;
    QLabel* m_title;
    QLabel* m_progress;
    QLabel* m_warning;
    QPushButton* m_back;
    QPushButton* m_next;
    QStackedLayout* m_pages;
};

} // namespace carom
