#pragma once

#include "physics/billiards/Strike.h"
#include "physics/core/Engine.h"
#include "physics/model/series/Trails.h"

namespace carom {

/// The paths that a strike would give, from the same engine that will play it. Empty if the strike is refused.
/// A shot that is very long or very busy is cut short, because this is asked on every move of the mouse.
Trails previewShot(const Engine& engine, const Strike& strike);

/// When everything comes to rest if nobody acts; nothing if that is too far off to find at once.
std::optional<Seconds> timeOfRest(const Engine& engine);

} // namespace carom
