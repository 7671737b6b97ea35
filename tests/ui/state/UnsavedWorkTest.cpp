#include "physics/billiards/Strike.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"

#include <QDir>

using namespace carom;
using namespace carom::test;
using namespace std::chrono_literals;

namespace {

void addBall(WindowDriver& user)
{
    if (!user.workspace().view().isEditing)
        user.click("edit");
    user.click("add");
}

/// Destroys the window without closing it, as a kill would, a second after the last edit, and starts another.
void crashAndRestart(WindowDriver& user)
{
    user.wait(1s);
    user.reopen();
}

void offerRecovery(WindowDriver& user)
{
    user.window().documents().offerRecovery();
    user.dialogs().answerShown();
    user.activate();
}

void startLesson(WindowDriver& user, const QString& source)
{
    QVERIFY(user.tryToOpen(source));
    user.joinWorkers();
}

void nextStep(WindowDriver& user)
{
    user.key(Qt::Key_PageDown);
    user.pass(60);
}

} // namespace

/// Work survives a change of tab, a lesson's next step, saving and a crash.
class UnsavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void eachTabKeepsItsExperimentViewCurvesAndUndo()
    {
        WindowDriver user;
        QMap<QString, QByteArray> states;
        for (const QString& scene : sceneKeys()) {
            user.chooseScene(scene);
            user.simulation().playback().setPlaying(false);
            user.play(0.3);
            user.click("keep");
            user.play(0.2);
            user.choose("curve-dissipated");
            user.choose("overlay-centre_of_mass");
            states[scene] = fingerprint(user.simulation().run());
        }
        for (const QString& scene : sceneKeys()) {
            user.chooseScene(scene);
            QCOMPARE(fingerprint(user.simulation().run()), states[scene]);
            QVERIFY(!user.simulation().playback().isPlaying() && user.window().isWindowModified());
            QVERIFY(user.find<QAction>("curve-dissipated").isChecked());
            QVERIFY(user.workspace().view().overlays.has(Overlay::CentreOfMass));
            QVERIFY(user.simulation().comparison().curves().at(0).recording);
            user.key(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(user.simulation().runs().empty());
        }
    }

    void aHiddenTabWaitsAndThenPlaysOn()
    {
        WindowDriver user;
        user.click("play");
        user.pass(0.5);
        user.chooseScene("billiards");
        user.wait(3s);
        user.chooseScene("disks");
        CHECK_NEAR(user.simulation().time(), 0.5, 1e-9);
        QVERIFY(user.simulation().playback().isPlaying());
    }

    void aLessonKeepsItsPlaceInItsTabAndItsOverlaysToItself()
    {
        WindowDriver user;
        const Overlays usual = user.workspace().view().overlays;
        startLesson(user, "gas");
        user.key(Qt::Key_PageDown);
        user.choose("overlay-grid");
        user.pass(0.1);
        user.chooseScene("sponge");
        QVERIFY(!user.find("lesson").isVisible());
        user.chooseScene("disks");
        QVERIFY(user.find("lesson").isVisible() && user.workspace().view().overlays.has(Overlay::Grid));
        CHECK_NEAR(user.simulation().time(), 0.1, 1e-9);

        user.click("lesson-close");
        user.chooseScene("sponge");
        user.chooseScene("disks");
        QVERIFY(!user.find("lesson").isVisible());
        user.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(user.workspace().view().overlays == usual);
    }

    void workInAHiddenTabIsAskedAbout()
    {
        WindowDriver user;
        addBall(user);
        user.chooseScene("billiards");
        user.expectMessage(QMessageBox::Cancel);
        QVERIFY(!user.tryToOpen("cradle"));
        QCOMPARE(user.simulation().balls().size(), 13U);

        user.chooseScene("billiards");
        user.expectMessage(QMessageBox::Cancel);
        QVERIFY(!user.tryToClose());
        QVERIFY(user.message().contains("Disks") && user.window().isWindowModified());
    }

    void closingWaitsUntilEveryTabIsSavedOrLetGo()
    {
        WindowDriver user;
        addBall(user);
        user.chooseScene("sponge");
        addBall(user);

        // A Discard does not count if the next tab's Save is cancelled, or fails.
        user.expectMessage(QMessageBox::Discard);
        user.expectMessage(QMessageBox::Save);
        user.expect<QFileDialog>([](QFileDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        QVERIFY(!user.tryToClose());
        QVERIFY(QDir().mkdir(user.path("stick")));
        user.expectFileDialog(user.path("stick/disks.carom"));
        user.choose("save-as");
        addBall(user);
        QVERIFY(QDir(user.path("stick")).removeRecursively());
        user.expectMessage(QMessageBox::Save);
        user.expectMessage();
        QVERIFY(!user.tryToClose());

        QVERIFY(QDir().mkdir(user.path("stick")));
        user.expectMessage(QMessageBox::Save);
        user.expectMessage(QMessageBox::Save);
        user.expectFileDialog(user.path("sponge"));
        QVERIFY(user.tryToClose());
        QCOMPARE(ScenarioFiles::open(user.path("stick/disks.carom")).scenario.experiment.setup.balls->size(), 14U);
        QCOMPARE(ScenarioFiles::open(user.path("sponge.carom")).scenario.scene().key(), "sponge");
    }

    void aNameThatGetsItsEndingIsAskedAboutBeforeItReplacesAFile()
    {
        WindowDriver user;
        const QString taken = user.write("e = 0.5.carom", "kept");
        user.expectFileDialog(user.path("e = 0.5"));
        user.expect<QFileDialog>([&taken](QFileDialog& dialog) {
            const QStringList offered = dialog.selectedFiles();
            QTest::keyClick(&dialog, Qt::Key_Escape);
            QCOMPARE(offered, QStringList(taken));
        });
        user.choose("save-as");
        QCOMPARE(QFileInfo(taken).size(), 4);
    }

    void aCopyThatIsNotBroughtBackStaysAsItWas()
    {
        WindowDriver user;
        user.open(headOn());
        addBall(user);
        crashAndRestart(user);
        addBall(user);
        user.expect<QMessageBox>([](QMessageBox& box) { QTest::keyClick(&box, Qt::Key_Return); });
        user.expect<QMessageBox>([&user](QMessageBox& box) {
            // The open experiment runs and pauses behind the question, which is when a document writes its copy.
            user.play(0.1);
            user.clock().advance(2s);
            QTest::mouseClick(box.button(QMessageBox::Cancel), Qt::LeftButton);
        });
        offerRecovery(user);
        const std::vector<std::shared_ptr<RecoveryFile>> copies = RecoveryFile::takeAbandoned();
        QCOMPARE(copies.size(), 1U);
        QCOMPARE(ScenarioFiles::open(copies[0]->path()).scenario.experiment.setup.balls->size(), 3U);
    }

    void aSecondShotMakesAGameWorthSaving()
    {
        WindowDriver user;
        user.chooseScene("billiards");
        user.play(60);
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(user.simulation().apply(Strike{.speed = 1}));
        QVERIFY(user.window().isWindowModified());
    }

    void workIsOfferedAgainAfterACrash()
    {
        WindowDriver user;
        QVERIFY(user.tryToOpen(user.write("mine.carom", headOn())));
        user.type("field-restitution", "0.5");
        user.play(1);
        const QByteArray state = fingerprint(user.simulation().run());
        user.chooseScene("sponge");
        addBall(user);
        const std::size_t spongeBalls = user.simulation().balls().size();
        crashAndRestart(user);

        for (const Qt::Key answer : {Qt::Key_Escape, Qt::Key_Return}) { // Ask next time, then Bring back.
            for (int tab = 0; tab < 2; ++tab)
                user.expect<QMessageBox>([answer](QMessageBox& box) { QTest::keyClick(&box, answer); });
            offerRecovery(user);
            user.dialogs().verifyAllCame();
        }
        user.chooseScene("sponge");
        QCOMPARE(user.simulation().balls().size(), spongeBalls);
        user.chooseScene("disks");
        QCOMPARE(fingerprint(user.simulation().run()), state);
        QVERIFY(user.window().isWindowModified());

        // It is still the user's file, and once it is saved only the other tab's work is left to offer.
        user.key(Qt::Key_S, Qt::ControlModifier);
        crashAndRestart(user);
        user.expectMessage(QMessageBox::Discard);
        offerRecovery(user);
        QVERIFY(user.message().contains("Sponge"));
        offerRecovery(user);
        QVERIFY(user.tryToOpen(user.path("mine.carom")));
        QCOMPARE(user.parameter("restitution"), 0.5);
    }

    void nothingIsOfferedThatWasUndoneLetGoOrIsStillInUse()
    {
        WindowDriver user;
        addBall(user);
        user.wait(1s);
        QThreadPool::globalInstance()->waitForDone();
        const QDir folder(Preferences::folderOfSettings() + "/recovery", "*.carom");
        QCOMPARE(folder.entryList().size(), 1);
        QVERIFY(RecoveryFile::takeAbandoned().empty());

        user.key(Qt::Key_Z, Qt::ControlModifier);
        crashAndRestart(user);
        QVERIFY(RecoveryFile::takeAbandoned().empty());

        addBall(user);
        user.wait(1s);
        user.expectMessage(QMessageBox::Discard);
        QVERIFY(user.tryToClose());
        crashAndRestart(user);
        QVERIFY(RecoveryFile::takeAbandoned().empty());
    }

    void aDamagedCopyIsReportedOnceAndKept()
    {
        WindowDriver user;
        QVERIFY(QDir().mkpath(user.path("settings/carom/recovery")));
        const QString copy = user.write("settings/carom/recovery/a.carom", "{\"scene\": ");
        user.expectMessage();
        offerRecovery(user);
        QVERIFY(user.message().contains(copy + ".json") && QFile::exists(copy + ".json"));
        offerRecovery(user);
    }

    void editingWorksWhereNoCopyCanBeWritten()
    {
        WindowDriver user;
        QVERIFY(QDir(user.path("settings")).removeRecursively());
        user.write("settings", "A file is in the way of the folder.");
        user.reopen();
        addBall(user);
        user.wait(1s);
        QVERIFY(user.window().isWindowModified() && user.notice().isEmpty());
    }

    void aSavedLessonKeepsTheAnswers_data()
    {
        QTest::addColumn<int>("stepsBeforeSaving");
        QTest::newRow("at the question") << 0;
        QTest::newRow("at the reveal") << 2;
    }
    void aSavedLessonKeepsTheAnswers()
    {
        QFETCH(const int, stepsBeforeSaving);
        WindowDriver user;
        const auto saveAndReopen = [&] {
            for (int step = 0; step < stepsBeforeSaving; ++step)
                nextStep(user);
            QVERIFY(user.window().isWindowModified());
            QFile::remove(user.path("answered.carom"));
            user.expectFileDialog(user.path("answered"));
            user.key(Qt::Key_S, Qt::ControlModifier);
            user.reopen();
            startLesson(user, user.path("answered.carom"));
            for (int step = stepsBeforeSaving; step < 2; ++step)
                nextStep(user);
        };
        startLesson(user, "what-survives");
        user.click("choice-2");
        saveAndReopen();
        QCOMPARE(user.find<QLabel>("verdict").text(), "You predicted: Half");
        QVERIFY(user.find<QAbstractButton>("choice-2").isChecked());

        startLesson(user, "bouncing-ball");
        user.type("prediction", "0.98");
        saveAndReopen();
        QCOMPARE(user.find<QLabel>("predicted").text().simplified(), "0.98 m");
    }

    void anAnswerCanBeUndone()
    {
        WindowDriver user;
        startLesson(user, "what-survives");
        user.click("choice-2");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.find<QAbstractButton>("choice-2").isChecked() && !user.window().isWindowModified());
    }

    void aLessonsNextStepSaysThatItSetWorkAside()
    {
        WindowDriver user;
        startLesson(user, "what-survives");
        addBall(user);
        user.key(Qt::Key_PageDown);
        QVERIFY(user.notice().contains("Undo") && user.window().isWindowModified());
        QCOMPARE(user.simulation().balls().size(), 2U);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.simulation().balls().size(), 3U);
    }

    void restartBringsBackAHandBuiltSetUpAfterRespawn()
    {
        WindowDriver user;
        addBall(user);
        user.click("edit");
        const QByteArray built = fingerprint(user.simulation().run());
        user.click("respawn");
        QVERIFY(fingerprint(user.simulation().run()) != built);
        user.click("restart");
        QCOMPARE(fingerprint(user.simulation().run()), built);
    }
};

QTEST_MAIN(UnsavedWorkTest)
#include "UnsavedWorkTest.moc"
