#include "physics/model/measurements/ColumnChoice.h"

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace carom {

const TableColumn& ColumnChoice::soundColumn(const DataTable& table, std::size_t index)
{
    const TableColumn& column = table.columns.at(index);
    if (!column.flaw.isEmpty())
        throw InputError(column.flaw);
    return column;
}

/// Times may run either way, but not both: that is a slip of the pen, or a second run without a header.
void ColumnChoice::checkOrder(const DataTable& table, const TableColumn& column)
{
    const std::vector<double> times = numbersOf(column);
    std::ptrdiff_t excessOfRises = 0;
    for (std::size_t index = 1; index < times.size(); ++index)
        excessOfRises += times[index] >= times[index - 1] ? 1 : -1;
    double last = times.front();
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        const double time = column.values[row];
        if (excessOfRises >= 0 ? time < last : time > last) {
            throw InputError(
                ColumnChoice::tr("row %1, column %2").arg(table.lines[column.firstRow + row]).arg(column.number),
                ColumnChoice::tr("The time goes from %1 to %2, against the order of the other rows.")
                    .arg(formatPlain(last), formatPlain(time)));
        }
        last = std::isnan(time) ? last : time;
    }
}

QString ColumnChoice::labelOf(const TableColumn& column)
{
    return column.name.isEmpty() ? tr("Column %1").arg(column.number) : column.name;
}

std::size_t ColumnChoice::find(const DataTable& table, const QString& headerOrNumber)
{
    const auto loose = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_KC).simplified().remove(u' ').toCaseFolded();
    };
    const QString wanted = loose(headerOrNumber);
    // The first way that finds any column decides.
    const std::initializer_list<std::function<bool(const TableColumn&)>> ways = {
        [&](const TableColumn& column) { return QString::number(column.number) == wanted; },
        [&](const TableColumn& column) { return column.header == headerOrNumber; },
        [&](const TableColumn& column) { return loose(column.header) == wanted || loose(column.name) == wanted; },
        [&](const TableColumn& column) {
            return std::ranges::any_of(column.aliases, [&](const QString& alias) { return loose(alias) == wanted; });
        },
    };
    for (const std::function<bool(const TableColumn&)>& matches : ways) {
        QStringList numbers;
        for (const TableColumn& column : table.columns) {
            if (!wanted.isEmpty() && matches(column))
                numbers.append(QString::number(column.number));
        }
        if (numbers.size() > 1)
            throw InputError(tr("Columns %1 are all called “%2”. Give the number of the one that you mean.")
                                 .arg(numbers.join(", "), headerOrNumber));
        if (numbers.size() == 1)
            return static_cast<std::size_t>(std::ranges::find_if(table.columns, matches) - table.columns.begin());
    }
    constexpr qsizetype maxListed = 12;
    QStringList list;
    for (const TableColumn& column : table.columns)
        list.append(column.header.isEmpty() ? QString::number(column.number)
                                            : QStringLiteral("%1 “%2”").arg(column.number).arg(column.header));
    if (list.size() > maxListed)
        list = list.first(maxListed) << QStringLiteral("…");
    throw InputError(
        tr("There is no column “%1” with numbers. The columns are %2.").arg(headerOrNumber, list.join(", ")));
}

Measurements ColumnChoice::extract(const DataTable& table, QStringList& notes) const
{
    if (values.empty() || std::ranges::count(values, noColumn) > 0)
        throw InputError(tr("Choose a column of values."));
    if (std::ssize(values) > maxMeasuredSeries)
        throw InputError(tr("Choose at most %1 columns.").arg(maxMeasuredSeries));
    Measurements measurements;
    if (argument) {
        const TableUnit unit = argumentUnit.value_or(table.columns.at(*argument).unit);
        if (argumentUnit || !unit.symbol.isEmpty())
            measurements.argumentUnit = unit.base;
    }
    for (const std::size_t index : values) {
        const TableColumn& column = soundColumn(table, index);
        const TableUnit unit = valueUnit.value_or(column.unit);
        const std::vector<double> arguments = argumentsFor(table, index, notes);
        std::vector<Vec2> points;
        for (std::size_t row = 0; row < std::min(arguments.size(), column.values.size()); ++row) {
            if (!std::isnan(arguments[row]) && !std::isnan(column.values[row]))
                points.push_back(
                    {std::clamp(arguments[row], -maxMeasuredValue, maxMeasuredValue), unit.toBase(column.values[row])});
        }
        if (points.empty())
            throw InputError(tr("No row has both a time and a value in “%1”.").arg(labelOf(column)));
        measurements.series.push_back({labelOf(column), unit.base, MeasuredPoints(std::move(points))});
    }
    notes.removeDuplicates();
    return measurements;
}

