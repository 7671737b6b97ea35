#include "ui/scenes/bench/BenchTool.h"

#include "physics/model/scenario/NewBall.h"
#include "physics/model/scenario/Relevance.h"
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
    const std::vector<Barrier> barriers = bench::apparatusOf(workspace().simulation().run().engine()).barriers;
    for (std::size_t barrier = 0; barrier < barriers.size(); ++barrier) {
        const std::vector<Vec2>& points = barriers[barrier].points;
        for (std::size_t end = 1; end < points.size(); ++end) {
            if (distanceToSegment(point, camera.map(points[end - 1]), camera.map(points[end]))
                < partReach * workspace().drawStyle().em())
                return ApparatusPart{ApparatusPart::Kind::Point, barrier, end};
        }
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
    return segment ? std::optional(ApparatusPart{ApparatusPart::Kind::Barrier, segment->owner}) : std::nullopt;
}

Vec2 BenchTool::placeAt(const Camera& camera, QPointF point) const
{
    const std::optional<ApparatusPart> grip = gripNear(camera, point);
    return (grip ? m_editor.placeOf(*grip) : std::nullopt).value_or(snapped(camera.unmap(point), placeStep()));
}

void BenchTool::press(const Camera& camera, QPointF point)
{
    if (m_editor.pen() == ApparatusEditor::Pen::Barrier) {
        m_stroke = {placeAt(camera, point), placeAt(camera, point), std::nullopt};
    } else if (m_editor.pen() == ApparatusEditor::Pen::String) {
        if (const BallState* ball = ballAt(camera, point))
            m_stroke = {ball->position.xy(), ball->position.xy(), ball->key};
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
        m_stroke->to = placeAt(camera, point);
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
    if (!stroke || length(stroke->to - stroke->from) * camera.scale < QApplication::startDragDistance())
        return;
    if (stroke->ball)
        m_editor.tie(*stroke->ball, stroke->to);
    else
        m_editor.addLine(stroke->from, stroke->to);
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
    simulation.addBall(radius ? settled(*radius, place, std::nullopt) : place);
}

void BenchTool::drawByKey()
{
    const Simulation& simulation = workspace().simulation();
    const Engine& engine = simulation.run().engine();
    const std::optional<BallKey> key = simulation.selected();
    if (const BallState* ball = key ? simulation.findBall(*key) : nullptr;
        ball && m_editor.pen() == ApparatusEditor::Pen::String) {
        m_editor.tie(ball->key,
                     {ball->position.x, std::min(0.1 * engine.extent().y, ball->position.y - 2 * ball->radius)});
    } else if (m_editor.pen() == ApparatusEditor::Pen::Barrier) {
        const std::optional<ApparatusPart> part = m_editor.selected();
        const bool goesOn = part && part->kind == ApparatusPart::Kind::Point;
        const Vec2 from =
            (goesOn ? m_editor.placeOf(*part) : std::nullopt).value_or(snapped(freePlace(engine), placeStep()));
        m_editor.addLine(from, from + 4 * placeStep() * (hasTrack(simulation.parameters()) ? Vec2{0, -1} : Vec2{1, 0}));
        m_editor.setPen(ApparatusEditor::Pen::None);
    }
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
        drawByKey();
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
    return bench::restingPlace(wanted, radius, bench::apparatusOf(engine).barriers, others, snap);
}

Vec2 BenchTool::reachablePlace(const BallState& ball, Vec2 wanted) const
{
    const std::optional<StringSpec> string = m_editor.stringOf(ball.key);
    if (!string)
        return settled(ball.radius, wanted, ball.key);
    if (length(wanted - string->anchor) <= string->length)
        return wanted;
    return string->anchor + string->length * unit(wanted - string->anchor);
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
        const bool isSelected = selected == part
                                || (part.kind == ApparatusPart::Kind::Point
                                    && selected == ApparatusPart{ApparatusPart::Kind::Barrier, part.owner});
        const QPointF half = 0.3 * style.em() * QPointF(1, 1);
        painter.setBrush(isSelected ? style.theme.series[1] : style.theme.paper);
        painter.drawRect(QRectF(camera.map(place) - half, camera.map(place) + half));
    }

    if (m_stroke) {
        painter.setPen(style.pen(style.theme.accent, 1.2, Qt::DashLine));
        painter.drawLine(camera.map(m_stroke->from), camera.map(m_stroke->to));
    } else if (m_editor.pen() != ApparatusEditor::Pen::None) {
        const QString hint = m_editor.pen() == ApparatusEditor::Pen::String
                                 ? tr("Drag from a ball to where its string is tied.")
                                 : tr("Drag a line. Start at a barrier's end to continue it.");
        style.drawTag(painter, style.elided(hint, camera.area.width() - style.em()),
                      {camera.area.center().x(), camera.area.top() + 0.5 * style.em()}, Qt::AlignHCenter | Qt::AlignTop,
                      style.theme.text);
    }
}

QString BenchTool::help() const
{
    return BallTool::help() + u' '
           + tr("While you edit, G selects an anchor or a point of a barrier, and Enter draws the chosen string or "
                "barrier.");
}

} // namespace carom
