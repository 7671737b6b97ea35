#include "physics/model/run/BackgroundTask.h"
#include "physics/model/measurements/SheetGuess.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/run/ComparedRuns.h"
#include "physics/model/run/CurveBackfill.h"
#include "physics/model/run/RunReading.h"
#include "tests/support/ManualClock.h"
#include "tests/support/Scenarios.h"
#include "tests/support/Workbooks.h"

#include <QTest>

using namespace carom;

namespace {

/// The job's result, and the number of steps that it took.
template <typename Result>
std::pair<Result, int> counted(Job<Result> job)
{
    int steps = 1;
    Result result = finish(std::move(job), [&steps](double /*progress*/) { ++steps; });
    return {std::move(result), steps};
}

/// One turn of the event loop.
void turn()
{
    QCoreApplication::sendPostedEvents();
}

Experiment disks()
{
    return test::scenarioOf("{'scene': 'disks'}").experiment;
}

} // namespace

/// A task tells its owner the same things in the same order, with threads and without.
class BackgroundTaskTest : public QObject {
    Q_OBJECT

    static void useThreads(int count) { QThreadPool::globalInstance()->setMaxThreadCount(count); }

private slots:
    void init() { useThreads(0); }

    void onlyTheLastJobIsHeardOf_data()
    {
        QTest::addColumn<int>("threads");
        QTest::newRow("with threads") << 2;
        QTest::newRow("without") << 0;
    }

    void onlyTheLastJobIsHeardOf()
    {
        QFETCH(const int, threads);
        useThreads(threads);
        QStringList heard;
        const auto hear = [&heard](const QString& text) { heard.append(text); };
        const Job<QString> job = [](double& progress) -> std::optional<QString> {
            if (std::exchange(progress, 0.25) == 0)
                return std::nullopt;
            return QThread::currentThread() == QCoreApplication::instance()->thread() ? "here" : "elsewhere";
        };

        BackgroundTask<QString> task(hear, hear, [&](int percent) { hear(QString::number(percent)); });
        task.start(job);
        task.start(job);
        QVERIFY(heard.isEmpty());
        test::joinWorkersUntil([&] { return heard.size() >= 2; });
        QCOMPARE(std::exchange(heard, {}), QStringList({"25", threads > 0 ? "elsewhere" : "here"}));

        task.start(job);
        task.cancel();
        BackgroundTask<QString>(hear, hear).start(job);
        task.start([](double& /*progress*/) -> QString { throw InputError("refused"); });
        test::joinWorkersUntil([&] { return !heard.isEmpty(); });
        QCOMPARE(heard, QStringList("refused"));
    }

    void withoutThreadsEachTurnOfTheEventLoopTakesOneSlice()
    {
        const test::ManualClock clock;
        int stepsInASlice = 1;
        for (const std::function<bool()> isOver = clock.deadline(Worker::slice); !isOver();)
            ++stepsInASlice;
        int steps = 0;
        BackgroundTask<int> task([](int) { QFAIL("An endless job has ended."); }, [](const QString&) {});
        task.start(
            [&steps](double& /*progress*/) {
                ++steps;
                return std::optional<int>();
            },
            clock);
        for (int turns = 0; turns < 3; ++turns, turn())
            QCOMPARE(steps, turns * stepsInASlice);
        task.cancel();
        turn();
        turn();
        QCOMPARE(steps, 3 * stepsInASlice);
    }

    void aStepThatWaitsEndsItsOwnSliceAlone()
    {
        const test::ManualClock clock;
        int steps = 0;
        BackgroundTask<int> task([](int) { QFAIL("An endless job has ended."); }, [](const QString&) {});
        task.start(
            [&steps](double& /*progress*/) {
                if (++steps == 1)
                    Worker::endSlice();
                return std::optional<int>();
            },
            clock);
        turn();
        QCOMPARE(steps, 1);
        turn();
        QVERIFY(steps > 2);
        task.cancel();
        turn();
    }

    void aSweepInSlicesGivesTheSameBits()
    {
        const std::vector<ComparedRun> variants = sweepOf(disks(), {{"restitution", 0.5}, {"restitution", 0.9}}, 0.5);
        const RecordingRequest request = {.result =
                                              ResultPlot{.variable = {"restitution"}, .curve = {Quantity::Kinetic}}};
        ComparedRuns runs;
        runs.setRequest(request);
        runs.show(variants, {});
        QVERIFY(runs.isBusy() && !runs.curves().front().recording);
        test::joinWorkersUntil([&] { return !runs.isBusy(); });
        for (std::size_t index = 0; index < variants.size(); ++index) {
            const Vec2 point = runs.curves()[index].recording->result.value();
            QCOMPARE(point.y, test::runOf(variants[index].experiment, 0.5).engine().ledger().kinetic);
        }
        // Both the run and the second one that reads its result take a step at least for each sixtieth of a second.
        QVERIFY(counted(recordingJob(variants.front(), {}, request)).second >= 2 * 30);
    }

    void aCurveIsFilledInInSlices()
    {
        const test::ManualClock clock;
        const CurveRequest request = CurveRequest::toShow({CurveKey::parse("x:A").value()}, {});
        Run run = test::runOf(test::scenarioOf(test::headOn()).experiment, 30);
        run.recordCurves(request);
        CurveBackfill backfill(clock, run);
        backfill.start();
        QVERIFY(backfill.isBusy() && run.curves().lacksPast());
        test::joinWorkersUntil([&] { return !backfill.isBusy(); });
        QVERIFY(!run.curves().lacksPast());
    }

    void aWorkbookIsReadAndFittedInSteps()
    {
        constexpr int rowCount = 10'000;
        QByteArray rows = "<row><c t='str'><v>Drop (cm)</v></c><c t='str'><v>Rebound (cm)</v></c></row>";
        rows += QByteArray("<row><c><v>100</v></c><c><v>64</v></c></row>").repeated(rowCount);
        const auto [sheets, unpacking] =
            counted(TableSource::ofText(workbooks::zipped(workbooks::xlsxParts(rows))).reading());
        QVERIFY(unpacking > rowCount / 1000);
        const auto [table, parsing] = counted(TableReader::reading(sheets.front().text));
        QVERIFY(table.lines.size() == rowCount && parsing > 2 + rowCount / 2500);

        std::optional<SheetGuess> found;
        BackgroundTask<SheetGuess> task([&](const SheetGuess& guess) { found = guess; },
                                        [&](const QString&) { found.emplace(); });
        task.start(SheetGuess::best(sheets, nullptr));
        test::joinWorkersUntil([&] { return found.has_value(); });
        QVERIFY(found->guess.tried && std::abs(found->guess.tried->fit.restitution.value - 0.8) < 1e-9);

        Measurements repeated = found->guess.tried->measurements;
        repeated.otherRuns.assign(5, repeated.series);
        const auto [fit, fitting] = counted(Fit::fitting(repeated, found->guess.tried->fit.request));
        QVERIFY(fit.runs.size() == 6 && fitting >= 6);
    }
};

QTEST_GUILESS_MAIN(BackgroundTaskTest)
#include "BackgroundTaskTest.moc"
