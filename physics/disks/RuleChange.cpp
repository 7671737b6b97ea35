#include "physics/disks/RuleChange.h"

#include "physics/core/Refusal.h"
#include "physics/disks/layout/Crowd.h"
#include "physics/disks/layout/Room.h"
#include "physics/disks/layout/Spawning.h"

namespace carom::disks {

namespace {

/// How often a value that should fit, but was not seen to, is moved halfway back to the present one.
constexpr int mostRetreats = 3;

std::size_t countIn(const Parameters& parameters)
{
    return static_cast<std::size_t>(parameters.value("count"));
}

Rules rulesFor(const World& world, const Parameters& parameters)
{
    return {world.rules.scene, world.rules.box, parameters};
}

/// Balls whose centres have left the box would all be clamped to its edge, so they get free places instead.
void fetchStrays(World& world)
{
    std::vector<Index> strays;
    for (Index index = 0; index < world.count(); ++index) {
        if (!Bounds{{}, world.rules.box}.clears(world.disks[index].position))
            strays.push_back(index);
    }
    findFreePlaces(world, strays);
}

bool tryRules(World& world, const Parameters& parameters)
{
    const Rules old = world.rules;
    const std::size_t count = countIn(parameters);
    world.rules = rulesFor(world, parameters);
    changeCount(world, std::min(count, world.disks.size()));

    if (!world.rules.hasSameGeometry(old)) {
        for (Disk& disk : world.disks)
            fitToRules(disk, world);
        if (world.rules.walls && !old.walls)
            fetchStrays(world);
        if (!makeRoom(world))
            return false;
    } else if (old.isEuler && !world.rules.isEuler) {
        // Whatever overlap this cannot mend, the exact method works off as it runs.
        makeRoom(world);
    }
    return changeCount(world, count);
}

bool mayFitUnder(const World& world, const Parameters& parameters)
{
    const Rules rules = rulesFor(world, parameters);
    Crowd crowd;
    BallKey newKey = world.nextKey;
    for (std::size_t index = 0, count = countIn(parameters); index < count; ++index) {
        const Disk* disk = index < world.disks.size() ? &world.disks[index] : nullptr;
        crowd.add(disk && disk->hasOwnRadius ? disk->radius
                                             : standardRadius(rules, world.seed, disk ? disk->key : newKey++));
    }
    return crowd.mayFit(rules);
}

/// The value nearest to that in `wanted` which is seen to work, or else `present`.
double nearestThatFits(const World& world, const Parameters& wanted, std::string_view key, double present)
{
    // Three decimals of a size are as many as anyone types; for small balls, three digits.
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

    for (int retreat = 0; retreat < mostRetreats && fitting > present; ++retreat) {
        if (World trial = world; tryRules(trial, with(fitting)))
            return fitting;
        fitting = halfway(present, fitting);
    }
    return present;
}

[[noreturn]] void refuseRules(const World& world, const Parameters& from, const Parameters& to)
{
    const auto grew = [&](std::string_view key) { return to.value(key) > from.value(key); };
    const auto refuse = [&](const std::string& key, Text text) {
        const double nearest = nearestThatFits(world, to, key, from.value(key));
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
    for (const char* key : {"walls", "size_spread", "track"}) {
        if (to.value(key) != from.value(key))
            throw Refusal(key, cause, from.value(key));
    }
    throw Refusal("radius", cause, from.value("radius"));
}

} // namespace

void changeRules(World& world, const Parameters& from, const Parameters& to)
{
    // Most changes cannot fail, and need no copy to fall back on.
    if (countIn(to) <= world.disks.size() && rulesFor(world, to).hasSameGeometry(world.rules)) {
        tryRules(world, to);
        return;
    }
    World changed = world;
    if (!tryRules(changed, to))
        refuseRules(world, from, to);
    world = std::move(changed);
}

} // namespace carom::disks
