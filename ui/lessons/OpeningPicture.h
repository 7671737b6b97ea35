#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/style/Ink.h"

namespace carom {

/// Draws the scene as the lesson's first step shows it, before anything has moved.
void paintOpening(QPainter& painter, const QRectF& area, const Ink& ink, const Lesson& lesson);

} // namespace carom
