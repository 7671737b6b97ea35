#pragma once

#include "physics/core/Parameters.h"

namespace carom {

/// A scene without the switch, such as the table, always keeps its balls in.
inline bool hasWalls(const Parameters& parameters)
{
    return !parameters.find("walls") || parameters.flag("walls");
}

inline bool hasTrack(const Parameters& parameters)
{
    return parameters.find("track") && parameters.flag("track");
}

} // namespace carom
