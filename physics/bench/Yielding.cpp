#include "physics/bench/Yielding.h"

#include "physics/bench/ImpulseResponse.h"
#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// A load below this share of the bumper's force is within the error of the acceleration from which it is found.
constexpr double smallestLoadShare = 1e-5;

/// d²δ/dt² at the end of the step, by a central difference on its polynomials.
double squashAccelerationAtEnd(const World& world, const Contact& contact, const Step& step)
{
    constexpr double halfWidth = 1e-3; ///< As a share of the step.
    // The world already stands at the end of the step, so the offsets are taken from there.
    const auto stateOf = [&step](Index body, double theta) {
        const BodyState state = step.stateOf(body, theta);
        return BodyState{state.offset - step.stateOf(body, step.end).offset, state.velocity};
    };
    const auto rateAt = [&](double theta) {
        return evaluateContact(world, contact, stateOf(contact.body, theta), stateOf(contact.target.body(), theta))
            .rate;
    };
    return (rateAt(step.end + halfWidth) - rateAt(step.end - halfWidth)) / (2 * halfWidth * step.span);
}

} // namespace

std::vector<Yield> findYields(const World& world, const Groups& groups, const Step& step)
{
    std::vector<Yield> yields;
    for (const Step::Sums& integrated : step.sums) {
        const Contact& contact = world.contacts[integrated.contact];
        if (!contact.law.canYield() || !contact.isLoaded() || contact.hasYielded)
            continue;
        if (contact.phase == Phase::Squashing
            && std::ranges::count(step.switches, integrated.contact, &std::pair<Index, Phase>::first) == 0)
            continue;
        const ContactPoint point = evaluateContact(world, contact);
        if (contact.law.yieldsAtReversal()
            || (contact.phase == Phase::Recovering
                && contact.hasOutlastedImpact(point, groups.inverseMassOf(contact), world.time)))
            yields.push_back({integrated.contact, contact.force(point), squashAccelerationAtEnd(world, contact, step)});
    }
    return yields;
}

void applyYield(World& world, const Groups& groups, const Yield& yield, PhaseSwitcher& switcher)
{
    Contact& contact = world.contacts[yield.contact];
    const ContactPoint point = evaluateContact(world, contact);
    if (contact.phase == Phase::Squashing || contact.phase == Phase::Clear || point.elasticity.force <= 0)
        return;

    const auto [velocityChanges, inverseMass] = responseToUnitImpulse(world, groups, contact);
    // A body that was settled on its support stays so. Its acceleration says nothing of its load while it is being hit.
    const bool staysSettled =
        world.hasFriction && contact.isResting && switcher.isWeight(contact, point.elasticity.force);
    // Otherwise the load is the force under which the squash would not accelerate.
    const Newtons load = staysSettled      ? point.elasticity.force
                         : inverseMass > 0 ? yield.force + yield.squashAcceleration / inverseMass
                                           : yield.force;
    const double loadShare = std::min(1.0, load / point.elasticity.force);
    const double keptShare = loadShare < smallestLoadShare ? 0 : loadShare;

    const Joules loss = (1 - keptShare * keptShare) * point.elasticity.energy;
    CAROM_ASSERT(loss >= 0 && contact.law.canYield());
    contact.permanentSet += (1 - keptShare) * contact.law.bumper.equivalentSquash(point.elasticity.energy);
    world.totals.dissipated += loss;
    if (!contact.isLoaded())
        return;
    contact.record.energyLost += loss;

    if (keptShare == 0) {
        // The reversal is only detected once the sides part at a small speed, which a dead bumper must not leave them
        // with. A cart that grazes a barrier reverses because the normal turns across the track, and no impulse along
        // that normal can change its speed by so little, so it is left alone.
        const auto isSlight = [most = 100 * inverseMass](Vec2 change) { return length(change) < most; };
        if (contact.law.yieldsAtReversal() && std::ranges::all_of(velocityChanges.linear, isSlight)) {
            const NewtonSeconds impulse = point.rate / inverseMass;
            for (Index body = 0; body < std::ssize(world.bodies); ++body) {
                world.bodies[body].velocity += impulse * velocityChanges.linear[groups.rigidRoot[body]];
                world.bodies[body].spin += impulse * velocityChanges.angularOf(body);
            }
        }
        switcher.moveTo(contact, Phase::Unloaded);
        return;
    }
    contact.hasYielded = true;
    // A blow that is still pressing must get next to nothing back. A weight only has to settle, which it does in the
    // fewest steps under critical damping.
    const bool carriesWeight = switcher.isWeight(contact, load);
    contact.law.damperShare = std::min(1.0, (carriesWeight ? 1 : yieldedDampingRatio) / contact.law.dampingRatio);
    if (carriesWeight)
        switcher.endLanding(contact);
}

} // namespace carom::bench
