#include "physics/model/measurements/BounceCheck.h"
#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/Coordinates.h"
#include "physics/model/measurements/DropChoice.h"
#include "physics/model/measurements/DropFindings.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/Resolution.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Flights that the search found, which have not been checked yet.
struct FlightsCandidate {
    FoundFlights found;
    double upward = 1;

    /// A record has one axis and one gravity, and a ball makes one series of bounces at a time.
    bool canShareRecordWith(const Fit& fit) const
    {
        const FittedDrop& drop = std::get<FittedDrop>(fit.motion);
        constexpr double maxGravityChange = 0.25;
        return drop.upward == upward
               && std::abs(found.flights.front().gravity / drop.modelGravity - 1) < maxGravityChange
               && (found.samples.front().x >= fit.window.high || found.samples.back().x <= fit.window.low);
    }
};

/// The series with one restitution for all its bounces, starting from one in which each has its own.
SeriesFit withOneRestitution(Samples samples, const BounceSeries& separate, SeriesFit::Options options)
{
    // A small error in e puts late bounces out of step, so the flights are taken in one at a time.
    constexpr std::size_t pointsOnTheWay = 300;
    const std::vector<AirFlight> flights = separate.flights();
    options.sharesRestitution = true;
    SeriesFit::Options onTheWay = options;
    onTheWay.fitsDrag = false;
    onTheWay.fitsDistortions = false;
    BounceSeries start = separate;
    for (std::size_t count = 1; count < flights.size(); ++count) {
        start.restitutions.resize(count, start.restitutions.front());
        const Samples part = samplesIn(samples, {samples.front().x, flights[count].landing});
        start = SeriesFit::to(thinned(part, pointsOnTheWay), start, count < 3 ? onTheWay : options).series;
    }
    return SeriesFit::to(samples, start, options);
}

/// What lies between a ball's bounces and the parabolas of a point mass in a vacuum.
struct Disturbances {
    double drag = 0;
    double perspective = 0;
    Seconds contactTime = 0;
};

/// The same impacts with these disturbances, each bounce with its own restitution.
SeriesFit withDisturbances(Samples samples, BounceSeries start, const Disturbances& disturbances)
{
    const auto [drag, perspective, contactTime] = disturbances;
    const std::vector<AirFlight> flights = start.flights();
    start.drag = drag;
    start.perspective = perspective;
    start.contactTime = contactTime;
    // Each flight keeps its duration, so that the late bounces stay in step.
    AirFlight before = AirFlight::dropped(start.release, start.firstImpact, start.gravity, drag);
    for (std::size_t bounce = 0; bounce < start.restitutions.size(); ++bounce) {
        const AirFlight after = AirFlight::lasting(flights[bounce + 1].landing - flights[bounce].landing - contactTime,
                                                   start.gravity, drag);
        start.restitutions[bounce] = after.launchSpeed / before.landingSpeed;
        before = after;
    }
    return SeriesFit::to(samples, start, {.fitsDrag = false});
}

/// The fits with drag, with a restitution for each bounce and with one for all.
struct RivalFits {
    SeriesFit separate;
    SeriesFit common;
    double doubt = 0; ///< The uncertainty of e from distortions that the points only hint at.

    /// Whether the first fits better than chance explains, which is an F test at about 2 %.
    bool doBouncesDiffer() const
    {
        const double added = common.freedom - separate.freedom;
        if (added < 1)
            return false;
        constexpr double deviations = 2.5;
        const double limit = added + deviations * std::sqrt(2 * added * (1 + added / separate.freedom));
        return !common.isDetermined || common.sumOfSquares - separate.sumOfSquares > limit * separate.variance();
    }

    /// Drag makes the high bounces lose more than the low ones. That measures it well if all have one restitution;
    /// otherwise only the shape of the flights does.
    const SeriesFit& chosen() const { return doBouncesDiffer() ? separate : common; }

