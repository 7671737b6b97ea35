#pragma once

#include "ui/common/Widgets.h"

namespace carom {

/// The Respawn and Explode buttons. A lesson that lists its balls offers neither.
class PushButtons : public ButtonBar {
    Q_OBJECT

public:
    explicit PushButtons(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace carom
