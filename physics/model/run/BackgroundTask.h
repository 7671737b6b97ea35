#pragma once

#include "physics/model/run/Worker.h"
#include "physics/model/text/Errors.h"

#include <QCoreApplication>

#include <atomic>
#include <memory>

namespace carom {

/// What a computation shares with the task that started it, which it may outlive.
class TaskControl : public std::enable_shared_from_this<TaskControl> {
public:
    explicit TaskControl(std::function<void(int percent)> onProgress)
        : m_onProgress(std::move(onProgress))
    {
    }

    void cancel() { m_isCancelled = true; }
    bool isCancelled() const { return m_isCancelled; }

    void reportProgress(double done, double total)
    {
        if (const int percent = total > 0 ? static_cast<int>(100 * done / total) : 0; percent > m_percent) {
            m_percent = percent;
            post([this, percent] { m_onProgress(percent); });
        }
    }

    /// Makes the call from the main thread's event loop, unless the computation has been cancelled by then.
    void post(std::function<void()> call)
    {
        const auto deliver = [self = shared_from_this(), call = std::move(call)] {
            if (!self->isCancelled())
                call();
        };
        if (!isCancelled())
            QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    }

private:
    std::function<void(int)> m_onProgress;
    std::atomic<bool> m_isCancelled = false;
    int m_percent = 0;
};

/// One computation at a time on a `Worker`, for an owner on the main thread. Unless it is cancelled, it ends in exactly
/// one call from the event loop: `onResult`, or `onFailure` for an exception of any type.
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

    /// Cancels the computation that is under way, if any.
    void start(std::function<Result(TaskControl& control)> compute)
    {
        cancel();
        m_control = std::make_shared<TaskControl>(m_onProgress);
        // Only the posted calls use `this`, and they are dropped once the task is cancelled or destroyed.
        m_worker.start([this, compute = std::move(compute), control = m_control] {
            if (control->isCancelled())
                return;
            try {
                const std::shared_ptr<Result> result = std::make_shared<Result>(compute(*control));
                control->post([this, result] { m_onResult(std::move(*result)); });
            } catch (...) {
                control->post([this, error = std::current_exception()] { m_onFailure(messageOf(error)); });
            }
        });
    }

    void cancel()
    {
        if (m_control)
            m_control->cancel();
    }

private:
    std::function<void(Result)> m_onResult;
    std::function<void(const QString&)> m_onFailure;
    std::function<void(int)> m_onProgress;
    std::shared_ptr<TaskControl> m_control;
    Worker m_worker;
};

} // namespace carom
