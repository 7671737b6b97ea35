#pragma once

#include "physics/core/BallVariableSpec.h"

#include <QCoreApplication>

namespace carom {

struct Experiment;
struct SceneDescription;

/// What a sweep varies: a parameter or the seed, or as `ID.PROPERTY` one ball's start.
struct Variable {
    Q_DECLARE_TR_FUNCTIONS(Variable)

public:
    std::string key; ///< Of the parameter or the property.
    std::string ball = {}; ///< Empty unless it is a ball's property.

    static Variable parse(std::string_view text);
    std::string text() const { return ball.empty() ? key : ball + '.' + key; }
    /// The keys of the properties that a ball of this scene can be given.
    static QStringList ballProperties(const SceneDescription& scene);
    /// The row of a variable that is a ball's property.
    const BallVariableSpec& ballSpec() const;

    /// With the unit, for an axis or a list.
    QString title(const SceneDescription& scene) const;
    QString unit(const SceneDescription& scene) const;
    /// Such as "A: m = 2 kg", for a ball's property.
    QString equation(double value) const;

    // A ball's y and its velocity along y follow the frame's y axis, but never the centre of mass.

    /// Nothing if the experiment has no such ball.
    std::optional<double> valueIn(const Experiment& experiment, ReferenceFrame frame) const;
    /// The experiment with this value from start to end. Throws a Refusal if it could not start.
    Experiment applyTo(Experiment experiment, std::optional<double> value, ReferenceFrame frame) const;

    friend bool operator==(const Variable&, const Variable&) = default;
};

/// The ids of the balls that an experiment starts with, then of those that its actions add.
std::vector<std::string> ballIdsOf(const Experiment& experiment);

} // namespace carom
