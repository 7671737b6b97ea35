// Speeds from light gates, with one collision in each row. The speed of separation is e times the speed of approach.

#include "physics/model/measurements/FindingsJson.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/GateColumns.h"
#include "physics/model/measurements/GateTrial.h"
#include "physics/model/measurements/Proportion.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/Resolution.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace carom {
namespace {

/// A light gate may give the time for which a card of some length interrupts it, in place of the speed.
Measurements extractSpeeds(const DataTable& table, const ColumnChoice& choice, QStringList& notes)
{
    Measurements measurements = choice.extractTrials(table, labExperiment("speeds"), notes);
    for (MeasuredSeries& series : measurements.series) {
        if (series.unit != u"s" || series.role.endsWith(u"mass"))
            continue;
        std::vector<Vec2> points = series.points.all();
        for (Vec2& point : points)
            point.y = point.y == 0 ? 0 : roundToFigures(1 / point.y, 4);
        series = {series.label, "1/s", MeasuredPoints(points), {}, series.role, "1/s"};
        notes.append(
            Fit::tr("The times were taken for those in which one card passes the gate, so each speed is one card "
                    "length divided by its time."));
    }
    notes.removeDuplicates();
    return measurements;
}

class GateTable {
public:
    GateTable(const Measurements& measurements, const FitRequest& request, QStringList& notes)
    {
        const std::vector<ColumnRole>& roles = request.experiment->roles;
        for (const MeasuredSeries& series : measurements.series) {
            const auto role =
                std::ranges::find_if(roles, [&](const ColumnRole& one) { return series.role == one.key; });
            if (role == roles.end() || series.points.all().empty())
                continue;
            if (!series.unit.isEmpty() && series.unit != role->unit && TableUnit::isKnown(series.unit))
                throw InputError(
                    Fit::tr("“%1” is in %2, but %3 is needed.").arg(series.label, series.unit, role->unit));
            m_columns[static_cast<std::size_t>(role - roles.begin())] = &series;
        }
        const bool hasMassA = m_columns[MassA] || !request.masses.empty();
        const bool hasMassB = m_columns[MassB] || request.masses.size() > 1;
        isAgainstWall = !m_columns[BeforeB] && !m_columns[AfterB] && !hasMassB;
        hasMasses = hasMassA && (hasMassB || isAgainstWall);
        worksOutAfterA = !m_columns[AfterA] && m_columns[AfterB] && hasMasses;
        if (!m_columns[BeforeA] || (!m_columns[AfterA] && !worksOutAfterA))
            throw InputError(Fit::tr("This experiment needs the speed of A before and after each collision."));
        if (worksOutAfterA)
            notes.append(Fit::tr("A has no velocity after the collision, so it was worked out from the conservation of "
                                 "momentum. That law is therefore not tested."));
        if (hasMassA != hasMassB && !isAgainstWall)
            throw InputError(Fit::tr("Give the masses of both carts, or none."));
        if (!isAgainstWall && !m_columns[AfterB])
            notes.append(Fit::tr("B has no velocity after the collision, so the carts were taken to stick together."));
        if (!isAgainstWall && !m_columns[BeforeB])
            notes.append(Fit::tr("B has no velocity before the collision, so it was taken to be at rest."));
        settleUnits(notes);
        readTrials(request, notes);
        if (!isAgainstWall)
            settleSigns(notes);
    }

    bool isAgainstWall = false;
    bool hasMasses = false;
    bool worksOutAfterA = false;
    TableUnit speedUnit; ///< In which the speeds were written. The trials hold them in its base unit.
    double digit = 0; ///< The last digit of the speeds, in that base unit.
    std::vector<GateTrial> trials;

    bool hasTotals() const { return hasMasses && speedUnit.base == u"m/s"; }
    bool testsMomentum() const { return hasMasses && !isAgainstWall && !worksOutAfterA; }

private:
    /// Apart from a single value that stands far above all the others, which is a slip.
    double largestIn(std::initializer_list<GateRole> roles) const
    {
        std::vector<double> sizes;
        for (const GateRole role : roles) {
            for (const Vec2 point : m_columns[role] ? Samples(m_columns[role]->points.all()) : Samples())
                sizes.push_back(std::abs(point.y));
        }
        std::erase(sizes, 0.0);
        std::ranges::sort(sizes, std::greater());
        constexpr double farAbove = 5;
        return sizes.empty() ? 0 : sizes[sizes.size() > 2 && sizes[0] > farAbove * sizes[1] ? 1 : 0];
    }

