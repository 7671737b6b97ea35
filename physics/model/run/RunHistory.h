#pragma once

#include "physics/model/run/Checkpoints.h"
#include "physics/model/series/Recorder.h"

namespace carom {

/// How far a run's history reaches.
struct RecordedExtent {
    Seconds time = 0;
    std::uint64_t samples = 0;
    std::uint64_t events = 0;
    CurveRecorder::Stamp curves = 0;
};

/// What a run has recorded: the ledger's samples, other curves, the checkpoints and the list of events. It outlasts a
/// rewind, so it may reach beyond the run's present, and a replay over recorded time adds nothing to it.
class RunHistory {
public:
    RunHistory(std::size_t checkpointBytes, CurveRequest curves)
        : m_curves(std::move(curves))
        , m_checkpoints(checkpointBytes)
    {
    }

    void addSample(const Sample& sample) { m_recorder.add(sample); }
    void addEvent(const NumberedEvent& event);
    void offerCheckpoint(const Snapshot& present) { m_checkpoints.offer(present); }

    /// Drops what lies beyond `extent`, but no sample or event that `present` has already passed.
    void truncate(const RecordedExtent& extent, const Progress& present);
    /// Drops everything after the present, because another future begins there.
    void dropFuture(const Snapshot& present);
    /// Drops, from the latest backwards, the checkpoints that fail the test.
    void dropCheckpointsUnless(const std::function<bool(const Snapshot&)>& isValid)
    {
        m_checkpoints.dropUnless(isValid);
    }

    RecordedExtent extent(Seconds now) const;
    bool reachesBeyond(const Progress& present) const { return present.samples < m_recorder.nextSerial(); }
    const Recorder& recorder() const { return m_recorder; }
    const CurveRecorder& curves() const { return m_curves; }
    CurveRecorder& curves() { return m_curves; }
    const Checkpoints& checkpoints() const { return m_checkpoints; }
    const std::deque<NumberedEvent>& events() const { return m_events; }

private:
    Recorder m_recorder;
    CurveRecorder m_curves;
    Checkpoints m_checkpoints;
    std::deque<NumberedEvent> m_events;
};

} // namespace carom
