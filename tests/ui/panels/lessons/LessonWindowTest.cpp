#include "physics/model/files/ScenarioReader.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "tests/support/FailingScene.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/render/chart/ChartContent.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/render/export/Worksheet.h"
#include "ui/scenes/SceneList.h"

#include <QListWidget>

using namespace carom;
using test::WindowDriver;

namespace {

LessonController& controllerOf(WindowDriver& driver)
{
    return *driver.window().findChild<LessonController*>();
}

void start(WindowDriver& driver, const QString& source)
{
    QVERIFY(driver.window().documents().open(source));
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
            QVERIFY(!driver.simulation().isPlaying() && driver.simulation().run().end() == 0);
            for (std::size_t place = 0; place < written.lesson->steps.size(); ++place) {
                QCOMPARE(controller.place(), place);
                QCOMPARE(driver.simulation().time(), written.lesson->timeAt(place).high);
                QCOMPARE(driver.workspace().view().formulas, written.lesson->stagedAt(place).view.formulas.value());
                QVERIFY2(!controller.isChanged() && driver.notice().isEmpty(), qPrintable(name));
                QVERIFY2(driver.find("lesson").height() < driver.window().height() / 4, qPrintable(name));
                clickOn(driver);
            }
            QVERIFY(controller.lesson()->isOver() && driver.workspace().view().locked.isEmpty());
            driver.key(Qt::Key_PageDown);
        }
        QCOMPARE(driver.window().size(), QSize(1024, 768));
    }

    void revealsBesideAChoice()
    {
        WindowDriver driver;
        start(driver, "What-Survives");
        QVERIFY(textOf(driver, "measured-1").isEmpty());
        driver.click("choice-2");
        driver.click("lesson-next");
        QVERIFY(driver.simulation().isPlaying());
        driver.pass(60);
        driver.click("lesson-next");
        QCOMPARE(textOf(driver, "measured-1"), "75.0 %");
        QCOMPARE(textOf(driver, "predicted"), "Answer: Three quarters");
        QCOMPARE(textOf(driver, "verdict"), "You predicted: Half");

        driver.key(Qt::Key_PageUp);
        driver.key(Qt::Key_PageUp);
        QCOMPARE(driver.simulation().run().end(), 0.0);
        QCOMPARE(driver.simulation().speed(), 1.0);
        driver.click("choice-3");
        clickOn(driver, 2);
        QCOMPARE(textOf(driver, "verdict"), "Your prediction was right.");
    }

    void takesANumberWithoutEnterAndPlayStopsWithTheStep()
    {
        WindowDriver driver;
        start(driver, "bouncing-ball");
        driver.find("prediction").setFocus();
        QTest::keyClicks(&driver.find("prediction"), "0,98");
        driver.key(Qt::Key_Space);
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
        QVERIFY(!driver.window().close());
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
        QVERIFY(driver.simulation().frozen());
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
        QCOMPARE(list->count(), 18);
        QTest::keyClick(list, Qt::Key_Right);
        QTest::keyClick(list, Qt::Key_Return);
        driver.activate();
        QCOMPARE(driver.simulation().title(), "What survives a collision?");

        driver.key(Qt::Key_L, Qt::ControlModifier);
        list = &driver.find<QListWidget>("gallery");
        QCOMPARE(list->currentRow(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(2)).center());
        driver.activate();
        QCOMPARE(driver.simulation().title(), "Both stop");

        driver.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!driver.find("lesson").isVisible() && driver.workspace().view().locked.isEmpty());
    }

    void everyWorksheetIsOnePageOfA4()
    {
        for (const QString& name : lessonNames()) {
            const QByteArray pdf =
                Worksheet::pdf(*ScenarioReader::read(lessonFile(name)).scenario.lesson, makeScenePainter);
            QVERIFY2(pdf.count("/Type /Page\n") == 1, qPrintable(name));
            QVERIFY(pdf.contains("/MediaBox [0 0 595.000000 842.000000]"));
        }
        WindowDriver driver;
        start(driver, "cradle");
        driver.expectFileDialog(driver.path("sheet"));
        driver.click("worksheet");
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
