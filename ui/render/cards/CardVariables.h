#pragma once

#include "ui/render/cards/CardLibrary.h"
#include "ui/render/cards/FormulaInputs.h"

#include <QVarLengthArray>

namespace carom {

/// A number, or the components of a vector.
using Components = QVarLengthArray<double, 3>;

/// The event that a card with one of the impact sources works through.
const std::optional<Event>& eventOf(CardSource source, const FormulaInputs& inputs);

/// The values and flags that one card can use: those of the run, and those of the card's source.
class CardVariables {
public:
    CardVariables(CardSource source, const FormulaInputs& inputs);
    /// The variables of one ball, as ball A, for one term of a sum.
    CardVariables(const BallState& ball, const FormulaInputs& inputs);

    bool matches(const Conditions& conditions) const;
    /// Empty if there is no such value. `ball` is "A", "B" or empty.
    Components value(const QString& name, const QString& ball) const;
    std::optional<BallKey> key(const QString& ball) const { return m_keys[ball == u"B" ? 1 : 0]; }
    /// The time of the event; nothing if the source is not an event, or none has happened.
    std::optional<Seconds> time() const { return m_time; }

private:
    void addExpectedImpact(CardSource source, const FormulaInputs& inputs);

    CardValues m_values;
    std::array<std::optional<BallKey>, 2> m_keys;
    std::optional<Seconds> m_time;
    bool m_isOneDimensional = false; ///< A vector is written as its signed x component.
};

} // namespace carom
