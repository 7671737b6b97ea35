#include "ui/scenes/SceneList.h"

#include "ui/render/scene/ScenePainter.h"
#include "ui/scenes/bench/BenchLook.h"
#include "ui/scenes/billiards/BilliardsLook.h"
#include "ui/scenes/disks/DisksLook.h"

namespace carom {

const Look& lookOf(const SceneDescription& scene)
{
    switch (scene.look) {
    case SceneDescription::Look::Disks:
        return disksLook();
    case SceneDescription::Look::Particles:
        return particlesLook();
    case SceneDescription::Look::Bench:
        return benchLook();
    case SceneDescription::Look::Table:
        return billiardsLook();
    }
    Q_UNREACHABLE();
}

std::unique_ptr<ScenePainter> makeScenePainter(const SceneDescription& scene)
{
    return lookOf(scene).makePainter();
}

} // namespace carom
