// Heights read off a ruler. A ball that falls from H rebounds to e² H, so e is the root of a line's slope.

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/FindingsJson.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Proportion.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/Resolution.h"
#include "physics/model/measurements/StatedDrop.h"
#include "physics/model/text/NumberFormat.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace carom {
namespace {

bool isNamedAsDrop(const TableColumn& column)
{
    static const QRegularExpression words =
        anyWord(R"(drop\pL*|releas\pL*|initial\pL*|start\pL*|fall\pL*|anfang\pL*|ausgang\pL*|abwurf\pL*|chute|lâcher|)"
                R"(départ|caída|inicial|before|vorher|avant|antes|h ?_?[0₀io](?!\d))");
    return column.name.contains(words);
}

bool isNamedAsRebound(const TableColumn& column)
{
    static const QRegularExpression words = anyWord(
        R"(rebound\pL*|bounc\pL*|final\pL*|\pL*(sprung|prall|steig)\pL*|rebond\pL*|rebote|after|nachher|après|después)");
    return column.name.contains(words);
}

bool isNamedAsDropAlone(const TableColumn& column)
{
    return isNamedAsDrop(column) && !isNamedAsRebound(column);
}

/// The numbers of trials or of bounces, which may start again for each drop height.
bool numbersTrials(const TableColumn& column)
{
    if (!column.unit.symbol.isEmpty())
        return false;
    const auto isNoCount = [](double last, double next) {
        constexpr double mostSkipped = 2;
        return next != std::floor(next) || (next > 1 && (next < last || next > last + 1 + mostSkipped));
    };
    const std::vector<double> numbers = numbersOf(column);
    const auto countsWithout = [&](std::ptrdiff_t slip) {
        std::vector<double> rest = numbers;
        if (slip < std::ssize(rest))
            rest.erase(rest.begin() + slip);
        return (rest.front() == 0 || rest.front() == 1) && std::ranges::adjacent_find(rest, isNoCount) == rest.end();
    };
    // In a longer column, one of the two numbers that break the count may be a slip.
    constexpr std::size_t enoughForASlip = 4;
    const std::ptrdiff_t breaksAt = std::ranges::adjacent_find(numbers, isNoCount) - numbers.begin();
    return isCounter(column)
           || (!isNamedAsDrop(column)
               && (countsWithout(std::ssize(numbers))
                   || (numbers.size() >= enoughForASlip && (countsWithout(breaksAt) || countsWithout(breaksAt + 1)))));
}

/// The columns of the first run that may hold heights as they were read. A mean counts only in place of its repeats.
Columns rulerColumns(const DataTable& table)
{
    static const QRegularExpression others = anyWord(
        R"(mass[ea]?|masa|weight|temp\pL*|press\pL*|druck|diam\pL*|durchmesser|radius|speed|veloci\pL+|group\pL*|gruppe)");
    Columns columns;
    Columns means;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const TableColumn& column = table.columns[index];
        if (column.firstRow != table.columns.front().firstRow || !column.unit.mayBeLength() || numbersTrials(column)
            || isNamedAsTime(column) || isNamedAsInterval(column) || column.name.contains(others))
            continue;
        // A "max height" is read, and not worked out.
        static const QRegularExpression highest = anyWord("max");
        const TableColumn plain = {.name = QString(column.name).remove(highest)};
        if (!isNamedAsWorkedOut(plain))
            columns.push_back(index);
        else if (isNamedAsMean(column))
            means.push_back(index);
    }
    if (columns.size() < 2 && !means.empty() && (columns.empty() || isNamedAsDrop(table.columns[columns.front()])))
        columns.push_back(means.front());
    return columns;
}

/// The median of a column's values divided by those of another, and their scatter about it.
struct HeightRatio {
    double usual = 0;
    double deviation = 0;
    double count = 0;

