#include "physics/bench/BenchScene.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/scenario/Starts.h"
#include "physics/model/series/SpanReading.h"
#include "tests/support/Checks.h"
#include "tests/support/PanelContents.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/render/chart/ChartContent.h"

#include <QComboBox>
#include <QSlider>
#include <QTableWidget>

using namespace carom;
using namespace carom::test;

namespace {

class Teacher : public WindowDriver {
public:
    Teacher()
    {
        chooseScene("bench");
        simulation().playback().setPlaying(false);
    }

    void chooseStart(const QString& name)
    {
        QTest::mouseClick(&find<QComboBox>("starts"), Qt::LeftButton);
        QTableWidget& gallery = *qobject_cast<QTableWidget*>(QApplication::activePopupWidget());
        for (int cell = 0; cell < gallery.rowCount() * gallery.columnCount(); ++cell) {
            const QTableWidgetItem* item = gallery.item(cell % gallery.rowCount(), cell / gallery.rowCount());
            if (item && item->data(Qt::UserRole) == name) {
                QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.visualItemRect(item).center());
                break;
            }
        }
        activate();
    }

    void edit(const QByteArray& scenario)
    {
        open(json(scenario));
        click("edit");
    }

    void dragInScene(Vec2 from, Vec2 to) { drag(scene(), pixelOf(from), pixelOf(to)); }
    const Run& run() { return simulation().run(); }
    Apparatus apparatus() { return bench::apparatusOf(run().engine()); }

    /// What the chart shades.
    double shadedArea()
    {
        const ViewState& view = workspace().view();
        const ChartSpan span = view.span.value_or(ChartSpan());
        const Series series = ChartContent::of(run(), {}, view, {}).runs.back().series(span.curve, view.frame);
        return SpanReading::of(series, span.time).value_or(SpanReading()).area;
    }

    /// Lets frames of a fiftieth of a second pass until the run pauses, and returns the time that they took.
    Seconds watch()
    {
        int frames = 0;
        for (; simulation().playback().isPlaying() && frames < 1000; ++frames)
            simulation().playback().advanceFrame(0.02);
        settle();
        return 0.02 * frames;
    }
};

constexpr auto oneBall = "{'scene': 'bench', 'box': [4, 3], 'parameters': {'track': false, 'gravity': 9.81},"
                         "'balls': [{'id': 'A', 'position': [1, 1.5], 'radius': 0.2, 'mass': 1}]}";

} // namespace

class BenchWindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyStartOpensFromTheListAndPlaysToItsEnd()
    {
        Teacher teacher;
        QCOMPARE(teacher.simulation().title(), "Two carts");
        QCOMPARE(startNames().size(), 23);
        for (const QString& name : startNames()) {
            teacher.chooseStart(name);
            QCOMPARE(teacher.find<QComboBox>("starts").currentData().toString(), name);
            QCOMPARE(teacher.simulation().playback().isPlaying(), name != "empty-bench");
            if (name == "empty-bench")
                continue;
            teacher.watch();
            QVERIFY2(teacher.simulation().playback().hasEnded(), qPrintable(name));
            const QStringList withoutImpact = {"skid-marks", "buffer-spring", "rolling-race"};
            QVERIFY2(teacher.run().events().empty() == withoutImpact.contains(name), qPrintable(name));
            const Ledger ledger = teacher.run().engine().ledger();
            CHECK_NEAR(ledger.error(), 0, 1e-6 * (ledger.initial + ledger.work));
            const Camera camera = teacher.scene().camera();
            for (const BallState& ball : teacher.simulation().balls())
                QVERIFY2(camera.area.contains(camera.centreOf(ball)), qPrintable(name));

            // What is saved opens as the same experiment, with the same sliders.
            const Scenario saved = ScenarioReader::read(writeScenario(teacher.workspace().scenarioToSave())).scenario;
            QVERIFY(saved.experiment == teacher.run().experiment());
            QVERIFY(saved.view.sliders == ScenarioReader::read(startFile(name)).scenario.view.sliders);
        }
    }

    void everySliderOfEveryStartReachesBothEnds()
    {
        Teacher teacher;
        for (const QString& name : startNames()) {
            teacher.chooseStart(name);
            const Scenario start = teacher.simulation().scenario();
            for (const Variable& variable : start.view.sliders.value_or(std::vector<Variable>())) {
                QSlider& slider = teacher.find<QSlider>("slider-" + QString::fromStdString(variable.text()));
                std::set<std::optional<double>> values;
                for (const Qt::Key end : {Qt::Key_Home, Qt::Key_End}) {
                    QTest::keyClick(&slider, end);
                    values.insert(variable.valueIn(teacher.run().experiment(), teacher.workspace().view().frame));
                }
                QVERIFY2(values.size() == 2 && teacher.notice().isEmpty(),
                         qPrintable(name + ' ' + slider.objectName() + teacher.notice()));
                teacher.simulation().restore({start});
            }
        }
    }

    void theCurvesFollowACartsSliderAndUndoTakesItBack()
    {
        Teacher teacher;
        teacher.type("field-B.mass", "4");
        QVERIFY(teacher.simulation().time() == 0 && teacher.run().end() > 0.7);
        CHECK_NEAR(teacher.run().events().at(0).event.after[1].velocity.x, 1.5 * 0.9, 1e-8);
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.simulation().balls()[1].mass, 2);
        QCOMPARE(teacher.find<QLineEdit>("field-B.mass").text(), "2.00");
    }

    void aRefusalCallsANumberByItsTitle()
    {
        Teacher teacher;
        teacher.chooseStart("missing-velocity");
        teacher.type("field-A.velocity_after", "-5");
        QVERIFY2(teacher.notice().contains("“A: Velocity afterwards (m/s)” must be from"),
                 qPrintable(teacher.notice()));
    }

    void aTypedProblemIsAnsweredAtOnceAndARefusalLosesNothing()
    {
        Teacher teacher;
        teacher.type("field-A.mass", "1200");
        teacher.type("field-A.velocity_x", "300");
        teacher.type("field-B.mass", "600");
        teacher.type("field-restitution", "0.5");
        QVERIFY(cardInView(teacher, "before_after").contains("300150"));
        const Scenario typed = teacher.simulation().scenario();
        teacher.type("field-B.mass", "-1");
        QVERIFY(teacher.notice().contains("must be from") && teacher.simulation().scenario() == typed);
        const Seconds watched = teacher.watch();
        QVERIFY(watched > 1 && watched < 3.1);
        CHECK_NEAR(teacher.simulation().balls()[1].velocity.x, 300, 1e-4 * 300);

        // The slider has followed the typed value, so its next step is a small one.
        QTest::keyClick(&teacher.find<QSlider>("slider-A.velocity_x"), Qt::Key_Right);
        CHECK_NEAR(teacher.simulation().balls()[0].velocity.x, 305, 1e-9);
    }

    void aTypedDurationStaysUntilItIsHandedBack()
    {
        Teacher teacher;
        QVERIFY(!teacher.find("refit").isVisible());
        teacher.type("run-duration", "4");
        teacher.type("field-A.velocity_x", "0.1");
        QCOMPARE(teacher.simulation().duration(), 4);
        teacher.click("refit");
        QVERIFY(teacher.simulation().duration() > 8);
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.find<QLineEdit>("run-duration").text(), "4");
        teacher.open(writeScenario(teacher.workspace().scenarioToSave()));
        teacher.type("field-A.velocity_x", "3");
        QCOMPARE(teacher.simulation().duration(), 4);
    }

    void thePictureStandsStillUnderASlider()
    {
        for (const char* name : {"slider-A.mass", "slider-A.velocity_x", "slider-B.mass", "slider-restitution"}) {
            Teacher teacher;
            const auto picture = [&teacher] {
                QList<QPoint> places;
                for (const BallState& ball : teacher.simulation().balls())
                    places << teacher.pixelOf(ball.position.xy())
                           << teacher.pixelOf(ball.position.xy() + Vec2{ball.radius, 0});
                return places;
            };
            teacher.simulation().restart();
            const QList<QPoint> before = picture();
            QSlider& slider = teacher.find<QSlider>(name);
            slider.setSliderDown(true);
            for (int position = 0; position <= slider.maximum(); position += 7) {
                slider.setValue(position);
                teacher.settle();
                QCOMPARE(picture(), before);
            }
        }
    }

    void aNewCartIsLikeItsNeighbourAndIsCalledACart()
    {
        Teacher teacher;
        teacher.watch();
        QCOMPARE(teacher.find<QAction>("edit").text(), "Edit carts");
        teacher.click("edit");
        QCOMPARE(teacher.simulation().time(), 0);
        teacher.click("add");
        const BallState added = teacher.simulation().balls().at(2);
        QVERIFY(added.mass == 2 && added.radius == teacher.simulation().balls()[1].radius);
        teacher.click("track");
        QCOMPARE(teacher.find<QAction>("edit").text(), "Edit balls");
    }

    void aBallThatIsDroppedOnASlopeSettlesOntoIt()
    {
        Teacher teacher;
        teacher.edit(QByteArray(oneBall).insert(1, "'barriers': [{'points': [[2, 1], [4, 2]]}],"));
        teacher.dragInScene({1, 1.5}, {3, 1.42});
        const Vec2 place = teacher.simulation().balls()[0].position.xy();
        CHECK_NEAR(cross(place - Vec2{2, 1}, unit(Vec2{2, 1})), 0.2, 1e-9);
        CHECK_NEAR(place.x, 3.05, 0.05);
        QVERIFY(teacher.notice().isEmpty());
    }

    void nextCollisionPlaysAnyContactSlowlyAndShadesItsImpulse_data()
    {
        QTest::addColumn<QString>("stiffness");
        QTest::newRow("0.36 s") << "100";
        QTest::newRow("36 µs") << "1e10";
    }

    void nextCollisionPlaysAnyContactSlowlyAndShadesItsImpulse()
    {
        QFETCH(const QString, stiffness);
        Teacher teacher;
        teacher.type("field-stiffness", stiffness);
        teacher.watch();
        teacher.click("next-collision"); // The run has ended, so the search starts from the beginning.
        const Seconds watched = teacher.watch();
        QVERIFY(watched > 3 && watched < 4);

        const Event contact = teacher.simulation().playback().frozen().value_or(NumberedEvent()).event;
        QCOMPARE(contact.time, teacher.simulation().time());
        CHECK_NEAR(teacher.shadedArea(), contact.after[1].momentum().x, 2e-3);
        CHECK_NEAR(teacher.shadedArea(), 3.6, 2e-3);
        const Range zoom = teacher.workspace().view().zoom.value_or(Range());
        CHECK_NEAR((zoom.high - zoom.low) / contact.duration, 1.6, 1e-6);

        teacher.click("step-back");
        QVERIFY(teacher.simulation().balls()[1].force.x > 0 && teacher.shadedArea() < 3.6);
        teacher.click("play");
        teacher.watch();
        teacher.play(0.1);
        QVERIFY(!teacher.workspace().view().zoom && !teacher.workspace().view().span);
    }

    void aRewindAndAFileReturnToTheSameBitsInMidContact()
    {
        Teacher teacher;
        teacher.simulation().playback().seek(0.52);
        teacher.settle();
        QVERIFY(teacher.simulation().apply(SetParameters{{{"stiffness", 500}}}));
        teacher.play(0.02);
        QCOMPARE(teacher.apparatus().contacts.size(), 1U);
        const Seconds time = teacher.simulation().time();
        const QByteArray state = fingerprint(teacher.run());

        teacher.play(0.5);
        teacher.simulation().playback().seek(time);
        teacher.settle();
        QCOMPARE(fingerprint(teacher.run()), state);
        QCOMPARE(fingerprint(runOf(scenarioOf(writeScenario(teacher.simulation().scenario())).experiment, time)),
                 state);
    }

    void aStringIsDrawnMovedAndRemoved()
    {
        Teacher teacher;
        teacher.edit(oneBall);
        const Metres pixel = 2 / teacher.scene().camera().scale;
        teacher.click("draw-string");
        teacher.dragInScene({1, 1.5}, {2, 0.5});
        CHECK_NEAR(teacher.apparatus().strings.at(0).string.length, std::sqrt(2), pixel);
        teacher.dragInScene({2, 0.5}, {2, 1.5});
        const StringSpec string = teacher.apparatus().strings.at(0).string;
        CHECK_NEAR(string.length, 1, pixel);

        // The ball swings on its string, and does not leave it.
        teacher.dragInScene({1, 1.5}, {2, 2.75});
        CHECK_NEAR(length(teacher.simulation().balls()[0].position.xy() - Vec2{2, 2.5}), 0, 2 * pixel);
        teacher.type("string-length", "0,5");
        CHECK_NEAR(length(teacher.simulation().balls()[0].position.xy() - string.anchor), 0.5, 1e-9);
        teacher.click("cut");
        QVERIFY(teacher.apparatus().strings.empty());
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.apparatus().strings.size(), 1U);
    }

    void aBarrierIsDrawnContinuedMovedAndRemoved()
    {
        Teacher teacher;
        teacher.edit(oneBall);
        const Metres pixel = 2 / teacher.scene().camera().scale;
        teacher.click("draw-barrier");
        teacher.dragInScene({0.5, 1.5}, {1.5, 1.5});
        QVERIFY(teacher.notice().contains("overlaps a barrier") && teacher.apparatus().barriers.empty());
        teacher.dragInScene({0.5, 2}, {2, 2.5});
        teacher.dragInScene({2, 2.5}, {3, 2.5});
        teacher.click("draw-barrier");
        QCOMPARE(teacher.apparatus().barriers.at(0).points.size(), 3U);

        teacher.dragInScene({3, 2.5}, {3, 2});
        teacher.dragInScene({1.25, 2.25}, {1.25, 2.5});
        CHECK_NEAR(length(teacher.apparatus().barriers.at(0).points.back() - Vec2{3, 2.25}), 0, 2 * pixel);
        teacher.type("own-field-restitution", "0");
        teacher.play(1);
        QCOMPARE(teacher.run().events().at(0).event.restitution, 0.0);

        teacher.click("edit"); // Play has closed it.
        teacher.scene().setFocus();
        teacher.key(Qt::Key_Delete);
        QVERIFY(teacher.apparatus().barriers.empty());
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.apparatus().barriers.size(), 1U);
    }

    void aBlockSlidesDownADrawnRampSticksAndSkids()
    {
        Teacher teacher;
        teacher.chooseStart("empty-bench");
        teacher.type("field-restitution", "0");
        teacher.type("field-friction", "0.25");
        teacher.watch(); // A typed value starts the run.
        QVERIFY(teacher.simulation().time() > 0);
        teacher.click("edit");
        QCOMPARE(teacher.simulation().time(), 0.0);
        teacher.click("draw-arc");
        teacher.dragInScene({0.5, 1}, {2, 2.5});
        teacher.type("own-field-friction", "0");
        for (const Vec2 place : {Vec2{0.75, 1.5}, Vec2{2.5, 2.4}})
            QTest::mouseDClick(teacher.scene().viewport(), Qt::LeftButton, {}, teacher.pixelOf(place));
        QCOMPARE(teacher.notice(), "");
        const std::vector<BallState> start = teacher.simulation().balls();
        QCOMPARE(start.size(), 2U);

        teacher.click("play");
        teacher.watch();
        // A also slides on the rough floor from the foot of the ramp to B.
        const Metres foot = teacher.apparatus().barriers.at(0).points.front().x;
        const Metres height =
            start[1].position.y - start[0].position.y - 0.25 * (start[1].position.x - 2 * start[1].radius - foot);
        CHECK_NEAR(teacher.simulation().balls()[1].position.x - start[1].position.x, height / 4 / 0.25, 0.005);
        QCOMPARE(teacher.run().engine().ledger().collisions(), 1U);
        QVERIFY(teacher.run().engine().isAtRest());
    }

    void aSpringAndARopeAreDrawnEditedAndRemoved()
    {
        Teacher teacher;
        teacher.edit(
            "{'scene': 'bench', 'box': [6, 1], 'balls': [{'id': 'A', 'position': [2, 0.5], 'radius': 0.3, 'mass': 1},"
            "{'id': 'B', 'position': [4, 0.5], 'radius': 0.3, 'mass': 1}]}");
        teacher.click("draw-spring");
        teacher.dragInScene({0.5, 0.52}, {2, 0.5});
        teacher.type("spring-stiffness", "25");
        teacher.type("spring-length", "1.75");
        teacher.click("pushes-only");
        teacher.dragInScene({0.5, 0.5}, {1, 0.5});
        const SpringSpec spring = teacher.apparatus().springs.at(0).spring;
        QVERIFY(spring.stiffness == 25 && spring.length == 1.75 && spring.pushesOnly && spring.ends[0].ball == "A");
        CHECK_NEAR(length(spring.ends[1].point - Vec2{1, 0.5}), 0, 0.02);
        teacher.type("spring-stiffness", "-3");
        QVERIFY(teacher.notice().contains("out of range") && teacher.apparatus().springs.at(0).spring == spring);

        teacher.click("draw-string");
        teacher.dragInScene({2, 0.5}, {4, 0.5});
        teacher.type("string-length", "2.5");
        QVERIFY(teacher.apparatus().strings.at(0).string == (StringSpec{{}, 2.5, "B"}));
        QVERIFY(scenarioOf(writeScenario(teacher.workspace().scenarioToSave())).experiment
                == teacher.run().experiment());

        teacher.scene().setFocus();
        teacher.key(Qt::Key_Delete);
        QVERIFY(teacher.apparatus().strings.empty());
        teacher.key(Qt::Key_G);
        teacher.key(Qt::Key_Delete);
        QVERIFY(teacher.apparatus().springs.empty());
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.apparatus().springs.size(), 1U);
    }

    void theKeyboardAloneAddsASpringAndAnArcAndMakesAHoop()
    {
        Teacher teacher;
        teacher.edit(oneBall);
        for (const char* pen : {"draw-spring", "draw-arc"}) {
            teacher.find<QAction>(pen).trigger();
            teacher.scene().setFocus();
            teacher.key(Qt::Key_N);
            teacher.key(Qt::Key_Return);
            teacher.key(Qt::Key_Right);
        }
        QVERIFY(teacher.apparatus().springs.at(0).places[1].x > 1 && teacher.apparatus().barriers.at(0).isArc);
        teacher.key(Qt::Key_N);
        QTest::keyClick(&teacher.find<QComboBox>("inertia"), Qt::Key_End);
        teacher.type("spin", "5");
        // The window's y points up, so its anticlockwise is the engine's negative sense.
        QVERIFY(teacher.simulation().balls()[0].inertia == 1 && teacher.simulation().balls()[0].spin.z == -5);
    }

    void theKeyboardAloneBuildsAPendulumAndGivesItsOwnBumper()
    {
        Teacher teacher;
        teacher.edit(oneBall);
        teacher.find<QAction>("draw-string").trigger();
        teacher.scene().setFocus();
        teacher.key(Qt::Key_N);
        teacher.key(Qt::Key_Return);
        teacher.key(Qt::Key_Right);
        QVERIFY(teacher.apparatus().strings.at(0).string.anchor.x > 1);

        teacher.type("own-field-stiffness", "1e21");
        QVERIFY(teacher.notice().contains("out of range"));
        teacher.type("own-field-stiffness", "500");
        QCOMPARE(teacher.run().engine().describeBalls()[0].properties["stiffness"].as<double>(), 500);
        teacher.click("own-stiffness");
        QVERIFY(!teacher.run().engine().describeBalls()[0].properties.find("stiffness"));
    }
};

QTEST_MAIN(BenchWindowTest)
#include "BenchWindowTest.moc"
