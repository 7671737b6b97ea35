#pragma once

#include "physics/core/Units.h"
#include "physics/tracking/BodySearch.h"
#include "physics/tracking/CameraMotion.h"

namespace carom::tracking {

/// What a first pass through a film finds, before any body is chosen.
struct Survey {
    std::vector<Seconds> times; ///< Of each frame, as a player counts them.
    std::vector<Pose> poses;
    Background background;
    std::vector<Anchor> suggestions; ///< In the pixels of their frames.

    /// The frame whose time is nearest. There must be one.
    std::size_t frameAt(Seconds time) const;
};

/// Makes the survey from a stream of frames. It keeps only a few of them, however long the film is.
class Surveyor {
public:
    /// All frames must have one size.
    void add(const Picture& frame, Seconds time);
    bool isEmpty() const { return m_survey.times.empty(); }
    /// After the last frame, this does the rest of the work, in small steps. It gives the survey at the last one.
    std::optional<Survey> finishStep();

private:
    void steadyTheCamera();

    Survey m_survey;
    CameraMotion m_camera;
    Picture m_lastChanged; ///< The last frame in which something had moved.
    std::size_t m_changedCount = 0;
    std::size_t m_stride = 1;
    std::vector<PosedFrame> m_samples;
    std::optional<BackgroundBuilder> m_builder;
    bool m_hasBackground = false;
    BodySearch m_search;
    std::size_t m_searchCount = 0; ///< Two for each sample.
};

} // namespace carom::tracking
