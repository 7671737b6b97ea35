#include "physics/model/measurements/Fit.h"

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/FindingsJson.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Proportion.h"
#include "physics/model/measurements/RemoteFit.h"
#include "physics/model/text/Errors.h"

#include <cmath>

namespace carom {

namespace {

void checkTimedRequest(const Measurements& measurements, const FitRequest& request)
{
    const std::size_t columns = request.experiment->roles.size();
    if (measurements.series.size() != columns)
        throw InputError(columns > 1 ? Fit::tr("This experiment needs %1 columns of positions.").arg(columns)
                                     : Fit::tr("This experiment needs one column of values."));
    if (!measurements.isAgainstTime())
        throw InputError(
            Fit::tr("A fit needs values against time, and these are against “%1”.").arg(measurements.argumentUnit));
    for (const MeasuredSeries& series : measurements.series) {
        if (!TableUnit::named(series.unit).mayBeLength())
            throw InputError(Fit::tr("“%1” is in %2, but a position is needed.").arg(series.label, series.unit));
        if (series.unit != measurements.series.front().unit)
            throw InputError(Fit::tr("Only one of the two positions has a known unit."));
    }
    if (request.masses.size() == 1)
        throw InputError(Fit::tr("Give the masses of both carts, or none."));
    if (request.from && request.to && *request.from >= *request.to)
        throw InputError(Fit::tr("The window must end after it begins."));
}

void shiftTimes(Fit& fit, Seconds start)
{
    const auto shift = [start](Range& range) { range = {range.low + start, range.high + start}; };
    shift(fit.window);
    if (FittedDrop* drop = std::get_if<FittedDrop>(&fit.motion)) {
        drop->release += start;
        for (OtherDrop& other : drop->others)
            shift(other.window);
    } else if (FittedCollision* collision = std::get_if<FittedCollision>(&fit.motion)) {
        collision->time += start;
        shift(collision->contact);
    } else {
        std::get<ReplayedImpact>(fit.motion).time += start;
    }
}

Fit fitAgainstTime(const Measurements& measurements, const FitRequest& request, const SourceErrors& errors)
{
    checkTimedRequest(measurements, request);
    // A clock's times may be so large that the small steps of a fit would be lost in them.
    std::optional<Seconds> origin;
    std::vector<std::vector<Vec2>> columns;
    std::size_t lostCount = 0;
    for (const MeasuredSeries& series : measurements.series) {
        const Samples inWindow = samplesIn(
            series.points.all(), {request.from.value_or(-maxMeasuredValue), request.to.value_or(maxMeasuredValue)});
        std::vector<Vec2>& chosen = columns.emplace_back(inWindow.begin(), inWindow.end());
        lostCount += removeLostPoints(chosen);
        const std::size_t minPoints = request.experiment->minPoints;
        if (chosen.size() < minPoints) {
            throw InputError((request.from || request.to
                                  ? Fit::tr("The window is too short: a fit needs %1 points, and it has %2.")
                                  : Fit::tr("The record is too short: a fit needs %1 points, and it has %2."))
                                 .arg(minPoints)
                                 .arg(chosen.size()));
        }
        origin = origin.value_or(chosen.front().x);
        for (Vec2& point : chosen)
            point.x -= *origin;
    }
    Fit fit = FitMethod::of(*request.experiment).fit({std::move(columns), measurements, request, errors});
    if (lostCount > 0)
        fit.notes.append(Fit::tr("Zeros where the sensor had lost its target were left out: %1.").arg(lostCount));
    shiftTimes(fit, origin.value_or(0));
    return fit;
}

/// What sets a run's label apart from that of another run, such as "Run 2" in "Run 2: Position".
QString nameOfRun(const std::vector<MeasuredSeries>& run, const std::vector<MeasuredSeries>& other, std::size_t number)
{
    const QString label = run.empty() ? QString() : run.back().label;
    const QString name = label.contains(u':') ? label.section(u':', 0, 0) : label;
    const bool isNumberedByReader = !other.empty() && other.back().label.endsWith(label);
    return name.isEmpty() || isNumberedByReader ? Fit::tr("Run %1").arg(number) : name;
}

/// A run's e, or why it has none.
using RunOutcome = std::variant<Estimate, QString>;

void addOtherRuns(Fit& fit, const Measurements& measurements, const std::vector<RunOutcome>& outcomes)
{
    fit.shownRun = nameOfRun(measurements.series, measurements.otherRuns.front(), 1);
    fit.runs = {{fit.shownRun, fit.restitution}};
    for (std::size_t place = 0; place < outcomes.size(); ++place) {
        const QString name = nameOfRun(measurements.otherRuns[place], measurements.series, place + 2);
        if (const Estimate* restitution = std::get_if<Estimate>(&outcomes[place]))
            fit.runs.push_back({name, *restitution});
        else
            fit.notes.append(Fit::tr("“%1” was left out.").arg(name) + u' ' + std::get<QString>(outcomes[place]));
    }
    // By length first, so that “Run 10” follows “Run 9”.
    std::ranges::stable_sort(fit.runs, {}, [](const FittedRun& run) { return std::pair(run.name.size(), run.name); });
    if (fit.runs.size() == 1)
        fit.runs.clear();
    else if (!fit.hasRepeats())
        fit.notes.append(Fit::tr("The runs are not repeats of one experiment, so the result is that of “%1” alone.")
                             .arg(fit.shownRun));
}

struct RunScatter {
    double mean = 0;
    double deviation = 0;
    double stated = 0; ///< The root mean square of the runs' own uncertainties.