    /// A camera's perspective and a soft ball's contact change the high flights more than the low ones too, and would
    /// pass for drag. They are fitted as well where the points show them.
    static RivalFits to(const CheckedBounces& bounces)
    {
        const Samples samples = bounces.samples;
        SeriesFit::Options options = {.noise = std::sqrt(bounces.separate.variance())};
        RivalFits plain = {bounces.separate, withOneRestitution(samples, bounces.separate.series, options)};
        options.fitsDistortions = true;
        const SeriesFit separate = SeriesFit::to(samples, plain.separate.series, options);
        RivalFits distorted = {separate, withOneRestitution(samples, separate.series, options)};
        const SeriesFit& with = distorted.chosen();
        const SeriesFit& without = distorted.doBouncesDiffer() ? plain.separate : plain.common;
        if (!separate.isDetermined || !with.isDetermined)
            return plain;
        const double gain = (without.sumOfSquares - with.sumOfSquares) / separate.variance();
        constexpr double convincing = 10; // Of χ² for two parameters, which chance exceeds once in 150 times.
        if (gain > convincing)
            return distorted;
        // The odds of the distortions grow as exp(χ² / 2), and are taken to be even where chance has 2 %.
        constexpr double evenOdds = 8;
        plain.doubt = std::abs(with.restitutions.front().value - without.restitutions.front().value)
                      / std::sqrt(1 + std::exp((evenOdds - gain) / 2));
        return plain;
    }
};

/// One restitution for bounces that may differ, at the drag of `separate`.
SeriesFit averageOf(Samples samples, const SeriesFit& separate, bool doDiffer)
{
    if (!doDiffer)
        return withOneRestitution(samples, separate.series, {.fitsDrag = false});
    // One e misses each flight by a share of its height. The weights allow for that, or the first bounce alone would
    // decide. It would also bend g to keep the bounces in step, so g stays as it is.
    const std::vector<AirFlight> flights = separate.series.flights();
    const double missPerHeight = excessScatter(separate.restitutions) / std::sqrt(separate.variance());
    const auto weigh = [&](Seconds time, double residual) {
        const auto flight = std::ranges::lower_bound(flights.begin(), flights.end() - 1, time, {}, &AirFlight::landing);
        return residual / std::hypot(1.0, missPerHeight * flight->height);
    };
    return withOneRestitution(samples, separate.series, {.fitsGravity = false, .fitsDrag = false, .weigh = weigh});
}

