#include "ui/panels/scene/SceneZoom.h"

#include "ui/state/Workspace.h"

#include <algorithm>

namespace carom {

namespace {

// The limits of a region's longer side, as multiples of the world's.
constexpr double smallestRegion = 1.0 / 200;
constexpr double largestRegion = 20;

QPointF pointOf(Vec2 place)
{
    return {place.x, place.y};
}

/// The factor by which the region must grow or shrink to be within the limits.
double correctionOf(QSizeF region, Vec2 extent)
{
    const double share = std::max(region.width(), region.height()) / std::max(extent.x, extent.y);
    return std::clamp(share, smallestRegion, largestRegion) / share;
}

} // namespace

void SceneZoom::zoom(const Camera& camera, double factor, QPointF anchor)
{
    const double shrink =
        correctionOf(camera.region.size() / factor, m_workspace.simulation().run().engine().extent()) / factor;
    const QPointF fixed = pointOf(camera.unmap(anchor) - camera.drift);
    show({fixed + shrink * (camera.region.topLeft() - fixed), shrink * camera.region.size()});
}

void SceneZoom::pan(const Camera& camera, QPointF distance)
{
    show(camera.region.translated(pointOf(camera.unmap({}) - camera.unmap(distance))));
}

void SceneZoom::fitBalls(const Camera& camera)
{
    const Simulation& simulation = m_workspace.simulation();
    const Parameters& parameters = simulation.parameters();
    const Vec2 extent = simulation.run().engine().extent();
    QRectF region;
    for (const BallState& ball : simulation.balls()) {
        const QPointF corner(ball.radius, ball.radius);
        if (ball.isInPlay())
            region |= QRectF(pointOf(ball.position.xy()) - corner, pointOf(ball.position.xy()) + corner);
    }
    if (region.isNull())
        return;
    if (simulation.scene().hasFloor && hasWalls(parameters) && !hasTrack(parameters) && parameters.value("gravity") > 0)
        region.setBottom(extent.y);
    const QPointF middle = region.center() - pointOf(camera.drift);
    constexpr double withMargin = 1.06;
    region.setSize(withMargin * correctionOf(region.size(), extent) * region.size());
    region.moveCenter(middle);
    show(region);
}

void SceneZoom::showAll()
{
    m_workspace.changeView([](ViewState& view) { view.sceneRegion.reset(); });
}

void SceneZoom::show(QRectF region)
{
    m_workspace.changeView([region](ViewState& view) { view.sceneRegion = region; });
}

} // namespace carom
