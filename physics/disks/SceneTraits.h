#pragma once

namespace carom::disks {

/// How the disk scenes differ, apart from their parameters.
struct SceneTraits {
    bool ballsCollide = false; ///< Otherwise they pass through each other.
    bool spawnsEvenly = false; ///< New balls are spaced evenly, not scattered at random.
    bool spawnsAtRest = false; ///< Otherwise new balls get random velocities. Respawn always gives them those.
    bool describesHomes = false; ///< `describeBalls` lists the balls' homes even while the springs are off.

    static const SceneTraits Disks;
    static const SceneTraits Gravity;
    static const SceneTraits Collisions;
    static const SceneTraits Sponge;
};

inline constexpr SceneTraits SceneTraits::Disks = {.ballsCollide = true};
inline constexpr SceneTraits SceneTraits::Gravity = {};
inline constexpr SceneTraits SceneTraits::Collisions = {.ballsCollide = true};
inline constexpr SceneTraits SceneTraits::Sponge = {.spawnsEvenly = true, .spawnsAtRest = true, .describesHomes = true};

} // namespace carom::disks
