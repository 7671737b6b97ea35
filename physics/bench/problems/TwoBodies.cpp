#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>
#include <numeric>

// Two free bodies that collide in the middle of the box: on a track, or in the plane.

namespace carom::bench {
namespace {

constexpr const char* impactAngle = "B.impact_angle";
constexpr std::array velocitiesAfter = {"A.velocity_after", "B.velocity_after"};

/// The vector turned anticlockwise as it is seen, where the engine's y points down.
Vec2 turnedAnticlockwise(Vec2 vector, Degrees angle)
{
    const double cosine = std::cos(toRadians(angle));
    const double sine = std::sin(toRadians(angle));
    return {cosine * vector.x + sine * vector.y, cosine * vector.y - sine * vector.x};
}

/// Anticlockwise as it is seen.
Degrees angleBetween(Vec2 from, Vec2 to)
{
    return toDegrees(std::atan2(cross(to, from), dot(from, to)));
}

struct FirstTouch {
    Seconds time = 0;
    Vec2 normal; ///< From A to B.
};

/// The first root of |x_B − x_A − (u_A − u_B) t| = r_A + r_B.
std::optional<FirstTouch> firstTouchOf(const StartBody& a, const StartBody& b)
{
    const Vec2 approach = a.velocity - b.velocity;
    const Vec2 span = b.position - a.position;
    const Metres reach = a.radius + b.radius;
    const Metres ahead = dot(span, unit(approach));
    const Metres aside = cross(span, unit(approach));
    if (ahead <= 0 || std::abs(aside) >= reach)
        return std::nullopt;
    const Seconds time = std::max(0.0, ahead - std::sqrt(reach * reach - aside * aside)) / length(approach);
    return FirstTouch{time, unit(span - time * approach)};
}

/// Puts the bodies where they meet in the middle of the box, with this normal, once the faster one has come `runUp`.
/// The places depend on neither the masses nor the restitution, so those sliders do not move the picture.
void aimAtMiddle(ProblemSetup& start, Vec2 normal, Vec2 runUp)
{
    const std::array bodies = {bodyOf(start, 0), bodyOf(start, 1)};
    const bool closes = dot(bodies[0].velocity - bodies[1].velocity, normal) > 0;
    Seconds time = std::numeric_limits<Seconds>::infinity();
    for (const StartBody& body : bodies)
        time = std::min({time, runUp.x / std::abs(body.velocity.x), runUp.y / std::abs(body.velocity.y)});
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const StartBody& body = bodies[index];
        const Vec2 atTouch = start.setup.box / 2 + (index == 0 ? -body.radius : body.radius) * normal;
        // Bodies that never meet stand as if only A ran up.
        ballOf(start, index).position =
            closes ? atTouch - time * body.velocity : atTouch - (index == 0 ? runUp.x : 0) * normal;
    }
}

/// The greater of the closing speed and the speed of the centre of mass, which carries the contact along.
MetresPerSecond contactSpeedOf(const StartBody& a, const StartBody& b)
{
    return std::max(length(a.velocity - b.velocity),
                    length(a.mass * a.velocity + b.mass * b.velocity) / (a.mass + b.mass));
}

void fitPairStiffness(ProblemSetup& start, NewtonsPerMetre usual, double squashShare)
{
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    fitStiffness(start, usual,
                 stiffnessFor(reducedMassOf(a, b), contactSpeedOf(a, b), squashShare * std::min(a.radius, b.radius)));
}

void layOutCarts(ProblemSetup& start)
{
    if (!start.problem.isPlacedByUser()) {
        const double size = fitRadii(start, cartRadius * sizeFactorOf(start)) / cartRadius;
        start.setup.box = size * Vec2{3.4, 1};
        aimAtMiddle(start, {1, 0}, size * Vec2{0.75, 1});
    }
    fitPairStiffness(start, 2000, greatestSquashShare);
}

void placeInPlane(ProblemSetup& start, Metres radius, Degrees angle)
{
    const Metres largest = fitRadii(start, radius);
    const Vec2 approach = unit(bodyOf(start, 0).velocity - bodyOf(start, 1).velocity);
    start.setup.box = largest * Vec2{20, 12.5};
    aimAtMiddle(start, turnedAnticlockwise(approach == Vec2() ? Vec2{1, 0} : approach, angle), largest * Vec2{7.5, 4});
}

void layOutPucks(ProblemSetup& start)
{
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    if (!start.problem.isPlacedByUser())
        placeInPlane(start, 0.16 * sizeFactorOf(start), start.problem.givens.at(impactAngle));
    else if (const std::optional<FirstTouch> touch = firstTouchOf(a, b))
        start.problem.givens[impactAngle] = angleBetween(a.velocity - b.velocity, touch->normal);
    // The normal turns by about π δ / 2r while the pucks slide past each other, and a textbook's does not turn.
    constexpr double rigidSquashShare = 1e-4;
    fitPairStiffness(start, 1e6, rigidSquashShare);
}

void layOutCrossroads(ProblemSetup& start)
{
    if (!start.problem.isPlacedByUser())
        placeInPlane(start, 0.4 * sizeFactorOf(start), 0);
    fitPairStiffness(start, 1e6, greatestSquashShare);
}

/// Friction slows each body along its own line, so the two are looked at from moment to moment until they touch.
Forecast forecastSlowedPair(const ProblemSetup& start)
{
    constexpr int moments = 500;
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    const auto timeToStop = [&](const StartBody& body, std::size_t index) {
        return body.velocity == Vec2() ? 0 : length(body.velocity) / slowingOf(start, index);
    };
    const auto placeAt = [&](const StartBody& body, std::size_t index, Seconds time) {
        const Seconds moving = std::min(time, timeToStop(body, index));
        return body.position + moving * body.velocity
               - slowingOf(start, index) * moving * moving / 2 * unit(body.velocity);
    };
    const Seconds crossing = start.setup.box.x / std::max(length(a.velocity), length(b.velocity));
    const Seconds stopping = std::max(timeToStop(a, 0), timeToStop(b, 1));
    const Seconds horizon = std::min(2 * crossing, stopping);
    for (int moment = 1; horizon > 0 && moment <= moments; ++moment) {
        const Seconds time = horizon * moment / moments;
        if (length(placeAt(a, 0, time) - placeAt(b, 1, time)) < a.radius + b.radius) {
            // A light body can leave at twice the speed of a heavy one, and then slides for twice as long.
            const Seconds after = std::min(crossing / 2, 2 * (stopping - time));
            return lastingOver(time + longestContact(start, reducedMassOf(a, b)) + after);
        }
    }
    return start.setup.parameters.flag("walls") && horizon > 0 ? lastingOver(horizon) : neverMeeting(1.5 * horizon);
}

Forecast forecastPair(const ProblemSetup& start)
{
    if (hasSurfaceFriction(start))
        return forecastSlowedPair(start);
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    const Vec2 box = start.setup.box;
    const std::optional<FirstTouch> touch = firstTouchOf(a, b);
    const Seconds crossing = box.x / std::max(length(a.velocity), length(b.velocity));
    if (!touch) {
        // Between walls the bodies may yet meet after a rebound.
        return start.setup.parameters.flag("walls") ? Forecast{neverMeeting(2 * crossing).duration}
                                                    : neverMeeting(crossing / 4);
    }

    const Kilograms reducedMass = reducedMassOf(a, b);
    const Seconds contact = longestContact(start, reducedMass);
    const Vec2 drift = contact * (a.mass * a.velocity + b.mass * b.velocity) / (a.mass + b.mass);
    const Vec2 plasticImpulse = reducedMass * dot(a.velocity - b.velocity, touch->normal) * touch->normal;
    // The bodies must stay in sight at both ends of the restitution's range, so the duration does not depend on it.
    Seconds after = crossing / 3;
    for (const double restitution : {0.0, 1.0}) {
        for (const auto& [body, sign] : {std::pair(a, -1.0), std::pair(b, 1.0)}) {
            const StartBody parted = {body.position + touch->time * body.velocity + drift,
                                      body.velocity + sign * (1 + restitution) * plasticImpulse / body.mass,
                                      body.radius, body.mass};
            after = std::min(after, timeInBox(parted, box));
        }
    }
    after = std::max(after, crossing / 100);
    const Seconds parting = touch->time + contact;
    return {roundestWithin({parting + 0.75 * after, parting + after})};
}

/// The direction of each body's motion before and after, unless that is along the x axis.
std::vector<Annotation> annotateDirections(const ProblemSetup& start, const Event* collision)
{
    std::vector<Annotation> angles;
    const MetresPerSecond fastest = std::max(length(bodyOf(start, 0).velocity), length(bodyOf(start, 1).velocity));
    const auto add = [&](std::string_view symbol, BallKey ball, Vec2 place, Vec2 velocity) {
        constexpr double unseenShare = 1e-6;
        if (std::abs(velocity.y) > unseenShare * fastest)
            angles.push_back(
                {Annotation::Kind::Angle, symbol, angleBetween({1, 0}, velocity), ball, place, place + unit(velocity)});
    };
    if (!collision) {
        for (const BallKey ball : {0U, 1U})
            add("θ", ball, bodyOf(start, ball).position, bodyOf(start, ball).velocity);
        return angles;
    }
    // A joined pair stays near the place of its collision, so its angle is drawn further back on its line of motion.
    const BallState& first = collision->before[0];
    const Vec2 place =
        first.position.xy() + first.radius * (collision->normal.xy() - 5 * unit(collision->after[0].velocity.xy()));
    const bool sticks = collision->restitution == 0;
    for (const BallState& ball : std::span(collision->after).first(sticks ? 1 : 2))
        add("θ′", ball.key, sticks ? place : ball.position.xy(), ball.velocity.xy());
    return angles;
}

bool areFreeOnSmoothTrack(const ProblemSetup& start)
{
    return areFreeOnTrack(start) && !hasSurfaceFriction(start);
}

/// Whether the number that the user typed last for `given` still decides the problem. It gives way to a new mass or
/// velocity with which it cannot be, so that the numbers of a question can be typed over those of the last one.
bool stillDecides(ProblemSetup& start, const char* given, Range possible)
{
    const double value = start.problem.givens.at(given);
    const double rounding = residueShare * std::max(std::abs(possible.low), std::abs(possible.high));
    if (!start.problem.keeps(given) || Range{possible.low - rounding, possible.high + rounding}.contains(value))
        return start.problem.keeps(given);
    if (start.editedBall.empty())
        requireWithin(given, value, possible);
    start.problem.kept.erase(given);
    return false;
}

MetresPerSecond commonVelocityOf(const ProblemSetup& start)
{
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    return (a.mass * a.velocity.x + b.mass * b.velocity.x) / (a.mass + b.mass);
}

/// The velocities with which a cart can leave, from e = 0 to e = 1.
Range velocitiesAfterOf(const ProblemSetup& start, std::size_t index)
{
    const MetresPerSecond before = bodyOf(start, index).velocity.x;
    if (bodyOf(start, 0).velocity.x <= bodyOf(start, 1).velocity.x)
        return {before, before};
    const MetresPerSecond common = commonVelocityOf(start);
    return {std::min(common, 2 * common - before), std::max(common, 2 * common - before)};
}

/// With the velocity w of the centre of mass, a cart leaves at v = w + e (w − u).
MetresPerSecond velocityAfterOf(const ProblemSetup& start, std::size_t index)
{
    const MetresPerSecond before = bodyOf(start, index).velocity.x;
    const MetresPerSecond common = commonVelocityOf(start);
    const bool meet = bodyOf(start, 0).velocity.x > bodyOf(start, 1).velocity.x;
    return meet ? common + contactValue(start, "restitution", "restitution") * (common - before) : before;
}

/// Where both masses are known, either cart's velocity afterwards decides e.
void takeRestitutionFrom(ProblemSetup& start, std::size_t index)
{
    const bool meet = bodyOf(start, 0).velocity.x > bodyOf(start, 1).velocity.x;
    if (!stillDecides(start, velocitiesAfter[index], velocitiesAfterOf(start, index)) || !meet)
        return;
    const MetresPerSecond common = commonVelocityOf(start);
    const double restitution =
        (start.problem.givens.at(velocitiesAfter[index]) - common) / (common - bodyOf(start, index).velocity.x);
    start.setup.parameters.set("restitution", std::clamp(restitution, 0.0, 1.0));
}

void layOutMissingVelocity(ProblemSetup& start)
{
    for (std::size_t index = 0; index < velocitiesAfter.size(); ++index)
        takeRestitutionFrom(start, index);
    for (std::size_t index = 0; index < velocitiesAfter.size(); ++index) {
        if (!start.problem.keeps(velocitiesAfter[index]))
            start.problem.givens[velocitiesAfter[index]] = velocityAfterOf(start, index);
    }
    layOutCarts(start);
}

/// B gains the share (1 + e) m_A / (m_A + m_B) of the closing speed, which tends to this as its mass vanishes.
MetresPerSecond greatestGainOf(const ProblemSetup& start)
{
    return (1 + contactValue(start, "restitution", "restitution"))
           * std::max(0.0, bodyOf(start, 0).velocity.x - bodyOf(start, 1).velocity.x);
}

/// The velocities with which B can leave if neither cart is more than so many times as heavy as the other.
Range velocitiesOfUnknownMass(const ProblemSetup& start, double massRatio)
{
    const MetresPerSecond before = bodyOf(start, 1).velocity.x;
    return {before + greatestGainOf(start) / (1 + massRatio), before + greatestGainOf(start) / (1 + 1 / massRatio)};
}

/// The velocities with which A can leave, from e = 1 to e = 0. It loses at least this share of the closing speed, which
/// bounds the mass of B.
Range velocitiesBesideUnknownMass(const ProblemSetup& start, double leastShare)
{
    if (start.problem.keeps("B.mass"))
        return velocitiesAfterOf(start, 0);
    const MetresPerSecond uA = bodyOf(start, 0).velocity.x;
    const MetresPerSecond closing = std::max(0.0, uA - bodyOf(start, 1).velocity.x);
    const Range any = {uA - (2 - leastShare) * closing, uA - leastShare * closing};
    if (!start.problem.keeps(velocitiesAfter[1]))
        return any;
    const MetresPerSecond vB = start.problem.givens.at(velocitiesAfter[1]);
    return {std::max(any.low, vB - closing), std::min(any.high, vB)};
}

/// Both velocities afterwards decide e, and the momentum then decides the mass of B.
void takeBothVelocitiesAfter(ProblemSetup& start)
{
    constexpr double leastShare = 1e-6;
    const StartBody a = bodyOf(start, 0);
    const MetresPerSecond uB = bodyOf(start, 1).velocity.x;
    const MetresPerSecond closing = a.velocity.x - uB;
    const MetresPerSecond vA = start.problem.givens.at(velocitiesAfter[0]);
    MetresPerSecond& vB = start.problem.givens.at(velocitiesAfter[1]);
    const Range possible = {std::max(vA, uB + leastShare * closing / 2), vA + closing};
    // If A still has the velocity that the set-up gives it, the number that has just been typed is that of B.
    if (start.problem.keeps(velocitiesAfter[1]) && std::abs(vA - velocityAfterOf(start, 0)) <= residueShare * closing)
        stillDecides(start, velocitiesAfter[1], possible);
    if (closing <= 0 || !stillDecides(start, velocitiesAfter[0], velocitiesBesideUnknownMass(start, leastShare))) {
        start.problem.kept.erase(velocitiesAfter[0]);
        return;
    }
    stillDecides(start, velocitiesAfter[1], possible);
    // The two are typed one after the other, so that of B gives way until it is typed too.
    if (!start.problem.keeps(velocitiesAfter[1]) && !possible.contains(vB))
        vB = std::midpoint(possible.low, possible.high);
    start.setup.parameters.set("restitution", std::clamp((vB - vA) / closing, 0.0, 1.0));
    ballOf(start, 1).mass = a.mass * (a.velocity.x - vA) / (vB - uB);
}

/// The velocity of B afterwards decides its mass, together with e or with the velocity of A afterwards.
void layOutMissingMass(ProblemSetup& start)
{
    constexpr double widestMassRatio = 1e8;
    if (start.problem.keeps("B.mass"))
        takeRestitutionFrom(start, 0);
    else if (start.problem.keeps(velocitiesAfter[0]))
        takeBothVelocitiesAfter(start);
    const StartBody a = bodyOf(start, 0);
    const StartBody b = bodyOf(start, 1);
    const MetresPerSecond greatestGain = greatestGainOf(start);
    double& after = start.problem.givens.at(velocitiesAfter[1]);
    if (stillDecides(start, velocitiesAfter[1], velocitiesOfUnknownMass(start, widestMassRatio)) && greatestGain > 0)
        ballOf(start, 1).mass = a.mass * (greatestGain / (after - b.velocity.x) - 1);
    else
        after = b.velocity.x + greatestGain / (1 + b.mass / a.mass);
    if (!start.problem.keeps(velocitiesAfter[0]))
        start.problem.givens[velocitiesAfter[0]] = velocityAfterOf(start, 0);
    layOutCarts(start);
}

Range sliderOfUnknownMass(const ProblemSetup& start)
{
    constexpr double widestMassRatio = 30;
    if (!start.problem.keeps(velocitiesAfter[0]))
        return velocitiesOfUnknownMass(start, widestMassRatio);
    const MetresPerSecond uB = bodyOf(start, 1).velocity.x;
    const MetresPerSecond closing = bodyOf(start, 0).velocity.x - uB;
    const MetresPerSecond vA = start.problem.givens.at(velocitiesAfter[0]);
    return {std::max(vA, uB + closing / widestMassRatio), vA + closing};
}

} // namespace

