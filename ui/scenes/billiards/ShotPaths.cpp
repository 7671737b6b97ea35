#include "ui/scenes/billiards/ShotPaths.h"

#include "physics/billiards/Table.h"
#include "physics/model/scenario/Revision.h"
#include "ui/render/chart/ChartLayout.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

using Path = std::deque<TrailPoint>;

/// A part of a path in one state of motion.
struct PathSegment {
    Motion motion = Motion::Free;
    QPolygonF line;
};

/// Adds a point; one that only lengthens a straight line takes the place of the last, which keeps drawing quick.
void extendLine(QPolygonF& line, QPointF point)
{
    constexpr double minVisibleBend = 1e-3; // Radians.
    if (!line.isEmpty() && line.last() == point)
        return;
    if (line.size() >= 2) {
        const QPointF before = line.last() - line[line.size() - 2];
        const QPointF after = point - line.last();
        if (std::abs(before.x() * after.y() - before.y() * after.x())
            < minVisibleBend * QPointF::dotProduct(before, after))
            line.removeLast();
    }
    line << point;
}

/// Of the points from `first` on, and before `end`.
std::vector<PathSegment> segmentsOf(const Path& path, const Camera& camera, std::size_t first = 0,
                                    std::size_t end = std::numeric_limits<std::size_t>::max())
{
    std::vector<PathSegment> stretches;
    for (std::size_t index = first; index < std::min(end, path.size()); ++index) {
        const TrailPoint& point = path[index];
        if (!stretches.empty())
            extendLine(stretches.back().line, camera.map(point.position));
        if (stretches.empty() || stretches.back().motion != point.motion)
            stretches.push_back({point.motion, QPolygonF({camera.map(point.position)})});
    }
    return stretches;
}

void paintSegments(QPainter& painter, const std::vector<PathSegment>& stretches, const DrawStyle& style, double weight)
{
    for (const PathSegment& stretch : stretches) {
        QPen pen = motionPen(stretch.motion, style);
        pen.setWidthF(weight * pen.widthF());
        painter.setPen(pen);
        if (stretch.line.size() > 1)
            painter.drawPolyline(stretch.line);
    }
}

/// A ring where a ball that has moved comes to rest on the cloth.
void paintRestingPlace(QPainter& painter, const Camera& camera, const RenderContext& context, const Path& path)
{
    const double radius = billiards::tableOf(context.engine().parameters()).ballRadius * camera.scale;
    painter.setBrush(Qt::NoBrush);
    if (path.size() > 1 && path.back().motion == Motion::Stationary)
        painter.drawEllipse(camera.map(path.back().position), radius, radius);
}

/// With many balls, the path of the first, which is the cue ball's, stands out from the rest.
double weightOfPath(const Trails& trails, BallKey ball)
{
    constexpr std::size_t fewPaths = 3;
    return trails.paths().size() <= fewPaths || ball == trails.paths().begin()->first ? 1 : 0.65;
}

/// Whether the experiment was played on the run's table and from its rack. New rack shows as a change of the seed.
bool isSameGame(const Experiment& experiment, const Run& run)
{
    const Parameters kept = parametersAfter(experiment, experiment.actions.size());
    const Parameters& live = run.engine().parameters();
    return kept.value("table") == live.value("table") && kept.value("rack") == live.value("rack")
           && experiment.setup.seed == run.experiment().setup.seed;
}

} // namespace

std::vector<KeptPaths> keptPathsOf(const RenderContext& context)
{
    std::vector<KeptPaths> kept;
    if (context.kept.empty() || !context.shows(Overlay::Trails))
        return kept;
    const ChartContent chart = ChartContent::of(context.run, context.kept, context.view, {});
    std::size_t run = 0;
    for (const ComparedRuns::Curve& curve : context.kept) {
        if (!curve.recording)
            continue;
        if (isSameGame(curve.variant.experiment, context.run))
            kept.push_back({&curve.recording->trails, runPen(context.style, run), chart.runs[run].label});
        ++run;
    }
    return kept;
}

