#include "physics/bench/BenchLimits.h"
#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>
#include <numbers>

// Bodies that start from rest and come down a track by the height h, which is measured for their centres. The track has
// its own bumper, with e = 0 so that nothing rings. It is as soft as the figures allow, because a body that rests on
// it takes a step of the integrator for every two or three radians that it could oscillate.

namespace carom::bench {
namespace {

constexpr const char* descentHeight = "A.height";
constexpr const char* slopeAngle = "A.slope";
constexpr Metres usualFloor = 2.2; ///< The room for the skid after the ramp.
constexpr Range descentHeights = {0, 100};

double gravityOf(const ProblemSetup& start)
{
    return start.setup.parameters.value("gravity");
}

/// The height for which the track is built. Bodies that have none to come down stand at the foot of a usual track.
Metres trackHeightOf(const ProblemSetup& start)
{
    const Metres height = start.problem.givens.at(descentHeight);
    return height > 0 ? height : 0.5;
}

Barrier trackPiece(std::vector<Vec2> points, NewtonsPerMetre stiffness, bool isArc)
{
    return {std::move(points), 0, std::clamp(stiffness, limits::softestBumper, limits::stiffestBumper), {}, isArc};
}

/// The point of a circle that lies this angle, in radians, to the left of its lowest point.
Vec2 leftOfBottom(Vec2 centre, Metres radius, double angle)
{
    return centre + radius * Vec2{-std::sin(angle), std::cos(angle)};
}

/// What the collision at the foot of the ramp leads to.
struct RampSkid {
    MetresPerSecond arrival = 0;
    MetresPerSecond speed = 0; ///< Of B.
    double slowing = 0;
    Metres shown = 0; ///< The whole way of B, or as much of it as the floor has room for.
    Seconds lasting = 0; ///< From the first collision until both bodies are at rest, if the floor has room for that.
    double size = 1; ///< Of the apparatus.

    explicit RampSkid(const ProblemSetup& start)
        : m_gravity(gravityOf(start))
        , m_restitution(contactValue(start, "restitution", "restitution"))
        , m_shareOfA(bodyOf(start, 0).mass / (bodyOf(start, 0).mass + bodyOf(start, 1).mass))
    {
        constexpr double longestOverHeight = 100;
        // Where the end of the skid is out of reach anyway, a short floor keeps the ramp large.
        constexpr double endlessOverHeight = 8;
        const Metres height = start.problem.givens.at(descentHeight);
        arrival = std::sqrt(2 * m_gravity * height);
        speed = (1 + m_restitution) * m_shareOfA * arrival;
        slowing = contactValue(start, "friction", "friction") * m_gravity;
        const Metres first = height > 0 ? wayFrom(speed) : 0;
        const bool ends = first <= longestOverHeight * height;
        shown = ends ? first : endlessOverHeight * height;
        const auto neededSize = [&] { return sizeFor(std::max(height, shown / usualFloor), 1); };
        size = neededSize();
        // A longer floor makes the ramp larger, which delays the return of A and so changes the way of B a little.
        constexpr int rounds = 4;
        for (int round = 0; ends && height > 0 && round < rounds; ++round) {
            size = neededSize();
            followToRest(longestOverHeight * height);
        }
    }

    /// The radius of the circle on which the centre of A runs.
    Metres path() const { return 1.1 * size; }

    /// The time between the foot of the ramp, which A passes at this speed, and its highest point. It is a quarter of a
    /// pendulum's period, which grows by 18 % on the way to a swing of 90°.
    Seconds timeOnRamp(MetresPerSecond atFoot) const
    {
        const double lengthening = 1 + 0.18 * std::min(1.0, atFoot * atFoot / (2 * m_gravity * path()));
        return std::numbers::pi / 2 * std::sqrt(path() / m_gravity) * lengthening;
    }

private:
    Metres wayFrom(MetresPerSecond velocity) const { return velocity * velocity / (2 * slowing); }

    /// Sets `lasting`, and lengthens `shown` up to `longest`. A light A rebounds, climbs the ramp and comes back, and
    /// may then strike B again. Friction slows both alike, so an A that does not rebound never catches up.
    void followToRest(Metres longest)
    {
        constexpr int mostCollisions = 100;
        Seconds time = 0;
        Metres place = 0; // Of the collision, from the foot of the ramp.
        MetresPerSecond ofA = arrival;
        MetresPerSecond ofB = 0;
        for (int collision = 0; collision < mostCollisions; ++collision) {
            const MetresPerSecond change = (1 + m_restitution) * (ofA - ofB);
            ofA -= (1 - m_shareOfA) * change;
            ofB += m_shareOfA * change;
            const Metres endOfB = place + wayFrom(ofB);
            if (collision > 0 && endOfB > longest)
                return;
            shown = std::max(shown, endOfB);
            lasting = time + std::max(std::abs(ofA), ofB) / slowing;
            const std::optional<Seconds> toFoot = timeToCover(place, -ofA, slowing);
            if (!toFoot)
                return;
            ofA = -ofA - slowing * *toFoot;
            const Seconds away = *toFoot + 2 * timeOnRamp(ofA);
            lasting = time + std::max(away + ofA / slowing, ofB / slowing);
            const std::optional<Seconds> toEnd = timeToCover(endOfB, ofA, slowing);
            if (!toEnd)
                return;
            ofB = std::max(0.0, ofB - slowing * away);
            // While both slide, the gap closes at a steady rate.
            const Seconds closing = (endOfB - wayFrom(ofB)) / (ofA - ofB);
            const Seconds chase = slowing * closing < ofB ? closing : *toEnd;
            time += away + chase;
            place = (ofA - slowing * chase / 2) * chase;
            ofA -= slowing * chase;
            ofB = std::max(0.0, ofB - slowing * chase);
        }
    }

