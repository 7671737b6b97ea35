#include "physics/bench/Forces.h"

#include "physics/bench/Springs.h"

#include <algorithm>

namespace carom::bench {

namespace {

using ForceKind = BodyForce::Kind;

/// Calls `add(body, source, kind, force)` for the bumpers and the springs. The source is the body that exerts the
/// force, or `none`.
template <typename Add>
void forEachElasticForce(const World& world, const Step& step, double theta, Add add)
{
    for (const Contact& contact : world.contacts) {
        if (!contact.isLoaded())
            continue;
        const ContactPoint point = step.evaluateContact(world, contact, theta);
        const Vec2 push = std::max(0.0, contact.force(point)) * point.normal;
        const Index other = contact.target.body();
        const ForceKind kind = contact.isSpring ? ForceKind::Spring
                               : other == none  ? ForceKind::Normal
                                                : ForceKind::Contact;
        add(contact.body, other, kind,
            contact.law.sidewaysForce(point, step.stateOf(contact.body, theta).velocity) - push);
        if (other != none)
            add(other, contact.body, kind, push);
    }
    for (const Spring& spring : world.springs) {
        const Vec2 pull = evaluateSpring(world, spring, step, theta).force;
        for (std::size_t end = 0; end < 2; ++end) {
            if (spring.bodies[end] != none)
                add(spring.bodies[end], spring.bodies[1 - end], ForceKind::Spring, end == 0 ? pull : -pull);
        }
    }
}

template <typename Add>
void forEachFriction(const Dynamics& dynamics, Add add)
{
    for (const FrictionSite& site : dynamics.sites()) {
        const Vec2 force = site.inPlane(site.force);
        add(site.body, site.other, ForceKind::Friction, force);
        if (site.other != none)
            add(site.other, site.body, ForceKind::Friction, -force);
    }
}

/// The tension along the string. On the track a row holds only the part along the rail of a string that slants.
Vec2 pullOf(const World& world, const Step& step, double theta, const Constraints::Row& row, Newtons rowTension)
{
    const Body& body = world.bodies[row.body];
    const Vec2 pull = std::max(0.0, rowTension) * row.direction;
    if (!world.settings.track || row.other != none)
        return pull;
    const Vec2 span = body.string.value_or(StringSpec()).anchor - body.position - step.stateOf(row.body, theta).offset;
    return pull.x / span.x * span;
}

/// Calls `add` for all the forces but weight and the rail's.
template <typename Add>
void forEachForce(const StepPoint& at, Add add)
{
    const auto& [world, groups, step, theta, cache] = at;
    std::vector<Vec2> sums(world.bodies.size());
    const auto addUp = [&](Index body, Index source, ForceKind kind, Vec2 force) {
        sums[body] += force;
        add(body, source, kind, force);
    };
    forEachElasticForce(world, step, theta, addUp);
    const Dynamics& dynamics = at.dynamics();
    forEachFriction(dynamics, addUp);
    const Constraints& constraints = dynamics.constraints();
    for (std::size_t index = 0; index < constraints.rows().size(); ++index) {
        const Constraints::Row& row = constraints.rows()[index];
        if (!row.isString())
            continue;
        const Vec2 pull = pullOf(world, step, theta, row, constraints.tensions()[index]);
        addUp(row.body, row.other, ForceKind::Tension, pull);
        if (row.other != none)
            addUp(row.other, row.body, ForceKind::Tension, -pull);
    }

    // By Newton's second law, a body's joints exert m (a − g) less all the other forces. This also covers the bodies
    // that move as one particle, between which no rod's tension is ever worked out.
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        if (std::ranges::count(groups.jointRoot, groups.jointRoot[body]) == 1 || groups.isFixed(body))
            continue;
        const Vec2 gained = dynamics.slotOf(body) == none
                                ? Vec2()
                                : dynamics.accelerations().linear[groups.rigidRoot[body]] - world.settings.freeFall();
        const Vec2 force = world.bodies[body].mass * gained - sums[body];
        add(body, groups.jointRoot[body], ForceKind::Contact, {force.x, world.settings.track ? 0 : force.y});
    }
}

/// Whether a textbook draws these two forces on a joined group as one arrow.
bool areOneArrow(const BodyForce& first, const BodyForce& second)
{
    constexpr double parallel = 0.9999; // The cosine of a little under one degree.
    return first.ball == second.ball && first.kind == second.kind
           && (first.kind == ForceKind::Friction || dot(unit(first.force), unit(second.force)) > parallel);
}

} // namespace

