#include "physics/model/run/Checkpoints.h"

#include <algorithm>

namespace carom {
namespace {

/// The least computing time between two checkpoints. A replay this short feels instant, so more would gain nothing.
constexpr Seconds minSpacing = 0.03;
/// The most computing time between two checkpoints. A user would not wait for a longer replay, so the oldest
/// checkpoint is dropped before a wider gap is left.
constexpr Seconds maxSpacing = 1.5;
/// The most bytes to copy for each second of computing, because a large copy makes its frame late.
constexpr double maxCopyRate = 20e6;

std::size_t sizeOf(const Snapshot& snapshot)
{
    const std::optional<SharedSetup>& rearranged = snapshot.progress.rearranged;
    const std::size_t listedBalls = rearranged && rearranged->balls ? rearranged->balls->size() : 0;
    return snapshot.engine->memoryBytes() + sizeof(Snapshot) + listedBalls * sizeof(BallSpec);
}

} // namespace

void Checkpoints::offer(const Snapshot& snapshot)
{
    const std::size_t size = sizeOf(snapshot);
    if (!m_saved.empty()) {
        const Snapshot& last = m_saved.back();
        const Seconds due = std::max(minSpacing, static_cast<double>(size) / maxCopyRate);
        if (snapshot.engine->time() <= last.engine->time()
            || snapshot.progress.computingTime - last.progress.computingTime < due)
            return;
    }
    while (!m_saved.empty() && m_bytes + size > m_budget)
        evictOne();
    if (size <= m_budget) {
        m_saved.push_back(snapshot.copy());
        m_bytes += sizeOf(m_saved.back());
    }
}

/// Drops the checkpoint that leaves the smallest gap relative to its age, so that the spacing grows with age.
void Checkpoints::evictOne()
{
    std::size_t chosen = 0;
    double minRelativeGap = std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index + 1 < m_saved.size(); ++index) {
        const Seconds gap = m_saved[index + 1].progress.computingTime - m_saved[index - 1].progress.computingTime;
        const Seconds age = m_saved.back().progress.computingTime - m_saved[index].progress.computingTime;
        if (gap <= maxSpacing && gap / age < minRelativeGap) {
            minRelativeGap = gap / age;
            chosen = index;
        }
    }
    m_bytes -= sizeOf(m_saved[chosen]);
    m_saved.erase(m_saved.begin() + static_cast<std::ptrdiff_t>(chosen));
}

void Checkpoints::dropUnless(const std::function<bool(const Snapshot&)>& isValid)
{
    while (!m_saved.empty() && !isValid(m_saved.back())) {
        m_bytes -= sizeOf(m_saved.back());
        m_saved.pop_back();
    }
}

const Snapshot* Checkpoints::latest(const std::function<bool(const Snapshot&)>& fits) const
{
    const auto found = std::find_if(m_saved.rbegin(), m_saved.rend(), fits);
    return found == m_saved.rend() ? nullptr : &*found;
}

} // namespace carom
