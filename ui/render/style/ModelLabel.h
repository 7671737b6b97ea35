#pragma once

#include <QCoreApplication>

namespace carom {

/// The words that mark a simulated number or curve wherever it stands beside measurements.
class ModelLabel {
    Q_DECLARE_TR_FUNCTIONS(ModelLabel)

public:
    static QString alone() { return tr("Model"); }
    static QString of(const QString& label) { return tr("Model: %1").arg(label); }
};

} // namespace carom
