#pragma once

#include "physics/core/Parameters.h"
#include "physics/model/run/Job.h"
#include "physics/model/scenario/FilmRecord.h"
#include "physics/tracking/Picture.h"

namespace carom {

/// One frame of a film, with the bodies from later frames set into it at even steps of time.
struct Strobe {
    tracking::Picture picture;
    FilmRecord record;
    Seconds interval = 0; ///< In true seconds.
    /// For each body, its centres in the picture, in a player's pixels.
    std::vector<std::vector<Vec2>> centres = {};

    /// Of this part of the measured series' time. The record's first body must have points.
    static Job<Strobe> exposing(const FilmRecord& record, Range time);
};

} // namespace carom
