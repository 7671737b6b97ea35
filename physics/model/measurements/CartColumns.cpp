#include "physics/model/measurements/CartColumns.h"

#include "physics/model/measurements/CollisionSearch.h"
#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/Coordinates.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// The number in "Run #2" or "Versuch 2", or an empty text.
QString runNumberOf(const TableColumn& column)
{
    static const QRegularExpression run(
        QStringLiteral(R"((?<!\pL)(?:run|trial|try|data ?set|lauf|durchlauf|durchgang|versuch|messung|messreihe|)"
                       R"(essai|mesure|s[ée]rie|ensayo|prueba|intento)[\s#_.°ºn]*(\d+))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return run.match(column.header).captured(1);
}

bool sharesTimes(const DataTable& table, std::size_t first, std::size_t second)
{
    return table.columns[first].firstRow == table.columns[second].firstRow
           && timeColumnFor(table, first) == timeColumnFor(table, second);
}

/// Each cart may have its own column of times. But where the same times serve two positions, they mark a whole run.
bool areOfDifferentRuns(const DataTable& table, std::size_t first, std::size_t second)
{
    const QString firstRun = runNumberOf(table.columns[first]);
    const QString secondRun = runNumberOf(table.columns[second]);
    if (!firstRun.isEmpty() && !secondRun.isEmpty())
        return firstRun != secondRun;
    if (sharesTimes(table, first, second))
        return false;
    const auto hasPartner = [&](std::size_t column) {
        const TableColumn& own = table.columns[column];
        const auto isPartner = [&](std::size_t other) {
            return other != column && sharesTimes(table, column, other) && table.columns[other].unit == own.unit
                   && CoordinateName::of(table.columns[other]).axis == CoordinateName::of(own).axis;
        };
        return std::ranges::any_of(positionColumns(table), isPartner);
    };
    return hasPartner(first) && hasPartner(second);
}

/// The second body's mean velocity relative to the first's, before the collision (x) and after it (y).
std::optional<Vec2> relativeVelocities(const DataTable& table, const ColumnChoice& choice, const Fit& fit)
{
    const FittedCollision& collision = std::get<FittedCollision>(fit.motion);
    QStringList notes;
    const Measurements measurements = choice.extract(table, notes);
    Vec2 relative;
    for (std::size_t cart = 0; cart < 2; ++cart) {
        std::vector<Vec2> points = measurements.series[cart].points.all();
        removeLostPoints(points);
        points = withoutGlitches(samplesIn(points, fit.window));
        const Line before = Line::through(samplesIn(points, {fit.window.low, collision.contact.low}));
        const Line after = Line::through(samplesIn(points, {collision.contact.high, fit.window.high}));
        if (before.sumOfSquaredTimes <= 0 || after.sumOfSquaredTimes <= 0)
            return std::nullopt;
        relative += Vec2{before.slope, after.slope} * (cart == 0 ? -1 : collision.secondDirection);
    }
    return relative;
}

} // namespace

QString CartColumns::mismatchOf(const DataTable& table, std::size_t first, std::size_t second)
{
    const QString firstLabel = ColumnChoice::labelOf(table.columns[first]);
    const QString secondLabel = ColumnChoice::labelOf(table.columns[second]);
    const QChar firstAxis = CoordinateName::of(table.columns[first]).axis;
    const QChar secondAxis = CoordinateName::of(table.columns[second]).axis;
    if (!firstAxis.isNull() && !secondAxis.isNull() && firstAxis != secondAxis)
        return tr("“%1” and “%2” lie along different axes. Two carts need the same coordinate of two bodies.")
            .arg(firstLabel, secondLabel);
    if (areOfDifferentRuns(table, first, second))
        return ColumnChoice::tr("“%1” and “%2” belong to different runs.").arg(firstLabel, secondLabel);
    return {};
}

std::vector<Columns> CartColumns::pairsIn(const DataTable& table)
{
    const Columns columns = positionColumns(table);
    // Judging a pair may read the whole table, so a very wide one is searched only among its likeliest columns.
    constexpr std::size_t maxColumns = 24;
    constexpr std::size_t maxPairs = 10;
    const auto pairOf = [&](std::size_t first, std::size_t second) {
        return std::vector{std::min(columns[first], columns[second]), std::max(columns[first], columns[second])};
    };
    std::vector<Columns> pairs;
    for (std::size_t first = 0; first < std::min(columns.size(), maxColumns) && pairs.size() < maxPairs; ++first) {
        for (std::size_t second = first + 1; second < std::min(columns.size(), maxColumns); ++second) {
            if (mismatchOf(table, columns[first], columns[second]).isEmpty())
                pairs.push_back(pairOf(first, second));
        }
    }
    if (pairs.empty() && columns.size() > 1)
        pairs.push_back(pairOf(0, 1));
    return pairs;
}

/// The restitution is −w′·n / w·n, where w and w′ are the relative velocities before and after, and the line of centres
/// n lies along w′ − w. One coordinate gives the same value only if w and w′ are parallel, or n lies along its axis.
void CartColumns::checkHeadOn(const DataTable& table, const ColumnChoice& choice, const Fit& fit)
{
    const QChar ownAxis = CoordinateName::of(table.columns[choice.values.front()]).axis;
    const std::optional<Vec2> along = ownAxis.isNull() ? std::nullopt : relativeVelocities(table, choice, fit);
    if (!along)
        return;
    const double changeAlong = along->y - along->x;
    Vec2 projected = *along * changeAlong;
    for (const QChar axis : {u'x', u'y', u'z'}) {
        const std::optional<std::size_t> first = otherAxisOf(table, choice.values.front(), axis);
        const std::optional<std::size_t> second = otherAxisOf(table, choice.values.back(), axis);
        if (axis == ownAxis || !first || !second || first == second)
            continue;
        ColumnChoice sideways = choice;
        sideways.values = {*first, *second};
        if (const std::optional<Vec2> across = relativeVelocities(table, sideways, fit))
            projected += *across * (across->y - across->x);
    }
    constexpr double harmlessError = 0.005;
    if (std::abs(projected.y / projected.x - along->y / along->x)
        > std::max(harmlessError, fit.restitution.uncertainty))
        throw InputError(tr("The collision is a glancing one: the bodies leave the line on which they met. One "
                            "coordinate would give a wrong e, and this experiment needs a head-on collision."));
}

Measurements CartColumns::alongTrack(const DataTable& table, const ColumnChoice& choice, QStringList& notes)
{
    Measurements measurements = choice.extract(table, notes);
    std::vector<MeasuredPath> paths;
    std::vector<Vec3> ways;
    for (const std::size_t column : choice.values) {
        const std::vector<Vec3>& positions = paths.emplace_back(MeasuredPath::around(table, choice, column)).positions;
        if (positions.empty())
            return measurements;
        constexpr std::size_t parts = 20;
        const std::size_t lag = 1 + positions.size() / parts;
        for (std::size_t index = lag; index < positions.size(); index += 1 + lag / parts)
            ways.push_back(positions[index] - positions[index - lag]);
    }
    projectSeries(measurements, paths, commonDirection(ways), notes);
    return measurements;
}

void CartColumns::checkPair(const DataTable& table, const ColumnChoice& choice)
{
    if (const QString mismatch = mismatchOf(table, choice.values.front(), choice.values.back()); !mismatch.isEmpty())
        throw InputError(mismatch);
}

} // namespace carom