    explicit RunScatter(const std::vector<FittedRun>& runs)
    {
        const double count = static_cast<double>(runs.size());
        for (const FittedRun& run : runs)
            mean += run.restitution.value / count;
        for (const FittedRun& run : runs) {
            deviation = std::hypot(deviation, (run.restitution.value - mean) / std::sqrt(count - 1));
            stated = std::hypot(stated, run.restitution.uncertainty / std::sqrt(count));
        }
    }
};

/// A few of the points that were fitted, evenly spread, for a report.
FindingsTable sampleOfPoints(const Measurements& measurements, Range window)
{
    constexpr std::size_t maxRows = 12;
    FindingsTable table = {{Fit::tr("Time (s)")}};
    for (const MeasuredSeries& series : measurements.series)
        table.header.append(withUnitInBrackets(series.label, series.unit));
    const Samples fitted = samplesIn(measurements.series.front().points.all(), window);
    for (const Vec2 first : thinned(fitted, maxRows)) {
        QStringList cells = {formatFixed(first.x, 3)};
        for (const MeasuredSeries& series : measurements.series) {
            const Samples same = samplesIn(series.points.all(), {first.x, first.x});
            cells.append(same.empty() ? QString() : formatFixed(same.front().y, series.unit == u"m" ? 4 : 3));
        }
        table.rows.push_back({cells});
    }
    if (table.rows.size() < fitted.size())
        table.caption = Fit::tr("The table shows %1 of the %2 rows that were fitted.").arg(maxRows).arg(fitted.size());
    return table;
}

} // namespace

Fit fitOneRun(const Measurements& measurements, const FitRequest& request, const SourceErrors& errors)
{
    const FitMethod& method = FitMethod::of(*request.experiment);
    if (!request.masses.empty() && !request.experiment->takesMasses())
        throw InputError(Fit::tr("This experiment takes no masses."));
    if (request.masses.size() > 2)
        throw InputError(Fit::tr("Give the masses of both carts, or none."));
    const bool isOfTrials = request.experiment->row == LabExperiment::Row::Trial;
    if (isOfTrials && (request.from || request.to))
        throw InputError(Fit::tr("This experiment has no times, so it takes no window."));
    Fit fit =
        isOfTrials ? method.fit({{}, measurements, request, errors}) : fitAgainstTime(measurements, request, errors);
    fit.request = request;
    fit.restitution.uncertainty = std::hypot(fit.restitution.uncertainty, errors.ofRestitution);
    const bool hasVelocities = !isOfTrials && !std::holds_alternative<FittedDrop>(fit.motion);
    if (hasVelocities && measurements.series.front().unit != u"m")
        fit.notes.append(measurements.series.front().unit == u"px"
                             ? Fit::tr("The positions have no known scale, so the velocities are in pixels per second. "
                                       "e does not depend on it.")
                             : Fit::tr("The positions have no known scale, so the velocities are in the table's unit "
                                       "per second. e does not depend on it."));
    if (method.describe)
        method.describe(fit, measurements);
    return fit;
}

void explainVelocities(Fit& fit, bool isInMetres, bool hasMasses, const QString& onPositions)
{
    QStringList sentences = {
        Fit::tr("The velocities come from %1 points, with friction and drag allowed for. The model has "
                "the measured friction, but no drag, and its impact always conserves momentum.")
            .arg(fit.points),
        onPositions};
    if (!isInMetres)
        sentences.append(Fit::tr("The metres on the chart are at an arbitrary scale."));
    if (!hasMasses)
        sentences.append(Findings::withoutMasses());
    sentences.removeAll(QString());
    fit.findings.sentence = sentences.join(u' ');
}

std::size_t removeLostPoints(std::vector<Vec2>& points)
{
    if (points.empty())
        return 0;
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &Vec2::y);
    const auto jumps = [&, range = highest.y - lowest.y](Vec2 near, Vec2 further) {
        constexpr double usualSteps = 20;
        return std::abs(near.y) > std::max(range / 20, usualSteps * std::abs(near.y - further.y));
    };
    std::vector<Vec2> kept;
    for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
        const bool isZero = points[first].y == 0;
        while (end < points.size() && (points[end].y == 0) == isZero)
            ++end;
        const bool hasBefore = first >= 2;
        const bool hasAfter = end + 1 < points.size();
        const bool isLost = isZero && (hasBefore || hasAfter)
                            && (!hasBefore || jumps(points[first - 1], points[first - 2]))
                            && (!hasAfter || jumps(points[end], points[end + 1]));
        if (!isLost)
            kept.insert(kept.end(), points.begin() + static_cast<std::ptrdiff_t>(first),
                        points.begin() + static_cast<std::ptrdiff_t>(end));
    }
    std::swap(points, kept);
    return kept.size() - points.size();
}

