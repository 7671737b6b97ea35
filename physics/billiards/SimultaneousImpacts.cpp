#include "physics/billiards/SimultaneousImpacts.h"

#include "physics/billiards/ImpactDetails.h"
#include "physics/core/Assertion.h"

#include <algorithm>
#include <map>
#include <utility>

namespace carom::billiards {
namespace {

/// Things that are this close touch. It is far above the rounding of a run, and far below the gaps in a rack.
constexpr Metres touchingGap = 1e-9;
/// Things that close more slowly than this are at rest against each other, and close only if they accelerate together.
constexpr MetresPerSecond restingSpeed = 1e-9;

bool isClosing(Vec3 relativeVelocity, Vec3 relativeAcceleration, Vec3 towards)
{
    constexpr double restingAcceleration = 1e-9; ///< In m/s².
    const MetresPerSecond closing = dot(relativeVelocity, towards);
    return closing > restingSpeed
           || (closing > -restingSpeed && dot(relativeAcceleration, towards) > restingAcceleration);
}

Touch touchOf(const BallSet& balls, EventKind kind, std::size_t ball, std::size_t other)
{
    CAROM_ASSERT(kind == EventKind::Ball || kind == events::cushion || kind == events::jaw);
    if (kind == EventKind::Ball && other < ball)
        std::swap(ball, other);
    const Vec3 position = balls.stateNow(ball).position;
    if (kind == EventKind::Ball)
        return {kind, ball, other, unit(balls.stateNow(other).position - position)};
    if (kind == events::jaw)
        return {kind, ball, other, withHeight(unit(balls.table().jaws[other].centre - position.xy()))};
    const Segment& cushion = balls.table().cushions[other];
    const Vec2 normal = cushion.normal();
    return {kind, ball, other, withHeight(dot(cushion.from - position.xy(), normal) > 0 ? normal : -normal)};
}

/// What a touch would do alone to each of its balls.
struct Kick {
    std::array<Vec3, 2> velocity = {};
    std::array<Vec3, 2> spin = {};
};

/// How much `kick`, which belongs to `source`, adds to the speed at which the sides of `touch` part.
MetresPerSecond partingGain(const Touch& touch, const Touch& source, const Kick& kick)
{
    MetresPerSecond gain = 0;
    for (std::size_t side = 0; side < touch.ballCount(); ++side) {
        for (std::size_t kicked = 0; kicked < source.ballCount(); ++kicked) {
            if (touch.ballAt(side) == source.ballAt(kicked))
                gain += (side == 0 ? -1 : 1) * dot(kick.velocity[kicked], touch.towards);
        }
    }
    return gain;
}

/// By projected Gauss–Seidel iteration, since a touch can only push.
std::vector<double> weightsFor(std::span<const Touch> touches, std::span<const Kick> kicks)
{
    constexpr int maxSweeps = 500;
    constexpr double settledChange = 1e-15;
    std::vector<double> weights(touches.size(), 1);
    double change = 1;
    for (int sweep = 0; sweep < maxSweeps && change > settledChange; ++sweep) {
        change = 0;
        for (std::size_t index = 0; index < touches.size(); ++index) {
            const MetresPerSecond alone = partingGain(touches[index], touches[index], kicks[index]);
            MetresPerSecond fromOthers = 0;
            for (std::size_t other = 0; other < touches.size(); ++other)
                fromOthers +=
                    other == index ? 0 : weights[other] * partingGain(touches[index], touches[other], kicks[other]);
            const double weight = alone > 0 ? std::max(0.0, 1 - fromOthers / alone) : 0;
            change = std::max(change, std::abs(weight - std::exchange(weights[index], weight)));
        }
    }
    return weights;
}

using StatesByIndex = std::map<std::size_t, BallState>;

StatesByIndex afterKicks(StatesByIndex states, std::span<const Touch> touches, std::span<const Kick> kicks,
                         std::span<const double> weights)
{
    for (std::size_t index = 0; index < touches.size(); ++index) {
        for (std::size_t side = 0; side < touches[index].ballCount(); ++side) {
            BallState& ball = states[touches[index].ballAt(side)];
            ball.velocity += weights[index] * kicks[index].velocity[side];
            ball.spin += weights[index] * kicks[index].spin[side];
        }
    }
    for (auto& [index, ball] : states)
        ball = classified(ball);
    return states;
}

Joules kineticEnergyOf(const StatesByIndex& states)
{
    Joules energy = 0;
    for (const auto& [index, ball] : states)
        energy += ball.kineticEnergy();
    return energy;
}

/// Turns the lone results of touches that are linked by shared balls into their common result.
void combine(std::span<const Touch> touches, std::span<Resolution* const> resolutions)
{
    CAROM_ASSERT(touches.size() > 1 && resolutions.size() == touches.size());
    constexpr double energyRounding = 1e-14; ///< As a share of the energy.
    StatesByIndex before;
    std::vector<Kick> kicks(touches.size());
    for (std::size_t index = 0; index < touches.size(); ++index) {
        const Event& event = resolutions[index]->event;
        for (std::size_t side = 0; side < event.ballCount(); ++side) {
            before[touches[index].ballAt(side)] = event.before[side];
            kicks[index].velocity[side] = event.after[side].velocity - event.before[side].velocity;
            kicks[index].spin[side] = event.after[side].spin - event.before[side].spin;
        }
    }
    std::vector<double> weights = weightsFor(touches, kicks);
    StatesByIndex after = afterKicks(before, touches, kicks, weights);

    // Friction that is scaled up can carry a slip past zero, and so add energy. The touches then act without friction.
    const bool dropsFriction = kineticEnergyOf(after) > (1 + energyRounding) * kineticEnergyOf(before);
    if (dropsFriction) {
        for (std::size_t index = 0; index < touches.size(); ++index) {
            kicks[index].spin = {};
            for (Vec3& change : kicks[index].velocity)
                change = dot(change, touches[index].towards) * touches[index].towards;
        }
        weights = weightsFor(touches, kicks);
        after = afterKicks(before, touches, kicks, weights);
    }

    // The least parting speed can add a little energy. That stays in the ledger's error, as it does for a lone contact.
    const Joules loss = std::max(0.0, kineticEnergyOf(before) - kineticEnergyOf(after));
    for (std::size_t index = 0; index < touches.size(); ++index) {
        Event& event = resolutions[index]->event;
        for (std::size_t side = 0; side < event.ballCount(); ++side)
            event.after[side] = after[touches[index].ballAt(side)];
        event.impulse *= weights[index];
        if (const ImpactDetails* lone = event.detailsAs<ImpactDetails>()) {
            ImpactDetails share = *lone;
            share.frictionImpulse *= dropsFriction ? 0 : weights[index];
            event.details = std::make_shared<ImpactDetails>(share);
        }
        event.energyLost = loss / static_cast<double>(touches.size());
        event.simultaneous = static_cast<std::uint32_t>(touches.size());
    }
}

bool sharesBall(const Touch& a, const Touch& b)
{
    const auto involves = [&a](std::size_t ball) { return a.ball == ball || (a.ballCount() == 2 && a.other == ball); };
    return involves(b.ball) || (b.ballCount() == 2 && involves(b.other));
}

/// Whether the two touches press on one ball from opposite sides.
bool squeezeOneBall(const Touch& a, const Touch& b)
{
    for (std::size_t side = 0; side < a.ballCount(); ++side) {
        for (std::size_t otherSide = 0; otherSide < b.ballCount(); ++otherSide) {
            if (a.ballAt(side) == b.ballAt(otherSide) && (side == otherSide ? 1 : -1) * dot(a.towards, b.towards) < 0)
                return true;
        }
    }
    return false;
}

/// Leaves out the presses that must wait for a later round. A press is a contact that closes at `pressSpeed` or less.
void deferRestingContacts(const BallSet& balls, std::vector<Touch>& touches)
{
    const auto isPress = [&balls](const Touch& touch) {
        const Vec3 otherVelocity = touch.kind == EventKind::Ball ? balls.stateNow(touch.other).velocity : Vec3{};
        return dot(balls.stateNow(touch.ball).velocity - otherVelocity, touch.towards) <= pressSpeed;
    };
    // An impact changes the velocities so much that the presses are looked at again after it.
    if (!std::ranges::all_of(touches, isPress)) {
        std::erase_if(touches, isPress);
        return;
    }
    // To part every pair of a row at once, the balls at its ends would have to be given far more energy than one press
    // adds. So there only the press that is due is carried out.
    const auto isInRow = [&touches](const Touch& touch) {
        return std::ranges::any_of(touches, [&touch](const Touch& other) { return squeezeOneBall(touch, other); });
    };
    if (std::ranges::any_of(touches, isInRow))
        touches.resize(1);
}

} // namespace

std::vector<Touch> closingTouches(const BallSet& balls, const Prediction& due)
{
    const Table& table = balls.table();
    const std::span<const MotionSegment> segments = balls.segments();
    std::vector<Touch> touches = {touchOf(balls, due.kind, due.ball, due.other)};
    const Touch first = touches.front();
    // A ball in the air may pass over a cushion instead of hitting it, so it meets each cushion by itself.
    const auto isAirborne = [&segments](std::size_t ball) { return segments[ball].motion() == Motion::Airborne; };
    if (first.kind != EventKind::Ball && isAirborne(first.ball))
        return touches;
    std::vector<std::size_t> cluster = {first.ball};
    if (first.kind == EventKind::Ball)
        cluster.push_back(first.other);

    for (std::size_t place = 0; place < cluster.size(); ++place) {
        const std::size_t ball = cluster[place];
        const Path path = segments[ball].pathFrom(balls.time());
        const auto consider = [&](EventKind kind, std::size_t other, const Path& otherPath) {
            const Touch touch = touchOf(balls, kind, ball, other);
            const bool isDue = touch.kind == first.kind && touch.ball == first.ball && touch.other == first.other;
            if (!isDue
                && isClosing(path.velocity - otherPath.velocity, path.acceleration - otherPath.acceleration,
                             touch.ball == ball ? touch.towards : -touch.towards))
                touches.push_back(touch);
        };
        for (std::size_t other = 0; other < segments.size(); ++other) {
            if (other == ball || !segments[other].isInPlay())
                continue;
            const Path otherPath = segments[other].pathFrom(balls.time());
            if (length(otherPath.position - path.position) > 2 * table.ballRadius + touchingGap)
                continue;
            const auto otherPlace = static_cast<std::size_t>(std::ranges::find(cluster, other) - cluster.begin());
            if (otherPlace == cluster.size())
                cluster.push_back(other);
            if (otherPlace > place)
                consider(EventKind::Ball, other, otherPath);
        }
        if (isAirborne(ball))
            continue;
        for (std::size_t index = 0; index < table.cushions.size(); ++index) {
            const Segment& cushion = table.cushions[index];
            const Vec2 span = cushion.to - cushion.from;
            const double along = dot(path.position.xy() - cushion.from, span);
            if (along >= 0 && along <= dot(span, span)
                && cushion.distanceTo(path.position.xy()) <= table.ballRadius + touchingGap)
                consider(events::cushion, index, {});
        }
        for (std::size_t index = 0; index < table.jaws.size(); ++index) {
            const Circle& jaw = table.jaws[index];
            if (length(jaw.centre - path.position.xy()) <= jaw.radius + table.ballRadius + touchingGap)
                consider(events::jaw, index, {});
        }
    }

    if (touches.size() > 1)
        deferRestingContacts(balls, touches);
    return touches;
}

std::vector<Resolution> resolveTogether(const BallSet& balls, const Resolver& resolver, std::span<const Touch> touches)
{
    std::vector<Resolution> resolutions;
    for (const Touch& touch : touches) {
        const BallState ball = balls.stateNow(touch.ball);
        resolutions.push_back(touch.kind == EventKind::Ball ? resolver.collide(ball, balls.stateNow(touch.other))
                                                            : resolver.rebound(ball, touch.kind, touch.towards.xy()));
    }

    std::vector<bool> isGrouped(touches.size());
    for (std::size_t seed = 0; touches.size() > 1 && seed < touches.size(); ++seed) {
        std::vector<Touch> group;
        std::vector<Resolution*> results;
        const auto take = [&](std::size_t index) {
            isGrouped[index] = true;
            group.push_back(touches[index]);
            results.push_back(&resolutions[index]);
        };
        if (!isGrouped[seed])
            take(seed);
        for (std::size_t member = 0; member < group.size(); ++member) {
            for (std::size_t index = seed + 1; index < touches.size(); ++index) {
                if (!isGrouped[index] && sharesBall(group[member], touches[index]))
                    take(index);
            }
        }
        if (group.size() > 1)
            combine(group, results);
    }
    return resolutions;
}

} // namespace carom::billiards
