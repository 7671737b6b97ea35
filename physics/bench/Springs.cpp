#include "physics/bench/Springs.h"

#include "physics/core/Refusal.h"

namespace carom::bench {

namespace {

Index bodyAtEnd(const World& world, const SpringEnd& end)
{
    if (end.isFixed()) {
        checkRange("between", end.point.x, -limits::distance, limits::distance);
        checkRange("between", end.point.y, -limits::distance, limits::distance);
        return none;
    }
    return world.require(end.ball, "between");
}

Spring springOf(const World& world, const SpringSpec& spec)
{
    checkRange("stiffness", spec.stiffness, limits::softestSpring, limits::stiffestSpring);
    checkRange("length", spec.length, spec.pushesOnly ? limits::smallestRadius : 0, limits::largestBox);
    Spring spring = {spec, {bodyAtEnd(world, spec.ends[0]), bodyAtEnd(world, spec.ends[1])}};
    if (spring.bodies[0] == spring.bodies[1])
        throw Refusal("between",
                      {CAROM_TEXT("A spring goes between two different balls, or between a ball and a fixed point.")});
    if (spec.length > 0 && placeOfEnd(world, spring, 0) == placeOfEnd(world, spring, 1))
        throw Refusal("between", {CAROM_TEXT("The two ends of this spring are at the same point, so it has no "
                                             "direction in which to push. Move one of them.")});
    return spring;
}

} // namespace

Vec2 placeOfEnd(const World& world, const Spring& spring, std::size_t end)
{
    return spring.bodies[end] == none ? spring.spec.ends[end].point : world.bodies[spring.bodies[end]].position;
}

SpringPoint evaluateSpring(const World& world, const Spring& spring, const BodyState& first, const BodyState& second)
{
    const Vec2 span = placeOfEnd(world, spring, 1) - placeOfEnd(world, spring, 0) + (second.offset - first.offset);
    const Metres distance = length(span);
    const Vec2 direction = distance > 0 ? span / distance : Vec2();
    const Metres extension = distance - spring.spec.length;
    const Newtons tension = spring.isEngaged ? spring.spec.stiffness * extension : 0;
    return {extension, dot(second.velocity - first.velocity, direction), direction, tension * direction,
            0.5 * tension * extension};
}

SpringPoint evaluateSpring(const World& world, const Spring& spring)
{
    return evaluateSpring(world, spring, world.stateAtStart(spring.bodies[0]), world.stateAtStart(spring.bodies[1]));
}

SpringPoint evaluateSpring(const World& world, const Spring& spring, const Step& step, double theta)
{
    return evaluateSpring(world, spring, step.stateOf(spring.bodies[0], theta), step.stateOf(spring.bodies[1], theta));
}

void engageBuffers(World& world)
{
    for (Spring& spring : world.springs)
        spring.isEngaged = !spring.spec.pushesOnly || evaluateSpring(world, spring).extension < 0;
}

void replaceSprings(World& world, const std::vector<SpringSpec>& springs)
{
    if (springs.size() > limits::springs)
        throw Refusal("springs", {CAROM_TEXT("There can be at most %1 springs."), {double{limits::springs}}});
    world.springs.clear();
    for (const SpringSpec& spec : springs) {
        try {
            world.springs.push_back(springOf(world, spec));
        } catch (const Refusal& refusal) {
            throw Refusal("springs[" + std::to_string(world.springs.size()) + "]." + refusal.place, refusal.cause);
        }
    }
}

} // namespace carom::bench
