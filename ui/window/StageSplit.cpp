#include "ui/window/StageSplit.h"

#include <algorithm>

namespace carom {

namespace {

constexpr double maxSceneShare = 0.6;
constexpr double minSceneShare = 0.34;

struct ScaledSplit {
    StageSplit split;
    double scale = 0;
};

ScaledSplit bestAlong(Qt::Orientation orientation, QSizeF stage, const StageSplit::Needs& needs)
{
    const bool isStacked = orientation == Qt::Vertical;
    const auto scaleAt = [&](double share) {
        return needs.sceneScale(isStacked ? QSizeF(stage.width(), share * stage.height())
                                          : QSizeF(share * stage.width(), stage.height()));
    };
    const double chartShare = isStacked ? needs.chartHeight / stage.height() : needs.chartWidth / stage.width();
    constexpr double step = 0.02;
    double share = std::clamp(1 - chartShare, step, maxSceneShare);
    const double scale = scaleAt(share);
    constexpr double unnoticed = 0.995;
    while (share - step >= minSceneShare && scaleAt(share - step) >= unnoticed * scale)
        share -= step;
    return {{orientation, share}, scale};
}

} // namespace

StageSplit StageSplit::along(Qt::Orientation orientation, QSizeF stage, const Needs& needs)
{
    return stage.isEmpty() ? StageSplit() : bestAlong(orientation, stage, needs).split;
}

StageSplit StageSplit::best(QSizeF stage, const Needs& needs, Qt::Orientation present)
{
    if (stage.isEmpty())
        return {};
    const ScaledSplit stacked = bestAlong(Qt::Vertical, stage, needs);
    const ScaledSplit beside = bestAlong(Qt::Horizontal, stage, needs);
    constexpr double minFilledHeight = 0.55;
    const QSizeF lowPanel(beside.split.sceneShare * stage.width(), minFilledHeight * stage.height());
    if (needs.needsFilledScene && stacked.scale > 0 && needs.sceneScale(lowPanel) >= beside.scale)
        return stacked.split;
    // A time axis reads better when it is long, so the chart moves beside the scene only for a clear gain.
    const double gainNeeded = present == Qt::Vertical ? 1.15 : 1;
    return beside.scale > gainNeeded * stacked.scale ? beside.split : stacked.split;
}

} // namespace carom