    double m_gravity;
    double m_restitution;
    double m_shareOfA; ///< Of the two masses together.
};

/// B stands where A touches it at the very foot of the ramp, so that both are on the rough floor from then on.
void layOutRamp(ProblemSetup& start)
{
    const Metres height = start.problem.givens.at(descentHeight);
    requireWithin(descentHeight, height, descentHeights);
    const double gravity = gravityOf(start);
    const RampSkid skid(start);
    const double size = skid.size;
    const Metres radius = fitRadius(start, 0, 0.13 * size);
    const Metres path = skid.path();

    // As shares of the height: how far A sinks under its weight, and how far the two sink together.
    constexpr double sinkingOfA = 7e-5;
    constexpr double sinkingOfBoth = 2e-4;
    const Kilograms massA = bodyOf(start, 0).mass;
    const Kilograms massB = bodyOf(start, 1).mass;
    const NewtonsPerMetre stiffness =
        gravity / trackHeightOf(start) * std::max(massA / sinkingOfA, (massA + massB) / sinkingOfBoth);
    // A is pressed deeper into the track by its turn. B is made that much lower, so that the two meet level.
    const Metres lower =
        gravity * (massA * (1 + 2 * height / path) - massB) / std::max(stiffness, limits::softestBumper);
    const Metres block = fitRadius(start, 1, radius - lower);

    const Vec2 centre = {path + 4 * radius, 0.6 * radius};
    const Vec2 foot = centre + Vec2{0, path + radius};
    // The floor is level with the bottom of the box, so a body on it has no gravitational potential energy.
    start.setup.box = {foot.x + radius + 2.6 * block + usualFloor * size, foot.y};
    constexpr double quarter = std::numbers::pi / 2;
    Barrier ramp = trackPiece(
        {leftOfBottom(centre, path + radius, quarter), leftOfBottom(centre, path + radius, quarter / 2), foot},
        stiffness, true);
    ramp.friction = 0;
    start.setup.fixtures.set(
        SetBarriers::spec().key(),
        SetBarriers{{ramp, trackPiece({foot, {start.setup.box.x, foot.y}}, stiffness, false)}}.toValue());
    ballOf(start, 0).position = leftOfBottom(centre, path, std::acos(1 - height / path));
    ballOf(start, 1).position = foot + Vec2{radius + block, -block};

    if (height == 0)
        return;
    // The contact is so short that the floor changes the velocities by only about this share meanwhile.
    constexpr double floorShare = 1e-5;
    const Metres squash = std::min(floorShare * height * skid.speed / skid.arrival, 1e-3 * radius);
    fitStiffness(start, 1e10, stiffnessFor(reducedMassOf(bodyOf(start, 0), bodyOf(start, 1)), skid.arrival, squash));
}

Forecast forecastRamp(const ProblemSetup& start)
{
    const RampSkid skid(start);
    if (skid.arrival == 0)
        return neverMeeting(1);
    const Seconds descent = skid.timeOnRamp(skid.arrival);
    if (const std::optional<Seconds> crossing = timeToCover(1.001 * skid.shown, skid.speed, skid.slowing))
        return {roundestWithin({0.85 * descent + 0.7 * *crossing, 0.85 * descent + *crossing})};
    return lastingOver(descent + std::max(skid.lasting, skid.speed / skid.slowing));
}

/// The height by which the centre of A comes down, drawn beside its start.
std::vector<Annotation> annotateDescent(const ProblemSetup& start, const Event* /*collision*/)
{
    const StartBody body = bodyOf(start, start.setup.balls->size() == 2 ? 0 : 2);
    const Metres height = start.problem.givens.at(descentHeight);
    const Vec2 top = body.position - Vec2{1.7 * body.radius, 0};
    return {{Annotation::Kind::Length, "h", height, 0, top + Vec2{0, height}, top}};
}

/// The way of a racer's centre: a straight slope, an arc, and a level run-out.
struct Lane {
    double angle = 0; ///< In radians.
    Metres bend = 0; ///< The radius of the arc.
    Metres straight = 0;
    Metres descent = 0; ///< The length of the slope and the arc together.

