#pragma once

#include "physics/model/films/DirectReader.h"

#include <QByteArray>

#include <map>

namespace carom {

/// Has the `Assistant` do the decoding. One frame of a phone's film can take half a second in a page, and FFmpeg cannot
/// divide that into steps.
///
/// If the assistant fails for any reason, or the caller cannot wait, the reader goes on by itself. So a film still
/// opens where a page may not start a worker, and a fault in the file is thrown here as it is on the desktop.
class RemoteReader : public MediaReader {
public:
    explicit RemoteReader(QString path);
    ~RemoteReader() override;
    Q_DISABLE_COPY_MOVE(RemoteReader)

    std::optional<Reply> poll(const Request& request) override;

private:
    void ask(const Request& request);
    std::optional<Reply> pollFallback(const Request& request);

    QString m_path;
    quint32 m_id = 0; ///< Zero until the assistant has been asked.
    std::optional<Request> m_asked;
    Job<QByteArray> m_answer;
    std::size_t m_takenCount = 0; ///< The replies to a request that moves on each time.
    std::unique_ptr<DirectReader> m_fallback;
};

/// The assistant's side, with a file open for each `RemoteReader`.
class MediaServer {
public:
    QByteArray answer(const QByteArray& question);

private:
    std::map<quint32, DirectReader> m_readers;
};

} // namespace carom
