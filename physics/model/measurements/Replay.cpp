#include "physics/model/measurements/Replay.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/RemoteFit.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// Where bodies have bumpers, these are made so stiff that they squash by a two-hundredth of the radius.
void stiffenBumpers(SharedSetup& setup, Kilograms reducedMass, MetresPerSecond closingSpeed, Metres radius)
{
    constexpr double squashPerRadius = 0.005;
    if (const ParameterSpec* spec = setup.parameters.find("stiffness")) {
        const double stiffness = reducedMass * std::pow(closingSpeed / (squashPerRadius * radius), 2);
        setup.parameters.set("stiffness",
                             std::clamp(roundToFigures(stiffness, 1), spec->allowed.low, spec->allowed.high));
    }
}

/// As much of a slowing in m/s² as the scene's bodies can have, which is none where they have no friction.
Slowing replayable(const Scenario& scenario, Slowing slowing)
{
    const ParameterSpec* spec = scenario.experiment.setup.parameters.find("surface_friction");
    if (!spec)
        return {};
    const double coefficient = std::min(toFourFigures(slowing.deceleration / standardGravity), spec->allowed.high);
    return {coefficient * standardGravity, slowing.restsBefore};
}

Record frictionOf(const Slowing& slowing)
{
    Record properties;
    if (slowing.deceleration > 0)
        properties.set("surface_friction", toFourFigures(slowing.deceleration / standardGravity));
    return properties;
}

/// The window with some of the record on either side, so that it can be dragged wider. It is judged from the window
/// that the fit finds by itself, if the two overlap, so that the chart stays still while the window is moved.
Range timeToShow(const Fit& fit, const Measurements& measurements)
{
    Range window = fit.window;
    if (measurements.areTrials())
        return window;
    try {
        if (fit.request.from || fit.request.to) {
            const Range own = Fit::of({measurements.series}, {fit.request.experiment}).window;
            if (own.low < window.high && own.high > window.low)
                window = {std::min(window.low, own.low), std::max(window.high, own.high)};
        }
    } catch (const InputError&) {
        window = fit.window;
    }
    const Seconds margin = (window.high - window.low) / 8;
    const std::vector<Vec2>& points = measurements.series.front().points.all();
    return {std::min(window.low, std::max(points.front().x, window.low - margin)),
            std::max(window.high, std::min(points.back().x, window.high + margin))};
}

} // namespace

double toFourFigures(double value)
{
    return QString::number(value, 'g', 4).toDouble();
}

void placeDrop(Scenario& scenario, Metres height, double gravity)
{
    const Metres radius = toFourFigures(height / 10);
    SharedSetup& setup = scenario.experiment.setup;
    // A wide box leaves most of the window's height to the chart.
    setup.box = {toFourFigures(3.6 * height), toFourFigures(1.3 * height)};
    setup.parameters.set("gravity", gravity);
    setup.balls = BallList{
        {.id = "A", .position = Vec2{setup.box.x / 2, setup.box.y - radius - height}, .radius = radius, .mass = 0.1}};
    scenario.view.curves = QStringList{"height:A"};
    scenario.view.showsValues = false; // The ball's mass was not measured.
}

Vec2 placeBodies(Scenario& scenario, const std::vector<ReplayedBody>& bodies, Metres radius, Range time)
{
    SharedSetup& setup = scenario.experiment.setup;
    const bool hasWall = bodies.size() == 1;
    const ReplayedBody& a = bodies.front();
    const ReplayedBody& b = bodies.back();
    const Vec2 normal = hasWall ? Vec2{1, 0} : (b.position - a.position) / length(b.position - a.position);
    const MetresPerSecond closingSpeed = dot(a.velocity - (hasWall ? Vec2{} : b.velocity), normal);
    const Kilograms reducedMass = hasWall ? a.mass : a.mass * b.mass / (a.mass + b.mass);
    const Vec2 impulse = normal * ((1 + setup.parameters.value("restitution")) * reducedMass * closingSpeed);
    Vec2 low = a.position;
    Vec2 high = low;
    for (const ReplayedBody& body : bodies) {
        const Vec2 outgoing = body.velocity + impulse * ((&body == &a ? -1 : 1) / body.mass);
        const Slowing slowing = replayable(scenario, body.slowing);
        for (const Vec2 way :
             {slowing.displacement(body.velocity, time.low), Vec2{}, slowing.displacement(outgoing, time.high)}) {
            low = {std::min(low.x, body.position.x + way.x), std::min(low.y, body.position.y + way.y)};
            high = {std::max(high.x, body.position.x + way.x), std::max(high.y, body.position.y + way.y)};
        }
    }
    const bool isOnTrack = low.y == high.y;
    low -= Vec2{1.5 * radius, 1.5 * radius};
    setup.box = {toFourFigures(high.x - low.x + (hasWall ? 1 : 1.5) * radius),
                 toFourFigures(high.y - low.y + 1.5 * radius)};
    if (isOnTrack)
        low.y = high.y - setup.box.y / 2;
    setup.parameters.set("gravity", 0);
    setup.parameters.set("track", isOnTrack ? 1 : 0);
    setup.parameters.set("walls", hasWall ? 1 : 0);
    stiffenBumpers(setup, reducedMass, closingSpeed, radius);
    BallList balls;
    for (const ReplayedBody& body : bodies) {
        const Slowing slowing = replayable(scenario, body.slowing);
        const Vec2 start = body.position + slowing.displacement(body.velocity, time.low) - low;
        const Vec2 velocity = slowing.earlierVelocity(body.velocity, time.low);
        balls.push_back({.id = &body == &a ? "A" : "B",
                         .position = Vec2{start.x, isOnTrack ? setup.box.y / 2 : setup.box.y - start.y},
                         .velocity = Vec2{velocity.x, 0 - velocity.y},
                         .radius = radius,
                         .mass = body.mass,
                         .properties = frictionOf(slowing)});
    }
    setup.balls = balls;
    scenario.duration = toFourFigures(time.high - time.low);
    return low;
}

