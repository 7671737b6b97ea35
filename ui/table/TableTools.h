#pragma once

#include "ui/scene/Look.h"

namespace carom {

/// The billiard table's pointer tool and panels, which share one `Cue`.
Look::Tools makeTableTools(Workspace& workspace);

} // namespace carom
