#include "physics/model/scenario/Scenario.h"

#include "physics/core/Refusal.h"

namespace carom {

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
