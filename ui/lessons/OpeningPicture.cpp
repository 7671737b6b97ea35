#include "ui/lessons/OpeningPicture.h"

#include "ui/scene/Look.h"
#include "ui/scene/ScenePainter.h"

#include <QPainter>

namespace carom {

void paintOpening(QPainter& painter, const QRectF& area, const Ink& ink, const Lesson& lesson)
{
    const Scenario scenario = lesson.stagedAt(0);
    const Run run(scenario.experiment);
    std::vector<BallState> balls;
    run.engine().readBalls(balls);
    const std::vector<Comparison::Curve> noCurves;
    ViewState view = ViewState::of(scenario);
    view.overlays.set(Overlay::Trails, false); // There are none yet, and their key would take room.
    const Stage stage = {.run = run, .balls = balls, .kept = noCurves, .view = view, .ink = ink, .isExport = true};
    const std::unique_ptr<ScenePainter> scene = lookOf(scenario.scene()).makePainter();
    painter.save();
    scene->paint(painter, area, stage, scene->cameraFor(area, stage));
    painter.restore();
}

} // namespace carom