    /// No school's cart has a mass of 20 kg or a speed of 20 m/s, so larger bare numbers are grams and cm/s.
    void settleUnits(QStringList& notes)
    {
        constexpr double tooLargeForSi = 20;
        speedUnit = TableUnit::named(m_columns[BeforeA]->tableUnit);
        if (m_columns[BeforeA]->unit.isEmpty()) {
            speedUnit = TableUnit::named(largestIn({BeforeA, BeforeB}) < tooLargeForSi ? "m/s" : "cm/s");
            m_speedFactor = speedUnit.factor;
            notes.append(ColumnChoice::tr("Columns without a unit were taken to be in %1.").arg(speedUnit.symbol));
        }
        if (m_columns[MassA] && m_columns[MassA]->unit.isEmpty()) {
            const TableUnit unit = TableUnit::named(largestIn({MassA, MassB}) < tooLargeForSi ? "kg" : "g");
            m_massFactor = unit.factor;
            notes.append(Fit::tr("The masses have no unit, and were taken to be in %1.").arg(unit.symbol));
        }
    }

    void readTrials(const FitRequest& request, QStringList& notes)
    {
        std::map<double, std::array<std::optional<double>, GateRoleCount>> rows;
        std::vector<double> speeds;
        for (std::size_t role = 0; role < GateRoleCount; ++role) {
            for (const Vec2 point : m_columns[role] ? Samples(m_columns[role]->points.all()) : Samples()) {
                rows[point.x][role] = point.y * (role < MassA ? m_speedFactor : m_massFactor);
                if (role < MassA)
                    speeds.push_back(point.y * m_speedFactor);
            }
        }
        digit = lastDigitOfValues(speeds);
        // A mass is often written only where it changes.
        std::array<Kilograms, 2> masses = {};
        std::ranges::copy(request.masses, masses.begin());
        for (const auto& [number, row] : rows) {
            masses = {row[MassA].value_or(masses[0]), row[MassB].value_or(masses[1])};
            const std::optional<double> afterB = isAgainstWall ? 0 : row[m_columns[AfterB] ? AfterB : AfterA];
            const bool lacksMass = hasMasses && !(masses[0] > 0 && (isAgainstWall || masses[1] > 0));
            GateTrial trial = {
                static_cast<std::size_t>(std::max(0.0, number)),
                {row[BeforeA].value_or(0), row[BeforeB].value_or(0), row[AfterA].value_or(0), afterB.value_or(0)},
                masses,
                row[BeforeA] && (row[AfterA] || worksOutAfterA) && afterB && !lacksMass,
                worksOutAfterA};
            if (worksOutAfterA && trial.isComplete)
                trial.workOutAfterA();
            trials.push_back(trial);
        }
        if (isAgainstWall && areRowsOfPairs(trials)) {
            // After a missing row, each B would be paired with the next A.
            if (trials.size() % 2 == 1 && trials.back().isComplete)
                throw InputError(Fit::tr("Each row seems to hold one cart, but one row has no partner. Give two rows "
                                         "for each collision."));
            trials = pairedRows(trials);
            isAgainstWall = false;
            notes.append(Fit::tr("Each row was taken for one cart, and each two rows for one collision."));
        }
        QStringList unfinished;
        std::erase_if(trials, [&](const GateTrial& trial) {
            const bool isUseless = !trial.isComplete || (trial.v[BeforeA] == 0 && trial.v[BeforeB] == 0);
            if (isUseless)
                unfinished.append(QString::number(trial.number));
            return isUseless;
        });
        for (GateTrial& trial : trials) {
            if (isAgainstWall)
                trial.v = {std::abs(trial.v[BeforeA]), 0, -std::abs(trial.v[AfterA]), 0};
        }
        if (trials.empty())
            throw InputError(Fit::tr("No row holds a whole collision, with a speed before it that is not zero."));
        if (!unfinished.isEmpty())
            notes.append(
                Fit::tr("Trials that lack a value or a speed of approach were left out: %1.").arg(listOf(unfinished)));
    }