void stageDrop(Scenario& scenario, const Fit& fit, Range shown)
{
    const FittedDrop& drop = std::get<FittedDrop>(fit.motion);
    const bool isInMetres =
        drop.isGravityMeasured && plausibleSize.contains(drop.modelHeight) && drop.modelGravity < 1000;
    // Without a scale, the one that gives the Earth's g is taken.
    const double metresPerUnit = isInMetres ? 1 : standardGravity / drop.modelGravity;
    const Metres height = drop.modelHeight * metresPerUnit;
    if (!plausibleSize.contains(height))
        throw InputError(
            Fit::tr("The fall would take %1 s, which no scene can replay. Check the rate and the unit of time.")
                .arg(formatValue(std::sqrt(2 * height / standardGravity))));
    placeDrop(scenario, height, toFourFigures(drop.modelGravity * metresPerUnit));
    scenario.experiment.setup.parameters.set("restitution",
                                             roundToDecimals(std::clamp(drop.modelRestitution, 0.0, 1.0), 4));
    scenario.measurements.shift = -drop.release;
    scenario.measurements.series.front().calibration = Calibration{drop.floor, drop.upward * metresPerUnit};
    scenario.duration = toFourFigures(shown.high - drop.release);
}

void stageCollision(Scenario& scenario, const Fit& fit, Range shown)
{
    const FittedCollision& collision = std::get<FittedCollision>(fit.motion);
    const Seconds before = collision.time - shown.low;
    const Seconds after = shown.high - collision.time;
    // Without the masses, their ratio is the one that conserves momentum.
    const double ratio = -(collision.after[0].value - collision.before[0].value)
                         / (collision.after[1].value - collision.before[1].value);
    const std::vector<Kilograms> masses = fit.request.masses.empty()
                                              ? std::vector<Kilograms>{1, toFourFigures(std::clamp(ratio, 1e-6, 1e6))}
                                              : fit.request.masses;

    // How far the model's carts get from their places at the contact, to the left and to the right.
    Range reach = {0, 0};
    for (std::size_t cart = 0; cart < 2; ++cart) {
        const double incoming = collision.before[cart].value;
        const double outgoing = incoming
                                + (1 + fit.restitution.value) * masses[1 - cart] / (masses[0] + masses[1])
                                      * (collision.before[1 - cart].value - incoming);
        const Slowing& slowing = collision.slowing[cart];
        for (const double way : {slowing.displacement({incoming, 0}, -before).x, after * outgoing})
            reach = {std::min(reach.low, way), std::max(reach.high, way)};
    }
    std::vector<MeasuredSeries>& series = scenario.measurements.series;
    const bool isInMetres = series.front().unit == u"m" && plausibleSize.contains(reach.high - reach.low);
    const double metresPerUnit = isInMetres ? 1 : 1 / (reach.high - reach.low);
    reach = {reach.low * metresPerUnit, reach.high * metresPerUnit};
    const Metres span = reach.high - reach.low;

    // The carts touch at their measured distance, unless each sensor had its own zero and that distance means nothing.
    const double side = collision.before[0].value > collision.before[1].value ? 1 : -1;
    const Metres measured = side * (collision.positions[1] - collision.positions[0]) * metresPerUnit;
    const bool sharesZero = collision.secondDirection > 0 && measured > span / 20 && measured < 2 * span;
    const Metres radius = sharesZero ? measured / 2 : span / 12;
    const Metres leftmost = 2.5 * radius - reach.low;
    const Metres asMeasured = (collision.positions[0] + collision.positions[1]) / 2;
    const bool keepsZero = sharesZero && isInMetres && asMeasured >= leftmost && asMeasured < leftmost + 2 * span;
    const Metres contact = keepsZero ? asMeasured : leftmost;

    SharedSetup& setup = scenario.experiment.setup;
    const Metres width = contact + reach.high + 2.5 * radius;
    setup.box = {toFourFigures(width), toFourFigures(std::max(width / 3, 3 * radius))};
    setup.parameters.set("gravity", 0);
    setup.parameters.set("track", 1);
    setup.parameters.set("walls", 0);
    stiffenBumpers(setup, masses[0] * masses[1] / (masses[0] + masses[1]),
                   (collision.before[0].value - collision.before[1].value) * metresPerUnit, radius);
    BallList balls;
    for (std::size_t cart = 0; cart < 2; ++cart) {
        const Metres touching = contact + (cart == 0 ? -side : side) * radius;
        const Vec2 velocity = {collision.before[cart].value * metresPerUnit, 0};
        const Slowing slowing = replayable(scenario, collision.slowing[cart].scaled(metresPerUnit));
        balls.push_back({.id = cart == 0 ? "A" : "B",
                         .position = Vec2{touching + slowing.displacement(velocity, -before).x, setup.box.y / 2},
                         .velocity = slowing.earlierVelocity(velocity, -before),
                         .radius = radius,
                         .mass = masses[cart],
                         .properties = frictionOf(slowing)});
        const double scale = metresPerUnit * (cart == 0 ? 1 : collision.secondDirection);
        series[cart].calibration = Calibration{keepsZero ? 0 : collision.positions[cart] - touching / scale, scale};
    }
    setup.balls = balls;
    scenario.measurements.shift = -shown.low;
    scenario.duration = toFourFigures(before + after);
    scenario.view.curves = QStringList{"x:A", "x:B"};
    if (!isInMetres)
        scenario.view.showsValues = false; // The scale is arbitrary.
}

