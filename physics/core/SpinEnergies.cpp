#include "physics/core/SpinEnergies.h"

#include <algorithm>

namespace carom {

bool hasBallThatCanTurn(const Engine& engine)
{
    std::vector<BallState> balls;
    engine.readBalls(balls);
    return std::ranges::any_of(balls, [](const BallState& ball) { return ball.inertia > 0; });
}

std::vector<QuantitySpec> spinEnergies()
{
    return {
        {.key = "translation",
         .symbol = "E_\\text{trans}",
         .dimension = Dimension::Energy,
         .label = CAROM_TEXT("Translation"),
         .axisTitle = CAROM_TEXT("Energy of translation (J)"),
         .colourIndex = 2,
         .listedAfter = "kinetic",
         .existsInEveryScene = true,
         .isKineticEnergy = true,
         .isRelevantTo = hasBallThatCanTurn,
         .ofWhole = [](const Ledger& ledger) { return ledger.kinetic - ledger.rotational; },
         .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.ball(ball).translationalEnergy(); }},
        {.key = "rotation",
         .symbol = "E_\\text{rot}",
         .dimension = Dimension::Energy,
         .label = CAROM_TEXT("Rotation"),
         .axisTitle = CAROM_TEXT("Energy of rotation (J)"),
         .colourIndex = 1,
         .listedAfter = "translation",
         .existsInEveryScene = true,
         .isKineticEnergy = true,
         .isRelevantTo = hasBallThatCanTurn,
         .ofWhole = [](const Ledger& ledger) { return ledger.rotational; },
         .ofBall = [](const BallState& ball, const Instant& at) { return at.frame.ball(ball).rotationalEnergy(); }},
    };
}

} // namespace carom
