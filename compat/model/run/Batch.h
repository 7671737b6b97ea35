// For programs written against release 1.0. Carom itself does not include this.
#pragma once

#include "compat/model/run/Run.h"
#include "physics/model/run/Batch.h"