void paintKeptPaths(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    // The chart's colours have too little contrast with the cloth, so each path is drawn over a paper-coloured strip.
    const std::vector<KeptPaths> kept = keptPathsOf(context);
    for (const bool isStrip : {true, false}) {
        for (const KeptPaths& run : kept) {
            for (const auto& [ball, path] : run.trails->paths()) {
                QPolygonF line;
                for (const TrailPoint& point : path)
                    extendLine(line, camera.map(point.position));
                QPen pen = isStrip ? context.style.pen(context.style.theme.paper, 1.8) : run.pen;
                pen.setWidthF(1.4 * weightOfPath(*run.trails, ball) * pen.widthF());
                painter.setPen(pen);
                if (line.size() > 1)
                    painter.drawPolyline(line);
                pen.setStyle(Qt::SolidLine);
                painter.setPen(pen);
                paintRestingPlace(painter, camera, context, path);
            }
        }
    }
}

QPen motionPen(Motion motion, const DrawStyle& style)
{
    if (motion == Motion::Sliding)
        return style.pen(QColor(0xFFD84D), 1.9);
    return style.pen(Qt::white, motion == Motion::Airborne ? 1.3 : 0.95,
                     motion == Motion::Airborne ? Qt::DotLine : Qt::SolidLine);
}

void paintShotTrails(QPainter& painter, const Camera& camera, const RenderContext& context,
                     const SettledTrails& settled)
{
    const Trails& trails = context.run.trails();
    for (const BallState& ball : context.balls) {
        const auto path = trails.paths().find(ball.key);
        if (path == trails.paths().end())
            continue;
        std::vector<PathSegment> stretches = segmentsOf(path->second, camera, settled.lastPointOf(ball.key));
        if (ball.isInPlay())
            extendLine(stretches.back().line, camera.centreOf(ball));
        paintSegments(painter, stretches, context.style, weightOfPath(trails, ball.key));
    }
}

std::size_t SettledTrails::lastPointOf(BallKey ball) const
{
    const auto part = m_parts.find(ball);
    return part == m_parts.end() ? 0 : part->second.lastIndex;
}

bool SettledTrails::areStillPartOf(const Trails& trails) const
{
    return std::ranges::all_of(m_parts, [&trails](const auto& entry) {
        const auto& [ball, part] = entry;
        const auto path = trails.paths().find(ball);
        return path != trails.paths().end() && part.lastIndex < path->second.size()
               && path->second[part.lastIndex].position == part.last.position
               && path->second[part.lastIndex].time == part.last.time && weightOfPath(trails, ball) == part.weight;
    });
}

void SettledTrails::extend(QPixmap& picture, QPoint origin, const Camera& camera, const RenderContext& context)
{
    constexpr std::size_t pointsAtOnce = 8; // With fewer, the dots of a ball in the air would run together.
    const Trails& trails = context.run.trails();
    QPainter painter;
    for (const auto& [ball, path] : trails.paths()) {
        const std::size_t first = lastPointOf(ball);
        if (path.size() < first + pointsAtOnce + 2)
            continue;
        if (!painter.isActive()) {
            painter.begin(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(-origin);
        }
        // A path's newest point may still change.
        const std::size_t last = path.size() - 2;
        const double weight = weightOfPath(trails, ball);
        paintSegments(painter, segmentsOf(path, camera, first, last + 1), context.style, weight);
        m_parts[ball] = {last, path[last], weight};
    }
}

bool isShotKept(const RenderContext& context)
{
    const auto isThisShot = [&context](const ComparedRuns::Curve& curve) {
        return curve.recording && curve.recording->recorder.end() >= context.run.time()
               && isSameRun(curve.variant.experiment, context.run.experiment());
    };
    return context.shows(Overlay::Trails) && std::ranges::any_of(context.kept, isThisShot);
}

bool showsPreview(const RenderContext& context)
{
    return context.shows(Overlay::Preview) && !context.view.isSketching
           && !(context.run.time() == 0 && isShotKept(context));
}

void paintPreview(QPainter& painter, const Camera& camera, const RenderContext& context, const Trails& paths)
{
    for (const auto& [ball, path] : paths.paths()) {
        const double weight = weightOfPath(paths, ball);
        for (const PathSegment& stretch : segmentsOf(path, camera)) {
            QPen pen = motionPen(stretch.motion, context.style);
            pen.setWidthF(0.9 * weight * pen.widthF());
            pen.setCapStyle(Qt::FlatCap);
            const double dash = 0.5 * context.style.em() / pen.widthF();
            if (pen.style() == Qt::SolidLine)
                pen.setDashPattern({dash, 0.5 * dash});
            painter.setPen(pen);
            if (stretch.line.size() > 1)
                painter.drawPolyline(stretch.line);
        }
        painter.setPen(context.style.pen(Qt::white, 0.7 * weight));
        paintRestingPlace(painter, camera, context, path);
    }
}

} // namespace carom
