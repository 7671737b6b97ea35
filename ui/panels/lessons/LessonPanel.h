#pragma once

#include "ui/render/scene/ScenePainter.h"

#include <QFrame>

#include <optional>

class QLabel;
class QPushButton;
class QBoxLayout;

namespace carom {

class LessonActions;
class LessonController;
class Workspace;

/// The panel in which a lesson asks and reveals: a heading with the buttons, and the page of the present step.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, LessonController& controller, ScenePainterFactory makePainter,
                QWidget* parent = nullptr);

    /// The size of the page's text in pixels, for Present. Nothing leaves it to the window's style.
    void setTextSize(std::optional<int> size);
    /// An upright panel is a column, with the title at its top and the buttons at its foot.
    void setUpright(bool isUpright);
    /// Unlike `heightForWidth`, this does not wait for the layouts to learn of a change.
    int heightNeededAt(int width);

signals:
    /// The teacher wants to change this lesson, or a copy of it.
    void formWanted();

private:
    void fillHeading(const LessonActions& actions);
    void rebuild();
    void refresh();
    QString nextText() const;

    Workspace& m_workspace;
    LessonController& m_controller;
    QLabel* m_title;
    QLabel* m_progress;
    QLabel* m_warning;
    QPushButton* m_back;
    QPushButton* m_next;
    QAction* m_edit = nullptr;
    QBoxLayout* m_column;
    QBoxLayout* m_heading;
    QWidget* m_buttons;
    QWidget* m_tools = nullptr; ///< Those that Present hides.
    QBoxLayout* m_pages;
    bool m_isUpright = false;
};

} // namespace carom
