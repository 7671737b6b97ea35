#pragma once

#include "physics/model/lessons/Lesson.h"

namespace carom {

/// What goes under a scenario's key `lesson`. With `ownScenario`, it also holds the set-up as written and the place
/// that the class has reached, for a file whose own set-up has moved on.
QByteArray writeLesson(const Lesson& lesson, bool ownScenario);

} // namespace carom
