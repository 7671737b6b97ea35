#pragma once

#include <QtGlobal>

#if QT_CONFIG(thread)
#include <QFuture>
#endif

#include <functional>

namespace carom {

/// Runs work beside the caller. It is the only code in Carom that uses another thread. Where there is none, because Qt
/// was built without threads or its pool is limited to zero, the work is done before `start` returns.
class Worker {
public:
    Worker() = default;
    ~Worker() { wait(); }
    Q_DISABLE_COPY_MOVE(Worker)

    /// The work must not throw. Work that was started earlier goes on, but `wait` then ignores it.
    void start(std::function<void()> work);
    /// If no thread has been free to take the work yet, the caller's does it, so a busy pool cannot stall the caller.
    void wait();

private:
#if QT_CONFIG(thread)
    QFuture<void> m_future;
#endif
};

} // namespace carom
