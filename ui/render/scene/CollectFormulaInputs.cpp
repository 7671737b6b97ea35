#include "ui/render/scene/CollectFormulaInputs.h"

#include "ui/render/scene/ScenePainter.h"

#include <algorithm>

namespace carom {

FormulaInputs collectFormulaInputs(const RenderContext& context, const LatestImpacts& impacts,
                                   const ScenePainter& painter)
{
    const CardFocus focus = {context.view.frame, context.frozen, context.selected};
    FormulaInputs inputs = {cardSubjectsOf(context.run, context.balls, impacts, focus)};
    inputs.hidden = context.view.hidden;
    inputs.scene = context.run.experiment().scene->key();
    inputs.usesSchoolNotation = context.usesSchoolNotation();

    const auto tag = [&](const BallState& ball) {
        // While balls are coloured by speed, no colour identifies one, so its symbols take the accent colour.
        const Theme& theme = context.style.theme;
        const QColor colour =
            context.shows(Overlay::SpeedColours) ? theme.accent : painter.colourOf(context.engine(), ball.key, theme);
        inputs.tags.insert(ball.key, {context.nameOf(ball.key), colour});
    };
    std::ranges::for_each(inputs.firstBalls, tag);
    if (inputs.ball)
        tag(*inputs.ball);
    for (const std::optional<Event>& event : {inputs.impact, inputs.ballImpact, inputs.wallImpact}) {
        if (event)
            std::ranges::for_each(std::span(event->before).first(event->ballCount()), tag);
    }
    return inputs;
}

} // namespace carom
