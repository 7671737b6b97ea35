#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/chart/ChartView.h"
#include "ui/panels/formulas/FormulaPanel.h"
#include "ui/render/scene/Instruments.h"

#include <QScrollBar>
#include <QSlider>
#include <QSplitter>
#include <QTableView>

using namespace carom;
using namespace carom::test;
using namespace std::chrono_literals;

namespace {

QByteArray onTrack()
{
    return json("{'scene': 'disks', 'parameters': {'gravity': 0, 'track': true, 'restitution': 0.5}, 'balls': ["
                "{'id': 'A', 'position': [2, 2.5], 'velocity': [3, 0], 'radius': 0.25, 'mass': 2},"
                "{'id': 'B', 'position': [4, 2.5], 'radius': 0.25, 'mass': 1}]}");
}

FormulaPanel& formulasOf(WindowDriver& user)
{
    return *user.window().findChild<FormulaPanel*>();
}

/// The letters of those in view, of scene, chart, sliders and formulas.
QString panelsInView(WindowDriver& user)
{
    const auto letter = [](const QWidget& widget, const char* name) {
        return widget.visibleRegion().isEmpty() ? "" : name;
    };
    return QString(letter(*user.scene().viewport(), "S")) + letter(user.find("chart"), "C")
           + letter(user.find("unfold"), "L") + letter(formulasOf(user), "F");
}

/// A card's text without white space, once it has been scrolled into view.
QString cardText(WindowDriver& user, const QString& id)
{
    const QWidget* card = formulasOf(user).findChild<QWidget*>(id);
    if (!card)
        return {};
    formulasOf(user).verticalScrollBar()->setValue(card->y());
    user.settle();
    return card->accessibleDescription().remove(
        QRegularExpression("\\s", QRegularExpression::UseUnicodePropertiesOption));
}

QString cell(WindowDriver& user, int row, int column)
{
    return user.find<QTableView>("balls").model()->index(row, column).data().toString();
}

/// Types straight into the cell, as in a spreadsheet.
void enter(WindowDriver& user, int row, int column, const QString& text)
{
    QTableView& table = user.find<QTableView>("balls");
    table.setFocus();
    table.setCurrentIndex(table.model()->index(row, column));
    for (const QChar letter : text)
        QTest::keyClick(user.window().windowHandle(), letter.toLatin1());
    user.key(Qt::Key_Return);
}

void movePointer(WindowDriver& user, QPoint point)
{
    QTest::mouseMove(user.window().windowHandle(), point);
    user.settle();
}

int pixelsLike(const QImage& image, QRect area, const QColor& colour)
{
    int count = 0;
    area &= image.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            const int distance = std::abs(pixel.red() - colour.red()) + std::abs(pixel.green() - colour.green())
                                 + std::abs(pixel.blue() - colour.blue());
            count += distance < 60 ? 1 : 0;
        }
    }
    return count;
}

QImage pictureOf(WindowDriver& user)
{
    return user.scene().viewport()->grab().toImage();
}

QRect around(QPoint centre, int reach)
{
    return {centre - QPoint(reach, reach), centre + QPoint(reach, reach)};
}

} // namespace

/// How the window shares out its room, and how the scene is looked at.
class RoomTest : public QObject {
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

