#pragma once

#include "physics/model/measurements/TableGuess.h"

namespace carom {

/// One sheet of a source, read and guessed at. This is the part of the table's dialog that runs on a worker.
struct SheetReading {
    /// A longer text is shown only in part and cannot be edited, because its cells would take too much memory.
    static constexpr qsizetype maxEditableBytes = 2'000'000;

    std::vector<TableSheet> sheets = {};
    std::size_t sheet = 0;
    QList<QStringList> cells = {};
    DataTable table = {};
    QString refusal = {}; ///< Why there is no table.
    const LabExperiment* experiment = nullptr;
    Columns columns = {};

    /// What is not given is guessed. A null experiment only shows the points.
    static SheetReading of(const TableSource& source, std::optional<std::size_t> sheet,
                           std::optional<const LabExperiment*> experiment);

    bool isEditable() const { return sheets[sheet].text.size() <= maxEditableBytes; }
};

/// The header of a blank form, in the user's language.
QStringList headerOf(const BlankForm& form);

} // namespace carom
