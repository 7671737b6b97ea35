#include "physics/billiards/BilliardsScene.h"
#include "physics/billiards/Table.h"
#include "tests/support/Scenarios.h"

#include <QJsonArray>

using namespace carom;
using namespace carom::test;

namespace {

Experiment experimentIn(const QJsonObject& scenario)
{
    return ScenarioReader::read(QJsonDocument(scenario).toJson()).scenario.experiment;
}

QHash<QString, QJsonObject> ballsById(const QJsonObject& summary)
{
    QHash<QString, QJsonObject> balls;
    for (const QJsonValue ball : summary["balls"].toArray())
        balls.insert(ball["id"].toString(), ball.toObject());
    return balls;
}

double distanceBetween(const QJsonValue& a, const QJsonValue& b)
{
    return std::hypot(a[0].toDouble(qQNaN()) - b[0].toDouble(), a[1].toDouble(qQNaN()) - b[1].toDouble());
}

void addRows(const QString& file)
{
    const QList<QJsonObject> cases = referenceCases(file);
    for (qsizetype line = 0; line < cases.size(); ++line)
        QTest::addRow("%s:%d %s", qPrintable(file), int(line + 1), qPrintable(cases[line]["name"].toString()))
            << cases[line];
}

void addCases(const QStringList& files)
{
    QTest::addColumn<QJsonObject>("reference");
    for (const QString& file : files)
        addRows(file);
}

} // namespace

