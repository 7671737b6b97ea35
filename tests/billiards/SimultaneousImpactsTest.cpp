#include "physics/core/Random.h"
#include "tests/billiards/Shots.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace carom;
using namespace carom::billiards;
using namespace carom::billiards::test;

namespace {

/// The greatest distance from any ball's mirror image, in the table's long axis, to the nearest ball in play.
Metres lopsidedness(const Engine& engine)
{
    std::vector<BallState> balls = ballsOf(engine);
    std::erase_if(balls, [](const BallState& ball) { return !ball.isInPlay(); });
    Metres worst = 0;
    for (const BallState& ball : balls) {
        const Vec2 image = {engine.extent().x - ball.position.x, ball.position.y};
        Metres nearest = engine.extent().y;
        for (const BallState& other : balls)
            nearest = std::min(nearest, length(other.position.xy() - image));
        worst = std::max(worst, nearest);
    }
    return worst;
}

/// The cue ball, and touching rows of `firstRow` to `lastRow` balls across the middle of the table.
std::vector<BallSpec> frozenRows(int firstRow, int lastRow)
{
    const Table& table = tableNamed("pool_7ft");
    std::vector<BallSpec> balls = {ballAt("cue", {table.size.x / 2, 0.5})};
    for (int row = firstRow; row <= lastRow; ++row) {
        for (int place = 0; place < row; ++place) {
            const Vec2 offset = table.ballRadius * Vec2{2.0 * place - (row - 1), std::sqrt(3.0) * (row - firstRow)};
            balls.push_back(ballAt({}, Vec2{table.size.x / 2, 0.8} + offset));
        }
    }
    return balls;
}

} // namespace

class SimultaneousImpactsTest : public QObject {
    Q_OBJECT

private slots:
    void anIdealBallThatHitsTwoComesBackAtAFifthOfItsSpeed()
    {
        BilliardsEngine engine(tableWith(frozenRows(2, 2), {choice("ball_model", "frictionless_elastic")}));
        EventLog log;
        engine.apply(Strike{.speed = 1.5, .aim = 90});
        engine.advance(0.3, unlimitedWork, &log);
        const std::vector<Event> impacts = log.of(EventKind::Ball);
        QCOMPARE(impacts.size(), 2U);
        for (const Event& event : impacts) {
            const MetresPerSecond speed = event.before[0].velocity.y;
            QCOMPARE(event.simultaneous, 2U);
            CHECK_NEAR(length(event.after[0].velocity.xy() / speed - Vec2{0, -0.2}), 0, 1e-9);
            CHECK_NEAR(event.after[1].velocity.y / speed, 0.6, 1e-9);
            CHECK_NEAR(std::abs(event.after[1].velocity.x) / speed, 0.2 * std::sqrt(3.0), 1e-9);
        }
        CHECK_NEAR(engine.ledger().error(), 0, 1e-12);
    }

    void aSymmetricShotStaysSymmetric()
    {
        Random random(1);
        for (const ContactModel& model : ballModels()) {
            for (const auto& [firstRow, lastRow] : {std::pair(2, 2), {1, 2}, {2, 3}, {1, 5}}) {
                BilliardsEngine engine(
                    tableWith(frozenRows(firstRow, lastRow), {choice("ball_model", model.choice.key)}));
                engine.apply(Strike{.speed = random.uniform(1, 3), .aim = 90, .height = random.uniform(-0.4, 0.4)});
                engine.advance(0.6);
                QVERIFY(engine.ledger().ballCollisions >= 2);
                CHECK_NEAR(lopsidedness(engine), 0, 1e-6);
                CHECK_NEAR(engine.ledger().error(), 0, 1e-6);
            }
        }
    }

    void aBallThatGoesStraightIntoACornerComesStraightBack()
    {
        for (const ContactModel& model : cushionModels()) {
            BilliardsEngine engine(tableWith({ballAt("cue", {0.3, 0.3})},
                                             {choice("table", "carom"), choice("cushion_model", model.choice.key)}));
            engine.apply(Strike{.speed = 1.5, .aim = 225});
            engine.advance(0.5);
            const BallState ball = ballsOf(engine)[0];
            QVERIFY(ball.velocity.x > 0.1);
            CHECK_NEAR(ball.velocity.y, ball.velocity.x, 1e-6);
            CHECK_NEAR(engine.ledger().error(), 0, 1e-9);
        }
    }
};

QTEST_GUILESS_MAIN(SimultaneousImpactsTest)
#include "SimultaneousImpactsTest.moc"
