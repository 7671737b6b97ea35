#pragma once

#include "physics/model/run/Job.h"
#include "physics/model/run/Worker.h"
#include "physics/model/text/Errors.h"

#include <QCoreApplication>

#include <atomic>
#include <memory>

namespace carom {

/// One `Job` at a time on a `Worker`, for an owner on the main thread. Unless it is cancelled, it ends in exactly one
/// call from the event loop: `onResult`, or `onFailure` for an exception of any type.
template <typename Result>
class BackgroundTask {
public:
    BackgroundTask(
        std::function<void(Result)> onResult, std::function<void(const QString& message)> onFailure,
        std::function<void(int percent)> onProgress = [](int) {})
        : m_onResult(std::move(onResult))
        , m_onFailure(std::move(onFailure))
        , m_onProgress(std::move(onProgress))
    {
    }

    ~BackgroundTask() { cancel(); }

    Q_DISABLE_COPY_MOVE(BackgroundTask)

    /// Cancels the job that is under way, if any. A job may outlive the task by one step, so it must own its data.
    void start(Job<Result> job, const Clock& clock = Clock::system())
    {
        cancel();
        m_isCancelled = std::make_shared<std::atomic<bool>>(false);
        // Only the posted calls use `this`, and they are dropped once the task is cancelled or destroyed.
        auto step = [this, job = std::move(job), isCancelled = m_isCancelled, progress = 0.0, reported = 0]() mutable {
            if (*isCancelled)
                return true;
            try {
                if (std::optional<Result> result = job(progress)) {
                    post(isCancelled,
                         [this, kept = std::make_shared<Result>(std::move(*result))] { m_onResult(std::move(*kept)); });
                    return true;
                }
            } catch (...) {
                post(isCancelled, [this, error = std::current_exception()] { m_onFailure(messageOf(error)); });
                return true;
            }
            if (const int percent = static_cast<int>(100 * progress); percent > reported) {
                reported = percent;
                post(isCancelled, [this, percent] { m_onProgress(percent); });
            }
            return false;
        };
        m_worker.repeat(std::move(step), clock);
    }

    void cancel()
    {
        if (m_isCancelled)
            *m_isCancelled = true;
    }

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    /// Makes the call from the main thread's event loop, unless the job has been cancelled by then.
    static void post(const Flag& isCancelled, std::function<void()> call)
    {
        const auto deliver = [isCancelled, call = std::move(call)] {
            if (!*isCancelled)
                call();
        };
        if (!*isCancelled)
            QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    }

    std::function<void(Result)> m_onResult;
    std::function<void(const QString&)> m_onFailure;
    std::function<void(int)> m_onProgress;
    Flag m_isCancelled;
    Worker m_worker;
};

} // namespace carom