    /// A light gate cannot tell directions. Where a row cannot be as it stands, the masses show which carts went
    /// backwards.
    void settleSigns(QStringList& notes)
    {
        const auto isWrittenWithSign = [](GateTrial trial) {
            trial.v[AfterA] = trial.isAfterAWorkedOut ? 0 : trial.v[AfterA];
            return trial.hasSign();
        };
        const std::vector<GateTrial> written = trials;
        const std::ptrdiff_t withSign = std::ranges::count_if(trials, isWrittenWithSign);
        if (withSign > 1)
            return;
        // A cart that catches up with another is behind it in every row, but for a slip.
        const std::ptrdiff_t whereAIsFaster = std::ranges::count(trials, 1.0, &GateTrial::sense);
        const double usualSense = whereAIsFaster > (trials.size() > 3 ? 1 : 0) ? 1 : -1;
        const auto turnWhere = [&](double clearImbalance, double gain) {
            for (GateTrial& trial : trials) {
                const double own = trial.isPossible() && trial.sense() == usualSense ? std::abs(trial.imbalance()) : 1;
                if (testsMomentum() && !trial.hasSign() && own > clearImbalance)
                    trial = bestSigned(trial, own / gain);
            }
        };
        constexpr double beyondFriction = 0.05;
        constexpr double clearGain = 3;
        turnWhere(beyondFriction, clearGain);
        // Equal carts nearly conserve momentum read either way, so once some have met head-on, the better reading wins.
        if (std::ranges::any_of(trials, [](const GateTrial& trial) { return trial.v[BeforeB] < 0; }))
            turnWhere(0, 1);
        QStringList turned;
        for (std::size_t index = 0; index < trials.size(); ++index) {
            if (trials[index].v != written[index].v)
                turned.append(QString::number(trials[index].number));
        }
        // One row with a sign shows that the table has signs, unless several others make sense only when turned.
        if (withSign == 1 && turned.size() < 2) {
            trials = written;
            return;
        }
        const auto hasTwoMoving = [](const GateTrial& trial) { return trial.v[BeforeB] != 0; };
        if (!turned.isEmpty())
            notes.append(
                Fit::tr("The speeds have no signs. In these trials, a cart was taken to move backwards, because "
                        "nothing else suits the masses: %1.")
                    .arg(listOf(turned)));
        else if (!hasMasses || std::ranges::any_of(trials, hasTwoMoving))
            notes.append(
                Fit::tr("No velocity is negative, so both carts were taken to move forwards throughout. Give a cart "
                        "that moves backwards a minus sign."));
    }

    std::array<const MeasuredSeries*, GateRoleCount> m_columns = {};
    double m_speedFactor = 1;
    double m_massFactor = 1;
};

/// Propagates the errors of the speeds, which are taken to be one share of each speed and at least its rounding.
struct GateErrors {
    double share = Proportion::assumedError;
    double rounding = 0;

    /// The share follows from the scatter of what should be the same in every trial.
    GateErrors(const GateTable& table, std::span<const GateTrial> trials)
        : rounding(table.digit / std::sqrt(12.0))
    {
        if (trials.size() < Proportion::fewestForScatter)
            return;
        std::vector<Vec2> steady;
        for (const GateTrial& trial : trials) {
            // The error of the speed of separation, if each measured speed has a relative error of 1.
            const double error = trial.isAfterAWorkedOut
                                     ? std::numbers::sqrt2 * (trial.approach() + trial.separation())
                                     : std::hypot(std::hypot(trial.v[AfterA], trial.v[AfterB]), trial.separation());
            steady.push_back(table.testsMomentum() ? Vec2{1, trial.imbalance()}
                                                   : Vec2{error, trial.separation()} / trial.approach());
        }
        const Vec2 mean = Line::through(steady).centre;
        double squares = 0;
        for (const Vec2 one : steady)
            squares += std::pow(one.y - mean.y, 2);
        const double freedom = static_cast<double>(trials.size() - 1);
        share = mean.x > 0 ? wideningForFew(freedom) * std::sqrt(squares / freedom) / mean.x : 0;
    }

