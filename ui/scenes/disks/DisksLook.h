#pragma once

#include "ui/panels/scene/Look.h"

namespace carom {

/// Flat disks that are selected and dragged.
const Look& disksLook();
/// The playgrounds: balls drawn in layers of depth, which the pointer pulls.
const Look& particlesLook();

} // namespace carom
