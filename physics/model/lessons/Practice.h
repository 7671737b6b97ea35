#pragma once

#include "physics/model/lessons/Arithmetic.h"
#include "physics/model/scenario/Scenario.h"
#include "physics/model/scenario/Variable.h"

namespace carom {

/// A number of a practice lesson. It is drawn from a range, or worked out from the numbers above it.
struct PracticeNumber {
    QString name;
    QString formula = {}; ///< Empty for a number that is drawn.
    /// A drawn number needs both ends. If a formula's value lies beyond one, all the numbers are drawn again.
    std::optional<double> from = {};
    std::optional<double> to = {};
    double step = 1; ///< Between the values that can be drawn.
    QString unit = {};
    std::optional<Variable> target = {}; ///< What it sets in the experiment.

    bool isDrawn() const { return formula.isEmpty(); }
};

/// The numbers of a practice lesson, and their values in one version. The version's number is the seed of the draw, so
/// a version is the same on every computer, on the screen and on paper.
struct Practice {
    Q_DECLARE_TR_FUNCTIONS(Practice)

public:
    std::vector<PracticeNumber> numbers = {};
    int version = 1;
    NamedValues values = {};

    bool hasVersions() const;
    /// Null if there is none of this name.
    const PracticeNumber* find(const QString& name) const;

    /// Throws an InputError that names the number at fault, unless they can be drawn and put into this scenario.
    void check(const Scenario& scenario) const;
    /// Throws an InputError if no draw keeps to the limits. The numbers must have passed `check`.
    void draw(int wanted);
    /// The scenario with the present values in its experiment, and in each run that does not have a value of its own.
    /// Throws an InputError if it cannot start with them.
    Scenario appliedTo(Scenario scenario) const;

    /// A drawn number in full, and any other to three significant figures.
    QString printed(const QString& name) const;
    /// The text with each `{name}` replaced by that number.
    QString filled(const QString& text) const;
    /// The first `{name}` in the text that names no number. Empty if there is none, or if there are no numbers.
    QString unknownNameIn(const QString& text) const;

private:
    void checkNumber(const PracticeNumber& number, const NamedValues& above, const Scenario& scenario) const;
    bool staysTrueWhenRounded(const NamedValues& exact) const;
};

} // namespace carom
