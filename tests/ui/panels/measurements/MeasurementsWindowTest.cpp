#include "physics/model/measurements/TableReader.h"
#include "tests/support/Checks.h"
#include "tests/support/LocalAssistant.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/chart/ChartView.h"
#include "ui/render/cards/FitCard.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/render/math/Formula.h"
#include "ui/scenes/SceneList.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QTableView>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;

namespace {

QString sample(const char* name)
{
    return QStringLiteral(CAROM_SOURCE_DIR "/tests/measurements/") + name;
}

void dropFile(WindowDriver& driver, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&driver.window(), &enter);
    QCoreApplication::sendEvent(&driver.window(), &drop);
    driver.settle();
}

void pasteText(WindowDriver& driver, const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    driver.key(Qt::Key_V, Qt::ControlModifier);
}

/// A tab and a new line stand for their keys.
void typeCells(WindowDriver& driver, const QString& text)
{
    QWidget& grid = driver.find("cells");
    for (const QChar character : text) {
        QWidget* target = grid.window()->focusWidget();
        if (character == u'\n' || character == u'\t')
            QTest::keyClick(target, character == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
        else
            QTest::keyClick(target, character.toLatin1());
    }
    driver.settle();
}

void useTable(WindowDriver& driver)
{
    driver.click("use-table");
    driver.simulation().playback().setPlaying(false);
    driver.activate();
}

const ChartLayout& chartOf(WindowDriver& driver)
{
    return driver.find<ChartView>("chart").chartLayout();
}

Metres largestResidual(WindowDriver& driver)
{
    Metres largest = 0;
    for (const Vec2 point : chartOf(driver).plots.at(1).dots.at(0).points)
        largest = std::max(largest, std::abs(point.y));
    return largest;
}

ExportRenderer rendererOf(WindowDriver& driver)
{
    return {driver.workspace().renderContext(), driver.workspace().scenarioToSave(), makeScenePainter};
}

QString textsIn(const QByteArray& picture)
{
    QXmlStreamReader svg(picture);
    QString texts;
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::Characters)
            texts += svg.text();
    }
    return svg.hasError() ? QString() : texts.simplified();
}

QString textsOf(WindowDriver& driver, PictureSubject subject)
{
    return textsIn(rendererOf(driver).encode(subject, PictureFormat::Svg, {1600, 900}));
}

QStringList legendOf(WindowDriver& driver)
{
    QStringList labels;
    for (const LegendEntry& entry : chartOf(driver).legend)
        labels.append(entry.label);
    return labels;
}

} // namespace

