#pragma once

#include "physics/model/files/ScenarioReader.h"

class QImage;

namespace carom {

/// Finds scenarios: in JSON files, in exported pictures, and by the name of a scene or a lesson.
class ScenarioFiles {
    Q_DECLARE_TR_FUNCTIONS(ScenarioFiles)

public:
    struct Opened {
        Scenario scenario;
        QStringList warnings;
        enum class Origin { File, Picture, BuiltIn } origin = Origin::File;
    };

    /// Throws an InputError that begins with the source's name.
    static Opened open(const QString& source, const QStringList& overrides = {});
    static QByteArray pngWithScenario(QImage image, const Scenario& scenario);

private:
    static QByteArray readFile(const QString& path);
    static QByteArray scenarioInPng(const QByteArray& png);
};

} // namespace carom
