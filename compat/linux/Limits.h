#pragma once

// The header's name in release 1.0. On a disk that ignores case it would hide <limits.h>, so this folder is on the
// include path only on a disk that does not.
#include "physics/core/SceneLimits.h"