const Dynamics& ForceCache::at(const World& world, const Groups& groups, const Step& step, double theta)
{
    if (m_theta != theta) {
        m_dynamics.select(world, groups, Dynamics::Sleepers::Included);
        m_dynamics.lookWithLeastFriction(world, groups, step, theta);
        m_theta = theta;
    }
    return m_dynamics;
}

std::vector<BodyForce> forcesAt(const StepPoint& at)
{
    const World& world = at.world;
    const std::vector<Index>& roots = at.groups.jointRoot;
    std::vector<BodyForce> forces;
    std::vector<Newtons> downwards(world.bodies.size());
    const auto add = [&](Index body, Index source, ForceKind kind, Vec2 force) {
        const Index root = roots[body];
        if (force == Vec2() || (source != none && roots[source] == root))
            return;
        downwards[root] += force.y;
        const BodyForce added = {world.bodies[root].key, kind, force};
        const auto same =
            std::ranges::count(roots, root) == 1
                ? forces.end()
                : std::ranges::find_if(forces, [&added](const BodyForce& one) { return areOneArrow(one, added); });
        if (same == forces.end())
            forces.push_back(added);
        else
            same->force += force;
    };
    const double gravity = world.settings.track ? world.settings.surfaceGravity : world.settings.gravity;
    for (Index body = 0; body < std::ssize(world.bodies); ++body)
        add(body, none, ForceKind::Weight, {0, world.bodies[body].mass * gravity});
    forEachForce(at, add);
    for (Index body = 0; world.settings.track && body < std::ssize(world.bodies); ++body)
        add(body, none, ForceKind::Normal, {0, -downwards[body]});
    return forces;
}

void sumForces(const StepPoint& at, std::span<BallState> balls)
{
    const auto add = [balls](Index body, Index, ForceKind kind, Vec2 force) {
        if (kind != ForceKind::Tension)
            balls[body].force += force;
    };
    if (at.world.hasFriction || std::ranges::count(at.world.contacts, Phase::Joined, &Contact::phase) > 0)
        forEachForce(at, add);
    else
        forEachElasticForce(at.world, at.step, at.theta, add);
}

bool rubsOnSurface(const World& world, Index body)
{
    return world.settings.hasSurface()
           && world.bodies[body].surfaceFriction.value_or(world.settings.surfaceFriction) > 0;
}

Vec2 frictionAt(const StepPoint& at, Index body)
{
    const std::vector<Index>& roots = at.groups.jointRoot;
    const auto touchesBody = [&](const FrictionSite& site) {
        return site.contact != none && at.world.contacts[site.contact].involves(body);
    };
    Vec2 sum;
    if (rubsOnSurface(at.world, body) || std::ranges::any_of(at.dynamics().sites(), touchesBody)) {
        forEachFriction(at.dynamics(), [&](Index rubbed, Index, ForceKind, Vec2 force) {
            sum += roots[rubbed] == roots[body] ? force : Vec2();
        });
    }
    return sum;
}

Newtons tensionAt(const StepPoint& at, Index body)
{
    const auto& [world, groups, step, theta, cache] = at;
    const Constraints& constraints = at.dynamics().constraints();
    Newtons greatest = 0;
    for (std::size_t index = 0; index < constraints.rows().size(); ++index) {
        const Constraints::Row& row = constraints.rows()[index];
        if (row.isString() && (world.bodies[body].string ? row.body : row.other) == body)
            greatest = std::max(greatest, length(pullOf(world, step, theta, row, constraints.tensions()[index])));
    }
    return greatest;
}

} // namespace carom::bench