    HeightRatio(const TableColumn& column, const TableColumn& divisor)
    {
        const bool haveUnits = column.unit.isLength() && divisor.unit.isLength();
        std::vector<double> ratios;
        for (std::size_t row = 0; row < std::min(column.values.size(), divisor.values.size()); ++row) {
            if (const double ratio = column.values[row] / divisor.values[row]; std::isfinite(ratio))
                ratios.push_back(ratio * (haveUnits ? column.unit.factor / divisor.unit.factor : 1));
        }
        usual = medianOf(ratios);
        count = static_cast<double>(ratios.size());
        for (double& ratio : ratios)
            ratio = std::abs(ratio - usual);
        deviation = deviationsPerMedian * medianOf(ratios);
    }

    bool isOfRebounds() const { return usual > 0 && usual < 0.99 && deviation < 0.3 * usual; }
    bool agreesWith(const HeightRatio& other) const
    {
        const double error = std::hypot(deviation, other.deviation) / std::sqrt(std::min(count, other.count));
        constexpr double byEye = 0.06; // One pupil's readings of one rebound differ by up to this share of it.
        return std::abs(usual - other.usual) < std::max((count < 3 ? 2 : 1) * byEye * usual, 4 * error);
    }
};

/// Whether a ratio is more nearly that of the next bounce than that of a repeat.
bool isNextBounce(double ratioToLast, double ratioOfFirstBounce)
{
    return ratioOfFirstBounce < 0.95 && std::abs(std::log(ratioToLast) / std::log(ratioOfFirstBounce) - 1) < 0.35;
}

/// One set of columns for each ball that was dropped from the heights in this column.
std::vector<Columns> ballsDroppedFrom(const DataTable& table, std::size_t drop)
{
    const TableColumn& dropColumn = table.columns[drop];
    std::vector<Columns> balls;
    for (const std::size_t index : rulerColumns(table)) {
        const TableColumn& column = table.columns[index];
        if (index > drop && !balls.empty() && isNamedAsDropAlone(column))
            break;
        const HeightRatio ratio(column, dropColumn);
        if (index == drop || !(ratio.isOfRebounds() || isNamedAsRebound(column)))
            continue;
        const auto belongsTo = [&](const Columns& ball) {
            const TableColumn& last = table.columns[ball.back()];
            const HeightRatio first(table.columns[ball[1]], dropColumn);
            const bool isNamedAlike = stemOf(column) == stemOf(last);
            // Columns of different names, such as "Tennis" and "Golf", are repeats only if each names a try.
            static const QRegularExpression tries =
                anyWord(R"(trial|try|attempt|repeat|test|run|first|second|third|)"
                        R"(versuch|messung|essai|mesure|intento|ensayo|prueba|st|nd|rd|th)");
            return (isNamedAlike || (column.name.contains(tries) && last.name.contains(tries)))
                   && (ratio.agreesWith(first) || isNextBounce(HeightRatio(column, last).usual, first.usual));
        };
        if (const auto ball = std::ranges::find_if(balls, belongsTo); ball == balls.end())
            balls.push_back({drop, index});
        else if (std::ssize(*ball) < maxMeasuredSeries)
            ball->push_back(index);
    }
    return balls;
}

