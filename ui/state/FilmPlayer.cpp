#include "ui/state/FilmPlayer.h"

#include "physics/model/films/MediaFile.h"
#include "ui/render/film/FilmPainter.h"

namespace carom {

FilmPlayer::FilmPlayer(QString path, QObject* parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_reader(MediaReader::open(m_path))
    , m_indexer(
          [this](MediaReader::Reply film) {
              m_times = std::move(film.frameTimes);
              m_frameSize = limitedTo(film.pictureSize, MediaFile::workingPixels);
              m_isBusy = false;
              emit opened();
              fetchWhatIsMissing();
          },
          std::bind_front(&FilmPlayer::fail, this))
    , m_fetcher(std::bind_front(&FilmPlayer::takeFrames, this), std::bind_front(&FilmPlayer::fail, this))
{
    m_indexer.start(MediaReader::asking(m_path, {MediaReader::Request::Kind::FrameTimes}));
}

void FilmPlayer::fail(const QString& message)
{
    m_isBusy = false;
    m_hasFailed = true;
    emit failed(message);
}

std::size_t FilmPlayer::wantedIndex() const
{
    const std::size_t next =
        static_cast<std::size_t>(std::ranges::lower_bound(m_times, m_wantedTime) - m_times.begin());
    return next > 0 && (next == m_times.size() || m_wantedTime - m_times[next - 1] <= m_times[next] - m_wantedTime)
               ? next - 1
               : next;
}

void FilmPlayer::show(Seconds time)
{
    const std::size_t before = wantedIndex();
    m_wantedTime = time;
    if (m_times.empty())
        return;
    constexpr std::size_t smallMove = 30;
    if (wantedIndex() != before)
        m_isMovingOn = wantedIndex() - before < smallMove;
    present(wantedIndex());
    fetchWhatIsMissing();
}

void FilmPlayer::present(std::size_t index)
{
    const auto kept = m_kept.find(index);
    if (kept == m_kept.end() || kept->second.isNull() || kept->second.cacheKey() == m_frame.cacheKey())
        return;
    m_frame = kept->second;
    m_frameTime = m_times[index];
    emit frameChanged();
}

void FilmPlayer::takeFrames(const Frames& frames)
{
    m_isBusy = false;
    m_kept.insert(frames.begin(), frames.end());
    // While the film plays faster than it is decoded, the wanted frame has always moved on by the time one arrives.
    present(m_kept.contains(wantedIndex()) ? wantedIndex() : m_awaited);
    constexpr std::size_t maxKept = 30;
    while (m_kept.size() > maxKept) {
        // Later frames are quick to decode again, so those go first, but for the next few.
        constexpr std::size_t next = 4;
        m_kept.erase(m_kept.rbegin()->first > wantedIndex() + next ? std::prev(m_kept.end()) : m_kept.begin());
    }
    fetchWhatIsMissing();
}

void FilmPlayer::fetchWhatIsMissing()
{
    if (m_isBusy || m_hasFailed)
        return;
    constexpr std::size_t ahead = 3;
    constexpr std::size_t behind = 12;
    const std::size_t wanted = m_awaited = wantedIndex();
    for (std::size_t index = wanted; index <= wanted + ahead && index < m_times.size(); ++index) {
        if (!m_kept.contains(index)) {
            const bool isStepBack = index == wanted && !m_isMovingOn && m_kept.contains(wanted + 1);
            fetch(isStepBack ? index - std::min(index, behind) : index, index);
            return;
        }
    }
    // Going back would take the decoder away from a film that is playing.
    for (std::size_t back = 1; !m_isMovingOn && back <= std::min(behind, wanted); ++back) {
        if (const std::size_t index = wanted - back; !m_kept.contains(index)) {
            fetch(index - std::min(index, behind), index);
            return;
        }
    }
}

void FilmPlayer::fetch(std::size_t first, std::size_t last)
{
    m_isBusy = true;
    const std::vector<Seconds> times(m_times.begin() + static_cast<std::ptrdiff_t>(first),
                                     m_times.begin() + static_cast<std::ptrdiff_t>(last) + 1);
    m_fetcher.start(
        [reader = m_reader, size = m_frameSize, times, first, frames = Frames()](double& /*progress*/) mutable {
            if (const std::optional<MediaReader::Reply> frame =
                    reader->poll({MediaReader::Request::Kind::FrameAt, size, times[frames.size()]}))
                frames.emplace(first + frames.size(), imageOf(frame->picture));
            return frames.size() == times.size() ? std::optional(std::move(frames)) : std::nullopt;
        });
}

} // namespace carom
