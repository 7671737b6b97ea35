#pragma once

#include "physics/model/measurements/DataTable.h"
#include "physics/model/run/Job.h"

#include <QCoreApplication>

namespace carom {

class TableText;

/// Reads a table as Tracker, phyphox, Vernier, PASCO or a spreadsheet writes it, or as somebody types it.
/// Whatever is wrong throws an InputError that names the row and the cause.
class TableReader {
    Q_DECLARE_TR_FUNCTIONS(TableReader)

public:
    static constexpr qsizetype maxBytes = 50'000'000;

    static Job<DataTable> reading(const QByteArray& bytes);
    /// The same, at once.
    static DataTable read(const QByteArray& bytes);
    /// The fields of each line, for a grid. A blank line has none. Throws if the text cannot be parted into cells.
    static std::vector<QStringList> cellsOf(const QByteArray& text);
    /// The same, but a text that cannot be parted has each line as one cell, so that it can still be corrected.
    static std::vector<QStringList> cellsOrLinesOf(const QByteArray& text);
    /// The cells with tabs between them, a row on each line. What cellsOf gave is read as the original text is.
    static QByteArray textOf(const std::vector<QStringList>& cells);

    /// The bytes as UTF-8, unless they are too many or are no text.
    static QByteArray decoded(const QByteArray& bytes);
    /// The bytes of a file, unless it is too large to be a table.
    static QByteArray load(const QString& path);
    /// Whether a file should be opened as a table and not as a scenario.
    static bool isTableFile(const QString& path);
    static void checkSize(qint64 bytes);

private:
    static QString causeOfNoNumbers(const TableText& text);
};

} // namespace carom