std::vector<Columns> rulerCandidates(const DataTable& table)
{
    Columns columns = isRecordOfMotion(table) ? Columns() : rulerColumns(table);
    if (columns.empty())
        return {};
    if (const TableColumn& first = table.columns[columns.front()]; StatedDrop::above(first)) {
        Columns repeats = {ColumnChoice::noColumn};
        std::ranges::copy_if(columns, std::back_inserter(repeats),
                             [&](std::size_t index) { return stemOf(table.columns[index]) == stemOf(first); });
        // A column of drop heights counts for more than a title.
        if (std::ranges::none_of(columns, [&](std::size_t index) { return isNamedAsDropAlone(table.columns[index]); }))
            return {Columns(repeats.begin(),
                            repeats.begin() + std::min<std::ptrdiff_t>(std::ssize(repeats), maxMeasuredSeries))};
    }
    const Columns peaks = {ColumnChoice::noColumn, columns.front()};
    // A ball never rebounds higher than it was dropped, so the highest column is the likeliest after a named one.
    const auto rankOf = [&](std::size_t index) {
        const TableColumn& column = table.columns[index];
        return std::tuple(isNamedAsDropAlone(column), column.unit.isLength(),
                          medianOf(numbersOf(column)) * column.unit.factor);
    };
    const std::size_t highest = std::ranges::max(columns, {}, rankOf);
    const auto firstNamed =
        std::ranges::find_if(columns, [&](std::size_t index) { return std::get<0>(rankOf(index)); });
    const std::size_t drop = firstNamed != columns.end() ? *firstNamed : highest;
    const std::vector<Columns> balls = ballsDroppedFrom(table, drop);
    // Beside the number of the bounce, several columns are the peaks of several drops.
    const TableColumn& front = table.columns.front();
    if (balls.empty() || (numbersTrials(front) && isNamedAsRebound(front) && firstNamed == columns.end())) {
        if (firstNamed != columns.end())
            return {columns.size() > 1 ? Columns{drop, columns[columns.front() == drop ? 1 : 0]} : Columns{drop}};
        return {peaks};
    }
    return {balls.front()};
}

std::vector<Columns> otherBalls(const DataTable& table, const Columns& columns)
{
    if (columns.size() < 2 || columns.front() == ColumnChoice::noColumn)
        return {};
    std::vector<Columns> balls = ballsDroppedFrom(table, columns.front());
    std::erase_if(balls, [&](const Columns& ball) {
        return std::ranges::find_first_of(std::span(ball).subspan(1), columns) != std::span(ball).end();
    });
    return balls;
}

/// Nearly any numbers could be heights, so they are taken for that only where the header says so.
bool mayBeRulerHeights(const DataTable& table)
{
    // A phone works out heights from the times that it has measured, and those are the better data.
    const auto isTime = [](const TableColumn& column) { return column.unit.isTime(); };
    return std::ranges::count_if(table.columns, isTime) < 2
           && std::ranges::any_of(rulerColumns(table), [&](std::size_t index) {
                  const TableColumn& column = table.columns[index];
                  return column.unit.isLength() || isNamedAsOtherThanTime(column) || isNamedAsDrop(column)
                         || StatedDrop::above(column);
              });
}

Measurements extractHeights(const DataTable& table, const ColumnChoice& choice, QStringList& notes)
{
    const LabExperiment& heights = labExperiment("heights");
    Measurements measurements = choice.extractTrials(table, heights, notes);
    const std::optional<StatedDrop> drop = choice.values.front() == ColumnChoice::noColumn
                                               ? StatedDrop::above(table.columns[choice.values[1]])
                                               : std::nullopt;
    if (!drop)
        return measurements;
    if (measurements.series.front().unit.isEmpty()) {
        ColumnChoice inUnitOfDrop = choice;
        inUnitOfDrop.valueUnit = drop->unit;
        measurements = inUnitOfDrop.extractTrials(table, heights, notes);
        notes.append(ColumnChoice::tr("Columns without a unit were taken to be in %1.").arg(drop->unit.symbol));
    }
    std::set<double> trials;
    for (const MeasuredSeries& series : measurements.series) {
        for (const Vec2 point : series.points.all())
            trials.insert(point.x);
    }
    std::vector<Vec2> points;
    points.reserve(trials.size());
    for (const double trial : trials)
        points.push_back({trial, drop->unit.toBase(drop->height)});
    const ColumnRole& role = heights.roles.front();
    measurements.series.insert(measurements.series.begin(), {translated(role.title),
                                                             role.unit,
                                                             MeasuredPoints(std::move(points)),
                                                             {},
                                                             role.key,
                                                             measurements.series.front().tableUnit});
    notes.append(Fit::tr("The drop height of %1 was taken from the text above the numbers.")
                     .arg(formatPlain(drop->height) + u' ' + drop->unit.symbol));
    return measurements;
}

/// One fall and its rebound, in the table's unit.
struct Rebound {
    std::size_t trial = 0;
    const MeasuredSeries* column = nullptr;
    Vec2 heights;
};