std::vector<double> ColumnChoice::argumentsFor(const DataTable& table, std::size_t column, QStringList& notes) const
{
    if (rate) {
        // Frame numbers tell of skipped frames, which the count of rows would not.
        const std::optional<std::size_t> frames = frameColumnFor(table, column);
        std::vector<double> times = frames ? soundColumn(table, *frames).values : table.columns[column].values;
        if (!frames)
            std::iota(times.begin(), times.end(), 0.0);
        const double first = frames ? numbersOf(table.columns[*frames]).front() : 0;
        for (double& time : times)
            time = (time - first) / *rate;
        return times;
    }

    const std::optional<std::size_t> chosen = argument ? argument : timeColumnFor(table, column);
    if (!chosen)
        throw MissingTime(
            tr("The table has no column of times, so it needs a rate: how many rows were taken each second."));
    const TableColumn& source = soundColumn(table, *chosen);
    if (*chosen == column)
        throw InputError(tr("“%1” cannot be both the time and the values.").arg(labelOf(source)));
    if (source.firstRow != table.columns[column].firstRow)
        throw InputError(
            tr("“%1” and “%2” belong to different runs.").arg(labelOf(source), labelOf(table.columns[column])));
    if (!argument && !isNamedAsTime(source) && !isNamedAsInterval(source))
        notes.append(tr("“%1” was taken for the time in seconds.").arg(labelOf(source)));

    const TableUnit unit = argumentUnit.value_or(source.unit);
    std::vector<double> arguments = source.values;
    for (double& value : arguments)
        value = unit.toBase(value);
    if (!unit.isTime() && (argumentUnit || !unit.symbol.isEmpty()))
        return arguments;
    if (!holdsIntervals(source)) {
        checkOrder(table, source);
        return arguments;
    }
    notes.append(tr("“%1” was taken for intervals, which were added up.").arg(labelOf(source)));
    Seconds sum = 0;
    for (double& value : arguments) {
        sum += std::isnan(value) ? 0 : value;
        value = sum;
    }
    return arguments;
}

Columns ColumnChoice::inRoles(const Columns& listed, const LabExperiment& experiment)
{
    Columns columns;
    auto next = listed.begin();
    for (const ColumnRole& role : experiment.roles) {
        if (next != listed.end())
            columns.push_back(listed.size() >= role.listedFrom ? *next++ : noColumn);
    }
    columns.insert(columns.end(), next, listed.end());
    return columns;
}

Measurements ColumnChoice::extractTrials(const DataTable& table, const LabExperiment& experiment,
                                         QStringList& notes) const
{
    if (values.size() > experiment.roles.size() && !experiment.roles.back().repeats)
        throw InputError(tr("Choose at most %1 columns.").arg(experiment.roles.size()));
    // A unit is often written only over the first of the columns that share it.
    const auto unitAt = [&](std::size_t place) {
        const QLatin1String wanted(experiment.roleAt(place).unit);
        TableUnit unit = table.columns.at(values[place]).unit;
        for (const std::size_t other : values) {
            if (unit.symbol.isEmpty() && other != noColumn && table.columns.at(other).unit.base == wanted)
                unit = table.columns[other].unit;
        }
        return valueUnit && valueUnit->base == wanted ? *valueUnit : unit;
    };
    Measurements measurements = {.argumentUnit = {}};
    const TableColumn* first = nullptr;
    for (std::size_t place = 0; place < std::max(values.size(), experiment.roles.size()); ++place) {
        const ColumnRole& role = experiment.roleAt(place);
        if (place >= values.size() || values[place] == noColumn) {
            if (role.listedFrom == 1)
                throw InputError(tr("Choose a column for “%1”.").arg(translated(role.title)));
            continue;
        }
        const TableColumn& column = soundColumn(table, values[place]);
        first = first ? first : &column;
        if (column.firstRow != first->firstRow)
            throw InputError(tr("“%1” and “%2” belong to different runs.").arg(labelOf(*first), labelOf(column)));
        const TableUnit unit = unitAt(place);
        if (column.unit.symbol.isEmpty() && !unit.symbol.isEmpty() && !valueUnit)
            notes.append(tr("Columns without a unit were taken to be in %1.").arg(unit.symbol));
        std::vector<Vec2> points;
        for (std::size_t row = 0; row < column.values.size(); ++row) {
            if (!std::isnan(column.values[row]))
                points.push_back({static_cast<double>(row + 1), unit.toBase(column.values[row])});
        }
        measurements.series.push_back(
            {labelOf(column), unit.base, MeasuredPoints(std::move(points)), {}, role.key, unit.symbol});
    }
    if (std::ssize(measurements.series) > maxMeasuredSeries)
        throw InputError(tr("Choose at most %1 columns.").arg(maxMeasuredSeries));
    notes.removeDuplicates();
    return measurements;
}

} // namespace carom
