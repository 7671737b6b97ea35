#include "physics/disks/exact/EventQueue.h"

#include "physics/core/Assertion.h"

#include <numeric>

namespace carom::disks {

namespace {

constexpr Seconds beforeAll = -never;
constexpr Seconds lastTime = std::numeric_limits<Seconds>::max();

/// A batch holds about one ball in this many. A larger one needs fewer passes over all the balls, but more overflow.
constexpr Index ballsPerBatchEntry = 8;
/// How many times are sampled to choose where a batch ends. With fewer balls than this, one batch holds them all.
constexpr Index sampleSize = 64;
/// If a bucket has more entries than this, insertion sort could be quadratic, so `std::sort` is used.
constexpr Index maxBucketSize = 24;

constexpr auto isLater = [](EventQueue::Entry a, EventQueue::Entry b) { return b < a; };

/// Linear in time when every entry is already near its sorted position.
void sortByInsertion(std::span<EventQueue::Entry> entries)
{
    for (std::size_t next = 1; next < entries.size(); ++next) {
        const EventQueue::Entry entry = entries[next];
        std::size_t place = next;
        for (; place > 0 && entry < entries[place - 1]; --place)
            entries[place] = entries[place - 1];
        entries[place] = entry;
    }
}

} // namespace

EventQueue::EventQueue(Index balls)
    : m_times(balls + 1, never)
{
    dropBatch();
}

void EventQueue::pushOverflow(Entry entry)
{
    CAROM_ASSERT(entry.time <= m_batchEnd && !isOutdated(entry));
    if (std::ssize(m_overflowHeap) > sampleSize + ballCount() / ballsPerBatchEntry) {
        dropBatch();
        return;
    }
    m_overflowHeap.push_back(entry);
    std::ranges::push_heap(m_overflowHeap, isLater);
    m_firstOverflowTime = m_overflowHeap.front().time;
}

/// Searches the heap from `node` down. The children of node n are 2n + 1 and 2n + 2, and are no earlier than it.
bool EventQueue::hasOtherOverflowBy(Seconds limit, std::array<Index, 2> known, std::size_t node) const
{
    if (node >= m_overflowHeap.size() || m_overflowHeap[node].time > limit)
        return false;
    return isOther(m_overflowHeap[node], known) || hasOtherOverflowBy(limit, known, 2 * node + 1)
           || hasOtherOverflowBy(limit, known, 2 * node + 2);
}

EventQueue::Entry EventQueue::earliestOfAll()
{
    while (!m_overflowHeap.empty() && isOutdated(m_overflowHeap.front())) {
        std::ranges::pop_heap(m_overflowHeap, isLater);
        m_overflowHeap.pop_back();
    }
    if (!m_overflowHeap.empty()) {
        m_firstOverflowTime = m_overflowHeap.front().time;
        return std::min(m_batch[m_next], m_overflowHeap.front());
    }
    m_firstOverflowTime = never;
    if (m_batch[m_next].time == never && m_batchEnd < lastTime)
        takeBatch();
    return m_batch[m_next];
}

void EventQueue::dropBatch()
{
    m_batch.assign(1, {never, ballCount()});
    m_next = 0;
    m_batchEnd = beforeAll;
    m_overflowHeap.clear();
    m_firstOverflowTime = never;
}

Seconds EventQueue::chooseBatchEnd() const
{
    if (ballCount() < sampleSize)
        return lastTime;
    std::array<Seconds, sampleSize> sample = {};
    for (Index taken = 0; taken < sampleSize; ++taken)
        sample[taken] = m_times[static_cast<std::size_t>(taken) * ballCount() / sampleSize];
    const std::size_t end = sampleSize / ballsPerBatchEntry;
    std::ranges::nth_element(sample, sample.begin() + end);
    return std::min(sample[end], lastTime);
}

void EventQueue::takeBatch()
{
    CAROM_ASSERT(m_overflowHeap.empty());
    CAROM_ASSERT(std::ranges::none_of(m_times, [](Seconds time) { return std::isnan(time); }));
    m_batchEnd = chooseBatchEnd();
    std::vector<Index>& chosen = *m_chosen;
    chosen.resize(m_times.size());
    // Branch-free stream compaction: each ball is written, and the count advances only if it belongs to the batch.
    std::size_t count = 0;
    for (Index ball = 0, end = ballCount(); ball < end; ++ball) {
        chosen[count] = ball;
        count += m_times[ball] <= m_batchEnd;
    }
    sortIntoBatch(std::span(chosen).first(count));
    CAROM_ASSERT(std::is_sorted(m_batch.begin(), m_batch.end()));
    m_batch.push_back({never, ballCount()});
    m_next = 0;
}

/// A bucket sort. The event times of a gas are spread evenly, so buckets of equal width leave them almost sorted.
void EventQueue::sortIntoBatch(std::span<const Index> balls)
{
    m_batch.resize(balls.size());
    Seconds first = m_batchEnd;
    for (const Index ball : balls)
        first = std::min(first, m_times[ball]);
    const std::size_t buckets = 2 * balls.size();
    const double perSecond = std::min(static_cast<double>(buckets) / (m_batchEnd - first), lastTime);
    const auto bucketOf = [&](Index ball) { return static_cast<Index>((m_times[ball] - first) * perSecond); };

    std::vector<Index>& starts = *m_bucketStarts;
    starts.assign(buckets + 2, 0);
    Index fullest = 0;
    for (const Index ball : balls)
        fullest = std::max(fullest, ++starts[bucketOf(ball) + 1]);
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Index ball : balls)
        m_batch[starts[bucketOf(ball)]++] = {m_times[ball], ball};
    if (fullest > maxBucketSize)
        std::sort(m_batch.begin(), m_batch.end());
    else
        sortByInsertion(m_batch);
}

std::size_t EventQueue::memoryBytes() const
{
    return bytesOf(m_times, m_batch, m_overflowHeap);
}

} // namespace carom::disks
