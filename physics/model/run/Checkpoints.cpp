#include "physics/model/run/Checkpoints.h"

#include <algorithm>

namespace carom {
namespace {

/// A replay this short feels instant.
constexpr Seconds closestEffort = 0.03;
/// A replay longer than this is no rewind any more, so history is given up instead.
constexpr Seconds widestEffort = 1.5;
/// Bytes copied for each second of computing, at most; a large copy can make its frame late.
constexpr double copyRate = 20e6;

std::size_t sizeOf(const Playhead& playhead)
{
    const std::optional<SharedSetup>& rearranged = playhead.progress.rearranged;
    const std::size_t listedBalls = rearranged && rearranged->balls ? rearranged->balls->size() : 0;
    return playhead.engine->memoryBytes() + sizeof(Playhead) + listedBalls * sizeof(BallSpec);
}

} // namespace

void Checkpoints::offer(const Playhead& playhead)
{
    const std::size_t size = sizeOf(playhead);
    if (!m_saved.empty()) {
        const Playhead& last = m_saved.back();
        const Seconds due = std::max(closestEffort, static_cast<double>(size) / copyRate);
        if (playhead.engine->time() <= last.engine->time() || playhead.progress.effort - last.progress.effort < due)
            return;
    }
    while (!m_saved.empty() && m_bytes + size > m_budget)
        evictOne();
    if (size <= m_budget) {
        m_saved.push_back(playhead.copy());
        m_bytes += sizeOf(m_saved.back());
    }
}

void Checkpoints::evictOne()
{
    std::size_t chosen = 0;
    double lowestLoss = std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index + 1 < m_saved.size(); ++index) {
        const Seconds gap = m_saved[index + 1].progress.effort - m_saved[index - 1].progress.effort;
        const Seconds age = m_saved.back().progress.effort - m_saved[index].progress.effort;
        if (gap <= widestEffort && gap / age < lowestLoss) {
            lowestLoss = gap / age;
            chosen = index;
        }
    }
    m_bytes -= sizeOf(m_saved[chosen]);
    m_saved.erase(m_saved.begin() + static_cast<std::ptrdiff_t>(chosen));
}

void Checkpoints::dropUnless(const std::function<bool(const Playhead&)>& isValid)
{
    while (!m_saved.empty() && !isValid(m_saved.back())) {
        m_bytes -= sizeOf(m_saved.back());
        m_saved.pop_back();
    }
}

const Playhead* Checkpoints::latest(const std::function<bool(const Playhead&)>& fits) const
{
    const auto found = std::find_if(m_saved.rbegin(), m_saved.rend(), fits);
    return found == m_saved.rend() ? nullptr : &*found;
}

} // namespace carom
