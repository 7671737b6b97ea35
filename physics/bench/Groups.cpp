#include "physics/bench/Groups.h"

#include "physics/core/Assertion.h"

#include <numeric>

namespace carom::bench {

namespace {

/// Union–find, in which a set's root is its smallest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size)
        : m_parent(size)
    {
        std::iota(m_parent.begin(), m_parent.end(), 0);
    }

    void unite(Index a, Index b)
    {
        const Index first = rootOf(a);
        const Index second = rootOf(b);
        m_parent[std::max(first, second)] = std::min(first, second);
    }

    std::vector<Index> roots()
    {
        for (Index& parent : m_parent)
            parent = m_parent[parent]; // A parent comes earlier, so it already points to its root.
        return m_parent;
    }

private:
    Index rootOf(Index member)
    {
        while (m_parent[member] != member)
            member = m_parent[member] = m_parent[m_parent[member]];
        return member;
    }

    std::vector<Index> m_parent;
};

/// The inverse of each set's mass, by member; zero for a set that has a fixed member.
std::vector<double> inverseMasses(const World& world, const std::vector<Index>& roots, const std::vector<bool>& isFixed)
{
    std::vector<Kilograms> masses(roots.size());
    for (std::size_t body = 0; body < roots.size(); ++body)
        masses[roots[body]] += isFixed[body] ? std::numeric_limits<Kilograms>::infinity() : world.bodies[body].mass;
    std::vector<double> inverses(roots.size());
    for (std::size_t body = 0; body < roots.size(); ++body)
        inverses[body] = 1 / masses[roots[body]];
    return inverses;
}

} // namespace

Groups::Groups(const World& world)
{
    const std::size_t count = world.bodies.size();
    CAROM_ASSERT(count <= maxBodies);
    std::vector<bool> isHeld(count);
    DisjointSets joined(count);
    for (const Contact& contact : world.contacts) {
        CAROM_ASSERT(contact.target.body() == none || contact.body < contact.target.index);
        if (contact.phase == Phase::Joined)
            joined.unite(contact.body, contact.target.index);
    }
    jointRoot = joined.roots();

    std::vector<bool> keepsAttitude(count, world.settings.track);
    for (std::size_t body = 0; body < count; ++body) {
        if (world.bodies[body].inertia) {
            inverseInertia.resize(count);
            inverseInertia[body] = 1 / world.bodies[body].momentOfInertia();
        }
        if (!world.bodies[body].string || world.bodies[body].tether.other != none)
            continue;
        // A ballistic pendulum hangs on two strings so that it does not turn. Without weight to keep both taut, a group
        // has only its one string, and must turn to keep its angular momentum about the anchor.
        if (world.settings.gravity != 0)
            keepsAttitude[jointRoot[body]] = true;
        // A string that only just reaches the track leaves its cart no room at all.
        if (world.bodies[body].tether.reach == 0)
            isHeld[body] = true;
    }

    rigidRoot.resize(count);
    for (Index body = 0; body < std::ssize(rigidRoot); ++body)
        rigidRoot[body] = keepsAttitude[jointRoot[body]] ? jointRoot[body] : body;
    inverseMass = inverseMasses(world, rigidRoot, isHeld);
    inverseGroupMass = inverseMasses(world, jointRoot, isHeld);

    DisjointSets touching(count);
    const auto link = [&](Index first, Index second) {
        if (!isFixed(first) && !isFixed(second))
            touching.unite(first, second);
    };
    for (const Contact& contact : world.contacts)
        link(contact.body, contact.target.body());
    for (const Spring& spring : world.springs)
        link(spring.bodies[0], spring.isEngaged ? spring.bodies[1] : none);
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        if (const Tether& tether = world.bodies[body].tether; tether.isTaut)
            link(body, tether.other);
    }
    islandRoot = touching.roots();
}

bool Groups::canMove(const Contact& contact) const
{
    const Index other = contact.target.body();
    return isFixed(other) ? !isFixed(contact.body) : rigidRoot[other] != rigidRoot[contact.body];
}

Kilograms Groups::reducedMass(const World& world, const Contact& contact) const
{
    const Index other = contact.target.body();
    const double whole = inverseGroupMass[contact.body] + (other == none ? 0 : inverseGroupMass[other]);
    if (whole > 0 && (other == none || jointRoot[other] != jointRoot[contact.body]))
        return 1 / whole;
    // Links of one chain, or of chains that are held fast, meet with their own masses.
    return 1 / (1 / world.bodies[contact.body].mass + (other == none ? 0 : 1 / world.bodies[other].mass));
}

} // namespace carom::bench
