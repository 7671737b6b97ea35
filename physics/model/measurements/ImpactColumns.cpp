#include "physics/model/measurements/ImpactColumns.h"

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/FitMethod.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace carom {
namespace {

/// The intervals on either side of a missing one would pass for neighbours, whose ratio is e² and not e.
void checkNoIntervalIsMissing(const DataTable& table, const TableColumn& column)
{
    const auto isGap = [](double value) { return std::isnan(value); };
    const auto first = std::ranges::find_if_not(column.values, isGap);
    const std::ptrdiff_t gaps = std::count_if(first, column.values.end(), isGap);
    // Intervals may also stand in every second row, between the times that they come from.
    if (gaps > 0 && gaps != column.values.end() - first - gaps - 1) {
        const std::size_t row =
            static_cast<std::size_t>(std::find_if(first, column.values.end(), isGap) - column.values.begin());
        throw InputError(
            ColumnChoice::tr("row %1, column %2").arg(table.lines[column.firstRow + row]).arg(column.number),
            ColumnChoice::tr("An interval is missing. Fill it in, or delete the intervals after it."));
    }
}

/// The seconds in a column, with NaN for a gap.
std::vector<Seconds> secondsIn(const TableColumn& column, const std::optional<TableUnit>& chosenUnit)
{
    const TableUnit unit = chosenUnit.value_or(column.unit);
    if (!unit.isTime() && !unit.symbol.isEmpty())
        throw InputError(ColumnChoice::tr("“%1” is in %2, but the times of impacts are needed.")
                             .arg(ColumnChoice::labelOf(column), unit.symbol));
    if (unit.symbol.isEmpty() && isNamedAsOtherThanTime(column))
        throw InputError(ColumnChoice::tr("“%1” is not the name of a time, but the times of impacts are needed. If it "
                                          "does hold times, add “(s)” to its header.")
                             .arg(ColumnChoice::labelOf(column)));
    std::vector<Seconds> times = column.values;
    for (Seconds& time : times)
        time = std::isnan(time) ? time : unit.toBase(time);
    return times;
}

MeasuredSeries impactSeries(const QString& label, std::vector<Seconds> times, bool areIntervals)
{
    // phyphox shows a zero for each bounce that it has not heard yet.
    std::erase_if(times, [&](Seconds time) { return std::isnan(time) || (areIntervals && time <= 0); });
    if (areIntervals) {
        times.insert(times.begin(), 0);
        std::partial_sum(times.begin(), times.end(), times.begin());
    }
    // At each impact the ball's height is zero, and that is where its dot is drawn.
    std::vector<Vec2> points;
    points.reserve(times.size());
    for (const Seconds time : times)
        points.push_back({std::min(time, maxMeasuredValue), 0});
    return {label, QStringLiteral("m"), MeasuredPoints(std::move(points))};
}

/// The numbers across one row, up to its first gap or to the zeros at its end.
std::vector<double> valuesAcross(const std::vector<std::vector<double>>& columns, std::size_t row)
{
    std::vector<double> values;
    for (const std::vector<double>& column : columns) {
        if (row >= column.size() || std::isnan(column[row]) || (column[row] <= 0 && !values.empty()))
            break;
        values.push_back(column[row]);
    }
    return values;
}

/// Times rise and intervals fall, whatever one slip among them does.
bool mostlyRises(const std::vector<double>& values)
{
    std::ptrdiff_t excessOfRises = 0;
    for (std::size_t index = 1; index < values.size(); ++index)
        excessOfRises += values[index] > values[index - 1] ? 1 : -1;
    return excessOfRises > 0 || values.size() < 2;
}

/// Whether the intervals along the first rows shrink, as those of a drop do and those of repeated runs do not.
bool shrinksAlongRows(const std::vector<std::vector<double>>& columns)
{
    constexpr std::size_t rowsAsked = 20;
    constexpr Range usualRatio = {0.15, 0.97};
    constexpr double usualChange = 0.12;
    std::vector<double> ratios;
    for (std::size_t row = 0; row < std::min(rowsAsked, columns.front().size()); ++row) {
        std::vector<double> intervals = valuesAcross(columns, row);
        if (!intervals.empty() && mostlyRises(intervals)) {
            std::adjacent_difference(intervals.begin(), intervals.end(), intervals.begin());
            intervals.erase(intervals.begin());
        }
        for (std::size_t index = 1; index < intervals.size(); ++index)
            ratios.push_back(intervals[index] / intervals[index - 1]);
    }
    const double usual = medianOf(ratios);
    const auto isUsual = [&](double ratio) { return std::abs(ratio - usual) < usualChange; };
    // Two balls side by side also have a steady ratio in their first rows, but then the columns shrink steadily too.
    const std::vector<double>& first = columns.front();
    const bool shrinksDownwards = first.size() > columns.size()
                                  && std::ranges::adjacent_find(first, std::less_equal()) == first.end()
                                  && !std::ranges::all_of(ratios, isUsual);
    return usualRatio.contains(usual) && 2 * std::ranges::count_if(ratios, isUsual) >= std::ssize(ratios)
           && !shrinksDownwards;
}

} // namespace

Columns ImpactColumns::acrossRows(const DataTable& table)
{
    Columns suitable = isRecordOfMotion(table) ? Columns() : impactColumns(table);
    std::erase_if(suitable, [&](std::size_t index) { return isNamedAsOtherThanTime(table.columns[index]); });
    std::ranges::sort(suitable);
    for (Columns rest = suitable; !rest.empty();) {
        const TableColumn& first = table.columns[rest.front()];
        Columns group;
        std::vector<std::vector<double>> values;
        std::erase_if(rest, [&](std::size_t index) {
            const TableColumn& column = table.columns[index];
            if (column.firstRow != first.firstRow || stemOf(column) != stemOf(first))
                return false;
            group.push_back(index);
            values.push_back(column.values);
            return true;
        });
        if (group.size() > (first.name.isEmpty() ? 3 : 1) && shrinksAlongRows(values))
            return group;
    }
    return {};
}

std::vector<Columns> ImpactColumns::candidates(const DataTable& table)
{
    const Columns across = acrossRows(table);
    return across.empty() ? eachAlone(impactColumns(table)) : std::vector<Columns>{across};
}

Measurements ImpactColumns::extract(const DataTable& table, const ColumnChoice& choice, QStringList& notes)
{
    if (choice.values.empty())
        throw InputError(ColumnChoice::tr("Choose a column of values."));
    std::vector<std::vector<Seconds>> columns;
    for (const std::size_t index : choice.values)
        columns.push_back(secondsIn(ColumnChoice::soundColumn(table, index), choice.valueUnit));
    const TableColumn& first = table.columns[choice.values.front()];
    const QString label = ColumnChoice::labelOf(first);
    if (columns.size() == 1) {
        if (std::ranges::count(acrossRows(table), choice.values.front()) > 0)
            throw InputError(
                ColumnChoice::tr("Each row seems to hold the intervals of one drop. Choose all their columns."));
        const bool areIntervals = holdsFlightTimes(first);
        if (areIntervals) {
            checkNoIntervalIsMissing(table, first);
            notes.append(ColumnChoice::tr("“%1” was taken for intervals, which were added up.").arg(label));
        } else {
            ColumnChoice::checkOrder(table, first);
        }
        return {{impactSeries(label, columns.front(), areIntervals)}};
    }

    Measurements measurements;
    for (std::size_t row = 0; row < columns.front().size(); ++row) {
        const std::vector<Seconds> times = valuesAcross(columns, row);
        if (times.empty())
            continue;
        if (std::ssize(measurements.otherRuns) == maxOtherRuns)
            throw InputError(ColumnChoice::tr("The table holds too many runs."));
        const QString name = ColumnChoice::tr("Row %1").arg(table.lines[first.firstRow + row]);
        (measurements.isEmpty() ? measurements.series : measurements.otherRuns.emplace_back())
            .push_back(impactSeries(name, times, !mostlyRises(times)));
    }
    notes.append(ColumnChoice::tr("Each row was taken for one drop."));
    return measurements;
}

} // namespace carom
