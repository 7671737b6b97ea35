#pragma once

#include "physics/model/measurements/FlightSearch.h"
#include "physics/model/run/Job.h"
#include "physics/model/scenario/FilmRecord.h"

namespace carom {

/// Finds how a camera has distorted these flights, whose heights are in pixels. The result has no knots if the flights
/// are as well explained without.
Job<FilmPerspective> fittingPerspective(const FoundFlights& found);

} // namespace carom
