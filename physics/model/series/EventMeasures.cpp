#include "physics/model/series/EventMeasures.h"

#include <cmath>

namespace carom {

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
        measures.momentumScale += length(event.before[index].momentum());
        measures.energyBefore += event.before[index].kineticEnergy();
        measures.energyAfter += event.after[index].kineticEnergy();
    }
    return measures;
}

} // namespace carom
