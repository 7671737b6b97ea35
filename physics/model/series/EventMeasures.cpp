#include "physics/model/series/EventMeasures.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace carom {

namespace {

void measureLastingContact(const Event& event, EventMeasures& measures)
{
    constexpr double shownShare = 3e-4;
    const auto agrees = [](double value, double expected) {
        return std::abs(value - expected) <= shownShare * std::abs(expected);
    };
    const NewtonSeconds area = -event.impulse;
    measures.meanForce = area / event.duration;
    measures.energyReturned = event.energyStored - event.energyLost;
    measures.recoveryAngle = event.duration * std::sqrt(event.stiffness / event.reducedMass) - std::numbers::pi / 2;
    measures.partingSpeed = dot(event.after[1].velocity - event.after[0].velocity, event.normal);
    measures.isWholeImpulse = std::ranges::all_of(std::span(measures.momentumChange).first(event.ballCount()),
                                                  [&](Vec3 change) { return agrees(length(change), area); });
    measures.isLone = measures.isWholeImpulse && event.isCollision() && event.simultaneous == 1 && !event.hasBottomedOut
                      && agrees(event.peakForce, event.closingSpeed * std::sqrt(event.stiffness * event.reducedMass))
                      && agrees(area, (1 + event.restitution) * event.reducedMass * event.closingSpeed);
}

} // namespace

EventMeasures EventMeasures::of(const Event& event)
{
    const Vec3 velocity = event.before[0].velocity;
    const Vec2 horizontalNormal = unit(event.normal.xy());
    EventMeasures measures;
    measures.pushBack = event.overlap / 2;
    measures.bounce = (1 + event.restitution) / 2;
    measures.normalSpeedAfter = dot(event.after[0].velocity, event.normal);
    measures.normalSpeedChange = std::abs(dot(event.after[0].velocity - velocity, event.normal));
    measures.horizontalNormalSpeed = dot(velocity.xy(), horizontalNormal);
    measures.incidence = std::atan2(std::abs(cross(velocity.xy(), horizontalNormal)), measures.horizontalNormalSpeed);
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        measures.momentumChange[index] = event.after[index].momentum() - event.before[index].momentum();
        measures.momentumBefore += event.before[index].momentum();
        measures.momentumAfter += event.after[index].momentum();
        measures.momentumScale +=
            std::max(length(event.before[index].momentum()), length(event.after[index].momentum()));
        measures.energyBefore += event.before[index].kineticEnergy();
        measures.energyAfter += event.after[index].kineticEnergy();
    }
    if (event.duration > 0)
        measureLastingContact(event, measures);
    return measures;
}

} // namespace carom
