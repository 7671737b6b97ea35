#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/Lesson.h"
#include "physics/model/text/Errors.h"

#include <QDir>
#include <QTest>

using namespace carom;

namespace {

struct Answer {
    double value;
    double tolerance = 1e-9;
};
using Answers = std::vector<Answer>;

Scenario builtIn(const QString& name)
{
    return ScenarioReader::read(lessonFile(name)).scenario;
}

std::vector<std::optional<double>> revealed(const Lesson& lesson)
{
    std::vector<std::optional<double>> values;
    for (const LessonStep& step : lesson.steps) {
        for (const Measurement& measurement : step.reveals)
            values.push_back(measure(lesson.original, measurement));
    }
    return values;
}

QByteArray withLesson(const QByteArray& lesson)
{
    return R"({"scene": "disks", "duration": 2, "parameters": {"gravity": 0, "restitution": 1}, "balls": [)"
           R"({"id": "A", "position": [1, 2], "velocity": [2, 0], "mass": 1},)"
           R"({"id": "B", "position": [3, 2], "mass": 3}], "lesson": )"
           + lesson + "}";
}

QByteArray revealing(const QByteArray& measurement)
{
    return R"({"steps": [{"reveal": [)" + measurement + "]}]}";
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void revealsTheAnswer_data()
    {
        QTest::addColumn<Answers>("answers");
        const auto lesson = [](const char* name, const Answers& answers) { QTest::newRow(name) << answers; };
        // The small ball of the stacked drop falls a little further, across the gap of 1 mm.
        const MetresPerSecond fall = std::sqrt(2 * 9.8);
        const Degrees inelasticCut = toDegrees(std::atan(std::tan(toRadians(30)) / 0.1));
        const Seconds period = toRadians(360) / std::sqrt(16);
        // In free fall, a kilogram loses ½ g² Δt² in each step.
        const auto eulersError = [](Seconds step) { return Answer{-0.5 * 9.8 * 9.8 * step * 0.48}; };
        const Answer fiveSevenths = {500.0 / 7, 1e-6};

        lesson("what-survives", {{75}, {9}, {6.75}, {6}});
        lesson("both-stop", {{0}, {0}, {3}});
        lesson("lorry-and-car", {{3.6}, {3.6}});
        lesson("rubber-or-clay", {{0.8}, {0.4}});
        lesson("bouncing-ball", {{0.784}, {4.5, 0.005}});
        lesson("measure-e", {{2}, {1.125}, {0.75}});
        lesson("right-angle", {{90}, {inelasticCut}, {90}});
        lesson("wall-is-no-mirror", {{toDegrees(std::atan(0.5))}, {45}});
        lesson("stacked-drop", {{4, 0.005}, {fall}, {2 * fall, 0.005}});
        lesson("cradle", {{1}, {2}, {2}});
        lesson("counting-pi", {{3}, {31}, {314}, {31}, {3}});
        lesson("euler-drift", {eulersError(0.04), eulersError(0.004), {0}});
        lesson("spring", {{period, 5e-4}, {period, 5e-4}});
        lesson("slide-then-roll", {fiveSevenths, fiveSevenths, fiveSevenths});
    }

    void revealsTheAnswer()
    {
        QFETCH(const Answers, answers);
        const std::vector<std::optional<double>> values = revealed(*builtIn(QTest::currentDataTag()).lesson);
        QCOMPARE(values.size(), answers.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            QVERIFY(values[index]);
            QVERIFY2(std::abs(*values[index] - answers[index].value) <= answers[index].tolerance,
                     qPrintable(QStringLiteral("value %1 is %2").arg(index).arg(*values[index], 0, 'g', 12)));
        }
    }

    void totalEnergyIsFlatOnlyAtOne()
    {
        const Scenario scenario = builtIn("restitution");
        const std::vector<std::optional<double>> left = revealed(*scenario.lesson);
        QVERIFY(std::abs(left[0].value() - 100) < 1e-6);
        QVERIFY(left[1].value() < 50 && left[2].value() < left[1].value());

        const std::vector<ComparedRun> curves = scenario.lesson->stagedAt(0).runs;
        QStringList named;
        for (const ComparedRun& curve : curves)
            named.append(curve.label + ": " + QString::number(curve.experiment.setup.parameters.value("restitution")));
        for (const LessonChoice& choice : scenario.lesson->steps.front().choices)
            QCOMPARE(choice.label == named.join(", "), choice.isRight);
    }

    void gasSpreadsToMaxwellsCurve()
    {
        const Scenario scenario = builtIn("gas");
        QCOMPARE(scenario.experiment.setup.balls.value().size(), 1000U);
        const auto atStart = [&](const char* key) {
            return measure(scenario,
                           {.label = {}, .quantity = Quantity::find(key).value(), .moment = Measurement::Moment::Time})
                .value();
        };
        QCOMPARE(atStart("slowest"), atStart("fastest"));
        QVERIFY(atStart("maxwell") < 0.3);
        const std::vector<std::optional<double>> values = revealed(*scenario.lesson);
        QVERIFY(values[0].value() < 0.3 && values[1].value() > 4);
        // Counting noise alone leaves about 4 % of 1,000 balls outside the curve.
        QVERIFY(values[2].value() > 92 && values[2].value() <= 100);
    }

    void cueBallGoesOnNowhereAndBack()
    {
        const std::vector<std::optional<double>> velocities = revealed(*builtIn("follow-and-draw").lesson);
        QVERIFY(velocities[0].value() > 0.1);
        QCOMPARE(velocities[1].value(), 0.0);
        QVERIFY(velocities[2].value() < -0.1);
    }

    void cushionModelsGiveFourPaths()
    {
        std::vector<std::optional<double>> angles = revealed(*builtIn("four-cushions").lesson);
        QCOMPARE(angles.size(), 4U);
        std::ranges::sort(angles);
        for (std::size_t index = 1; index < angles.size(); ++index)
            QVERIFY(angles[index].value() - angles[index - 1].value() > 0.01);
        QVERIFY(angles.back().value() - angles.front().value() < 15);
    }

    void everyLessonAsksFirstAndGivesNothingAway()
    {
        QCOMPARE(lessonNames().size(), 18);
        QCOMPARE(QDir(":/lessons", "*.json").count(), 18);
        for (const QString& name : lessonNames()) {
            const ReadScenario read = ScenarioReader::read(lessonFile(name.toUpper()));
            QCOMPARE(read.warnings, QStringList());
            const Lesson& lesson = *read.scenario.lesson;
            QVERIFY(lesson.steps.front().asks() && !lesson.steps.back().reveals.empty());
            QCOMPARE(lesson.timeAt(0).high, 0.0);
            QCOMPARE(lesson.stagedAt(0).runs.empty(), name != "restitution");
            QCOMPARE(lessonAfter(read.scenario.title), lessonNames().value(lessonNames().indexOf(name) + 1));
            for (const LessonStep& step : lesson.steps)
                QCOMPARE(std::ranges::count(step.choices, true, &LessonChoice::isRight), step.choices.empty() ? 0 : 1);
        }
    }

    void hidesAValueAndItsMirrorsUntilTheLastReveal()
    {
        const Scenario scenario = builtIn("measure-e");
        const QStringList both = {"restitution", "wall_restitution"};
        const std::size_t last = scenario.lesson->steps.size() - 1;
        QCOMPARE(scenario.lesson->hiddenNow(), both);
        QCOMPARE(scenario.lesson->stagedAt(last - 1).lesson->hiddenNow(), both);
        QCOMPARE(scenario.lesson->stagedAt(last).lesson->hiddenNow(), QStringList());
        QCOMPARE(builtIn("restitution").lesson->stagedAt(0).lesson->hiddenNow(), both);
    }

    void survivesSavingAtEveryStep()
    {
        for (const QString& name : lessonNames()) {
            const Scenario scenario = builtIn(name);
            const QByteArray whole = writeScenario(scenario);
            QCOMPARE(writeScenario(scenario.lesson->stagedAt(0)), whole);
            for (std::size_t place = 1; place <= scenario.lesson->steps.size(); ++place) {
                const ReadScenario read = ScenarioReader::read(writeScenario(scenario.lesson->stagedAt(place)));
                QCOMPARE(read.warnings, QStringList());
                QCOMPARE(read.scenario.lesson->place, place);
                QVERIFY2(read.scenario.lesson->isStagedIn(read.scenario), qPrintable(name));
                QCOMPARE(writeScenario(read.scenario.lesson->asWritten()), whole);
            }
            if (name != "gas")
                QVERIFY(revealed(*ScenarioReader::read(whole).scenario.lesson) == revealed(*scenario.lesson));
        }
    }

    void theManualsExampleWorks()
    {
        QFile page(CAROM_SOURCE_DIR "/docs/lessons.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString example = QString::fromUtf8(page.readAll()).section("```json", 1, 1).section("```", 0, 0);
        const ReadScenario read = ScenarioReader::read(example.toUtf8());
        QCOMPARE(read.warnings, QStringList());
        const std::vector<std::optional<double>> values = revealed(*read.scenario.lesson);
        QCOMPARE(values.at(0).value(), 1.0);
        QCOMPARE(values.at(1).value(), 50.0);
    }

    void measures_data()
    {
        QTest::addColumn<QByteArray>("measurement");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* json, const QString& shown) {
            QTest::newRow(json) << QByteArray(json) << shown;
        };
        row(R"({"MEASURE": "Velocity_X", "ball": "a", "time": "1,5"})", "−1.00\u00a0m/s");
        row(R"({"measure": "time", "after": 1})", "0.820\u00a0s");
        row(R"({"measure": "distance", "ball": "B", "after": 1, "at": "end"})", "1.18\u00a0m");
        row(R"({"measure": "collisions"})", "1");
        row(R"({"measure": "momentum_x", "after": 1})", "2.00\u00a0kg·m/s");
        row(R"({"measure": "momentum_x", "ball": "B", "after": 1})", "3.00\u00a0kg·m/s");
        row(R"({"measure": "kinetic", "ball": "A", "after": 1})", "0.500\u00a0J");
        row(R"({"measure": "kinetic", "ball": "A", "of_ball": false})", "2.00\u00a0J");
        row(R"({"measure": "speed", "ball": "A", "after": 2})", {});
        row(R"({"measure": "time", "at": "rest"})", {});
        row(R"({"measure": "height", "ball": "A", "at": "top"})", {});
        row(R"({"measure": "angle", "ball": "A", "other": "B", "time": 0})", {});
        row(R"({"measure": "kinetic", "over": {"measure": "dissipated"}})", {});
    }

    void measures()
    {
        QFETCH(const QByteArray, measurement);
        const Scenario scenario = ScenarioReader::read(withLesson(revealing(measurement))).scenario;
        const Measurement& read = scenario.lesson->steps.front().reveals.front();
        const std::optional<double> value = measure(scenario, read);
        QTEST(value ? read.format(*value) : QString(), "shown");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("lesson");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& lesson, const QString& place, const QString& cause) {
            QTest::newRow(lesson.left(90).constData()) << lesson << place << cause;
        };
        const QString first = "lesson.steps[0].reveal[0]";
        row("[]", "lesson", "an object");
        row("{}", "lesson", "“steps” is missing");
        row(R"({"steps": []})", "lesson.steps", "from 1 to 40");
        row(R"({"steps": [{}], "hidden": ["e"]})", "lesson.hidden[0]", "restitution");
        row(R"({"steps": [{"run": 1}]})", "lesson.steps[0].run", "0");
        row(R"({"steps": [{"until": 3}]})", "lesson.steps[0].until", "2");
        row(R"({"steps": [{"question": "?", "play": true}]})", "lesson.steps[0]", "only one of");
        row(R"({"steps": [{"predict": "sketch"}]})", "lesson.steps[0]", "“question” is missing");
        row(R"({"steps": [{"question": "?", "choices": [{"label": "x"}]}]})", "lesson.steps[0].choices", "from 2 to 6");
        row(QByteArray(R"({"steps": [{"text": "LONG"}]})").replace("LONG", QByteArray(501, 'x')),
            "lesson.steps[0].text", "500");
        row(R"({"steps": [{}], "scenario": {"scene": "sponge"}})", "lesson.scenario", "disks");
        row(revealing(R"({"measure": "colour"})"), first + ".measure", "speed");
        row(revealing(R"({"measure": "speed"})"), first, "“ball” is missing");
        row(revealing(R"({"measure": "speed", "ball": "C"})"), first + ".ball", "A, B");
        row(revealing(R"({"measure": "impulse", "ball": "A"})"), first, "“after” is missing");
        row(revealing(R"({"measure": "kinetic", "percent": true})"), first, "“over” is missing");
        row(revealing(R"({"measure": "kinetic", "over": {"measure": "time"}})"), first + ".over", "unit");
        row(revealing(R"({"measure": "kinetic", "at": "end", "time": 1})"), first + ".time", "not both");
    }

