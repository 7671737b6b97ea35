#pragma once

#include "physics/model/run/Job.h"
#include "physics/model/scenario/Scenario.h"
#include "physics/model/series/Quantity.h"

namespace carom {

/// A number to be read from a run: what to measure, of which ball, and when.
struct RunReading {
    enum class Moment { End, Top, Rolling, Rest, Time, Collision };

    QString label;
    Quantity quantity = Quantity::Kinetic;
    std::size_t run = 0; ///< Among the scenario's runs, from 1; 0 is the scenario itself.
    std::string ball = {};
    std::string other = {};
    std::uint64_t after = 0; ///< The moment is looked for only after this many collisions.
    Moment moment = Moment::End;
    Seconds time = 0; ///< For `Moment::Time`.
    std::vector<RunReading> over = {}; ///< The divisor, if there is one.
    bool isRoot = false;
    bool isPercent = false;
    /// For a total that each ball has a share of: whether `ball`'s share is read. Unset, it is read if a ball is named
    /// that the moment does not need.
    std::optional<bool> isOfBall = {};
    ReferenceFrame frame = {};

    /// How many of `ball` and `other` must be named.
    int requiredBalls() const;
    /// Whether the measure is a total of which one ball's share can be read too.
    bool hasBallShare() const;
    bool readsBallShare() const;
    /// Of the result; empty for a count or a ratio.
    QString unit() const;
    QString withUnit(const QString& number) const;
    /// A value as it is shown, with the unit.
    QString format(double value) const;
};

/// How long the scenario's run with this number lasts in a lesson.
Seconds durationOf(const Scenario& scenario, std::size_t run);
/// The scenario's run with this number, with its duration filled in.
ComparedRun caseOf(const Scenario& scenario, std::size_t run);

/// Runs the experiment and reads the value. There is none if the run ends before the moment, the ball is gone, or the
/// result is no number.
Job<std::optional<double>> measuring(const Scenario& scenario, const RunReading& measurement);
/// The same, at once.
std::optional<double> measure(const Scenario& scenario, const RunReading& measurement);

} // namespace carom
