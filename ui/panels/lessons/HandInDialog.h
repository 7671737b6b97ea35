#pragma once

#include "ui/render/scene/ScenePainter.h"

#include <QDialog>

namespace carom {

class Workspace;

/// Asks for the student's name, lets them finish their reasons, and saves their work as a PDF. What is typed here goes
/// into the document at once, so closing the dialog loses nothing.
class HandInDialog : public QDialog {
    Q_OBJECT

public:
    HandInDialog(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent);

private:
    QWidget* makeReasons();
    void save();

    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
};

} // namespace carom
