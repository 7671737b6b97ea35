#include "physics/model/measurements/Estimate.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace carom {

int Estimate::decimals() const
{
    constexpr double smallest = 1e-9;
    return std::min(maxDecimals, -static_cast<int>(std::floor(std::log10(std::max(smallest, uncertainty / 2)))));
}

Estimate Estimate::rounded() const
{
    const int places = decimals();
    const double lastPlace = std::pow(10.0, -places);
    constexpr double roundingResidue = 1e-9;
    const double units = std::max(1.0, std::ceil(uncertainty / lastPlace - roundingResidue));
    return {roundToDecimals(value, places), roundToDecimals(units * lastPlace, places), maxDecimals};
}

QString Estimate::text() const
{
    const Estimate shown = rounded();
    return formatFixed(shown.value, decimals()) + QStringLiteral(" ± ") + formatFixed(shown.uncertainty, decimals());
}

double roundToDecimals(double value, int decimals)
{
    const double power = std::pow(10.0, std::abs(decimals));
    // Adding zero turns a negative zero into a positive one.
    return (decimals >= 0 ? std::round(value * power) / power : std::round(value / power) * power) + 0.0;
}

QString formatFixed(double value, int decimals)
{
    return QString::number(roundToDecimals(value, decimals), 'f', std::max(0, decimals))
        .replace(u'-', u'−')
        .replace(u'.', QLocale().decimalPoint());
}

} // namespace carom
