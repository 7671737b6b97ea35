#include "physics/billiards/BallSet.h"

#include "physics/billiards/Resolver.h"
#include "physics/billiards/Validation.h"
#include "physics/billiards/models/ExactTransition.h"
#include "physics/core/Assertion.h"
#include "physics/core/Refusal.h"

namespace carom::billiards {

BallSet::BallSet(const Parameters& parameters)
    : m_table(&tableOf(parameters))
    , m_constants(parameters)
{
}

std::size_t BallSet::indexOf(const std::string& id, const char* field) const
{
    try {
        return static_cast<std::size_t>(std::ranges::find(m_segments, m_roster.require(id), &MotionSegment::key)
                                        - m_segments.begin());
    } catch (Refusal& refusal) {
        refusal.place = field;
        throw;
    }
}

Ledger BallSet::ledger() const
{
    Ledger ledger = m_totals;
    for (const MotionSegment& segment : m_segments) {
        const BallState ball = segment.at(m_time);
        ledger.kinetic += ball.kineticEnergy();
        ledger.rotational += ball.rotationalEnergy();
        ledger.potential += potentialEnergy(ball, m_constants.gravity);
        ledger.dissipated += segment.clothLossAfter(segment.elapsedAt(m_time));
        ledger.momentum += ball.momentum().xy();
    }
    return ledger;
}

void BallSet::resetLedger()
{
    m_totals = {};
    m_totals.initial = ledger().kinetic;
}

void BallSet::countCollision(EventKind kind)
{
    ++(kind == EventKind::Ball ? m_totals.ballCollisions : m_totals.wallCollisions);
}

void BallSet::replaceSegment(std::size_t index, Seconds elapsed, const BallState& ball)
{
    CAROM_ASSERT(index < m_segments.size() && ball.key == m_segments[index].key());
    m_totals.dissipated += m_segments[index].clothLossAfter(elapsed);
    m_segments[index] = MotionSegment(ball, m_time, m_constants);
}

void BallSet::setParameters(const Parameters& parameters)
{
    const Joules potentialBefore = ledger().potential;
    m_table = &tableOf(parameters);
    m_constants = Constants(parameters);
    for (std::size_t index = 0; index < m_segments.size(); ++index)
        replaceSegment(index, m_segments[index].elapsedAt(m_time), stateNow(index));
    m_totals.work += ledger().potential - potentialBefore;
}

BallState BallSet::edited(BallState ball, const BallSpec& changes, std::size_t index) const
{
    checkSize(changes, *m_table);
    if (changes.position) {
        checkPlace(*changes.position, *m_table);
        ball.position = withHeight(*changes.position, ball.radius);
        ball.velocity.z = 0;
        ball.motion = Motion::Stationary;
        for (std::size_t other = 0; other < m_segments.size(); ++other) {
            if (other != index && overlap(ball, stateNow(other))) {
                throw Refusal("position",
                              {CAROM_TEXT("The ball overlaps ball “%1”; their centres must be at least %2 m apart."),
                               {idOf(m_segments[other].key()), 2 * ball.radius}});
            }
        }
    } else if (!ball.isInPlay()) {
        throw Refusal("position", {CAROM_TEXT("The ball needs a position on the cloth.")});
    }
    if (changes.velocity)
        ball.velocity = withHeight(*changes.velocity, ball.velocity.z);
    ball.spin = changes.properties["spin"].optional<Vec3>().value_or(ball.spin);
    return classified(ball);
}

void BallSet::add(const BallSpec& spec)
{
    BallState ball;
    ball.radius = m_table->ballRadius;
    ball.mass = m_table->ballMass;
    ball.motion = Motion::OffTable;
    ball = edited(ball, spec, m_segments.size());
    ball.key = m_roster.enrol(spec.id);
    CAROM_ASSERT(m_segments.empty() || m_segments.back().key() < ball.key);
    m_segments.emplace_back(ball, m_time, m_constants);
    m_totals.work += ball.kineticEnergy();
}

void BallSet::edit(const BallSpec& changes)
{
    const std::size_t index = indexOf(changes.id, "id");
    applyUserEdit(index, edited(stateNow(index), changes, index));
}

void BallSet::remove(std::size_t index)
{
    applyUserEdit(index, enterExactly(stateNow(index), Motion::OffTable));
    m_roster.retire(m_segments[index].key());
    m_segments.erase(m_segments.begin() + static_cast<std::ptrdiff_t>(index));
}

void BallSet::applyUserEdit(std::size_t index, const BallState& ball)
{
    const double gravity = m_constants.gravity;
    m_totals.work += mechanicalEnergy(ball, gravity) - mechanicalEnergy(stateNow(index), gravity);
    replaceSegment(index, m_segments[index].elapsedAt(m_time), ball);
}

} // namespace carom::billiards
