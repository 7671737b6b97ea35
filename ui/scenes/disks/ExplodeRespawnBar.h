#pragma once

#include "ui/widgets/ButtonBar.h"

namespace carom {

/// The Respawn and Explode buttons. A lesson that lists its balls offers neither.
class ExplodeRespawnBar : public ButtonBar {
    Q_OBJECT

public:
    explicit ExplodeRespawnBar(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace carom
