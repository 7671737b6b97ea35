#include "ui/scenes/billiards/EventRows.h"
#include "physics/billiards/BilliardsScene.h"

#include <map>
#include <utility>

namespace carom {
namespace {

/// An impact this gentle sends a ball only a few centimetres on the usual cloth.
constexpr MetresPerSecond smallImpact = 0.1;
/// Contacts that are closer in time than this look like one push.
constexpr Seconds burstGap = 0.15;

/// One ball's recent events, as far as they decide how its next one is folded.
struct RecentEvents {
    Seconds time = 0; ///< Of its last event.
    Motion motion = Motion::Free; ///< After that.
    std::optional<std::size_t> burst = {}; ///< The row that its last impact went into, if that was small.
    std::vector<std::size_t> changes = {}; ///< The rows of its changes of state since its last impact.

    void dropChanges(std::vector<EventRow>& rows)
    {
        for (const std::size_t change : std::exchange(changes, {}))
            rows[change].events = 0;
    }
};

} // namespace

std::vector<EventRow> foldEvents(const std::deque<NumberedEvent>& events)
{
    std::vector<EventRow> rows;
    std::map<BallKey, RecentEvents> recent;
    for (const NumberedEvent& numbered : events) {
        const Event& event = numbered.event;
        const std::array<BallKey, 2> balls = {event.before[0].key, event.before[event.ballCount() - 1].key};
        const bool isSmall = event.isCollision() && event.closingSpeed < smallImpact;
        std::size_t row = rows.size();
        rows.push_back({numbered.number, event.time, event.kind, balls, event.after[0].motion});

        if (event.kind == billiards::events::transition) {
            // A state that differs from the last one seen was changed by a ball pressing on this one, which is no
            // event. One push causes hundreds of such changes, so only the latest is kept.
            RecentEvents& ball = recent[balls[0]];
            const bool isSoon = event.time - std::exchange(ball.time, event.time) < burstGap;
            if (std::exchange(ball.motion, event.after[0].motion) != event.before[0].motion && isSoon)
                ball.dropChanges(rows);
            if (!isSoon)
                ball.burst.reset();
            ball.changes.push_back(row);
            continue;
        }
        for (const BallKey key : balls) {
            RecentEvents& ball = recent[key];
            if (isSmall && ball.burst && event.time - ball.time < burstGap) {
                row = std::min(row, *ball.burst);
                ball.dropChanges(rows);
            }
        }
        if (row + 1 < rows.size()) {
            ++rows[row].events;
            rows.pop_back();
        }
        for (std::size_t index = 0; index < event.ballCount(); ++index)
            recent[balls[index]] = {event.time, event.after[index].motion, isSmall ? std::optional(row) : std::nullopt};
    }
    std::erase_if(rows, [](const EventRow& row) { return row.events == 0; });
    return rows;
}

} // namespace carom
