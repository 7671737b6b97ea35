#include "physics/model/run/Worker.h"

#if QT_CONFIG(thread)
#include <QtConcurrentRun>
#endif

namespace carom {

void Worker::start(std::function<void()> work)
{
#if QT_CONFIG(thread)
    if (QThreadPool::globalInstance()->maxThreadCount() > 0) {
        m_future = QtConcurrent::run(std::move(work));
        return;
    }
#endif
    work();
}

void Worker::wait()
{
#if QT_CONFIG(thread)
    m_future.waitForFinished();
#endif
}

} // namespace carom
