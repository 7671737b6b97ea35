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

void addCases(const QString& file)
{
    QTest::addColumn<QJsonObject>("reference");
    const QList<QJsonObject> cases = referenceCases(file);
    for (qsizetype line = 0; line < cases.size(); ++line)
        QTest::addRow("%d %s", int(line + 1), qPrintable(cases[line]["name"].toString())) << cases[line];
}

} // namespace

/// Outside reference values, through the real reader, run and summary.
class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void disks_data() { addCases("disks.jsonl"); }
    void disks()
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
            for (const char* key : {"position", "velocity"})
                CHECK_NEAR(distanceBetween(ballsById(summary).value(id)[key], expected["balls"][id][key]), 0,
                           tolerance);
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

    void shots_data() { addCases("shots.jsonl"); }
    void shots()
    {
        QFETCH(const QJsonObject, reference);
        const Experiment experiment = experimentIn(reference["scenario"].toObject());
        QStringList impacts;
        const auto note = [&](const Event& event, const Engine& engine) {
            const QJsonObject line = QJsonDocument::fromJson(eventJson(*experiment.scene, event, engine)).object();
            QStringList ids = line["balls"].toVariant().toStringList();
            ids.sort();
            if (event.isCollision() || event.kind == EventKind::Pocket)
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

    void breaks_data() { addCases("breaks.jsonl"); }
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
