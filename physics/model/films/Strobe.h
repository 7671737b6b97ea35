#pragma once

#include "physics/core/Parameters.h"
#include "physics/model/run/Job.h"
#include "physics/model/scenario/FilmRecord.h"
#include "physics/tracking/Picture.h"

namespace carom {

/// One frame of a film, with the bodies from later frames set into it at even steps of time.
struct Strobe {
    static constexpr int maxFramesPerFlash = 9999;

    tracking::Picture picture;
    FilmRecord record;
    int framesPerFlash = 1;
    Seconds interval = 0; ///< In true seconds.
    /// For each body, its centres in the picture, in a player's pixels.
    std::vector<std::vector<Vec2>> centres = {};

    /// Of this part of the measured series' time. The record's first body must have points. Unless the frames
    /// from one flash to the next are given, they suit the bodies' speed.
    static Job<Strobe> exposing(const FilmRecord& record, Range time, std::optional<int> framesPerFlash = {});
};

} // namespace carom
