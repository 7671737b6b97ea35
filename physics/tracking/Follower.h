#pragma once

#include "physics/tracking/Survey.h"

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

    /// Learns a body from a click on this frame. Corrections are further places where it is known to be. All are in the
    /// pixels of their own frames.
    void addBody(const Picture& frame, const Anchor& click, std::span<const Anchor> corrections = {});
    /// Learns something that may be one of the bodies. It helps where a click was on a blurred or a held body.
    void addExample(const Picture& frame, const Anchor& place);
    /// Returns each body's likeliest place in this frame alone, as a preview.
    std::vector<Vec2> add(const Picture& frame, std::size_t index);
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

    std::vector<Reading> readingsAt(const Picture& frame, const Anchor& place);
    /// Returns the likeliest place, if it is convincing.
    std::optional<Vec2> search(Reading& reading, const Foreground& foreground, std::size_t index) const;

    const Survey& m_survey;
    std::vector<Reading> m_examples;
    std::vector<Body> m_bodies;
    double m_diagonal = 0;
};

} // namespace carom::tracking