    explicit Lane(const ProblemSetup& start)
        : angle(toRadians(start.problem.givens.at(slopeAngle)))
    {
        const Metres height = trackHeightOf(start);
        bend = height * std::min(2.0, 0.4 / (1 - std::cos(angle)));
        straight = (height - bend * (1 - std::cos(angle))) / std::sin(angle);
        descent = straight + bend * angle;
    }
};

/// Each body has a lane of its own, one over the other.
void layOutRace(ProblemSetup& start)
{
    const Metres descent = start.problem.givens.at(descentHeight);
    requireWithin(descentHeight, descent, descentHeights);
    const Metres height = trackHeightOf(start);
    const Lane lane(start);
    const Metres radius = fitRadii(start, lane.descent / 17);
    const Vec2 downhill = {std::cos(lane.angle), std::sin(lane.angle)};
    const Metres spacing = 2.7 * radius / std::max(downhill.x, 0.15);
    const Metres firstFoot = 4 * radius + lane.straight * downhill.x + lane.bend * downhill.y;
    start.setup.box = {firstFoot + 0.9 * lane.descent + radius, height + 2 * spacing + 3.2 * radius};

    // As a share of the height. A steep lane needs less, because its sharper bend dissipates more.
    const double sinkingShare = 1.8e-4 * std::min(1.0, 0.34 / downhill.y);
    Kilograms heaviest = 0;
    for (std::size_t index = 0; index < start.setup.balls->size(); ++index)
        heaviest = std::max(heaviest, bodyOf(start, index).mass);
    const NewtonsPerMetre stiffness = heaviest * gravityOf(start) / (sinkingShare * height);
    SetBarriers lanes;
    for (std::size_t index = 0; index < start.setup.balls->size(); ++index) {
        const Metres own = bodyOf(start, index).radius;
        const Vec2 centre = {firstFoot, 1.5 * radius + spacing * static_cast<double>(index) + height - lane.bend};
        const auto onTrack = [&](double angle) { return leftOfBottom(centre, lane.bend + own, angle); };
        const Vec2 top = onTrack(lane.angle) - (lane.straight + 1.2 * radius) * downhill;
        lanes.barriers.push_back(trackPiece({top, onTrack(lane.angle)}, stiffness, false));
        lanes.barriers.push_back(
            trackPiece({onTrack(lane.angle), onTrack(lane.angle / 2), onTrack(0)}, stiffness, true));
        lanes.barriers.push_back(trackPiece({onTrack(0), {start.setup.box.x, onTrack(0).y}}, stiffness, false));
        ballOf(start, index).position = descent > 0
                                            ? leftOfBottom(centre, lane.bend, lane.angle) - lane.straight * downhill
                                            : leftOfBottom(centre, lane.bend, 0);
    }
    start.setup.fixtures.set(SetBarriers::spec().key(), lanes.toValue());
}

/// The run ends soon after the slowest body has reached the level. On the slope a body rolls with the acceleration
/// g sin α / (1 + c), unless friction is too weak for that and it slides with g (sin α − μ cos α).
Forecast forecastRace(const ProblemSetup& start)
{
    const Lane lane(start);
    const double sine = std::sin(lane.angle);
    const double sliding = sine - contactValue(start, "friction", "friction") * std::cos(lane.angle);
    double slowest = sine;
    for (const BallSpec& ball : *start.setup.balls) {
        const std::optional<double> inertia = ball.properties["inertia"].optional<double>();
        // A block that friction holds, or nearly holds, is not waited for.
        slowest = std::min(slowest, std::max({sliding, inertia ? sine / (1 + *inertia) : 0, sine / 2.2}));
    }
    const Seconds arrival = std::sqrt(2 * lane.descent / (slowest * gravityOf(start)));
    return {roundestWithin({1.05 * arrival, 1.15 * arrival})};
}

/// Once the user has changed the track or moved a body, the height is no longer that of the problem.
bool isDescent(const ProblemSetup& start)
{
    const auto isAtRest = [](const BallSpec& ball) { return ball.velocity.value_or(Vec2()) == Vec2(); };
    return !isOnTrack(start) && gravityOf(start) > 0 && !start.problem.isPlacedByUser() && !hasStrings(start)
           && springsOf(start).empty() && std::ranges::all_of(*start.setup.balls, isAtRest);
}

} // namespace

const ProblemSpec& rampProblem()
{
    static const ProblemSpec spec = {.key = "ramp",
                                     .ballIds = {"A", "B"},
                                     .fittedParameters = {"stiffness"},
                                     .givens = {{descentHeight, 0.8, true}},
                                     .suits = isDescent,
                                     .layOut = layOutRamp,
                                     .forecast = forecastRamp,
                                     .annotate = annotateDescent};
    return spec;
}

const ProblemSpec& raceProblem()
{
    static const ProblemSpec spec = {.key = "race",
                                     .ballIds = {"A", "B", "C"},
                                     .fittedParameters = {},
                                     .givens = {{descentHeight, 0.5, true}, {slopeAngle, 15, true}},
                                     .suits = isDescent,
                                     .layOut = layOutRace,
                                     .forecast = forecastRace,
                                     .annotate = annotateDescent};
    return spec;
}

} // namespace carom::bench
