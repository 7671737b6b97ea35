#pragma once

#include "ui/formulas/Working.h"
#include "ui/scene/Stage.h"

namespace carom {

class ScenePainter;

/// The numbers that the formula cards show for this stage and these impacts.
Working workingOf(const Stage& stage, const LatestImpacts& impacts, const ScenePainter& painter);

} // namespace carom
