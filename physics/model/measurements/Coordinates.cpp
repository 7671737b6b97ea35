#include "physics/model/measurements/Coordinates.h"

#include "physics/model/measurements/Fit.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace carom {

CoordinateName CoordinateName::of(const TableColumn& column)
{
    static const QRegularExpression letter(
        QStringLiteral(R"((?:(?<!\pL)[xyzXYZ]|(?<=\p{Ll})[XYZ])(?=[abAB]?(?!\pL)))"));
    const qsizetype place = column.name.lastIndexOf(letter);
    if (place < 0)
        return {{}, column.name};
    return {column.name[place].toLower(), QString(column.name).remove(place, 1)};
}

std::optional<std::size_t> otherAxisOf(const DataTable& table, std::size_t column, QChar axis)
{
    const CoordinateName own = CoordinateName::of(table.columns[column]);
    const std::ptrdiff_t usualOffset = axis.unicode() - own.axis.unicode();
    const auto distanceOf = [&](std::size_t index) {
        return std::abs(static_cast<std::ptrdiff_t>(index) - static_cast<std::ptrdiff_t>(column) - usualOffset);
    };
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const TableColumn& other = table.columns[index];
        const CoordinateName name = CoordinateName::of(other);
        if (name.axis == axis && name.body == own.body && other.unit.base == table.columns[column].unit.base
            && other.firstRow == table.columns[column].firstRow && other.flaw.isEmpty()
            && (!nearest || distanceOf(index) < distanceOf(*nearest)))
            nearest = index;
    }
    return nearest;
}

MeasuredPath MeasuredPath::of(const std::vector<std::vector<Vec2>>& coordinates)
{
    MeasuredPath path;
    // All are in order of time, so each is gone through once.
    std::vector<Samples> later(coordinates.begin(), coordinates.end());
    for (const Vec2 first : coordinates.front()) {
        std::array<double, 3> position = {first.y};
        bool isWhole = true;
        for (std::size_t axis = 1; axis < coordinates.size() && isWhole; ++axis) {
            Samples& rest = later[axis];
            while (!rest.empty() && rest.front().x < first.x)
                rest = rest.subspan(1);
            isWhole = !rest.empty() && rest.front().x == first.x;
            position[axis] = isWhole ? rest.front().y : 0;
        }
        if (isWhole) {
            path.times.push_back(first.x);
            path.positions.push_back({position[0], position[1], position[2]});
        }
    }
    return path;
}

MeasuredPath MeasuredPath::around(const DataTable& table, ColumnChoice choice, std::size_t column)
{
    const QChar own = CoordinateName::of(table.columns[column]).axis;
    choice.values = {column};
    for (const QChar axis : {u'x', u'y', u'z'}) {
        if (const std::optional<std::size_t> other = otherAxisOf(table, column, axis); other && axis != own)
            choice.values.push_back(*other);
    }
    if (own.isNull() || choice.values.size() == 1)
        return {};
    std::vector<std::vector<Vec2>> coordinates;
    try {
        QStringList notes;
        for (const MeasuredSeries& series : choice.extract(table, notes).series)
            removeLostPoints(coordinates.emplace_back(series.points.all()));
    } catch (const InputError&) {
        return {}; // The chosen column is still of use by itself.
    }
    return of(coordinates);
}

std::vector<Vec2> MeasuredPath::along(Vec3 direction) const
{
    std::vector<Vec2> points(times.size());
    for (std::size_t index = 0; index < points.size(); ++index)
        points[index] = {times[index], dot(positions[index], direction)};
    return points;
}

PrincipalAxis PrincipalAxis::of(std::span<const Vec3> vectors, double trustedShare)
{
    if (vectors.empty())
        return {};
    std::vector<double> lengths(vectors.size());
    std::ranges::transform(vectors, lengths.begin(), [](Vec3 vector) { return length(vector); });
    const auto cap = lengths.begin() + static_cast<std::ptrdiff_t>(trustedShare * static_cast<double>(lengths.size()));
    std::ranges::nth_element(lengths, cap);
    if (!(*cap > 0))
        return {};
    std::array<Vec3, 3> moments = {};
    for (const Vec3 vector : vectors) {
        const Vec3 capped = vector * (*cap / std::max(*cap, length(vector)));
        moments = {moments[0] + capped * capped.x, moments[1] + capped * capped.y, moments[2] + capped * capped.z};
    }
    // The power method finds the principal axis of the second moments. Their longest row is a good start.
    constexpr int iterations = 30;
    Vec3 image = std::ranges::max(moments, {}, [](Vec3 row) { return length(row); });
    Vec3 direction;
    for (int iteration = 0; iteration < iterations; ++iteration) {
        direction = image / std::copysign(length(image), image.x);
        image = {dot(moments[0], direction), dot(moments[1], direction), dot(moments[2], direction)};
    }
    return {direction, length(image) / (moments[0].x + moments[1].y + moments[2].z)};
}

std::optional<Vec3> commonDirection(std::span<const Vec3> vectors)
{
    constexpr double minShare = 0.95;
    const PrincipalAxis axis = PrincipalAxis::of(vectors, 0.9);
    return axis.share > minShare ? std::optional(axis.direction) : std::nullopt;
}

void projectSeries(Measurements& measurements, std::span<const MeasuredPath> paths, std::optional<Vec3> direction,
                   QStringList& notes)
{
    // At a smaller angle, the chosen axis gives velocities that are less than 0.25 % too low.
    constexpr double harmlessDegrees = 4;
    const double degrees = direction ? toDegrees(std::acos(std::min(1.0, direction->x))) : 0;
    if (!direction || degrees < harmlessDegrees)
        return;
    for (std::size_t body = 0; body < paths.size(); ++body)
        measurements.series[body].points = MeasuredPoints(paths[body].along(*direction));
    notes.append(Fit::tr("The motion lies at %1° to the axis of “%2”, so it was measured along its own direction.")
                     .arg(QString::number(std::lround(degrees)), measurements.series.front().label));
}

} // namespace carom
