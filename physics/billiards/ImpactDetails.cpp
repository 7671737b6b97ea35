#include "physics/billiards/ImpactDetails.h"

#include "physics/core/CardValues.h"
#include "physics/core/EventTotals.h"

namespace carom::billiards {

void ImpactDetails::addCardValues(const Event& event, CardValues& values) const
{
    const MetresPerSecond speedScale = EventTotals(event).speedScale;
    values.setNumber("friction", friction);
    values.setNumber("slip", slipSpeed, speedScale);
    values.setNumber("j_t", frictionImpulse, event.before[0].mass * speedScale);

    // Han's laws are fitted to the speed and the angle of approach as they are seen from above.
    const Vec2 velocity = event.before[0].velocity.xy();
    const Vec2 normal = unit(event.normal.xy());
    values.setNumber("v_n", dot(velocity, normal), speedScale);
    values.setNumber("incidence", std::atan2(std::abs(cross(velocity, normal)), dot(velocity, normal)), 1);
}

} // namespace carom::billiards
