#pragma once

#ifndef Q_MOC_RUN // The moc of Qt 6.4 cannot parse this header.
#include <numbers>
#endif

namespace carom {

// Everything is in SI units; the names say what a plain number stands for.
using Seconds = double;
using Metres = double;
using MetresPerSecond = double;
using Kilograms = double;
using Joules = double;
using NewtonSeconds = double;
using Newtons = double;
using NewtonsPerMetre = double;
using Degrees = double;
using RadiansPerSecond = double;

constexpr double toRadians(Degrees angle)
{
    return angle * std::numbers::pi / 180;
}

constexpr Degrees toDegrees(double radians)
{
    return radians * 180 / std::numbers::pi;
}

} // namespace carom
