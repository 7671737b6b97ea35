#pragma once

#include "physics/model/measurements/DataTable.h"

namespace carom {

/// A drop height that stands above a table and in none of its columns, as in "Dropped from 1.5 m".
struct StatedDrop {
    double height = 0;
    TableUnit unit;

    /// Nothing unless exactly one height is stated, and the column holds repeated rebounds from it. The peaks of one
    /// bounce after another need no drop height.
    static std::optional<StatedDrop> above(const TableColumn& rebounds);
};

} // namespace carom
