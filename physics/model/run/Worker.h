#pragma once

#include "physics/model/run/Clock.h"

#if QT_CONFIG(thread)
#include <QFuture>
#endif

#include <functional>

namespace carom {

/// Runs work beside the caller. It is the only code in Carom that uses another thread. There is none if Qt was built
/// without threads, as for a browser, or if its pool is limited to zero.
class Worker {
public:
    /// Returns true when the work is over. It must not throw.
    using Step = std::function<bool()>;
    static constexpr std::chrono::milliseconds slice{15};

    Worker() = default;
    ~Worker() { wait(); }
    Q_DISABLE_COPY_MOVE(Worker)

    /// For short work, which must not throw. Without a thread, it is done before this returns. Work that was started
    /// earlier goes on, but `wait` then ignores it.
    void start(std::function<void()> work);
    /// For long work. Without a thread, the steps are taken from the event loop, for one slice of the clock's time at
    /// each turn, and `wait` does not wait for them. The clock must then outlive the work.
    void repeat(Step step, const Clock& clock);
    /// For a step that can only wait for a message, which the event loop must bring. It is for the main thread alone.
    static void endSlice();
    /// If no thread has been free to take the work yet, the caller's does it, so a busy pool cannot stall the caller.
    void wait();

private:
#if QT_CONFIG(thread)
    QFuture<void> m_future;
#endif
};

} // namespace carom
