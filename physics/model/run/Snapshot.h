#pragma once

#include "physics/model/run/BallOrientations.h"
#include "physics/model/run/ImpactDelta.h"
#include "physics/model/scenario/Scenario.h"
#include "physics/model/series/CurveRecorder.h"

namespace carom {

/// An event with its serial number in the run, by which a replay can find it again.
struct NumberedEvent {
    Event event;
    std::uint64_t number = 0; ///< Among all events, from 1.
    std::uint64_t collisions = 0; ///< The count once it has happened.
};

/// The latest event of each sort that the formulas show.
struct LatestImpacts {
    std::optional<Event> any;
    std::optional<Event> ball;
    std::optional<Event> wall;
};

/// How far a run has come, apart from the engine's own state.
struct Progress {
    std::size_t actions = 0;
    std::uint64_t gridSamples = 0;
    std::uint64_t samples = 0;
    std::uint64_t events = 0;
    std::uint64_t collisions = 0;
    int impactsSinceGrid = 0; ///< The instants of impact that were recorded since the last grid sample.
    int samplePointsSinceGrid = 0; ///< The same for the points that draw contacts which take time.
    std::optional<ImpactDelta> impactDelta; ///< Of the impacts that are not yet recorded.
    std::optional<Vec2> pointer;
    std::optional<Seconds> stillSince; ///< Since when hardly anything has moved.
    /// The set-up that the user's latest edit of the balls left, which Restart goes back to. A replay makes it anew.
    std::optional<SharedSetup> rearranged;
    LatestImpacts latest;
    BallOrientations orientations;
    Seconds computingTime = 0; ///< The computing time from the start to here.

    CurveRecorder::Stamp stamp() const { return samples + events; }
};

/// A run at one instant. A copy goes on exactly as the original would.
struct Snapshot {
    std::unique_ptr<Engine> engine;
    Progress progress;

    Snapshot copy() const { return {engine->clone(), progress}; }
};

} // namespace carom
