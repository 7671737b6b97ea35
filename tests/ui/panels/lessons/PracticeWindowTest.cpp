#include "physics/model/lessons/StudentWork.h"
#include "physics/model/text/NumberFormat.h"
#include "tests/support/WindowDriver.h"

#include <QComboBox>
#include <QInputDialog>
#include <QListWidget>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QSpinBox>

using namespace carom;
using test::WindowDriver;

namespace {

const Lesson& lessonOf(WindowDriver& user)
{
    return *user.window().findChild<LessonController*>()->lesson();
}

void begin(WindowDriver& user, const QString& source)
{
    QVERIFY(user.tryToOpen(source));
    user.settle();
    user.joinWorkers();
}

void goOn(WindowDriver& user, int steps)
{
    for (int press = 0; press < steps; ++press) {
        user.key(Qt::Key_PageDown);
        user.pass(60);
    }
}

QString plain(QString text)
{
    return text.remove(u'\u2060').simplified();
}

/// All that the lesson's panel shows.
QString panelText(WindowDriver& user)
{
    QStringList texts;
    for (const QLabel* label : user.find("lesson").findChildren<QLabel*>()) {
        if (label->isVisible())
            texts.append(label->text());
    }
    return plain(texts.join(u' '));
}

QString pdfText(const QString& path)
{
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished();
    return plain(QString::fromUtf8(reader.readAllStandardOutput()));
}

/// From the bodies in the scene, before they have met.
double commonVelocity(WindowDriver& user)
{
    const std::vector<BallState>& balls = user.simulation().balls();
    return (balls[0].momentum().x + balls[1].momentum().x) / (balls[0].mass + balls[1].mass);
}

void handIn(WindowDriver& user, const QString& name, const QString& file)
{
    user.click("hand-in");
    QVERIFY(!user.find("hand-in-save").isEnabled());
    QTest::keyClicks(&user.find("student"), name);
    user.expectFileDialog(user.path(file));
    user.click("hand-in-save");
    user.dialogs().answerShown();
    user.activate();
}

void chooseStep(WindowDriver& user, int row)
{
    QListWidget& steps = user.find<QListWidget>("lesson-steps");
    QTest::mouseClick(steps.viewport(), Qt::LeftButton, {}, steps.visualItemRect(steps.item(row)).center());
    user.settle();
}

} // namespace

class PracticeWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_noServers;

