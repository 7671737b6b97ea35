#include "physics/model/files/CurveTable.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <limits>
#include <set>

namespace carom {
namespace {

constexpr int tableFigures = 4;
/// Beyond this many decimals, a column is written with powers of ten.
constexpr int maxTableDecimals = 9;

/// The decimals at which a value of this size has `tableFigures` figures.
int decimalsForSize(double size)
{
    return size > 0 ? std::max(0, tableFigures - 1 - static_cast<int>(std::floor(std::log10(size)))) : 0;
}

/// All the values of a column have the same decimals, which its largest value decides.
int decimalsOf(const CurveTable::Column& column, Range time)
{
    double size = 0;
    for (const Vec2 point : column.series.polyline(time, 1))
        size = std::fmax(size, std::abs(point.y));
    return column.dimension == Dimension::Count ? 0 : decimalsForSize(size);
}

QByteArray valueCell(std::optional<double> value, int decimals)
{
    if (!value)
        return {};
    if (decimals > maxTableDecimals)
        return QByteArray::number(*value, 'e', tableFigures - 1);
    const bool isZero = std::abs(*value) <= 0.5 * std::pow(10.0, -decimals);
    return QByteArray::number(isZero ? 0.0 : *value, 'f', decimals);
}

/// The times of the points at which a force differs from that of a neighbouring point, by as much as the table shows.
std::vector<Seconds> timesOfChange(const Series& force, Range time, int decimals)
{
    const double visible = 0.5 * std::pow(10.0, -decimals);
    std::vector<Seconds> times;
    for (std::size_t index = 1; index < force.size(); ++index) {
        const Vec2 before = force.point(index - 1);
        const Vec2 after = force.point(index);
        if (!(std::abs(after.y - before.y) > visible) && (before.y == 0) == (after.y == 0))
            continue;
        for (const Seconds at : {before.x, after.x}) {
            if (time.contains(at) && (times.empty() || at > times.back()))
                times.push_back(at);
        }
    }
    return times;
}

/// The decimals that keep these times apart, so finely that rounding them leaves the area under a force as it is.
int decimalsToResolve(const std::vector<Seconds>& times)
{
    constexpr std::size_t stride = 4; // Two neighbouring points may all but coincide.
    constexpr double partsOfStride = 100;
    constexpr Seconds finest = 1e-12;
    Seconds shortest = 1;
    for (std::size_t index = stride; index < times.size(); ++index)
        shortest = std::min(shortest, times[index] - times[index - stride]);
    return static_cast<int>(std::ceil(-std::log10(std::max(finest, shortest / partsOfStride))));
}

/// The decimals with which every multiple of the step is written exactly, or else to a thousandth of the step.
int decimalsOfStep(Seconds step)
{
    const int most = decimalsForSize(step);
    int decimals = 0;
    while (decimals < most && QByteArray::number(step, 'f', decimals).toDouble() != step)
        ++decimals;
    return decimals;
}

QByteArray titleRow(const CsvFormat& format, const QStringList& titles)
{
    QByteArray row;
    for (const QString& title : titles)
        row += format.labelCell(title);
    return row.chopped(1) + '\n';
}

} // namespace

Seconds CurveTable::usualStep() const
{
    constexpr double usualRows = 100;
    constexpr Seconds forNoRun = 0.1;
    // Writing the step out and reading it back removes what rounding adds to a power of ten.
    return time.high > time.low ? QByteArray::number(roundStep((time.high - time.low) / usualRows)).toDouble()
                                : forNoRun;
}

void CurveTable::checkStep(Seconds step) const
{
    if (step <= 0)
        throw InputError(tr("The time step must be greater than zero."));
    if (const double rows = (time.high - time.low) / step; rows > maxRows)
        throw InputError(
            tr("This step gives %1 rows, and the limit is %2. Take a longer step, or zoom in on the chart.")
                .arg(formatValue(rows), formatPlain(maxRows)));
}

QByteArray CurveTable::write(const CsvFormat& format, Seconds step) const
{
    return head(format, step, std::numeric_limits<qsizetype>::max()).text;
}

CurveTable::Head CurveTable::head(const CsvFormat& format, Seconds step, qsizetype rows) const
{
    checkStep(step);
    constexpr double rounding = 1e-6; // In steps.
    const int stepDecimals = decimalsOfStep(step);
    std::set<Seconds> times;
    const double first = std::max(0.0, std::ceil(time.low / step - rounding));
    for (int row = 0; first + row <= time.high / step + rounding; ++row) {
        const Seconds rounded = QByteArray::number((first + row) * step, 'f', stepDecimals).toDouble();
        times.insert(std::clamp(rounded, time.low, time.high));
    }

    QStringList titles = {tr("Time (s)")};
    std::vector<int> decimals;
    std::set<Seconds> contactTimes;
    int timeDecimals = stepDecimals;
    for (const Column& column : columns) {
        titles.append(column.title);
        decimals.push_back(decimalsOf(column, time));
        if (column.dimension != Dimension::Force && column.dimension != Dimension::Acceleration)
            continue;
        const std::vector<Seconds> changes = timesOfChange(column.series, time, decimals.back());
        contactTimes.insert(changes.begin(), changes.end());
        if (!changes.empty())
            timeDecimals = std::max(timeDecimals, decimalsToResolve(changes));
    }
    times.insert(contactTimes.begin(), contactTimes.end());

    using Place = std::pair<Seconds, Series::Side>;
    const auto rowAt = [&](Place place) {
        QByteArray row = QByteArray::number(place.first, 'f', timeDecimals);
        for (std::size_t index = 0; index < columns.size(); ++index)
            row +=
                format.separator + valueCell(columns[index].series.valueAt(place.first, place.second), decimals[index]);
        return row.replace('.', format.decimalMark).append('\n');
    };
    // Only rows whose times are written alike can repeat each other.
    const Seconds writtenAlike = 0.999 * std::pow(10.0, -timeDecimals);
    Head table = {titleRow(format, titles)};
    std::optional<Place> previous;
    for (const Seconds at : times) {
        // Where a force jumps, two rows have the same time, and the first has the values before the jump.
        for (const Place& place : {Place(at, Series::Side::Before), Place(at, Series::Side::After)}) {
            if (place.second == Series::Side::Before && !contactTimes.contains(at))
                continue;
            const bool repeats = previous && at - previous->first < writtenAlike && rowAt(place) == rowAt(*previous);
            previous = place;
            if (!repeats && ++table.rowCount <= rows)
                table.text += rowAt(place);
        }
    }
    return table;
}

QByteArray CurveTable::writePoints(const CsvFormat& format, const QString& xTitle, const QString& yTitle,
                                   std::span<const Vec2> points)
{
    constexpr int typedFigures = 9;
    QByteArray rows;
    for (const Vec2 point : points)
        rows += QByteArray::number(point.x, 'g', typedFigures) + format.separator
                + valueCell(point.y, decimalsForSize(std::abs(point.y))) + '\n';
    return titleRow(format, {xTitle, yTitle}) + rows.replace('.', format.decimalMark);
}

} // namespace carom
