#pragma once

#include "physics/core/Units.h"
#include "physics/tracking/Picture.h"

#include <QCoreApplication>
#include <QSize>

#include <memory>
#include <optional>

namespace carom {

/// One pass through the picture or the sound of a file. It is the only code that knows FFmpeg. Each call does the work
/// of about one frame, and any of them may throw an InputError. Times are a player's.
class MediaFile {
    Q_DECLARE_TR_FUNCTIONS(MediaFile)

public:
    enum class Stream : std::uint8_t { Picture, Sound };

    /// Frames are tracked and shown with at most so many pixels. A table-tennis ball in a view of two metres is then
    /// still ten pixels wide.
    static constexpr double workingPixels = 960 * 540;

    /// Refuses a file that is no film or sound, or is past a limit.
    explicit MediaFile(const QString& path, Stream stream = Stream::Picture);
    ~MediaFile();
    Q_DISABLE_COPY_MOVE(MediaFile)

    /// False in a build without FFmpeg, which refuses every file.
    static bool isSupported();
    static QStringList suffixes();
    /// By its first bytes or by its name, without decoding it.
    static bool isMedia(const QString& path);

    static QString noFrames() { return tr("No frame of the film can be read. The file is cut off or damaged."); }

    bool has(Stream stream) const;
    /// The right way up, and with square pixels.
    QSize pictureSize() const;
    /// The share of the file that has been read.
    double progress() const;
    /// Known once the end has been reached.
    bool isCutOff() const;

    /// The time of the next stored frame, without decoding it. They may come out of order. Nothing at the end.
    std::optional<Seconds> skipFrame();
    /// Decodes the next frame, and returns its time. Nothing at the end.
    std::optional<Seconds> nextFrame();
    /// The frame that was decoded last, the right way up.
    tracking::Picture picture(QSize size);
    /// Makes the next frame one that is not after this time, if there is such a frame.
    void seek(Seconds time);

    /// The next few samples, in one channel at this rate. Nothing at the end.
    std::optional<std::vector<float>> nextSamples(int rate);

private:
    struct Decoder;

    std::unique_ptr<Decoder> m_decoder;
};

/// The size with the same shape and at most so many pixels.
QSize limitedTo(QSize size, double pixels);

} // namespace carom