private slots:
    /// The test must not find the computer's printers.
    void initTestCase()
    {
        qputenv("CUPS_SERVER", m_noServers.filePath("cups").toUtf8());
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + m_noServers.filePath("bus").toUtf8());
    }

    void aStudentPractisesAndHandsIn()
    {
        WindowDriver user;
        begin(user, "practice-sticking");
        const QString first = panelText(user);
        const double answer = commonVelocity(user);
        QVERIFY(first.contains(QStringLiteral("A (%1 kg)").arg(user.simulation().balls()[0].mass)));

        user.type("prediction", "9 J");
        QVERIFY(panelText(user).contains("Give the answer in m/s") && !lessonOf(user).steps[0].predicted);
        QCOMPARE(user.find<QLineEdit>("prediction").text(), "9 J");
        user.type("prediction", "9,5");
        QVERIFY(panelText(user).contains("Not correct"));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!lessonOf(user).steps[0].predicted);
        user.type("prediction", QString::number(-answer));
        QVERIFY(panelText(user).contains("check the sign"));
        user.type("reason", "p < q & <b>so on");
        // Going on takes an answer that was typed without Enter.
        user.find("prediction").setFocus();
        user.find<QLineEdit>("prediction").selectAll();
        QTest::keyClicks(&user.find("prediction"), QStringLiteral("%1 cm/s").arg(100 * answer, 0, 'f', 1));
        goOn(user, 2);
        QVERIFY2(panelText(user).contains("Your answer was right."), qPrintable(panelText(user)));
        QVERIFY(panelText(user).contains(QStringLiteral("= %1 m/s").arg(formatValue(answer))));
        QCOMPARE(formatValue(user.simulation().balls()[1].velocity.x), formatValue(answer));

        user.click("new-numbers");
        QVERIFY(panelText(user).contains("Version 2") && user.simulation().run().end() == 0);
        const double second = commonVelocity(user);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(panelText(user).contains(QStringLiteral("= %1 m/s").arg(formatValue(answer))));
        user.key(Qt::Key_Y, Qt::ControlModifier);
        user.type("prediction", QString::number(second));
        QVERIFY(panelText(user).contains("Correct."));
        goOn(user, 5);
        handIn(user, "A student", "work");
        const QString work = pdfText(user.path("work.pdf"));
        for (const char* part :
             {"Name: A student", "Version 1", "First answer: 9.5 m/s (not correct) Changed afterwards",
              "Working: p < q & <b>so on", "Not reached", "Version 2", "m/s (correct) Working", "Time (s)"})
            QVERIFY2(work.contains(part), qPrintable(part + (" in " + work)));
    }

    void writtenWorkIsRecoveredAfterACrash()
    {
        WindowDriver user;
        begin(user, "both-stop");
        user.click("choice-1");
        goOn(user, 2);
        user.key(Qt::Key_PageUp);
        user.key(Qt::Key_PageUp);
        user.click("choice-2");
        QTest::keyClicks(&user.find("reason"), "They cancel");
        user.wait(std::chrono::seconds(2));
        user.reopen();
        user.expect<QMessageBox>([](QMessageBox& box) { QTest::mouseClick(box.defaultButton(), Qt::LeftButton); });
        user.window().documents().offerRecovery();
        user.dialogs().answerShown();
        user.activate();
        QCOMPARE(user.find<QLineEdit>("reason").text(), "They cancel");

        handIn(user, "B", "work");
        const Lesson& lesson = lessonOf(user);
        const QString work = pdfText(user.path("work.pdf"));
        QVERIFY2(work.contains("First prediction: " + plain(lesson.answerText(0, 0))), qPrintable(work));
        QVERIFY(work.contains("Changed afterwards to: " + plain(lesson.answerText(0, 1))));
    }

    void theFormDoesNotSaveOverAStudentsWork()
    {
        WindowDriver user;
        begin(user, "practice-impulse");
        user.type("reason", "Mine");
        user.expectFileDialog(user.path("mine"));
        user.choose("save");
        user.click("edit-lesson");
        user.expectFileDialog(user.path("lesson"));
        user.choose("save");
        begin(user, user.path("mine.carom"));
        QCOMPARE(user.find<QLineEdit>("reason").text(), "Mine");
    }

    void aCopyForStudentsShowsNoKey()
    {
        WindowDriver user;
        begin(user, "practice-recoil");
        user.type("reason", "The teacher's try");
        user.expectFileDialog(user.path("copy"));
        user.choose("save-student-copy");
        user.expectMessage(QMessageBox::Discard);
        begin(user, user.path("copy.carom"));
        QVERIFY(!hasStudentWork(lessonOf(user)) && user.find("hand-in").isVisible());
        QVERIFY(!user.find<QAction>("save-answer-key").isVisible() && !user.find("edit-lesson").isVisible());
        user.choose("lesson-form");
        QVERIFY(!user.find("lesson-editor").isVisible() && user.notice().contains("copy for students"));

        const QString answer = plain(lessonOf(user).rightAnswerText(0));
        handIn(user, "C", "early");
        QVERIFY(pdfText(user.path("early.pdf")).contains("Name: C")
                && !pdfText(user.path("early.pdf")).contains(answer));
        user.choose("print");
        const QComboBox& subjects = user.find<QComboBox>("print-subject");
        QVERIFY(subjects.findText("Worksheet") >= 0 && subjects.findText("Answer key") < 0);
    }

    void versionsAreSavedAndPrinted()
    {
        WindowDriver user;
        begin(user, "practice-head-on");
        const auto expectNumber = [&user](int number) {
            user.expect<QInputDialog>([number](QInputDialog& dialog) {
                dialog.setIntValue(number);
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
        };
        expectNumber(3);
        user.expectFileDialog(user.path("sheets"));
        user.choose("save-worksheet");
        expectNumber(3);
        user.choose("choose-version");
        const QString third = plain(lessonOf(user).words(lessonOf(user).steps[0].text));
        QVERIFY(panelText(user).contains(third));
        QVERIFY(pdfText(user.path("sheets.pdf")).section("Version 3", 1).contains(third));

        user.key(Qt::Key_P, Qt::ControlModifier);
        user.find<QSpinBox>("print-versions").setValue(3);
        QCOMPARE(user.find<QLabel>("print-status").text(), "Pages: 3");
        user.expect<QPrintDialog>([&user](QPrintDialog& dialog) {
            dialog.printer()->setOutputFileName(user.path("printed.pdf"));
            dialog.done(QDialog::Accepted);
        });
        user.click("print-now");
        user.dialogs().answerShown();
        QVERIFY(pdfText(user.path("printed.pdf")).section("Version 3", 1).contains(third));
    }

    void aTeacherMakesAPracticeLesson()
    {
        WindowDriver user;
        user.open(R"({"scene": "disks", "duration": 3, "parameters": {"gravity": 0, "restitution": 0}, "balls": [
            {"id": "A", "position": [1, 2], "velocity": [2, 0], "radius": 0.2, "mass": 1},
            {"id": "B", "position": [2, 2], "radius": 0.2, "mass": 3}]})");
        user.choose("lesson-form");
        chooseStep(user, 4);
        user.choose("draw-A.mass");
        user.type("number-to-1", "5");
        user.type("number-from-1", "0");
        QVERIFY(user.find<QLabel>("lesson-problem").text().contains("not taken"));
        user.type("number-from-1", "2");
        user.click("add-formula");
        user.type("number-name-2", "v");
        user.type("number-formula-2", "2*mA / (mA + 3)");
        user.type("number-unit-2", "m/s");
        user.click("draw-again");
        QCOMPARE(user.find<QLabel>("number-value-2").text(), formatValue(commonVelocity(user)));
        user.click("number-remove-1");
        QVERIFY(user.find<QLabel>("lesson-problem").text().contains("“mA”"));
        chooseStep(user, 1);
        user.type("step-question", "A has {mA} kg. How fast?");
        user.find<QComboBox>("step-answer").setCurrentIndex(2);
        user.click("lesson-save");

        begin(user, user.path("opened.carom"));
        user.click("new-numbers");
        const double mass = user.simulation().balls()[0].mass;
        QVERIFY(mass >= 2 && mass <= 5 && panelText(user).contains(QStringLiteral("A has %1 kg.").arg(mass)));
        user.type("prediction", QString::number(1.015 * commonVelocity(user)));
        QVERIFY(panelText(user).contains("Correct."));
    }
};

QTEST_MAIN(PracticeWindowTest)
#include "PracticeWindowTest.moc"
