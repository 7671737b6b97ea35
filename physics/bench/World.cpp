#include "physics/bench/World.h"

#include "physics/core/Refusal.h"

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
    , surfaceFriction(parameters.value("surface_friction"))
    , surfaceGravity(parameters.value("surface_gravity"))
    , friction(parameters.value("friction"))
    , staticRatio(parameters.value("static_ratio"))
{
}

Record Body::properties() const
{
    Record own;
    own.setOrRemove("restitution", restitution);
    own.setOrRemove("stiffness", stiffness);
    own.setOrRemove("string", string ? string->toValue() : Value());
    own.setOrRemove("surface_friction", surfaceFriction);
    own.setOrRemove("friction", contactFriction);
    own.setOrRemove("crumple_force", crumpleForce);
    own.setOrRemove("inertia", inertia);
    own.setOrRemove("angular_velocity", spin == 0 ? Value() : spin);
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
    if (const Value* value = changes.find("surface_friction"))
        surfaceFriction = value->optional<double>();
    if (const Value* value = changes.find("friction"))
        contactFriction = value->optional<double>();
    if (const Value* value = changes.find("crumple_force"))
        crumpleForce = value->optional<double>();
    if (const Value* value = changes.find("inertia")) {
        inertia = value->optional<double>();
        spin = inertia ? spin : 0;
    }
    if (const Value* value = changes.find("angular_velocity"))
        spin = value->optional<double>().value_or(0);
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

Index World::require(const std::string& id, const std::string& place) const
{
    try {
        return indexOf(roster.require(id));
    } catch (const Refusal& refusal) {
        throw Refusal(place, refusal.cause);
    }
}

bool World::feelsFriction(const Body& body) const
{
    if (settings.hasSurface() && body.surfaceFriction.value_or(settings.surfaceFriction) > 0)
        return true;
    if (body.contactFriction)
        return *body.contactFriction > 0;
    return settings.friction > 0 || obstacles->hasRoughSegment
           || std::ranges::any_of(bodies, [](const Body& other) { return other.contactFriction > 0.0; });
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
