// For programs written against release 1.0. Carom itself does not include this.
#pragma once

#include "compat/model/Scenario.h"
#include "physics/model/files/ScenarioReader.h"
