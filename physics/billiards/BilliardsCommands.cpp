#include "physics/billiards/BilliardsEngine.h"

#include "physics/billiards/Admission.h"
#include "physics/billiards/Racks.h"
#include "physics/core/Refusal.h"

namespace carom::billiards {
namespace {

constexpr std::string_view spinningKey = "spinning_friction";

/// A parameter's row has one default, but that of spinning friction depends on the table.
Parameters withSpinningFriction(Parameters parameters)
{
    const double usual = tableOf(parameters).usualSpinningFriction();
    if (!parameters.given(spinningKey) && parameters.value(spinningKey) != usual)
        parameters.set(spinningKey, usual);
    return parameters;
}

} // namespace

BilliardsEngine::BilliardsEngine(const Setup& setup, Strategies replacements)
    : m_parameters(withSpinningFriction(setup.parameters))
    , m_table(&tableOf(m_parameters))
    , m_replacements(std::move(replacements))
    , m_resolver(m_parameters, m_replacements)
    , m_random(setup.seed)
{
    if (!setup.balls)
        rack();
    // However long the list is, the table is full after about a thousand balls, and the next one is refused.
    for (std::size_t index = 0; setup.balls && index < setup.balls->size(); ++index) {
        try {
            add((*setup.balls)[index]);
        } catch (Refusal& refusal) {
            refusal.place = "balls[" + std::to_string(index) + "]." + refusal.place;
            throw;
        }
    }
    m_banked = {};
    m_banked.initial = ledger().kinetic;
    lookAhead();
}

void BilliardsEngine::apply(const Command& command, EventListener* listener)
{
    std::optional<Event> event;
    if (const SetParameters* settings = std::get_if<SetParameters>(&command))
        setParameters(*settings);
    else if (std::holds_alternative<Respawn>(command))
        rack();
    else if (const AddBall* addition = std::get_if<AddBall>(&command))
        add(addition->ball);
    else if (const EditBall* editing = std::get_if<EditBall>(&command))
        edit(editing->changes);
    else if (const RemoveBall* removal = std::get_if<RemoveBall>(&command))
        remove(placeOf(removal->id, "id"));
    else if (const Strike* blow = std::get_if<Strike>(&command))
        event = strike(*blow);
    else if (std::holds_alternative<Explode>(command))
        throw Refusal("explode", {CAROM_TEXT("Billiard balls cannot be exploded; strike one with the cue instead.")});
    else
        throw Refusal("pointer",
                      {CAROM_TEXT("The pointer does not push billiard balls; strike one with the cue instead.")});

    lookAhead();
    if (event && listener)
        listener->onEvent(*event);
}

void BilliardsEngine::lookAhead()
{
    m_rattles.assign(m_tracks.size(), {});
    m_agenda.rebuild(m_tracks, *m_table, m_time);
}

void BilliardsEngine::setParameters(const SetParameters& command)
{
    // Spinning friction that is the usual one for this table goes on to be the usual one for the next.
    Parameters changed = m_parameters;
    if (changed.value(spinningKey) == m_table->usualSpinningFriction())
        changed.set(spinningKey, std::nullopt);
    changed = withSpinningFriction(changed.with(command.settings));

    const bool needsRack = &tableOf(changed) != m_table || changed.value("rack") != m_parameters.value("rack");
    adopt(std::move(changed));
    if (needsRack)
        rack();
}

void BilliardsEngine::adopt(Parameters parameters)
{
    const Joules potentialBefore = ledger().potential;
    m_parameters = std::move(parameters);
    m_table = &tableOf(m_parameters);
    m_resolver = Resolver(m_parameters, m_replacements);
    for (std::size_t place = 0; place < m_tracks.size(); ++place)
        replaceTrack(place, m_tracks[place].elapsedAt(m_time), m_tracks[place].at(m_time));
    m_banked.work += ledger().potential - potentialBefore;
}

void BilliardsEngine::rack()
{
    while (!m_tracks.empty())
        remove(m_tracks.size() - 1);
    for (const BallSpec& ball : rackedBalls(m_parameters.choice("rack").key, *m_table, m_random))
        add(ball);
}

BallState BilliardsEngine::edited(BallState ball, const BallSpec& changes, std::size_t place) const
{
    checkSize(changes, *m_table);
    if (changes.position) {
        checkPlace(*changes.position, *m_table);
        ball.position = withHeight(*changes.position, ball.radius);
        ball.velocity.z = 0;
        ball.motion = Motion::Stationary;
        for (std::size_t other = 0; other < m_tracks.size(); ++other) {
            if (other != place && overlap(ball, m_tracks[other].at(m_time))) {
                throw Refusal("position",
                              {CAROM_TEXT("The ball overlaps ball “%1”; their centres must be at least %2 m apart."),
                               {idOf(m_tracks[other].key()), 2 * ball.radius}});
            }
        }
    } else if (!ball.isInPlay()) {
        throw Refusal("position", {CAROM_TEXT("The ball needs a position on the cloth.")});
    }
    if (changes.velocity)
        ball.velocity = withHeight(*changes.velocity, ball.velocity.z);
    ball.spin = changes.spin.value_or(ball.spin);
    return classified(ball);
}

void BilliardsEngine::add(const BallSpec& spec)
{
    BallState ball;
    ball.radius = m_table->ballRadius;
    ball.mass = m_table->ballMass;
    ball.motion = Motion::OffTable;
    ball = edited(ball, spec, m_tracks.size());
    ball.key = m_roster.enrol(spec.id);
    m_tracks.emplace_back(ball, m_time, constants());
    m_banked.work += ball.kineticEnergy();
}

void BilliardsEngine::edit(const BallSpec& changes)
{
    const std::size_t place = placeOf(changes.id, "id");
    intervene(place, edited(m_tracks[place].at(m_time), changes, place));
}

void BilliardsEngine::remove(std::size_t place)
{
    intervene(place, m_resolver.halt(m_tracks[place].at(m_time), Motion::OffTable).event.after[0]);
    m_roster.retire(m_tracks[place].key());
    m_tracks.erase(m_tracks.begin() + static_cast<std::ptrdiff_t>(place));
}

Event BilliardsEngine::strike(const Strike& strike)
{
    checkStrike(strike);
    const std::size_t place = placeOf(strike.ball, "ball");
    const BallState ball = m_tracks[place].at(m_time);
    if (!ball.isInPlay()) {
        throw Refusal("ball", {CAROM_TEXT("Ball “%1” is out of play; put it back on the cloth before striking it."),
                               {strike.ball}});
    }

    const Stroke stroke = m_resolver.stroke(ball, strike);
    intervene(place, stroke.after);
    m_lastStrike = {strike, stroke, constants().cueMass};
    Event event = m_resolver.strikeEvent(ball, strike, stroke);
    event.time = m_time;
    return event;
}

void BilliardsEngine::intervene(std::size_t place, const BallState& ball)
{
    const double gravity = constants().gravity;
    m_banked.work += mechanicalEnergy(ball, gravity) - mechanicalEnergy(m_tracks[place].at(m_time), gravity);
    replaceTrack(place, m_tracks[place].elapsedAt(m_time), ball);
}

std::size_t BilliardsEngine::placeOf(const std::string& id, const char* field) const
{
    try {
        return static_cast<std::size_t>(std::ranges::find(m_tracks, m_roster.require(id), &Track::key)
                                        - m_tracks.begin());
    } catch (Refusal& refusal) {
        refusal.place = field;
        throw;
    }
}

} // namespace carom::billiards
