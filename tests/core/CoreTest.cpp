#include "physics/core/Parameters.h"
#include "physics/core/Random.h"
#include "physics/core/Refusal.h"
#include "physics/core/Roster.h"
#include "tests/support/Checks.h"

using namespace carom;

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeHasTheGreatestEffectOfItsRows()
    {
        using Effect = ParameterSpec::Effect;
        const std::vector<ParameterSpec> rows = {{.key = "e", .label = {}, .sentence = {}, .effect = Effect::Impacts},
                                                 {.key = "g", .label = {}, .sentence = {}, .effect = Effect::Paths},
                                                 {.key = "undeclared", .label = {}, .sentence = {}}};
        const Parameters before(rows);
        const auto effectOfChange = [&](const std::vector<Setting>& settings) {
            return before.effectOfChangeTo(before.with(settings));
        };
        QCOMPARE(effectOfChange({{"g", 0}}), Effect::None);
        QCOMPARE(effectOfChange({{"e", 1}}), Effect::Impacts);
        QCOMPARE(effectOfChange({{"g", 1}, {"e", 1}}), Effect::Paths);
        QCOMPARE(effectOfChange({{"undeclared", 1}}), Effect::BallSet);
        QCOMPARE(before.effectOf(std::vector<Setting>{{"g", 0}}), Effect::Paths);
    }

    void randomNumbersAreSplitMix64()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
    }

    void parametersFollowAndTwinsOverrule()
    {
        const std::vector<ParameterSpec> specs = {{.key = "e",
                                                   .label = {},
                                                   .sentence = {},
                                                   .initial = 0.2,
                                                   .twin = "b",
                                                   .fromTwin = [](double b) { return 2 * b - 1; }},
                                                  {.key = "b",
                                                   .label = {},
                                                   .sentence = {},
                                                   .initial = 0.6,
                                                   .twin = "e",
                                                   .fromTwin = [](double e) { return (1 + e) / 2; }},
                                                  {.key = "wall", .label = {}, .sentence = {}, .follows = "e"}};
        Parameters values(specs);
        values.set("b", 0.75);
        QCOMPARE(values.value("wall"), 0.5);
        values.set("wall", 0.25);
        values.set("e", 1);
        QCOMPARE(values.value("b"), 1.0);
        QCOMPARE(values.value("wall"), 0.25);
        values.set("wall", std::nullopt);
        QCOMPARE(values.value("wall"), 1.0);
        QVERIFY_THROWS_EXCEPTION(Refusal, values.set("e", 1.5));
        QVERIFY_THROWS_EXCEPTION(Refusal, values.set("e", std::nan("")));
        QVERIFY_THROWS_EXCEPTION(Refusal, values.set("nothing", 1));
    }

    void rosterNeverGivesAnIdTwice()
    {
        Roster roster;
        roster.enrol("2");
        const BallKey second = roster.enrol();
        QCOMPARE(roster.idOf(second), std::string("3"));
        QCOMPARE(roster.idOf(roster.enrol()), std::string("4"));
        QVERIFY_THROWS_EXCEPTION(Refusal, roster.enrol("3"));

        const Roster copy = roster;
        roster.retire(second);
        QVERIFY(roster.enrol("3") != second);
        QCOMPARE(copy.require("3"), second);
    }
};

QTEST_GUILESS_MAIN(CoreTest)
#include "CoreTest.moc"
