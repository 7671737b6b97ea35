#pragma once

#include "physics/model/files/ScenarioReader.h"

namespace carom {

/// Finds scenarios: in JSON files, in exported pictures, and by the name of a scene, a start or a lesson.
class ScenarioFiles {
    Q_DECLARE_TR_FUNCTIONS(ScenarioFiles)

public:
    struct Opened {
        Scenario scenario;
        QStringList warnings;
        enum class Origin { File, Picture, BuiltIn } origin = Origin::File;
    };

    /// Takes the scenario's JSON out of a PNG file. That needs Qt Gui, so the caller supplies it.
    using PngDecoder = QByteArray (*)(const QByteArray& png);

    /// Throws an InputError that begins with the source's name.
    static Opened open(const QString& source, const QStringList& overrides = {}, PngDecoder decodePng = nullptr);
    /// What a scene's tab shows at first. A scene whose defaults soon come to rest has a livelier set-up for this
    /// in resources/openings, because files and commands rely on those defaults.
    static Scenario openingOf(const SceneDescription& scene);

private:
    static QByteArray readFile(const QString& path);
};

} // namespace carom
