#pragma once

#include "physics/model/run/Job.h"
#include "physics/model/run/Run.h"
#include "ui/render/style/DrawStyle.h"

#include <QDateTime>
#include <QImage>

namespace carom {

/// For an export: the frame of a run's time, as sharp as the film has it. Reaching it can take a second or two, and a
/// preview is drawn anew at each key, so the last one is kept.
class FilmStill {
public:
    /// A null job if the scene shows no film.
    static Job<FilmStill> fetching(const Measurements& measurements, const Run& run);
    /// For the next `paint`.
    static void keep(FilmStill still);
    /// Draws the frame with the model over it, as the scene shows it. Unless that frame is kept, it is read at once.
    /// Returns false, and draws nothing, if the scene shows no film or the film cannot be read.
    static bool paint(QPainter& painter, const QRectF& area, const DrawStyle& style, const Measurements& measurements,
                      const Run& run);

private:
    struct Source {
        QString path;
        QDateTime modified;
        Seconds time = 0;

        friend bool operator==(const Source&, const Source&) = default;
    };

    static std::optional<Source> sourceOf(const Measurements& measurements, const Run& run);
    static FilmStill& kept();

    Source m_source;
    Seconds m_frameTime = 0;
    QImage m_frame;
};

} // namespace carom
