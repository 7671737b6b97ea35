#include "physics/model/lessons/TypedAnswer.h"

#include "physics/model/text/Errors.h"
#include "physics/model/text/NamedUnit.h"
#include "physics/model/text/NumberFormat.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace carom {
namespace {

struct AnswerUnit {
    QString base;
    double factor = 1;
};

/// Raised digits become a power with a caret, and every kind of dash becomes a hyphen.
QString withPlainPowers(QString text)
{
    static const QRegularExpression raised(QStringLiteral("([⁻⁰¹²³⁴-⁹]+)"));
    static const QRegularExpression dash(QStringLiteral("[−–—‐‑]"));
    return text.replace(raised, QStringLiteral("^\\1")).normalized(QString::NormalizationForm_KC).replace(dash, "-");
}

/// "kg m s⁻¹", "kg·m/s" and "kg*m/s" all become "kgm/s".
AnswerUnit answerUnitOf(const QString& text)
{
    static const QRegularExpression joiner(QStringLiteral(R"([\s·⋅*.^])"));
    static const QRegularExpression inverse(QStringLiteral("([sh])-(?:1|(2))$"));
    // A table's header has no use for these, or would mean something else by them, as by "t" and "ns".
    static const QHash<QString, AnswerUnit> ofAnswers = {
        {"km", {"m", 1e3}}, {"km/s", {"m/s", 1e3}},  {"t", {"kg", 1e3}},        {"mj", {"j", 1e-3}}, {"kj", {"j", 1e3}},
        {"nm", {"j"}},      {"joule", {"j"}},        {"mn", {"n", 1e-3}},       {"kn", {"n", 1e3}},  {"newton", {"n"}},
        {"ns", {"kgm/s"}},  {"kns", {"kgm/s", 1e3}}, {"gm/s", {"kgm/s", 1e-3}}, {"n/kg", {"m/s2"}},
    };
    const QString plain = withPlainPowers(text).remove(joiner).replace(inverse, QStringLiteral("/\\1\\2"));
    // Letter case is forgiven, except where it tells mega from milli.
    if (plain == u"MJ" || plain == u"MN")
        return {plain.right(1).toLower(), 1e6};
    const NamedUnit* named = NamedUnit::find(plain);
    const QString base = named ? withPlainPowers(named->base).remove(joiner) : plain;
    return ofAnswers.value(plain.toLower(), {base.toLower(), named ? named->factor : 1});
}

} // namespace

double TypedAnswer::read(const QString& text, const QString& unit, std::optional<double> expected)
{
    static const QRegularExpression form(
        QStringLiteral(R"(^(?:[^=≈]*[=≈])?\s*([-+]?)\s*(\d+(?: \d{3})*(?:[.,]\d+)*|[.,]\d+)\.?)"
                       R"((?:(?:[eE]|\s*[x×*·]\s*10\s*\^\s*)([-+]?\d{1,3}))?\s*([\p{L}°%].*)?$)"));
    const QRegularExpressionMatch match = form.match(withPlainPowers(text).simplified());
    const QString digits = match.captured(2).remove(u' ');
    const double scale = (match.captured(1) == u"-" ? -1 : 1) * std::pow(10.0, match.captured(3).toInt())
                         * conversionFactor(match.captured(4), unit);
    std::optional<double> number = parseNumber(resolveSeparators(digits));
    if (const std::optional<double> decimal = parseNumber(digits); decimal && number && expected && *expected != 0) {
        const auto decadesOff = [&](double value) { return std::abs(std::log10(std::abs(value * scale / *expected))); };
        if (decadesOff(*decimal) < decadesOff(*number))
            number = decimal;
    }
    if (!number || !std::isfinite(*number * scale))
        throw InputError(tr("Type a number, such as 1.25 or 1,25. You can add its unit."));
    // The conversion leaves noise in the last bits, which a saved file would show.
    constexpr int keptFigures = 12;
    return QString::number(*number * scale, 'g', keptFigures).toDouble();
}

double TypedAnswer::conversionFactor(const QString& typed, const QString& wanted)
{
    if (typed.isEmpty())
        return 1;
    const AnswerUnit from = answerUnitOf(typed);
    const AnswerUnit to = answerUnitOf(wanted);
    if (from.base != to.base)
        throw InputError(wanted.isEmpty() ? tr("This answer has no unit.")
                                          : tr("That unit does not fit. Give the answer in %1.").arg(wanted));
    return from.factor / to.factor;
}

} // namespace carom
