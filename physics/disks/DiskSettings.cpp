#include "physics/disks/DiskSettings.h"

namespace carom::disks {

DiskSettings::DiskSettings(const SceneTraits& traits, Vec2 boxSize, const Parameters& parameters)
    : scene(traits)
    , box(boxSize)
    , walls(parameters.flag("walls"))
    , track(parameters.flag("track"))
    , method(&methodNamed(parameters.choice("method").key))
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

} // namespace carom::disks
