#pragma once

#include "ui/render/export/ExportRenderer.h"
#include "ui/render/scene/ScenePainter.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace carom {

class Workspace;

/// The pictures of what the window shows now.
ExportRenderer liveExportRenderer(const Workspace& workspace, ScenePainterFactory makePainter);

/// Chooses what to export, in which format and size, with a preview.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, PictureSubject subject, ScenePainterFactory makePainter,
                 QWidget* parent = nullptr);

    void accept() override;
    void done(int result) override;

private:
    PictureSubject subject() const;
    /// With the typed title, and without the plots that are not ticked.
    ExportRenderer renderer() const;
    QList<CurveKey> leftOutCurves() const;
    QWidget* makePlotChoices();
    /// Nothing, and a message in the dialog, if the typed size is none.
    std::optional<PictureSize> pictureSize();
    void labelPresets();
    void preview();

    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
    QComboBox* m_subject;
    QComboBox* m_format;
    QComboBox* m_size;
    QLineEdit* m_title;
    std::vector<std::pair<QCheckBox*, QList<CurveKey>>> m_plots;
    QLabel* m_preview;
    QLabel* m_message;
};

} // namespace carom
