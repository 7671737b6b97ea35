#pragma once

#include <QByteArray>
#include <QStringList>

namespace carom {

// Starts are ready-made scenarios with no lesson, built in from resources/starts.

struct StartGroup {
    QString title; ///< In English.
    QStringList names;
};

/// In the order in which they are offered.
const QList<StartGroup>& startGroups();
/// Those of all the groups, in order.
QStringList startNames();
/// The scenario file, by its name in any letter case. Empty if there is none.
QByteArray startFile(const QString& name);

} // namespace carom
