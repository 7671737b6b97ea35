#include "physics/model/measurements/DropFindings.h"

#include "physics/model/measurements/FindingsJson.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Says what of the record the result leaves out, and what of the result the scene does.
void explainDrop(Fit& fit, const FittedDrop& drop)
{
    constexpr int timeDecimals = 2;
    if (!drop.others.empty())
        fit.notes.append(
            Fit::tr("The record holds more than one drop. The result is that of the drop from %1 s to %2 s.")
                .arg(formatFixed(fit.window.low, timeDecimals), formatFixed(fit.window.high, timeDecimals)));
    for (const OtherDrop& other : drop.others)
        fit.notes.append(Fit::tr("Another drop, from %1 s to %2 s, gives e = %3.")
                             .arg(formatFixed(other.window.low, timeDecimals),
                                  formatFixed(other.window.high, timeDecimals), other.restitution.text()));
    if (fit.hasLossToAir())
        fit.notes.append(Fit::tr("e is that of the impacts alone, without the loss to air resistance. The scene has no "
                                 "air, so it replays the drop with e = %1, which includes that loss.")
                             .arg(formatFixed(drop.modelRestitution, std::max(3, fit.restitution.decimals()))));
}

void workOutBounces(Findings& findings, const Fit& fit, const FittedDrop& drop, const QString& unit)
{
    constexpr std::size_t maxWorked = 2;
    constexpr int ratioDecimals = 3;
    const bool isTimed = fit.request.experiment->row == LabExperiment::Row::Impact;
    const double largest = drop.showsDrag ? drop.speeds.front()[0] : isTimed ? 0 : drop.height.value;
    const int decimals = largest < 10 ? 3 : largest < 300 ? 1 : 0;
    const QString speedUnit = isTimed ? QStringLiteral("m/s") : unit.isEmpty() ? unit : unit + QStringLiteral("/s");
    const QString symbol = drop.showsDrag ? speedUnit : isTimed ? QStringLiteral("s") : unit;
    const auto withUnit = [&](double value) {
        return fixedTex(value, decimals) + (symbol.isEmpty() ? QString() : "\\,\\mathrm{" + symbol + '}');
    };
    findings.addNote(
        drop.showsDrag ? Fit::tr("Each bounce, from the speeds just after and before it, allowing for air resistance:")
        : isTimed      ? Fit::tr("Each bounce, from the time in the air after and before it:")
                       : Fit::tr("Each bounce, from the height after and before it:"));
    const QString pattern = drop.showsDrag ? R"(e_{%1} = \frac{[v_after:%1]}{[u:%1]} = \frac{%2}{%3} = %4)"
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
            findings.addFormula(workedLine(index));
        else
            later.append(formatFixed(drop.bounces[index].value, ratioDecimals));
    }
    if (!later.isEmpty())
        findings.addNote(Fit::tr("The later bounces: %1").arg(later.join(QStringLiteral("; "))));
    if (drop.isGravityMeasured)
        findings.addFormula("g = " + estimateTex(drop.gravity, "m/s^2"));
    if (!isTimed)
        findings.addFormula("h_0 = " + estimateTex(drop.height, unit));
    findings.sentence =
        Fit::tr("One e is fitted to all %1 points. Its uncertainty includes air resistance and the scatter "
                "between bounces.")
            .arg(fit.points);
    // A clear loss to the air has a note of its own.
    if (const QString replayed = formatFixed(drop.modelRestitution, fit.restitution.decimals());
        !fit.hasLossToAir() && replayed != formatFixed(fit.restitution.value, fit.restitution.decimals()))
        findings.sentence +=
            u' ' + Fit::tr("The scene has no air, and follows the dots best with e = %1.").arg(replayed);
    if (!drop.isGravityMeasured)
        findings.sentence += u' ' + Fit::tr("The scene's heights assume g = 9.81 m/s².");
}

} // namespace

void describeDrop(Fit& fit, const Measurements& measurements)
{
    const FittedDrop& drop = std::get<FittedDrop>(fit.motion);
    Findings& findings = fit.findings;
    explainDrop(fit, drop);
    workOutBounces(findings, fit, drop, lengthUnitForTex(measurements.series.front().unit));
    if (drop.isGravityMeasured)
        findings.addMember("gravity", json::estimate(drop.gravity));
    if (fit.request.experiment->row != LabExperiment::Row::Impact)
        findings.addMember("drop", json::estimate(drop.height));
    findings.addMember("bounces", json::values(drop.bounces));
    QByteArrayList others;
    for (const OtherDrop& other : drop.others)
        others.append(json::Object()
                          .add("window", json::window(other.window))
                          .add("restitution", json::estimate(other.restitution))
                          .oneLine());
    if (!others.isEmpty())
        findings.addMember("other_drops", json::list(others));
}

} // namespace carom
