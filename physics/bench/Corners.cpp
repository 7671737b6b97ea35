#include "physics/bench/Corners.h"

#include "physics/bench/Geometry.h"
#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// The later contact becomes part of the earlier one, whose collision goes on.
void mergeContacts(World& world, Index earlier, Index later, Index corner)
{
    Contact& kept = world.contacts[earlier];
    const Contact& gone = world.contacts[later];
    CAROM_ASSERT(earlier < later && kept.body == gone.body);
    const bool hasSet = kept.permanentSet > 0 || gone.permanentSet > 0;
    const Joules energy =
        hasSet ? evaluateContact(world, kept).elasticity.energy + evaluateContact(world, gone).elasticity.energy : 0;
    kept.segments.insert(kept.segments.end(), gone.segments.begin(), gone.segments.end());
    kept.corners.push_back(corner);
    kept.corners.insert(kept.corners.end(), gone.corners.begin(), gone.corners.end());
    if (kept.isLoaded() && gone.isLoaded()) {
        kept.record.impulse += gone.record.impulse;
        kept.record.energyLost += gone.record.energyLost;
    }
    if (hasSet) {
        // The common set is the one that leaves the stored energy as it is.
        kept.permanentSet = 0;
        const Metres whole = kept.law.bumper.equivalentSquash(evaluateContact(world, kept).elasticity.energy);
        kept.permanentSet = std::max(0.0, whole - kept.law.bumper.equivalentSquash(energy));
    }
    world.contacts.erase(world.contacts.begin() + later);
}

bool mergeAtOneCorner(World& world, Index body)
{
    Index reached = none;
    std::pair<Index, Index> sides;
    const Body& ball = world.bodies[body];
    const Metres restDepth = world.allowedPenetrationOf(body, {Target::Kind::Barrier});
    forEachOpenCorner(world, body, [&](Index corner, Index first, Index second) {
        const Metres depth = overlapOfPoint(world.obstacles->corners[corner].point - ball.position, ball.radius).depth;
        if (reached == none && hasReached(world, body, depth, restDepth)) {
            reached = corner;
            sides = std::minmax(first, second);
        }
    });
    if (reached == none)
        return false;
    // In a hollow corner the common tangent is neither side's own, so the slip along it must be looked at anew.
    world.contacts[sides.first].friction.grip = Grip::Unknown;
    if (sides.first == sides.second)
        world.contacts[sides.first].corners.push_back(reached);
    else
        mergeContacts(world, sides.first, sides.second, reached);
    return true;
}

} // namespace

void mergeContactsAtCorners(World& world)
{
    std::array<std::size_t, maxBodies> segmentCounts = {};
    for (const Contact& contact : world.contacts)
        segmentCounts[contact.body] += contact.segments.size();
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        for (bool mayClose = segmentCounts[body] > 1; mayClose;)
            mayClose = mergeAtOneCorner(world, body);
    }
}

bool dropSeparatedSegments(World& world)
{
    bool hasDropped = false;
    for (Contact& contact : world.contacts) {
        for (std::size_t place = contact.segments.size(); contact.segments.size() > 1 && place-- > 0;) {
            const Index segment = contact.segments[place];
            if (overlapOf(world, contact.body, {Target::Kind::Barrier, segment}).depth > contact.restDepth)
                continue;
            contact.segments.erase(contact.segments.begin() + static_cast<std::ptrdiff_t>(place));
            contact.target.index = contact.segments.front();
            std::erase_if(contact.corners, [&](Index corner) {
                return world.obstacles->corners[corner].first == segment
                       || world.obstacles->corners[corner].second == segment;
            });
            hasDropped = true;
        }
    }
    return hasDropped;
}

} // namespace carom::bench
