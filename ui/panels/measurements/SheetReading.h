#pragma once

#include "physics/model/measurements/SheetGuess.h"

namespace carom {

/// One sheet of a source, read and guessed at, as the table's dialog needs it.
struct SheetReading {
    /// A longer text is shown only in part and cannot be edited, because its cells would take too much memory.
    static constexpr qsizetype maxEditableBytes = 2'000'000;

    std::vector<TableSheet> sheets = {};
    SheetGuess found = {};
    QList<QStringList> cells = {};
    const LabExperiment* experiment = nullptr; ///< The one to show, whether or not it fits.
    const LabExperiment* suited = nullptr; ///< One that fits, if there is any.

    /// What is not given is guessed. A null experiment only shows the points.
    static Job<SheetReading> reading(const TableSource& source, std::optional<std::size_t> sheet,
                                     std::optional<const LabExperiment*> experiment);

    const QByteArray& text() const { return sheets[found.sheet].text; }
    bool isEditable() const { return text().size() <= maxEditableBytes; }
};

/// The header of a blank form, in the user's language.
QStringList headerOf(const BlankForm& form);

} // namespace carom
