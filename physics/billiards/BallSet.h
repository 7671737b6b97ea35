#pragma once

#include "physics/billiards/MotionSegment.h"
#include "physics/core/Event.h"
#include "physics/core/Ledger.h"
#include "physics/core/Roster.h"

#include <span>

namespace carom::billiards {

/// The balls on a table at one time, each on its present motion segment, with their ids and their energy ledger.
/// An edit checks everything before it changes anything, and throws a Refusal if it cannot be made.
class BallSet {
public:
    explicit BallSet(const Parameters& parameters);

    Seconds time() const { return m_time; }
    /// No segment may end before that time.
    void setTime(Seconds time) { m_time = time; }
    const Table& table() const { return *m_table; }
    /// In order of key.
    std::span<const MotionSegment> segments() const { return m_segments; }
    BallState stateNow(std::size_t index) const { return m_segments[index].at(m_time); }
    std::string idOf(BallKey key) const { return m_roster.idOf(key); }
    /// If no ball has the id, throws a Refusal whose place is `field`.
    std::size_t indexOf(const std::string& id, const char* field) const;

    Ledger ledger() const;
    /// Makes the present energy the initial one, so that setting up the balls is not counted as work.
    void resetLedger();
    void addDissipated(Joules energy) { m_totals.dissipated += energy; }
    void countCollision(EventKind kind);

    /// Ends the ball's segment after `elapsed`, books its loss to the cloth, and starts a new one from `ball`.
    void replaceSegment(std::size_t index, Seconds elapsed, const BallState& ball);
    /// Restarts every segment under the new parameters.
    void setParameters(const Parameters& parameters);
    void add(const BallSpec& spec);
    void edit(const BallSpec& changes);
    void remove(std::size_t index);
    /// Gives the ball a new state, and books the change in its energy as the user's work.
    void applyUserEdit(std::size_t index, const BallState& ball);

private:
    BallState edited(BallState ball, const BallSpec& changes, std::size_t index) const;

    const Table* m_table;
    Constants m_constants;
    Seconds m_time = 0;
    Roster m_roster;
    std::vector<MotionSegment> m_segments;
    Ledger m_totals; ///< The sums and counts, without what the present segments hold or have lost.
};

} // namespace carom::billiards
