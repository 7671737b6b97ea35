#pragma once

#include "physics/tracking/Picture.h"

#include <array>

namespace carom::tracking {

/// Follows a hand-held camera from frame to frame. Small patches all over a key frame are found again in each later
/// frame (Lucas and Kanade, 1981), and the pose is the one on which most of them agree.
class CameraMotion {
public:
    /// The pose of the film's next frame. The room's pixels are those of the first.
    Pose follow(const Picture& frame);

    /// A patch of the key frame.
    struct Feature {
        static constexpr std::size_t side = 12;

        Cell corner;
        // Each of these three has its mean taken off.
        std::array<float, side* side> values = {};
        std::array<float, side* side> slopesX = {};
        std::array<float, side* side> slopesY = {};
        double squares = 0; ///< Of the values.
        /// The directions in which it shows a shift: two for a corner, and one for an edge. Each has the length of the
        /// root of its eigenvalue.
        std::vector<Vec2> directions = {};
    };

private:
    std::array<std::vector<Feature>, 3> m_features; ///< For each level of the pyramid, from the finest.
    Pose m_keyPose;
    Pose m_fromKey;
    std::size_t m_bestSupport = 0; ///< The most patches that have agreed since the key frame.
};

} // namespace carom::tracking