    /// The mean over the trials.
    Estimate meanOf(std::span<const GateTrial> trials, const std::function<double(const GateTrial&)>& formula) const
    {
        Estimate mean;
        const double count = static_cast<double>(trials.size());
        for (const GateTrial& trial : trials) {
            const double value = formula(trial);
            mean.value += value / count;
            // Carts that stick have one speed after the collision, and so one error. A cart at rest has none.
            const bool sticks = trial.v[AfterA] == trial.v[AfterB] && !trial.isAfterAWorkedOut;
            for (std::size_t place = 0; place < (sticks ? 3U : 4U); ++place) {
                constexpr double step = 1e-3;
                GateTrial moved = trial;
                moved.v[place] += trial.v[place] == 0 ? 0 : step * std::max(share * std::abs(trial.v[place]), rounding);
                moved.v[AfterB] = moved.v[sticks ? AfterA : AfterB];
                if (trial.isAfterAWorkedOut)
                    moved.workOutAfterA();
                mean.uncertainty = std::hypot(mean.uncertainty, (formula(moved) - value) / step / count);
            }
        }
        return mean;
    }

    /// Each trial counts in the direction in which A comes, so that collisions from both sides do not cancel.
    Balance balanceOf(std::span<const GateTrial> trials, double (GateTrial::*total)(GateRole) const) const
    {
        const bool isTurned = total == &GateTrial::momentum && trials.size() > 1;
        const auto at = [&](const GateTrial& trial, GateRole a) {
            return (isTurned ? trial.sense() : 1) * (trial.*total)(a);
        };
        return {meanOf(trials, [&](const GateTrial& trial) { return at(trial, BeforeA); }),
                meanOf(trials, [&](const GateTrial& trial) { return at(trial, AfterA); }),
                meanOf(trials, [&](const GateTrial& trial) { return at(trial, AfterA) - at(trial, BeforeA); })};
    }
};

void listTrials(Findings& findings, const GateTable& table, const Proportion& line, const GateErrors& errors)
{
    const QString unit = table.speedUnit.symbol;
    const int decimals = std::min(4, static_cast<int>(std::lround(-std::log10(table.digit / table.speedUnit.factor))));
    const std::vector<GateRole> speeds =
        table.isAgainstWall ? std::vector{BeforeA, AfterA} : std::vector{BeforeA, BeforeB, AfterA, AfterB};
    const std::size_t masses = !table.hasMasses ? 0 : table.isAgainstWall ? 1 : 2;
    QStringList& header = findings.table.header;
    header.append(Fit::tr("Trial"));
    for (std::size_t body = 0; body < masses; ++body)
        header.append(withUnitInBrackets(body == 0 ? Fit::tr("Mass A") : Fit::tr("Mass B"), "kg"));
    for (const GateRole role : speeds) {
        const QString body = table.isAgainstWall ? Fit::tr("Velocity") : role % 2 == 0 ? "A" : "B";
        const QString name = body + u' ' + (role < AfterA ? Findings::tr("before") : Findings::tr("after"));
        header.append(withUnitInBrackets(
            role == AfterA && table.worksOutAfterA ? Fit::tr("%1, worked out").arg(name) : name, unit));
    }
    const qsizetype measured = header.size();
    header.append("e");
    if (table.hasTotals())
        header << Fit::tr("p before (kg·m/s)") << Fit::tr("p after (kg·m/s)") << Fit::tr("KE before (J)")
               << Fit::tr("KE after (J)");
    findings.table.workedOutCount = header.size() - measured;

    QByteArrayList rows;
    for (std::size_t index = 0; index < table.trials.size(); ++index) {
        const GateTrial& trial = table.trials[index];
        QStringList cells = {QString::number(trial.number)};
        for (std::size_t body = 0; body < masses; ++body)
            cells.append(formatPlain(trial.m[body]));
        for (const GateRole role : speeds)
            cells.append(formatFixed(trial.v[role] / table.speedUnit.factor, decimals));
        const Estimate own =
            errors.meanOf({&trial, 1}, [](const GateTrial& one) { return one.separation() / one.approach(); });
        cells.append(formatFixed(own.value, 3));
        json::Object row;
        row.add("trial", json::number(static_cast<double>(trial.number))).add("restitution", json::estimate(own));
        if (table.hasTotals()) {
            cells << formatValue(trial.momentum(BeforeA)) << formatValue(trial.momentum(AfterA))
                  << formatValue(trial.energy(BeforeA)) << formatValue(trial.energy(AfterA));
            if (!table.worksOutAfterA)
                row.add("momentum", json::balance(errors.balanceOf({&trial, 1}, &GateTrial::momentum)));
            row.add("kinetic_energy", json::balance(errors.balanceOf({&trial, 1}, &GateTrial::energy)));
        }
        findings.table.rows.push_back({cells, trial.number, line.isSlip[index]});
        rows.append(row.oneLine());
    }
    findings.addMember("trials", json::lines(rows));
}

void addGateTotals(Findings& findings, const GateTable& table, std::span<const GateTrial> trials,
                   const GateErrors& errors)
{
    const Balance momentum = errors.balanceOf(trials, &GateTrial::momentum);
    const Balance energy = errors.balanceOf(trials, &GateTrial::energy);
    const auto shareOf = [](const Balance& totals) {
        const double share = totals.after.value / totals.before.value;
        return Estimate{share, std::hypot(totals.after.uncertainty, share * totals.before.uncertainty)
                                   / std::abs(totals.before.value)};
    };
    findings.addShares(momentum.hasShare() && !table.worksOutAfterA ? std::optional(shareOf(momentum)) : std::nullopt,
                       shareOf(energy), !table.hasTotals());
    if (!table.hasTotals())
        return;
    if (trials.size() > 1)
        findings.addNote(Fit::tr("The totals below are the means of %1 trials.").arg(trials.size()));
    findings.addBalances(table.worksOutAfterA ? std::vector<Balance>() : std::vector{momentum}, energy,
                         table.isAgainstWall);
}

/// The first trial, with the ratio of masses that conserves momentum if none were given.
ReplayedImpact replayedTrial(const GateTable& table, const GateTrial& trial)
{
    const double ratio = -(trial.v[AfterA] - trial.v[BeforeA]) / (trial.v[AfterB] - trial.v[BeforeB]);
    const double scale = table.speedUnit.base == u"m/s" ? 1 : 1 / trial.approach();
    ReplayedImpact impact = {{{table.hasMasses ? trial.m[0] : 1, {scale * trial.v[BeforeA], 0}}}};
    if (!table.isAgainstWall)
        impact.bodies.push_back({table.hasMasses ? trial.m[1]
                                 : ratio > 0     ? toFourFigures(std::clamp(ratio, 1e-3, 1e3))
                                                 : 1,
                                 {scale * trial.v[BeforeB], 0}});
    return impact;
}

/// A slip in a mass leaves e as it is, and shows only in the momentum.
std::vector<bool> unbalancedAmong(const GateTable& table)
{
    constexpr double farInDeviations = 8;
    constexpr double farInImbalance = 0.25;
    std::vector<bool> isUnbalanced(table.trials.size());
    if (!table.testsMomentum())
        return isUnbalanced;
    std::vector<double> sizes;
    sizes.reserve(table.trials.size());
    for (const GateTrial& trial : table.trials)
        sizes.push_back(std::abs(trial.imbalance()));
    const double limit = std::max(farInImbalance, farInDeviations * medianOf(sizes));
    for (std::size_t index = 0; index < sizes.size(); ++index)
        isUnbalanced[index] = sizes[index] > limit;
    return isUnbalanced;
}

Fit fitSpeeds(const FitMethod::Input& input)
{
    QStringList notes;
    const GateTable table(input.measurements, input.request, notes);
    const auto refuse = [](const GateTrial& trial) {
        return InputError(
            Fit::tr("Trial %1 is no collision: bodies neither pass through each other nor part faster than "
                    "they met. Check its columns, and give a cart that moves backwards a minus sign.")
                .arg(trial.number));
    };
    std::vector<Vec2> points;
    for (const GateTrial& trial : table.trials) {
        if (!(trial.approach() > 0))
            throw refuse(trial);
        points.push_back({trial.approach(), trial.separation()});
    }
    const std::vector<bool> isUnbalanced = unbalancedAmong(table);
    const Proportion line = Proportion::of(points, table.digit, isUnbalanced);
    TrialPlot plot = {withUnitInBrackets(table.isAgainstWall ? Fit::tr("Speed before") : Fit::tr("Speed of approach"),
                                         table.speedUnit.symbol),
                      withUnitInBrackets(table.isAgainstWall ? Fit::tr("Speed after") : Fit::tr("Speed of separation"),
                                         table.speedUnit.symbol),
                      {},
                      {},
                      line.slope};
    std::vector<GateTrial> trials;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const GateTrial& trial = table.trials[index];
        (line.isSlip[index] ? plot.leftOut : plot.points).push_back(points[index] / table.speedUnit.factor);
        constexpr std::size_t maxNamed = 5;
        if (!line.isSlip[index] && !trial.isPossible())
            throw refuse(trial);
        if (!line.isSlip[index])
            trials.push_back(trial);
        else if (isUnbalanced[index] && plot.leftOut.size() <= maxNamed)
            notes.append(
                Fit::tr("In trial %1 the momentum changes far more than in the others. It was left out, so check "
                        "its masses and speeds.")
                    .arg(trial.number));
        else if (line.otherSlopes.empty() && plot.leftOut.size() <= maxNamed)
            notes.append(
                Fit::tr("Trial %1 gives e = %2, which is far from the others. It was left out, so check it.")
                    .arg(QString::number(trial.number), formatFixed(trial.separation() / trial.approach(), 2)));
    }
    const GateErrors errors(table, trials);
    if (trials.size() < Proportion::fewestForScatter) {
        notes.append(Fit::tr("So few trials cannot show their scatter, so an error of 2 % in each value was assumed."));
        const auto own = [](const GateTrial& trial) { return trial.separation() / trial.approach(); };
        plot.slope.uncertainty = std::max(plot.slope.uncertainty, errors.meanOf(trials, own).uncertainty);
    }
    if (const QString spread = line.noteOnSpread(1); !spread.isEmpty())
        notes.append(spread);

