#include "ui/scenes/bench/BenchTool.h"

#include "physics/model/scenario/NewBall.h"
#include "physics/model/scenario/Relevance.h"
#include "ui/scenes/bench/ApparatusPainter.h"
#include "ui/state/Workspace.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace carom {

namespace {

/// In em; large enough for a finger.
constexpr double partReach = 0.8;

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double share = QPointF::dotProduct(point - from, along) / QPointF::dotProduct(along, along);
    return QLineF(point, from + std::clamp(share, 0.0, 1.0) * along).length();
}

} // namespace

BenchTool::BenchTool(Workspace& workspace)
    : BallTool(workspace)
    , m_editor(workspace.simulation())
{
    connect(&m_editor, &ApparatusEditor::changed, this, &SceneTool::changed);
    connect(&workspace, &Workspace::viewChanged, this, [this] {
        if (!isEditing())
            m_editor.setPen(ApparatusEditor::Pen::None);
        // A problem is edited at its start, and not where its run has left the bodies.
        Simulation& simulation = this->workspace().simulation();
        if (std::exchange(m_wasEditing, isEditing()) != isEditing() && isEditing()
            && simulation.run().experiment().problem && simulation.playback().hasEnded())
            simulation.playback().seek(0);
    });
}

bool BenchTool::isEditing() const
{
    return workspace().view().isEditing;
}

std::optional<ApparatusPart> BenchTool::gripNear(const Camera& camera, QPointF point) const
{
    std::optional<ApparatusPart> nearest;
    double nearestDistance = partReach * workspace().drawStyle().em();
    for (const auto& [part, place] : m_editor.grips()) {
        if (const double distance = QLineF(point, camera.map(place)).length(); distance < nearestDistance) {
            nearest = part;
            nearestDistance = distance;
        }
    }
    return nearest;
}

std::optional<ApparatusPart> BenchTool::segmentNear(const Camera& camera, QPointF point) const
{
    const Apparatus apparatus = bench::apparatusOf(workspace().simulation().run().engine());
    const auto isNear = [&](Vec2 from, Vec2 to) {
        return distanceToSegment(point, camera.map(from), camera.map(to)) < partReach * workspace().drawStyle().em();
    };
    for (std::size_t barrier = 0; barrier < apparatus.barriers.size(); ++barrier) {
        const std::vector<Vec2> points = outlineOf(apparatus.barriers[barrier]);
        for (std::size_t end = 1; end < points.size(); ++end) {
            if (isNear(points[end - 1], points[end]))
                return ApparatusPart{ApparatusPart::Kind::Point, barrier, end};
        }
    }
    for (std::size_t spring = 0; spring < apparatus.springs.size(); ++spring) {
        if (isNear(apparatus.springs[spring].places[0], apparatus.springs[spring].places[1]))
            return ApparatusPart{ApparatusPart::Kind::Spring, spring};
    }
    for (const StringState& string : apparatus.strings) {
        if (const BallState* ball = workspace().simulation().findBall(string.ball);
            ball && isNear(ball->position.xy(), string.farEnd))
            return ApparatusPart{ApparatusPart::Kind::Anchor, string.ball};
    }
    return std::nullopt;
}

std::optional<ApparatusPart> BenchTool::partAt(const Camera& camera, QPointF point) const
{
    // A ball and the tip of its arrow go first, because they often lie on a barrier.
    if (!isEditing() || BallTool::cursor(camera, point) != Qt::ArrowCursor)
        return std::nullopt;
    if (const std::optional<ApparatusPart> grip = gripNear(camera, point))
        return grip;
    const std::optional<ApparatusPart> segment = segmentNear(camera, point);
    return segment && segment->kind == ApparatusPart::Kind::Point
               ? ApparatusPart{ApparatusPart::Kind::Barrier, segment->owner}
               : segment;
}

Vec2 BenchTool::placeAt(const Camera& camera, QPointF point) const
{
    const std::optional<ApparatusPart> grip = gripNear(camera, point);
    if (const std::optional<Vec2> place = grip ? m_editor.placeOf(*grip) : std::nullopt)
        return *place;
    // A ramp must be able to end exactly on the floor, and a spring to lie exactly along the track.
    const Engine& engine = workspace().simulation().run().engine();
    const Metres level = hasTrack(engine.parameters()) ? engine.extent().y / 2 : engine.extent().y;
    Vec2 place = snapped(camera.unmap(point), placeStep());
    if (std::abs(camera.unmap(point).y - level) * camera.scale < partReach * workspace().drawStyle().em())
        place.y = level;
    return place;
}

LinkEnd BenchTool::endAt(const Camera& camera, QPointF point) const
{
    const bool takesBalls =
        m_editor.pen() == ApparatusEditor::Pen::String || m_editor.pen() == ApparatusEditor::Pen::Spring;
    const BallState* ball = takesBalls ? ballAt(camera, point) : nullptr;
    return ball ? LinkEnd{ball->position.xy(), ball->key} : LinkEnd{placeAt(camera, point)};
}

