#pragma once

#include "physics/model/measurements/FitMethod.h"

namespace carom::lab {

inline const LabExperiment* const bounce = &labExperiment("bounce");
inline const LabExperiment* const carts = &labExperiment("carts");
inline const LabExperiment* const heights = &labExperiment("heights");
inline const LabExperiment* const impacts = &labExperiment("impacts");
inline const LabExperiment* const pucks = &labExperiment("pucks");
inline const LabExperiment* const speeds = &labExperiment("speeds");

} // namespace carom::lab
