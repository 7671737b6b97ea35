#include "physics/model/measurements/Findings.h"

#include "physics/model/measurements/FindingsJson.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

QString numberAsTex(QString number)
{
    return number.replace(u'−', u'-').replace(u',', QStringLiteral("{,}")).replace(u'±', QStringLiteral("\\pm"));
}

QString differenceOfTotals(const QString& symbol, const Balance& totals, const QString& unit)
{
    return QStringLiteral("\\Delta %1 = ").arg(symbol) + estimateTex(totals.rounded().difference, unit);
}

} // namespace

Balance Balance::rounded() const
{
    // A marble's energy is a few ten-thousandths of a joule, which needs more places than e does.
    const double size = std::max({std::abs(before.value), std::abs(after.value), difference.uncertainty, 1e-9});
    Estimate change = difference;
    change.maxDecimals = std::max(change.maxDecimals, 3 - static_cast<int>(std::floor(std::log10(size))));
    const int places = change.maxDecimals = change.decimals();
    const auto toPlaces = [places](const Estimate& total) {
        return Estimate{roundToDecimals(total.value, places),
                        Estimate{total.value, total.uncertainty, places}.rounded().uncertainty, places};
    };
    change.value = toPlaces(after).value - toPlaces(before).value;
    return {toPlaces(before), toPlaces(after), change.rounded()};
}

bool Balance::agrees() const
{
    constexpr double twiceWithRounding = 2.000001;
    const Estimate shown = rounded().difference;
    return std::abs(shown.value) <= twiceWithRounding * shown.uncertainty;
}

bool Balance::hasShare() const
{
    constexpr double clearOfZero = 5;
    return std::abs(before.value) > clearOfZero * before.uncertainty;
}

void Findings::addRow(const QString& what, const QString& before, const QString& after)
{
    working.push_back({Line::Kind::Row, {what, before, after}});
}

void Findings::addBeforeAndAfter(const QString& beforeTex, const QString& afterTex)
{
    addRow({}, "\\text{" + tr("before") + '}' + beforeTex, "\\text{" + tr("after") + '}' + afterTex);
}

void Findings::addBalances(const std::vector<Balance>& momentum, const Balance& energy, bool isAgainstWall)
{
    const QStringList symbols =
        momentum.size() < 2 ? QStringList(static_cast<qsizetype>(momentum.size()), "p") : QStringList{"p_x", "p_y"};
    const auto addTotals = [this](const QString& symbol, const Balance& totals) {
        const Balance shown = totals.rounded();
        const int places = shown.difference.maxDecimals;
        addRow(symbol, fixedTex(shown.before.value, places), fixedTex(shown.after.value, places));
    };
    addHeading(momentum.empty() ? tr("Total kinetic energy in J")
                                : tr("Total momentum in kg·m/s, and kinetic energy in J"));
    addBeforeAndAfter();
    for (qsizetype axis = 0; axis < symbols.size(); ++axis)
        addTotals(symbols[axis], momentum[static_cast<std::size_t>(axis)]);
    addTotals("[E]", energy);
    for (qsizetype axis = 0; axis < symbols.size(); ++axis) {
        const Balance& component = momentum[static_cast<std::size_t>(axis)];
        addFormula(differenceOfTotals(symbols[axis], component, R"(kg{\cdot}m/s)"));
        addMember("momentum" + symbols[axis].mid(1).toLatin1(), json::balance(component));
    }
    if (isAgainstWall)
        addNote(tr("The cart’s momentum is not conserved, because the wall exerts an external force on it."));
    else if (!momentum.empty() && std::ranges::all_of(momentum, &Balance::agrees))
        addNote(tr(
            "The momenta before and after agree within twice the uncertainty, as conservation of momentum predicts."));
    else if (!momentum.empty())
        addNote(
            tr("The momenta before and after differ by more than twice the uncertainty, so check the masses and look "
               "for an external force such as friction."));
    addFormula(differenceOfTotals("[E]", energy, "J"));
    addMember("kinetic_energy", json::balance(energy));
    if (energy.agrees())
        addNote(tr("The kinetic energies before and after agree within twice the uncertainty."));
    else if (energy.difference.value < 0)
        addNote(tr("The kinetic energy falls by more than twice the uncertainty, so the collision is inelastic."));
    else
        addNote(tr("The kinetic energy rises by more than twice the uncertainty, so check the masses and the speeds."));
}

void Findings::addShares(const std::optional<Estimate>& momentum, const Estimate& energy, bool isOnCard)
{
    addMember("momentum_kept", momentum ? json::decimal(momentum->rounded().value) : "null");
    addMember("momentum_kept_uncertainty", momentum ? json::decimal(momentum->rounded().uncertainty) : "null");
    addMember("energy_kept", json::decimal(energy.rounded().value));
    addMember("energy_kept_uncertainty", json::decimal(energy.rounded().uncertainty));
    if (isOnCard && momentum)
        addFormula(QStringLiteral(R"(\frac{p'}{p} = )") + estimateTex(*momentum));
    if (isOnCard)
        addFormula(QStringLiteral(R"(\frac{[E']}{[E]} = )") + estimateTex(energy));
}

QString Findings::withoutMasses()
{
    return tr("No masses were given, so momentum was not tested: the model’s masses are chosen to conserve it.");
}

QString fixedTex(double value, int decimals)
{
    return numberAsTex(formatFixed(value, decimals));
}

QString plainTex(double value)
{
    return numberAsTex(formatPlain(value));
}

QString estimateTex(const Estimate& estimate, const QString& unit)
{
    const QString text = numberAsTex(estimate.text());
    return unit.isEmpty() ? text : QStringLiteral(R"((%1)\,\mathrm{%2})").arg(text, unit);
}

QString differenceTex(const QString& left, const QString& right)
{
    return left + " - " + (right.startsWith(u'-') ? '(' + right + ')' : right);
}

QString resultTex(double fromRounded, const Estimate& result)
{
    const QString shown = fixedTex(result.value, result.decimals());
    return (fixedTex(fromRounded, result.decimals()) == shown ? "= " : "\\approx ") + shown;
}

QString lengthUnitForTex(const QString& unit)
{
    return unit == u"m" || unit == u"px" ? unit : QString();
}

QString listOf(const QStringList& numbers)
{
    constexpr qsizetype maxListed = 10;
    return numbers.mid(0, maxListed).join(", ") + (numbers.size() > maxListed ? ", …" : "");
}

QString withUnitInBrackets(const QString& name, const QString& unit)
{
    return unit.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, unit);
}

} // namespace carom
