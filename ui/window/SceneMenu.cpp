#include "ui/window/SceneMenu.h"

#include "physics/model/text/Translate.h"
#include "ui/scenes/SceneList.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/Retranslate.h"

namespace carom {

SceneMenu::SceneMenu(Workspace& workspace, QWidget* parent)
    : QMenu(parent)
{
    onLanguageChange(this, [this] { setTitle(tr("Show")); });
    for (const OverlayRow& row : overlayRows) {
        QAction* action =
            makeAction(workspace, this, QStringLiteral("overlay-") + row.key, [row] { return translated(row.label); });
        action->setCheckable(true);
        if (row.overlay == Overlay::EnergyBars || row.overlay == Overlay::Follow)
            addSeparator();
        addAction(action);
        connect(action, &QAction::triggered, this,
                [&workspace, row](bool shown) { workspace.showOverlay(row.overlay, shown); });
        connect(&workspace, &Workspace::viewChanged, action, [&workspace, action, row] {
            action->setChecked(workspace.view().overlays.has(row.overlay));
            action->setVisible(row.overlay != lookOf(workspace.simulation().scene()).unusedOverlay);
        });
    }
}

} // namespace carom
