#pragma once

#include "ui/render/cards/CardLibrary.h"
#include "ui/render/cards/FormulaInputs.h"

#include <QVarLengthArray>

namespace carom {

struct EventMeasures;

/// A number, or the components of a vector.
using Components = QVarLengthArray<double, 3>;

/// The event that a card with one of the impact sources works through.
const std::optional<Event>& eventOf(CardSource source, const FormulaInputs& inputs);

/// The variables and flags that a card can use, by name. A ball's own values are named like "m:A", and "v':B" after an
/// event. No physics is computed here: the values come from the engine's records and from `EventMeasures`.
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
    void set(const QString& name, double value, double scale = 0);
    void set(const QString& name, Vec3 value, double scale);
    void flag(const QString& name, bool isSet = true);

    void addParameters(const Parameters& parameters);
    void addBall(const BallState& ball, const QString& suffix, MetresPerSecond speedScale);
    void addEvent(const Event& event);
    void addLastingContact(const Event& event, const EventMeasures& measures);
    void addExpectedImpact(CardSource source, const FormulaInputs& inputs);
    void addReadings(const Readings& readings);
    void addLedger(const FormulaInputs& inputs);

    QHash<QString, Components> m_values;
    QStringList m_flags;
    std::array<std::optional<BallKey>, 2> m_keys;
    std::optional<Seconds> m_time;
    bool m_hasHeight = false;
    bool m_isOneDimensional = false; ///< A vector is written as its signed x component.
};

} // namespace carom
