#pragma once

#include "physics/model/films/MediaFile.h"
#include "physics/model/run/Job.h"

namespace carom {

/// Fetches frames of a film by their times. It goes on from the last frame where it can, and seeks where it cannot.
class FrameReader {
public:
    /// Throws an InputError if the film cannot be read, as `stepTowards` may.
    explicit FrameReader(const QString& path)
        : m_file(path)
    {
    }

    /// The times of all of a film's frames, in order. It fails if there are none.
    static Job<std::vector<Seconds>> timesOf(const QString& path);

    QSize pictureSize() const { return m_file.pictureSize(); }
    /// Decodes one frame. Returns true once it is the first that is not before the time, or the film has ended.
    bool stepTowards(Seconds time);
    /// The frame that was reached. It is empty if the film has ended.
    tracking::Picture picture(QSize size) { return m_hasEnded ? tracking::Picture() : m_file.picture(size); }

private:
    MediaFile m_file;
    std::optional<Seconds> m_goal;
    std::optional<Seconds> m_time;
    bool m_hasEnded = false;
};

} // namespace carom
