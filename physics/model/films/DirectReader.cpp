#include "physics/model/films/DirectReader.h"

#include "physics/model/scenario/FilmRecord.h"
#include "physics/model/text/Errors.h"
#include "physics/tracking/Onsets.h"

namespace carom {

std::optional<MediaReader::Reply> DirectReader::poll(const Request& request)
{
    using Stream = MediaFile::Stream;
    const Stream stream = request.kind == Request::Kind::NextSamples ? Stream::Sound : Stream::Picture;
    if (!m_file) {
        m_file = std::make_unique<MediaFile>(m_path, stream);
        return std::nullopt;
    }
    if (!stepWith(*m_file, request))
        return std::nullopt;
    if (stream == Stream::Picture && m_file->has(stream))
        m_reply.pictureSize = m_file->pictureSize();
    if (m_time && !m_hasEnded) {
        m_reply.time = *m_time;
        m_reply.picture = m_file->picture(request.size);
    }
    m_reply.hasSound = m_file->has(Stream::Sound);
    m_reply.progress = m_file->progress();
    m_reply.hasEnded = m_hasEnded;
    m_reply.isCutOff = m_file->isCutOff();
    return std::exchange(m_reply, {});
}

MediaReader::Reply DirectReader::read(const Request& request)
{
    return finish<Reply>([&](double& /*progress*/) { return poll(request); });
}

bool DirectReader::stepWith(MediaFile& file, const Request& request)
{
    switch (request.kind) {
    case Request::Kind::Streams:
        break;
    case Request::Kind::FrameTimes:
        return noteFrameTime(file);
    case Request::Kind::NextFrame:
        return decodeFrame(file);
    case Request::Kind::FrameAt:
        return stepTowards(file, request.time);
    case Request::Kind::NextSamples:
        return decodeSamples(file);
    }
    return true;
}

bool DirectReader::noteFrameTime(MediaFile& file)
{
    std::vector<Seconds>& times = m_reply.frameTimes;
    if (const std::optional<Seconds> time = file.skipFrame()) {
        times.push_back(*time);
        return false;
    }
    if (times.empty())
        throw InputError(MediaFile::noFrames());
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    m_hasEnded = true;
    return true;
}

bool DirectReader::decodeFrame(MediaFile& file)
{
    m_time = file.nextFrame();
    m_hasEnded = !m_time;
    return true;
}

/// It goes on from the last frame where it can, and seeks where it cannot.
bool DirectReader::stepTowards(MediaFile& file, Seconds time)
{
    if (std::exchange(m_goal, time) != time) {
        // A phone writes a key frame about once a second, so decoding on is quicker than seeking for about that long.
        constexpr Seconds near = 1.5;
        const Seconds ahead = time - m_time.value_or(0);
        if (m_hasEnded || (m_time && ahead < -sameFrameTolerance) || ahead > near) {
            file.seek(time);
            m_time.reset();
            m_hasEnded = false;
            return false;
        }
    }
    if (!m_hasEnded && !(m_time >= time - sameFrameTolerance))
        decodeFrame(file);
    return m_hasEnded || m_time >= time - sameFrameTolerance;
}

bool DirectReader::decodeSamples(MediaFile& file)
{
    const std::optional<std::vector<float>> samples = file.nextSamples(tracking::Envelope::sampleRate);
    if (samples)
        m_reply.samples.insert(m_reply.samples.end(), samples->begin(), samples->end());
    m_hasEnded = !samples;
    return m_hasEnded || std::ssize(m_reply.samples) >= tracking::Envelope::sampleRate;
}

} // namespace carom
