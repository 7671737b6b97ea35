#pragma once

#include "physics/model/films/MediaReader.h"
#include "physics/model/run/BackgroundTask.h"

#include <QImage>
#include <QObject>

#include <map>

namespace carom {

/// Shows any frame of a film without making the window wait. It keeps the frames around the one that is wanted, and
/// fetches those ahead of a step, because going back by one frame means decoding from the last key frame.
class FilmPlayer : public QObject {
    Q_OBJECT

public:
    /// `failed` follows if the film cannot be read.
    explicit FilmPlayer(QString path, QObject* parent = nullptr);

    const QString& path() const { return m_path; }
    /// Of all frames. It is empty until `opened`.
    const std::vector<Seconds>& times() const { return m_times; }
    bool isBusy() const { return m_isBusy; }

    /// Asks for the frame that is nearest to this time. `frameChanged` follows, at once if that frame is at hand.
    void show(Seconds time);
    std::size_t wantedIndex() const;
    /// The frame that was last at hand when it was wanted. It is null at first.
    const QImage& frame() const { return m_frame; }
    Seconds frameTime() const { return m_frameTime; }

signals:
    void opened();
    void frameChanged();
    void failed(const QString& message);

private:
    using Frames = std::map<std::size_t, QImage>;

    void takeFrames(const Frames& frames);
    void present(std::size_t index);
    void fetchWhatIsMissing();
    void fetch(std::size_t first, std::size_t last);
    void fail(const QString& message);

    QString m_path;
    std::vector<Seconds> m_times;
    QSize m_frameSize;
    Frames m_kept;
    Seconds m_wantedTime = 0;
    bool m_isMovingOn = false; ///< The last move was a small one forwards.
    bool m_isBusy = true;
    bool m_hasFailed = false;
    std::size_t m_awaited = 0; ///< The frame that was wanted when the present fetch began.
    QImage m_frame;
    Seconds m_frameTime = 0;
    std::shared_ptr<MediaReader> m_reader; ///< Only one job at a time uses it.
    BackgroundTask<MediaReader::Reply> m_indexer;
    BackgroundTask<Frames> m_fetcher;
};

} // namespace carom
