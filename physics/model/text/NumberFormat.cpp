#include "physics/model/text/NumberFormat.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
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

/// Matches the "2," of "2,000", with the digits in the first group.
const QRegularExpression& ambiguousComma()
{
    static const QRegularExpression pattern(QStringLiteral(R"((?<![\d.,])([1-9]\d{0,2}),(?=\d{3}(?![\deE×]|[.,]\d)))"));
    return pattern;
}

} // namespace

double roundToFigures(double value, int figures)
{
    if (!std::isfinite(value))
        return value;
    // As a share of the value: above the error of any engine, and far below the last figure.
    const double tieWidth = std::min(1e-7, std::pow(10.0, -figures - 3));
    return QString::number(value * (1 + tieWidth), 'e', figures - 1).toDouble();
}

RoundedValue roundValue(double value, int figures)
{
    if (value == 0 || !std::isfinite(value))
        return {localised(QString::number(value == 0 ? 0 : value, 'f', figures - 1))};

    // The exponent is read after rounding, so that 9.996 becomes 10.0.
    const QString scientific = QString::number(roundToFigures(value, figures), 'e', figures - 1);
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

QStringList formatInMessage(const QList<double>& values)
{
    constexpr int maxFigures = 9;
    QStringList texts;
    for (const double value : values) {
        const bool isTyped = roundToFigures(value, maxFigures) == value;
        int figures = isTyped ? maxFigures : 3;
        const auto readsAlike = [&](double other) {
            return roundToFigures(other, figures) == roundToFigures(value, figures)
                   && roundToFigures(other, maxFigures) != roundToFigures(value, maxFigures);
        };
        while (std::ranges::any_of(values, readsAlike))
            ++figures;
        texts.append(formatPlain(roundToFigures(value, figures)));
    }
    return texts;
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

bool hasAmbiguousComma(const QString& text)
{
    return text.contains(ambiguousComma());
}

QString resolveSeparators(QString typed)
{
    const QString separator = QLocale().groupSeparator();
    const QRegularExpression grouped(QStringLiteral(R"((?<![\d.,])[1-9]\d{0,2}(?:%1\d{3})++(?![\deE×]|%1\d))")
                                         .arg(QRegularExpression::escape(separator)));
    for (QRegularExpressionMatch match = grouped.match(typed); match.hasMatch() && !separator.isEmpty();
         match = grouped.match(typed))
        typed.replace(match.capturedStart(), match.capturedLength(), match.captured().remove(separator));
    return typed.replace(ambiguousComma(), QStringLiteral("\\1."));
}

} // namespace carom
