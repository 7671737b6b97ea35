#include "physics/model/scenario/LabExperiment.h"

#include <array>

namespace carom {

std::span<const LabExperiment> labExperiments()
{
    static constexpr std::array rows = {
        LabExperiment{.key = "bounce", .title = CAROM_TEXT("A bouncing ball")},
        LabExperiment{.key = "impacts", .title = CAROM_TEXT("Times of impacts"), .minPoints = 3, .holdsImpacts = true},
        LabExperiment{.key = "carts", .title = CAROM_TEXT("Two carts"), .columnCount = 2, .takesMasses = true},
    };
    return rows;
}

QStringList labExperimentKeys()
{
    QStringList keys;
    for (const LabExperiment& experiment : labExperiments())
        keys.append(experiment.key);
    return keys;
}

} // namespace carom
