#pragma once

#include "physics/model/Scenario.h"
#include "physics/model/files/JsonField.h"

namespace carom {

/// Reads the parts of a scenario file that engines take: parameters, balls, strikes and actions.
class CommandReader {
    Q_DECLARE_TR_FUNCTIONS(CommandReader)

public:
    /// In a change, null takes an earlier value back. Elsewhere it is a slip: a script's NaN is often written so.
    enum class Null { IsRefused, TakesBack };

    explicit CommandReader(const SceneDescription& scene);

    /// The scene's parameters, and `seed`.
    const QStringList& startKeys() const { return m_startKeys; }
    /// The value of one of those.
    Setting setting(const QString& key, const JsonField& field, Null null = Null::IsRefused) const;
    /// Works a `parameters` or `set` object into the set-up.
    void changeStart(SharedSetup& setup, const JsonField& field, Null null) const;
    static void changeStart(SharedSetup& setup, const Setting& setting);

    std::vector<BallSpec> balls(const JsonField& field) const;
    Strike strike(const JsonField& field) const;
    /// In order of time, and otherwise as written.
    std::vector<Action> actions(const JsonField& field) const;

private:
    std::vector<Setting> settings(const JsonField& field, const QStringList& keys, Null null) const;
    BallSpec ball(const JsonField& field, bool isNew) const;
    void readAction(const JsonField& field, std::vector<Action>& actions) const;

    const SceneDescription& m_scene;
    Parameters m_parameters;
    QStringList m_parameterKeys;
    QStringList m_startKeys;
    QStringList m_ballKeys;
};

} // namespace carom
