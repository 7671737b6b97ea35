#include "ui/render/cards/FitCard.h"

#include "ui/render/cards/CardSymbols.h"

namespace carom {

FilledCard FitCard::fill(const Fit& fit)
{
    using Kind = FilledLine::Kind;
    FilledCard card;
    card.id = QStringLiteral("fit");
    card.title = tr("Your measurements give");
    card.sentence = fit.findings.sentence;
    card.lines.push_back({Kind::Formula, {"e = " + estimateTex(fit.result())}});
    if (fit.hasRepeats())
        card.lines.push_back({Kind::Note, {tr("This is the mean of %1 runs:").arg(fit.runs.size())}});
    for (const FittedRun& run : fit.runs)
        card.lines.push_back({Kind::Note, {run.name + QStringLiteral(":  e = ") + run.restitution.text()}});
    if (!fit.runs.empty())
        card.lines.push_back({Kind::Note, {tr("The chart and the working show “%1”.").arg(fit.shownRun)}});
    // In the order of `Findings::Line::Kind`.
    constexpr std::array kinds = {Kind::Formula, Kind::Note, Kind::Heading, Kind::TableRow};
    for (const Findings::Line& line : fit.findings.working) {
        FilledLine& filled =
            card.lines.emplace_back(FilledLine{kinds[static_cast<std::size_t>(line.kind)], line.cells});
        for (QString& cell : filled.cells)
            cell = filled.isText() ? cell : withCardSymbols(cell);
        // A group is never broken, so a value stays on one line with its uncertainty. The space keeps a minus
        // sign from reading as a subtraction from the cell before it.
        for (qsizetype column = 1; filled.kind == Kind::TableRow && column < filled.cells.size(); ++column)
            filled.cells[column] = "{\\; " + filled.cells[column] + u'}';
    }
    return card;
}

} // namespace carom
