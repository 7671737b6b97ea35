#pragma once

#include "physics/model/scenario/Scenario.h"

#include <QCoreApplication>

namespace carom {

/// The time and the description of one of the user's actions, for the chart.
struct Marker {
    Seconds time = 0;
    QString text;

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// Says in a few words what an experiment is. The values of `hidden` parameters read "?".
class Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    explicit Captions(QStringList hidden = {})
        : m_hidden(std::move(hidden))
    {
    }

    /// A value with its unit, or a choice's name.
    QString value(const ParameterSpec& spec, double number) const;
    /// A phrase for each main parameter and each that was changed, with its values in these runs of one scene.
    QStringList parameters(const std::vector<Experiment>& experiments) const;
    /// One for each action up to `until`; a drag of a slider or of the pointer makes only one.
    std::vector<Marker> markers(const Experiment& experiment, Seconds until) const;
    /// A different name for each: its own label, or else the values that set it apart.
    QStringList curveLabels(const std::vector<ComparedRun>& variants) const;

private:
    QString describe(const Command& command, const Parameters& parameters) const;
    QString valueHistory(const Experiment& experiment, const ParameterSpec& spec) const;

    QStringList m_hidden;
};

} // namespace carom