/// Outside reference values, through the real reader, run and summary.
class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void summaries_data() { addCases({"disks.jsonl", "corrections.jsonl", "bench.jsonl", "mechanics.jsonl"}); }
    void summaries()
    {
        QFETCH(const QJsonObject, reference);
        const Run run = runOf(experimentIn(reference["scenario"].toObject()), reference["duration"].toDouble());
        const QJsonObject summary = QJsonDocument::fromJson(fingerprint(run)).object();
        const QJsonObject expected = reference["expect"].toObject();
        const double tolerance = reference["tolerance"].toDouble();
        if (expected.contains("collisions"))
            QCOMPARE(summary["collisions"], expected["collisions"]);
        for (const QString& key : expected["energy"].toObject().keys()) {
            const double energy = expected["energy"][key].toDouble();
            CHECK_NEAR(summary["energy"][key].toDouble(qQNaN()), energy, tolerance * std::max(1.0, energy));
        }
        for (const QString& id : expected["balls"].toObject().keys()) {
            const QJsonObject ball = ballsById(summary).value(id);
            for (const QString& key : expected["balls"][id].toObject().keys()) {
                const QJsonValue wanted = expected["balls"][id][key];
                if (key == u"angular_velocity")
                    CHECK_NEAR(ball[key].toDouble(qQNaN()), wanted.toDouble(), tolerance / ball["radius"].toDouble());
                else
                    CHECK_NEAR(distanceBetween(ball[key], wanted), 0, tolerance);
            }
        }
        if (const double loss = expected["dissipated"].toDouble(); expected.contains("dissipated"))
            CHECK_NEAR(summary["energy"]["dissipated"].toDouble(qQNaN()), loss, tolerance * std::max(1.0, loss));

        std::vector<BallState> balls;
        run.engine().readBalls(balls);
        for (const QString& name : expected["curves"].toObject().keys()) {
            const CurveKey curve = CurveKey::parse(name).value();
            const auto ball = std::ranges::find(balls, curve.ball,
                                                [&run](const BallState& one) { return run.engine().idOf(one.key); });
            const double value = expected["curves"][name].toDouble();
            CHECK_NEAR(curve.valueAt(Instant::of(run.engine(), balls, run.engine().ledger(), {}), &*ball), value,
                       tolerance * std::max(1.0, value));
        }
    }

    void benchContacts_data() { addCases({"bench.jsonl"}); }

    void benchContacts()
    {
        QFETCH(const QJsonObject, reference);
        const Experiment experiment = experimentIn(reference["scenario"].toObject());
        QByteArray file;
        const auto note = [&](const Event& event, const Engine& engine) {
            file += eventJson(*experiment.scene, event, engine);
        };
        const Ledger ledger = runOf(experiment, reference["duration"].toDouble(), {.onEvent = note}).engine().ledger();
        CHECK_NEAR(ledger.error(), 0, 1e-7 * std::max(std::abs(ledger.initial), ledger.work));

        const QJsonArray expected = reference["expect"]["contacts"].toArray();
        const QByteArrayList lines = file.split('\n');
        QCOMPARE(lines.size() - 1, expected.size());
        for (qsizetype index = 0; index < expected.size(); ++index) {
            const QJsonObject line = QJsonDocument::fromJson(lines[index]).object();
            QCOMPARE(line["balls"], expected[index]["balls"]);
            CHECK_NEAR(line["time"].toDouble(), expected[index]["time"].toDouble(), reference["tolerance"].toDouble());
            for (const char* key : {"duration", "peak_force", "impulse"})
                CHECK_NEAR(line[key].toDouble() / expected[index][key].toDouble(), 1, 0.01);
        }
    }

    /// The events of a clay ball that hits two, as `--events` writes them and as Next collision steps through them.
    void repeatedImpactsAreReportedButNotCounted()
    {
        const Experiment experiment = experimentIn(referenceCases("corrections.jsonl")[5]["scenario"].toObject());
        QList<QJsonObject> lines;
        const auto note = [&](const Event& event, const Engine& engine) {
            lines.append(QJsonDocument::fromJson(eventJson(*experiment.scene, event, engine)).object());
        };
        runOf(experiment, 4, {.onEvent = note});
        QVERIFY(lines.size() > 2);
        for (qsizetype line = 0; line < lines.size(); ++line)
            QCOMPARE(lines[line].value("counted"), line < 2 ? QJsonValue(QJsonValue::Undefined) : QJsonValue(false));

        Run run(experiment, {.rewinds = true});
        QCOMPARE(run.advance({.time = 4, .collision = 2}), Run::Outcome::AtEvent);
        QCOMPARE(run.advance({.time = 4, .collision = 3}), Run::Outcome::Arrived);
        QVERIFY(run.progress().latest.any.value().counted);
    }

    /// The chart's step at an instant runs from the ledger before all of its impacts to the ledger after them.
    void simultaneousImpactsMakeOneTrueStep()
    {
        const Run run = runOf(experimentIn(referenceCases("corrections.jsonl")[1]["scenario"].toObject()), 4);
        const Ledger last = run.engine().ledger();
        for (const Sample& sample : run.recorder().samples()) {
            CHECK_NEAR(sample.ledger.kinetic, sample.ledger.collisions() == 0 ? last.initial : last.kinetic, 1e-12);
            CHECK_NEAR(length(sample.ledger.momentum - last.momentum), 0, 1e-12);
        }
    }

    void tableHasTheReferenceGeometry()
    {
        QFile file(QStringLiteral(CAROM_SOURCE_DIR "/tests/reference/pool_7ft.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject reference = QJsonDocument::fromJson(file.readAll()).object();
        const billiards::Table& table = billiards::tableNamed("pool_7ft");
        const auto point = [](Vec2 place) { return QJsonArray{place.x, place.y}; };
        QJsonArray cushions;
        for (const billiards::Segment& cushion : table.cushions)
            cushions.append(QJsonObject{{"from", point(cushion.from)}, {"to", point(cushion.to)}});
        QCOMPARE(cushions, reference["cushions"].toArray());
        for (const auto& [key, circles] : {std::pair{"jaws", table.jaws}, {"pockets", table.pockets}}) {
            QJsonArray list;
            for (const billiards::Circle& circle : circles)
                list.append(QJsonObject{{"centre", point(circle.centre)}, {"radius", circle.radius}});
            QCOMPARE(list, reference[key].toArray());
        }
    }

    void shots_data() { addCases({"shots.jsonl"}); }
    void shots()
    {
        QFETCH(const QJsonObject, reference);
        const Experiment experiment = experimentIn(reference["scenario"].toObject());
        QStringList impacts;
        const auto note = [&](const Event& event, const Engine& engine) {
            const QJsonObject line = QJsonDocument::fromJson(eventJson(*experiment.scene, event, engine)).object();
            QStringList ids = line["balls"].toVariant().toStringList();
            ids.sort();
            if (event.isCollision() || event.kind == billiards::events::pocket)
                impacts.append(line["kind"].toString() + ' ' + ids.join(' '));
        };
        const Run run = runOf(experiment, {}, {.onEvent = note});

        QStringList expected;
        for (const QJsonValue impact : reference["impacts"].toArray())
            expected.append(impact.toVariant().toStringList().mid(1).join(' '));
        QCOMPARE(impacts, expected);
        const QHash<QString, QJsonObject> balls = ballsById(QJsonDocument::fromJson(fingerprint(run)).object());
        for (const QString& id : reference["rest"].toObject().keys()) {
            const QJsonValue place = reference["rest"][id];
            QCOMPARE(balls[id]["state"].toString(), place.isNull() ? "pocketed" : "stationary");
            if (!place.isNull())
                CHECK_NEAR(distanceBetween(balls[id]["position"], place), 0, reference["tolerance"].toDouble());
        }
    }

    void breaks_data() { addCases({"breaks.jsonl"}); }
    void breaks()
    {
        QFETCH(const QJsonObject, reference);
        Run run(experimentIn(reference));
        std::vector<BallState> balls;
        for (Seconds time = 0.01; !run.isOver(); time += 0.01) {
            QVERIFY(time < 60);
            const Joules before = run.engine().ledger().kinetic;
            run.advance({.time = time});
            constexpr Joules partingRule = 1e-7;
            QVERIFY(run.engine().ledger().kinetic <= before + partingRule);
            run.engine().readBalls(balls);
            for (const BallState& a : balls) {
                for (const BallState& b : balls)
                    QVERIFY(a.key >= b.key || !a.isInPlay() || !b.isInPlay()
                            || length(a.position - b.position) > 2 * a.radius - limits::overlap);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "ReferenceTest.moc"
