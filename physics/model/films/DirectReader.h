#pragma once

#include "physics/model/films/MediaFile.h"
#include "physics/model/films/MediaReader.h"

namespace carom {

/// Decodes in the caller's own thread, at most one frame in each step.
class DirectReader : public MediaReader {
public:
    explicit DirectReader(QString path)
        : m_path(std::move(path))
    {
    }

    std::optional<Reply> poll(const Request& request) override;
    /// Takes all the steps at once.
    Reply read(const Request& request);

private:
    // Each of these returns true once the request is met.
    bool stepWith(MediaFile& file, const Request& request);
    bool noteFrameTime(MediaFile& file);
    bool decodeFrame(MediaFile& file);
    bool stepTowards(MediaFile& file, Seconds time);
    bool decodeSamples(MediaFile& file);

    QString m_path;
    std::unique_ptr<MediaFile> m_file;
    Reply m_reply;
    std::optional<Seconds> m_goal;
    std::optional<Seconds> m_time; ///< Of the frame that was decoded last.
    bool m_hasEnded = false;
};

} // namespace carom
