#pragma once

#include "physics/model/films/MediaFile.h"
#include "physics/model/scenario/FilmRecord.h"
#include "physics/tracking/Onsets.h"

namespace carom {

/// Reads a file's sound in small steps, and marks the impacts of a bouncing ball in it.
class SoundAnalysis {
public:
    struct Result {
        FilmRecord record; ///< With the marks, of which there may be none.
        tracking::Envelope envelope = {};
        std::vector<tracking::Onset> onsets = {}; ///< Every sudden sound, for a mark that the user adds.
    };

    /// Throws an InputError if the file cannot be read or has no sound, as `step` may.
    explicit SoundAnalysis(const QString& path);

    /// Returns false once the result is there.
    bool step();
    double progress() const { return m_file.progress(); }
    const Result& result() const { return m_result; }

private:
    MediaFile m_file;
    Result m_result;
};

} // namespace carom
