#include "ui/scenes/bench/ForceArrows.h"

#include "physics/model/text/NumberFormat.h"

#include <QCoreApplication>

namespace carom {

namespace {

constexpr std::size_t maxBodiesWithForces = 12;
constexpr std::ptrdiff_t maxLabelledContacts = 2;

/// The force that gets the longest arrow: the peak of the collisions under way if the run knows them already, so that
/// an arrow grows and shrinks as its curve does, and otherwise the latest peak.
Newtons fullScaleForce(const RenderContext& context, const Apparatus& apparatus)
{
    const Seconds now = context.run.time();
    const std::deque<NumberedEvent>& events = context.run.events();
    const auto next =
        std::ranges::lower_bound(events, now, {}, [](const NumberedEvent& numbered) { return numbered.event.time; });
    Newtons largest = 0;
    for (auto later = next; later != events.end() && later->event.time - later->event.duration <= now; ++later)
        largest = std::max(largest, bench::detailsOf(later->event).peakForce);
    if (largest == 0 && next != events.begin())
        largest = bench::detailsOf(std::prev(next)->event).peakForce;
    for (const ContactState& contact : apparatus.contacts)
        largest = std::max(largest, contact.force);
    return largest;
}

/// Off the track it leaves the top line to the pointer tool's hints.
void paintBottomedOut(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus,
                      bool isOnTrack)
{
    const std::optional<Event>& latest = context.run.progress().latest.any;
    if (!(latest && bench::detailsOf(*latest).hasBottomedOut)
        && std::ranges::none_of(apparatus.contacts, &ContactState::hasBottomedOut))
        return;
    const DrawStyle& style = context.style;
    QPointF anchor = {camera.area.center().x(), camera.area.top() + (isOnTrack ? 0.2 : 1.7) * style.em()};
    for (const QString& text :
         {QCoreApplication::translate("ForceArrows", "A bumper bottomed out, so it was stiffer than k."),
          QCoreApplication::translate("ForceArrows", "Raise the stiffness, or lower the speed.")}) {
        style.drawTag(painter, style.elided(text, camera.area.width() - style.em()), anchor,
                      Qt::AlignHCenter | Qt::AlignTop, style.theme.textShade(style.theme.series[5]));
        anchor.ry() += 1.4 * style.em();
    }
}

} // namespace

void paintContactForces(QPainter& painter, const Camera& camera, const RenderContext& context,
                        const Apparatus& apparatus, std::optional<double> trackDrop)
{
    paintBottomedOut(painter, camera, context, apparatus, trackDrop.has_value());
    if (context.frozen || context.shows(Overlay::Forces) || context.balls.size() > maxBodiesWithForces)
        return;
    const DrawStyle& style = context.style;
    const double em = style.em();
    const double longest = std::min(9 * em, 0.22 * camera.area.width());
    const Newtons fullScale = fullScaleForce(context, apparatus);
    // What merely carries a body is left to the overlay of forces, unless a blow is passed on through it.
    const auto isBlow = [](const ContactState& contact) { return contact.force > 0 && !contact.isResting; };
    const bool hasBlow = std::ranges::any_of(apparatus.contacts, isBlow);
    const auto pushes = [&](const ContactState& contact) {
        constexpr double visibleShare = 0.05;
        return isBlow(contact) || (hasBlow && contact.force > visibleShare * fullScale);
    };
    const bool hasLabels = std::ranges::count_if(apparatus.contacts, pushes) <= maxLabelledContacts;

    const auto paintArrow = [&](const ContactState& contact, BallKey key, Vec2 direction) {
        const BallState* ball = ballWithKey(context.balls, key);
        if (!ball || !camera.sees(*ball))
            return;
        const QPointF along = camera.mapVector(direction) / camera.scale;
        // On a track it starts under the bumpers. A ball is pushed from behind, so its arrow starts at its far side.
        const double radius = ball->radius * camera.scale;
        const QPointF tail =
            camera.centreOf(*ball) + (trackDrop ? QPointF(0, *trackDrop) - 0.8 * radius * along : radius * along);
        const QPointF tip = tail + longest * contact.force / fullScale * along;
        const QColor colour = style.theme.textShade(style.theme.seriesColour(key));
        style.drawArrow(painter, tail, tip, colour, 2.4);
        if (!hasLabels)
            return;
        const QString text = QStringLiteral("F = %1 N").arg(formatValue(contact.force));
        const QSizeF size = style.placeText(text, {}, Qt::AlignCenter).size() + QSizeF(0.8 * em, 0.4 * em);
        QRectF place({}, size);
        place.moveCenter(tip + QPointF(along.x() * size.width(), along.y() * size.height()) * 0.6);
        style.drawTag(painter, text, clampedTo(place, camera.area).center(), Qt::AlignCenter, colour);
    };
    for (const ContactState& contact : apparatus.contacts) {
        if (!pushes(contact))
            continue;
        paintArrow(contact, contact.ball, -contact.normal);
        if (contact.other)
            paintArrow(contact, *contact.other, contact.normal);
    }
}

} // namespace carom
