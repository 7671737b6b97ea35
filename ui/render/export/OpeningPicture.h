#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/render/scene/ScenePainter.h"
#include "ui/render/style/DrawStyle.h"

namespace carom {

/// Draws the scene as the lesson's first step shows it, before anything has moved.
void paintOpeningPicture(QPainter& painter, const QRectF& area, const DrawStyle& style, const Lesson& lesson,
                         ScenePainterFactory makePainter);
/// The same for a scenario at its start.
void paintOpeningPicture(QPainter& painter, const QRectF& area, const DrawStyle& style, const Scenario& scenario,
                         ScenePainterFactory makePainter);

} // namespace carom
