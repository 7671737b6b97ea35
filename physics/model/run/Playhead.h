#pragma once

#include "physics/model/Scenario.h"
#include "physics/model/shots/Markings.h"

namespace carom {

/// An event with its place in the run, by which it can be found again.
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
    int jumpsSinceGrid = 0;
    std::optional<Ledger> jump; ///< What the events that are not yet recorded have changed.
    std::optional<Vec2> pointer;
    /// The set-up that the user's latest edit of the balls left, which Restart goes back to. A replay makes it anew.
    std::optional<SharedSetup> rearranged;
    LatestImpacts latest;
    Markings markings;
    Seconds effort = 0; ///< The computing time from the start to here.
};

/// A run at one instant. A copy goes on exactly as the original would.
struct Playhead {
    std::unique_ptr<Engine> engine;
    Progress progress;

    Playhead copy() const { return {engine->clone(), progress}; }
};

} // namespace carom