    void refuses()
    {
        QFETCH(const QByteArray, lesson);
        QFETCH(const QString, place);
        QFETCH(const QString, cause);
        try {
            ScenarioReader::read(withLesson(lesson));
            QFAIL("It was accepted.");
        } catch (const InputError& error) {
            QVERIFY2(error.message().startsWith(place + ": ") && error.message().contains(cause), error.what());
        }
    }

    void warnsOfAnUnknownKey()
    {
        const QStringList warnings = ScenarioReader::read(withLesson(R"({"steps": [{"qestion": "?"}]})")).warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings.front().contains("“question”"));
    }

    void aBallThatDoesNotChooseTheValueGetsAWarning()
    {
        for (const char* measurement :
             {R"({"measure": "dissipated", "ball": "A"})", R"({"measure": "fastest", "ball": "A"})",
              R"({"measure": "speed", "ball": "A", "other": "B"})",
              R"({"measure": "kinetic", "ball": "A", "at": "top"})"})
            QCOMPARE(ScenarioReader::read(withLesson(revealing(measurement))).warnings.size(), 1);

        const ReadScenario read = ScenarioReader::read(
            withLesson(revealing(R"({"measure": "kinetic", "ball": "A", "at": "top", "of_ball": true})")));
        QCOMPARE(read.warnings, QStringList());
        const Scenario saved = ScenarioReader::read(writeScenario(read.scenario)).scenario;
        QVERIFY(saved.lesson->steps[0].reveals[0].readsBallShare());
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "LessonsTest.moc"