/// All the tables here are made up.
class MeasurementsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedTableBecomesTheExperimentInOneClick()
    {
        WindowDriver driver;
        dropFile(driver, sample("typed-with-title.csv"));
        QVERIFY(driver.find<QLabel>("result").text().startsWith("e = 0.69"));
        useTable(driver);
        CHECK_NEAR(driver.parameter("restitution"), 0.694, 0.005);
        QCOMPARE(driver.simulation().title(), "Flummi auf Fliesen");
        QVERIFY(driver.window().isWindowModified());
        QVERIFY(driver.find("fit-card").isVisible());
        QVERIFY(driver.find("fit-card").accessibleDescription().contains("0.69"));
        QVERIFY(chartOf(driver).plots.at(0).dots.at(0).points.size() > 40);

        driver.click("residuals");
        QVERIFY(largestResidual(driver) > 0.001 && largestResidual(driver) < 0.02);
        driver.type("field-restitution", "0.8");
        QVERIFY(largestResidual(driver) > 0.2);
        driver.click("refit");
        QVERIFY(largestResidual(driver) < 0.02);
        driver.type("shift", "0");
        QVERIFY(largestResidual(driver) > 0.2);
        driver.click("remove-measurements");
        QVERIFY(chartOf(driver).plots.at(0).dots.empty() && !driver.find("fit-card").isVisible());
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.find("fit-card").isVisible());
    }

    void theWindowOfTheFitIsDraggedOnTheChart()
    {
        WindowDriver driver;
        dropFile(driver, sample("carts-semicolons.csv"));
        useTable(driver);
        const std::size_t allPoints = driver.workspace().fits().fit()->points;
        QVERIFY(allPoints >= 156);
        const auto dragEnd = [&](Seconds to) {
            const ChartLayout& layout = chartOf(driver);
            const int y = qRound(layout.area().center().y());
            driver.drag(driver.find("chart"), {qRound(layout.xOf(layout.fitWindow.value_or(Range()).high)), y},
                        {qRound(layout.xOf(to)), y});
        };
        dragEnd(1.6);
        CHECK_NEAR(chartOf(driver).fitWindow.value_or(Range()).high, 1.6, 0.03);
        CHECK_NEAR(static_cast<double>(driver.workspace().fits().fit()->points), static_cast<double>(allPoints) - 30,
                   2);
        CHECK_NEAR(driver.parameter("restitution"), 0.744, 0.01);
        dragEnd(0.8);
        QVERIFY(driver.notice().startsWith("No collision"));
        CHECK_NEAR(chartOf(driver).fitWindow.value_or(Range()).high, 1.6, 0.03);
    }

    void aChangeToTheWindowWhileAnAssistantFitsKeepsTheOneBefore()
    {
        LocalAssistant assistant;
        WindowDriver driver;
        dropFile(driver, sample("two-drops.csv"));
        useTable(driver);
        FitController& fits = driver.workspace().fits();
        const Range window = fits.fit()->window;
        fits.changeRequest([&](FitRequest& request) { request.from = window.low + 0.05; });
        QVERIFY(fits.isBusy() && assistant.fitCount > 0);
        fits.changeRequest([&](FitRequest& request) { request.to = window.high - 0.05; });
        driver.settle();
        QVERIFY(fits.fit()->request.from == window.low + 0.05 && fits.fit()->request.to == window.high - 0.05);
    }

    void aPastedTableWithoutTimesAsksForTheRate()
    {
        WindowDriver driver;
        pasteText(driver, QString::fromUtf8(TableReader::load(sample("frames-and-pixels.txt"))));
        QVERIFY(driver.find<QLabel>("refusal").text().contains("each second") && !driver.find("use-table").isEnabled());
        QTest::keyClicks(&driver.find("rate"), "120");
        driver.settle();
        useTable(driver);
        CHECK_NEAR(driver.parameter("restitution"), 0.784, 0.002);
    }

    void aPupilTypesHeightsCorrectsASlipAndExportsTheReport()
    {
        WindowDriver driver({1366, 768});
        driver.choose("type-table");
        QVERIFY(!driver.find("refusal").isVisible() && !driver.find("use-table").isEnabled());
        typeCells(driver,
                  "40\t25.5\t25.5\t26\n60\t38\t38.5\t38.5\n80\t51\t15\t51.5\n100\t64\t64.5\t63.5\n120\t77\t76.5\t77");
        useTable(driver);
        QCOMPARE(driver.workspace().fits().fit()->points, 14U);
        QVERIFY(driver.find("trial-chart").isVisible() && !driver.find("chart").isVisible());

        driver.click("edit-table");
        QVERIFY(driver.find<QLabel>("notes").text().contains("15 cm after a fall of 80 cm"));
        QTableView& grid = driver.find<QTableView>("cells");
        QCOMPARE(grid.model()->headerData(2, Qt::Horizontal).toString(), "Rebound height");
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(grid.model()->index(3, 2)).center());
        typeCells(driver, "51\n");
        QCOMPARE(grid.model()->index(3, 5).data().toString(), "51.17");
        driver.find("table-dialog").activateWindow();
        driver.settle();
        QTest::keyClick(driver.find("table-dialog").windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(grid.model()->index(3, 2).data().toString(), "15");
        QTest::keyClick(driver.find("table-dialog").windowHandle(), Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        driver.settle();
        useTable(driver);
        QCOMPARE(driver.workspace().fits().fit()->points, 15U);
        CHECK_NEAR(driver.parameter("restitution"), 0.8, 0.001);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.workspace().fits().fit()->points, 14U);
        driver.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);

        driver.choose("export-report");
        QTest::keyClicks(&driver.find("name"), "Group <3> & co");
        driver.expectFileDialog(driver.path("report.svg"));
        QTest::keyClick(&driver.find("name"), Qt::Key_Return);
        driver.dialogs().answerShown();
        driver.settle();
        const QString texts = textsIn(TableReader::load(driver.path("report.svg")));
        QVERIFY(texts.contains(QRegularExpression(R"(day, .{3,14} 2\d{3})")));
        for (const char* text :
             {"Name: Group <3> & co", "51.17", "Best line through your points", "Model: e = 0.8", "scatter"})
            QVERIFY2(texts.contains(text), qPrintable(text + texts));

        driver.activate();
        driver.click("model-curves");
        QVERIFY(!driver.find("trial-chart").isVisible() && driver.find("chart").isVisible());
    }

    void everyBlankFormIsUnderstoodInEveryLanguage()
    {
        const QStringList rows = {"100\t64\t63\t65\n", "100\n64\n41\n", "0.5\t0.4\n", "0.25\t0.5\t0.5\t0\t-0.1\t0.3\n",
                                  "0\n1\n1.8\n2.44\n"};
        WindowDriver driver;
        for (const char* language : {"en", "de", "fr", "es"}) {
            driver.reopen({1024, 768}, language);
            for (qsizetype form = 0; form < rows.size(); ++form) {
                if (form == 0)
                    driver.choose("type-table");
                QComboBox& forms = driver.find<QComboBox>("blank-form");
                forms.setCurrentIndex(static_cast<int>(form) - 1);
                QTest::keyClick(&forms, Qt::Key_Down);
                driver.settle();
                typeCells(driver, rows[form]);
                const QString result = driver.find<QLabel>("result").text().replace(u',', u'.');
                QVERIFY2(result.startsWith("e = 0.8") || result.startsWith("e = 0.79"),
                         qPrintable(language + rows[form] + result + driver.find<QLabel>("refusal").text()));
            }
            useTable(driver);
            driver.choose("undo");
        }
    }

    void aTypedTableOutlastsEscapeAndACrash()
    {
        WindowDriver driver;
        driver.choose("type-table");
        typeCells(driver, "100\t64\n");
        QTest::keyClick(&driver.find("cells"), Qt::Key_Escape);
        driver.activate();
        QVERIFY(driver.notice().contains("Type a table"));

        driver.choose("type-table");
        typeCells(driver, "50\t32\n");
        driver.reopen();
        QVERIFY(driver.notice().contains("Type a table"));
        driver.choose("type-table");
        useTable(driver);
        QCOMPARE(driver.workspace().fits().fit()->points, 2U);
        driver.choose("type-table");
        QVERIFY(!driver.find("use-table").isEnabled());
    }

    void aWorkbookOffersItsSheetsAndABrokenOneChangesNothing()
    {
        WindowDriver driver;
        dropFile(driver, sample("practicals/drop-on-second-sheet.xlsx"));
        QCOMPARE(driver.find<QComboBox>("sheet").currentText(), "Sheet: Drop");
        QTest::keyClick(&driver.find("sheet"), Qt::Key_Up);
        driver.settle();
        QCOMPARE(driver.find<QTableView>("cells").model()->index(1, 1).data().toString(), "rubber");
        QTest::keyClick(&driver.find("sheet"), Qt::Key_Down);
        driver.settle();
        useTable(driver);
        const Scenario before = driver.simulation().scenario();
        dropFile(driver, driver.write("cut.xlsx",
                                      TableReader::load(sample("practicals/drop-on-second-sheet.xlsx")).left(3000)));
        QVERIFY(driver.find("refusal").isVisible() && !driver.find("use-table").isEnabled());
        QTest::keyClick(&driver.find("table-dialog"), Qt::Key_Escape);
        driver.settle();
        QVERIFY(driver.simulation().scenario() == before);
    }

    void cartsStandOnTheBenchWithEachMassBesideItsColumn()
    {
        WindowDriver driver;
        dropFile(driver, sample("practicals/carts-with-friction.csv"));
        QTest::keyClicks(&driver.find("first-mass"), "0.507");
        QTest::keyClicks(&driver.find("second-mass"), "0.275");
        driver.settle();
        QCOMPARE(driver.find<QTableView>("cells").model()->headerData(2, Qt::Horizontal).toString(),
                 "Cart B\n0.275 kg");
        useTable(driver);
        QCOMPARE(&driver.simulation().scene(), findScene("bench"));
        QVERIFY(driver.find("fit-card").accessibleDescription().contains("agree within twice"));
        QVERIFY(chartOf(driver).plots.at(0).dots.at(1).isHollow);
        driver.click("edit-table");
        QCOMPARE(driver.find<QLineEdit>("second-mass").text(), "0.275");
    }

    void aBadTableLeavesTheExperimentAsItWas()
    {
        WindowDriver driver;
        const Scenario before = driver.simulation().scenario();
        dropFile(driver, driver.write("bad.csv", "t;y\n0;1\n0,1;0,9x\n0,2;0,8\n0,3;0,5\n"));
        QCOMPARE(driver.find<QLabel>("refusal").text(), "row 3, column 2: “0,9x” is not a number.");
        QTest::keyClick(&driver.find("table-dialog"), Qt::Key_Return);
        QVERIFY(driver.find("table-dialog").isVisible());
        QTest::keyClick(&driver.find("table-dialog"), Qt::Key_Escape);
        driver.settle();
        QVERIFY(driver.simulation().scenario() == before && !driver.window().isWindowModified());
    }

    void pointsGoOnThePlotThatHasTheirUnit()
    {
        WindowDriver driver;
        driver.open(headOn(",'view': {'curves': ['kinetic', 'velocity_x:A']}"));
        pasteText(driver, "t (s)\tv (cm/s)\n0.2\t300\n0.8\t120\n");
        useTable(driver);
        QVERIFY(chartOf(driver).plots.at(0).dots.empty());
        QVERIFY((chartOf(driver).plots.at(1).dots.at(0).points == std::vector<Vec2>{{0.2, 3}, {0.8, 1.2}}));
    }

    void pointsGoOnAResultPlot()
    {
        WindowDriver driver;
        driver.open(headOn(",'view': {'result': {'vary': 'restitution', 'curve': 'kinetic'}}"));
        pasteText(driver, "e;E (J)\n0,9;8,4\n0,2;6,1\n0,5;6,8\n");
        useTable(driver);
        QVERIFY(
            (chartOf(driver).plots.at(0).dots.back().points == std::vector<Vec2>{{0.2, 6.1}, {0.5, 6.8}, {0.9, 8.4}}));
    }

    void aLineOverMeasuredPointsIsFittedToThem()
    {
        WindowDriver driver;
        const auto run = [](const char* restitution) {
            return "{'set': {'restitution': " + QByteArray(restitution) + "}}";
        };
        driver.open(headOn(",'duration': 2, 'runs': [" + run("0") + ',' + run("0.5") + ',' + run("1")
                           + "], 'view': {'result': {'vary': 'restitution', 'curve': 'kinetic', 'fit': true}}"));
        driver.joinWorkers();
        pasteText(driver, "e;E (J)\n0,9;8,2\n0,2;6,1\n0,5;7,0\n");
        useTable(driver);
        driver.joinWorkers();
        const ChartLayout& chart = chartOf(driver);
        QCOMPARE(chart.notes.size(), 4U);
        QVERIFY2(chart.notes[0].text.startsWith("Measured: E · Slope: 3"), qPrintable(chart.notes[0].text));
        QVERIFY(chart.notes[2].text.startsWith("Model · Slope"));
        const Vec2 end = chart.plots.at(0).curves.at(0).points.back();
        CHECK_NEAR(end.y, 5.5 + 3 * end.x, 1e-9);
        QVERIFY(legendOf(driver).contains("Model: At the end"));
    }

    void theLegendCallsOnlyTheFitsOwnRunTheFit()
    {
        WindowDriver driver;
        dropFile(driver, sample("carts-semicolons.csv"));
        useTable(driver);
        const auto namesFit = [&] {
            const bool onScreen = legendOf(driver).last().startsWith("Fit: e = 0.74");
            const bool onPaper = textsOf(driver, PictureSubject::Chart).contains("Fit");
            return (onScreen ? 1 : 0) + (onPaper ? 1 : 0);
        };
        QCOMPARE(legendOf(driver).first(2), QStringList({"Model: A", "Model: B"}));
        QCOMPARE(namesFit(), 2);
        for (const char* field : {"field-restitution", "shift"}) {
            driver.type(field, "0.3");
            QCOMPARE(namesFit(), 0);
            QVERIFY(legendOf(driver).filter("Before").isEmpty());
            QVERIFY(field == QByteArray("shift") || !legendOf(driver).filter("Earlier model: e = 0.74").isEmpty());
            QVERIFY(legendOf(driver).last().startsWith("Measured: e = 0.74"));
            driver.click("refit");
            QCOMPARE(namesFit(), 2);
        }
        const QString picture =
            driver.write("chart.png", rendererOf(driver).encode(PictureSubject::Chart, PictureFormat::Png, {800, 450}));
        driver.reopen();
        dropFile(driver, picture);
        QCOMPARE(namesFit(), 2);
    }

    void aSheetGivesTheMeasuredVelocitiesAndMarksTheModel()
    {
        WindowDriver driver;
        dropFile(driver, sample("practicals/carts-with-friction.csv"));
        useTable(driver);
        const QString texts = textsOf(driver, PictureSubject::Sheet);
        QVERIFY2(texts.contains("Measured velocities at the impact") && texts.contains("momentum was not tested")
                     && texts.contains("Model: A") && !texts.contains("the same before and after"),
                 qPrintable(texts));
        const Fit& fit = *driver.workspace().fits().fit();
        const QString velocity = std::get<FittedCollision>(fit.motion).after[1].text().replace("±", "\\pm");
        QVERIFY(FitCard::fill(fit).tex().contains(velocity));
    }

    void aSheetWithUnfittedPointsMarksTheModelsCards()
    {
        WindowDriver driver;
        driver.open(headOn(",'view': {'curves': ['velocity_x:A'], 'formulas': ['kinetic_energy']}"));
        QVERIFY(!textsOf(driver, PictureSubject::Sheet).contains("Model"));
        pasteText(driver, "t (s)\tv (cm/s)\n0.2\t300\n0.8\t120\n");
        useTable(driver);
        QVERIFY(textsOf(driver, PictureSubject::Sheet).contains("Model: Kinetic energy"));
        QVERIFY(textsOf(driver, PictureSubject::Scene).contains("Model"));
        QVERIFY(driver.find<QLabel>("status-energy").text().startsWith("Model: "));
    }

    void headersStayTextAndAPictureKeepsThePoints()
    {
        WindowDriver driver;
        const QString header = "=<b>h</b>&%1";
        pasteText(driver, QString::fromUtf8(TableReader::load(sample("typed-with-title.csv"))).replace("Höhe", header));
        useTable(driver);
        const QString texts = textsOf(driver, PictureSubject::Chart);
        QVERIFY(texts.contains("Measured: " + header) && texts.contains("Fit: e = 0.69"));

        driver.expectFileDialog(driver.path("points.csv"));
        driver.choose("export-measurements");
        const QByteArrayList rows = TableReader::load(driver.path("points.csv")).split('\n');
        QCOMPARE(rows.size(), 1 + 55 + 1);
        QVERIFY2(rows[20].startsWith("\"'" + header.toUtf8() + "\",\"m\","), rows[20]);
        CHECK_NEAR(rows[20].split(',').at(3).toDouble(), rows[20].split(',').at(4).toDouble(), 0.02);

        Measurements shown = driver.simulation().measurements();
        QVERIFY(!std::exchange(shown.table, {}).text.isEmpty());
        const QString picture =
            driver.write("chart.png", rendererOf(driver).encode(PictureSubject::Chart, PictureFormat::Png, {800, 450}));
        driver.reopen();
        dropFile(driver, picture);
        QVERIFY(driver.simulation().measurements() == shown && driver.find("fit-card").isVisible());
    }

    void aLessonTakesTheClasssOwnTableAndKeepsItsSecret()
    {
        WindowDriver driver;
        driver.open(
            json("{'scene': 'disks', 'measurements': {'series': [{'unit': 'm', 'points': [[0, 1]]}]}, 'lesson': "
                 "{'sentence': 'Find e.', 'hidden': ['restitution'], 'steps': [{'text': 'One.'}, {'text': 'Two.'}]}}"));
        dropFile(driver, sample("typed-with-title.csv"));
        QCOMPARE(driver.find<QLabel>("result").text(), "Points: 55");
        useTable(driver);
        for (int step = 0; step < 2; ++step) {
            QVERIFY(driver.simulation().scenario().lesson);
            QCOMPARE(driver.simulation().measurements().series.at(0).label, "Höhe");
            CHECK_NEAR(driver.parameter("restitution"), 0.694, 0.005);
            QCOMPARE(driver.find("fit-card").isVisible(), !driver.workspace().view().hidden.contains(u"restitution"));
            driver.key(Qt::Key_PageDown);
        }
        driver.joinWorkers();
    }

    void yourOwnBallRevealsTheFitOfTheClasssTable()
    {
        WindowDriver driver;
        QVERIFY(driver.tryToOpen("your-own-ball"));
        driver.settle();
        driver.joinWorkers();
        dropFile(driver, sample("typed-with-title.csv"));
        useTable(driver);
        driver.joinWorkers();
        const LessonResults& results = driver.window().findChild<LessonController*>()->results();
        CHECK_NEAR(results.back().front().value(),
                   std::get<FittedDrop>(driver.workspace().fits().fit()->motion).modelRestitution, 1e-4);
        CHECK_NEAR(results.back().front().value(), 0.694, 0.005);
    }

    void aSecondDropIsNamedBesideTheResult()
    {
        WindowDriver driver;
        dropFile(driver, sample("two-drops.csv"));
        useTable(driver);
        QVERIFY(textsOf(driver, PictureSubject::Sheet).contains("Another drop, from 0.32 s"));
    }

    void everyCardCanBeTypeset()
    {
        WindowDriver driver;
        for (const char* name :
             {"acoustic-stopwatch.csv", "carts-semicolons.csv", "typed-with-title.csv", "tennis-from-two-metres.csv",
              "practicals/glancing-pucks.csv", "practicals/ditto-marks.txt",
              "practicals/two-carts-before-and-after.csv", "practicals/light-gate-and-wall.csv"}) {
            driver.reopen({1024, 768}, "de");
            dropFile(driver, sample(name));
            for (QLineEdit* mass :
                 driver.window().findChildren<QLineEdit*>(QRegularExpression("^(first|second)-mass$")))
                QTest::keyClicks(mass, "0,5");
            driver.settle();
            useTable(driver);
            const FilledCard card = FitCard::fill(*driver.workspace().fits().fit());
            QVERIFY(card.lines.size() >= 4);
            for (const FilledLine& line : card.lines) {
                for (const QString& cell : line.cells)
                    QVERIFY2(line.isText() || Formula::typeset(cell, {}).error().isEmpty(), qPrintable(cell));
            }
        }
    }
};

QTEST_MAIN(MeasurementsWindowTest)
#include "MeasurementsWindowTest.moc"
