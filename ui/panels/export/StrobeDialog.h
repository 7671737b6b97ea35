#pragma once

#include "physics/model/run/BackgroundTask.h"
#include "ui/render/film/StrobePicture.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QSpinBox;

namespace carom {

class DrawingView;
class Workspace;

/// Makes the strobe picture of the open film, shows it, and saves it.
class StrobeDialog : public QDialog {
    Q_OBJECT

public:
    /// The measurements must come from a film's picture.
    StrobeDialog(Workspace& workspace, QWidget* parent);

    /// Saves the picture, as soon as it is there.
    void accept() override;
    void done(int result) override;

private:
    void expose(std::optional<int> framesPerFlash);
    void display(Strobe strobe);
    void refuse(const QString& message);

    Workspace& m_workspace;
    DrawingView* m_preview;
    QLabel* m_refusal;
    QProgressBar* m_progress;
    QSpinBox* m_frames;
    bool m_isExposing = false;
    bool m_savesWhenDone = false;
    std::optional<StrobePicture> m_picture;
    BackgroundTask<Strobe> m_task;
};

} // namespace carom
