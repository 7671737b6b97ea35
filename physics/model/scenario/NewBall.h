#pragma once

#include "physics/core/Engine.h"

namespace carom {

/// An id for one more ball: the next letter if the others have letters, else the next number.
std::string freeId(const Engine& engine);
/// The place nearest the middle that has room for another ball, or else the place with the most clearance.
Vec2 freePlace(const Engine& engine);

} // namespace carom
