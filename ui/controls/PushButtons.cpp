#include "ui/controls/PushButtons.h"

#include "ui/common/Workspace.h"

namespace carom {

PushButtons::PushButtons(Workspace& workspace, QWidget* parent)
    : ButtonBar(workspace, parent)
{
    Simulation& simulation = workspace.simulation();
    QAction* respawn = makeAction(workspace, this, "respawn", [] { return tr("Respawn"); });
    QAction* explode = makeAction(workspace, this, "explode", [] { return tr("Explode"); });
    connect(respawn, &QAction::triggered, this, [&simulation] { simulation.apply(Respawn{}); });
    connect(explode, &QAction::triggered, this, [&simulation] { simulation.apply(Explode{}); });
    add(respawn, Caption::IfRoom, "filled");
    add(explode, Caption::IfRoom, "filled");
    addStretch();
}

} // namespace carom