    Fit fit = {.request = {},
               .window = {},
               .points = trials.size(),
               .rms = line.rms,
               .restitution = plot.slope,
               .motion = replayedTrial(table, trials.front()),
               .notes = notes};
    Findings& findings = fit.findings;
    findings.plot = plot;
    const GateTrial& first = trials.front();
    const auto speedTex = [&](double speed) { return plainTex(speed / table.speedUnit.factor); };
    const QString own = fixedTex(first.separation() / first.approach(), 3);
    findings.addNote(Fit::tr("For example, in trial %1:").arg(first.number));
    findings.addFormula(
        table.isAgainstWall
            ? QStringLiteral(R"(e = \frac{|[v_after]|}{|[u]|} = \frac{%1}{%2} = %3)")
                  .arg(speedTex(first.separation()), speedTex(first.approach()), own)
            : QStringLiteral(R"(e = \frac{[v_after:B] - [v_after:A]}{[u:A] - [u:B]} = \frac{%1}{%2} = %3)")
                  .arg(differenceTex(speedTex(first.v[AfterB]), speedTex(first.v[AfterA])),
                       differenceTex(speedTex(first.v[BeforeA]), speedTex(first.v[BeforeB])), own));
    if (table.hasMasses)
        addGateTotals(findings, table, trials, errors);
    listTrials(findings, table, line, errors);
    findings.sentence =
        Fit::tr("The e of all the trials is the slope of the best line through your points and the origin. "
                "The uncertainties come from the scatter between the trials, and the masses are taken as exact.");
    if (!table.hasMasses && !table.isAgainstWall)
        findings.sentence += u' ' + Findings::withoutMasses();
    return fit;
}

void stageFirstTrial(Scenario& scenario, const Fit& fit, Range /*shown*/)
{
    constexpr Seconds eachSide = 1;
    std::vector<ReplayedBody> bodies = std::get<ReplayedImpact>(fit.motion).bodies;
    const Metres radius = toFourFigures(
        std::ranges::max(std::abs(bodies.front().velocity.x), std::abs(bodies.back().velocity.x)) * eachSide / 4);
    bodies.back().position.x = bodies.front().velocity.x >= bodies.back().velocity.x ? 2 * radius : -2 * radius;
    placeBodies(scenario, bodies, radius, {-eachSide, eachSide});
    scenario.view.curves = QStringList{"velocity_x:*"};
}

} // namespace

const FitMethod speedsMethod = {
    .key = "speeds",
    .scene = "bench",
    .candidates = gateCandidates,
    .extract = extractSpeeds,
    .fit = fitSpeeds,
    .stage = stageFirstTrial,
};

} // namespace carom
