#pragma once

#include <QCommandLineOption>
#include <QCoreApplication>

namespace carom {

/// `carom fit`, which shares no option with the commands that simulate.
class FitCommand {
    Q_DECLARE_TR_FUNCTIONS(FitCommand)

public:
    static QList<QCommandLineOption> options();
    /// Throws an InputError or a Failure.
    static void run(const QStringList& arguments);
};

} // namespace carom
