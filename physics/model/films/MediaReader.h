#pragma once

#include "physics/core/Units.h"
#include "physics/model/run/Job.h"
#include "physics/tracking/Picture.h"

#include <QSize>
#include <QString>

#include <memory>

namespace carom {

/// Reads a film or a sound in steps, for a `Job`. The decoder is in this program, or in its `Assistant`.
class MediaReader {
public:
    struct Request {
        /// `FrameAt` may follow anything. The others go through the file from its start, so each needs a new reader.
        enum class Kind : std::uint8_t {
            Streams,
            FrameTimes, ///< It fails if there are no frames.
            NextFrame,
            FrameAt, ///< The first frame that is not before `time`.
            NextSamples ///< About a second of them, in one channel at the rate of `tracking::Envelope`.
        };

        Kind kind = Kind::Streams;
        QSize size = {}; ///< For the frame's picture.
        Seconds time = 0;

        friend bool operator==(const Request&, const Request&) = default;
    };

    struct Reply {
        QSize pictureSize = {}; ///< The film's own. It is empty if there is no picture, or samples were asked for.
        bool hasSound = false;
        double progress = 0; ///< The share of the file that has been read.
        bool hasEnded = false; ///< There is no frame, or these samples are the last.
        bool isCutOff = false; ///< Known once the end has been reached.
        Seconds time = 0; ///< Of the frame.
        tracking::Picture picture = {};
        std::vector<Seconds> frameTimes = {}; ///< In order.
        std::vector<float> samples = {};
    };

    virtual ~MediaReader() = default;

    /// It does not touch the file yet.
    static std::unique_ptr<MediaReader> open(const QString& path);
    /// One request, to a reader of its own.
    static Job<Reply> asking(const QString& path, const Request& request);

    /// Takes one step, and gives nothing until the reply is complete. Throws an InputError if the file cannot be read.
    virtual std::optional<Reply> poll(const Request& request) = 0;
};

} // namespace carom
