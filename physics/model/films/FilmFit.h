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

    /// Without an experiment, the bodies' number and their paths decide which it is. Throws an InputError if the track
    /// or the fit is not to be trusted.
    static FilmFit ofBodies(FilmRecord record, const LabExperiment* experiment, const std::vector<Kilograms>& masses);
    /// From the record's marks. Throws an InputError if they are not a ball's impacts.
    static FilmFit ofImpacts(FilmRecord record);

    /// How many bodies the experiment follows in a film. It is zero for one that cannot be filmed.
    static std::size_t bodyCountOf(const LabExperiment& experiment);

    const FilmRecord& record() const { return *measurements.film.get(); }
};

} // namespace carom
