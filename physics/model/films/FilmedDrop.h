#pragma once

#include "physics/model/films/FilmFit.h"

namespace carom {

/// Fits the record's one body as a ball that bounces, which may fall in any direction of the picture.
Job<FilmFit> fittingFilmedDrop(FilmRecord record, const FitRequest& request);

} // namespace carom
