#pragma once

#include "ui/render/export/LabReport.h"
#include "ui/render/scene/ScenePainter.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace carom {

class Workspace;

/// Asks for the pupil's name, shows the report of the open measurements, and saves it. They must have a fit.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent);

    void accept() override;

private:
    LabReport report() const;
    void preview();

    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
    QLineEdit* m_name;
    QLineEdit* m_title;
    QLabel* m_preview;
    int m_previewHeight;
};

} // namespace carom
