#pragma once

#include "ui/render/cards/FormulaInputs.h"
#include "ui/render/scene/RenderContext.h"

namespace carom {

class ScenePainter;

/// The numbers that the formula cards show for this context and these impacts.
FormulaInputs collectFormulaInputs(const RenderContext& context, const LatestImpacts& impacts,
                                   const ScenePainter& painter);

} // namespace carom
