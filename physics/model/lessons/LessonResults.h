#pragma once

#include <optional>
#include <vector>

namespace carom {

/// For each step of a lesson, a value for each of its measurements; nothing for one whose moment is not in the run.
using LessonResults = std::vector<std::vector<std::optional<double>>>;

} // namespace carom
