#include "physics/model/text/NumberFormat.h"

#include <QLocale>

#include <cmath>

namespace carom {
namespace {

constexpr QChar minusSign = u'−';
constexpr QStringView raisedCharacters = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
constexpr QStringView plainCharacters = u"0123456789-";
constexpr QStringView timesTen = u"×10";

QString localised(QString digits)
{
    return digits.replace(u'-', minusSign).replace(u'.', QLocale().decimalPoint());
}

QString mapCharacters(QString text, QStringView from, QStringView to)
{
    for (qsizetype index = 0; index < from.size(); ++index)
        text.replace(from[index], to[index]);
    return text;
}

QString withPowerOfTen(const QString& mantissa, int exponent)
{
    if (exponent == 0)
        return mantissa;
    return mantissa + timesTen.toString() + mapCharacters(QString::number(exponent), plainCharacters, raisedCharacters);
}

} // namespace

RoundedValue roundValue(double value, int figures)
{
    if (value == 0 || !std::isfinite(value))
        return {localised(QString::number(value == 0 ? 0 : value, 'f', figures - 1))};

    // The exponent is read after rounding, so that 9.996 becomes 10.0.
    const QString scientific = QString::number(value, 'e', figures - 1);
    const int exponent = scientific.section(u'e', 1).toInt();
    if (exponent < -3 || exponent > 5)
        return {localised(scientific.section(u'e', 0, 0)), exponent};
    return {localised(QString::number(scientific.toDouble(), 'f', std::max(0, figures - 1 - exponent)))};
}

QString formatValue(double value, int figures)
{
    const RoundedValue rounded = roundValue(value, figures);
    return withPowerOfTen(rounded.mantissa, rounded.exponent);
}

QString formatPlain(double value)
{
    const QString digits = QString::number(value == 0 ? 0 : value, 'g', 9);
    return withPowerOfTen(localised(digits.section(u'e', 0, 0)), digits.section(u'e', 1).toInt());
}

std::optional<double> parseNumber(QString text)
{
    text = text.trimmed().replace(minusSign, u'-').replace(u',', u'.').replace(QLocale().decimalPoint(), ".");
    // What formatValue wrote can be typed back.
    if (const qsizetype power = text.indexOf(timesTen); power > 0) {
        const QString exponent = text.mid(power + timesTen.size());
        if (exponent.isEmpty() || !raisedCharacters.contains(exponent.front()))
            return std::nullopt;
        text = text.left(power) + u'e' + mapCharacters(exponent, raisedCharacters, plainCharacters);
    }
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        return std::nullopt;
    return value;
}

} // namespace carom
