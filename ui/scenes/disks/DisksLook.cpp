#include "ui/scenes/disks/DisksLook.h"

#include "ui/scenes/disks/BoxPainter.h"
#include "ui/scenes/disks/ExplodeRespawnBar.h"
#include "ui/scenes/disks/PullTool.h"

namespace carom {
namespace {

template <BoxPainter::Depth depth>
std::unique_ptr<ScenePainter> makeBoxPainter()
{
    return std::make_unique<BoxPainter>(depth);
}

template <typename Tool>
Look::Tools makeBoxTools(Workspace& workspace)
{
    return {std::make_unique<Tool>(workspace), new ExplodeRespawnBar(workspace)};
}

} // namespace

const Look& disksLook()
{
    static const Look look = {makeBoxPainter<BoxPainter::Depth::Flat>, makeBoxTools<BallTool>};
    return look;
}

const Look& particlesLook()
{
    static const Look look = {makeBoxPainter<BoxPainter::Depth::Layered>, makeBoxTools<PullTool>};
    return look;
}

} // namespace carom
