#pragma once

#include "physics/model/lessons/Measurement.h"
#include "physics/model/run/Batch.h"

namespace carom {

/// A run of its own, taken to the moment of one measurement.
class Probe {
public:
    /// Thrown when what is waited for or asked about is not in the run.
    struct Missed : std::exception {};

    Probe(const Variant& variant, const Measurement& measurement, std::function<bool()> goesOn);

    const Engine& engine() const { return m_found ? *m_found : m_run.engine(); }
    std::vector<BallState> balls() const;
    BallState ball() const { return find(engine(), m_measurement.ball); }
    BallState other() const { return find(engine(), m_measurement.other); }
    /// The ball when the collisions to let pass had passed.
    BallState ballAtFirst() const { return find(*m_first, m_measurement.ball); }
    /// The ball's change of momentum in the last of those collisions.
    Vec3 impulse() const;
    /// Runs on until the ball next turns round, and returns the time.
    Seconds nextTurn();

private:
    using Condition = std::function<bool(const BallState& earlier, const BallState& now)>;

    static BallState find(const Engine& engine, const std::string& id);
    void advance(const Goal& goal);
    void waitUntil(const Condition& holds);

    const Measurement& m_measurement;
    std::function<bool()> m_goesOn;
    Seconds m_end;
    Run m_run;
    std::unique_ptr<Engine> m_first;
    std::unique_ptr<Engine> m_found; ///< At an instant that the run has already passed.
};

} // namespace carom
