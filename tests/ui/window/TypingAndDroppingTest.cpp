#include "physics/model/files/ScenarioFiles.h"
#include "physics/model/lessons/Lesson.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

using namespace carom;
using namespace carom::test;
using namespace std::chrono_literals;

namespace {

const char* const impactTimes = "0.0\n1.0\n1.8\n2.44\n2.952\n";

QByteArray teachersLesson()
{
    return headOn(", 'title': 'Carts', 'duration': 1, 'lesson': {'steps': [{'question': 'How fast?'}, {'play': true},"
                  "{'reveal': [{'measure': 'speed', 'ball': 'B'}]}]}");
}

void openFirstStep(WindowDriver& user)
{
    user.choose("lesson-form");
    QListWidget& steps = user.find<QListWidget>("lesson-steps");
    QTest::mouseClick(steps.viewport(), Qt::LeftButton, {}, steps.visualItemRect(steps.item(1)).center());
    user.settle();
}

void clickCell(QTableView& table, int row, int column)
{
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
}

/// Drags text from another program, which proposes a move. Returns what that program is told has happened.
Qt::DropAction dropText(QWidget& target, const QString& text, Qt::DropActions offered)
{
    QMimeData data;
    data.setText(text);
    const QPoint place = target.mapTo(target.window(), QPoint(8, 8));
    QDragEnterEvent enter(place, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDragMoveEvent move(place, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent drop(place, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    move.accept(); // As Qt does once the drag has been let in.
    for (QDropEvent* event : std::initializer_list<QDropEvent*>{&enter, &move, &drop}) {
        QCoreApplication::sendEvent(target.window()->windowHandle(), event);
        if (!event->isAccepted())
            return Qt::IgnoreAction;
    }
    return drop.dropAction();
}

} // namespace

/// What is typed, pasted or dropped arrives as it was meant, and costs nobody their work.
class TypingAndDroppingTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyClipboardCanBePastedInEveryTextField()
    {
        WindowDriver user;
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        user.key(Qt::Key_V, Qt::ControlModifier);
        QTest::keyClick(&user.find("cells"), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.find<QTableView>("cells").currentIndex().data().toString(), "");
        QTest::keyClick(&user.find("cells"), Qt::Key_Escape);
        user.activate();

        openFirstStep(user);
        QPlainTextEdit& step = user.find<QPlainTextEdit>("step-text");
        QTest::keyClick(&step, Qt::Key_V, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText("pasted");
        QTest::keyClick(&step, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(step.toPlainText(), "pasted");
    }

    void whatIsDroppedIsCopiedAndNeverMoved()
    {
        WindowDriver user;
        const Qt::DropActions either = Qt::CopyAction | Qt::MoveAction;
        openFirstStep(user);
        QCOMPARE(dropText(*user.find<QPlainTextEdit>("step-text").viewport(), "words", either), Qt::CopyAction);
        QCOMPARE(user.find<QPlainTextEdit>("step-text").toPlainText(), "words");
        QCOMPARE(dropText(user.find("step-question"), "more", either), Qt::CopyAction);
        QVERIFY(user.find<QLineEdit>("step-question").text().contains("more"));

        QCOMPARE(dropText(user.scene(), impactTimes, Qt::MoveAction), Qt::IgnoreAction);
        QCOMPARE(dropText(user.scene(), impactTimes, either), Qt::CopyAction);
        user.settle();
        QVERIFY(user.find<QLabel>("result").text().startsWith("e = 0.8"));
    }

    void aStudentsAnswersNeverGoIntoTheTeachersFile_data()
    {
        QTest::addColumn<int>("steps");
        QTest::newRow("at the question") << 0;
        QTest::newRow("at the reveal") << 2;
    }
    void aStudentsAnswersNeverGoIntoTheTeachersFile()
    {
        QFETCH(const int, steps);
        WindowDriver user;
        const QString lesson = user.write("Carts.carom", teachersLesson());
        QVERIFY(user.tryToOpen(lesson));
        user.joinWorkers();
        user.type("prediction", "3");
        for (int step = 0; step < steps; ++step) {
            user.key(Qt::Key_PageDown);
            user.pass(2);
        }
        user.expect<QFileDialog>(
            [](QFileDialog& dialog) { QTest::keyClick(dialog.findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return); });
        user.workspace().changePreferences([&](Preferences& preferences) { preferences.folder = user.path({}); });
        user.key(Qt::Key_S, Qt::ControlModifier);
        user.activate();
        QFile file(lesson);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), teachersLesson());
        QCOMPARE(user.workspace().preferences().ownLessons, QStringList{lesson});

        // The student's own file is saved again without a question.
        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_S, Qt::ControlModifier);
        const Scenario answers = ScenarioFiles::open(user.path("Carts - my answers.carom")).scenario;
        QCOMPARE(answers.lesson->steps[0].predicted, 3.0);
        QCOMPARE(answers.lesson->place, static_cast<std::size_t>(steps + 1));
    }

    void theTeacherStillSavesTheLessonInPlace()
    {
        WindowDriver user;
        user.open(teachersLesson());
        user.joinWorkers();
        user.click("edit-lesson");
        user.type("field-restitution", "0.5");
        user.key(Qt::Key_S, Qt::ControlModifier);
        const Scenario saved = ScenarioFiles::open(user.path("opened.carom")).scenario;
        QCOMPARE(saved.experiment.setup.parameters.value("restitution"), 0.5);
    }

    void enterInAFieldPutsTheTableOnTheChart()
    {
        WindowDriver user;
        QGuiApplication::clipboard()->setText(impactTimes);
        user.key(Qt::Key_V, Qt::ControlModifier);
        QWidget& dialog = user.find("table-dialog");
        dialog.activateWindow();
        user.settle();
        QWidget& field = user.find("experiment");
        field.setFocus();
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        user.settle();
        CHECK_NEAR(user.parameter("restitution"), 0.8, 1e-3);
        QVERIFY(!user.simulation().measurements().isEmpty());
    }

    void enterMeansYesInEveryDialogWhereverTheFocusHasBeen()
    {
        WindowDriver user;
        for (const char* name : {"lessons", "type-table", "time-range", "sweep", "export-chart"}) {
            user.find<QAction>(name).trigger();
            user.settle();
            QWidget* dialog = QApplication::activeModalWidget();
            QVERIFY2(dialog, name);
            dialog->activateWindow();
            user.settle();
            const QDialogButtonBox& buttons = *dialog->findChild<QDialogButtonBox*>();
            buttons.button(QDialogButtonBox::Cancel)->setFocus();
            while (qobject_cast<QPushButton*>(dialog->focusWidget()))
                QTest::keyClick(dialog->windowHandle(), Qt::Key_Tab);
            for (QPushButton* button : buttons.findChildren<QPushButton*>())
                QVERIFY2(button->isDefault() == (buttons.buttonRole(button) == QDialogButtonBox::AcceptRole), name);
            QTest::keyClick(dialog->windowHandle(), Qt::Key_Escape);
            user.activate();
        }
    }

    void typingReplacesTheCellThatTabLeadsTo()
    {
        WindowDriver user;
        user.open(headOn());
        user.click("edit");
        QTableView& table = user.find<QTableView>("balls");
        clickCell(table, 0, 3);
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Tab, Qt::Key_2, Qt::Key_5, Qt::Key_Return})
            user.key(key);
        QCOMPARE(user.simulation().balls()[0].position.y, 1.0);
        QCOMPARE(user.simulation().balls()[0].velocity.x, 25.0);
    }

    void aTypedCellCountsWithoutEnter()
    {
        WindowDriver user;
        user.open(headOn());
        user.click("edit");
        QTableView& table = user.find<QTableView>("balls");
        clickCell(table, 0, 4);
        user.key(Qt::Key_7);
        user.key(Qt::Key_S, Qt::ControlModifier);
        const Experiment saved = ScenarioFiles::open(user.path("opened.carom")).scenario.experiment;
        QCOMPARE(runOf(saved, 0).engine().ledger().momentum.x, 14.0);

        clickCell(table, 1, 4);
        user.key(Qt::Key_1);
        user.click("play");
        QCOMPARE(user.simulation().balls()[1].velocity.x, 1.0);
    }

    void theTableOfBallsAddsUpAsPrinted()
    {
        WindowDriver user;
        user.open(json("{'scene': 'disks', 'balls': [{'position': [1, 1], 'velocity': [1.5, 0], 'mass': 1},"
                       "{'position': [3, 1], 'velocity': [1.5, 0], 'mass': 1}]}"));
        user.click("edit");
        const auto energy = [&](int row) { return user.find<QTableView>("balls").model()->index(row, 8).data(); };
        QCOMPARE(QVariantList({energy(0), energy(1), energy(2)}), QVariantList({"1.125", "1.125", "2.25"}));
    }

    void fieldsReadThousandsAsTheWindowsLanguageDoes()
    {
        WindowDriver user;
        user.chooseScene("bench");
        const auto stiffness = [&user](const char* text) {
            user.type("field-stiffness", text);
            return user.parameter("stiffness");
        };
        QCOMPARE(stiffness("3,000"), 3000.0);
        QCOMPARE(stiffness("3.000"), 3.0);
        user.choose("language-de");
        QCOMPARE(stiffness("4.000"), 4000.0);
        QCOMPARE(stiffness("4,000"), 4.0);
        user.choose("time-range");
        user.type("to", "1,125");
        QCOMPARE(user.workspace().view().zoom.value_or(Range()).high, 1.125);
    }

    void twoWindowsKeepEachOthersListsAndSettings()
    {
        WindowDriver user;
        MainWindow other("en", user.clock());
        const QString first = user.write("first.carom", teachersLesson());
        const QString second = user.write("second.carom", teachersLesson());
        other.documents().open(first);
        other.workspace().changePreferences([](Preferences& preferences) { preferences.snap = true; });
        QVERIFY(user.tryToOpen(second));
        user.joinWorkers();
        QVERIFY(user.tryToClose() && other.close());

        const Preferences stored = Preferences::load();
        QCOMPARE(stored.ownLessons, QStringList({first, second}));
        QCOMPARE(stored.recentFiles, QStringList({second, first}));
        QVERIFY(stored.snap);
    }

    void aSliderInTheLessonsFormSetsTheLessonUp_data()
    {
        QTest::addColumn<bool>("isFormOpenFirst");
        QTest::newRow("in the form") << true;
        QTest::newRow("just before the form") << false;
    }
    void aSliderInTheLessonsFormSetsTheLessonUp()
    {
        QFETCH(const bool, isFormOpenFirst);
        WindowDriver user;
        user.open(headOn());
        user.play(0.75);
        if (isFormOpenFirst)
            user.choose("lesson-form");
        user.type("field-restitution", "0");
        if (!isFormOpenFirst)
            user.choose("lesson-form");
        const Experiment lesson = user.workspace().scenarioToSave().experiment;
        QCOMPARE(lesson.setup.parameters.value("restitution"), 0.0);
        QVERIFY(lesson.actions.empty());
        CHECK_NEAR(user.simulation().time(), 0.75, 1e-9);
        CHECK_NEAR(user.simulation().balls()[1].velocity.x, 2, 1e-9);
    }
};

QTEST_MAIN(TypingAndDroppingTest)
#include "TypingAndDroppingTest.moc"
