#pragma once

#include "physics/core/Text.h"

#include <QStringList>

#include <span>

namespace carom {

/// An experiment that a class does in the laboratory, and that Carom fits. The command, the window and the file format
/// all read this row. The fit itself is the experiment's `FitMethod`, in the library that has the numerical methods.
struct LabExperiment {
    const char* key = ""; ///< Its name in files and commands.
    Text title;
    std::size_t columnCount = 1; ///< One for each body.
    std::size_t minPoints = 8;
    bool holdsImpacts = false; ///< Its column holds times, and not positions against a time.
    bool takesMasses = false; ///< One for each column, or none.
};

/// In the order in which they are offered.
std::span<const LabExperiment> labExperiments();
QStringList labExperimentKeys();

} // namespace carom
