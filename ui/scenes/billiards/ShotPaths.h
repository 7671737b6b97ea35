#pragma once

#include "ui/render/scene/RenderContext.h"

namespace carom {

/// A finished run whose paths lie on the table, with the pen and the name that the chart gives it.
struct KeptPaths {
    const Trails* trails = nullptr;
    QPen pen;
    QString label;
};

/// The kept runs that were played on this table from this rack. Other paths would start where no ball stands.
std::vector<KeptPaths> keptPathsOf(const RenderContext& context);
void paintKeptPaths(QPainter& painter, const Camera& camera, const RenderContext& context);
/// Whether the live run is one of the kept runs. Its trails would then only hide the colour of the kept paths.
bool isShotKept(const RenderContext& context);

/// The line that a ball leaves in one state of motion.
QPen motionPen(Motion motion, const DrawStyle& style);
/// Where the balls have been in this shot.
void paintShotTrails(QPainter& painter, const Camera& camera, const RenderContext& context);

/// Whether a preview is asked for, and would add to what is on the table.
bool showsPreview(const RenderContext& context);
/// Where the balls will go, with a ring where each will stop.
void paintPreview(QPainter& painter, const Camera& camera, const RenderContext& context, const Trails& paths);

} // namespace carom
