#include "physics/model/films/RemoteReader.h"

#include "physics/model/measurements/Packing.h"
#include "physics/model/run/Assistant.h"

namespace carom {
namespace {

struct MediaQuestion {
    quint32 reader = 0;
    QString path = {};
    std::optional<MediaReader::Request> request = {}; ///< Without one, the reader has gone.
};

Job<QByteArray> askingForMedia(const MediaQuestion& question)
{
    return Assistant::asking({Assistant::Service::Media, packing::packed(question)});
}

bool movesOn(const MediaReader::Request& request)
{
    using Kind = MediaReader::Request::Kind;
    return request.kind == Kind::NextFrame || request.kind == Kind::NextSamples;
}

} // namespace

RemoteReader::RemoteReader(QString path)
    : m_path(std::move(path))
{
}

RemoteReader::~RemoteReader()
{
    if (m_id != 0)
        askingForMedia({m_id});
}

void RemoteReader::ask(const Request& request)
{
    static quint32 readerCount = 0;
    m_id = m_id != 0 ? m_id : ++readerCount;
    m_asked = request;
    m_answer = askingForMedia({m_id, m_path, request});
}

std::optional<MediaReader::Reply> RemoteReader::poll(const Request& request)
{
    if (m_fallback || !mayStepWait())
        return pollFallback(request);
    if (m_asked != request)
        ask(request);
    double progress = 0;
    const std::optional<QByteArray> answer = m_answer(progress);
    if (!answer)
        return std::nullopt;
    m_asked.reset();
    m_answer = nullptr;
    if (answer->isEmpty())
        return pollFallback(request);
    Reply reply;
    packing::unpack(*answer, reply);
    m_takenCount += movesOn(request) ? 1 : 0;
    // The assistant decodes the next frame while the caller works on this one.
    if (movesOn(request) && !reply.hasEnded)
        ask(request);
    return reply;
}

std::optional<MediaReader::Reply> RemoteReader::pollFallback(const Request& request)
{
    if (!m_fallback)
        m_fallback = std::make_unique<DirectReader>(m_path);
    std::optional<Reply> reply = m_fallback->poll(request);
    if (!reply || !movesOn(request) || m_takenCount == 0)
        return reply;
    --m_takenCount;
    return std::nullopt;
}

QByteArray MediaServer::answer(const QByteArray& question)
{
    MediaQuestion asked;
    packing::unpack(question, asked);
    if (!asked.request) {
        m_readers.erase(asked.reader);
        return {};
    }
    try {
        return packing::packed(m_readers.try_emplace(asked.reader, asked.path).first->second.read(*asked.request));
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace carom
