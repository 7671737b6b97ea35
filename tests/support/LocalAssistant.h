#pragma once

#include "physics/model/films/RemoteReader.h"
#include "physics/model/measurements/RemoteFit.h"
#include "physics/model/run/BackgroundTask.h"
#include "tests/support/ManualClock.h"

#include <climits>

namespace carom::test {

/// While it lives, the program works as in a browser: it has no threads, and an assistant whose answers come from the
/// event loop. After so many answers, that fails.
class LocalAssistant {
public:
    explicit LocalAssistant(int answerCount = INT_MAX)
    {
        QThreadPool::globalInstance()->setMaxThreadCount(0);
        // A question in another language is a new one, so no answer of an earlier assistant is used again.
        static int assistantCount = 0;
        Assistant::setLanguage(QString::number(++assistantCount));
        Assistant::use([this, answerCount](const Assistant::Question& question, const Assistant::Receiver& receive) {
            const bool isFit = question.service == Assistant::Service::Fit;
            fitCount += isFit ? 1 : 0;
            const QByteArray answer = questionCount++ >= answerCount ? QByteArray()
                                      : isFit                        ? RemoteFit::answer(question.bytes)
                                                                     : m_media.answer(question.bytes);
            QMetaObject::invokeMethod(QCoreApplication::instance(), std::bind_front(receive, answer),
                                      Qt::QueuedConnection);
        });
    }

    ~LocalAssistant()
    {
        Assistant::use(nullptr);
        QThreadPool::globalInstance()->setMaxThreadCount(m_threadCount);
    }

    Q_DISABLE_COPY_MOVE(LocalAssistant)

    /// Takes the job's steps in slices. A failure is thrown as an InputError.
    template <typename Result>
    Result resultOf(Job<Result> job)
    {
        std::optional<Result> result;
        QString failure;
        const ManualClock clock;
        BackgroundTask<Result> task([&result](Result found) { result.emplace(std::move(found)); },
                                    [&failure](const QString& message) { failure = message; });
        task.start(std::move(job), clock);
        joinWorkersUntil([&] { return result || !failure.isEmpty(); });
        if (!result)
            throw InputError(failure);
        return std::move(*result);
    }

    int questionCount = 0;
    int fitCount = 0;

private:
    int m_threadCount = QThreadPool::globalInstance()->maxThreadCount();
    MediaServer m_media;
};

} // namespace carom::test
