#pragma once

#include <QMenu>

namespace carom {

class PanelLayout;
class Workspace;

/// The five layouts, on the keys 1 to 5, and a tick for each panel that folds it away.
class LayoutMenu : public QMenu {
    Q_OBJECT

public:
    LayoutMenu(Workspace& workspace, PanelLayout& panels);
};

} // namespace carom
