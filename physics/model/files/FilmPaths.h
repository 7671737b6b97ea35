#pragma once

#include "physics/model/scenario/Scenario.h"

// A film's path is absolute while a scenario is open. A saved file has it relative to its own folder, so that the two
// can be moved together and the file does not name the user's folders. An exported picture has none.
namespace carom {

Scenario withFilmPathsRelativeTo(Scenario scenario, const QString& file);
Scenario withFilmPathsResolvedFrom(Scenario scenario, const QString& file);
Scenario withoutFilmPaths(Scenario scenario);

} // namespace carom