Job<Fit> Fit::fitting(const Measurements& measurements, const FitRequest& request)
{
    const Job<Fit> first = [=](double& /*progress*/) { return ofFirstRun(measurements, request); };
    return andThen<Fit>(first, [measurements](Fit fit) { return withOtherRuns(std::move(fit), measurements); });
}

Fit Fit::of(const Measurements& measurements, const FitRequest& request)
{
    return finish(fitting(measurements, request));
}

Fit Fit::ofFirstRun(const Measurements& measurements, const FitRequest& request)
{
    Fit fit = RemoteFit::of(measurements, request);
    if (fit.findings.table.header.isEmpty())
        fit.findings.table = sampleOfPoints(measurements, fit.window);
    fit.notes += measurements.sourceNotes();
    return fit;
}

Job<Fit> Fit::withOtherRuns(Fit first, const Measurements& measurements, const std::map<std::size_t, Estimate>& known)
{
    const FitRequest request = {.experiment = first.request.experiment, .masses = first.request.masses};
    return [=, fit = std::move(first), outcomes = std::vector<RunOutcome>()](double& progress) mutable {
        const std::size_t place = outcomes.size();
        if (place == measurements.otherRuns.size()) {
            if (place > 0)
                addOtherRuns(fit, measurements, outcomes);
            return std::optional(std::move(fit));
        }
        try {
            const Measurements run = {measurements.otherRuns[place], measurements.argumentUnit};
            outcomes.emplace_back(known.contains(place) ? known.at(place) : RemoteFit::of(run, request).restitution);
        } catch (const InputError& error) {
            outcomes.emplace_back(error.message());
        }
        progress = static_cast<double>(place + 1) / static_cast<double>(measurements.otherRuns.size());
        return std::optional<Fit>();
    };
}

std::optional<Fit> Fit::asked(const Measurements& measurements)
{
    try {
        return measurements.fit ? std::optional(of(measurements, *measurements.fit)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Estimate Fit::restitutionOfAll() const
{
    if (runs.empty())
        return restitution;
    // What the runs state beyond their scatter is an error that they share, such as that of the air's drag. It does not
    // shrink with their number.
    const RunScatter scatter(runs);
    const double shared = std::sqrt(std::max(0.0, std::pow(scatter.stated, 2) - std::pow(scatter.deviation, 2)));
    const double count = static_cast<double>(runs.size());
    const double explained = std::min(scatter.stated, scatter.deviation);
    const double excess = wideningForFew(count - 1) * std::sqrt(std::pow(scatter.deviation, 2) - explained * explained);
    return {scatter.mean, std::hypot(shared, std::hypot(explained, excess) / std::sqrt(count))};
}

bool Fit::hasRepeats() const
{
    // One ball or one pair of carts varies by about this much from run to run, as with the speed.
    constexpr double usualScatter = 0.03;
    // Runs of different names, such as "Tennis" and "Golf", are different experiments however near they are.
    const auto isNamedAlike = [this](const FittedRun& run) {
        return stemOf({.name = run.name}) == stemOf({.name = shownRun});
    };
    return !runs.empty() && std::ranges::all_of(runs, isNamedAlike)
           && RunScatter(runs).deviation <= std::max(usualScatter, 2 * RunScatter(runs).stated);
}

bool Fit::hasLossToAir() const
{
    const FittedDrop* drop = std::get_if<FittedDrop>(&motion);
    return drop && (drop->showsDrag || restitution.value - drop->modelRestitution > restitution.rounded().uncertainty);
}

QByteArray Fit::json() const
{
    json::Object object;
    object.add("experiment", json::text(request.experiment->key))
        .add("points", json::number(static_cast<double>(points)))
        .add("rms", json::decimal(QString::number(rms, 'g', 2).toDouble()));
    if (request.experiment->row != LabExperiment::Row::Trial)
        object.add("window", json::window(window));
    object.add("restitution", json::estimate(result()));
    for (const auto& [key, value] : findings.members)
        object.add(key, value);
    QByteArrayList each;
    for (const FittedRun& run : runs)
        each.append(json::Object()
                        .add("name", json::text(run.name))
                        .add("restitution", json::estimate(run.restitution))
                        .oneLine());
    if (!each.isEmpty())
        object.add("runs", json::lines(each)).add("restitution_of_all", json::estimate(restitutionOfAll()));
    return object.block();
}

} // namespace carom