class RulerTable {
public:
    explicit RulerTable(const Measurements& measurements)
    {
        for (const MeasuredSeries& series : measurements.series) {
            if (!TableUnit::named(series.unit).mayBeLength())
                throw InputError(Fit::tr("“%1” is in %2, but a height is needed.").arg(series.label, series.unit));
            if (series.role == u"drop")
                m_drop = &series;
            else if (series.role == u"rebound")
                m_rebounds.push_back(&series);
        }
        if (m_rebounds.empty())
            throw InputError(Fit::tr("This experiment needs one column of values."));
        m_unit = TableUnit::named(m_rebounds.front()->tableUnit);
        for (const MeasuredSeries& series : measurements.series) {
            for (const Vec2 point : series.points.all()) {
                if (point.y < 0)
                    throw InputError(
                        Fit::tr("“%1” has a negative height. Measure upwards from the floor.").arg(series.label));
                m_rows[static_cast<std::size_t>(std::max(0.0, point.x))][&series] = point.y / m_unit.factor;
            }
        }
        m_isChain = m_drop && m_rebounds.size() > 1
                    && isNextBounce(usualRatio(m_rebounds[1], m_rebounds[0]), usualRatio(m_rebounds[0], m_drop));
    }

    const TableUnit& unit() const { return m_unit; }
    bool hasDrops() const { return m_drop != nullptr; }
    /// Whether the columns of a row are one bounce after another, and not repeats.
    bool isChain() const { return m_isChain; }

    std::vector<Rebound> rebounds() const
    {
        std::vector<Rebound> found;
        for (const auto& [trial, row] : m_rows) {
            for (std::size_t index = 0; index < m_rebounds.size(); ++index) {
                const MeasuredSeries* column = m_rebounds[index];
                const double to = at(trial, column);
                const double from = !m_drop ? at(trial - 1, column)
                                            : at(trial, m_isChain && index > 0 ? m_rebounds[index - 1] : m_drop);
                // Among peaks, a rise begins the next drop, and a zero says that the ball has stopped.
                if (from > 0 && (m_drop ? to >= 0 : to > 0 && to < from))
                    found.push_back({trial, column, {from, to}});
            }
        }
        return found;
    }

    /// The trials that have a rebound, but whose drop height is missing or zero.
    QStringList trialsWithoutDrop() const
    {
        QStringList trials;
        for (const auto& [trial, row] : m_rows) {
            if (m_drop && !(at(trial, m_drop) > 0) && row.size() > row.count(m_drop))
                trials.append(QString::number(trial));
        }
        return trials;
    }

    std::size_t rowCount() const { return m_rows.size(); }

    FindingsTable findings(const std::vector<Rebound>& rebounds, const Proportion& line, int decimals) const
    {
        const bool hasMean = m_drop && !m_isChain && m_rebounds.size() > 1;
        std::vector<const MeasuredSeries*> columns = m_rebounds;
        if (m_drop)
            columns.insert(columns.begin(), m_drop);
        FindingsTable table = {.workedOutCount = hasMean ? 2 : 1};
        for (const MeasuredSeries* column : columns)
            table.header.append(withUnitInBrackets(column->label, m_unit.symbol));
        if (hasMean)
            table.header.append(withUnitInBrackets(Fit::tr("Mean"), m_unit.symbol));
        table.header.append("e");
        std::size_t next = 0;
        for (const auto& [trial, values] : m_rows) {
            FindingsTable::Row& row = table.rows.emplace_back(FindingsTable::Row{{}, trial});
            for (const MeasuredSeries* column : columns)
                row.cells.append(values.contains(column) ? formatFixed(values.at(column), decimals) : QString());
            Vec2 sum;
            double count = 0;
            for (; next < rebounds.size() && rebounds[next].trial == trial; ++next) {
                row.isDoubtful |= line.isSlip[next];
                sum += line.isSlip[next] ? Vec2{} : rebounds[next].heights;
                count += line.isSlip[next] ? 0 : 1;
            }
            if (hasMean)
                row.cells.append(count > 0 ? formatFixed(sum.y / count, decimals + 1) : QString());
            row.cells.append(count > 0 ? formatFixed(std::sqrt(sum.y / sum.x), 3) : QString());
        }
        return table;
    }

private:
    /// NaN for a gap.
    double at(std::size_t trial, const MeasuredSeries* column) const
    {
        const auto row = m_rows.find(trial);
        return row != m_rows.end() && row->second.contains(column) ? row->second.at(column) : std::nan("");
    }

