#include "physics/disks/DiskScenes.h"

#include "physics/core/SceneLimits.h"
#include "physics/disks/DiskEngine.h"
#include "physics/disks/DiskParameters.h"

#include <algorithm>

namespace carom::disks {

namespace {

constexpr double maxCollidingBalls = 2'000;
constexpr double maxPassingBalls = 50'000;

ParameterSpec& rowOf(SceneSpec& scene, std::string_view key)
{
    return *std::ranges::find(scene.parameters, key, &ParameterSpec::key);
}

template <const SceneTraits& Traits>
std::unique_ptr<Engine> startEngine(const Setup& setup)
{
    return std::make_unique<DiskEngine>(Traits, setup);
}

SceneSpec disksScene()
{
    SceneSpec scene{"disks",
                    CAROM_TEXT("Disks"),
                    commonParameters(),
                    {"count", "gravity", "restitution", "radius"},
                    startEngine<SceneTraits::Disks>};
    rowOf(scene, "count").initial = 12;
    rowOf(scene, "count").slider.high = maxCollidingBalls;
    rowOf(scene, "gravity").initial = 6;
    rowOf(scene, "radius").initial = 0.18;
    rowOf(scene, "wall_restitution").initial = rowOf(scene, "restitution").initial;
    rowOf(scene, "wall_restitution").follows = "restitution";
    return scene;
}

SceneSpec gravityScene()
{
    SceneSpec scene{"gravity",
                    CAROM_TEXT("Gravity & walls"),
                    commonParameters(),
                    {"count", "gravity", "damping", "pull"},
                    startEngine<SceneTraits::Gravity>};
    rowOf(scene, "count").slider.high = maxPassingBalls;
    rowOf(scene, "damping").initial = 0.98;
    rowOf(scene, "pull").initial = 40;
    return scene;
}

SceneSpec collisionsScene()
{
    SceneSpec scene{"collisions",
                    CAROM_TEXT("Collisions"),
                    commonParameters(),
                    {"count", "radius", "gravity", "restitution", "pull"},
                    startEngine<SceneTraits::Collisions>};
    scene.parameters.push_back(bounceParameter());
    rowOf(scene, "count").slider.high = maxCollidingBalls;
    rowOf(scene, "radius").initial = 0.09;
    rowOf(scene, "pull").initial = 24;

    ParameterSpec& restitution = rowOf(scene, "restitution");
    restitution.twin = "bounce";
    restitution.fromTwin = [](double bounce) { return std::max(0.0, 2 * bounce - 1); };
    restitution.initial = restitution.fromTwin(rowOf(scene, "bounce").initial);
    return scene;
}

/// An impact takes no time, so a disk's whole acceleration has no finite value there. The spring's part always has.
Vec2 springAcceleration(const BallState& ball, const Instant& at)
{
    return at.frame.vector(at.engine.inspect(ball.key).vector("a_spring"));
}

SceneSpec spongeScene()
{
    SceneSpec scene{"sponge",
                    CAROM_TEXT("Sponge"),
                    commonParameters(),
                    {"count", "spring", "pull", "pull_radius", "damping"},
                    startEngine<SceneTraits::Sponge>};
    rowOf(scene, "count").initial = 160;
    rowOf(scene, "count").slider.high = maxPassingBalls;
    rowOf(scene, "spring").initial = 7.5;
    rowOf(scene, "spring").slider.low = 0.5;
    rowOf(scene, "pull").initial = 27;
    rowOf(scene, "pull").slider.high = 50;
    rowOf(scene, "pull_radius").initial = 2.6;
    rowOf(scene, "damping").initial = 0.97;
    scene.quantities = {
        {.key = "spring_acceleration_x",
         .symbol = "a_x",
         .dimension = Dimension::Acceleration,
         .label = CAROM_TEXT("Acceleration x by the spring"),
         .axisTitle = CAROM_TEXT("Acceleration x by the spring (m/s²)"),
         .listedAfter = "speed",
         .ofBall = [](const BallState& ball, const Instant& at) { return springAcceleration(ball, at).x; }},
        {.key = "spring_acceleration_y",
         .symbol = "a_y",
         .dimension = Dimension::Acceleration,
         .label = CAROM_TEXT("Acceleration y by the spring"),
         .axisTitle = CAROM_TEXT("Acceleration y by the spring (m/s²)"),
         .listedAfter = "spring_acceleration_x",
         .isAlongY = true,
         .ofBall = [](const BallState& ball, const Instant& at) { return springAcceleration(ball, at).y; }}};
    return scene;
}

} // namespace

const std::vector<SceneSpec>& scenes()
{
    static const std::vector<SceneSpec> all = [] {
        std::vector<SceneSpec> specs = {disksScene(), gravityScene(), collisionsScene(), spongeScene()};
        for (SceneSpec& spec : specs) {
            // A ball's spring pulls it towards its home.
            spec.ballProperties = {{.key = "home", .kind = FieldSpec::Kind::Place, .allowed = {0, limits::distance}}};
            spec.commands = {&Explode::spec(), &MovePointer::spec()};
        }
        return specs;
    }();
    return all;
}

} // namespace carom::disks
