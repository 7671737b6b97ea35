#include "ui/scenes/bench/BenchLook.h"

#include "ui/scenes/bench/ApparatusBar.h"
#include "ui/scenes/bench/BenchPainter.h"
#include "ui/scenes/bench/BenchTool.h"
#include "ui/scenes/bench/ContactFocus.h"
#include "ui/scenes/bench/DurationRow.h"
#include "ui/scenes/bench/StartList.h"
#include "ui/state/Workspace.h"

#include <QGridLayout>

namespace carom {

namespace {

std::unique_ptr<ScenePainter> makeBenchPainter()
{
    return std::make_unique<BenchPainter>();
}

Look::Tools makeBenchTools(Workspace& workspace)
{
    std::unique_ptr<BenchTool> tool = std::make_unique<BenchTool>(workspace);
    new ContactFocus(workspace, tool.get());
    ApparatusBar* bar = new ApparatusBar(workspace, tool->editor());
    Look::Tools tools = {.pointer = std::move(tool), .buttons = new DurationRow(workspace), .editTools = bar};
    tools.addRows = [&workspace](QGridLayout& grid) {
        grid.addWidget(new StartList(workspace), grid.rowCount(), 0, 1, 4);
    };
    return tools;
}

} // namespace

const Look& benchLook()
{
    static const Look look = {.makePainter = makeBenchPainter,
                              .makeTools = makeBenchTools,
                              .unusedOverlays = {Overlay::Preview, Overlay::SpeedColours}};
    return look;
}

} // namespace carom
