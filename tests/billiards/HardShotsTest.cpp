#include "tests/billiards/RandomShots.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::billiards;
using namespace carom::billiards::test;

namespace {

/// Each kind of shot with each pair of models. CAROM_HARD_SHOTS=2000 runs the full set.
int shotCount()
{
    return std::max(72, qEnvironmentVariableIntValue("CAROM_HARD_SHOTS"));
}

void checkSound(const Extremes& worst)
{
    qInfo("overlap %.2g m, intrusion %.2g m, error %.2g J in a step and %.2g J in %zu shots without a press, %zu steps",
          worst.overlap, worst.intrusion, worst.errorOfOneStep, worst.errorWithoutPress, worst.shotsWithoutPress,
          worst.steps);
    QCOMPARE(worst.unfinished, 0U);
    CHECK_NEAR(worst.overlap, 0, 1e-9);
    CHECK_NEAR(worst.intrusion, 0, 1e-9);
    // The most that the parting rule can add: a carom ball sent off a cushion from rest.
    CHECK_NEAR(worst.errorOfOneStep, 0, 0.5 * 0.21 * pressSpeed * pressSpeed + 1e-12);
    CHECK_NEAR(worst.errorWithoutPress, 0, 1e-10);
    CHECK_NEAR(worst.negativeLoss, 0, 1e-12);
}

} // namespace

class HardShotsTest : public QObject {
    Q_OBJECT

private slots:
    void allEndSoundly()
    {
        Extremes worst;
        for (int number = 0; number < shotCount(); ++number)
            worst.watch(hardShot(number));
        checkSound(worst);
        QVERIFY(worst.shotsWithoutPress > 0);
    }

    void alsoWithJumps()
    {
        Extremes worst;
        for (int number = 0; number < shotCount(); number += 5) {
            Shot shot = hardShot(number);
            shot.setup.parameters.set("jumps", 1);
            shot.strike.elevation = std::max(shot.strike.elevation, number % 40 * 1.0);
            worst.watch(shot);
        }
        checkSound(worst);
    }

    void alsoAtTheEndsOfTheRanges()
    {
        Extremes worst;
        for (int number = 0; number < shotCount(); number += 5) {
            Shot shot = hardShot(number);
            Random random(number + 1'000'000);
            for (const char* key :
                 {"restitution", "cushion_restitution", "table_restitution", "cushion_friction", "jumps"}) {
                const Range allowed = shot.setup.parameters.find(key)->allowed;
                shot.setup.parameters.set(key, random.below(2) == 0 ? allowed.low : allowed.high);
            }
            // On a perfectly elastic slate a ball rightly bounces for ever.
            shot.setup.parameters.set("table_restitution", 0.9 * shot.setup.parameters.value("table_restitution"));
            shot.setup.parameters.set("sliding_friction", random.below(2) == 0 ? 0.05 : 2);
            worst.watch(shot);
        }
        checkSound(worst);
    }

    void ballsWedgedBetweenCushionsEnd()
    {
        // A zigzag of touching balls from one long rail to the other.
        const Table& table = tableNamed("carom");
        const Metres radius = table.ballRadius;
        const int count = 24;
        const Metres pitch = (table.size.x - 2 * radius) / (count - 1);
        const Metres rise = std::sqrt(4 * radius * radius - pitch * pitch);
        std::vector<BallSpec> balls;
        balls.reserve(count);
        for (int index = 0; index < count; ++index)
            balls.push_back(ballAt(index == 0 ? "cue" : "", {radius + index * pitch, 1 + index % 2 * rise}));
        Extremes worst;
        worst.watch({tableWith(balls, {choice("table", "carom")}), {.speed = 1}});
        checkSound(worst);
    }

    void aBallThatCannotGetAnywhereIsStopped()
    {
        // Its top spin would press it on the rail for a quarter of an hour.
        const Table& table = tableNamed("pool_7ft");
        BilliardsEngine engine(tableWith(
            {ballAt("cue", {0.5, table.ballRadius}, {}, {2e5, 0, 0})},
            {{"cushion_friction", 0}, {"cushion_restitution", 0}, choice("cushion_model", "impulse_frictional")}));
        engine.advance(longAfter);
        QVERIFY(engine.isAtRest());
        CHECK_NEAR(engine.ledger().dissipated / engine.ledger().initial, 1, 1e-7);
    }
};

QTEST_GUILESS_MAIN(HardShotsTest)
#include "HardShotsTest.moc"
