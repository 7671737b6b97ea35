#pragma once

#include "physics/model/measurements/FitMethod.h"

namespace carom::lab {

inline const LabExperiment* const bounce = &bounceMethod.experiment();
inline const LabExperiment* const carts = &cartsMethod.experiment();
inline const LabExperiment* const impacts = &impactsMethod.experiment();

} // namespace carom::lab
