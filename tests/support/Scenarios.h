#pragma once

#include "physics/model/files/ResultWriters.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/run/Batch.h"
#include "physics/model/text/Errors.h"
#include "tests/support/Checks.h"

namespace carom::test {

/// JSON with ' for ", which is easier to read in C++.
inline QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

inline Scenario scenarioOf(const QByteArray& text, const QStringList& overrides = {})
{
    return ScenarioReader::read(json(text), overrides).scenario;
}

/// 2 kg at 3 m/s meets 1 kg at rest after 0.5 s, at e = 0.8 unless `more` says otherwise.
inline QByteArray headOn(const QByteArray& more = {})
{
    return json("{'scene': 'disks', 'parameters': {'gravity': 0}, 'balls': ["
                "{'id': 'A', 'position': [2, 2.5], 'velocity': [3, 0], 'radius': 0.25, 'mass': 2},"
                "{'id': 'B', 'position': [4, 2.5], 'radius': 0.25, 'mass': 1}]"
                + more + '}');
}

/// The same two balls on the track, at e = 0.5.
inline QByteArray onTrack()
{
    return json("{'scene': 'disks', 'parameters': {'gravity': 0, 'track': true, 'restitution': 0.5}, 'balls': ["
                "{'id': 'A', 'position': [2, 2.5], 'velocity': [3, 0], 'radius': 0.25, 'mass': 2},"
                "{'id': 'B', 'position': [4, 2.5], 'radius': 0.25, 'mass': 1}]}");
}

/// The whole state in full precision, to compare runs bit for bit.
inline QByteArray fingerprint(const Run& run)
{
    return summaryJson(*run.experiment().scene, run.engine());
}

inline Run runOf(const Experiment& experiment, std::optional<Seconds> duration, const RunOptions& options = {})
{
    Run run(experiment, options);
    runToEnd(run, endOf(experiment, duration));
    return run;
}

} // namespace carom::test
