#pragma once

#include "physics/core/Engine.h"
#include "physics/model/scenes/Scenes.h"

namespace carom {

/// An id for one more ball: the next letter if the others have letters, else the next number.
std::string freeId(const Engine& engine);
/// The place nearest the middle that has room for another ball, or else the place with the most clearance.
Vec2 freePlace(const Engine& engine);
/// One more ball at rest, at this place or at a free one. In a scene that has no parameter for the size of its balls,
/// it has the size and the mass of the nearest one.
BallSpec newBall(const Engine& engine, const SceneDescription& scene, std::optional<Vec2> position);

} // namespace carom
