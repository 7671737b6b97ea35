#include "physics/model/scenario/Scenario.h"

#include "physics/core/Refusal.h"
#include "physics/model/scenario/Problems.h"

#include <algorithm>
#include <set>

namespace carom {

void Scenario::setExperiment(Experiment changed)
{
    if (const std::optional<Seconds> planned = plannedDuration(changed);
        planned && planned != plannedDuration(experiment))
        duration = planned;
    experiment = std::move(changed);
}

std::vector<std::string> Scenario::ballIds() const
{
    std::vector<std::string> ids;
    std::set<std::string> seen;
    for (std::size_t index = 0; index <= runs.size(); ++index) {
        for (const std::string& id : ballIdsOf(index == 0 ? experiment : runs[index - 1].experiment)) {
            if (seen.insert(id).second)
                ids.push_back(id);
        }
    }
    return ids;
}

void Scenario::dropUnknownBallsFromView()
{
    std::optional<std::vector<std::string>> ids;
    const auto isUnknown = [&](const std::string& id) {
        if (id.empty() || id == CurveKey::eachBall)
            return false;
        if (!ids)
            ids = ballIds();
        return std::ranges::count(*ids, id) == 0;
    };
    if (view.curves)
        view.curves->removeIf(
            [&](const QString& key) { return isUnknown(CurveKey::parse(key).value_or(CurveKey()).ball); });
    if (view.sliders)
        std::erase_if(*view.sliders, [&](const Variable& slider) { return isUnknown(slider.ball); });
    if (view.span && isUnknown(view.span->curve.ball))
        view.span.reset();
    if (view.result && (isUnknown(view.result->curve.ball) || isUnknown(view.result->variable.ball)))
        view.result.reset();
}

std::unique_ptr<Engine> startEngine(const Experiment& experiment)
{
    std::unique_ptr<Engine> engine = experiment.scene->physics->start(experiment.setup);
    if (experiment.opening) {
        try {
            engine->clone()->apply(*experiment.opening);
        } catch (const Refusal& refusal) {
            const std::string key(experiment.opening->spec->key());
            throw Refusal(refusal.place.starts_with(key) ? refusal.place : key + '.' + refusal.place, refusal.cause);
        }
    }
    return engine;
}

} // namespace carom
