#pragma once

#include "physics/model/run/BackgroundTask.h"
#include "ui/render/film/StrobePicture.h"

#include <QDialog>

namespace carom {

class Workspace;

/// Makes the strobe picture of the open film, shows it, and saves it.
class StrobeDialog : public QDialog {
    Q_OBJECT

public:
    /// The measurements must come from a film's picture.
    StrobeDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    Workspace& m_workspace;
    std::optional<StrobePicture> m_picture;
    std::unique_ptr<BackgroundTask<Strobe>> m_task;
};

} // namespace carom