/// `upward` is −1 if the heights were turned upside down for the search. `doubt` is what their source adds to the
/// uncertainty of e, and so, as a share, to that of the heights and the times.
Fit fitOneDrop(const CheckedBounces& bounces, double upward, double doubt)
{
    const Samples samples = bounces.samples;
    const RivalFits rivals = RivalFits::to(bounces);
    const SeriesFit& separate = rivals.separate;
    const SeriesFit& common = rivals.common;
    const bool doDiffer = rivals.doBouncesDiffer();
    const SeriesFit& chosen = rivals.chosen();

    // Air does not push a ball on, but the uncertainty remains that of a drag that may be anything.
    const double drag = std::max(0.0, chosen.drag.value);
    const SeriesFit separateInAir =
        withDisturbances(samples, separate.series, {drag, chosen.series.perspective, chosen.series.contactTime});
    const SeriesFit inAir = !doDiffer && drag > 0 ? common : averageOf(samples, separateInAir, doDiffer);
    const SeriesFit separateInVacuum = withDisturbances(samples, separate.series, {});
    // The drag times the drop changes e by about half its size. If that is less than a thousandth, or than the doubt,
    // it is as likely a flaw of the points.
    const double leastDragTimesDrop = 2 * (0.001 + doubt);
    const bool isDragClear = drag > 2 * chosen.drag.uncertainty && drag * chosen.dropHeight.value > leastDragTimesDrop;
    const SeriesFit inVacuum = averageOf(samples, separateInVacuum, doDiffer || isDragClear);

    // Where the bounces differ, the drag's uncertainty is in that of the first, which the drag changes most.
    Estimate restitution = {inAir.restitutions.front().value,
                            std::hypot(chosen.restitutions.front().uncertainty, rivals.doubt)};
    if (doDiffer)
        restitution.uncertainty = std::hypot(restitution.uncertainty, inAir.restitutions.front().uncertainty,
                                             excessScatter(separateInAir.restitutions));
    if (!inAir.isDetermined || !inVacuum.isDetermined || !std::isfinite(restitution.uncertainty)
        || restitution.value <= 0 || inVacuum.series.gravity <= 0)
        refuseAsNoBounce();
    if (restitution.value + 2 * restitution.uncertainty > 1 && restitution.value > 0.9)
        throw InputError(Fit::tr("No bouncing ball was found. The body is not seen to lose speed where it turns round, "
                                 "as in a bowl or on a swing."));
    constexpr double maxUncertaintyOfOneBounce = 0.04;
    if (separate.restitutions.size() == 1 && restitution.uncertainty > maxUncertaintyOfOneBounce)
        refuseAsChance();

    // A drag that is lost in the noise is allowed for, but the plain ratios of the heights then serve as well.
    const SeriesFit& shown = isDragClear ? separateInAir : separateInVacuum;
    // The result then stays among the bounces that are listed, and what the drag would add is part of its uncertainty.
    if (const double excess = restitution.value - std::ranges::max(shown.restitutions, {}, &Estimate::value).value;
        !isDragClear && excess > 0)
        restitution = {restitution.value - excess, std::hypot(restitution.uncertainty, excess)};
    const SeriesFit& best = doDiffer ? separateInAir : inAir;
    FittedDrop drop = {
        .release = inVacuum.series.release,
        .floor = upward * inVacuum.series.floor,
        .upward = upward,
        .height = {best.dropHeight.value, std::hypot(chosen.dropHeight.uncertainty, doubt * best.dropHeight.value)},
        .modelHeight = inVacuum.dropHeight.value,
        .modelGravity = inVacuum.series.gravity,
        .modelRestitution = inVacuum.series.restitutions.front(),
        .gravity = {best.gravity.value, std::hypot(chosen.gravity.uncertainty, 2 * doubt * best.gravity.value)},
        .showsDrag = isDragClear,
        .bounces = shown.restitutions};
    const std::vector<AirFlight> flights = shown.series.flights();
    for (std::size_t index = 0; index < flights.size(); ++index) {
        drop.heights.push_back(flights[index].height);
        if (isDragClear && index > 0)
            drop.speeds.push_back({flights[index - 1].landingSpeed, flights[index].launchSpeed});
    }
    Fit fit = {.request = {},
               .window = {samples.front().x, samples.back().x},
               .points = samples.size(),
               .rms = rootMeanSquare(inAir.series.residuals(samples)),
               .restitution = restitution,
               .motion = std::move(drop)};
    if (bounces.strayCount > 0)
        fit.notes.append(Fit::tr("Points far off the flights were left out: %1.").arg(bounces.strayCount));
    return fit;
}

Fit fitBounce(const FitMethod::Input& input)
{
    const std::vector<Vec2> upright = withEvenTimes(input.columns.front());
    std::vector<Vec2> inverted = upright;
    for (Vec2& point : inverted)
        point.y = -point.y;
    const double noise = noiseOf(upright);

    std::vector<FlightsCandidate> candidates;
    for (const double upward : {1.0, -1.0}) {
        for (FoundFlights& found : findFlights(upward > 0 ? upright : inverted, noise))
            candidates.push_back({std::move(found), upward});
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const FlightsCandidate& one) { return one.found.merit(); });

    std::vector<Fit> drops;
    std::optional<InputError> refusal;
    for (const FlightsCandidate& candidate : candidates) {
        if (!std::ranges::all_of(drops, [&](const Fit& drop) { return candidate.canShareRecordWith(drop); }))
            continue;
        // Beside a motion that only looked like bouncing, one bounce alone is likely to be more of the same.
        if (refusal && drops.empty() && candidate.found.flights.size() == 2)
            continue;
        try {
            drops.push_back(fitOneDrop(CheckedBounces::of(candidate.found, candidate.upward > 0 ? upright : inverted),
                                       candidate.upward, input.errors.ofRestitution));
        } catch (const InputError& error) {
            refusal = refusal.value_or(error);
        }
    }
    if (drops.empty() && refusal)
        throw InputError(*refusal);
    if (drops.empty())
        refuseAsNoBounce();
    return firstWithOthers(std::move(drops));
}

