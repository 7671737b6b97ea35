#pragma once

#include "physics/model/files/ScenarioFiles.h"

class QImage;

namespace carom {

/// A PNG picture that carries its scenario in text chunks.
class ScenarioPng {
    Q_DECLARE_TR_FUNCTIONS(ScenarioPng)

public:
    static QByteArray encode(QImage image, const Scenario& scenario);
    /// The scenario's JSON. Throws an InputError if the picture has none.
    static QByteArray scenarioIn(const QByteArray& png);
};

/// Opens a scenario file, an exported PNG, or a scene or lesson by its name. Throws an InputError.
inline ScenarioFiles::Opened openScenario(const QString& source, const QStringList& overrides = {})
{
    return ScenarioFiles::open(source, overrides, &ScenarioPng::scenarioIn);
}

} // namespace carom
