#pragma once

#include <QString>

#include <optional>

namespace carom {

// Numbers are shown with the default locale's decimal mark and a true minus sign, and are never grouped.

/// A value rounded for reading: `mantissa` × 10^`exponent`, where the exponent is 0 for everyday sizes.
struct RoundedValue {
    QString mantissa;
    int exponent = 0;
};

/// To `figures` significant figures, trailing zeros kept. Only zero itself reads as zero.
RoundedValue roundValue(double value, int figures = 3);
/// The same as one string, such as "12.4" or "3.10×10⁻⁷".
QString formatValue(double value, int figures = 3);
/// With only the digits it needs, up to nine: "0.8", "1000000". For messages, labels and axis ticks.
QString formatPlain(double value);

/// Reads a typed number. A point and a comma both mean the decimal mark, in every locale, and never grouping.
/// Nothing comes back for anything else, or for a value that is not finite.
std::optional<double> parseNumber(QString text);

} // namespace carom
