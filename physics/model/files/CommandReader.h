#pragma once

#include "physics/model/files/JsonField.h"
#include "physics/model/scenario/Scenario.h"

namespace carom {

/// Reads the parts of a scenario file that engines take: parameters, balls and commands.
class CommandReader {
    Q_DECLARE_TR_FUNCTIONS(CommandReader)

public:
    /// In a change, null takes an earlier value back. Elsewhere it is refused, because scripts often write NaN as null.
    enum class Null { IsRefused, TakesBack };

    explicit CommandReader(const SceneDescription& scene);

    /// The scene's parameters, and `seed`.
    const QStringList& startKeys() const { return m_startKeys; }
    /// Reads the value of one of `startKeys`.
    Setting setting(const QString& key, const JsonField& field, Null null = Null::IsRefused) const;
    /// Works a `parameters` or `set` object into the set-up.
    void changeStart(SharedSetup& setup, const JsonField& field, Null null) const;
    static void changeStart(SharedSetup& setup, const Setting& setting);

    /// Balls that a problem is about to lay out need no positions.
    std::vector<BallSpec> balls(const JsonField& field, bool needsPositions = true) const;
    /// The keys of the fixtures and the openings of all scenes, which stand beside `balls` in a file.
    static QStringList startCommandKeys();
    /// Works those keys into the experiment. Null takes back what it had.
    void readStartCommands(const JsonObject& object, Experiment& experiment) const;
    /// In order of time, and otherwise as written.
    std::vector<Action> actions(const JsonField& field) const;

private:
    std::vector<Setting> settings(const JsonField& field, const QStringList& keys, Null null) const;
    BallSpec ball(const JsonField& field, bool isNew, bool needsPosition = true) const;
    SceneCommand sceneCommand(const JsonField& field, const CommandSpec& spec) const;
    void readAction(const JsonField& field, std::vector<Action>& actions) const;

    const SceneDescription& m_scene;
    Parameters m_parameters;
    QStringList m_parameterKeys;
    QStringList m_startKeys;
    QStringList m_ballKeys;
};

} // namespace carom
