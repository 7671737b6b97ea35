#include "physics/model/scenes/Scenes.h"

#include "physics/bench/BenchScene.h"
#include "physics/billiards/BilliardsScene.h"
#include "physics/disks/DiskScenes.h"
#include "physics/model/text/Translate.h"

#include <QStringList>

#include <algorithm>

namespace carom {
namespace {

const SceneSpec* diskScene(std::string_view key)
{
    return &*std::ranges::find(disks::scenes(), key, &SceneSpec::key);
}

} // namespace

QString SceneDescription::key() const
{
    return toQString(physics->key);
}

QString SceneDescription::title() const
{
    return translated(physics->title);
}

QStringList SceneDescription::usualCurves(bool comparesRuns) const
{
    return comparesRuns && !comparedCurves.isEmpty() ? comparedCurves : defaultCurves;
}

const CommandSpec* SceneDescription::commandFor(CommandSpec::Role role) const
{
    const auto found = std::ranges::find(physics->commands, role, &CommandSpec::role);
    return found == physics->commands.end() ? nullptr : *found;
}

bool SceneDescription::hasRack() const
{
    return std::ranges::count(physics->parameters, ParameterSpec::Effect::NewRack, &ParameterSpec::effect) > 0;
}

bool SceneDescription::hasSpin() const
{
    return std::ranges::count(physics->ballProperties, "spin", &FieldSpec::key) > 0;
}

const std::vector<SceneDescription>& allScenes()
{
    using Look = SceneDescription::Look;
    constexpr Text playground = CAROM_TEXT("Playground");
    static const std::vector<SceneDescription> scenes = {
        {.physics = diskScene("disks"),
         .look = Look::Disks,
         .comparedParameter = "restitution",
         .defaultOverlays = {"labels"},
         .defaultCurves = {"kinetic", "total", "dissipated", "collisions"},
         .comparedCurves = {"kinetic", "total", "collisions"}},
        {.physics = &bench::scene(),
         .look = Look::Bench,
         .ending = RunEnding::AtDuration,
         .hasSoftContacts = true,
         .keepsEvents = true,
         .comparedParameter = "stiffness",
         .defaultsToYUp = true,
         .defaultOverlays = {"labels"},
         .defaultCurves = {"velocity_x:*", "force_x:*"},
         .openingStart = "two-carts"},
        {.physics = diskScene("gravity"),
         .look = Look::Particles,
         .collides = false,
         .comparedParameter = "damping",
         .defaultOverlays = {"speed_colours"},
         .defaultCurves = {"kinetic", "total", "dissipated"},
         .comparedCurves = {"total"},
         .question = CAROM_TEXT("Without drag, these balls bounce for ever. Where does their energy go with drag?"),
         .group = playground},
        {.physics = diskScene("collisions"),
         .look = Look::Particles,
         .comparedParameter = "restitution",
         .defaultOverlays = {"speed_colours"},
         .question = CAROM_TEXT("What happens to a gas if its collisions are not perfectly elastic?"),
         .group = playground},
        {.physics = diskScene("sponge"),
         .look = Look::Particles,
         .collides = false,
         .comparedParameter = "spring",
         .defaultOverlays = {"speed_colours"},
         .defaultCurves = {"kinetic", "potential", "total"},
         .comparedCurves = {"kinetic"},
         .question = CAROM_TEXT("How does the period of the oscillation depend on the spring constant?"),
         .group = playground},
        {.physics = &billiards::scene(),
         .look = Look::Table,
         .ending = RunEnding::AtRest,
         .hasBox = false,
         .hasFloor = false,
         .hasHeight = true,
         .hasFixedMasses = true,
         .keepsEvents = true,
         .comparesPaths = true,
         .trailDuration = 60,
         .comparedParameter = "restitution",
         .defaultOverlays = {"trails", "preview"},
         .defaultCurves = {"translation", "rotation", "collisions"}},
    };
    return scenes;
}

const SceneDescription* findScene(const QString& key)
{
    for (const SceneDescription& scene : allScenes()) {
        if (scene.key().compare(key.trimmed(), Qt::CaseInsensitive) == 0)
            return &scene;
    }
    return nullptr;
}

QStringList sceneKeys()
{
    QStringList keys;
    for (const SceneDescription& scene : allScenes())
        keys.append(scene.key());
    return keys;
}

} // namespace carom
