#pragma once

#include "ui/panels/scene/Look.h"

namespace carom {

/// The table, and the cue with its panels, which all share one `CueController`.
const Look& billiardsLook();

} // namespace carom
