#include "ui/render/export/OpeningPicture.h"

#include <QPainter>

namespace carom {

void paintOpeningPicture(QPainter& painter, const QRectF& area, const DrawStyle& style, const Lesson& lesson,
                         ScenePainterFactory makePainter)
{
    paintOpeningPicture(painter, area, style, lesson.stagedAt(0), makePainter);
}

void paintOpeningPicture(QPainter& painter, const QRectF& area, const DrawStyle& style, const Scenario& scenario,
                         ScenePainterFactory makePainter)
{
    const Run run(scenario.experiment);
    std::vector<BallState> balls;
    run.engine().readBalls(balls);
    const std::vector<ComparedRuns::Curve> noCurves;
    ViewState view = ViewState::of(scenario);
    view.overlays.set(Overlay::Trails, false); // There are none yet, and their key would take room.
    // Paper has room for the values of more bodies than the window marks by default.
    constexpr std::size_t maxMarkedBodies = 6;
    if (!view.showsValues && balls.size() <= maxMarkedBodies && !scenario.scene().hasFixedMasses)
        view.showsValues = true;
    const RenderContext context = {
        .run = run, .balls = balls, .kept = noCurves, .view = view, .style = style, .isExport = true};
    const std::unique_ptr<ScenePainter> scene = makePainter(scenario.scene());
    painter.save();
    scene->paint(painter, area, context, scene->cameraFor(area, context));
    painter.restore();
}

} // namespace carom
