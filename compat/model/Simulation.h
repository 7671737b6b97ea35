// For programs written against release 1.0. Carom itself does not include this.
#pragma once

#include "compat/model/Comparison.h"
#include "physics/model/Simulation.h"
