#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "tests/support/PanelContents.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/chart/ChartView.h"

#include <QSplitter>

using namespace carom;
using namespace carom::test;
using namespace std::chrono_literals;

namespace {

/// The letters of those in view, of scene, chart, sliders and formulas.
QString panelsInView(WindowDriver& user)
{
    const auto letter = [](const QWidget& widget, const char* name) {
        return widget.visibleRegion().isEmpty() ? "" : name;
    };
    return QString(letter(*user.scene().viewport(), "S")) + letter(user.find("chart"), "C")
           + letter(user.find("unfold"), "L") + letter(formulasOf(user), "F");
}

void movePointer(WindowDriver& user, QPoint point)
{
    QTest::mouseMove(user.window().windowHandle(), point);
    user.settle();
}

} // namespace

/// How the window shares out its room among the panels.
class PanelLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theKeysChooseLayoutsThatKeepPlayAndTheSliderInUse()
    {
        WindowDriver user;
        user.type("field-gravity", "2");
        QCOMPARE(panelsInView(user), "SCLF");
        QVERIFY(!user.find("slim-row").isVisible());
        const QList<std::pair<Qt::Key, QString>> layouts = {
            {Qt::Key_2, "SC"}, {Qt::Key_3, "S"}, {Qt::Key_4, "C"}, {Qt::Key_5, "SF"}};
        for (const auto& [key, panels] : layouts) {
            user.key(key);
            QCOMPARE(panelsInView(user), panels);
            const QWidget& row = user.find("slim-row");
            for (const char* name : {"play", "slider-gravity"})
                QVERIFY2(user.find(name).isVisible() && row.isAncestorOf(&user.find(name)), name);
        }
        user.type("field-gravity", "3.25");
        QCOMPARE(user.parameter("gravity"), 3.25);
        QCOMPARE(panelsInView(user), "SF");
        user.choose("layout-everything");
        QCOMPARE(panelsInView(user), "SCLF");
    }

    void panelsFoldAndResizeAndTheLastOneStays()
    {
        WindowDriver user({1280, 720});
        const auto dragStageGrip = [&](int distance) {
            QWidget* parent = &user.scene();
            while (!qobject_cast<QSplitter*>(parent))
                parent = parent->parentWidget();
            QWidget& grip = *static_cast<QSplitter*>(parent)->handle(1);
            const QPoint from = grip.mapTo(&user.window(), grip.rect().center());
            user.drag(user.window(), from, from + QPoint(0, distance));
        };
        const int height = user.scene().height();
        dragStageGrip(-60);
        user.type("field-gravity", "2");
        QCOMPARE(user.scene().height(), height - 60);
        dragStageGrip(-height);
        QCOMPARE(panelsInView(user), "CLF");
        QVERIFY(!user.find("play").visibleRegion().isEmpty());
        user.key(Qt::Key_1);
        QCOMPARE(user.scene().height(), height);

        for (const char* panel : {"panel-formulas", "panel-sliders", "panel-scene", "panel-chart"})
            user.choose(panel);
        QCOMPARE(panelsInView(user), "C");
    }

    void presentGivesTheScreenToSceneAndChart()
    {
        for (const QSize size : {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)}) {
            WindowDriver user;
            user.key(Qt::Key_F5);
            user.window().resize(size);
            user.settle();
            QCOMPARE(user.window().size(), size);
            QCOMPARE(panelsInView(user), "SC");
            const auto areaOf = [](const QWidget& widget) { return 1.0 * widget.width() * widget.height(); };
            QVERIFY(areaOf(user.scene()) + areaOf(user.find("chart")) >= 0.75 * areaOf(user.window()));

            QVERIFY(qRound(DrawStyle::smallPrint * user.workspace().drawStyle().em()) >= size.height() / 50.0);

            const auto toolsInView = [&] {
                return user.find("lessons").isVisible() + user.find("curves").isVisible()
                       + user.find("status-rate").isVisible();
            };
            const QSize scene = user.scene().size();
            QCOMPARE(toolsInView(), 0);
            movePointer(user, {size.width() / 3, size.height() / 2});
            QCOMPARE(toolsInView(), 3);
            QCOMPARE(user.scene().size(), scene);
            user.wait(4s);
            QCOMPARE(toolsInView(), 0);
            user.key(Qt::Key_Tab);
            QCOMPARE(toolsInView(), 3);
            user.key(Qt::Key_Escape);
            QCOMPARE(panelsInView(user), "SCLF");
            user.wait(4s);
            QCOMPARE(toolsInView(), 3);
        }
    }

    void aStepNamesItsLayout()
    {
        WindowDriver user;
        user.open(headOn(", 'duration': 1, 'lesson': {'locked': ['gravity', 'restitution'], 'hidden': ['restitution'], "
                         "'steps': [{'text': 'One'}, {'text': 'Two', 'layout': 'scene'}, {'text': 'Three'}]}"));
        QVERIFY(!user.find("slider-gravity").isVisible() && user.find("slider-count").isVisible());
        QCOMPARE(user.find<QLabel>("locked-values").text().simplified(), "g = 0 m/s² · e = ?");
        user.click("lesson-next");
        QCOMPARE(panelsInView(user), "S");
        user.key(Qt::Key_2);
        user.click("lesson-next");
        QCOMPARE(panelsInView(user), "SC");
        const Scenario saved = ScenarioReader::read(writeScenario(user.workspace().scenarioToSave())).scenario;
        QVERIFY(saved.lesson->layoutNow() == WindowLayout::Scene);
        user.click("lesson-next");
        user.key(Qt::Key_1);
        QVERIFY(user.find("slider-gravity").isVisible() && !user.find("locked-values").isVisible());
    }

    void everyPlotOfEveryLessonCanBeReadAt720p_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("isPresenting");
        QTest::newRow("window") << "de" << false;
        QTest::newRow("Present") << "fr" << true;
    }

    void everyPlotOfEveryLessonCanBeReadAt720p()
    {
        QFETCH(const QString, language);
        QFETCH(const bool, isPresenting);
        const QSize size(1280, 720);
        WindowDriver user;
        user.reopen(size, language);
        if (isPresenting) {
            user.key(Qt::Key_F5);
            user.window().resize(size);
        }
        LessonController& controller = *user.window().findChild<LessonController*>();
        const ChartView& chart = user.find<ChartView>("chart");
        QStringList tooLow;
        for (const QString& name : lessonNames()) {
            QVERIFY(user.tryToOpen(name));
            for (user.settle(); !controller.lesson()->isOver(); user.key(Qt::Key_PageDown)) {
                QCOMPARE(user.window().size(), size);
                const QWidget& banner = user.find("lesson");
                QVERIFY(banner.height() >= banner.heightForWidth(banner.width()));
                for (const Plot& plot : chart.chartLayout().plots) {
                    if (chart.isVisible() && plot.area.height() < 110)
                        tooLow.append(
                            QStringLiteral("%1 %2: %3").arg(name).arg(controller.place() + 1).arg(plot.area.height()));
                }
            }
        }
        QVERIFY2(tooLow.isEmpty(), qPrintable(tooLow.join(", ")));
    }

    void anEditStandsBesideTheChartAndOffersANewStart()
    {
        WindowDriver user;
        user.open(headOn());
        user.choose("overlay-velocity");
        user.play(0.0625);
        const QPoint tip = user.scene().camera().arrowTip(user.simulation().balls()[0]).toPoint();
        user.drag(*user.scene().viewport(), tip, tip + QPoint(0, 30));
        QVERIFY(user.simulation().balls()[0].velocity.xy() == Vec2({3, 0}));

        user.click("edit");
        QVERIFY(user.find("balls").isVisible() && user.find("chart").isVisible()
                && !user.find("start-here").isVisible());
        enterInBallCell(user, 1, 0, "3");
        QCOMPARE(ballCell(user, 1, 0), "3.00");
        user.click("start-here");
        QCOMPARE(user.simulation().time(), 0.0);
        QCOMPARE(user.simulation().balls()[0].position.x, 2.1875);
        QCOMPARE(user.simulation().balls()[1].mass, 3.0);
        QVERIFY(!user.find("start-here").isVisible());
    }
};

QTEST_MAIN(PanelLayoutTest)
#include "PanelLayoutTest.moc"
