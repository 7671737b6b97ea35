#include "ui/table/TableTools.h"

#include "physics/model/shots/CueSettings.h"
#include "ui/common/Workspace.h"
#include "ui/controls/ParameterRow.h"
#include "ui/table/CuePanel.h"
#include "ui/table/CueTool.h"
#include "ui/table/EventList.h"
#include "ui/table/ShotButtons.h"

#include <QGridLayout>

namespace carom {
namespace {

void addCueRows(Workspace& workspace, Cue* cue, QGridLayout& grid)
{
    constexpr std::size_t withSliders = 3; // The remaining two, the tip's offsets, are set on the large ball.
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
    QObject::connect(cue.get(), &Cue::failed, &workspace, &Workspace::notify);
    return {.pointer = std::make_unique<CueTool>(workspace, cue),
            .buttons = new ShotButtons(workspace, cue),
            .besideChart = new EventList(workspace),
            .besideScene = new CuePanel(workspace, cue),
            .addRows = [&workspace, cue](QGridLayout& grid) { addCueRows(workspace, cue.get(), grid); }};
}

} // namespace carom
