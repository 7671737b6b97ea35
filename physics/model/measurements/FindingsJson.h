#pragma once

#include "physics/model/files/JsonWriting.h"
#include "physics/model/measurements/Findings.h"

#include <span>

/// The numbers of a fit as `carom fit` prints them.
namespace carom::json {

/// Never with an exponent, because people read these too.
QByteArray decimal(double value);
QByteArray window(Range time);
QByteArray estimate(const Estimate& found);
QByteArray values(std::span<const Estimate> estimates);
QByteArray uncertainties(std::span<const Estimate> estimates);
QByteArray balance(const Balance& totals);

} // namespace carom::json
