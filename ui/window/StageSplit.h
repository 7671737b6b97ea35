#pragma once

#include <QSizeF>

#include <functional>

namespace carom {

/// How the scene and the chart share their part of the window.
struct StageSplit {
    Qt::Orientation orientation = Qt::Vertical; ///< Vertical puts the scene over the chart.
    double sceneShare = 0.6; ///< Of the height or the width.

    struct Needs {
        /// The pixels per metre at which a scene panel of this size shows the scene.
        std::function<double(QSizeF)> sceneScale;
        double chartHeight = 0; ///< In pixels, the least that the chart may get under the scene.
        double chartWidth = 0; ///< In pixels, the least that it may get beside the scene.
        bool needsFilledScene = false; ///< The chart never moves beside a scene that would be mostly margin.
    };

    /// The split that shows the scene largest while the chart keeps what it needs. Room that would only become the
    /// scene's margins goes to the chart. In a close case the `present` orientation stays.
    static StageSplit best(QSizeF stage, const Needs& needs, Qt::Orientation present);
    /// The same for a given orientation.
    static StageSplit along(Qt::Orientation orientation, QSizeF stage, const Needs& needs);
};

} // namespace carom
