#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/SheetGuess.h"
#include "physics/model/measurements/TableReader.h"
#include "tests/support/LocalAssistant.h"

#include <QTest>

using namespace carom;

namespace {

/// What a user can see of a fit.
QStringList everythingIn(const SheetGuess& found)
{
    if (!found.guess.tried)
        return {};
    const Fit& fit = found.guess.tried->fit;
    const Findings& findings = fit.findings;
    QStringList texts = fit.notes + findings.table.header;
    texts << fit.json() << findings.sentence << findings.table.caption;
    for (const Findings::Line& line : findings.working)
        texts << QString::number(static_cast<int>(line.kind)) << line.cells;
    for (const FindingsTable::Row& row : findings.table.rows)
        texts << QString::number(row.trial) << row.cells;
    if (findings.plot)
        texts << findings.plot->xTitle << QString::number(findings.plot->points.back().y, 'g', 17);
    return texts;
}

QByteArray sampleTable(const QString& name)
{
    return TableReader::load(QStringLiteral(CAROM_SOURCE_DIR "/tests/measurements/") + name);
}

} // namespace

/// A page has its assistant fit the long records, and must get just what the desktop gets.
class RemoteFitTest : public QObject {
    Q_OBJECT

private slots:
    void aFitIsTheSameFromTheAssistant_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<bool>("isFitted");
        for (const char* name : {"two-drops.csv", "carts-friction.csv", "practicals/glancing-pucks.csv"})
            QTest::newRow(name) << sampleTable(name) << true;
        QTest::newRow("no bounce") << sampleTable("practicals/mass-on-a-spring.csv") << false;
        QByteArray trials = "drop height (cm),rebound height (cm)\n";
        for (int row = 0; row < 60; ++row)
            trials +=
                QByteArray::number(40 + row) + ',' + QByteArray::number(0.64 * (40 + row) + 0.1 * (row % 3)) + '\n';
        QTest::newRow("many trials") << trials << true;
    }

    void aFitIsTheSameFromTheAssistant()
    {
        QFETCH(const QByteArray, table);
        QFETCH(const bool, isFitted);
        const SheetGuess own = finish(SheetGuess::best({{{}, table}}, nullptr));
        QCOMPARE(own.guess.tried != nullptr, isFitted);
        for (const int answers : {INT_MAX, 0}) {
            test::LocalAssistant assistant(answers);
            const SheetGuess found = assistant.resultOf(SheetGuess::best({{{}, table}}, nullptr));
            QVERIFY(assistant.fitCount > 0);
            QCOMPARE(everythingIn(found), everythingIn(own));
            if (isFitted)
                QVERIFY(replayOf(found.guess.tried->fit, found.guess.tried->measurements)
                        == replayOf(own.guess.tried->fit, own.guess.tried->measurements));
        }
    }

    void eachRunIsAskedForOnce()
    {
        const SheetGuess own = finish(SheetGuess::best({{{}, sampleTable("two-drops.csv")}}, nullptr));
        Scenario replay = replayOf(own.guess.tried->fit, own.guess.tried->measurements);
        std::vector<MeasuredSeries> other = replay.measurements.series;
        other.front().label = "Run 2";
        replay.measurements.otherRuns = {other};
        const QByteArray expected = Fit::asked(replay.measurements).value().json();
        test::LocalAssistant assistant;
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(assistant.resultOf(ReplayedFit::fitting(replay.measurements, replay.scene())).fit().json(),
                     expected);
            QCOMPARE(assistant.fitCount, 2);
        }
    }

    void aFitThatIsCancelledWhileItWaitsIsNeverAskedFor()
    {
        const SheetGuess own = finish(SheetGuess::best({{{}, sampleTable("two-drops.csv")}}, nullptr));
        Scenario replay = replayOf(own.guess.tried->fit, own.guess.tried->measurements);
        test::LocalAssistant assistant;
        const QScopedValueRollback waits(mayStepWait(), true);
        for (const Seconds from : {0.01, 0.02, 0.03}) {
            replay.measurements.fit = {.from = from};
            double progress = 0;
            QVERIFY(!ReplayedFit::fitting(replay.measurements, replay.scene())(progress));
        }
        QCOMPARE(assistant.fitCount, 1);
        QCOMPARE(assistant.resultOf(ReplayedFit::fitting(replay.measurements, replay.scene())).fit().request.from,
                 0.03);
    }

    void aRefusalKeepsItsWords()
    {
        const SheetGuess own = finish(SheetGuess::best({{{}, sampleTable("two-drops.csv")}}, nullptr));
        Scenario replay = replayOf(own.guess.tried->fit, own.guess.tried->measurements);
        replay.measurements.fit = {.from = 0, .to = 0.001};
        test::LocalAssistant assistant;
        QString refusal;
        try {
            assistant.resultOf(ReplayedFit::fitting(replay.measurements, replay.scene()));
        } catch (const InputError& error) {
            refusal = error.message();
        }
        QVERIFY2(refusal.startsWith("The window is too short") && assistant.fitCount == 1, qPrintable(refusal));
    }
};

QTEST_GUILESS_MAIN(RemoteFitTest)
#include "RemoteFitTest.moc"
