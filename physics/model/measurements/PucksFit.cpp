// Two pucks that collide in a plane. Along the line of centres they behave as two carts do, and e is found there.

#include "physics/model/measurements/CollisionEvent.h"
#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/Coordinates.h"
#include "physics/model/measurements/FindingsJson.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Replay.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom {
namespace {

std::vector<Columns> puckCandidates(const DataTable& table)
{
    const Columns positions = positionColumns(table);
    std::vector<Columns> candidates;
    for (const auto& [first, second] : {std::pair(u'x', u'y'), {u'x', u'z'}, {u'y', u'z'}}) {
        // A puck that moves along one axis has only that one among the likely positions.
        std::vector<Columns> bodies;
        for (const std::size_t column : positions) {
            const std::optional<std::size_t> x = otherAxisOf(table, column, first);
            const std::optional<std::size_t> y = otherAxisOf(table, column, second);
            constexpr std::size_t maxBodies = 8;
            if (x && y && bodies.size() < maxBodies && std::ranges::count(bodies, Columns{*x, *y}) == 0)
                bodies.push_back({*x, *y});
        }
        std::ranges::sort(bodies);
        for (std::size_t next = 1; next < bodies.size(); ++next)
            candidates.push_back({bodies[next - 1][0], bodies[next - 1][1], bodies[next][0], bodies[next][1]});
    }
    if (const Columns values = valueColumns(table); candidates.empty() && values.size() == 4)
        candidates.push_back(values);
    return candidates;
}

Measurements extractPucks(const DataTable& table, const ColumnChoice& choice, QStringList& notes)
{
    return choice.extract(table, notes);
}

Vec2 directionAt(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

/// The velocities of A and B before the collision, and then after it.
using PuckVelocities = std::array<Vec2, 4>;

/// The four velocities in the table's axes, from fits along a direction and across it.
struct PlaneVelocities {
    double angle = 0;
    ImpactVelocities along;
    ImpactVelocities across;

    PuckVelocities combined(const PathSpeeds& first, const PathSpeeds& second) const
    {
        PuckVelocities velocities;
        for (std::size_t path = 0; path < 4; ++path)
            velocities[path] =
                directionAt(angle) * first[path] + directionAt(angle + std::numbers::pi / 2) * second[path];
        return velocities;
    }
    PuckVelocities values() const { return combined(along.values, across.values); }

    Estimate derive(const std::function<double(const PuckVelocities&)>& formula) const
    {
        const Estimate first = along.derive([&](const PathSpeeds& v) { return formula(combined(v, across.values)); });
        const Estimate second = across.derive([&](const PathSpeeds& v) { return formula(combined(along.values, v)); });
        return {first.value, std::hypot(first.uncertainty, second.uncertainty)};
    }

    /// The direction of the change of the relative velocity, in which A pushes B.
    double impulseAngle() const
    {
        const PuckVelocities v = values();
        const Vec2 change = (v[3] - v[1]) - (v[2] - v[0]);
        return std::atan2(change.y, change.x);
    }

    /// Where the bodies' paths before and after the collision meet.
    std::array<Vec2, 2> positions() const
    {
        const auto positionsOf = [](const ImpactVelocities& fit) {
            PathSpeeds values;
            std::ranges::transform(fit.positions, values.begin(), &Estimate::value);
            return values;
        };
        const PuckVelocities r = combined(positionsOf(along), positionsOf(across));
        const PuckVelocities v = values();
        const Vec2 change = (v[3] - v[2]) - (v[1] - v[0]);
        const Seconds delay = -dot((r[3] - r[2]) - (r[1] - r[0]), change) / dot(change, change);
        return {(r[0] + r[2] + (v[0] + v[2]) * delay) / 2, (r[1] + r[3] + (v[1] + v[3]) * delay) / 2};
    }

    /// Of the one body's place relative to the other's, across the direction.
    double sidewaysError() const
    {
        double alongError = 0;
        double acrossError = 0;
        for (std::size_t path = 0; path < 4; ++path) {
            alongError = std::hypot(alongError, along.positions[path].uncertainty);
            acrossError = std::hypot(acrossError, across.positions[path].uncertainty);
        }
        const PathSpeeds& v = along.values;
        const Seconds timing = alongError / std::abs(v[3] - v[2] - v[1] + v[0]);
        return std::hypot(acrossError / 2, timing * (across.values[1] - across.values[0]));
    }
};

class PuckSearch {
public:
    explicit PuckSearch(const FitMethod::Input& input)
        : m_paths{MeasuredPath::of({input.columns[0], input.columns[1]}),
                  MeasuredPath::of({input.columns[2], input.columns[3]})}
        , m_request(input.request)
        , m_lastingError(input.errors.lasting)
    {
        if (std::min(m_paths[0].times.size(), m_paths[1].times.size()) < input.request.experiment->minPoints)
            throw InputError(Fit::tr("Too few rows have both the x and the y of a puck."));
    }

    /// Throws an InputError if there is no collision.
    std::pair<CollisionSite, PlaneVelocities> find()
    {
        constexpr double eighthTurn = std::numbers::pi / 4;
        std::optional<CollisionEvent> strongest;
        double angle = 0;
        for (const double tried : {0.0, eighthTurn, 2 * eighthTurn, 3 * eighthTurn}) {
            // Seen along another line than that of the centres, the velocities may give any e, so that is not yet
            // judged.
            for (const CollisionEvent& event :
                 abruptEventsIn(searchAlong(tried), 1, [](const CollisionEvent&) { return true; })) {
                if (!strongest || event.strength() > strongest->strength()) {
                    strongest = event;
                    angle = tried;
                }
            }
        }
        std::optional<PlaneVelocities> velocities = strongest ? velocitiesAt(strongest->site, angle) : std::nullopt;
        if (!strongest || !velocities)
            refuse();
        // A puck that meets the rim may change only its velocity across the line of centres, so the free motion is also
        // sought in two directions beside that line.
        angle = velocities->impulseAngle();
        CollisionSite site = strongest->site;
        for (const double beside : {angle - eighthTurn, angle + eighthTurn}) {
            const CollisionSearch search = searchAlong(beside);
            const std::vector<Seconds> scales = search.scales();
            const std::optional<CollisionSite> other =
                scales.empty() ? std::nullopt : search.siteAt(site.time, scales.front());
            if (!other || !(Range{site.stretches[0].high, site.stretches[1].low}.contains(other->time)))
                continue;
            site.stretches[0].low = std::max(site.stretches[0].low, other->stretches[0].low);
            site.stretches[1].high = std::min(site.stretches[1].high, other->stretches[1].high);
        }
        velocities = velocitiesAt(site, angle);
        if (!velocities)
            refuse();
        return {site, *velocities};
    }

    [[noreturn]] static void refuse()
    {
        throw InputError(Fit::tr("No collision was found. The pucks must glide freely, touch, and both change their "
                                 "velocity at one instant, with at least five points before and after."));
    }

private:
    CollisionSearch searchAlong(double angle) const
    {
        constexpr std::size_t maxPoints = 20'000;
        const Vec3 direction = withHeight(directionAt(angle));
        return {thinned(m_paths[0].along(direction), maxPoints), thinned(m_paths[1].along(direction), maxPoints),
                m_request, m_lastingError};
    }

    std::optional<PlaneVelocities> velocitiesAt(const CollisionSite& site, double angle) const
    {
        const CollisionSearch along = searchAlong(angle);
        const CollisionSearch across = searchAlong(angle + std::numbers::pi / 2);
        const std::optional<ImpactVelocities> first = ImpactVelocities::at(site, along.cart(0), along.cart(1));
        const std::optional<ImpactVelocities> second = ImpactVelocities::at(site, across.cart(0), across.cart(1));
        return first && second ? std::optional(PlaneVelocities{angle, *first, *second}) : std::nullopt;
    }

    std::array<MeasuredPath, 2> m_paths;
    const FitRequest& m_request;
    double m_lastingError;
};

double restitutionAlong(const PuckVelocities& v, double angle)
{
    return -dot(v[3] - v[2], directionAt(angle)) / dot(v[1] - v[0], directionAt(angle));
}

/// The line of centres, as an angle. Friction between the rims turns the impulse a little away from it.
Estimate lineOfCentres(const PlaneVelocities& velocities, QStringList& notes)
{
    constexpr double maxFrictionAngle = 0.3; // In radians. It takes a coefficient of friction of 0.3.
    const std::array<Vec2, 2> positions = velocities.positions();
    const Vec2 offset = positions[1] - positions[0];
    const Estimate centres = {std::atan2(offset.y, offset.x), velocities.sidewaysError() / length(offset)};
    if (std::abs(std::remainder(centres.value - velocities.impulseAngle(), 2 * std::numbers::pi)) < maxFrictionAngle)
        return centres;
    notes.append(
        Fit::tr("The measured points do not seem to be the pucks’ centres in one frame, so the line of centres was "
                "taken along the change of the velocities."));
    const Vec2 impulse = directionAt(velocities.impulseAngle());
    const Estimate turn = velocities.derive([&](const PuckVelocities& v) {
        const Vec2 change = (v[3] - v[1]) - (v[2] - v[0]);
        return cross(impulse, change) / length(change);
    });
    return {velocities.impulseAngle(), turn.uncertainty};
}

void addPuckVelocities(Findings& findings, const PlaneVelocities& velocities, const QString& unit)
{
    findings.addHeading(unit.isEmpty() ? Fit::tr("Measured velocities at the impact")
                                       : Fit::tr("Measured velocities at the impact, in %1/s").arg(unit));
    findings.addBeforeAndAfter();
    std::array<std::array<Estimate, 2>, 4> components;
    for (std::size_t path = 0; path < 4; ++path)
        components[path] = {velocities.derive([path](const PuckVelocities& v) { return v[path].x; }),
                            velocities.derive([path](const PuckVelocities& v) { return v[path].y; })};
    for (std::size_t body = 0; body < 2; ++body) {
        for (std::size_t axis = 0; axis < 2; ++axis)
            findings.addRow(QString(body == 0 ? "A" : "B") + (axis == 0 ? ",\\ x" : ",\\ y"),
                            estimateTex(components[body][axis]), estimateTex(components[2 + body][axis]));
    }
    for (const auto& [key, first] : {std::pair<QByteArray, std::size_t>("before", 0), {"after", 2}}) {
        findings.addMember(key, json::list({json::values(components[first]), json::values(components[first + 1])}));
        findings.addMember(key + "_uncertainty", json::list({json::uncertainties(components[first]),
                                                             json::uncertainties(components[first + 1])}));
    }
}

void addAngleBetweenPaths(Findings& findings, const PlaneVelocities& velocities)
{
    const Estimate angle = velocities.derive(
        [](const PuckVelocities& v) { return toDegrees(std::atan2(std::abs(cross(v[2], v[3])), dot(v[2], v[3]))); });
    // A puck that is left at rest has no path.
    const auto moves = [&](std::size_t path) {
        const Estimate speed = velocities.derive([path](const PuckVelocities& v) { return length(v[path]); });
        return speed.value > 5 * speed.uncertainty;
    };
    findings.addMember("angle", moves(2) && moves(3) ? json::estimate(angle) : "null");
    if (moves(2) && moves(3)) {
        findings.addNote(Fit::tr("The angle between the two paths after the collision:"));
        findings.addFormula("\\theta = (" + estimateTex(angle) + ")^\\circ");
    }
}

void addPuckTotals(Findings& findings, const PlaneVelocities& velocities, const std::vector<Kilograms>& m,
                   bool isInMetres)
{
    const auto momentum = [&](const PuckVelocities& v, std::size_t at) { return v[at] * m[0] + v[at + 1] * m[1]; };
    const auto energy = [&](const PuckVelocities& v, std::size_t at) {
        return (m[0] * dot(v[at], v[at]) + m[1] * dot(v[at + 1], v[at + 1])) / 2;
    };
    const Balance size =
        balanceFrom(velocities, [&](const PuckVelocities& v, std::size_t at) { return length(momentum(v, at)); });
    const Estimate kept = velocities.derive([&](const PuckVelocities& v) {
        return dot(momentum(v, 2), momentum(v, 0)) / dot(momentum(v, 0), momentum(v, 0));
    });
    findings.addShares(size.hasShare() ? std::optional(kept) : std::nullopt,
                       velocities.derive([&](const PuckVelocities& v) { return energy(v, 2) / energy(v, 0); }),
                       !isInMetres);
    if (isInMetres)
        findings.addBalances(
            {balanceFrom(velocities, [&](const PuckVelocities& v, std::size_t at) { return momentum(v, at).x; }),
             balanceFrom(velocities, [&](const PuckVelocities& v, std::size_t at) { return momentum(v, at).y; })},
            balanceFrom(velocities, energy));
}

Fit fitPucks(const FitMethod::Input& input)
{
    const std::pair<CollisionSite, PlaneVelocities> found = PuckSearch(input).find();
    const CollisionSite& site = found.first;
    const PlaneVelocities& velocities = found.second;
    const PuckVelocities v = velocities.values();
    const std::array<Vec2, 2> positions = velocities.positions();
    const QString unit = lengthUnitForTex(input.measurements.series.front().unit);
    // Pucks that touch are nearer to each other than they travel.
    const double travel =
        std::max(length(v[0] - v[1]), length(v[2] - v[3])) * (site.stretches[1].high - site.stretches[0].low);
    const QString objection =
        objectionTo({site, velocities.along}, site.stretches[1].low - site.stretches[0].high, std::nullopt);
    if (!objection.isEmpty() || !(length(positions[1] - positions[0]) < std::max(travel, unit == u"m" ? 0.3 : 0)))
        PuckSearch::refuse();

    QStringList notes;
    const Estimate centres = lineOfCentres(velocities, notes);
    Estimate restitution =
        velocities.derive([&](const PuckVelocities& moved) { return restitutionAlong(moved, centres.value); });
    restitution.uncertainty = std::hypot(restitution.uncertainty,
                                         restitutionAlong(v, centres.value + centres.uncertainty) - restitution.value);
    std::vector<double> residuals = velocities.along.residuals;
    residuals.insert(residuals.end(), velocities.across.residuals.begin(), velocities.across.residuals.end());

    // Without the masses, their ratio is the one that conserves momentum.
    const bool hasMasses = !input.request.masses.empty();
    const std::vector<Kilograms> m =
        hasMasses ? input.request.masses
                  : std::vector<Kilograms>{
                      1, toFourFigures(std::clamp(length(v[2] - v[0]) / length(v[3] - v[1]), 1e-3, 1e3))};
    // The model's smooth pucks are set to touch along the impulse, so that they leave as the real ones do.
    const Vec2 middle = (positions[0] + positions[1]) / 2;
    const Vec2 half =
        directionAt(velocities.impulseAngle()) * std::max(length(positions[1] - positions[0]), travel / 100) / 2;
    const auto replayed = [&](std::size_t body, Vec2 position) {
        const std::array<Samples, 2> axes = {input.columns[2 * body], input.columns[2 * body + 1]};
        return ReplayedBody{m[body], v[body], position,
                            Slowing::measure(axes, site.time, site.stretches, {v[body], v[2 + body]})};
    };
    Fit fit = {.request = {},
               .window = {site.stretches[0].low, site.stretches[1].high},
               .points = velocities.along.residuals.size(),
               .rms = rootMeanSquare(residuals),
               .restitution = restitution,
               .motion = ReplayedImpact{{replayed(0, middle - half), replayed(1, middle + half)}, site.time},
               .notes = notes};

    Findings& findings = fit.findings;
    addPuckVelocities(findings, velocities, unit);
    const int decimals = length(v[0] - v[1]) < 10 ? 3 : 1;
    std::array<double, 4> normal = {};
    std::ranges::transform(v, normal.begin(),
                           [&](Vec2 one) { return roundToDecimals(dot(one, directionAt(centres.value)), decimals); });
    findings.addNote(Fit::tr("The components along the line of centres, which lies at %1° to the x axis:")
                         .arg(formatFixed(toDegrees(centres.value), 0)));
    findings.addFormula(QStringLiteral(R"(e = \frac{[v_after:B] - [v_after:A]}{[u:A] - [u:B]} = \frac{%1}{%2} %3)")
                            .arg(differenceTex(fixedTex(normal[3], decimals), fixedTex(normal[2], decimals)),
                                 differenceTex(fixedTex(normal[0], decimals), fixedTex(normal[1], decimals)),
                                 resultTex((normal[3] - normal[2]) / (normal[0] - normal[1]), restitution)));
    addAngleBetweenPaths(findings, velocities);
    if (hasMasses)
        addPuckTotals(findings, velocities, m, unit == u"m");
    const std::vector<Kilograms> weights = hasMasses ? m : std::vector<Kilograms>{1, 1};
    findings.vectors = {{v[0] * weights[0], v[1] * weights[1]}, {v[2] * weights[0], v[3] * weights[1]}, hasMasses};
    explainVelocities(fit, unit == u"m", hasMasses,
                      Fit::tr("The chart counts positions from the corner of the scene."));
    return fit;
}

void stagePucks(Scenario& scenario, const Fit& fit, Range shown)
{
    const ReplayedImpact& impact = std::get<ReplayedImpact>(fit.motion);
    std::vector<MeasuredSeries>& series = scenario.measurements.series;
    std::vector<ReplayedBody> bodies = impact.bodies;
    const double travel = length(bodies[0].velocity - bodies[1].velocity) * (shown.high - shown.low);
    const bool isInMetres = series.front().unit == u"m" && plausibleSize.contains(travel);
    const double metresPerUnit = isInMetres ? 1 : 1 / travel;
    for (ReplayedBody& body : bodies)
        body = {body.mass, body.velocity * metresPerUnit, body.position * metresPerUnit,
                body.slowing.scaled(metresPerUnit)};
    const Metres radius = length(bodies[1].position - bodies[0].position) / 2;
    const Vec2 origin =
        placeBodies(scenario, bodies, radius, {shown.low - impact.time, shown.high - impact.time}) / metresPerUnit;
    for (std::size_t index = 0; index < series.size(); ++index)
        series[index].calibration = Calibration{index % 2 == 0 ? origin.x : origin.y, metresPerUnit};
    scenario.measurements.shift = -shown.low;
    scenario.view.curves = QStringList{"x:A", "x:B", "y:A", "y:B"};
    scenario.view.overlays = QStringList{"labels", "trails"};
    scenario.view.isYUp = true;
    if (!isInMetres || fit.request.masses.empty())
        scenario.view.showsValues = false;
}

} // namespace

const FitMethod pucksMethod = {
    .key = "pucks",
    .scene = "bench",
    .candidates = puckCandidates,
    .extract = extractPucks,
    .fit = fitPucks,
    .stage = stagePucks,
};

} // namespace carom
