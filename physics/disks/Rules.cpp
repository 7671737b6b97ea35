#include "physics/disks/Rules.h"

namespace carom::disks {

Rules::Rules(SceneKind sceneKind, Vec2 boxSize, const Parameters& parameters)
    : scene(sceneKind)
    , box(boxSize)
    , ballsCollide(scene == SceneKind::Disks || scene == SceneKind::Collisions)
    , walls(parameters.flag("walls"))
    , track(parameters.flag("track"))
    , isEuler(parameters.choice("method").key == "euler")
    , timeStep(parameters.value("time_step"))
    , radius(parameters.value("radius"))
    , sizeSpread(parameters.value("size_spread"))
    , restitution(parameters.value("restitution"))
    , wallRestitution(parameters.value("wall_restitution"))
    , bounce(parameters.find("bounce") ? std::optional(parameters.value("bounce")) : std::nullopt)
    , gravity(parameters.value("gravity"))
    , pull(parameters.value("pull"))
    , pullRadius(parameters.value("pull_radius"))
    , spring(parameters.value("spring"))
    , dampingRate(std::abs(std::log(parameters.value("damping"))) / dampingPeriod)
{
}

bool Rules::hasSameGeometry(const Rules& other) const
{
    return walls == other.walls && track == other.track && radius == other.radius && sizeSpread == other.sizeSpread;
}

bool Rules::hasSameMotion(const Rules& other) const
{
    return hasSameGeometry(other) && isEuler == other.isEuler && (!isEuler || timeStep == other.timeStep)
           && gravity == other.gravity && pull == other.pull && pullRadius == other.pullRadius && spring == other.spring
           && dampingRate == other.dampingRate;
}

} // namespace carom::disks
