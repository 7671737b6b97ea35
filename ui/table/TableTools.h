#pragma once

#include "ui/scene/Look.h"

namespace carom {

/// Everything that the billiard table is worked with, all holding one cue.
Look::Tools makeTableTools(Workspace& workspace);

} // namespace carom
