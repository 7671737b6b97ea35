#pragma once

#include "ui/panels/scene/Look.h"

namespace carom {

const Look& lookOf(const SceneDescription& scene);
/// The `ScenePainterFactory` of the built-in scenes.
std::unique_ptr<ScenePainter> makeScenePainter(const SceneDescription& scene);

} // namespace carom
