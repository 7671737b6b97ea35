#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/Lesson.h"
#include "physics/model/lessons/LessonDraft.h"
#include "physics/model/measurements/Fit.h"
#include "physics/model/run/Batch.h"
#include "physics/model/scenario/FilmRecord.h"
#include "physics/model/text/Errors.h"
#include "tests/support/LabExperiments.h"

#include <QDir>
#include <QRegularExpression>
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
        for (const RunReading& measurement : step.reveals)
            values.push_back(measure(lesson.original, measurement));
    }
    return values;
}

/// Five unit masses that touch, with unit springs that only push; the first starts at unit speed. The final velocities
/// do not depend on the mass or the stiffness. There is no closed form, so this takes small leapfrog steps.
std::array<MetresPerSecond, 5> touchingRowAfterwards()
{
    constexpr Seconds step = 1e-4;
    constexpr int steps = 200'000;
    std::array<Metres, 5> shifts = {};
    std::array<MetresPerSecond, 5> velocities = {1};
    for (int done = 0; done < steps; ++done) {
        for (std::size_t ball = 0; ball < shifts.size(); ++ball)
            shifts[ball] += velocities[ball] * step;
        for (std::size_t left = 0; left + 1 < shifts.size(); ++left) {
            const NewtonSeconds impulse = std::max(0.0, shifts[left] - shifts[left + 1]) * step;
            velocities[left] -= impulse;
            velocities[left + 1] += impulse;
        }
    }
    return velocities;
}

