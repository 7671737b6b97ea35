#pragma once

#include <QStringList>

#include <optional>

namespace carom {

// Numbers are shown with the default locale's decimal mark and a true minus sign, and are never grouped.

/// A value rounded for reading: `mantissa` × 10^`exponent`, where the exponent is 0 for everyday sizes.
struct RoundedValue {
    QString mantissa;
    int exponent = 0;
};

/// To `figures` significant figures, with a half rounded away from zero. A value that misses a half only by an
/// engine's error counts as that half, so that values which are equal round alike.
double roundToFigures(double value, int figures);
/// The digits of `roundToFigures`, trailing zeros kept. Only zero itself reads as zero.
RoundedValue roundValue(double value, int figures = 3);
/// The same as one string, such as "12.4" or "3.10×10⁻⁷".
QString formatValue(double value, int figures = 3);
/// With only the digits it needs, up to nine: "0.8", "1000000". For messages, labels and axis ticks.
QString formatPlain(double value);

/// The numbers of one message. Those that were typed are quoted as they are. Those that were computed get three
/// figures, or as many as tell them from the others.
QStringList formatInMessage(const QList<double>& values);

/// Reads a number. A point and a comma both mean the decimal mark, in every locale, and never grouping.
/// Nothing comes back for anything else, or for a value that is not finite.
std::optional<double> parseNumber(QString text);
/// Whether the text has a number such as "2,000", whose comma may be a decimal mark or a separator of thousands.
bool hasAmbiguousComma(const QString& text);
/// Text typed in the window, with each number such as "2,000" or "2.000" rewritten as the window's language means it.
QString resolveSeparators(QString typed);

} // namespace carom