void describeBounce(Fit& fit, const Measurements& measurements)
{
    const bool isInMetres = measurements.series.front().unit == u"m";
    FittedDrop& drop = std::get<FittedDrop>(fit.motion);
    drop.isGravityMeasured = isInMetres;
    constexpr Metres minSingleDrop = 0.01;
    if (isInMetres && drop.bounces.size() == 1 && drop.height.value < minSingleDrop)
        throw InputError(Fit::tr("The values move by less than a centimetre, which is a vibration and no bounce. Check "
                                 "the column and the scale."));
    constexpr Seconds maxFallTime = 60; // Twice as long as a fall of 4 m in the slowest motion of a phone.
    if (const Seconds fall = std::sqrt(2 * drop.modelHeight / drop.modelGravity); isInMetres && fall > maxFallTime)
        throw InputError(Fit::tr("The fall would take %1 s, so the times are not in seconds. Write their unit in the "
                                 "header, as in “t (ms)”, or give the rate of the frames.")
                             .arg(formatFixed(fall, 0)));
    constexpr double plausibleShare = 0.15;
    if (!isInMetres)
        fit.notes.append(Fit::tr("The heights have no known scale, so g cannot be found. e does not depend on it."));
    else if (std::abs(drop.gravity.value / standardGravity - 1) > plausibleShare)
        fit.notes.append(Fit::tr(
            "g is far from 9.81 m/s². For a free fall, check the scale and the rate. e does not depend on them."));
    describeDrop(fit, measurements);
}

std::vector<Columns> heightCandidates(const DataTable& table)
{
    return eachAlone(heightColumns(table));
}

/// The heights along the ball's acceleration, if the table's other axes show that the camera was held askew.
Measurements uprightHeights(const DataTable& table, const ColumnChoice& asked, QStringList& notes)
{
    ColumnChoice choice = asked;
    Measurements measurements = choice.extract(table, notes);
    const std::vector<Vec2> points = measurements.series.front().points.all();
    // Nobody follows a bounce with one point in four seconds, so such times without a unit are milliseconds.
    constexpr double leastStepInMilliseconds = 4;
    const std::optional<std::size_t> time =
        choice.argument ? choice.argument : timeColumnFor(table, choice.values.front());
    if (!choice.rate && !choice.argumentUnit && time && table.columns[*time].unit.symbol.isEmpty()
        && points.back().x - points.front().x > leastStepInMilliseconds * static_cast<double>(points.size())) {
        choice.argumentUnit = TableUnit::named("ms");
        measurements = choice.extract(table, notes);
        notes.append(Fit::tr("The times have no unit, and were taken for milliseconds."));
    }
    // Steady sideways motion drops out of second differences. These span a fiftieth of the record, to stand above
    // noise.
    const MeasuredPath path = MeasuredPath::around(table, choice, choice.values.front());
    const std::size_t lag = 1 + path.positions.size() / 50;
    std::vector<Vec3> bends;
    for (std::size_t index = lag; index + lag < path.positions.size(); index += 1 + lag / 20)
        bends.push_back(path.positions[index - lag] + path.positions[index + lag] - path.positions[index] * 2);
    // A column that lies across the fall was chosen by mistake, and the fit is to say so.
    constexpr double leastShareOfFall = 0.5;
    if (const std::optional<Vec3> fall = commonDirection(bends); fall && fall->x > leastShareOfFall)
        projectSeries(measurements, {&path, 1}, fall, notes);
    return measurements;
}

} // namespace

const FitMethod bounceMethod = {
    .key = "bounce",
    .scene = "disks",
    .candidates = heightCandidates,
    .extract = uprightHeights,
    .fit = fitBounce,
    .stage = stageDrop,
    .describe = describeBounce,
};

} // namespace carom
