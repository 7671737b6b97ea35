#pragma once

#include "physics/bench/Groups.h"

namespace carom::bench {

/// Begins the `Skid` of each body that friction alone now slows on level ground, and drops that of each body on which
/// anything else acts. The skids are for the cards and the picture, and change no motion.
void noteSkids(World& world, const Groups& groups);

} // namespace carom::bench
