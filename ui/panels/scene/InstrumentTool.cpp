#include "ui/panels/scene/InstrumentTool.h"

#include "ui/panels/scene/SceneTool.h"
#include "ui/state/Workspace.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace carom {

namespace {

constexpr std::array instruments = {&ViewState::ruler, &ViewState::protractor};

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 along = to - from;
    const double share = along == Vec2() ? 0 : std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return length(point - from - share * along);
}

} // namespace

const ViewState& InstrumentTool::view() const
{
    return m_workspace.view();
}

void InstrumentTool::setShown(const Camera& camera, Instrument instrument, bool isShown)
{
    const double reach = std::min(0.2 * camera.area.width(), 0.35 * camera.area.height());
    const auto at = [&](double x, double y) {
        return camera.unmap(camera.area.center() + reach * QPointF(x, y)) - camera.drift;
    };
    std::vector<Vec2> points;
    if (isShown)
        points = instrument == &ViewState::ruler ? std::vector{at(-1.2, 0.6), at(1.2, 0.6)}
                                                 : std::vector{at(0.7, 0.2), at(-0.5, 0.2), at(0.3, -0.6)};
    m_keyboardGrip = 0;
    m_workspace.changeView([&](ViewState& changed) { changed.*instrument = points; });
}

std::vector<InstrumentTool::Grip> InstrumentTool::grips() const
{
    std::vector<Grip> all;
    for (const Instrument instrument : instruments) {
        for (std::size_t point = 0; point < (view().*instrument).size(); ++point)
            all.push_back({instrument, point});
    }
    return all;
}

std::optional<InstrumentTool::Grip> InstrumentTool::gripAt(const Camera& camera, QPointF point) const
{
    const Vec2 place = camera.unmap(point) - camera.drift;
    const Metres reach = 0.9 * m_workspace.pictureStyle().em() / camera.scale; // Large enough for a finger.
    for (const Grip& grip : grips()) {
        if (length(placeOf(grip) - place) < reach)
            return grip;
    }
    for (const Instrument instrument : instruments) {
        const std::vector<Vec2>& points = view().*instrument;
        for (std::size_t end = 1; end < points.size(); ++end) {
            if (distanceToSegment(place, points[end - 1], points[end]) < reach)
                return Grip{instrument, std::nullopt};
        }
    }
    return std::nullopt;
}

void InstrumentTool::moveTo(const Grip& grip, Vec2 place)
{
    const Vec2 shift = place - placeOf(grip);
    m_workspace.changeView([&](ViewState& changed) {
        std::vector<Vec2>& points = changed.*grip.instrument;
        if (grip.point)
            points[*grip.point] = place;
        else
            std::ranges::for_each(points, [shift](Vec2& point) { point += shift; });
    });
}

bool InstrumentTool::press(const Camera& camera, QPointF point)
{
    m_keyboardGrip = 0;
    m_held = gripAt(camera, point);
    if (m_held)
        m_offset = placeOf(*m_held) + camera.drift - camera.unmap(point);
    return m_held.has_value();
}

bool InstrumentTool::move(const Camera& camera, QPointF point)
{
    if (!m_held || (view().*m_held->instrument).empty())
        return false;
    const Vec2 wanted = camera.unmap(point) + m_offset;
    Vec2 place = wanted;
    Metres nearest = m_held->point ? 0.45 * m_workspace.pictureStyle().em() / camera.scale : 0;
    for (const BallState& ball : m_workspace.simulation().balls()) {
        if (const Metres gap = length(ball.position.xy() - wanted); gap < nearest && ball.isInPlay()) {
            nearest = gap;
            place = ball.position.xy();
        }
    }
    moveTo(*m_held, place - camera.drift);
    return true;
}

bool InstrumentTool::release()
{
    return std::exchange(m_held, std::nullopt).has_value();
}

std::optional<InstrumentTool::Grip> InstrumentTool::keyboardGrip() const
{
    const std::vector<Grip> all = grips();
    return m_keyboardGrip > 0 && m_keyboardGrip <= all.size() ? std::optional(all[m_keyboardGrip - 1]) : std::nullopt;
}

bool InstrumentTool::key(const Camera& camera, const QKeyEvent& event)
{
    if (event.key() == Qt::Key_M && !grips().empty()) {
        m_keyboardGrip = (m_keyboardGrip + 1) % (grips().size() + 1);
        return true;
    }
    const Vec2 direction = SceneTool::arrowDirection(camera, event);
    const std::optional<Grip> grip = keyboardGrip();
    if (!grip || direction == Vec2())
        return false;
    const double pixels = event.modifiers().testFlag(Qt::ShiftModifier) ? 1 : m_workspace.pictureStyle().em();
    moveTo(*grip, placeOf(*grip) + pixels / camera.scale * direction);
    return true;
}

void InstrumentTool::paint(QPainter& painter, const Camera& camera) const
{
    const std::optional<Grip> grip = keyboardGrip();
    if (!grip)
        return;
    const DrawStyle& style = m_workspace.pictureStyle();
    painter.setPen(style.pen(style.theme.series[1], 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(camera.map(placeOf(*grip) + camera.drift), 0.7 * style.em(), 0.7 * style.em());
}

} // namespace carom
