#pragma once

#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Errors.h"

namespace carom {

/// A column as "header [unit]: 1 2 nan", which a failed comparison can show.
inline QString describeColumn(const TableColumn& column)
{
    QString text = QStringLiteral("%1 [%2]:").arg(column.name, column.unit.symbol);
    for (const double value : column.values)
        text += u' ' + QString::number(value, 'g', 14);
    return column.flaw.isEmpty() ? text : text + QStringLiteral(" ! ") + column.flaw;
}

/// Everything that is read from a text, or the refusal.
inline QStringList describeTable(const QByteArray& text)
{
    try {
        const DataTable table = TableReader::read(text);
        QStringList parts = table.notes + QStringList{table.title, QString::number(table.statedRate.value_or(0))};
        for (const TableColumn& column : table.columns) {
            parts += {QStringLiteral("%1 %2").arg(column.number).arg(column.firstRow), column.header,
                      column.aliases.join(u'|'), describeColumn(column)};
        }
        for (const int line : table.lines)
            parts.append(QString::number(line));
        return parts;
    } catch (const InputError& error) {
        return {error.message()};
    }
}

} // namespace carom
