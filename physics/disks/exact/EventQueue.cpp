#include "physics/disks/exact/EventQueue.h"

#include <numeric>

namespace carom::disks {

namespace {

constexpr Seconds beforeAll = -never;
constexpr Seconds lastTime = std::numeric_limits<Seconds>::max();

/// A larger batch takes fewer passes over all the balls, but has more latecomers.
constexpr Index ballsPerBatchEntry = 8;
/// The times that are looked at to choose where a batch ends. With fewer balls, it takes them all.
constexpr Index sampleSize = 64;
/// In entries. Fuller buckets are worth a proper sort.
constexpr Index fullestBucket = 24;

constexpr auto isLater = [](EventQueue::Turn a, EventQueue::Turn b) { return b < a; };

/// For entries that are all near their places already.
void sortByInsertion(std::span<EventQueue::Turn> turns)
{
    for (std::size_t next = 1; next < turns.size(); ++next) {
        const EventQueue::Turn turn = turns[next];
        std::size_t place = next;
        for (; place > 0 && turn < turns[place - 1]; --place)
            turns[place] = turns[place - 1];
        turns[place] = turn;
    }
}

} // namespace

EventQueue::EventQueue(Index balls)
    : m_times(balls + 1, never)
{
    dropBatch();
}

void EventQueue::addLatecomer(Turn turn)
{
    if (std::ssize(m_latecomers) > sampleSize + ballCount() / ballsPerBatchEntry) {
        dropBatch();
        return;
    }
    m_latecomers.push_back(turn);
    std::ranges::push_heap(m_latecomers, isLater);
    m_firstLatecomer = m_latecomers.front().time;
}

/// Searches the heap from `node` down. The children of node n are 2n + 1 and 2n + 2, and are no earlier than it.
bool EventQueue::hasOtherLatecomerBy(Seconds limit, std::array<Index, 2> known, std::size_t node) const
{
    if (node >= m_latecomers.size() || m_latecomers[node].time > limit)
        return false;
    return isOther(m_latecomers[node], known) || hasOtherLatecomerBy(limit, known, 2 * node + 1)
           || hasOtherLatecomerBy(limit, known, 2 * node + 2);
}

EventQueue::Turn EventQueue::earliestOfAll()
{
    while (!m_latecomers.empty() && isOutdated(m_latecomers.front())) {
        std::ranges::pop_heap(m_latecomers, isLater);
        m_latecomers.pop_back();
    }
    if (!m_latecomers.empty()) {
        m_firstLatecomer = m_latecomers.front().time;
        return std::min(m_batch[m_next], m_latecomers.front());
    }
    m_firstLatecomer = never;
    if (m_batch[m_next].time == never && m_batchEnd < lastTime)
        takeBatch();
    return m_batch[m_next];
}

void EventQueue::dropBatch()
{
    m_batch.assign(1, {never, ballCount()});
    m_next = 0;
    m_batchEnd = beforeAll;
    m_latecomers.clear();
    m_firstLatecomer = never;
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
    m_batchEnd = chooseBatchEnd();
    std::vector<Index>& chosen = *m_chosen;
    chosen.resize(m_times.size());
    // Which balls belong cannot be foreseen, so each is written, and then counted or not.
    std::size_t count = 0;
    for (Index ball = 0, end = ballCount(); ball < end; ++ball) {
        chosen[count] = ball;
        count += m_times[ball] <= m_batchEnd;
    }
    sortIntoBatch(std::span(chosen).first(count));
    m_batch.push_back({never, ballCount()});
    m_next = 0;
}

/// The times of a gas are spread evenly, so buckets of equal width all but sort them.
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
    if (fullest > fullestBucket)
        std::sort(m_batch.begin(), m_batch.end());
    else
        sortByInsertion(m_batch);
}

std::size_t EventQueue::memoryBytes() const
{
    return bytesOf(m_times, m_batch, m_latecomers);
}

} // namespace carom::disks
