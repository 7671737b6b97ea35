#include "physics/billiards/BilliardsEngine.h"

#include "physics/billiards/Admission.h"

namespace carom::billiards {
namespace {

/// Balls wedged between cushions have nowhere to part to, and would rattle for ever. A ball that makes this many
/// contacts within `jamRoom` of one spot is stopped. The hardest ordinary shots make a few thousand.
constexpr int jamContacts = 50'000;
constexpr Metres jamRoom = 1e-4;

} // namespace

std::size_t BilliardsEngine::memoryBytes() const
{
    return sizeof(*this) + m_tracks.size() * (sizeof(Track) + sizeof(Rattle)) + m_agenda.memoryBytes()
           + m_parameters.specs().size() * sizeof(std::optional<double>);
}

Engine::Outcome BilliardsEngine::advance(Seconds until, WorkBudget budget, EventListener* listener)
{
    const WorkBudget detectionCost = 2 + static_cast<WorkBudget>(m_tracks.size()) / 8;
    while (m_agenda.first().time <= until && m_agenda.first().time != never) {
        const Resolution resolution = step(m_agenda.first());
        if (listener && !resolution.isPress && listener->onEvent(resolution.event) == EventListener::Reply::Stop)
            return Outcome::Stopped;
        const WorkBudget cost = detectionCost + resolution.cost;
        if (budget <= cost)
            return Outcome::OutOfWork;
        budget -= cost;
    }
    m_time = until;
    return Outcome::Arrived;
}

Resolution BilliardsEngine::step(Prediction due)
{
    m_time = due.time;
    const bool isPair = due.kind == EventKind::Ball;
    std::array<std::size_t, 2> places = {due.ball, isPair ? due.other : due.ball};
    std::ranges::sort(places);
    // The clock rounds, so a state that runs out is taken to its own exact end.
    const auto elapsed = [&](std::size_t place) {
        return due.endsTrack() ? m_tracks[place].duration() : m_tracks[place].elapsedAt(m_time);
    };
    const auto before = [&](std::size_t place) { return m_tracks[place].after(elapsed(place)); };

    Resolution resolution;
    if (!due.endsTrack() && isJammed(places[0])) {
        resolution = m_resolver.halt(before(places[0]), Motion::Stationary);
    } else if (isPair && isJammed(places[1])) {
        places[0] = places[1];
        resolution = m_resolver.halt(before(places[0]), Motion::Stationary);
    } else {
        resolution =
            isPair ? m_resolver.collide(before(places[0]), before(places[1])) : resolveAlone(due, before(due.ball));
    }

    Event& event = resolution.event;
    event.time = m_time;
    for (std::size_t index = 0; index < event.ballCount(); ++index)
        replaceTrack(places[index], elapsed(places[index]), event.after[index]);
    m_agenda.update(m_tracks, std::span(places).first(event.ballCount()), *m_table, m_time);

    m_banked.dissipated += event.energyLost;
    if (event.isCollision() && !resolution.isPress)
        ++(event.kind == EventKind::Ball ? m_banked.ballCollisions : m_banked.wallCollisions);
    return resolution;
}

Resolution BilliardsEngine::resolveAlone(const Prediction& due, const BallState& ball) const
{
    const Vec2 position = ball.position.xy();
    switch (due.kind) {
    case EventKind::Cushion: {
        const Segment& cushion = m_table->cushions[due.other];
        const Vec2 normal = cushion.normal();
        return m_resolver.rebound(ball, due.kind, dot(cushion.from - position, normal) > 0 ? normal : -normal);
    }
    case EventKind::Jaw:
        return m_resolver.rebound(ball, due.kind, unit(m_table->jaws[due.other].centre - position));
    case EventKind::Pocket:
        return m_resolver.pocket(ball, m_table->pockets[due.other]);
    case EventKind::Table:
        return m_resolver.land(ball);
    default:
        return m_resolver.transition(ball);
    }
}

bool BilliardsEngine::isJammed(std::size_t place)
{
    Rattle& rattle = m_rattles[place];
    const Vec3 position = m_tracks[place].pathFrom(m_time).position;
    if (length(position - rattle.anchor) > jamRoom || position.z > m_table->ballRadius + jamRoom)
        rattle = {position};
    rattle.contacts = std::min(rattle.contacts + 1, jamContacts);
    return rattle.contacts == jamContacts && m_tracks[place].isTravelling();
}

void BilliardsEngine::replaceTrack(std::size_t place, Seconds elapsed, const BallState& ball)
{
    m_banked.dissipated += m_tracks[place].clothLossAfter(elapsed);
    m_tracks[place] = Track(ball, m_time, constants());
}

Ledger BilliardsEngine::ledger() const
{
    Ledger ledger = m_banked;
    for (const Track& track : m_tracks) {
        const BallState ball = track.at(m_time);
        ledger.kinetic += ball.kineticEnergy();
        ledger.rotational += ball.rotationalEnergy();
        ledger.potential += potentialEnergy(ball, constants().gravity);
        ledger.dissipated += track.clothLossAfter(track.elapsedAt(m_time));
        ledger.momentum += ball.momentum().xy();
    }
    return ledger;
}

bool BilliardsEngine::isAtRest() const
{
    return std::ranges::none_of(
        m_tracks, [](const Track& track) { return track.isTravelling() || track.motion() == Motion::Spinning; });
}

void BilliardsEngine::readBalls(std::vector<BallState>& balls) const
{
    balls.clear();
    for (const Track& track : m_tracks)
        balls.push_back(track.at(m_time));
}

std::vector<BallSpec> BilliardsEngine::describeBalls() const
{
    std::vector<BallState> balls;
    readBalls(balls);
    for (BallState& ball : balls)
        ball.position.z = ball.radius;

    std::vector<BallSpec> specs;
    for (BallState& ball : balls) {
        const auto isInTheWay = [&](const BallState& other) { return other.key != ball.key && overlap(ball, other); };
        if (ball.motion == Motion::Airborne && std::ranges::any_of(balls, isInTheWay))
            ball.motion = Motion::OffTable;
        if (ball.isInPlay()) {
            specs.push_back({.id = idOf(ball.key),
                             .position = ball.position.xy(),
                             .velocity = ball.velocity.xy(),
                             .spin = ball.spin});
        }
    }
    return specs;
}

Readings BilliardsEngine::inspect(BallKey key) const
{
    const auto track = std::ranges::find(m_tracks, key, &Track::key);
    if (track == m_tracks.end())
        return {};

    const BallState ball = track->at(m_time);
    const bool canSlip = ball.motion == Motion::Sliding || ball.motion == Motion::Airborne;
    Readings readings = {
        {"m", ball.mass},
        {"R", ball.radius},
        {"g", constants().gravity},
        {"mu_sp", constants().spinningFriction},
        {"speed", length(ball.velocity)},
        {"slip", canSlip ? length(clothSlip(ball)) : 0},
        {"accel", length(track->pathFrom(m_time).acceleration)},
        {"spin_z", ball.spin.z},
        {"spin_decay", track->spinDecay()},
        {"v.x", ball.velocity.x},
        {"v.y", ball.velocity.y},
        {"v.z", ball.velocity.z},
        {"E_trans", ball.translationalEnergy()},
        {"E_rot", ball.rotationalEnergy()},
    };
    if (track->duration() != never)
        readings["remaining"] = track->duration() - track->elapsedAt(m_time);
    if (m_lastStrike) {
        const auto& [strike, stroke, cueMass] = *m_lastStrike;
        readings.insert({
            {"strike.V0", strike.speed},
            {"strike.a", strike.side},
            {"strike.b", strike.height},
            {"strike.elevation", strike.elevation},
            {"strike.m", stroke.after.mass},
            {"strike.M", cueMass},
            {"strike.p", stroke.impulse},
            {"strike.spin", length(stroke.after.spin)},
            {"strike.squirt", stroke.squirt},
        });
    }
    return readings;
}

} // namespace carom::billiards
