// For programs written against release 1.0. Carom itself does not include this.
#pragma once

#include "compat/model/run/Batch.h"
#include "physics/model/run/ComparedRuns.h"

namespace carom {

using Comparison = ComparedRuns;

} // namespace carom
