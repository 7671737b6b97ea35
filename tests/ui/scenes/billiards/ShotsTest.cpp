#include "ui/scenes/billiards/Shots.h"
#include "physics/billiards/BilliardsScene.h"
#include "physics/billiards/Table.h"
#include "physics/model/run/Batch.h"
#include "physics/model/scenario/Captions.h"
#include "tests/support/Checks.h"
#include "ui/scenes/billiards/EventRows.h"
#include "ui/scenes/billiards/Preview.h"

using namespace carom;

namespace {

Experiment shotOf(const char* rack, const Strike& strike)
{
    Experiment shot = Experiment::of(*findScene("billiards"));
    shot.setup.parameters.choose("rack", rack);
    shot.opening = strike;
    return shot;
}

std::vector<BallState> ballsOf(const Run& run)
{
    std::vector<BallState> balls;
    run.engine().readBalls(balls);
    return balls;
}

Orientation cueBallAttitude(const Run& run)
{
    return run.progress().orientations.orientationAt(run.time(), ballsOf(run).front());
}

NumberedEvent eventOf(Seconds time, EventKind kind, BallKey a, BallKey b, MetresPerSecond closing)
{
    NumberedEvent numbered;
    numbered.event.time = time;
    numbered.event.kind = kind;
    numbered.event.before[0].key = a;
    numbered.event.before[1].key = b;
    numbered.event.closingSpeed = closing;
    return numbered;
}

} // namespace

class ShotsTest : public QObject {
    Q_OBJECT

private slots:
    void previewEndsWhereTheBreakDoes()
    {
        const Strike strike = {.speed = 6, .aim = 90.3, .side = 0.2, .height = -0.1};
        // The opening strike that the engine has had already is replaced.
        const Run other(shotOf("eight_ball", {.speed = 1, .aim = 10}));
        const Trails paths = previewShot(other.engine(), strike);

        Run played(shotOf("eight_ball", strike));
        const std::optional<Seconds> end = timeOfRest(played.engine());
        played.advance({.rest = true});
        QCOMPARE(end, played.time());
        QCOMPARE(paths.paths().size(), 16);
        for (const BallState& ball : ballsOf(played))
            QVERIFY(paths.paths().at(ball.key).back().position == ball.position.xy());
    }

    void endlessAndRefusedShotsReturn()
    {
        Experiment shot = shotOf("one_ball", {.speed = 1, .aim = 90, .height = 0.4});
        shot.setup.parameters.set("gravity", 0);
        shot.setup.parameters.set("cushion_restitution", 1);
        const Run run(shot);
        QVERIFY(!timeOfRest(run.engine()));
        QVERIFY(previewShot(run.engine(), openingStrike(shot).value()).paths().at(0).size() > 1);
        QVERIFY(previewShot(run.engine(), {.ball = "none", .speed = 1}).paths().empty());
    }

    void rollingBallTurnsByDistanceOverRadius()
    {
        Run run(shotOf("one_ball", {.speed = 0.5, .aim = 90, .height = 0.4}), {.rewinds = true});
        const Metres start = ballsOf(run).front().position.y;
        for (const Seconds time : {0.003, 0.71, 1.234, 0.4}) {
            run.rewindFor({.time = time});
            run.advance({.time = time});
            const BallState ball = ballsOf(run).front();
            const double angle = (ball.position.y - start) / ball.radius;
            const Vec3 top = cueBallAttitude(run)[2];
            CHECK_NEAR(length(top - Vec3{0, std::sin(angle), std::cos(angle)}), 0, 1e-9);
        }
    }

    void markingsDoNotDependOnFrames()
    {
        const Experiment shot = shotOf("nine_ball", {.speed = 4, .aim = 89, .side = 0.3, .height = -0.3});
        Run whole(shot);
        whole.advance({.time = 2});
        Run cut(shot, {.rewinds = true});
        for (int frame = 1; frame <= 290; ++frame)
            cut.advance({.time = frame * 0.0103});
        cut.rewindFor({.time = 2});
        cut.advance({.time = 2});
        QVERIFY(cueBallAttitude(cut) == cueBallAttitude(whole));
    }

