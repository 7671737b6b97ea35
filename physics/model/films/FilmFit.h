#pragma once

#include "physics/model/measurements/Fit.h"
#include "physics/model/scenario/FilmRecord.h"

namespace carom {

/// The table that a film or a sound gives, with its fit.
struct FilmFit {
    Q_DECLARE_TR_FUNCTIONS(FilmFit)

public:
    Measurements measurements; ///< They hold the record, and ask for the fit.
    Fit fit;

    /// Without an experiment, the bodies' number and their paths decide which it is. This or the job throws an
    /// InputError if the track or the fit is not to be trusted.
    static Job<FilmFit> fittingBodies(FilmRecord record, const LabExperiment* experiment,
                                      const std::vector<Kilograms>& masses);
    /// From the record's marks. Throws an InputError if they are not a ball's impacts.
    static FilmFit ofImpacts(FilmRecord record);

    /// The plain fit of the series that the record's axes give.
    static FilmFit alongAxes(const FilmRecord& record, const FitRequest& request);
    /// The line in the picture along which the vectors mostly lie. Those of a pixel or less are taken for noise.
    static Vec2 axisOf(const std::vector<Vec2>& vectors);

    /// How many bodies the experiment follows in a film. It is zero for one that cannot be filmed.
    static std::size_t bodyCountOf(const LabExperiment& experiment);

    const FilmRecord& record() const { return *measurements.film.get(); }
};

} // namespace carom
