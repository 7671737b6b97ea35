#pragma once

#include "physics/model/run/Run.h"
#include "physics/model/scenario/FilmRecord.h"

namespace carom {

/// Lays a run over the film that it was fitted to. It has a run of its own, because the model must be drawn as it was
/// at the very instant of a frame, and the run on the screen is at some time between two.
class FilmReplay {
public:
    /// Null unless the measurements come from a film's picture and are replayed.
    static const FilmRecord* filmOf(const Measurements& measurements);

    // For these two, `filmOf` must have a film.
    /// A player's time of the frame that belongs to this time of the run.
    static Seconds frameTimeAt(const Measurements& measurements, Seconds time);
    /// The centre of each of the model's bodies in that frame. There are none if the run cannot get there at once.
    std::vector<Vec2> modelIn(Seconds frameTime, const Experiment& experiment, const Measurements& measurements);

private:
    std::unique_ptr<Run> m_run;
};

} // namespace carom
