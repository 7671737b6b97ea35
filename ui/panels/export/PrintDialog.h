#pragma once

#include "ui/render/export/Paper.h"
#include "ui/render/export/PictureSize.h"
#include "ui/render/scene/ScenePainter.h"

#include <QDialog>
#include <QPrinter>

class QComboBox;
class QLabel;
class QPrintPreviewWidget;
class QSpinBox;

namespace carom {

class Workspace;

/// Shows the pages that would be printed, and prints them: a picture of the experiment, or a lesson's sheets.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent);
    ~PrintDialog() override;

private:
    enum class Subject { Worksheet, AnswerKey, StudentWork, Sheet, Chart, Scene };

    Subject subject() const;
    void listSubjects();
    void preview();
    void choosePrinter();
    /// False if the printer refused, or the pages could not be made.
    bool print();
    void addPages(Paper& paper) const;
    void addPicture(Paper& paper, PictureSubject picture) const;

    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
    QPrinter m_printer;
    QComboBox* m_subject;
    QLabel* m_versionsLabel;
    QSpinBox* m_versions;
    QLabel* m_status;
    QPrintPreviewWidget* m_preview;
    QString m_failure;
};

} // namespace carom
