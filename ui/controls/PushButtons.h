#pragma once

#include "ui/common/Widgets.h"

namespace carom {

/// Respawn and Explode.
class PushButtons : public ButtonBar {
    Q_OBJECT

public:
    explicit PushButtons(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace carom
