#pragma once

#include "physics/model/scenario/Scenario.h"

#include <QCoreApplication>

namespace carom {

class CommandReader;
class JsonField;
class JsonObject;

/// The newest version of the file format, which is the one written.
constexpr int scenarioFormat = 1;

struct ReadScenario {
    Scenario scenario;
    QStringList warnings;
};

/// Turns a scenario file into a scenario whose every run can start, or throws an InputError.
class ScenarioReader {
    Q_DECLARE_TR_FUNCTIONS(ScenarioReader)

public:
    /// `overrides` are KEY=VALUE texts that replace the file's own parameters, its seed or a value of one ball.
    static ReadScenario read(const QByteArray& bytes, const QStringList& overrides = {});
    /// A scenario that stands inside a file and has no lesson.
    static Scenario readWithin(const JsonField& field);

    /// A list of names in any letter case, each one of `allowed` unless that is empty.
    static QStringList readNames(const JsonField& field, const QStringList& allowed);

private:
    static Scenario readBody(const JsonField& root, const JsonObject& object, const QStringList& overrides,
                             QStringList& warnings);
    /// Those of parameters and of the seed, which it returns.
    static std::vector<Setting> readOverrides(const CommandReader& reader, const QStringList& overrides,
                                              SharedSetup& setup, QStringList& warnings);
    static void readStart(const CommandReader& reader, const JsonObject& object, Experiment& experiment,
                          bool needsPositions);
    static void readRuns(const CommandReader& reader, const JsonField& field, Scenario& scenario);
};

} // namespace carom
