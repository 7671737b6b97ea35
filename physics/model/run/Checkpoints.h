#pragma once

#include "physics/model/run/Snapshot.h"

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

    /// Keeps a copy if enough computing time has passed since the latest checkpoint.
    void offer(const Snapshot& snapshot);
    /// Drops, from the latest backwards, those that fail the test.
    void dropUnless(const std::function<bool(const Snapshot&)>& isValid);

    /// The latest one that passes the test, or null.
    const Snapshot* latest(const std::function<bool(const Snapshot&)>& fits) const;
    /// Null if not even one state fits the budget.
    const Snapshot* earliest() const { return m_saved.empty() ? nullptr : &m_saved.front(); }
    std::size_t bytes() const { return m_bytes; }

private:
    void evictOne();

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::vector<Snapshot> m_saved;
};

} // namespace carom
