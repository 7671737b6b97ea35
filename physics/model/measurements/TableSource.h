#pragma once

#include <QStringList>

#include <functional>
#include <vector>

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
    /// Gives at least one sheet, or throws an InputError that names what is wrong. It may take long, so the window
    /// calls it on a worker.
    std::function<std::vector<TableSheet>()> read;

    static TableSource ofText(const QByteArray& bytes);
    /// Throws an InputError if the file cannot be opened.
    static TableSource ofFile(const QString& path);
    /// Of the files that may hold tables. It is the content that decides how one is read.
    static QStringList suffixes();
};

} // namespace carom
