#include "physics/model/scenario/Scenario.h"

#include "physics/core/Refusal.h"

namespace carom {

ReferenceFrame ViewChoice::frame(const SceneDescription& scene) const
{
    return {scene.hasFloor && isYUp.value_or(scene.defaultsToYUp), isCentreOfMass.value_or(false)};
}

void ViewChoice::update(const ViewChoice& later)
{
    const auto take = [&](auto... parts) { ((this->*parts = later.*parts ? later.*parts : this->*parts), ...); };
    take(&ViewChoice::curves, &ViewChoice::overlays, &ViewChoice::formulas, &ViewChoice::isYUp,
         &ViewChoice::isCentreOfMass, &ViewChoice::showsValues);
}

std::unique_ptr<Engine> startEngine(const Experiment& experiment)
{
    std::unique_ptr<Engine> engine = experiment.scene->physics->start(experiment.setup);
    if (experiment.strike) {
        try {
            engine->clone()->apply(*experiment.strike);
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.place.starts_with("strike") ? refusal.place : "strike." + refusal.place,
                          refusal.cause);
        }
    }
    return engine;
}

} // namespace carom
