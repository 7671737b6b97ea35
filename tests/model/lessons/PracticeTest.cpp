#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/PracticeDraft.h"
#include "physics/model/lessons/StudentWork.h"
#include "physics/model/lessons/TypedAnswer.h"
#include "physics/model/run/Batch.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <QRegularExpression>
#include <QTest>

#include <numbers>

using namespace carom;

namespace {

Lesson builtInLesson(const QString& name)
{
    return *ScenarioReader::read(lessonFile(name)).scenario.lesson;
}

Lesson reopened(const Scenario& scenario)
{
    const ReadScenario read = ScenarioReader::read(writeScenario(scenario));
    [&] { QCOMPARE(read.warnings, QStringList()); }();
    return *read.scenario.lesson;
}

/// The numbers that a student reads in the text of a step, in order.
QList<double> numbersIn(const Lesson& lesson, std::size_t step)
{
    QList<double> numbers;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(−?\d+(\.\d+)?)").globalMatch(lesson.words(lesson.steps[step].text)))
        numbers.append(parseNumber(match.captured()).value());
    return numbers;
}

/// What a textbook gives for the two questions, and for each value that is revealed.
struct ClosedForm {
    std::vector<double> answers;
    std::vector<double> revealed;
};

/// It uses only the numbers in the questions' texts, and none of the lesson's formulas.
ClosedForm closedFormOf(const QString& name, const Lesson& lesson)
{
    const QList<double> given = numbersIn(lesson, 0);
    if (name == "practice-sticking" || name == "practice-pendulum") {
        const double massA = given[0];
        const double speed = given[1];
        const double total = massA + given[2];
        const double common = massA * speed / total;
        const double lost = massA * given[2] / total * speed * speed / 2;
        const double rise = common * common / (2 * 9.8);
        return name == "practice-pendulum"
                   ? ClosedForm{{common, rise}, {common, rise}}
                   : ClosedForm{{common, lost}, {common, massA * speed, lost, total * common * common / 2}};
    }
    if (name == "practice-head-on") {
        const double momentum = given[0] * given[1] + given[2] * given[3];
        const double common = momentum / (given[0] + given[2]);
        return {{momentum, common}, {momentum, common, momentum}};
    }
    if (name == "practice-recoil") {
        const double momentum = given[1] * given[2];
        const double energy = momentum * momentum * (1 / given[0] + 1 / given[1]) / 2;
        return {{-momentum / given[0], energy}, {-momentum / given[0], given[2], energy}};
    }
    if (name == "practice-impulse") {
        const double impulse = 2 * given[0] * given[1];
        const double time = numbersIn(lesson, lesson.questions()[1])[0];
        // The force is half a sine wave, whose peak is π/2 times its mean.
        return {{impulse, impulse / time}, {impulse, time, std::numbers::pi / 2 * impulse / time}};
    }
    const double after = given[1] - given[2] / given[0] * given[3];
    return {{after, (given[3] - after) / given[1]}, {after, given[3], after, given[3]}};
}

QByteArray withPractice(const QByteArray& numbers, const QByteArray& steps = "{}")
{
    return R"({"scene": "disks", "parameters": {"gravity": 0}, "balls": [{"id": "A", "position": [1, 2]}],)"
           R"("lesson": {"practice": {"numbers": [)"
           + numbers + R"(]}, "steps": [)" + steps + "]}}";
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void answerSolutionAndSceneAgreeWithTheClosedForm_data()
    {
        QTest::addColumn<QString>("name");
        const QStringList names = lessonNames().filter("practice-");
        QCOMPARE(names.size(), 6);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void answerSolutionAndSceneAgreeWithTheClosedForm()
    {
        QFETCH(const QString, name);
        const int versions = qEnvironmentVariableIsSet("CAROM_LONG_TESTS") ? 2000 : 100;
        const Lesson written = builtInLesson(name);
        QSet<QString> problems;
        for (int version = 1; version <= versions; ++version) {
            const Lesson lesson = inVersion(written, version);
            const QByteArray where = QByteArray::number(version) + ": ";
            const ClosedForm expected = closedFormOf(name, lesson);
            problems.insert(lesson.words(lesson.steps[0].text) + lesson.rightAnswerText(lesson.questions()[1]));

            QCOMPARE(lesson.questions().size(), expected.answers.size());
            for (std::size_t part = 0; part < expected.answers.size(); ++part) {
                const std::size_t question = lesson.questions()[part];
                const double answer = expected.answers[part];
                QVERIFY2(markOf(lesson, question, 1.0099 * answer) == Mark::Right, where);
                QVERIFY2(markOf(lesson, question, 0.9901 * answer) == Mark::Right, where);
                QVERIFY2(markOf(lesson, question, 1.0101 * answer) == Mark::Wrong, where);
                QVERIFY2(markOf(lesson, question, 0.9899 * answer) == Mark::Wrong, where);
                QVERIFY2(markOf(lesson, question, -answer) == Mark::WrongSign, where);
                // A worksheet prints all the questions together, so none may quote the answer to another.
                for (const std::size_t other : lesson.questions())
                    QVERIFY(!lesson.steps[other].text.contains(u'{' + lesson.steps[question].answer + u'}'));
                const std::size_t reveal = lesson.revealAfter(question).value();
                QCOMPARE(numbersIn(lesson, reveal).last(), roundToFigures(answer, 3));

                // Each line after the first reads "Name: [symbol =] arithmetic = result unit".
                const QStringList lines = lesson.words(lesson.steps[reveal].text).split(u'\n').mid(1);
                QVERIFY(!lines.isEmpty());
                for (const QString& line : lines) {
                    const QStringList sides = line.section(": ", 1).split(" = ");
                    QVERIFY2(formatValue(Arithmetic::evaluate(sides[sides.size() - 2]))
                                 == sides.last().section(u' ', 0, 0),
                             where + line.toUtf8());
                }
            }

            std::size_t index = 0;
            for (const LessonStep& step : lesson.steps) {
                for (const RunReading& reading : step.reveals) {
                    const double wanted = expected.revealed.at(index++);
                    const double shown = measure(lesson.original, reading).value();
                    QVERIFY2(std::abs(shown / wanted - 1) < 2e-4 && reading.format(shown) == reading.format(wanted),
                             where
                                 + QStringLiteral("%1 is %2, not %3")
                                       .arg(reading.label)
                                       .arg(shown, 0, 'g', 9)
                                       .arg(wanted, 0, 'g', 9)
                                       .toUtf8());
                }
            }
            QCOMPARE(index, expected.revealed.size());

            Run run(lesson.original.experiment, {.records = false});
            runToEnd(run, {.time = durationOf(lesson.original, 0)});
            QCOMPARE(valueOf(Quantity::Collisions, run.engine().ledger()), name == "practice-recoil" ? 0.0 : 1.0);
            std::vector<BallState> balls;
            run.engine().readBalls(balls);
            for (const BallState& ball : balls)
                QVERIFY2(ball.position.x > ball.radius
                             && ball.position.x + ball.radius < lesson.original.experiment.setup.box.x,
                         where);
            if (version == 30)
                QCOMPARE(problems.size(), 30); // No two students of a class get the same sheet.
        }
    }

    /// Worksheets that have been printed must go on matching the screen.
    void aVersionKeepsItsNumbers()
    {
        const Lesson lesson = inVersion(builtInLesson("practice-sticking"), 7);
        QCOMPARE(numbersIn(lesson, 0), (QList<double>{2.1, 1, 3.1}));
        QCOMPARE(reopened(lesson.asWritten()).practice.values, lesson.practice.values);
        QVERIFY(reopened(lesson.stagedAt(2)).original == lesson.original);
    }

    void readsATypedAnswer_data()
    {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("value");
        const auto row = [](const char* text, const QString& unit, double value) {
            QTest::newRow(text) << unit << value;
        };
        for (const char* text : {"1.25", " 1,25 ", "+1.25m/s", "1,25 m s⁻¹", "1.25 ms^-1", "1.25 ms-1", "125 cm/s",
                                 "4,5 km/h", "v = 1.25 M/S", "12.5e-1", "125×10⁻² m/s", "0.125 x 10^1", "1,250"})
            row(text, "m/s", 1.25);
        for (const char* text : {"−3,6", "-3.6 kg m/s", "– 3.6 N s", "−3.6 kg·m·s⁻¹", "-3.6Ns", "-3,6 kg.m/s"})
            row(text, "kg·m/s", -3.6);
        row("1,200", "N", 1200);
        row("1 200 N", "N", 1200);
        row("1.2 kN", "N", 1200);
        row("85 mJ", "J", 0.085);
        row("2 MJ", "J", 2e6);
        row("10.4 cm", "m", 0.104);
        row("75 %", "", 0.75);
        row("75%", "%", 75);
        row("30°", "°", 30);
        row("9,8 m/s²", "m/s²", 9.8);
    }

    void readsATypedAnswer()
    {
        QFETCH(const QString, unit);
        QFETCH(const double, value);
        QCOMPARE(TypedAnswer::read(QString::fromUtf8(QTest::currentDataTag()), unit, 1.3 * value), value);
    }

    void refusesWhatIsNoAnswer()
    {
        for (const char* text : {"fast", "1.2.3", "1.2 J", "1.2 ms", "1 2", "1e999", "3/4", "--1", "2 + 3"})
            QVERIFY_THROWS_EXCEPTION(InputError, TypedAnswer::read(text, "m/s"));
    }

    void worksOutAFormula()
    {
        const NamedValues values = {{"m", 2}, {"M", 6}, {"u_1", -3}};
        QCOMPARE(Arithmetic::evaluate("m*u_1 / (m + M) ", values), -0.75);
        QCOMPARE(Arithmetic::evaluate("½ × m × u_1²", values), 9.0);
        QCOMPARE(Arithmetic::evaluate("10 − 4 - 12/3/2"), 4.0);
        QCOMPARE(Arithmetic::evaluate("-2^2 + 2^3^2 + 2^-1"), 508.5);
        QCOMPARE(Arithmetic::evaluate("√(2 · 4,5) + sqrt(16) + abs(-1e1)"), 17.0);
        QCOMPARE(Arithmetic::evaluate("sin(30) + atan(1) + cos(60)^2"), 45.75);
        for (const char* text : {"", "2 +", "(2", "2)", "2 m", "x", "sqrt"})
            QVERIFY_THROWS_EXCEPTION(InputError, Arithmetic::evaluate(text, values));
    }

    void refusesNumbersThatCannotBeDrawn_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* cause, const QByteArray& numbers, const QByteArray& steps = "{}") {
            QTest::newRow(cause) << withPractice(numbers, steps);
        };
        const QByteArray mass = R"({"name": "m", "from": 1, "to": 2})";
        row("both ends", R"({"name": "m", "from": 1})");
        row("ends before", R"({"name": "m", "from": 2, "to": 1})");
        row("above zero", R"({"name": "m", "from": 1, "to": 2, "step": 0})");
        row("A name is", R"({"name": "2m", "formula": "1"})");
        row("Two numbers", mass + ',' + mass);
        row("v: “u” is not the name", R"({"name": "v", "formula": "u"})");
        row("v: No numbers were found", mass + R"(, {"name": "v", "formula": "m", "from": 5})");
        row("w: No numbers were found", R"({"name": "w", "formula": "1/0"})");
        row("m: A.mass", R"({"name": "m", "from": 0, "to": 2, "sets": "A.mass"})");
        row("numbers[0].sets", R"({"name": "m", "from": 1, "to": 2, "sets": "C.mass"})");
        row("steps[0].answer: “v”", mass, R"({"question": "?", "answer": "v"})");
        row("Only a step that asks", mass, R"({"answer": "m"})");
    }