    double usualRatio(const MeasuredSeries* column, const MeasuredSeries* divisor) const
    {
        std::vector<double> ratios;
        for (const auto& [trial, row] : m_rows) {
            if (const double ratio = at(trial, column) / at(trial, divisor); std::isfinite(ratio))
                ratios.push_back(ratio);
        }
        return medianOf(ratios);
    }

    const MeasuredSeries* m_drop = nullptr;
    std::vector<const MeasuredSeries*> m_rebounds;
    TableUnit m_unit;
    std::map<std::size_t, std::map<const MeasuredSeries*, double>> m_rows;
    bool m_isChain = false;
};

void checkHeights(const RulerTable& table, const Proportion& line)
{
    const Range ratios = line.ratios();
    if (table.hasDrops()) {
        if (line.slope.value > 1 || ratios.high > 1.05)
            throw InputError(
                Fit::tr("A rebound is higher than its drop. Check the numbers, their units and which column "
                        "is which."));
        return;
    }
    // Repeats of one height, or the heights of a ball in flight, also fall from some rows to the next.
    constexpr double maxSpread = 0.35;
    if (3 * line.points.size() < 2 * (table.rowCount() - 1) || ratios.high - ratios.low > maxSpread * ratios.high
        || line.slope.value > 0.97)
        throw InputError(
            Fit::tr("These are not the peaks of one bounce after another, which shrink by a steady factor. "
                    "If they are rebounds, add a column with the height of each drop."));
}

void noteDoubts(Fit& fit, const RulerTable& table, const std::vector<Rebound>& rebounds, const Proportion& line)
{
    const auto withUnit = [&](double value) { return (formatPlain(value) + u' ' + table.unit().symbol).trimmed(); };
    constexpr qsizetype maxNamed = 5;
    for (std::size_t index = 0; index < rebounds.size() && fit.notes.size() < maxNamed; ++index) {
        if (line.isSlip[index] && line.otherSlopes.empty())
            fit.notes.append(
                Fit::tr("“%1” has %2 after a fall of %3, which is far off the line. It was left out, so check "
                        "it.")
                    .arg(rebounds[index].column->label, withUnit(rebounds[index].heights.y),
                         withUnit(rebounds[index].heights.x)));
    }
    if (const QStringList trials = table.trialsWithoutDrop(); !trials.isEmpty())
        fit.notes.append(Fit::tr("Trials whose drop height is 0 or missing were left out: %1.").arg(listOf(trials)));
    if (table.isChain())
        fit.notes.append(Fit::tr("The heights across each row were taken for one bounce after another."));
    if (line.points.size() < Proportion::fewestForScatter) {
        fit.notes.append(
            Fit::tr("So few trials cannot show their scatter, so an error of 2 % in each value was assumed."));
        if (line.otherSlopes.empty())
            return;
    }
    const Line free = Line::through(line.points);
    const double intercept = free.sumOfSquaredTimes > 0 ? free.at(0) : 0;
    if (const QString spread = line.noteOnSpread(2); !spread.isEmpty())
        fit.notes.append(spread);
    else if (intercept != 0 && free.slope > 0 && free.count > 4
             && std::abs(intercept) > 4 * free.errorAt(0, free.deviation)
             && std::abs(free.slope - line.slope.value) > 0.02)
        fit.notes.append(
            Fit::tr("A line that need not pass through the origin meets the axis at %1 and gives e = %2. Check "
                    "that both heights were read at the bottom of the ball. Air resistance also bends the line.")
                .arg(withUnit(roundToFigures(intercept, 2)), formatFixed(std::sqrt(free.slope), 3)));
}

