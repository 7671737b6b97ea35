#include "ui/scenes/bench/Vehicles.h"

#include "physics/bench/BenchScene.h"
#include "ui/render/scene/BallShading.h"

namespace carom {
namespace {

/// In radii: x runs from −1 at the back to 1 at the front, and y upwards from the road.
struct VehicleOutline {
    QPolygonF body;
    QList<QPolygonF> windows;
    QList<double> axles;
    double wheel = 0;
    QPointF name;
};

const VehicleOutline& outlineOf(const Vehicle& vehicle)
{
    static const VehicleOutline car = {QPolygonF({{-1, 0.15},
                                                  {-1, 0.44},
                                                  {-0.94, 0.51},
                                                  {-0.74, 0.53},
                                                  {-0.52, 0.79},
                                                  {0.12, 0.79},
                                                  {0.42, 0.53},
                                                  {0.9, 0.46},
                                                  {1, 0.37},
                                                  {1, 0.15}}),
                                       {QPolygonF({{-0.63, 0.55}, {-0.48, 0.73}, {-0.22, 0.73}, {-0.22, 0.55}}),
                                        QPolygonF({{-0.16, 0.55}, {-0.16, 0.73}, {0.1, 0.73}, {0.31, 0.55}})},
                                       {-0.6, 0.56},
                                       0.17,
                                       {-0.05, 0.34}};
    static const VehicleOutline lorry = {QPolygonF({{-1, 0.14},
                                                    {-1, 0.92},
                                                    {0.48, 0.92},
                                                    {0.48, 0.22},
                                                    {0.52, 0.22},
                                                    {0.52, 0.74},
                                                    {0.86, 0.74},
                                                    {1, 0.46},
                                                    {1, 0.14}}),
                                         {QPolygonF({{0.64, 0.47}, {0.64, 0.68}, {0.83, 0.68}, {0.93, 0.47}})},
                                         {-0.72, -0.44, 0.72},
                                         0.12,
                                         {-0.26, 0.56}};
    return vehicle.isLorry ? lorry : car;
}

bool isVehicle(const BallSpec& ball)
{
    return ball.properties["shape"] == std::string("car") || ball.properties["shape"] == std::string("lorry");
}

Vehicle vehicleFor(const BallSpec& ball)
{
    const Vec2 velocity = ball.velocity.value_or(Vec2());
    return {ball.properties["shape"] == std::string("lorry"),
            bench::directionOf({velocity.x, -velocity.y}, ball.properties)};
}

QColor windowColour(const BallShade& shade)
{
    return blend(shade.face, Qt::white, 0.8);
}

} // namespace

std::optional<Vehicle> Vehicle::of(const BallState& ball, const RenderContext& context)
{
    const std::string id = context.engine().idOf(ball.key);
    for (const BallSpec& start : context.run.experiment().setup.balls.value_or(BallList())) {
        if (start.id == id && isVehicle(start))
            return vehicleFor(start);
    }
    return std::nullopt;
}

void paintVehicleFromSide(QPainter& painter, const Camera& camera, const RenderContext& context, const BallState& ball,
                          const Vehicle& vehicle, double road, std::array<double, 2> squash)
{
    const DrawStyle& style = context.style;
    const VehicleOutline& outline = outlineOf(vehicle);
    const double radius = ball.radius * camera.scale;
    const double facing = std::cos(toRadians(vehicle.heading)) < 0 ? -1 : 1;
    // The squash is spread evenly over the half that is hit.
    const auto pixelOf = [&](QPointF point) {
        const double across = facing * point.x();
        return QPointF(camera.centreOf(ball).x() + across * (radius - squash[across > 0 ? 1 : 0]),
                       road - radius * point.y());
    };
    const auto draw = [&](QPolygonF shape) {
        std::ranges::transform(shape, shape.begin(), pixelOf);
        painter.drawPolygon(shape);
    };

    const BallShade shade = BallShade::of(style.theme.seriesColour(ball.key), style.theme);
    painter.setPen(
        QPen(shade.rim, std::min(1.2 * style.lineWidth(), 0.05 * radius), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(blend(shade.face, Qt::white, 0.15));
    draw(outline.body);
    painter.setBrush(windowColour(shade));
    std::ranges::for_each(outline.windows, draw);
    painter.setPen(Qt::NoPen);
    for (const double axle : outline.axles) {
        for (const auto& [share, colour] :
             {std::pair(1.0, blend(style.theme.text, style.theme.paper, 0.12)), std::pair(0.5, style.theme.rule)}) {
            painter.setBrush(colour);
            const double size = share * outline.wheel * radius;
            painter.drawEllipse(pixelOf({axle, outline.wheel}), size, size);
        }
    }
    if ((context.shows(Overlay::Labels) || context.view.isEditing) && radius > 2 * style.em())
        style.drawText(painter, style.elided(context.nameOf(ball.key), 0.8 * radius), pixelOf(outline.name),
                       Qt::AlignCenter, BallShade::ink(), true);
}

void paintVehicleFromAbove(QPainter& painter, double radius, const Vehicle& vehicle, const QColor& colour,
                           const DrawStyle& style)
{
    const BallShade shade = BallShade::of(colour, style.theme);
    QColor disk = shade.face;
    disk.setAlphaF(0.22F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(disk);
    painter.drawEllipse(QPointF(), radius, radius);

    painter.rotate(-vehicle.heading);
    painter.scale(radius, radius);
    painter.setPen(QPen(shade.rim, std::min(0.08, style.lineWidth() / radius)));
    painter.setBrush(blend(shade.face, Qt::white, 0.15));
    const double corner = vehicle.isLorry ? 0.06 : 0.24;
    painter.drawRoundedRect(QRectF(-0.94, -0.46, 1.88, 0.92), corner, corner);
    painter.setPen(Qt::NoPen);
    painter.setBrush(windowColour(shade));
    const double screen = vehicle.isLorry ? 0.6 : 0.34;
    painter.drawPolygon(QPolygonF({{screen, -0.3}, {screen + 0.22, -0.37}, {screen + 0.22, 0.37}, {screen, 0.3}}));
    if (!vehicle.isLorry)
        painter.drawPolygon(QPolygonF({{-0.5, -0.3}, {-0.66, -0.35}, {-0.66, 0.35}, {-0.5, 0.3}}));
}

void paintRoads(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    const double reach = 2 * (camera.area.width() + camera.area.height());
    QList<QLineF> middles;
    for (const BallSpec& start : context.run.experiment().setup.balls.value_or(BallList())) {
        if (!isVehicle(start) || !start.position || !start.radius)
            continue;
        const QPointF place = camera.map(*start.position);
        const QPointF along = QLineF::fromPolar(reach, vehicleFor(start).heading).p2();
        middles.append({place - along, place + along});
        painter.setPen(QPen(blend(style.theme.paper, style.theme.line, 0.25), 2.6 * *start.radius * camera.scale));
        painter.drawLine(middles.last());
    }
    painter.setPen(QPen(style.theme.paper, style.lineWidth(), Qt::DashLine));
    painter.drawLines(middles);
}

} // namespace carom
