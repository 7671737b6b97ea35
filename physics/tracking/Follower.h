#pragma once

#include "physics/tracking/Survey.h"

#include <utility>

namespace carom::tracking {

struct FollowedBody {
    Trail trail; ///< In the room's pixels. It has no points if the body was not found.
    double radius = 0;
    Vec2 halfSize = {}; ///< Of the box around it.
    double merit = 0;
};

/// Keeps two bodies from being in one place.
void separateTrails(FollowedBody& first, FollowedBody& second);

/// The second pass through a film, which follows the chosen bodies. Every frame is searched for all that looks like
/// them, and the finds are linked afterwards. So the film is only ever read forwards, wherever the clicks were.
class Follower {
public:
    /// The survey must outlive this.
    explicit Follower(const Survey& survey)
        : m_survey(survey)
    {
    }
    Follower(const Follower&) = delete;

    /// Begins to learn a body from a click on this frame. Corrections are further places where it is known to be. All
    /// are in the pixels of their own frames.
    void addBody(const Picture& frame, const Anchor& click, std::span<const Anchor> corrections = {});
    /// Begins to learn something that may be one of the bodies. It helps where a click was on a blurred or a held body.
    void addExample(const Picture& frame, const Anchor& place);
    /// Begins to search a frame.
    void add(Picture frame, std::size_t index);
    /// Works on what was added last. It must have returned false before anything else is added.
    bool step();
    /// Each body's likeliest place in the frames that have been searched since the last call, by each frame alone.
    std::vector<Vec2> takePreview() { return std::exchange(m_preview, {}); }
    /// The ways in which the body may have moved, with the likeliest first. There is at least one.
    std::vector<FollowedBody> readingsOf(std::size_t body) const;

private:
    struct Reading {
        std::unique_ptr<Detector> detector;
        std::vector<std::vector<Sighting>> frames;
    };
    struct Body {
        std::vector<Anchor> anchors;
        std::vector<Reading> readings;
    };
    struct Lesson {
        DetectorLearner learner;
        bool isExample = false;
    };

    void beginLesson(const Picture& frame, const Anchor& place, bool isExample);
    void learn(Lesson& lesson, const Foreground& foreground);
    /// Returns the likeliest place, if it is convincing.
    std::optional<Vec2> search(Reading& reading, const Foreground& foreground, std::size_t index) const;

    const Survey& m_survey;
    std::vector<Reading> m_examples;
    std::vector<Body> m_bodies;
    Picture m_frame; ///< The one that was added last.
    std::size_t m_index = 0;
    std::optional<Foreground> m_foreground;
    std::optional<Lesson> m_lesson;
    std::vector<std::pair<Reading*, bool>> m_unsearched; ///< With whether each gives the preview.
    std::vector<Vec2> m_preview;
    double m_diagonal = 0;
};

} // namespace carom::tracking
