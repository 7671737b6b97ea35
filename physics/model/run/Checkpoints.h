#pragma once

#include "physics/model/run/Playhead.h"

#include <functional>

namespace carom {

/// Saved states to replay from. Within a budget of memory they lie close together in the recent past and further
/// apart in the distant past; when even that does not fit, the oldest go.
class Checkpoints {
public:
    static constexpr std::size_t defaultBudget = 80'000'000; ///< Bytes.

    explicit Checkpoints(std::size_t budget = defaultBudget)
        : m_budget(budget)
    {
    }

    /// Keeps a copy if one is due.
    void offer(const Playhead& playhead);
    /// Drops, from the latest backwards, those that fail the test.
    void dropUnless(const std::function<bool(const Playhead&)>& isValid);

    /// The latest one that passes the test, or null.
    const Playhead* latest(const std::function<bool(const Playhead&)>& fits) const;
    /// Null if not even one state fits the budget.
    const Playhead* earliest() const { return m_saved.empty() ? nullptr : &m_saved.front(); }
    std::size_t bytes() const { return m_bytes; }

private:
    void evictOne();

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::vector<Playhead> m_saved;
};

} // namespace carom