Scenario replayOf(const Fit& fit, Measurements measurements, const SceneDescription* scene)
{
    const Range shown = timeToShow(fit, measurements);
    const FitMethod& method = FitMethod::of(*fit.request.experiment);
    // Disks can replay every experiment, and saved files may have carts there.
    Scenario scenario = {Experiment::of(scene == findScene("disks") ? *scene : *findScene(method.scene))};
    scenario.measurements = std::move(measurements);
    scenario.measurements.fit = fit.request;
    scenario.experiment.setup.parameters.set("restitution",
                                             roundToDecimals(std::clamp(fit.restitution.value, 0.0, 1.0), 4));
    method.stage(scenario, fit, shown);
    scenario.duration = std::min(scenario.duration.value_or(0), limits::duration);
    try {
        startEngine(scenario.experiment);
    } catch (const Refusal& refusal) {
        throw InputError(Fit::tr("The scene cannot replay this. Check the scale and the rate."),
                         InputError(refusal).message());
    }
    return scenario;
}

ReplayedFit::ReplayedFit(Fit fit, const Measurements& measurements, const SceneDescription& scene)
    : m_fit(std::move(fit))
{
    try {
        m_replay = replayOf(m_fit, measurements, &scene);
    } catch (const InputError& error) {
        m_refusal = error.message();
    }
}

Job<ReplayedFit> ReplayedFit::fitting(const Measurements& measurements, const SceneDescription& scene)
{
    return RemoteFit::delegating(converted<ReplayedFit>(
        Fit::fitting(measurements, measurements.fit.value_or(FitRequest())),
        [measurements, &scene](Fit fit) { return ReplayedFit(std::move(fit), measurements, scene); }));
}

std::optional<ReplayedFit> ReplayedFit::asked(const Scenario& scenario)
{
    const std::optional<Fit> fit = Fit::asked(scenario.measurements);
    return fit ? std::optional(ReplayedFit(*fit, scenario.measurements, scenario.scene())) : std::nullopt;
}

bool ReplayedFit::isShownBy(const Experiment& experiment, const Measurements& measurements) const
{
    return m_replay && !m_fit.hasLossToAir() && isSameRun(m_replay->experiment, experiment)
           && m_replay->measurements.shift == measurements.shift
           && m_replay->measurements.series == measurements.series;
}

} // namespace carom
