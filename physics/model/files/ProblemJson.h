#pragma once

#include "physics/model/files/JsonField.h"
#include "physics/model/scenario/Scenario.h"

namespace carom {

/// Reads the key `problem`. Throws an InputError.
Problem readProblem(const JsonField& field, const SceneDescription& scene);
QByteArray problemJson(const Problem& problem);

} // namespace carom
