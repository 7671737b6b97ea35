#include "physics/disks/ApplySettings.h"

#include "physics/core/Refusal.h"
#include "physics/disks/placement/Depenetration.h"
#include "physics/disks/placement/PackingEstimate.h"
#include "physics/disks/placement/Spawning.h"

namespace carom::disks {

namespace {

/// A value that the estimate accepts may still fail to be placed. It is then moved halfway back to the present value,
/// at most this many times.
constexpr int maxRetreats = 3;

std::size_t countIn(const Parameters& parameters)
{
    return static_cast<std::size_t>(parameters.value("count"));
}

DiskSettings settingsFor(const World& world, const Parameters& parameters)
{
    return {world.settings.scene, world.settings.box, parameters};
}

/// Adding and removing balls is a step of its own, which leaves the others where they are.
bool changesPlacement(const Parameters& from, Parameters to)
{
    to.set("count", from.value("count"));
    return from.effectOfChangeTo(to) >= ParameterSpec::Effect::Placement;
}

/// Balls whose centres have left the box would all be clamped to its edge, so they get free places instead.
void moveOutsidersIn(World& world)
{
    std::vector<Index> outsiders;
    for (Index index = 0; index < world.count(); ++index) {
        if (!Bounds{{}, world.settings.box}.clears(world.disks[index].position))
            outsiders.push_back(index);
    }
    findFreePlaces(world, outsiders);
}

bool trySettings(World& world, const Parameters& from, const Parameters& to)
{
    const DiskSettings old = world.settings;
    const std::size_t count = countIn(to);
    world.settings = settingsFor(world, to);
    changeCount(world, std::min(count, world.disks.size()));

    if (changesPlacement(from, to)) {
        for (Disk& disk : world.disks)
            fitToSettings(disk, world);
        if (world.settings.walls && !old.walls)
            moveOutsidersIn(world);
        if (!resolveOverlaps(world))
            return false;
    } else if (old.method->leavesOverlaps && !world.settings.method->leavesOverlaps) {
        // A failure is ignored, because the exact method pushes out any remaining overlap as it runs.
        resolveOverlaps(world);
    }
    return changeCount(world, count);
}

bool mayFitUnder(const World& world, const Parameters& parameters)
{
    const DiskSettings settings = settingsFor(world, parameters);
    PackingEstimate packing;
    BallKey newKey = world.nextKey;
    for (std::size_t index = 0, count = countIn(parameters); index < count; ++index) {
        const Disk* disk = index < world.disks.size() ? &world.disks[index] : nullptr;
        packing.add(disk && disk->hasOwnRadius ? disk->radius
                                               : standardRadius(settings, world.seed, disk ? disk->key : newKey++));
    }
    return packing.mayFit(settings);
}

/// The value nearest to the one in `wanted` at which the balls can be placed, or else the one in `from`.
double nearestThatFits(const World& world, const Parameters& from, const Parameters& wanted, std::string_view key)
{
    const double present = from.value(key);
    // Sizes are searched in steps of 1 mm, which is as fine as anyone types, and those under 1 cm in steps of 1 µm.
    const double step = key == "count" ? 1 : present >= 0.01 ? 1e-3 : 1e-6;
    const auto with = [&](double value) {
        Parameters parameters = wanted;
        parameters.set(key, value);
        return parameters;
    };
    const auto halfway = [&](double low, double high) {
        return std::max(low, std::floor((low + high) / 2 / step) / std::round(1 / step));
    };

    double fitting = present;
    double tooMuch = wanted.value(key);
    for (double middle = halfway(fitting, tooMuch); middle > fitting; middle = halfway(fitting, tooMuch))
        (mayFitUnder(world, with(middle)) ? fitting : tooMuch) = middle;

    for (int retreat = 0; retreat < maxRetreats && fitting > present; ++retreat) {
        if (World trial = world; trySettings(trial, from, with(fitting)))
            return fitting;
        fitting = halfway(present, fitting);
    }
    return present;
}

[[noreturn]] void refuseSettings(const World& world, const Parameters& from, const Parameters& to)
{
    const auto grew = [&](std::string_view key) { return to.value(key) > from.value(key); };
    const auto refuse = [&](const std::string& key, Text text) {
        const double nearest = nearestThatFits(world, from, to, key);
        throw Refusal(key, {text, {to.value(key), nearest}}, nearest);
    };
    if (grew("track")) {
        throw Refusal("track", {CAROM_TEXT("The balls do not fit on the track; use fewer or smaller balls.")}, 0);
    }
    if (grew("count"))
        refuse("count", CAROM_TEXT("%1 balls of this size do not fit; there is room for %2."));
    if (grew("radius"))
        refuse("radius", CAROM_TEXT("These balls do not fit at a radius of %1 m; there is room for %2 m."));
    if (grew("size_spread"))
        refuse("size_spread", CAROM_TEXT("These balls do not fit at a size spread of %1; there is room for %2."));

    const Message cause = {CAROM_TEXT("The balls would not fit in the box; use fewer or smaller balls.")};
    // No size grew, so the blame goes to another parameter that places balls, the one with the greatest effect first.
    const ParameterSpec* blamed = nullptr;
    for (const ParameterSpec& spec : from.specs()) {
        const bool isSize = spec.key == "count" || spec.key == "radius";
        if (!isSize && spec.effect >= ParameterSpec::Effect::Placement && to.value(spec.key) != from.value(spec.key)
            && (!blamed || spec.effect > blamed->effect))
            blamed = &spec;
    }
    const std::string_view key = blamed ? blamed->key : "radius";
    throw Refusal(std::string(key), cause, from.value(key));
}

} // namespace

void applySettings(World& world, const Parameters& from, const Parameters& to)
{
    // Most changes cannot fail, and need no copy to fall back on.
    if (countIn(to) <= world.disks.size() && !changesPlacement(from, to)) {
        trySettings(world, from, to);
        return;
    }
    World changed = world;
    if (!trySettings(changed, from, to))
        refuseSettings(world, from, to);
    world = std::move(changed);
}

} // namespace carom::disks
