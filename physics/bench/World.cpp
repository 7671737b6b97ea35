#include "physics/bench/World.h"

#include <algorithm>

namespace carom::bench {

Settings::Settings(Vec2 size, const Parameters& parameters)
    : box(size)
    , restitution(parameters.value("restitution"))
    , wallRestitution(parameters.value("wall_restitution"))
    , stiffness(parameters.value("stiffness"))
    , gravity(parameters.value("gravity"))
    , track(parameters.flag("track"))
    , walls(parameters.flag("walls"))
{
}

Record Body::properties() const
{
    Record own;
    own.setOrRemove("restitution", restitution);
    own.setOrRemove("stiffness", stiffness);
    own.setOrRemove("string", string ? string->toValue() : Value());
    own.setOrRemove("shape", shape);
    own.setOrRemove("heading", heading);
    return own;
}

void Body::setProperties(const Record& changes)
{
    if (const Value* value = changes.find("restitution"))
        restitution = value->optional<double>();
    if (const Value* value = changes.find("stiffness"))
        stiffness = value->optional<double>();
    if (const Value* value = changes.find("string"))
        string = StringSpec::fromValue(*value);
    if (const Value* value = changes.find("shape"))
        shape = value->optional<std::string>();
    if (const Value* value = changes.find("heading"))
        heading = value->optional<double>();
}

Index World::indexOf(BallKey key) const
{
    const auto found = std::ranges::find(bodies, key, &Body::key);
    return found == bodies.end() ? none : static_cast<Index>(found - bodies.begin());
}

Metres World::allowedPenetrationOf(Index body, Target target) const
{
    const auto found = std::ranges::find_if(
        allowedPenetrations, [&](const AllowedPenetration& entry) { return entry.isBetween(body, target); });
    return found == allowedPenetrations.end() ? 0 : found->depth;
}

Index World::contactBetween(Index body, Target target) const
{
    const auto found = std::ranges::find_if(contacts, [&](const Contact& contact) {
        if (contact.body != body || contact.isSpring || contact.target.kind != target.kind)
            return false;
        return contact.target == target || std::ranges::count(contact.segments, target.index) > 0;
    });
    return found == contacts.end() ? none : static_cast<Index>(found - contacts.begin());
}

} // namespace carom::bench