const ProblemSpec& cartsProblem()
{
    static const ProblemSpec spec = {.key = "carts",
                                     .ballIds = {"A", "B"},
                                     .fittedParameters = {"stiffness"},
                                     .suits = areFreeOnTrack,
                                     .layOut = layOutCarts,
                                     .forecast = forecastPair};
    return spec;
}

const ProblemSpec& missingVelocityProblem()
{
    static const ProblemSpec spec = {
        .key = "missing_velocity",
        .ballIds = {"A", "B"},
        .fittedParameters = {"stiffness"},
        .givens = {{.name = velocitiesAfter[0],
                    .range = [](const ProblemSetup& start) { return velocitiesAfterOf(start, 0); }},
                   {.name = velocitiesAfter[1],
                    .range = [](const ProblemSetup& start) { return velocitiesAfterOf(start, 1); }}},
        .alternatives = {"restitution", velocitiesAfter[0], velocitiesAfter[1]},
        .suits = areFreeOnSmoothTrack,
        .layOut = layOutMissingVelocity,
        .forecast = forecastPair};
    return spec;
}

const ProblemSpec& missingMassProblem()
{
    static const ProblemSpec spec = {
        .key = "missing_mass",
        .ballIds = {"A", "B"},
        .fittedParameters = {"stiffness"},
        .givens = {{.name = velocitiesAfter[0],
                    .initial = Problem::noValue,
                    .range = [](const ProblemSetup& start) { return velocitiesBesideUnknownMass(start, 0.03); },
                    .decides = "restitution"},
                   {.name = velocitiesAfter[1], .range = sliderOfUnknownMass}},
        .alternatives = {"B.mass", velocitiesAfter[1]},
        .suits = areFreeOnSmoothTrack,
        .layOut = layOutMissingMass,
        .forecast = forecastPair};
    return spec;
}

const ProblemSpec& pucksProblem()
{
    static const ProblemSpec spec = {.key = "pucks",
                                     .ballIds = {"A", "B"},
                                     .fittedParameters = {"stiffness"},
                                     .givens = {{impactAngle, 30, true}},
                                     .suits = areFreeInPlane,
                                     .layOut = layOutPucks,
                                     .forecast = forecastPair,
                                     .annotate = annotateDirections};
    return spec;
}

const ProblemSpec& crossroadsProblem()
{
    static const ProblemSpec spec = {.key = "crossroads",
                                     .ballIds = {"A", "B"},
                                     .fittedParameters = {"stiffness"},
                                     .suits = areFreeInPlane,
                                     .layOut = layOutCrossroads,
                                     .forecast = forecastPair,
                                     .annotate = annotateDirections};
    return spec;
}

} // namespace carom::bench
