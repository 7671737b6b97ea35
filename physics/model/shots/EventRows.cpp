#include "shots/EventRows.h"

#include <map>

namespace carom {
namespace {

/// An impact this gentle sends a ball only a few centimetres on the usual cloth.
constexpr MetresPerSecond smallImpact = 0.1;
/// Impacts that are closer in time than this look like one push.
constexpr Seconds burstGap = 0.15;

/// The burst that a ball last took part in.
struct Burst {
    std::size_t row = 0;
    Seconds latest = 0;
    std::vector<std::size_t> changes = {}; ///< The rows of this ball's changes of state since then.
};

} // namespace

std::vector<EventRow> foldEvents(const std::deque<NumberedEvent>& events)
{
    std::vector<EventRow> rows;
    std::map<BallKey, Burst> bursts;
    for (const NumberedEvent& numbered : events) {
        const Event& event = numbered.event;
        const std::array<BallKey, 2> balls = {event.before[0].key, event.before[event.ballCount() - 1].key};
        const bool isSmall = event.isCollision() && event.closingSpeed < smallImpact;
        std::size_t row = rows.size();
        rows.push_back({numbered.number, event.time, event.kind, balls, event.after[0].motion});

        for (const BallKey ball : balls) {
            const auto burst = bursts.find(ball);
            if (burst == bursts.end())
                continue;
            if (event.kind == EventKind::Transition) {
                burst->second.changes.push_back(row);
                break;
            }
            if (isSmall && event.time - burst->second.latest < burstGap) {
                row = std::min(row, burst->second.row);
                for (const std::size_t change : burst->second.changes)
                    rows[change].impacts = 0;
            }
            bursts.erase(burst);
        }
        if (row + 1 < rows.size()) {
            ++rows[row].impacts;
            rows.pop_back();
        }
        if (isSmall)
            bursts[balls[0]] = bursts[balls[1]] = {row, event.time};
    }
    std::erase_if(rows, [](const EventRow& row) { return row.impacts == 0; });
    return rows;
}

} // namespace carom
