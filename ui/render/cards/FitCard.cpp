#include "ui/render/cards/FitCard.h"

#include "ui/render/math/PlainText.h"

#include <algorithm>

namespace carom {

namespace {

QString numberAsTex(QString number)
{
    return number.replace(u'−', u'-').replace(u',', QStringLiteral("{,}")).replace(u'±', QStringLiteral("\\pm"));
}

QString fixedTex(double value, int decimals)
{
    return numberAsTex(formatFixed(value, decimals));
}

QString estimateTex(const Estimate& estimate, const QString& unit = {})
{
    const QString text = numberAsTex(estimate.text());
    return unit.isEmpty() ? text : QStringLiteral(R"((%1)\,\mathrm{%2})").arg(text, unit);
}

void addFormulaLine(FilledCard& card, const QString& tex)
{
    card.lines.push_back({FilledLine::Kind::Formula, {tex}});
}

void addNoteLine(FilledCard& card, const QString& text)
{
    card.lines.push_back({FilledLine::Kind::Note, {text}});
}

} // namespace

FilledCard FitCard::fill(const Fit& fit, const QString& unit)
{
    FilledCard card;
    card.id = QStringLiteral("fit");
    card.title = tr("Your measurements give");
    addFormulaLine(card, "e = " + estimateTex(fit.restitution));
    // Any other unit is the user's own text, which must not be read as TeX.
    const QString length = unit == u"m" || unit == u"px" ? unit : QString();
    if (const FittedDrop* drop = std::get_if<FittedDrop>(&fit.motion))
        addDrop(card, fit, *drop, length);
    else
        addCollision(card, fit, std::get<FittedCollision>(fit.motion), length);
    return card;
}

void FitCard::addDrop(FilledCard& card, const Fit& fit, const FittedDrop& drop, const QString& unit)
{
    constexpr std::size_t maxWorked = 2;
    constexpr int ratioDecimals = 3;
    const bool isTimed = fit.request.experiment->holdsImpacts;
    const double largest = drop.showsDrag ? drop.speeds.front()[0] : isTimed ? 0 : drop.height.value;
    const int decimals = largest < 10 ? 3 : largest < 300 ? 1 : 0;
    const QString speedUnit = isTimed ? QStringLiteral("m/s") : unit.isEmpty() ? unit : unit + QStringLiteral("/s");
    const QString symbol = drop.showsDrag ? speedUnit : isTimed ? QStringLiteral("s") : unit;
    const auto withUnit = [&](double value) {
        return fixedTex(value, decimals) + (symbol.isEmpty() ? QString() : "\\,\\mathrm{" + symbol + '}');
    };
    addNoteLine(card, drop.showsDrag
                          ? tr("Each bounce, from the speeds just after and before it, allowing for air resistance:")
                      : isTimed ? tr("Each bounce, from the time in the air after and before it:")
                                : tr("Each bounce, from the height after and before it:"));
    const QString pattern = drop.showsDrag ? R"(e_{%1} = \frac{v_{%1}}{u_{%1}} = \frac{%2}{%3} = %4)"
                            : isTimed      ? R"(e_{%1} = \frac{T_{%1}}{T_{%5}} = \frac{%2}{%3} = %4)"
                                           : R"(e_{%1} = \sqrt{\frac{h_{%1}}{h_{%5}}} = \sqrt{\frac{%2}{%3}} = %4)";
    const auto workedLine = [&](std::size_t index) {
        const std::vector<double>& measured = isTimed ? drop.flightTimes : drop.heights;
        const double before = roundToDecimals(drop.showsDrag ? drop.speeds[index][0] : measured[index], decimals);
        const double after = roundToDecimals(drop.showsDrag ? drop.speeds[index][1] : measured[index + 1], decimals);
        // The result is that of the figures shown, so that it agrees with a pupil's calculator.
        const double ratio = drop.showsDrag || isTimed ? after / before : std::sqrt(after / before);
        return QString(pattern)
            .replace(QStringLiteral("%5"), QString::number(index))
            .arg(QString::number(index + 1), withUnit(after), withUnit(before), fixedTex(ratio, ratioDecimals));
    };
    QStringList later;
    for (std::size_t index = 0; index < drop.bounces.size(); ++index) {
        if (index < maxWorked)
            addFormulaLine(card, workedLine(index));
        else
            later.append(formatFixed(drop.bounces[index].value, ratioDecimals));
    }
    if (!later.isEmpty())
        addNoteLine(card, tr("The later bounces: %1").arg(later.join(QStringLiteral("; "))));
    if (drop.isGravityMeasured)
        addFormulaLine(card, "g = " + estimateTex(drop.gravity, "m/s^2"));
    if (!isTimed)
        addFormulaLine(card, "h_0 = " + estimateTex(drop.height, unit));
    card.sentence = tr("One e is fitted to all %1 points. Its uncertainty includes air resistance and the scatter "
                       "between bounces.")
                        .arg(fit.points);
    // A clear loss to the air has a note of its own.
    if (const QString replayed = formatFixed(drop.modelRestitution, fit.restitution.decimals());
        !fit.hasLossToAir() && replayed != formatFixed(fit.restitution.value, fit.restitution.decimals()))
        card.sentence += u' ' + tr("The scene has no air, and follows the dots best with e = %1.").arg(replayed);
    if (!drop.isGravityMeasured)
        card.sentence += u' ' + tr("The scene's heights assume g = 9.81 m/s².");
}

void FitCard::addCollision(FilledCard& card, const Fit& fit, const FittedCollision& collision, const QString& unit)
{
    card.lines.push_back({FilledLine::Kind::Heading,
                          {unit.isEmpty() ? tr("Measured velocities at the impact")
                                          : tr("Measured velocities at the impact, in %1/s").arg(unit)}});
    card.lines.push_back(
        {FilledLine::Kind::TableRow, {{}, texOfText(tr("before")) + ",\\ u", texOfText(tr("after")) + ",\\ v"}});
    for (std::size_t cart = 0; cart < 2; ++cart)
        card.lines.push_back(
            {FilledLine::Kind::TableRow,
             {cart == 0 ? "A" : "B", estimateTex(collision.before[cart]), estimateTex(collision.after[cart])}});

    const auto shownTex = [](const Estimate& estimate) { return fixedTex(estimate.value, estimate.decimals()); };
    const auto differenceTex = [&](const Estimate& left, const Estimate& right) {
        return shownTex(left) + " - "
               + (shownTex(right).startsWith(u'-') ? '(' + shownTex(right) + ')' : shownTex(right));
    };
    // The rounded velocities may give another last digit than the fit does.
    const double quotient = (collision.after[1].rounded().value - collision.after[0].rounded().value)
                            / (collision.before[0].rounded().value - collision.before[1].rounded().value);
    const bool isExact = fixedTex(quotient, fit.restitution.decimals()) == shownTex(fit.restitution);
    addFormulaLine(card,
                   QStringLiteral(R"(e = \frac{v_B - v_A}{u_A - u_B} = \frac{%1}{%2} %3 %4)")
                       .arg(differenceTex(collision.after[1], collision.after[0]),
                            differenceTex(collision.before[0], collision.before[1]),
                            isExact ? QStringLiteral("=") : QStringLiteral("\\approx"), shownTex(fit.restitution)));
    if (collision.momentumKept)
        addFormulaLine(card, QStringLiteral(R"(\frac{p'}{p} = \frac{m_A v_A + m_B v_B}{m_A u_A + m_B u_B} = )")
                                 + estimateTex(*collision.momentumKept));
    if (collision.energyKept)
        addFormulaLine(card, QStringLiteral(R"(\frac{E'_k}{E_k} = )") + estimateTex(*collision.energyKept));
    card.sentence = tr("The velocities come from %1 points, with friction and drag allowed for. The model has neither "
                       "and always conserves momentum, so its curves may leave the dots.")
                        .arg(fit.points);
    if (unit != u"m")
        card.sentence += u' ' + tr("The metres on the chart are at an arbitrary scale.");
    if (fit.request.masses.empty())
        card.sentence +=
            u' '
            + tr("No masses were given, so momentum was not tested: the model’s masses are chosen to conserve it.");
}

} // namespace carom
