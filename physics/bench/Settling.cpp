#include "physics/bench/Settling.h"

#include "physics/bench/Bracket.h"
#include "physics/bench/Changes.h"
#include "physics/bench/Energy.h"
#include "physics/bench/FrictionSite.h"
#include "physics/bench/Springs.h"
#include "physics/core/Residue.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// Sides that meet or part more slowly than this lie on each other.
constexpr MetresPerSecond restingSpeed = 1e-5;
/// One body on one surface is solved by the first sweep. What so many leave unsolved of a tall stack only rings.
constexpr int mostSweeps = 400;

/// Two things that touch, or a taut string, taken as rigid.
struct Support {
    Index body = none;
    Index other = none;
    Vec2 normal; ///< The support resists a move of the body along it.
    std::optional<Contact> contact = {}; ///< Nothing for a string.
    Metres gap = 0;
    Newtons force = 0;
    FrictionSite site = {};
};

class Settler {
public:
    explicit Settler(const World& world)
        : m_world(world)
        , m_groups(world)
    {
        // A body that is in a contact already has settled by itself, and stays where it is.
        for (const Contact& contact : world.contacts) {
            for (const Index body : {contact.body, contact.target.body()}) {
                if (body != none)
                    m_groups.inverseMass[body] = 0;
            }
        }
        forEachPair(world, [this](Index body, Target target) { addTouch(body, target); });
        for (Index body = 0; !m_supports.empty() && body < std::ssize(world.bodies); ++body) {
            if (const Tether& tether = world.bodies[body].tether; tether.isTaut)
                add({body, tether.other, -unit(world.spanOfString(body))});
        }
    }

    /// By body. Empty if nothing has been set down.
    std::vector<Vec2> moves()
    {
        if (m_supports.empty())
            return {};
        findForces();
        return findMoves();
    }

private:
    double inverseMassOf(Index body) const { return body == none ? 0 : m_groups.inverseMass[body]; }

    void add(Support support)
    {
        if (inverseMassOf(support.body) + inverseMassOf(support.other) > 0)
            m_supports.push_back(std::move(support));
    }

    void addTouch(Index body, Target target)
    {
        const Overlap overlap = overlapOf(m_world, body, target);
        const Metres gap = m_world.allowedPenetrationOf(body, target) - overlap.depth;
        const Vec2 velocity = m_world.bodies[body].velocity - m_world.stateAtStart(target.body()).velocity;
        if (gap > limits::overlap || std::abs(dot(velocity, overlap.normal)) > restingSpeed)
            return;
        const Contact contact = contactWith(m_world, m_lawGroups, body, target);
        Support support = {body, target.body(), overlap.normal, contact, gap};
        FrictionSite& site =
            support.site = {.body = body, .other = target.body(), .tangent = perpendicular(overlap.normal)};
        site.slip.x = -dot(velocity, site.tangent);
        for (std::size_t side = 0; side < (site.other == none ? 1U : 2U); ++side) {
            const Body& one = m_world.bodies[side == 0 ? body : site.other];
            site.arms[side] = one.radius;
            site.slip.x -= one.spin * one.radius;
        }
        add(std::move(support));
    }

    static double approachOf(const Support& support, const std::vector<Vec2>& values)
    {
        return dot(values[support.body] - (support.other == none ? Vec2() : values[support.other]), support.normal);
    }

    Twists freeAccelerations() const
    {
        Twists accelerations;
        accelerations.reset(m_groups);
        for (std::size_t body = 0; body < m_world.bodies.size(); ++body)
            accelerations.linear[body] = m_groups.inverseMass[body] > 0 ? m_world.settings.freeFall() : Vec2();
        for (const Spring& spring : m_world.springs) {
            const Vec2 pull = evaluateSpring(m_world, spring).force;
            for (std::size_t end = 0; end < 2; ++end) {
                if (const Index body = spring.bodies[end]; body != none)
                    accelerations.linear[body] += inverseMassOf(body) * (end == 0 ? pull : -pull);
            }
        }
        return accelerations;
    }

