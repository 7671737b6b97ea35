#include "physics/model/measurements/StatedDrop.h"

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/Samples.h"
#include "physics/model/text/NumberFormat.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

std::vector<StatedDrop> dropsStatedIn(const QString& text)
{
    // The unit follows the number, or stands before it as in a setting: "Drop height (cm); 100".
    static const QRegularExpression form(
        QStringLiteral(R"((?<!\pL)(?:from(?: a height of)?|(?:drop|release|initial|start\pL*) height(?: of)?|)"
                       R"(aus(?: einer höhe von)?|(?:fall|abwurf|start|ausgangs|anfangs)höhe(?: von)?|depuis|desde|)"
                       R"((?:chute|lâchée?|d.une hauteur|hauteur (?:de chute|initiale))(?: de)?|)"
                       R"((?:una altura|caída|altura inicial)(?: de)?|h_?[0₀]))"
                       R"((?: h_?[0₀]?)?[ :=,]*(?:[(\[/] ?(\pL+)[)\]]?[ :=,]*)?(\d+(?:[.,]\d+)?) ?(\pL*))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    std::vector<StatedDrop> drops;
    for (const QRegularExpressionMatch& match : form.globalMatch(text)) {
        const TableUnit unit = TableUnit::named(match.captured(match.capturedLength(1) > 0 ? 1 : 3));
        if (const std::optional<double> height = parseNumber(match.captured(2)); height > 0 && unit.isLength())
            drops.push_back({*height, unit});
    }
    return drops;
}

} // namespace

std::optional<StatedDrop> StatedDrop::above(const TableColumn& rebounds)
{
    const QString text = rebounds.preamble + rebounds.header;
    const std::vector<StatedDrop> drops = dropsStatedIn(text);
    // "From 1 m to 2 m" and "from 50 cm, 100 cm and 150 cm" state several heights.
    static const QRegularExpression several(QStringLiteral(R"(\d ?[cm]?m(?:[ ,;/–-]+(?:\pL{1,3} )?)\d)"));
    if (drops.size() != 1 || text.contains(several))
        return std::nullopt;
    const StatedDrop& drop = drops.front();
    const double height = drop.height * (rebounds.unit.isLength() ? drop.unit.factor / rebounds.unit.factor : 1);

    std::vector<double> values = numbersOf(rebounds);
    std::erase(values, 0.0);
    std::vector<double> ratios;
    for (std::size_t index = 1; index < values.size(); ++index)
        ratios.push_back(values[index] / values[index - 1]);
    std::ranges::sort(values, std::greater());
    // The highest value may be a slip. Rebounds that have no unit are in that of the drop only if they suit it.
    const double share = values.empty() ? 0 : values[values.size() > 2 ? 1 : 0] / height;
    constexpr double leastShareWithoutUnit = 0.12;
    if (!(share > (rebounds.unit.isLength() ? 0 : leastShareWithoutUnit) && share < 1))
        return std::nullopt;
    // Peaks shrink from row to row by at least the root of that share, and repeats hardly at all.
    constexpr double mostOfABounce = 0.3;
    return ratios.empty() || std::abs(std::log(medianOf(ratios))) < -mostOfABounce * std::log(share)
               ? std::optional(drop)
               : std::nullopt;
}

} // namespace carom
