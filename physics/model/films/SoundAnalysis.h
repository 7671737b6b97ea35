#pragma once

#include "physics/model/run/Job.h"
#include "physics/model/scenario/FilmRecord.h"
#include "physics/tracking/Onsets.h"

namespace carom {

/// A file's sound, with the impacts of a bouncing ball marked in it.
struct SoundAnalysis {
    FilmRecord record; ///< With the marks, of which there may be none.
    tracking::Envelope envelope = {};
    std::vector<tracking::Onset> onsets = {}; ///< Every sudden sound, for a mark that the user adds.

    /// It fails if the file cannot be read or has no sound.
    static Job<SoundAnalysis> listening(const QString& path);
};

} // namespace carom
