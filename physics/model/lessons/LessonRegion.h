#pragma once

#include "physics/model/lessons/Lesson.h"

#include <QRectF>

namespace carom {

/// The part of the world to show where a lesson's bodies are small in the whole of it, as billiard balls are. It holds
/// all the bodies at the start, and throughout every case those that the lesson reads. It is the same for all the
/// cases, so that it hints at no answer. There is none if the bodies are large enough already, or are a crowd.
Job<std::optional<QRectF>> findingRegionOf(const Lesson& lesson);

} // namespace carom
