#include "physics/model/run/Worker.h"

#include "physics/model/run/Job.h"

#include <QCoreApplication>

#if QT_CONFIG(thread)
#include <QtConcurrentRun>
#endif

namespace carom {
namespace {

bool hasThreads()
{
#if QT_CONFIG(thread)
    return QThreadPool::globalInstance()->maxThreadCount() > 0;
#else
    return false;
#endif
}

bool isSliceEnded = false;

/// The event loop handles input, timers and painting before it comes to the next slice.
void postSlice(const std::shared_ptr<Worker::Step>& step, const Clock& clock)
{
    const auto runSlice = [step, &clock] {
        const std::function<bool()> isOver = clock.deadline(Worker::slice);
        const QScopedValueRollback waits(mayStepWait(), true);
        isSliceEnded = false;
        while (!(*step)()) {
            if (isSliceEnded || isOver()) {
                postSlice(step, clock);
                return;
            }
        }
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), runSlice, Qt::QueuedConnection);
}

} // namespace

void Worker::start(std::function<void()> work)
{
#if QT_CONFIG(thread)
    if (hasThreads()) {
        m_future = QtConcurrent::run(std::move(work));
        return;
    }
#endif
    work();
}

void Worker::repeat(Step step, const Clock& clock)
{
    if (!hasThreads()) {
        postSlice(std::make_shared<Step>(std::move(step)), clock);
        return;
    }
    start([step = std::move(step)] {
        while (!step()) {}
    });
}

void Worker::endSlice()
{
    isSliceEnded = true;
}

void Worker::wait()
{
#if QT_CONFIG(thread)
    m_future.waitForFinished();
#endif
}

} // namespace carom
