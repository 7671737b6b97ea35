#pragma once

#include "physics/model/measurements/DataTable.h"

#include <functional>

namespace carom {

/// Where a table comes from. The command and the window know no more of a file's format than this.
struct TableSource {
    /// It may take long, so the window calls it on a worker. It throws an InputError that names what is wrong.
    std::function<DataTable()> read;
    /// The table as a user would edit it, unless it is too long for an editor or is no text.
    std::optional<QString> text = {};

    static TableSource ofText(const QByteArray& bytes);
    /// Throws an InputError if the file cannot be opened.
    static TableSource ofFile(const QString& path);
};

} // namespace carom
