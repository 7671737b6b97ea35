#pragma once

#include <QByteArrayList>

namespace carom::test {

/// The area under the last column of a CSV against its first, by straight lines between the rows.
inline double areaUnderLastColumn(const QByteArray& table)
{
    const QByteArrayList rows = table.trimmed().split('\n');
    double area = 0;
    for (qsizetype index = 2; index < rows.size(); ++index) {
        const QByteArrayList before = rows[index - 1].split(',');
        const QByteArrayList after = rows[index].split(',');
        area += (after.first().toDouble() - before.first().toDouble())
                * (after.last().toDouble() + before.last().toDouble()) / 2;
    }
    return area;
}

} // namespace carom::test
