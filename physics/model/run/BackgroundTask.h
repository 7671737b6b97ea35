#pragma once

#include "physics/model/text/Errors.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>

namespace carom {

/// One computation at a time on a worker thread. Unless it is cancelled, it ends in exactly one call on the owner's
/// thread: `onResult`, or `onFailure` for an exception of any type.
template <typename Result>
class BackgroundTask {
public:
    /// The promise tells of cancellation and takes reports of progress.
    using Work = std::function<Result(QPromise<void>& promise)>;

    BackgroundTask(std::function<void(Result)> onResult, std::function<void(const QString& message)> onFailure)
        : m_onResult(std::move(onResult))
        , m_onFailure(std::move(onFailure))
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { deliver(); });
    }

    ~BackgroundTask()
    {
        cancel();
        m_watcher.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(BackgroundTask)

    /// Cancels the computation that is under way, if any.
    void start(Work work)
    {
        cancel();
        m_outcome = std::make_shared<Outcome>();
        // An exception that reached Qt would mark the future as cancelled, and be thrown again by waitForFinished.
        m_watcher.setFuture(
            QtConcurrent::run([compute = std::move(work), outcome = m_outcome](QPromise<void>& promise) {
                try {
                    outcome->result = compute(promise);
                } catch (...) {
                    outcome->error = std::current_exception();
                }
            }));
    }

    void cancel()
    {
        m_outcome.reset();
        m_watcher.cancel();
    }

    /// For its signals of progress.
    const QFutureWatcherBase& watcher() const { return m_watcher; }

private:
    struct Outcome {
        std::optional<Result> result;
        std::exception_ptr error;
    };

    void deliver()
    {
        if (!m_outcome || !m_watcher.isFinished())
            return;
        const std::shared_ptr<Outcome> outcome = std::exchange(m_outcome, nullptr);
        if (outcome->result)
            m_onResult(std::move(*outcome->result));
        else
            m_onFailure(messageOf(outcome->error));
    }

    std::function<void(Result)> m_onResult;
    std::function<void(const QString&)> m_onFailure;
    std::shared_ptr<Outcome> m_outcome; ///< Null unless a computation is under way.
    QFutureWatcher<void> m_watcher;
};

} // namespace carom
