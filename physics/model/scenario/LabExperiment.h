#pragma once

#include "physics/core/Text.h"

#include <QStringList>

#include <optional>
#include <span>

namespace carom {

/// What one column of a class's table holds.
struct ColumnRole {
    const char* key = "";
    Text title;
    const char* unit = "m"; ///< The SI unit of its values.
    /// A list of so many columns or more, as the command takes them, has one for this role. Above 1, it is optional.
    std::size_t listedFrom = 1;
    bool repeats = false; ///< Only the last role may have several columns.
    std::optional<std::size_t> massBeside = {}; ///< The body whose mass is asked for beside this column.
};

/// An empty table to type a practical into.
struct BlankForm {
    Text title;
    Text header; ///< The columns' names and units, parted by semicolons.
};

/// An experiment that a class does in the laboratory, and that Carom fits. The command, the window and the file format
/// all read this row. The fit itself is the experiment's `FitMethod`, in the library that has the numerical methods.
struct LabExperiment {
    /// What a row of its table is.
    enum class Row { Instant, Impact, Trial };

    const char* key = ""; ///< Its name in files and commands.
    Text title;
    Row row = Row::Instant;
    std::vector<ColumnRole> roles;
    std::vector<BlankForm> forms;
    std::size_t minPoints = 8;

    const ColumnRole& roleAt(std::size_t place) const { return roles[std::min(place, roles.size() - 1)]; }
    bool takesMasses() const { return roles.front().massBeside.has_value(); }
};

/// In the order in which they are offered.
std::span<const LabExperiment> labExperiments();
QStringList labExperimentKeys();
/// The key must be one of those.
const LabExperiment& labExperiment(std::string_view key);

} // namespace carom