    void secondShotStandsAlone()
    {
        Run run(shotOf("two_balls", {.speed = 1, .aim = 80}));
        run.advance({.rest = true});
        const Strike second = {.speed = 1.5, .aim = 200};
        run.act(second);
        run.advance({.rest = true});
        QVERIFY(currentStrike(run) == second);

        Run alone(latestShot(run).value());
        alone.advance({.rest = true});
        CHECK_NEAR(length(ballsOf(alone).front().position - ballsOf(run).front().position), 0, 1e-9);
        run.act(EditBall{{.id = "1", .position = Vec2{0.1, 0.2}}});
        QVERIFY(!latestShot(run));
    }

    void runsAreNamedByModelOrByStrike()
    {
        const Experiment shot = shotOf("two_balls", {.speed = 1, .aim = 90});
        const QStringList models = Captions().curveLabels(underEachModel(shot, "cushion_model"));
        QCOMPARE(models.size(), 4);
        QCOMPARE(models[2], "Han 2005: measured");
        const Experiment draw = shotOf("two_balls", {.speed = 1, .aim = 90, .height = -0.4});
        QCOMPARE(Captions().curveLabels({{{}, shot}, {{}, draw}}),
                 QStringList({"Tip height = 0", "Tip height = −0.4"}));
    }

    void cueBallGoesBackWhereThereIsRoom()
    {
        const Run run(shotOf("one_ball", {}));
        const std::unique_ptr<Engine> engine = run.engine().clone();
        engine->apply(AddBall{{.id = "other", .position = placeForCueBall(*engine)}});
        engine->apply(RemoveBall{"cue"});
        QVERIFY(placeForCueBall(*engine) == billiards::tableNamed("pool_7ft").headSpot());
    }

    void burstFoldsIntoOneRow()
    {
        const std::vector<EventRow> rows = foldEvents(
            {eventOf(0, EventKind::Ball, 0, 1, 2), eventOf(0.01, EventKind::Ball, 0, 1, 0.02),
             eventOf(0.02, billiards::events::transition, 1, 0, 0), eventOf(0.03, billiards::events::cushion, 5, 0, 1),
             eventOf(0.04, EventKind::Ball, 0, 1, 0.01), eventOf(0.05, EventKind::Ball, 1, 2, 0.01),
             eventOf(0.06, billiards::events::transition, 0, 0, 0), eventOf(2, EventKind::Ball, 0, 1, 0.01)});
        QList<std::pair<Seconds, int>> found;
        for (const EventRow& row : rows)
            found.append({row.time, row.events});
        QCOMPARE(found, (QList<std::pair<Seconds, int>>{{0, 1}, {0.01, 3}, {0.03, 1}, {0.06, 1}, {2, 1}}));
    }

    void foldingKeepsEveryImpactOfAPush()
    {
        Experiment push = shotOf("two_balls", {});
        push.opening.reset();
        push.setup.balls = {{.id = "cue", .position = Vec2{0.5, 0.5}, .properties = {{"spin", Vec3{-60, 0, 0}}}},
                            {.id = "1", .position = Vec2{0.5, 0.55716}}};
        Run run(push, {.rewinds = true});
        run.advance({.rest = true});
        const std::vector<EventRow> rows = foldEvents(run.events());
        std::uint64_t impacts = 0;
        for (const EventRow& row : rows)
            impacts += row.kind->isCollision ? row.events : 0;
        QCOMPARE(impacts, run.engine().ledger().collisions());
        QVERIFY2(run.events().size() > 100 && rows.size() < 12,
                 qPrintable(QString("%1 in %2").arg(run.events().size()).arg(rows.size())));
    }
};

QTEST_GUILESS_MAIN(ShotsTest)
#include "ShotsTest.moc"
