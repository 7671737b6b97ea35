#include "ui/window/LayoutMenu.h"

#include "physics/model/text/Translate.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/Retranslate.h"
#include "ui/window/PanelLayout.h"

#include <QActionGroup>

namespace carom {

LayoutMenu::LayoutMenu(Workspace& workspace, PanelLayout& panels)
    : QMenu(&panels)
{
    onLanguageChange(this, [this] { setTitle(tr("Layout")); });
    QActionGroup* group = new QActionGroup(this);
    for (const WindowLayoutRow& row : windowLayoutRows) {
        QAction* action =
            makeAction(workspace, group, QStringLiteral("layout-") + row.key, [row] { return translated(row.label); },
                       {Qt::Key_1 + static_cast<int>(row.layout)});
        action->setCheckable(true);
        action->setChecked(workspace.layout() == row.layout);
        group->addAction(action);
        addAction(action);
        connect(action, &QAction::triggered, &workspace, [&workspace, row] { workspace.chooseLayout(row.layout); });
        connect(&workspace, &Workspace::layoutChanged, action,
                [&workspace, action, row] { action->setChecked(workspace.layout() == row.layout); });
    }
    addSeparator();
    const auto addPanel = [&](PanelLayout::Panel panel, const char* name, const TextProvider& text) {
        QAction* action = makeAction(workspace, this, name, text);
        action->setCheckable(true);
        addAction(action);
        connect(action, &QAction::triggered, &panels, [&panels, panel](bool isOpen) { panels.setOpen(panel, isOpen); });
        connect(this, &QMenu::aboutToShow, action,
                [&panels, action, panel] { action->setChecked(panels.isOpen(panel)); });
    };
    addPanel(PanelLayout::Panel::Scene, "panel-scene", [] { return tr("Show the scene"); });
    addPanel(PanelLayout::Panel::Chart, "panel-chart", [] { return tr("Show the chart"); });
    addPanel(PanelLayout::Panel::Sliders, "panel-sliders", [] { return tr("Show the sliders"); });
    addPanel(PanelLayout::Panel::Formulas, "panel-formulas", [] { return tr("Show the formulas"); });
}

} // namespace carom
