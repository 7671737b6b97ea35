#include "physics/model/run/BackgroundTask.h"
#include "tests/support/ManualClock.h"

#include <QScopeGuard>
#include <QTest>

using namespace carom;

/// A task tells its owner the same things in the same order, with threads and without.
class BackgroundTaskTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLastComputationIsHeardOf_data()
    {
        QTest::addColumn<int>("threads");
        QTest::newRow("with threads") << 2;
        QTest::newRow("without") << 0;
    }

    void onlyTheLastComputationIsHeardOf()
    {
        QFETCH(const int, threads);
        QThreadPool* pool = QThreadPool::globalInstance();
        const auto restore = qScopeGuard([pool, usual = pool->maxThreadCount()] { pool->setMaxThreadCount(usual); });
        pool->setMaxThreadCount(threads);
        QStringList heard;
        const auto hear = [&heard](const QString& text) { heard.append(text); };
        const auto compute = [](TaskControl& control) {
            control.reportProgress(1, 4);
            return QThread::currentThread() == QCoreApplication::instance()->thread() ? "here" : "elsewhere";
        };
        const auto join = [] { test::joinWorkersUntil([] { return true; }); };

        BackgroundTask<QString> task(hear, hear, [&](int percent) { hear(QString::number(percent)); });
        task.start(compute);
        task.start(compute);
        QVERIFY(heard.isEmpty());
        join();
        QCOMPARE(std::exchange(heard, {}), QStringList({"25", threads > 0 ? "elsewhere" : "here"}));

        task.start(compute);
        task.cancel();
        BackgroundTask<QString>(hear, hear).start(compute);
        task.start([](TaskControl&) -> QString { throw InputError("refused"); });
        join();
        QCOMPARE(heard, QStringList("refused"));
    }
};

QTEST_GUILESS_MAIN(BackgroundTaskTest)
#include "BackgroundTaskTest.moc"
