#include "physics/model/scenario/ViewChoice.h"

#include "physics/core/SceneLimits.h"

namespace carom {

bool isChartable(Range time)
{
    constexpr double minShare = 1e-8;
    constexpr Seconds minLength = 1e-9;
    return time.low >= 0 && time.high <= limits::duration
           && time.high - time.low >= std::max(minLength, minShare * time.high);
}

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