void BenchTool::press(const Camera& camera, QPointF point)
{
    if (m_editor.pen() != ApparatusEditor::Pen::None) {
        m_stroke = {endAt(camera, point), endAt(camera, point)};
    } else if (const std::optional<ApparatusPart> part = partAt(camera, point)) {
        m_editor.select(part);
        m_hold = {*part, camera.map(m_editor.placeOf(*part).value_or(Vec2())) - point, point};
    } else {
        m_editor.select(std::nullopt);
        BallTool::press(camera, point);
    }
}

void BenchTool::move(const Camera& camera, QPointF point)
{
    if (m_stroke) {
        m_stroke->to = endAt(camera, point);
        emit changed();
    } else if (!m_hold) {
        BallTool::move(camera, point);
    } else if (m_hold->start.isNull()
               || (point - m_hold->start).manhattanLength() >= QApplication::startDragDistance() / 2.0) {
        m_hold->start = {}; // From now on every move counts.
        m_editor.move(m_hold->part, snapped(camera.unmap(point + m_hold->offset), placeStep()));
    }
}

void BenchTool::release(const Camera& camera, QPointF point)
{
    m_hold.reset();
    BallTool::release(camera, point);
    const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (stroke && length(stroke->to.place - stroke->from.place) * camera.scale >= QApplication::startDragDistance())
        m_editor.draw(stroke->from, stroke->to);
}

void BenchTool::doubleClick(const Camera& camera, QPointF point)
{
    const std::optional<ApparatusPart> part = partAt(camera, point);
    const std::optional<ApparatusPart> segment = segmentNear(camera, point);
    if (m_editor.pen() != ApparatusEditor::Pen::None || (part && part->kind != ApparatusPart::Kind::Barrier))
        press(camera, point);
    else if (part && segment)
        m_editor.insertPoint(segment->owner, segment->point, snapped(camera.unmap(point), placeStep()));
    else if (BallTool::cursor(camera, point) != Qt::ArrowCursor || workspace().simulation().playback().isPlaying())
        BallTool::doubleClick(camera, point);
    else
        addBody(snapped(camera.unmap(point), placeStep()));
}

void BenchTool::addBody(Vec2 place)
{
    Simulation& simulation = workspace().simulation();
    const std::optional<Metres> radius = newBall(simulation.run().engine(), simulation.scene(), place).radius;
    simulation.addBall(settled(radius.value_or(bench::standardRadius), place, std::nullopt));
}

void BenchTool::drawByKey(bool isToNearestBody)
{
    const Simulation& simulation = workspace().simulation();
    const Engine& engine = simulation.run().engine();
    const bool isOnTrack = hasTrack(simulation.parameters());
    const ApparatusEditor::Pen pen = m_editor.pen();
    if (pen == ApparatusEditor::Pen::Barrier || pen == ApparatusEditor::Pen::Arc) {
        const std::optional<ApparatusPart> part = m_editor.selected();
        const bool goesOn = part && part->kind == ApparatusPart::Kind::Point;
        const Vec2 from =
            (goesOn ? m_editor.placeOf(*part) : std::nullopt).value_or(snapped(freePlace(engine), placeStep()));
        const Vec2 way = isOnTrack ? Vec2{0, -1} : Vec2{1, pen == ApparatusEditor::Pen::Arc ? 1.0 : 0.0};
        m_editor.draw({from}, {from + 4 * placeStep() * way});
        m_editor.setPen(ApparatusEditor::Pen::None);
        return;
    }

    const std::optional<BallKey> key = simulation.selected();
    const BallState* ball = key ? simulation.findBall(*key) : nullptr;
    if (!ball)
        return;
    const Vec2 centre = ball->position.xy();
    const BallState nearest = std::ranges::min(simulation.balls(), {}, [ball](const BallState& other) {
        return other.key == ball->key ? limits::distance : length(other.position - ball->position);
    });
    const Vec2 above = {centre.x, std::min(0.1 * engine.extent().y, centre.y - 2 * ball->radius)};
    const Vec2 anchor = isOnTrack && pen == ApparatusEditor::Pen::Spring ? centre - Vec2{4 * ball->radius, 0} : above;
    m_editor.draw({centre, ball->key}, isToNearestBody && nearest.key != ball->key
                                           ? LinkEnd{nearest.position.xy(), nearest.key}
                                           : LinkEnd{anchor});
}

bool BenchTool::key(const Camera& camera, const QKeyEvent& event)
{
    if (!isEditing())
        return BallTool::key(camera, event);
    const std::optional<ApparatusPart> part = m_editor.selected();
    const std::vector<std::pair<ApparatusPart, Vec2>> grips = m_editor.grips();
    const Vec2 direction = arrowDirection(camera, event);
    if (m_editor.pen() != ApparatusEditor::Pen::None
        && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        drawByKey(event.modifiers().testFlag(Qt::ShiftModifier));
    } else if (event.key() == Qt::Key_G && !grips.empty()) {
        const auto current = std::ranges::find_if(grips, [&part](const auto& grip) { return grip.first == part; });
        m_editor.select((current == grips.end() || current + 1 == grips.end() ? grips.begin() : current + 1)->first);
    } else if (part && (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace)) {
        m_editor.removeSelected();
    } else if (part && direction != Vec2()) {
        m_editor.move(*part, snapped(m_editor.placeOf(*part).value_or(Vec2()) + placeStep() * direction, placeStep()));
    } else {
        return BallTool::key(camera, event);
    }
    return true;
}