/// Whether the text has a number that is the size of this value, rounded to that number's own decimals.
bool states(const QString& text, double value)
{
    static const QRegularExpression number(R"(\d+(?:\.(\d+))?)");
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        // A whole number is compared to two decimals, so that 1 does not pass for 1.4.
        const int shown = match.capturedLength(1) == 0 ? 2 : static_cast<int>(match.capturedLength(1));
        if (QString::number(match.captured().toDouble(), 'f', shown) == QString::number(std::abs(value), 'f', shown))
            return true;
    }
    return false;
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

        // On the bench, a contact is integrated numerically, and its peak force is v √(kμ).
        const auto bench = [](double value) { return Answer{value, 1e-6 * std::abs(value) + 1e-7}; };
        const Answer peak = bench(2 * std::sqrt(2000 * 0.9));
        lesson("third-law", {peak, peak});
        lesson("crumple-zone", {bench(2), bench(2), bench(2 * std::sqrt(10'000)), bench(2 * std::sqrt(400))});
        lesson("inside-the-bumper", {bench(9), bench(6 * 6 / (2.0 * 3)), bench(9)});
        lesson("recoil", {bench(1), bench(2), bench(1), bench(2)});
        lesson("centre-of-mass", {bench(1), bench(-0.5), bench(-2), bench(1), bench(3), bench(1.5)});
        lesson("energy-against-e", {bench(0.5), bench((1 + 0.5 * 0.5) / 2), bench(1)});
        // The pucks join at their greatest squash, v √(μ/k) along the normal, and keep their angular momentum.
        const Metres rod = 0.4 - std::cos(toRadians(30)) * std::sqrt(0.4 / 1e6);
        lesson("stick-and-turn", {{0.05 + 0.5 * 0.4 * std::pow(0.2 / rod, 2), 1e-6}, bench(0.05), bench(0.25)});
        // Bodies on strings are accurate to 1e-4 of the largest term.
        const MetresPerSecond block = 0.05 * 30 / 1.05;
        lesson("ballistic-pendulum", {{block * block / (2 * 9.8), 2e-5}, {block, 1e-4}, {100 * 0.05 / 1.05, 1e-3}});
        lesson("speed-from-skid", {{std::sqrt(2 * 0.7 * 9.81 * 30), 1e-3}, {30, 1e-3}});
        lesson("spring-stop", {{1, 1e-5}, {4, 1e-5}});
        const auto rolled = [](double inertia) { return std::sqrt(2 * 9.81 * 0.5 / (1 + inertia)); };
        lesson("ball-or-hoop", {{rolled(0.4), 1e-3}, {rolled(0.5), 1e-3}, {rolled(1), 1e-3}});
        const std::array<MetresPerSecond, 5> row = touchingRowAfterwards();
        lesson("cradle-gaps", {{row.back(), 1e-5}, {row.front(), 1e-5}, bench(1), bench(0)});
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

    void eachRevealWorksOutTheValueThatTheRunGives()
    {
        for (const QString& name : lessonNames()) {
            const Lesson lesson = *builtIn(name).lesson;
            for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
                // The gas's values are random, and the first reveal of measure-e derives a formula.
                // PracticeTest follows the solutions of the lessons that draw their numbers.
                const LessonStep& step = lesson.steps[place];
                if (step.reveals.empty() || lesson.practice.hasVersions() || name == "gas"
                    || (name == "measure-e" && place == 2))
                    continue;
                const double value = measure(lesson.original, step.reveals.front()).value();
                QVERIFY2(states(step.text, value), qPrintable(QStringLiteral("%1 gives %2").arg(name).arg(value)));
            }
        }
    }

    void theRightChoiceIsNotUsuallyInOnePlace()
    {
        QList<std::ptrdiff_t> places;
        for (const QString& name : lessonNames()) {
            const Lesson lesson = *builtIn(name).lesson;
            for (const LessonStep& step : lesson.steps) {
                if (const LessonChoice* right = step.rightChoice())
                    places.append(right - step.choices.data());
            }
        }
        for (const std::ptrdiff_t place : {0, 1, 2})
            QVERIFY(4 * places.count(place) >= places.size());
    }

    void aTaskThatChangesABodyHasItsSlider()
    {
        const QRegularExpression change("(mass|velocity|position) of ([A-Z])\\b");
        const std::map<QString, std::string> keys = {{"mass", "mass"}, {"velocity", "velocity_x"}, {"position", "y"}};
        int tasks = 0;
        for (const QString& name : lessonNames()) {
            const Lesson lesson = *builtIn(name).lesson;
            const std::vector<Variable> sliders =
                lesson.stagedAt(lesson.steps.size()).view.sliders.value_or(std::vector<Variable>());
            for (const QRegularExpressionMatch& match : change.globalMatch(lesson.note)) {
                const Variable wanted = {keys.at(match.captured(1)), match.captured(2).toStdString()};
                QVERIFY2(std::ranges::count(sliders, wanted) == 1, qPrintable(name));
                ++tasks;
            }
        }
        QVERIFY(tasks > 10);
    }

    void theTwoForcesAreOppositeAtEveryInstant()
    {
        const Scenario scenario = builtIn("third-law");
        const auto force = [&](const char* ball, Seconds time) {
            return measure(scenario, {.label = {},
                                      .quantity = Quantity::find("force_x").value(),
                                      .ball = ball,
                                      .moment = RunReading::Moment::Time,
                                      .time = time})
                .value();
        };
        for (int instant = 1; instant < 12; ++instant) {
            const Seconds time = 0.1 + 0.005 * instant;
            QVERIFY(force("B", time) > 1);
            QCOMPARE(force("A", time), -force("B", time));
        }
    }

    void everyPointOfEnergyAgainstELiesOnItsParabola()
    {
        const Scenario scenario = builtIn("energy-against-e");
        const Scenario last = scenario.lesson->stagedAt(scenario.lesson->steps.size() - 1);
        QCOMPARE(last.runs.size(), 11U);
        for (const ComparedRun& variant : last.runs) {
            const Vec2 point = recordingOf(variant, {}, {.result = last.view.result}).result.value();
            QCOMPARE(point.x, variant.experiment.setup.parameters.value("restitution"));
            QVERIFY(std::abs(point.y - (1 + point.x * point.x) / 2) < 1e-6);
        }
    }

    /// The sample is a drop from 1 m with e = 0.78, with 3 mm of noise added.
    void yourOwnBallRevealsTheFitOfItsTable()
    {
        const Scenario scenario = builtIn("your-own-ball");
        QVERIFY(scenario.measurements.series.at(0).label.contains("Made-up"));
        const Estimate fitted = Fit::of(scenario.measurements, {lab::bounce}).restitution;
        QVERIFY(std::abs(fitted.value - 0.78) < 2 * fitted.uncertainty && fitted.uncertainty < 0.005);
        QVERIFY(std::abs(revealed(*scenario.lesson).at(0).value() - fitted.value) < 1e-4);
    }

    /// The film is drawn with e = 0.8, and with a drop of 1 m.
    void filmYourBounceRevealsTheFitOfItsFilm()
    {
        const Scenario scenario = builtIn("film-your-bounce");
        QVERIFY(scenario.measurements.series.at(0).label.contains("Made-up"));
        QVERIFY(QFile::exists(scenario.measurements.film.get()->path));
        QVERIFY(std::abs(Fit::of(scenario.measurements, {lab::bounce}).restitution.value - 0.8) < 0.001);
        QVERIFY(std::abs(revealed(*scenario.lesson).at(0).value() - 0.8) < 0.001);
    }

    void eachLessonChartsWhatItAsksAbout()
    {
        const std::map<QString, QString> curves = {
            {"lorry-and-car", "velocity_x:*"}, {"both-stop", "momentum_x:*"},
            {"what-survives", "momentum_x:*"}, {"rubber-or-clay", "velocity_x:B"},
            {"bouncing-ball", "height:A"},     {"measure-e", "height:A"},
            {"stacked-drop", "height:*"},      {"spring", "x:A"},
            {"third-law", "force_x:*"}};
        for (const auto& [name, curve] : curves) {
            const Lesson lesson = *builtIn(name).lesson;
            const ViewChoice view = lesson.stagedAt(lesson.steps.size() - 1).view;
            QVERIFY2(view.curves.value().contains(curve), qPrintable(name));
            QVERIFY2(!curve.startsWith("height") || view.isYUp == true, qPrintable(name));
        }
    }

    void aSavedFileHoldsOnlyTheResultsThatWereRevealed()
    {
        const Lesson lesson = *builtIn("measure-e").lesson;
        const auto savedAt = [&](std::size_t place) {
            return writeScenario(withResults(lesson.stagedAt(place), measureAll(lesson)));
        };
        QCOMPARE(savedAt(1).count("\"measured\""), 0);
        QCOMPARE(savedAt(3).count("\"measured\""), 2);
        QCOMPARE(savedAt(5).count("\"measured\""), 3);
        // What a file says was measured is never believed.
        const ReadScenario read = ScenarioReader::read(savedAt(5));
        QCOMPARE(read.warnings, QStringList());
        QVERIFY(read.scenario.lesson->results.empty());
    }

    void aCopyOfAnyLessonOpensWithTheSameSteps()
    {
        for (const QString& name : lessonNames()) {
            const Scenario scenario = builtIn(name);
            Lesson copy = LessonDraft::from(*scenario.lesson->stagedAt(1).lesson);
            QVERIFY(lessonTitled(copy.original.title).isEmpty());
            QCOMPARE(LessonDraft::whyUnfit(copy, scenario) + LessonDraft::adviceOn(copy), QString());
            copy = LessonDraft::following(copy, scenario);
            copy.original.title = scenario.title;
            QCOMPARE(writeScenario(copy.asWritten()), writeScenario(scenario));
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
                           {.label = {}, .quantity = Quantity::find(key).value(), .moment = RunReading::Moment::Time})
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
        QCOMPARE(lessonNames().size(), 38);
        QCOMPARE(QDir(":/lessons", "*.json").count(), lessonNames().size());
        QStringList topics;
        QSet<QByteArray> pictures;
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
            QVERIFY(lesson.level && lesson.minutes && lesson.layoutNow() && !lesson.topic.isEmpty());
            if (topics.isEmpty() || topics.last() != lesson.topic)
                topics.append(lesson.topic);
            pictures.insert(lessonPicture(name));
        }
        QCOMPARE(topics.removeDuplicates(), 0);
        QVERIFY(pictures.size() == lessonNames().size() && !pictures.contains(QByteArray()));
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
        QFile page(CAROM_SOURCE_DIR "/docs/file-format.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString lessons = QString::fromUtf8(page.readAll()).section("\n## Lessons", 1);
        const QString example = lessons.section("```json", 1, 1).section("```", 0, 0);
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
        const RunReading& read = scenario.lesson->steps.front().reveals.front();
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
