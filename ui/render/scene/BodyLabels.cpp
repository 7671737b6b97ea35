#include "ui/render/scene/BodyLabels.h"

#include "physics/model/text/NumberFormat.h"

#include <QPainter>

#include <algorithm>

namespace carom {

namespace {

constexpr std::size_t maxLabelledBodies = 12;
constexpr double labelLineHeight = 1.2; ///< In em.

struct BodyLabel {
    const BallState* ball = nullptr;
    QStringList lines;
    QRectF place;
};

/// Whether some ball is much heavier or lighter than its size suggests.
bool densitiesDiffer(std::span<const BallState> balls)
{
    constexpr double noticeable = 1.05;
    const auto density = [](const BallState& ball) { return ball.mass / (ball.radius * ball.radius); };
    const auto [lightest, heaviest] = std::ranges::minmax(balls, {}, &BallState::mass);
    const auto [thinnest, densest] = std::ranges::minmax(balls, {}, density);
    return heaviest.mass > noticeable * lightest.mass && density(densest) > noticeable * density(thinnest);
}

bool coversAny(const QRectF& place, std::span<const QRectF> taken)
{
    return std::ranges::any_of(taken, [&place](const QRectF& other) { return other.intersects(place); });
}

/// All in one row over the track, each pushed aside by no more than its neighbours need, so that none jumps.
void placeInRow(std::vector<BodyLabel>& labels, const Camera& camera, double gap)
{
    std::ranges::sort(labels, {}, [](const BodyLabel& label) { return label.ball->position.x; });
    double top = camera.area.bottom();
    for (const BodyLabel& label : labels)
        top = std::min(top, camera.centreOf(*label.ball).y() - label.ball->radius * camera.scale);
    for (BodyLabel& label : labels)
        label.place.moveCenter({camera.centreOf(*label.ball).x(), top - gap - label.place.height() / 2});
    constexpr int relaxationRounds = 60;
    for (int round = 0; round < relaxationRounds; ++round) {
        for (std::size_t right = 1; right < labels.size(); ++right) {
            const double push = std::max(0.0, labels[right - 1].place.right() + gap - labels[right].place.left()) / 2;
            labels[right - 1].place.translate(-push, 0);
            labels[right].place.translate(push, 0);
        }
        for (BodyLabel& label : labels)
            label.place = clampedTo(label.place, camera.area);
    }
}

/// Each at the first side of its ball where it covers no ball, no other label and as little of the arrow as it can.
/// A label that finds no such place is left out.
void placeAround(std::vector<BodyLabel>& labels, const Camera& camera, const RenderContext& context, double gap,
                 std::span<const QRectF> taken)
{
    std::vector<BodyLabel> placed;
    for (BodyLabel& label : labels) {
        const QPointF centre = camera.centreOf(*label.ball);
        const double radius = label.ball->radius * camera.scale;
        const double across = radius + gap + label.place.width() / 2;
        const double down = radius + gap + label.place.height() / 2;
        std::vector<QPointF> offsets = {{across, 0}, {-across, 0},    {0, -down},
                                        {0, down},   {across, -down}, {-across, -down}};
        const Vec2 velocity = camera.velocityOf(*label.ball);
        if (context.view.showsVelocities() && std::abs(velocity.x) > 0.5 * std::abs(velocity.y))
            std::swap_ranges(offsets.begin(), offsets.begin() + 2, offsets.begin() + 2);
        for (const QPointF offset : offsets) {
            label.place.moveCenter(centre + offset);
            label.place = clampedTo(label.place, camera.area);
            const auto isCovered = [&label](const BodyLabel& other) { return other.place.intersects(label.place); };
            if (!coversBall(label.place, camera, context) && std::ranges::none_of(placed, isCovered)
                && !coversAny(label.place, taken)) {
                placed.push_back(label);
                break;
            }
        }
    }
    labels = std::move(placed);
}

} // namespace

QString velocityText(Vec2 velocity, bool isOnTrack)
{
    const auto withSign = [](double value) {
        return (value > 0 ? QStringLiteral("+") : QString()) + formatValue(value);
    };
    const QString unit = QStringLiteral(" m/s");
    if (isOnTrack)
        return withSign(velocity.x) + unit;
    if (velocity.x == 0 && velocity.y != 0)
        return QStringLiteral("vy = ") + withSign(velocity.y) + unit;
    return formatValue(length(velocity)) + unit;
}

void paintBodyLabels(QPainter& painter, const Camera& camera, const RenderContext& context, const BallColours& colours,
                     std::span<const BallKey> omitted, std::span<const QRectF> taken)
{
    const std::vector<BallState>& balls = context.balls;
    const bool showsVelocity = context.showsValues();
    if (balls.empty() || context.frozen
        || !(showsVelocity
             || (!context.view.showsValues && balls.size() <= maxLabelledBodies && densitiesDiffer(balls))))
        return;

    const DrawStyle& style = context.style;
    const double em = style.em();
    const FrameReadout readout = context.readout();
    const bool isOnTrack = hasTrack(context.engine().parameters());
    std::vector<BodyLabel> labels;
    double totalWidth = 0;
    for (std::size_t index = 0; index < balls.size(); ++index) {
        const BallState& ball = balls[index];
        if ((index >= maxLabelledBodies && ball.key != context.selected) || !camera.sees(ball)
            || std::ranges::count(omitted, ball.key) > 0)
            continue;
        BodyLabel label = {&ball, {formatValue(ball.mass) + QStringLiteral(" kg")}, {}};
        if (showsVelocity)
            label.lines.append(velocityText(readout.ball(ball).velocity.xy(), isOnTrack));
        double width = 0;
        for (const QString& line : std::as_const(label.lines))
            width = std::max(width, style.widthOf(line));
        label.place.setSize({width + 0.6 * em, (labelLineHeight * static_cast<double>(label.lines.size()) + 0.1) * em});
        totalWidth += label.place.width() + 0.25 * em;
        labels.push_back(std::move(label));
    }
    if (isOnTrack && totalWidth < camera.area.width())
        placeInRow(labels, camera, 0.25 * em);
    else
        placeAround(labels, camera, context, 0.3 * em, taken);
    std::erase_if(labels, [taken](const BodyLabel& label) { return coversAny(label.place, taken); });

    for (const BodyLabel& label : labels) {
        const QColor colour = colours(label.ball->key);
        painter.setPen(QPen(colour, 0.5 * style.lineWidth()));
        painter.setBrush(style.theme.paper);
        painter.drawRoundedRect(label.place, 0.3 * em, 0.3 * em);
        QPointF anchor(label.place.center().x(), label.place.top() + (0.05 + labelLineHeight / 2) * em);
        for (const QString& line : label.lines) {
            style.drawText(painter, line, anchor, Qt::AlignCenter, style.theme.textShade(colour), true);
            anchor.ry() += labelLineHeight * em;
        }
    }
}

} // namespace carom
