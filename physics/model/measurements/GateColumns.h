#pragma once

#include "physics/model/measurements/ColumnChoice.h"

namespace carom {

/// The columns of a table of light-gate speeds in the order of `GateRole`, as their headers tell them. There is at most
/// one such set.
std::vector<Columns> gateCandidates(const DataTable& table);

} // namespace carom
