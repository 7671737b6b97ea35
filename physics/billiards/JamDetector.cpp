#include "physics/billiards/JamDetector.h"

#include "physics/core/Assertion.h"

namespace carom::billiards {
namespace {

/// A ball that makes this many contacts within `jamRadius` of one spot is jammed. The hardest ordinary shots make a few
/// thousand.
constexpr int jamContacts = 50'000;
constexpr Metres jamRadius = 1e-4;

} // namespace

bool JamDetector::countContact(std::size_t index, const MotionSegment& segment, Seconds now, Metres ballRadius)
{
    CAROM_ASSERT(index < m_counters.size());
    JamCounter& counter = m_counters[index];
    const Vec3 position = segment.pathFrom(now).position;
    if (length(position - counter.anchor) > jamRadius || position.z > ballRadius + jamRadius)
        counter = {position};
    counter.contacts = std::min(counter.contacts + 1, jamContacts);
    return counter.contacts == jamContacts && segment.isTravelling();
}

} // namespace carom::billiards
