#pragma once

#include "physics/model/run/Job.h"

#include <QByteArray>
#include <QString>

namespace carom {

/// A second copy of this program, which shares no memory with it. A page has no threads, so it runs one in a Web Worker
/// for the work that cannot be cut into short steps: decoding a frame, and fitting a long record. The desktop program
/// has none. All of this is for the main thread alone, except `exists`.
class Assistant {
public:
    enum class Service : std::uint8_t { Media, Fit };

    struct Question {
        Service service = Service::Media;
        QByteArray bytes;
        QString language = Assistant::language(); ///< Of the texts in the answer.

        friend bool operator==(const Question&, const Question&) = default;
    };

    using Receiver = std::function<void(const QByteArray& answer)>;
    /// Delivers questions in order, and calls each receiver later, from the event loop.
    using Post = std::function<void(const Question& question, const Receiver& receive)>;

    static void use(Post post);
    static bool exists();
    static void setLanguage(const QString& code);
    static QString language();

    /// Asks at once, except that a fit waits for the one before it, and so costs nothing if it is cancelled meanwhile.
    /// The job must not be stepped unless `mayStepWait`. An empty answer means that the assistant has failed, or could
    /// not be started, and the caller must then do the work itself.
    static Job<QByteArray> asking(const Question& question);
};

} // namespace carom