Qt::CursorShape BenchTool::cursor(const Camera& camera, QPointF point) const
{
    if (m_editor.pen() != ApparatusEditor::Pen::None)
        return Qt::CrossCursor;
    return m_hold ? Qt::ClosedHandCursor : partAt(camera, point) ? Qt::OpenHandCursor : BallTool::cursor(camera, point);
}

Vec2 BenchTool::settled(Metres radius, Vec2 wanted, std::optional<BallKey> moved) const
{
    const Simulation& simulation = workspace().simulation();
    const Engine& engine = simulation.run().engine();
    std::vector<BallState> others = simulation.balls();
    std::erase_if(others, [moved](const BallState& other) { return other.key == moved; });
    if (hasTrack(engine.parameters()))
        wanted.y = engine.extent().y / 2;
    // It is less than a step of the arrow keys, so that they can lift a body off again.
    const Metres snap = 0.4 * placeStep();
    if (const Vec2 far = engine.extent() - Vec2{radius, radius}; hasWalls(engine.parameters())) {
        const bool isOnFloor = !hasTrack(engine.parameters()) && wanted.y > far.y - snap;
        wanted = {std::min(std::max(wanted.x, radius), far.x), isOnFloor ? far.y : std::max(wanted.y, radius)};
    }
    return bench::restingPlace(wanted, radius, bench::apparatusOf(engine).barriers, others, snap);
}

Vec2 BenchTool::reachablePlace(const BallState& ball, Vec2 wanted) const
{
    const Simulation& simulation = workspace().simulation();
    const std::string id = simulation.run().engine().idOf(ball.key);
    const std::optional<StringSpec> own = m_editor.stringOf(ball.key);
    Vec2 place = own && !own->isRope() ? wanted : settled(ball.radius, wanted, ball.key);
    for (const StringState& string : bench::apparatusOf(simulation.run().engine()).strings) {
        const BallState* holder = simulation.findBall(string.ball);
        if (!holder || (string.ball != ball.key && string.string.to != id))
            continue;
        const Vec2 far = string.ball == ball.key ? string.farEnd : holder->position.xy();
        if (length(place - far) > string.string.length)
            place = far + string.string.length * unit(place - far);
    }
    return place;
}

void BenchTool::paint(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    BallTool::paint(painter, camera, context);
    if (!isEditing())
        return;
    const DrawStyle& style = context.style;
    const std::optional<ApparatusPart> selected = m_editor.selected();
    painter.setPen(style.pen(style.theme.accent, 0.8));
    for (const auto& [part, place] : m_editor.grips()) {
        const bool isSelected = selected == part || selected == part.whole();
        const QPointF half = 0.3 * style.em() * QPointF(1, 1);
        painter.setBrush(isSelected ? style.theme.series[1] : style.theme.paper);
        painter.drawRect(QRectF(camera.map(place) - half, camera.map(place) + half));
    }

    if (m_stroke) {
        painter.setPen(style.pen(style.theme.accent, 1.2, Qt::DashLine));
        const Vec2 from = m_stroke->from.place;
        const Vec2 to = m_stroke->to.place;
        const bool isArc = m_editor.pen() == ApparatusEditor::Pen::Arc;
        painter.drawPolyline(lineOf(isArc ? m_editor.arcBetween(from, to) : Barrier{{from, to}}, camera));
    } else if (m_editor.pen() != ApparatusEditor::Pen::None) {
        style.drawTag(painter, style.elided(hintFor(m_editor.pen()), camera.area.width() - style.em()),
                      {camera.area.center().x(), camera.area.top() + 0.5 * style.em()}, Qt::AlignHCenter | Qt::AlignTop,
                      style.theme.text);
    }
}

QString BenchTool::hintFor(ApparatusEditor::Pen pen)
{
    switch (pen) {
    case ApparatusEditor::Pen::String:
    case ApparatusEditor::Pen::Spring:
        return tr("Drag from a body to a fixed point or to another body.");
    case ApparatusEditor::Pen::Arc:
        return tr("Drag from the top of the curve to its foot.");
    case ApparatusEditor::Pen::Barrier:
    case ApparatusEditor::Pen::None:
        break;
    }
    return tr("Drag a line. Start at a barrier's end to continue it.");
}

QString BenchTool::help() const
{
    return BallTool::help() + u' '
           + tr("While you edit, G selects an anchor, a spring or a point of a barrier. Enter draws with the chosen "
                "pen, and Shift+Enter ties the selected body to the nearest one.");
}

} // namespace carom
