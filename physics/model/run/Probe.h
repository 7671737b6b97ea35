#pragma once

#include "physics/core/Observation.h"
#include "physics/model/run/Batch.h"
#include "physics/model/run/RunReading.h"

namespace carom {

/// A separate run, advanced to the moment of one measurement.
class Probe : public Observation {
public:
    Probe(const ComparedRun& variant, RunReading measurement);

    /// Goes a little further, and returns true at the moment. Throws NotMeasurable if the run ends before that.
    bool step();

    const Engine& engine() const { return m_found ? *m_found : m_run.engine(); }
    /// Those out of play too.
    std::vector<BallState> allBalls() const;

    Seconds time() const override { return engine().time(); }
    std::vector<BallState> balls() const override;
    BallState ball() const override { return find(engine(), m_measurement.ball); }
    BallState other() const override { return find(engine(), m_measurement.other); }
    BallState initialBall() const override { return find(*m_initial, m_measurement.ball); }
    Vec3 impulse() const override;
    const Event& contact() const override;
    Seconds nextTurn() override;

private:
    using Condition = std::function<bool(const BallState& earlier, const BallState& now)>;

    static BallState find(const Engine& engine, const std::string& id);
    bool stepTowards(const StopCondition& goal);
    bool stepUntil(const Condition& holds);

    RunReading m_measurement;
    Seconds m_end;
    Run m_run;
    std::unique_ptr<Engine> m_initial;
    std::unique_ptr<Engine> m_found; ///< The state that bisection found, just before the present of `m_run`.
};

} // namespace carom
