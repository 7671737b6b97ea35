#pragma once

#include "app/CommandLine.h"

namespace carom {

/// `carom run` and `carom sweep`. Throws an InputError or a Failure.
void runBatch(const CommandLine& line);

} // namespace carom