    void refusesNumbersThatCannotBeDrawn()
    {
        QFETCH(const QByteArray, file);
        try {
            ScenarioReader::read(file);
            QFAIL("It was accepted.");
        } catch (const InputError& error) {
            QVERIFY2(error.message().contains(QString::fromUtf8(QTest::currentDataTag())), error.what());
        }
    }

    void theFirstAnswerIsTheOneThatStoodBeforeTheOutcomeWasSeen()
    {
        Lesson lesson = *builtInLesson("both-stop").stagedAt(0).lesson;
        enterAnswer(lesson, 0, 0);
        enterAnswer(lesson, 0, 1);
        QCOMPARE(firstAnswer(lesson, 0), 1.0);
        lesson = reopened(lesson.stagedAt(1).lesson->stagedAt(0));
        enterAnswer(lesson, 0, 0);
        QCOMPARE(firstAnswer(reopened(lesson.stagedAt(0)), 0), 1.0);

        Lesson skipped = *builtInLesson("practice-sticking").stagedAt(2).lesson->stagedAt(0).lesson;
        enterAnswer(skipped, 0, 1.5);
        QCOMPARE(firstAnswer(reopened(skipped.stagedAt(0)), 0), std::nullopt);
    }

    void theWorkInEveryVersionIsSaved()
    {
        const QString reason = "  <b>\"p\"</b> = m\\nu, {mA}\nnu\\rho " + QString(3000, u'ü');
        Lesson lesson = builtInLesson("practice-sticking");
        lesson.student = "A student";
        enterAnswer(lesson, 0, 7);
        enterAnswer(lesson, 0, 8);
        lesson.steps[0].notes.reason = reason;
        lesson = inVersion(*lesson.stagedAt(3).lesson, nextVersion(lesson));
        QVERIFY(lesson.practice.version == 2 && !lesson.steps[0].predicted && lesson.reached == 0);

        const Lesson again = inVersion(reopened(lesson.stagedAt(0)), 1);
        QCOMPARE(again.student, "A student");
        QCOMPARE(again.steps[0].notes.reason, reason);
        QVERIFY(again.steps[0].predicted == 8 && firstAnswer(again, 0) == 7 && again.reached == 3);
        QCOMPARE(nextVersion(again), 3);
        QCOMPARE(writeScenario(withoutStudentWork(again).asWritten()),
                 writeScenario(builtInLesson("practice-sticking").asWritten()));
    }

    void aRenamedNumberIsRenamedEverywhere()
    {
        const Lesson written = builtInLesson("practice-sticking");
        Lesson draft = written;
        practice_draft::rename(draft, 2, "speed");
        practice_draft::rename(draft, 5, "common");
        practice_draft::redraw(draft);
        draft = reopened(draft.asWritten());
        QCOMPARE(draft.steps[0].answer, "common");
        for (std::size_t index = 0; index < draft.steps.size(); ++index)
            QCOMPARE(draft.words(draft.steps[index].text), written.words(written.steps[index].text));
    }
};

QTEST_GUILESS_MAIN(PracticeTest)
#include "PracticeTest.moc"
