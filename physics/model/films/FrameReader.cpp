#include "physics/model/films/FrameReader.h"

#include "physics/model/scenario/FilmRecord.h"
#include "physics/model/text/Errors.h"

namespace carom {

Job<std::vector<Seconds>> FrameReader::timesOf(const QString& path)
{
    return [path, file = std::shared_ptr<MediaFile>(), times = std::vector<Seconds>()](double& progress) mutable {
        file = file ? file : std::make_shared<MediaFile>(path);
        progress = file->progress();
        if (const std::optional<Seconds> time = file->skipFrame()) {
            times.push_back(*time);
            return std::optional<std::vector<Seconds>>();
        }
        if (times.empty())
            throw InputError(MediaFile::noFrames());
        std::ranges::sort(times);
        times.erase(std::unique(times.begin(), times.end()), times.end());
        return std::optional(std::move(times));
    };
}

bool FrameReader::stepTowards(Seconds time)
{
    if (std::exchange(m_goal, time) != time) {
        // A phone writes a key frame about once a second, so decoding on is quicker than seeking for about that long.
        constexpr Seconds near = 1.5;
        const Seconds ahead = time - m_time.value_or(0);
        if (m_hasEnded || (m_time && ahead < -sameFrameTolerance) || ahead > near) {
            m_file.seek(time);
            m_time.reset();
            m_hasEnded = false;
            return false;
        }
    }
    if (!m_hasEnded && !(m_time >= time - sameFrameTolerance)) {
        m_time = m_file.nextFrame();
        m_hasEnded = !m_time;
    }
    return m_hasEnded || m_time >= time - sameFrameTolerance;
}

} // namespace carom
