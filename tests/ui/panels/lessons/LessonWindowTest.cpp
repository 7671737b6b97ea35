#include "physics/model/files/ScenarioFiles.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "tests/support/FailingScene.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/panels/lessons/LessonEditor.h"
#include "ui/render/chart/ChartContent.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/render/export/WorksheetSet.h"
#include "ui/scenes/SceneList.h"

#include <QListWidget>
#include <QPlainTextEdit>

using namespace carom;
using test::WindowDriver;

namespace {

LessonController& controllerOf(WindowDriver& driver)
{
    return *driver.window().findChild<LessonController*>();
}

void start(WindowDriver& driver, const QString& source)
{
    QVERIFY(driver.tryToOpen(source));
    driver.settle();
    QVERIFY(controllerOf(driver).lesson());
    driver.joinWorkers();
}

/// Presses Page Down, and lets the step play to its end.
void clickOn(WindowDriver& driver, int times = 1)
{
    for (int press = 0; press < times; ++press) {
        driver.key(Qt::Key_PageDown);
        driver.pass(60);
    }
}

QString textOf(WindowDriver& driver, const QString& name)
{
    const QLabel& label = driver.find<QLabel>(name);
    return label.isVisible() ? label.text().replace(u'\u00a0', u' ') : QString();
}

QStringList curveNames(WindowDriver& driver)
{
    const Simulation& simulation = driver.simulation();
    driver.joinWorkers();
    QStringList names;
    for (const ChartRun& run :
         ChartContent::of(simulation.run(), simulation.comparison().curves(), driver.workspace().view(), {}).runs)
        names.append(run.label);
    return names;
}

const Lesson* draftOf(WindowDriver& driver)
{
    return driver.window().findChild<LessonEditor*>()->lesson();
}

/// Row 0 has the lesson's details, and the steps follow.
void chooseRow(WindowDriver& driver, int row)
{
    QListWidget& steps = driver.find<QListWidget>("lesson-steps");
    steps.scrollToItem(steps.item(row));
    QTest::mouseClick(steps.viewport(), Qt::LeftButton, {}, steps.visualItemRect(steps.item(row)).center());
    driver.settle();
}

void pick(WindowDriver& driver, const QString& name, const QString& text)
{
    QComboBox& box = driver.find<QComboBox>(name);
    QVERIFY2(box.findText(text) >= 0, qPrintable(text));
    box.setCurrentText(text);
    driver.settle();
}

/// Ball A (1 kg, 2 m/s) meets ball B (3 kg) elastically at 0.8 s.
void openTwoBalls(WindowDriver& driver)
{
    driver.open(R"({"scene": "disks", "duration": 2, "parameters": {"gravity": 0, "restitution": 1}, "balls": [
        {"id": "A", "position": [1, 2], "velocity": [2, 0], "radius": 0.2, "mass": 1},
        {"id": "B", "position": [3, 2], "radius": 0.2, "mass": 3}]})");
}

Scenario asSaved(WindowDriver& driver)
{
    const ReadScenario read = ScenarioReader::read(writeScenario(driver.workspace().scenarioToSave()));
    [&] { QCOMPARE(read.warnings, QStringList()); }();
    return read.scenario;
}

/// Stands in for a language by shouting.
class Capitals : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*note*/, int /*count*/) const override
    {
        return QString::fromUtf8(source).toUpper();
    }
};

} // namespace

class LessonWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theClickerAloneGoesThroughEveryLesson()
    {
        WindowDriver driver;

        const LessonController& controller = controllerOf(driver);
        start(driver, lessonNames().constFirst());
        for (const QString& name : lessonNames()) {
            const Scenario written = ScenarioReader::read(lessonFile(name)).scenario;
            QCOMPARE(driver.simulation().title(), written.title);
            QVERIFY(!driver.simulation().playback().isPlaying() && driver.simulation().run().end() == 0);
            for (std::size_t place = 0; place < written.lesson->steps.size(); ++place) {
                QCOMPARE(controller.place(), place);
                QCOMPARE(driver.simulation().time(), written.lesson->timeAt(place).high);
                if (const std::optional<QStringList> formulas = written.lesson->stagedAt(place).view.formulas)
                    QCOMPARE(driver.workspace().view().formulas, *formulas);
                for (const QLabel* label : driver.find("lesson").findChildren<QLabel*>())
                    QVERIFY2(!label->isVisible() || !label->text().contains("prediction")
                                 || controller.lesson()->current()->asks(),
                             qPrintable(name));
                QVERIFY2(!controller.isChanged() && driver.notice().isEmpty(), qPrintable(name));
                QVERIFY2(driver.find("lesson").height() < driver.window().height() / 4, qPrintable(name));
                clickOn(driver);
            }
            QVERIFY(controller.lesson()->isOver() && driver.workspace().view().locked.isEmpty());
            driver.key(Qt::Key_PageDown);
        }
        QCOMPARE(driver.window().size(), QSize(1024, 768));
    }

    void measureEKeepsTheHeightsInViewWhileItAsks()
    {
        WindowDriver driver;
        start(driver, "measure-e");
        clickOn(driver, 3);
        QVERIFY(driver.find("prediction").isVisible());
        QCOMPARE(textOf(driver, "measured-1"), "2.00 m");
        QVERIFY(textOf(driver, "measured-2").startsWith("1.1"));
    }

    void aTeacherMakesALessonTriesItAndFindsItInTheGallery()
    {
        WindowDriver driver;
        openTwoBalls(driver);
        driver.choose("lesson-form");
        driver.type("lesson-title", "A < B & so on");
        driver.choose("lesson-locked-gravity");
        driver.choose("lesson-hidden-restitution");
        chooseRow(driver, 1);
        driver.type("step-question", "How fast does B leave?");
        driver.choose("add-step-choice");
        driver.type("choice-label-2", "Backwards");
        driver.click("add-choice");
        QVERIFY(textOf(driver, "lesson-problem").contains("right choice in step 2"));
        driver.click("choice-right-2");
        driver.click("move-up");
        QCOMPARE(textOf(driver, "lesson-problem"), QString());

        chooseRow(driver, 3);
        driver.play(1.25);
        driver.click("play-to-here");
        driver.workspace().chooseLayout(WindowLayout::Chart);
        driver.workspace().changeView([](ViewState& view) { view.curves = {CurveKey::parse("speed:B").value()}; });
        driver.click("take-view");
        chooseRow(driver, 4);
        pick(driver, "value-quantity-1", "Speed");
        pick(driver, "value-ball-1", "of ball B");
        test::joinWorkersUntil([&] { return !textOf(driver, "value-result-1").contains(u'…'); });
        QCOMPARE(textOf(driver, "value-result-1"), "= 1.00 m/s");
        driver.choose("add-step-text");
        driver.click("remove-step");
        QCOMPARE(draftOf(driver)->steps.size(), 4U);

        driver.click("lesson-try");
        driver.joinWorkers();
        QVERIFY(!driver.find("lesson-editor").isVisible() && driver.find("lesson").isVisible());
        QCOMPARE(driver.workspace().view().locked, QStringList{"gravity"});
        QVERIFY(driver.workspace().view().hidden.contains("restitution"));
        driver.click("choice-2");
        clickOn(driver, 3);
        QCOMPARE(driver.simulation().time(), 1.25);
        QVERIFY(driver.workspace().layout() == WindowLayout::Chart);
        QCOMPARE(textOf(driver, "measured-1"), "1.00 m/s");
        QCOMPARE(textOf(driver, "verdict"), "Your prediction was right.");

        driver.click("edit-lesson");
        driver.click("lesson-save");
        const Lesson saved = *ScenarioFiles::open(driver.path("opened.carom")).scenario.lesson;
        QVERIFY(!saved.place && !saved.steps[0].predicted && saved.steps[0].choices.size() == 3);
        QCOMPARE(saved.steps[2].view.curves.value(), QStringList{"speed:B"});

        driver.reopen();
        driver.click("lessons");
        QListWidget& gallery = driver.find<QListWidget>("gallery");
        QCOMPARE(gallery.item(0)->text(), "Your lessons");
        QTest::keyClick(&gallery, Qt::Key_Return);
        driver.activate();
        QCOMPARE(driver.simulation().title(), "A < B & so on");
        QVERIFY(controllerOf(driver).lesson());
    }

    void aCopyIsChangedWithUndoAndIsNotLost()
    {
        WindowDriver driver;
        start(driver, "rubber-or-clay");
        clickOn(driver, 2);
        driver.click("edit-lesson");
        QCOMPARE(driver.simulation().title(), "Rubber or clay? (my copy)");
        QVERIFY(driver.workspace().view().locked.isEmpty() && !controllerOf(driver).lesson());
        chooseRow(driver, 2);
        driver.click("remove-step");
        driver.chooseScene("billiards");
        QVERIFY(!driver.find("lesson-editor").isVisible());
        driver.chooseScene("disks");
        QCOMPARE(draftOf(driver)->steps.size(), 3U);

        // Undo leads out of a trial and back into the form, and Redo returns.
        driver.click("lesson-try");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.find("lesson-editor").isVisible() && !driver.find("lesson").isVisible());
        QCOMPARE(draftOf(driver)->steps.size(), 4U);
        driver.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(!driver.find("lesson-editor").isVisible() && driver.find("lesson").isVisible());
        QCOMPARE(controllerOf(driver).lesson()->steps.size(), 3U);
        driver.expectMessage(QMessageBox::Cancel);
        QVERIFY(!driver.tryToClose());
    }

    void aDraftCanAlwaysBeSavedAndOpened()
    {
        WindowDriver driver;
        start(driver, "rubber-or-clay");
        driver.click("edit-lesson");
        driver.simulation().clearCurves();
        driver.settle();
        QVERIFY(textOf(driver, "lesson-problem").contains("curve that is gone"));
        QCOMPARE(asSaved(driver).runs.size(), 2U);

        driver.expectMessage(QMessageBox::Discard);
        openTwoBalls(driver);
        driver.choose("lesson-form");
        chooseRow(driver, 1);
        driver.find<QPlainTextEdit>("step-text").setPlainText(QString(600, u'x'));
        QVERIFY(textOf(driver, "lesson-problem").contains("600"));
        chooseRow(driver, 2);
        driver.type("step-until", "3,5");
        QCOMPARE(asSaved(driver).duration, 3.5);
        chooseRow(driver, 0);
        driver.type("lesson-duration", "1");
        QCOMPARE(asSaved(driver).lesson->steps[1].until, 1.0);

        chooseRow(driver, 3);
        for (int quantity = 0; quantity < driver.find<QComboBox>("value-quantity-1").count(); ++quantity) {
            driver.find<QComboBox>("value-quantity-1").setCurrentIndex(quantity);
            driver.settle();
            for (const char* name : {"value-moment-1", "value-ratio-1"}) {
                if (QComboBox* box = driver.window().findChild<QComboBox*>(name))
                    box->setCurrentIndex((box->currentIndex() + 1) % box->count());
                driver.settle();
                QCOMPARE(writeScenario(asSaved(driver)), writeScenario(driver.workspace().scenarioToSave()));
            }
        }
        pick(driver, "value-quantity-1", "Speed");
        pick(driver, "value-ball-1", "of ball B");
        driver.simulation().apply(RemoveBall{"B"});
        driver.settle();
        QVERIFY(textOf(driver, "lesson-problem").contains("ball B"));
        QCOMPARE(asSaved(driver).experiment.setup.balls.value().size(), 2U);
    }

    void aStudentsFileAndSheetHoldPredictionsBesideResults()
    {
        WindowDriver driver;
        start(driver, "bouncing-ball");
        driver.type("prediction", "0,98");
        const auto sheet = [&] {
            return ExportRenderer(driver.workspace().renderContext(), driver.workspace().scenarioToSave(),
                                  makeScenePainter)
                .encode(PictureSubject::Sheet, PictureFormat::Svg, {1600, 900});
        };
        QVERIFY(sheet().contains("0.98") && !sheet().contains("0.784"));
        clickOn(driver, 2);
        QVERIFY(sheet().contains("0.98") && sheet().contains("Height of the first bounce: 0.784"));
        const QByteArray file = writeScenario(driver.workspace().scenarioToSave());
        const QJsonValue steps = QJsonDocument::fromJson(file)["lesson"]["steps"];
        QCOMPARE(steps[0]["predicted"].toDouble(), 0.98);
        CHECK_NEAR(steps[2]["reveal"][0]["measured"].toDouble(), 0.784, 1e-9);
    }

    void revealsBesideAChoice()
    {
        WindowDriver driver;
        start(driver, "What-Survives");
        QVERIFY(textOf(driver, "measured-1").isEmpty());
        driver.click("choice-2");
        driver.click("lesson-next");
        QVERIFY(driver.simulation().playback().isPlaying());
        driver.pass(60);
        driver.click("lesson-next");
        QCOMPARE(textOf(driver, "measured-1"), "75.0 %");
        QCOMPARE(textOf(driver, "predicted"), "Answer: Three quarters");
        QCOMPARE(textOf(driver, "verdict"), "You predicted: Half");

        driver.key(Qt::Key_PageUp);
        driver.key(Qt::Key_PageUp);
        QCOMPARE(driver.simulation().run().end(), 0.0);
        QCOMPARE(driver.simulation().playback().speed(), 1.0);
        driver.click("choice-3");
        clickOn(driver, 2);
        QCOMPARE(textOf(driver, "verdict"), "Your prediction was right.");
    }

    void takesANumberWithoutEnterAndPlayStopsWithTheStep()
    {
        WindowDriver driver;
        start(driver, "bouncing-ball");
        driver.find("prediction").setFocus();
        QTest::keyClicks(&driver.find("prediction"), "98 cm");
        QCOMPARE(controllerOf(driver).place(), 0U);
        driver.click("play");
        QCOMPARE(controllerOf(driver).place(), 1U);
        driver.pass(0.2);
        driver.key(Qt::Key_Space);
        driver.key(Qt::Key_Space);
        driver.pass(60);
        QCOMPARE(driver.simulation().time(), 0.9);
        clickOn(driver);
        QCOMPARE(textOf(driver, "predicted"), "0.98 m");
        QCOMPARE(textOf(driver, "measured-1"), "0.784 m");
    }

    void keepsASketchOnTheChart()
    {
        WindowDriver driver;
        start(driver, "euler-drift");
        QWidget& chart = driver.find("chart");
        driver.drag(chart, {100, chart.height() / 2}, {chart.width() - 50, chart.height() / 2});
        const std::vector<Vec2> sketch = driver.simulation().prediction();
        QVERIFY(sketch.size() > 2);
        clickOn(driver, 4);
        QVERIFY(driver.simulation().prediction() == sketch);
        QCOMPARE(textOf(driver, "predicted"), "The dotted curve");
        QVERIFY(driver.window().isWindowModified());
        driver.expectMessage(QMessageBox::Cancel);
        QVERIFY(!driver.tryToClose());
    }

    void showsACurveOnlyOnceItHasBeenSeen()
    {
        WindowDriver driver;
        start(driver, "counting-pi");
        clickOn(driver, 3);
        QCOMPARE(curveNames(driver), QStringList{"1 kg"});
        clickOn(driver);
        QCOMPARE(curveNames(driver), (QStringList{"1 kg", "100 kg"}));
        QCOMPARE(driver.simulation().run().engine().ledger().collisions(), 31U);
        driver.key(Qt::Key_PageUp);
        QCOMPARE(curveNames(driver), QStringList{"1 kg"});

        start(driver, "restitution");
        QCOMPARE(curveNames(driver), (QStringList{"A", "B", "C"}));
        clickOn(driver, 4);
        QCOMPARE(curveNames(driver), (QStringList{"e = 0.8", "e = 1", "e = 0.5"}));
    }

    void aChangeDoesNotFalsifyTheReveal()
    {
        WindowDriver driver;
        start(driver, "what-survives");
        clickOn(driver);
        driver.click("edit");
        driver.click("add");
        QVERIFY(!textOf(driver, "lesson-warning").isEmpty());
        clickOn(driver);
        QCOMPARE(textOf(driver, "measured-3"), "6.75 J");
        CHECK_NEAR(driver.simulation().run().engine().ledger().kinetic, 6.75, 1e-12);
        QVERIFY(textOf(driver, "lesson-warning").isEmpty());

        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(controllerOf(driver).place(), 1U);
        QCOMPARE(driver.simulation().run().experiment().actions.size(), 1U);
    }

    void aPictureReopensAtItsStepWithTheValueStillHidden()
    {
        WindowDriver driver;
        start(driver, "measure-e");
        clickOn(driver, 2);
        const Seconds time = driver.simulation().time();
        const ExportRenderer pictures(driver.workspace().renderContext(), driver.workspace().scenarioToSave(),
                                      makeScenePainter);
        const QByteArray svg = pictures.encode(PictureSubject::Chart, PictureFormat::Svg, {800, 450});
        QVERIFY(svg.contains("e = ?") && !svg.contains("e = 0.75"));
        start(driver, driver.write("e.png", pictures.encode(PictureSubject::Chart, PictureFormat::Png, {800, 450})));
        QCOMPARE(driver.simulation().time(), time);
        QCOMPARE(textOf(driver, "measured-1"), "2.00 m");
        QVERIFY(driver.workspace().view().hidden.contains("restitution"));

        driver.click("lesson-close");
        QVERIFY(!driver.find("lesson").isVisible() && driver.workspace().view().hidden.isEmpty());
        QVERIFY(driver.workspace().scenarioToSave().lesson);
        driver.key(Qt::Key_PageDown);
        QVERIFY(driver.simulation().playback().frozen());
    }

    void followsAChangeOfLanguage()
    {
        WindowDriver driver;
        start(driver, "rubber-or-clay");
        driver.click("choice-2");
        clickOn(driver, 3);
        Capitals capitals;
        QCoreApplication::installTranslator(&capitals);
        driver.settle();
        QCOMPARE(textOf(driver, "verdict"), "YOU PREDICTED: CLAY");
        QCOMPARE(driver.find<QAbstractButton>("choice-1").text(), "RUBBER");
        QCOMPARE(driver.find<QAbstractButton>("lesson-next").text(), "EXPLORE");
        QCOMPARE(curveNames(driver), (QStringList{"RUBBER", "CLAY"}));
    }

    void theGalleryOpensByKeysAndByClick()
    {
        WindowDriver driver;
        driver.click("lessons");
        QListWidget* list = &driver.find<QListWidget>("gallery");
        constexpr int topics = 10;
        QCOMPARE(list->count(), lessonNames().size() + topics);
        QTest::keyClick(list, Qt::Key_Down); // Over the next topic's heading.
        QTest::keyClick(list, Qt::Key_Right);
        QTest::keyClick(list, Qt::Key_Return);
        driver.activate();
        QCOMPARE(driver.simulation().title(), "Who feels the larger force?");

        driver.key(Qt::Key_L, Qt::ControlModifier);
        list = &driver.find<QListWidget>("gallery");
        QCOMPARE(list->currentItem()->text(), "Who feels the larger force?");
        list->scrollToTop();
        for (const int row : {0, 1}) // A heading takes no click.
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
        driver.activate();
        QCOMPARE(driver.simulation().title(), "Both stop");

        driver.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!driver.find("lesson").isVisible() && driver.workspace().view().locked.isEmpty());
    }

    void everyWorksheetFitsOneSheetOfA4()
    {
        for (const QString& name : lessonNames()) {
            const Lesson lesson = *ScenarioReader::read(lessonFile(name)).scenario.lesson;
            const WorksheetSet sheets(lesson, makeScenePainter);
            const qsizetype maxPages = std::ranges::count_if(lesson.steps, &LessonStep::asks) == 1 ? 1 : 2;
            for (const QByteArray& pdf : {sheets.sheetsPdf(), sheets.keyPdf()}) {
                const qsizetype pages = pdf.count("/Type /Page\n");
                QVERIFY2(pages >= 1 && pages <= maxPages, qPrintable(name));
                QVERIFY(pdf.contains("/MediaBox [0 0 595.000000 842.000000]"));
            }
        }
        WindowDriver driver;
        start(driver, "cradle");
        driver.expectFileDialog(driver.path("sheet"));
        driver.choose("save-worksheet");
        driver.expectFileDialog(driver.path("key"));
        driver.choose("save-answer-key");
        QVERIFY(QFileInfo(driver.path("key.pdf")).size() > 0);
        QVERIFY(QFileInfo(driver.path("sheet.pdf")).size() > 0);
    }

    void aFailedMeasurementIsToldAndLeavesNothingWaiting()
    {
        WindowDriver driver;
        Lesson lesson = {Scenario{Experiment::of(test::sceneFailingInWorkers<std::bad_alloc>())}};
        lesson.steps.push_back({.text = "Look.", .reveals = {{"Energy", Quantity::Kinetic}}});
        driver.simulation().open(lesson.asWritten());
        QMetaObject::invokeMethod(&driver.window().documents(), "opened");
        driver.settle();
        driver.joinWorkers();
        QVERIFY(controllerOf(driver).hasFailed() && !controllerOf(driver).results().at(0).at(0));
        QVERIFY(driver.notice().contains("not enough memory"));
    }
};

QTEST_MAIN(LessonWindowTest)
#include "LessonWindowTest.moc"
