#include "physics/model/scenario/ActionCheck.h"

#include "physics/core/Roster.h"
#include "physics/model/scenario/Relevance.h"

#include <algorithm>

namespace carom {

std::vector<ImpossibleAction> impossibleActions(const Experiment& experiment, const Engine& start)
{
    std::vector<ImpossibleAction> found;
    if (experiment.actions.empty())
        return found;
    Roster roster;
    for (BallKey key = 0; key < start.ballCount(); ++key)
        roster.enrol(start.idOf(key));
    const bool isBoxed = hasWalls(start.parameters()) && experiment.scene->hasBox;
    const auto checkPlace = [&](const BallSpec& spec) {
        const Vec2 box = start.extent();
        const Vec2 at = spec.position.value_or(Vec2());
        if (isBoxed && !(Range{0, box.x}.contains(at.x) && Range{0, box.y}.contains(at.y))) {
            throw Refusal(
                "position",
                {CAROM_TEXT("The ball is outside the box, which reaches from [0, 0] to [%1, %2]."), {box.x, box.y}});
        }
    };
    const auto changesBallSet = [&start](const SetParameters& change) {
        return start.parameters().effectOf(change.settings) >= ParameterSpec::Effect::BallSet;
    };

    for (const Action& action : experiment.actions) {
        const SetParameters* change = std::get_if<SetParameters>(&action.command);
        // From here on only the run itself can tell which balls there are and where they may be.
        if ((change && changesBallSet(*change))
            || (experiment.scene->hasRack() && std::holds_alternative<Respawn>(action.command)))
            break;
        try {
            if (const AddBall* add = std::get_if<AddBall>(&action.command)) {
                checkPlace(add->ball);
                roster.enrol(add->ball.id);
            } else if (const EditBall* edit = std::get_if<EditBall>(&action.command)) {
                roster.require(edit->changes.id);
                checkPlace(edit->changes);
            } else if (const RemoveBall* remove = std::get_if<RemoveBall>(&action.command)) {
                roster.retire(roster.require(remove->id));
            } else if (const SceneCommand* own = std::get_if<SceneCommand>(&action.command)) {
                for (const std::string& id : own->spec->argument.ballIdsIn(own->value))
                    roster.require(id);
            }
        } catch (const Refusal& refusal) {
            found.push_back({static_cast<std::size_t>(&action - experiment.actions.data()), refusal});
        }
    }
    return found;
}

void dropImpossibleActions(Experiment& experiment)
{
    const std::vector<ImpossibleAction> found = impossibleActions(experiment, *startEngine(experiment));
    for (auto impossible = found.rbegin(); impossible != found.rend(); ++impossible)
        experiment.actions.erase(experiment.actions.begin() + static_cast<std::ptrdiff_t>(impossible->index));
}

} // namespace carom
