#include "ui/scenes/billiards/BilliardsLook.h"

#include "physics/billiards/Strike.h"
#include "ui/panels/controls/ParameterRow.h"
#include "ui/scenes/billiards/CuePanel.h"
#include "ui/scenes/billiards/CueTool.h"
#include "ui/scenes/billiards/EventList.h"
#include "ui/scenes/billiards/ShotButtons.h"
#include "ui/scenes/billiards/TablePainter.h"
#include "ui/state/Workspace.h"

#include <QGridLayout>

namespace carom {
namespace {

void addCueRows(Workspace& workspace, CueController* cue, QGridLayout& grid)
{
    constexpr std::size_t withSliders = 3; // The remaining two, the tip's offsets, are set on the large ball.
    for (const CueSetting& setting : std::span(cueSettings()).first(withSliders)) {
        ParameterRow* row = new ParameterRow(workspace, setting.spec, grid);
        const auto follow = [row, cue, &setting] { row->showValue(cue->strike().*setting.value); };
        follow();
        QObject::connect(cue, &CueController::changed, row, follow);
        QObject::connect(row, &ParameterRow::valueChosen, cue,
                         [cue, &setting](const QString& /*key*/, double value) { cue->set(setting.value, value); });
    }
}

Look::Tools makeTableTools(Workspace& workspace)
{
    const std::shared_ptr<CueController> cue = std::make_shared<CueController>(workspace.simulation());
    QObject::connect(cue.get(), &CueController::failed, &workspace, &Workspace::notify);
    return {.pointer = std::make_unique<CueTool>(workspace, cue),
            .buttons = new ShotButtons(workspace, cue),
            .besideChart = new EventList(workspace),
            .besideScene = new CuePanel(workspace, cue),
            .addRows = [&workspace, cue](QGridLayout& grid) { addCueRows(workspace, cue.get(), grid); }};
}

std::unique_ptr<ScenePainter> makeTablePainter()
{
    return std::make_unique<TablePainter>();
}

} // namespace

const Look& billiardsLook()
{
    // The panel also holds the cue's sliders and a sentence on each contact model, which is long in other languages.
    static const Look look = {.makePainter = makeTablePainter,
                              .makeTools = makeTableTools,
                              .maxControlsShare = 0.7,
                              .unusedOverlays = {Overlay::SpeedColours, Overlay::Forces}};
    return look;
}

} // namespace carom
