#include "physics/model/files/ScenarioWriter.h"
#include "tests/support/PanelContents.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/chart/ChartView.h"
#include "ui/panels/film/FilmImporter.h"
#include "ui/panels/measurements/TableImporter.h"

#include <QComboBox>
#include <QSlider>
#include <QToolButton>

using namespace carom;
using namespace carom::test;

namespace {

/// The share of the scene's view that lies outside the box.
double blankShare(WindowDriver& user)
{
    const Camera camera = user.scene().camera();
    const QRectF box(camera.map({}), camera.map(user.simulation().run().engine().extent()));
    return 1 - box.width() * box.height() / (user.scene().width() * user.scene().height());
}

const std::vector<Plot>& plotsOf(WindowDriver& user)
{
    return user.find<ChartView>("chart").chartLayout().plots;
}

bool isWhollyInView(const QWidget& widget)
{
    return widget.visibleRegion().boundingRect() == widget.rect();
}

} // namespace

/// What a class sees first, and the playground's opening.
class FirstScreenTest : public QObject {
    Q_OBJECT

private slots:
    void theSceneAndTheEnergyHaveTheirRoom_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        // A title bar and a task bar take up to 70 pixels of the smaller screen.
        for (const char* language : {"en", "de", "fr", "es"}) {
            for (const QSize size : {QSize(1366, 698), QSize(1366, 768), QSize(1920, 1080)})
                QTest::addRow("%s %dx%d", language, size.width(), size.height()) << language << size;
        }
    }

    void theSceneAndTheEnergyHaveTheirRoom()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        WindowDriver user;
        user.reopen(size, language);
        user.play(2);
        QCOMPARE(user.window().size(), size);
        QVERIFY2(blankShare(user) <= 0.15, qPrintable(QString::number(blankShare(user))));
        QCOMPARE(plotsOf(user).size(), 2U);
        QVERIFY2(plotsOf(user)[0].area.height() >= 160, qPrintable(QString::number(plotsOf(user)[0].area.height())));
        for (const char* name : {"slider-count", "slider-radius", "unfold", "impulse", "measurements", "scroll-on"})
            QVERIFY2(isWhollyInView(user.find(name)), name);

        const int chartWidth = user.find("chart").width();
        QVERIFY(chartWidth >= 0.4 * size.width());
        user.choose("curve-momentum_x");
        QCOMPARE(plotsOf(user).size(), 3U);
        QCOMPARE(user.find("chart").width(), chartWidth);
        user.choose("curve-momentum_x");
        user.click("sweep");
        user.type("duration", "1");
        user.joinWorkers();
        QCOMPARE(plotsOf(user).size(), 3U);
        QCOMPARE(user.find("chart").width(), chartWidth);
        QVERIFY(blankShare(user) <= 0.15);
    }

    void aThirdPlotLeavesTheChartUnderATrack()
    {
        WindowDriver user({1366, 768});
        user.chooseScene("bench");
        const int width = user.find("chart").width();
        QVERIFY(width > 0.6 * user.window().width());
        for (const char* name : {"curve-x:*", "curve-kinetic"}) {
            user.choose(name);
            QCOMPARE(user.find("chart").width(), width);
        }
    }

    void whatTheMechanicalEnergyLosesIsShownAsDissipated()
    {
        WindowDriver user;
        user.play(5);
        const std::vector<ChartCurve>& curves = plotsOf(user).front().curves;
        QCOMPARE(curves.at(1).label, "Mechanical");
        QCOMPARE(curves.at(2).label, "Dissipated");
        QVERIFY(curves[2].points.back().y > curves[1].points.back().y);
        CHECK_NEAR(curves[1].points.back().y + curves[2].points.back().y, curves[1].points.front().y, 1e-9);
    }

    void aButtonLeadsThroughTheCardsAndGoesAtTheirEnd()
    {
        WindowDriver user({1366, 768});
        user.play(1);
        const QScrollBar& bar = *formulasOf(user).verticalScrollBar();
        for (int clicks = 0; clicks < 60 && user.find("scroll-on").isVisible(); ++clicks)
            user.click("scroll-on");
        QVERIFY(bar.value() > 0 && bar.value() == bar.maximum() && !user.find("scroll-on").isVisible());
    }

    void oneButtonOffersTheWaysToBringInMeasurements()
    {
        WindowDriver user;
        const QList<QAction*> offered = user.find<QToolButton>("measurements").defaultAction()->menu()->actions();
        QVERIFY(!offered.isEmpty());
        QCOMPARE(offered, user.window().findChild<TableImporter*>()->actions()
                              + QList<QAction*>{user.window().findChild<FilmImporter*>()->action()});
    }

    void theProgramReopensOnTheTabThatWasUsedLast()
    {
        WindowDriver user;
        user.click("edit");
        user.click("add");
        user.chooseScene("sponge");
        user.expectMessage(QMessageBox::Discard); // This question shows the first tab again.
        QVERIFY(user.tryToClose());
        user.reopen();
        QCOMPARE(user.simulation().scene().key(), "sponge");
    }

    void eachSceneOfThePlaygroundKeepsMovingAndAsksAQuestion()
    {
        WindowDriver user({1366, 768});
        QSet<QString> questions;
        for (const char* scene : {"gravity", "collisions", "sponge"}) {
            user.chooseScene(scene);
            user.pass(5);
            QVERIFY2(user.simulation().playback().isPlaying(), scene);
            const auto isQuick = [](const BallState& ball) { return length(ball.velocity) > 0.3; };
            QVERIFY2(std::ranges::count_if(user.simulation().balls(), isQuick) > 50, scene);
            const QLabel& question = user.find<QLabel>("scene-question");
            QVERIFY2(isWhollyInView(question) && question.text().count(u'?') == 1, scene);
            QVERIFY2(blankShare(user) <= 0.15, qPrintable(QString::number(blankShare(user))));
            questions.insert(question.text());
        }
        QCOMPARE(questions.size(), 3);
        user.chooseScene("collisions");
        QVERIFY(user.find("slider-restitution").isVisible() && !user.find("slider-bounce").isVisible());
    }

    void theDragRateIsTheRateOfDecayAndIsStoredAsDamping()
    {
        WindowDriver user;
        user.open(R"({"scene": "gravity", "balls": [{"position": [1, 2], "velocity": [2, 0]}]})");
        QCOMPARE(user.find<QLineEdit>("field-damping").text(), "1.21");
        user.type("field-damping", "-1");
        QVERIFY(user.notice().contains("from 0 to 276"));
        user.type("field-damping", "0.5");
        user.play(2);
        CHECK_NEAR(user.simulation().balls()[0].velocity.x, 2 * std::exp(-1), 1e-6);
        QVERIFY(writeScenario(user.workspace().scenarioToSave()).contains(R"("damping": 0.9917)"));
        QTest::keyClick(&user.find("slider-damping"), Qt::Key_Right);
        QCOMPARE(user.find<QLineEdit>("field-damping").text(), "0.550");

        user.click("sweep");
        user.type("values", "0; 2");
        user.joinWorkers();
        QCOMPARE(user.find<ChartView>("chart").chartLayout().legend.at(1).label, "Drag rate = 2\u00a0s⁻¹");
        CHECK_NEAR(user.simulation().runs().at(1).experiment.setup.parameters.value("damping"), std::exp(-2.0 / 60),
                   1e-15);
    }
};

QTEST_MAIN(FirstScreenTest)
#include "FirstScreenTest.moc"