    /// The forces between rigid bodies, by projected Gauss–Seidel.
    void findForces()
    {
        Twists accelerations = freeAccelerations();
        for (int sweep = 0; sweep < mostSweeps; ++sweep) {
            bool hasChanged = false;
            for (Support& support : m_supports) {
                const double inverseMass = inverseMassOf(support.body) + inverseMassOf(support.other);
                const Newtons added = std::max(-support.force, approachOf(support, accelerations.linear) / inverseMass);
                support.force += added;
                accelerations.linear[support.body] -= inverseMassOf(support.body) * added * support.normal;
                if (support.other != none)
                    accelerations.linear[support.other] += inverseMassOf(support.other) * added * support.normal;
                hasChanged |= std::abs(added) > residueShare * support.force;
                if (support.contact)
                    rub(support.site, frictionOf(m_world, *support.contact) * support.force, accelerations);
            }
            if (!hasChanged)
                return;
        }
    }

    void rub(FrictionSite& site, Newtons slidingForce, Twists& accelerations) const
    {
        const Newtons limit = m_world.settings.staticRatio * slidingForce;
        const Newtons holding = site.force.x + site.slipRate(m_groups, accelerations).x / site.inverseMass(m_groups);
        const Newtons force = std::abs(site.slip.x) > restingSpeed ? std::copysign(slidingForce, site.slip.x)
                                                                   : std::clamp(holding, -limit, limit);
        site.accelerate(m_groups, {force - site.force.x, 0}, accelerations);
        site.force.x = force;
    }

    /// The least moves that give each bumper the squash for its force, by Kaczmarz's method.
    std::vector<Vec2> findMoves()
    {
        std::erase_if(m_supports, [](const Support& support) { return support.force <= 0; });
        for (Support& support : m_supports) {
            if (!support.contact)
                continue;
            const Bumper& bumper = support.contact->law.bumper;
            const auto lack = [&](Metres squash) { return support.force - bumper.at(squash).force; };
            support.gap += lack(bumper.limit) < 0 ? justPastRoot(lack, 0, bumper.limit, 0) : 0;
        }
        std::vector<Vec2> moves(m_world.bodies.size());
        for (int sweep = 0; sweep < mostSweeps; ++sweep) {
            bool hasChanged = false;
            for (const Support& support : m_supports) {
                const double ofBody = inverseMassOf(support.body) > 0 ? 1 : 0;
                const double ofOther = inverseMassOf(support.other) > 0 ? 1 : 0;
                const Metres lack = (support.gap - approachOf(support, moves)) / (ofBody + ofOther);
                moves[support.body] += ofBody * lack * support.normal;
                if (support.other != none)
                    moves[support.other] -= ofOther * lack * support.normal;
                hasChanged |= std::abs(lack) > touchDepth(m_world.bodies[support.body]);
            }
            if (!hasChanged)
                break;
        }
        return moves;
    }

    const World& m_world;
    Groups m_groups; ///< With the bodies that must not move held fast.
    const Groups m_lawGroups = Groups(m_world);
    std::vector<Support> m_supports;
};

} // namespace

void settleBodies(World& world)
{
    const std::vector<Vec2> moves = Settler(world).moves();
    World settled = world;
    bool hasMoved = false;
    for (std::size_t body = 0; body < moves.size(); ++body) {
        // A body that would sink by half its radius is crushed, and the run itself must find where it ends.
        if (length(moves[body]) > world.bodies[body].radius / 2)
            return;
        settled.bodies[body].position += moves[body];
        hasMoved |= moves[body] != Vec2();
    }
    if (!hasMoved)
        return;
    // A string that would have to stretch carries a part of the weight, and the run itself must find how much.
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        if (world.bodies[body].string
            && length(settled.spanOfString(body)) > world.bodies[body].tether.reach + touchDepth(world.bodies[body]))
            return;
    }
    addTouchingContacts(settled, Groups(settled));
    engageBuffers(settled);
    // A body that has sunk into something which it did not touch before would have gained energy.
    const Joules loss = energyOf(world) - energyOf(settled);
    if (loss < 0)
        return;
    settled.totals.dissipated += loss;
    world = std::move(settled);
}

} // namespace carom::bench
