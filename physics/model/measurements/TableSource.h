#pragma once

#include "physics/model/run/Job.h"

#include <QStringList>

namespace carom {

/// One table of a file: the whole of a text, a sheet of a workbook, or a file in an archive.
struct TableSheet {
    QString name; ///< Empty for a text file.
    /// UTF-8 that TableReader::read takes. A workbook's sheet has tabs between its cells and quotes as in RFC 4180, and
    /// each of its rows is on the line that has the row's number.
    QByteArray text;
};

/// Where a table comes from. The command and the window know no more of a file's format than this.
struct TableSource {
    /// Makes a job that gives at least one sheet, or throws an InputError that names what is wrong.
    std::function<Job<std::vector<TableSheet>>()> reading;

    /// The same, at once.
    std::vector<TableSheet> read() const { return finish(reading()); }

    static TableSource ofSheets(const std::vector<TableSheet>& sheets);
    static TableSource ofText(const QByteArray& bytes);
    /// Throws an InputError if the file cannot be opened.
    static TableSource ofFile(const QString& path);
    /// Of the files that may hold tables. It is the content that decides how one is read.
    static QStringList suffixes();
};

} // namespace carom