Fit fitHeights(const FitMethod::Input& input)
{
    const RulerTable table(input.measurements);
    const std::vector<Rebound> rebounds = table.rebounds();
    if (rebounds.empty())
        throw InputError(Fit::tr("No row has both a drop height and a rebound height."));
    std::vector<Vec2> points;
    std::vector<double> readings;
    for (const Rebound& rebound : rebounds) {
        points.push_back(rebound.heights);
        readings.insert(readings.end(), {rebound.heights.x, rebound.heights.y});
    }
    const double digit = lastDigitOfValues(readings);
    // Nobody reads a moving ball more finely than this, even where a few points happen to lie on the line.
    constexpr double finestShareOfDrop = 0.005;
    const Proportion line = Proportion::of(points, std::max(digit, finestShareOfDrop * medianOf(readings)));
    checkHeights(table, line);

    // This is u(s) / 2e, in a form that also holds for a ball that does not rebound at all.
    const double restitution = std::sqrt(line.slope.value);
    const double highest = std::ranges::max(line.points, {}, &Vec2::x).x;
    Fit fit = {.request = {},
               .window = {},
               .points = line.points.size(),
               .rms = line.rms * table.unit().factor,
               .restitution = {restitution, std::sqrt(line.slope.value + line.slope.uncertainty) - restitution},
               .motion =
                   ReplayedImpact{{{.position = {0, table.unit().isLength() ? highest * table.unit().factor : 1}}}}};
    noteDoubts(fit, table, rebounds, line);

    Findings& findings = fit.findings;
    findings.table = table.findings(rebounds, line, std::min(4, static_cast<int>(std::lround(-std::log10(digit)))));
    findings.plot = {withUnitInBrackets(table.hasDrops() && !table.isChain() ? Fit::tr("Drop height H")
                                                                             : Fit::tr("Height before the bounce H"),
                                        table.unit().symbol),
                     withUnitInBrackets(Fit::tr("Rebound height h"), table.unit().symbol),
                     line.points,
                     {},
                     line.slope,
                     2};
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (line.isSlip[index])
            findings.plot->leftOut.push_back(points[index]);
    }
    findings.addNote(Fit::tr("A ball that falls from a height H rebounds to a height h:"));
    findings.addFormula("h = e^2 H");
    findings.addNote(Fit::tr("The slope s of the best line through your points and the origin:"));
    findings.addFormula(R"(s = \frac{\Delta h}{\Delta H} = )" + estimateTex(line.slope));
    findings.addFormula(QStringLiteral(R"(e = \sqrt{s} = \sqrt{%1} %2)")
                            .arg(fixedTex(line.slope.value, line.slope.decimals()),
                                 resultTex(std::sqrt(line.slope.rounded().value), fit.restitution)));
    findings.addNote(
        Fit::tr("The ball keeps %1 % of its energy at each bounce.").arg(std::lround(100 * line.slope.value)));
    findings.sentence =
        Fit::tr("The uncertainty comes from the scatter of the points about the line. This e includes the "
                "loss to air resistance.");
    findings.addMember("slope", json::estimate(line.slope));
    return fit;
}

void stageHighestDrop(Scenario& scenario, const Fit& fit, Range /*shown*/)
{
    const Metres height = std::clamp(std::get<ReplayedImpact>(fit.motion).bodies.front().position.y, 0.01, 1000.0);
    placeDrop(scenario, height, standardGravity);
    // The fall and the first three flights.
    const double e = fit.restitution.value;
    scenario.duration = toFourFigures(std::sqrt(2 * height / standardGravity) * (1.2 + 2 * e * (1 + e + e * e)));
}

} // namespace

const FitMethod heightsMethod = {
    .key = "heights",
    .scene = "disks",
    .candidates = rulerCandidates,
    .extract = extractHeights,
    .fit = fitHeights,
    .stage = stageHighestDrop,
    .isWorthGuessing = mayBeRulerHeights,
    .otherRuns = otherBalls,
};

} // namespace carom
