#include "physics/bench/Bumper.h"

#include "physics/bench/Bracket.h"
#include "physics/core/Assertion.h"

#include <algorithm>
#include <cmath>

namespace carom::bench {

double restitutionFor(double dampingRatio)
{
    const double zeta = dampingRatio;
    const double theta = zeta < 1   ? std::acos(zeta) / std::sqrt((1 - zeta) * (1 + zeta))
                         : zeta > 1 ? std::acosh(zeta) / std::sqrt((zeta - 1) * (zeta + 1))
                                    : 1;
    return std::exp(-zeta * theta);
}

double dampingRatioFor(double restitution)
{
    // Below this, the parting speed is lost in the rounding of the closing speed, and ζ² would leave the doubles.
    constexpr double smallestRestitution = 1e-12;
    CAROM_ASSERT(restitution > 0);
    if (restitution >= 1)
        return 0;
    // e falls from 1 as ζ grows, and stays below 1 / (2 ζ).
    const double wanted = std::max(restitution, smallestRestitution);
    return justPastRoot([wanted](double zeta) { return restitutionFor(zeta) - wanted; }, 0, 1 / wanted, 0);
}

// With x = k δ / F_c, the force is F_c x / √(1 + x²), and its integral is k δ² / (1 + √(1 + x²)). The slope of the
// force soon vanishes, so the equivalent stiffness stands in for it as the measure of how fast the motion changes.
Elasticity Bumper::crumpled(Metres squash) const
{
    const double x = stiffness * squash / crumpleForce;
    const double root = std::sqrt(1 + x * x);
    const NewtonsPerMetre equivalent = stiffness * (1 + root) / (2 * root * root);
    return {stiffness * squash / root, stiffness * squash * squash / (1 + root), equivalent, equivalent};
}

Elasticity Bumper::withStop(const Elasticity& spring, Metres squash) const
{
    // The stop stores k w² u⁴, where w is its depth and u = s / (1 − s) runs from 0 to infinity as the share s of that
    // depth is used up. Its force and its stiffness both start from zero. Only a trial step that is then rejected
    // reaches the largest share.
    constexpr double largestShare = 1 - 1e-9;
    const Metres depth = limit - travel;
    const double share = std::min((squash - travel) / depth, largestShare);
    const double u = share / (1 - share);
    const double slope = (1 + u) * (1 + u); // du/ds
    const Newtons force = spring.force + 4 * stiffness * depth * u * u * u * slope;
    const Joules energy = spring.energy + stiffness * depth * depth * u * u * u * u;
    return {force, energy, spring.stiffness + 4 * stiffness * u * u * slope * (1 + u) * (3 + 5 * u),
            force * force / (2 * energy)};
}

Metres Bumper::equivalentSquash(Joules energy) const
{
    return std::sqrt(2 * std::max(0.0, energy) / stiffness);
}

Elasticity Bumper::withPermanentSet(const Elasticity& whole, Metres set) const
{
    // A hidden contact may be squashed past its stop, whose stiffness must not shorten the steps.
    if (std::isinf(set))
        return {0, 0, stiffness, stiffness};
    const Metres squash = equivalentSquash(whole.energy);
    const double share = whole.force > 0 && squash > set ? 1 - set / squash : 0;
    return {share * whole.force, share * share * whole.energy, whole.stiffness, whole.equivalentStiffness};
}

} // namespace carom::bench
