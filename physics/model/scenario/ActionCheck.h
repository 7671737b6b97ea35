#pragma once

#include "physics/core/Refusal.h"
#include "physics/model/scenario/Scenario.h"

namespace carom {

struct ImpossibleAction {
    std::size_t index = 0;
    Refusal refusal;
};

/// The actions that are sure to fail, known without a run: an unknown or repeated id, a ball outside the box.
/// `start` is the experiment's engine at time 0, before any action.
std::vector<ImpossibleAction> impossibleActions(const Experiment& experiment, const Engine& start);

/// Removes those actions. A change can make a later action impossible, and a file with such an action would be refused.
/// Throws a Refusal if the experiment cannot start.
void dropImpossibleActions(Experiment& experiment);

} // namespace carom
