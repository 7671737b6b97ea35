#pragma once

#include "physics/model/measurements/ImpactVelocities.h"

namespace carom {

using PathSpeeds = ImpactVelocities::Values;

/// A place in the record at which both velocities change, and which may be a collision.
struct CollisionEvent {
    CollisionSite site;
    ImpactVelocities velocities;
    double secondDirection = 1;

    Estimate change(std::size_t cart) const
    {
        return velocities.derive([cart](const PathSpeeds& v) { return v[2 + cart] - v[cart]; });
    }
    Estimate restitution() const
    {
        return velocities.derive([](const PathSpeeds& v) { return (v[3] - v[2]) / (v[0] - v[1]); });
    }
    double strength() const { return -change(0).value * change(1).value; }
    Range window() const { return {site.stretches[0].low, site.stretches[1].high}; }
};

/// The places where both velocities jump, the strongest first, as far as `accepts` takes them.
std::vector<CollisionEvent> abruptEventsIn(const CollisionSearch& search, double secondDirection,
                                           const std::function<bool(const CollisionEvent&)>& accepts);

/// Why an abrupt change of both velocities is no collision, or an empty text if it is one. `step` is the time between
/// two points.
QString objectionTo(const CollisionEvent& event, Seconds step, std::optional<double> maxDistance);

} // namespace carom