    void everyScenePaintsAllOfItsView()
    {
        WindowDriver user;
        const auto paintedOver = [&user](const QColor& earlier) {
            QImage picture(user.scene().viewport()->size(), QImage::Format_RGB32);
            picture.fill(earlier);
            user.scene().viewport()->render(&picture, {}, {}, QWidget::DrawChildren);
            return picture;
        };
        for (const char* scenario : {"{'scene': 'disks'}", "{'scene': 'disks', 'parameters': {'walls': false}}",
                                     "{'scene': 'sponge'}", "{'scene': 'bench'}", "{'scene': 'billiards'}"}) {
            user.open(json(scenario));
            for (const double zoom : {1.0, 1.3, 8.0}) {
                user.scene().zoomBy(zoom);
                QVERIFY2(paintedOver(Qt::red) == paintedOver(Qt::green), scenario);
            }
        }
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
            QVERIFY(user.window().documents().open(name));
            for (user.settle(); !controller.lesson()->isOver(); user.key(Qt::Key_PageDown)) {
                QCOMPARE(user.window().size(), size);
                const QWidget& banner = user.find("lesson");
                QCOMPARE(banner.height(), banner.heightForWidth(banner.width()));
                for (const Plot& plot : chart.chartLayout().plots) {
                    if (chart.isVisible() && plot.area.height() < 110)
                        tooLow.append(
                            QStringLiteral("%1 %2: %3").arg(name).arg(controller.place() + 1).arg(plot.area.height()));
                }
            }
        }
        QVERIFY2(tooLow.isEmpty(), qPrintable(tooLow.join(", ")));
    }

    void thePlaygroundRemembersItsSceneAndANewcomerIsPointedOnce()
    {
        WindowDriver user;
        QVERIFY(user.find("lessons-hint").isVisible() && !user.find("group").isVisible());
        user.chooseScene("sponge");
        QVERIFY(!user.find("lessons-hint").isVisible());
        QCOMPARE(user.find<QTabBar>("group").count(), 3);
        user.chooseScene("billiards");
        user.clickTab("scenes", "Playground");
        QCOMPARE(user.simulation().scene().key(), "sponge");
        user.reopen();
        QVERIFY(!user.window().findChild<QWidget*>("lessons-hint"));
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
        enter(user, 1, 0, "3");
        QCOMPARE(cell(user, 1, 0), "3.00");
        user.click("start-here");
        QCOMPARE(user.simulation().time(), 0.0);
        QCOMPARE(user.simulation().balls()[0].position.x, 2.1875);
        QCOMPARE(user.simulation().balls()[1].mass, 3.0);
        QVERIFY(!user.find("start-here").isVisible());
    }

    void noCardIsCutThroughALine()
    {
        WindowDriver user({1280, 720});
        user.play(1.5);
        QScrollBar& bar = *formulasOf(user).verticalScrollBar();
        const Theme& theme = user.workspace().drawStyle().theme;
        for (int offset = 0; offset < 400; offset += 7) {
            bar.setValue(offset);
            const QImage image = formulasOf(user).viewport()->grab().toImage();
            QVERIFY(pixelsLike(image, image.rect(), theme.text) > 100);
            for (const int y : {0, image.height() - 1}) {
                for (const QColor& ink : {theme.text, theme.quietText})
                    QCOMPARE(pixelsLike(image, {0, y, image.width(), 1}, ink), 0);
            }
        }
    }

    void theTrackUsesSchoolNotation()
    {
        WindowDriver user;
        user.open(onTrack());
        QVERIFY(user.workspace().renderContext().showsValues());
        user.click("next-collision");
        QCOMPARE(formulasOf(user).widget()->childAt(0, 0)->objectName(), "before_after");
        QVERIFY(cardText(user, "school_momentum").contains("before:2.00⋅3.00+1.00⋅0=6.00"));
        QVERIFY(cardText(user, "school_momentum").contains("after:2.00⋅1.50+1.00⋅3.00=6.00"));
        QVERIFY(cardText(user, "school_restitution").contains("(3.00−1.50)/(3.00−0)=0.500"));
        QVERIFY(cardText(user, "school_impulse").contains("2.00⋅1.50−2.00⋅3.00=−3.00"));
        QVERIFY(cardText(user, "school_energy").contains("9.00−6.75=2.25"));
        for (const QString& id : allCardIds()) {
            // A column vector reads "(x; y)".
            QVERIFY2(!cardText(user, id).contains(QRegularExpression("\\d;−?\\d")), qPrintable(id));
        }
        user.choose("overlay-vector_formulas");
        QVERIFY(cardText(user, "normal").contains("(1.00;0)") && cardText(user, "school_momentum").isEmpty());
    }

    void yUpReachesTheTableAndTheFormulas()
    {
        WindowDriver user;
        user.open(json("{'scene': 'disks', 'parameters': {'gravity': 10}, 'balls': [{'position': [2, 1]}]}"));
        user.choose("y-up");
        user.play(0.5);
        QVERIFY(cardText(user, "free_flight").contains("(0;−10.0)⋅0.500^2=(2.000;2.750)"));
        user.click("edit");
        QCOMPARE(cell(user, 0, 3), "2.75");
        QCOMPARE(cell(user, 0, 5), "−5.00");
        enter(user, 0, 3, "1.5");
        enter(user, 0, 5, "2");
        QCOMPARE(user.simulation().balls()[0].position.y, 3.5);
        QCOMPARE(user.simulation().balls()[0].velocity.y, -2.0);
    }

    void theCentreOfMassFrameIsATrueChangeOfFrame()
    {
        WindowDriver user;
        user.open(onTrack());
        user.choose("centre-of-mass-frame");
        // The centre moves at 2 m/s, so B moves to the left on the screen, and its arrow must say so.
        const auto ballB = [&] { return user.simulation().balls()[1]; };
        const double before = user.scene().camera().centreOf(ballB()).x();
        user.play(0.25);
        const Camera camera = user.scene().camera();
        CHECK_NEAR((camera.centreOf(ballB()).x() - before) / camera.scale, -2 * 0.25, 1e-9);
        CHECK_NEAR((camera.arrowTip(ballB()) - camera.centreOf(ballB())).x() / camera.scale / camera.arrowTime, -2,
                   1e-9);
        QCOMPARE(user.find<QLabel>("status-energy").text(), "Kinetic energy 3.00 J");
        user.play(0.5);
        QVERIFY(cardText(user, "school_momentum").contains("before:2.00⋅1.00+1.00⋅(−2.00)=0"));
        user.click("edit");
        QCOMPARE(cell(user, 2, 6), "0.00");
        enter(user, 1, 4, "2");
        QCOMPARE(cell(user, 1, 4), "2.00");
        QCOMPARE(cell(user, 2, 6), "0.00");
    }

    void anEarlierImpactIsWrittenInTheFrameOfItsOwnTime()
    {
        WindowDriver user;
        // Momentum 6 kg·m/s of 4 kg while A and B meet; C then turns round at the wall.
        user.open(json("{'scene': 'disks', 'parameters': {'gravity': 0, 'track': true, 'restitution': 1}, 'balls': ["
                       "{'position': [1, 2.5], 'velocity': [2, 0], 'mass': 2}, {'position': [2, 2.5], 'mass': 1},"
                       "{'position': [6.5, 2.5], 'velocity': [2, 0], 'mass': 1}]}"));
        user.choose("centre-of-mass-frame");
        user.play(1);
        QCOMPARE(user.simulation().run().engine().ledger().wallCollisions, 1U);
        QVERIFY(cardText(user, "school_momentum").contains("before:2.00⋅0.500+1.00⋅(−1.50)=−0.500"));
        QVERIFY(cardText(user, "school_wall").contains("−1.00⋅2.00=−2.00"));
        QVERIFY(cardText(user, "school_wall").contains("observeratrest"));
    }

    void theSceneZoomsAboutThePointerAndPans()
    {
        WindowDriver user;
        user.open(headOn());
        QWidget& view = *user.scene().viewport();
        const double scale = user.scene().camera().scale;
        const QPoint pointer = user.pixelOf({3, 1.5});
        const Vec2 under = user.scene().camera().unmap(pointer);
        QWheelEvent wheel(pointer, view.mapToGlobal(pointer), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        user.settle();
        CHECK_NEAR(user.scene().camera().scale / scale, 1.44, 1e-9);
        QCOMPARE(user.pixelOf(under), pointer);
        user.drag(view, pointer, pointer + QPoint(60, 24));
        QCOMPARE(user.pixelOf(under), pointer + QPoint(60, 24));
        user.key(Qt::Key_0);
        QCOMPARE(user.scene().camera().scale, scale);
    }

    void aTableTennisBallDroppedFromAMetreFillsTheView()
    {
        WindowDriver user({1280, 720});
        user.open(json("{'scene': 'disks', 'balls': [{'position': [4, 3.98], 'radius': 0.02, 'mass': 0.0027}]}"));
        const auto shareOfDrop = [&] { return user.scene().camera().scale * 1.04 / user.scene().height(); };
        user.choose("scene-fit-balls");
        QVERIFY(shareOfDrop() > 0.85 && shareOfDrop() < 1);

        user.click("edit");
        user.type("box-height", "1,1");
        CHECK_NEAR(user.simulation().run().engine().heightOf(user.simulation().balls()[0]), 1, 1e-12);
        user.type("box-width", "0.6");
        QVERIFY(user.simulation().run().engine().extent() == Vec2({0.6, 1.1}));
        CHECK_NEAR(user.simulation().run().engine().heightOf(user.simulation().balls()[0]), 1, 1e-12);
        QVERIFY(shareOfDrop() > 0.8 && shareOfDrop() < 1);
        QVERIFY(user.find("next-collision").width() >= user.find("next-collision").sizeHint().width());

        user.type("box-width", "0.03");
        QVERIFY(!user.notice().isEmpty());
        QCOMPARE(user.find<QLineEdit>("box-width").text(), "0.6");
        user.click("undo");
        QCOMPARE(user.find<QLineEdit>("box-width").text(), "8");
    }

    void theRulerAndTheProtractorSnapToBalls()
    {
        WindowDriver user;
        user.open(
            json("{'scene': 'disks', 'balls': [{'position': [1, 1]}, {'position': [5, 1]}, {'position': [5, 4]}]}"));
        const ViewState& view = user.workspace().view();
        const auto lay = [&](const std::vector<Vec2>& grips, const std::vector<Vec2>& places) {
            for (std::size_t grip = 0; grip < places.size(); ++grip)
                user.drag(*user.scene().viewport(), user.pixelOf(grips[grip]),
                          user.pixelOf(places[grip]) + QPoint(2, -2));
        };
        user.choose("ruler");
        lay(view.ruler, {{1, 1}, {5, 4}});
        QCOMPARE(rulerReading(view.ruler), "5.00 m");
        QVERIFY(user.scene().accessibleDescription().contains("5.00 m"));
        user.key(Qt::Key_M);
        user.key(Qt::Key_Right);
        QVERIFY(view.ruler[0].x > 1 && view.ruler[0].y == 1);
        user.choose("ruler");
        user.choose("protractor");
        lay(view.protractor, {{5, 1}, {1, 1}, {5, 4}});
        QCOMPARE(protractorReading(view.protractor), "36.9°");
        QVERIFY(user.simulation().balls()[0].position.xy() == Vec2({1, 1}));
    }

    void theSceneMarksThePairOfTheFormulasAndFlashes()
    {
        WindowDriver user({1280, 720});
        user.open(
            json("{'scene': 'disks', 'parameters': {'gravity': 0, 'restitution': 1}, 'balls': [{'position': [2, 2.5], "
                 "'velocity': [3, 0]}, {'position': [3.86, 2.5]}, {'position': [6, 1]}]}"));
        const QColor gold(0xFFD84A);
        const auto goldAt = [&](Vec2 place, int reach) {
            return pixelsLike(pictureOf(user), around(user.pixelOf(place), reach), gold);
        };
        const auto isRinged = [&](std::size_t ball) {
            return goldAt(user.simulation().balls()[ball].position.xy(), 20) > 40;
        };
        QVERIFY(!isRinged(0) && !isRinged(1));
        user.key(Qt::Key_3);
        user.play(0.52);
        QVERIFY(goldAt({3.68, 2.5}, 15) > 10);
        user.play(0.4);
        QCOMPARE(goldAt({3.68, 2.5}, 15), 0);
        QVERIFY(!isRinged(0));
        user.key(Qt::Key_1);
        QVERIFY(isRinged(0) && isRinged(1) && !isRinged(2));
    }

    void aHeavierBallHasAThickerRim()
    {
        WindowDriver user({1280, 720});
        user.open(json(
            "{'scene': 'disks', 'view': {'values': false, 'overlays': []}, 'parameters': {'radius': 0.5}, 'balls': ["
            "{'position': [2, 2], 'mass': 1}, {'position': [6, 2], 'mass': 5}]}"));
        const auto rimOf = [&](std::size_t ball) {
            const Theme& theme = user.workspace().drawStyle().theme;
            const QPoint edge = user.pixelOf(user.simulation().balls()[ball].position.xy() - Vec2{0.5, 0});
            return pixelsLike(pictureOf(user), {edge, QSize(12, 1)}, blend(theme.series[ball], theme.text, 0.3));
        };
        QVERIFY(rimOf(0) > 0 && rimOf(1) > 2 * rimOf(0));
    }

    void aSpringJoinsABallToItsHome()
    {
        WindowDriver user({1280, 720});
        user.open(
            json("{'scene': 'sponge', 'view': {'values': false}, 'balls': [{'position': [6, 2], 'home': [2, 2]}]}"));
        const auto inkBetween = [&] {
            return pixelsLike(pictureOf(user), around(user.pixelOf({4, 2}), 30),
                              user.workspace().drawStyle().theme.line);
        };
        QVERIFY(inkBetween() > 10);
        user.type("field-spring", "0");
        QCOMPARE(inkBetween(), 0);
    }
};

QTEST_MAIN(RoomTest)
#include "RoomTest.moc"
