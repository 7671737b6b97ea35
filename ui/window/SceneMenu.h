#pragma once

#include <QMenu>

namespace carom {

class Workspace;

/// The Show menu: what is drawn in the scene.
class SceneMenu : public QMenu {
    Q_OBJECT

public:
    SceneMenu(Workspace& workspace, QWidget* parent);
};

} // namespace carom
