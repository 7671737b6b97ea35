#pragma once

#include "physics/model/measurements/DataTable.h"
#include "physics/model/measurements/TableText.h"
#include "physics/model/run/Job.h"

namespace carom {

/// The blocks of numbers in a text, with their headers. It has no columns if there are none.
Job<DataTable> readingBlocks(const std::shared_ptr<const TableText>& text);
/// The fields of each line, with the headers parted as readingBlocks parts them.
std::vector<QStringList> cellsOfBlocks(const TableText& text);

} // namespace carom
