#include "ui/scenes/disks/ExplodeRespawnBar.h"

#include "physics/disks/DiskCommands.h"
#include "physics/model/lessons/Lesson.h"
#include "physics/model/scenario/Relevance.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"

namespace carom {

ExplodeRespawnBar::ExplodeRespawnBar(Workspace& workspace, QWidget* parent)
    : ButtonBar(workspace, parent)
{
    Simulation& simulation = workspace.simulation();
    QAction* respawn = makeAction(workspace, this, "respawn", [] { return tr("Respawn"); });
    QAction* explode = makeAction(workspace, this, "explode", [] { return tr("Explode"); });
    connect(respawn, &QAction::triggered, this, [&simulation] { simulation.apply(Respawn{}); });
    connect(explode, &QAction::triggered, this, [&workspace] {
        if (workspace.simulation().apply(Explode{}))
            workspace.notify(tr("Explode pushes the balls from outside, so it changes the total momentum."));
    });
    add(respawn, Caption::IfRoom, "filled");
    add(explode, Caption::IfRoom, "filled");
    addStretch();

    const auto offer = [respawn, explode, &simulation] {
        const bool isOffered = !isHandBuiltLesson(simulation.scenario());
        respawn->setVisible(isOffered);
        explode->setVisible(isOffered);
    };
    offer();
    connect(&workspace, &Workspace::viewChanged, this, offer);
}

} // namespace carom
