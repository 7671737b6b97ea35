// For programs written against release 1.0. Carom itself does not include this.
#pragma once

#include "compat/model/Scenario.h"
#include "physics/model/run/Run.h"

namespace carom {

using Goal = StopCondition;

} // namespace carom
