#include "table/TableTools.h"

#include "common/Widgets.h"
#include "common/Workspace.h"
#include "controls/ParameterRow.h"
#include "shots/CueSettings.h"
#include "table/CuePanel.h"
#include "table/CueTool.h"
#include "table/EventList.h"

#include <QMenu>

namespace carom {
namespace {

class ShotButtons : public ButtonBar {
    Q_DECLARE_TR_FUNCTIONS(ShotButtons)

public:
    ShotButtons(Workspace& workspace, const std::shared_ptr<Cue>& cue)
        : ButtonBar(workspace)
    {
        QMenu* menu = new QMenu(this);
        const auto offer = [&](const char* parameter, const Phrase& text) {
            QAction* action = makeAction(workspace, menu, QStringLiteral("compare-") + parameter, text);
            menu->addAction(action);
            connect(action, &QAction::triggered, this, [&workspace, cue, parameter] {
                workspace.changeView([](ViewState& view) { view.overlays.set(Overlay::Trails, true); });
                cue->compareModels(parameter);
            });
        };
        offer("ball_model", [] { return tr("This shot under each ball model"); });
        offer("cushion_model", [] { return tr("This shot under each cushion model"); });
        QAction* clear = makeAction(workspace, menu, "compare-none", [] { return tr("Clear the comparison"); });
        menu->addSeparator();
        menu->addAction(clear);
        connect(clear, &QAction::triggered, &workspace.simulation(), &Simulation::clearCurves);
        connect(menu, &QMenu::aboutToShow, clear,
                [clear, &workspace] { clear->setEnabled(!workspace.simulation().runs().empty()); });
        QAction* compare = makeAction(workspace, this, "compare", [] { return tr("Compare models"); });
        compare->setMenu(menu);
        add(compare, Caption::IfRoom, "filled");

        QAction* preview = makeAction(workspace, this, "preview", [] { return tr("Preview"); });
        preview->setCheckable(true);
        const auto follow = [preview, &workspace] {
            preview->setChecked(workspace.view().overlays.has(Overlay::Preview));
        };
        follow();
        connect(&workspace, &Workspace::viewChanged, preview, follow);
        connect(preview, &QAction::triggered, this,
                [&workspace](bool shown) { workspace.showOverlay(Overlay::Preview, shown); });
        add(preview);
        addStretch();
    }
};

void addCueRows(Workspace& workspace, Cue* cue, QGridLayout& grid)
{
    constexpr std::size_t withSliders = 3; // The others are set on the ball's face.
    for (const CueSetting& setting : std::span(cueSettings()).first(withSliders)) {
        ParameterRow* row = new ParameterRow(workspace, setting.spec, grid);
        const auto follow = [row, cue, &setting] { row->showValue(cue->strike().*setting.value); };
        follow();
        QObject::connect(cue, &Cue::changed, row, follow);
        QObject::connect(row, &ParameterRow::valueChosen, cue,
                         [cue, &setting](const QString& /*key*/, double value) { cue->set(setting.value, value); });
    }
}

} // namespace

Look::Tools makeTableTools(Workspace& workspace)
{
    const std::shared_ptr<Cue> cue = std::make_shared<Cue>(workspace.simulation());
    return {.pointer = std::make_unique<CueTool>(workspace, cue),
            .buttons = new ShotButtons(workspace, cue),
            .besideChart = new EventList(workspace),
            .besideScene = new CuePanel(workspace, cue),
            .addRows = [&workspace, cue](QGridLayout& grid) { addCueRows(workspace, cue.get(), grid); }};
}

} // namespace carom
