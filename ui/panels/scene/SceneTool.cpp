#include "ui/panels/scene/SceneTool.h"

#include <QKeyEvent>

namespace carom {

Vec2 SceneTool::arrowDirection(const Camera& camera, const QKeyEvent& event)
{
    const auto along = [&event](int forward, int back) { return (event.key() == forward) - (event.key() == back); };
    const QPointF onScreen(along(Qt::Key_Right, Qt::Key_Left), along(Qt::Key_Down, Qt::Key_Up));
    const Vec2 direction = unit(camera.unmap(onScreen) - camera.unmap({}));
    return {std::round(direction.x), std::round(direction.y)};
}

} // namespace carom
