#pragma once

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <cmath>

/// Fails, with both values, unless `actual` is within `tolerance` of `expected`. NaN never passes.
#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
    do {                                                                                                               \
        const double checkedValue = (actual);                                                                          \
        const double wantedValue = (expected);                                                                         \
        QVERIFY2(std::abs(checkedValue - wantedValue) <= (tolerance),                                                  \
                 qPrintable(QString::asprintf("%s is %.17g, not %.17g", #actual, checkedValue, wantedValue)));         \
    } while (false)

namespace carom::test {

/// The cases in one JSON-lines file of tests/reference. A missing file ends the test program.
inline QList<QJsonObject> referenceCases(const QString& name)
{
    QFile file(QStringLiteral(CAROM_SOURCE_DIR "/tests/reference/") + name);
    QList<QJsonObject> cases;
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    while (!file.atEnd())
        cases.append(QJsonDocument::fromJson(file.readLine()).object());
    return cases;
}

} // namespace carom::test
