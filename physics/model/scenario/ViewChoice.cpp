#include "physics/model/scenario/ViewChoice.h"

namespace carom {

ReferenceFrame ViewChoice::frame(const SceneDescription& scene) const
{
    return {scene.hasFloor && isYUp.value_or(scene.defaultsToYUp), isCentreOfMass.value_or(false)};
}

void ViewChoice::update(const ViewChoice& later)
{
    if (later.curves) {
        time.reset();
        span.reset();
        result.reset();
    }
    const auto take = [&](auto... parts) { ((this->*parts = later.*parts ? later.*parts : this->*parts), ...); };
    take(&ViewChoice::curves, &ViewChoice::overlays, &ViewChoice::formulas, &ViewChoice::isYUp,
         &ViewChoice::isCentreOfMass, &ViewChoice::showsValues, &ViewChoice::time, &ViewChoice::span,
         &ViewChoice::result, &ViewChoice::sliders);
}

} // namespace carom
