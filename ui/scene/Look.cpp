#include "ui/scene/Look.h"

#include "ui/controls/PushButtons.h"
#include "ui/scene/BoxPainter.h"
#include "ui/scene/PullTool.h"
#include "ui/table/TablePainter.h"
#include "ui/table/TableTools.h"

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
    return {std::make_unique<Tool>(workspace), new PushButtons(workspace)};
}

} // namespace

const Look& lookOf(const SceneDescription& scene)
{
    static const Look disks = {
        makeBoxPainter<BoxPainter::Depth::Flat>, makeBoxTools<BallTool>, {"labels"}, {"kinetic", "collisions"}};
    static const Look particles = {makeBoxPainter<BoxPainter::Depth::Layered>,
                                   makeBoxTools<PullTool>,
                                   {"speed_colours"},
                                   {"kinetic", "collisions"}};
    static const Look table = {[]() -> std::unique_ptr<ScenePainter> { return std::make_unique<TablePainter>(); },
                               makeTableTools,
                               {"trails", "preview"},
                               {"translation", "rotation", "collisions"}};
    switch (scene.look) {
    case SceneDescription::Look::Disks:
        return disks;
    case SceneDescription::Look::Particles:
        return particles;
    case SceneDescription::Look::Table:
        return table;
    }
    Q_UNREACHABLE();
}

} // namespace carom
