#include "physics/billiards/BilliardsScene.h"
#include "tests/support/WindowDriver.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/scenes/SceneList.h"
#include "ui/scenes/billiards/ShotPaths.h"
#include "ui/scenes/billiards/Shots.h"

#include <QComboBox>
#include <QTranslator>
#include <QTreeView>

using namespace carom;

namespace {

constexpr auto twoBalls = R"({"scene": "billiards", "parameters": {"rack": "two_balls"}})";

/// Makes every text a third longer, as German does.
class LongWords : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*note*/, int /*count*/) const override
    {
        const QString text = QString::fromUtf8(source);
        return text + text.left(text.size() / 3).remove(u'%').remove(u'&');
    }
};

class Player : public test::WindowDriver {
public:
    explicit Player(const QByteArray& scenario = twoBalls, QSize size = {1024, 768})
        : WindowDriver(size)
    {
        open(scenario);
        scene().setFocus();
    }

    const Experiment& experiment() { return simulation().run().experiment(); }
    Strike opening() { return openingStrike(experiment()).value(); }
    BallState ball(std::size_t place) { return simulation().balls().at(place); }
    QString field(const char* key) { return find<QLineEdit>(QStringLiteral("field-") + key).text(); }
    QString button() { return find<QAbstractButton>("strike").text(); }
    QImage picture() { return scene().grab().toImage(); }

    void tap(Vec2 place)
    {
        QTest::mouseClick(scene().viewport(), Qt::LeftButton, {}, pixelOf(place));
        settle();
    }

    void shoot()
    {
        click("strike");
        pass(60);
    }

    void pickNext(const char* list)
    {
        QTest::keyClick(&find<QComboBox>(list), Qt::Key_Down);
        settle();
    }
};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void aimsWithMouseAndKeys()
    {
        Player player;
        player.tap(player.ball(0).position.xy() + Vec2{0.4, 0.4});
        CHECK_NEAR(player.field("aim").toDouble(), 45, 0.5);
        player.tap(player.ball(1).position.xy());
        QCOMPARE(player.field("aim"), "90");
        player.key(Qt::Key_Left);
        player.key(Qt::Key_Right, Qt::ShiftModifier);
        player.key(Qt::Key_Down);
        player.type("field-elevation", "5");
        player.scene().setFocus();
        player.key(Qt::Key_Return);
        QVERIFY(player.simulation().playback().isPlaying());
        QVERIFY(player.opening() == (Strike{.speed = 2.9, .aim = 90.9, .elevation = 5}));
    }

    void theTrailsFadeOnceTheNextShotIsAimed()
    {
        Player player;
        player.choose("overlay-preview");
        const Vec2 onFirstPath = player.ball(0).position.xy() + Vec2{0, 0.05};
        const auto contrastOfTrail = [&player, onFirstPath,
                                      cloth = player.picture().pixelColor(player.pixelOf(onFirstPath + Vec2{0.1, 0}))] {
            return contrast(player.picture().pixelColor(player.pixelOf(onFirstPath)), cloth);
        };
        player.shoot();
        QVERIFY(contrastOfTrail() > 2.5);
        player.type("field-aim", "0"); // Across the trail, so that the cue does not lie on it.
        QVERIFY(contrastOfTrail() < 1.6);
        player.click("strike");
        player.pass(0.1);
        QVERIFY(!player.workspace().view().hasFadedTrails);
    }

    /// Brightness is all that is asked of the viewer here, so this holds for any colour blindness.
    void everyBallIsOutlinedAgainstTheClothByBrightnessAlone()
    {
        QByteArrayList balls;
        for (int place = 0; place < 15; ++place)
            balls.append(QStringLiteral(R"({"id": "%1", "position": [%2, %3]})")
                             .arg(place + 1)
                             .arg(0.2 + 0.28 * (place % 3))
                             .arg(0.3 + 0.07 * (place - place % 3))
                             .toUtf8());
        Player player(
            R"({"scene": "billiards", "view": {"overlays": []}, "balls": [{"id": "cue", "position": [0.5, 1.8]}, )"
                + balls.join(',') + "]}",
            {1366, 768});
        player.type("field-aim", "270"); // The cue then points away from the other balls.
        for (int theme = 0; theme < 2; ++theme, player.choose("dark")) {
            const QImage picture = player.picture();
            const Camera camera = player.scene().camera();
            for (const BallState& ball : player.simulation().balls()) {
                const QColor cloth = picture.pixelColor(player.pixelOf(ball.position.xy() + Vec2{0.1, 0.1}));
                for (int degrees = 0; degrees < 360; degrees += 30) {
                    const QLineF ray =
                        QLineF::fromPolar(1, degrees).translated(camera.centreOf(ball) - QPointF(0.5, 0.5));
                    double best = 1;
                    for (int step = -2; step <= 8; ++step)
                        best = std::max(
                            best,
                            contrast(picture.pixelColor(ray.pointAt(ball.radius * camera.scale + step / 4.0).toPoint()),
                                     cloth));
                    QVERIFY2(best >= 3,
                             qPrintable(QStringLiteral("%1 at %2: %3").arg(ball.key).arg(degrees).arg(best)));
                }
            }
        }
    }

    void tipIsPickedOnTheFace()
    {
        Player player;
        QWidget& face = player.find("tip");
        QTest::mouseClick(&face, Qt::LeftButton, {}, QPoint(face.width() / 2 - face.height() / 5, face.height() / 2));
        QVERIFY(!player.find("miscue").isVisible());
        face.setFocus();
        for (int step = 0; step < 8; ++step)
            player.key(Qt::Key_Down);
        QVERIFY(player.find("miscue").isVisible());
        player.key(Qt::Key_Return);
        CHECK_NEAR(player.opening().side, 0.4, 0.051);
        QCOMPARE(player.opening().height, -0.4);
    }

    void runningAnIdleTableStrikes_data()
    {
        QTest::addColumn<QString>("button");
        for (const char* name : {"play", "step", "next-collision"})
            QTest::newRow(name) << name;
    }

    void runningAnIdleTableStrikes()
    {
        QFETCH(QString, button);
        Player player;
        player.click(button);
        player.pass(0.1);
        QVERIFY(player.simulation().time() > 0);
        QVERIFY(player.ball(0).velocity.y > 0);
    }

    void restartBringsTheStrikeBackForChanging()
    {
        Player player(
            R"({"scene": "billiards", "parameters": {"rack": "one_ball"}, "strike": {"speed": 0.5, "aim": 30}})");
        QCOMPARE(player.field("aim"), "30");
        player.shoot();
        player.type("field-aim", "200");
        player.click("keep");
        QCOMPARE(player.field("aim"), "30");
        QCOMPARE(player.button(), "Strike");
        player.type("field-speed", "0,8");
        QCOMPARE(player.opening().speed, 0.8);
        QVERIFY(player.experiment().actions.empty());
        QCOMPARE(openingStrike(player.simulation().runs().front().experiment).value().speed, 0.5);
    }

    void playsOnAfterAScratchAndSavesTheGame()
    {
        Player player;
        player.type("field-aim", "225");
        player.click("strike");
        player.pass(0.05);
        QCOMPARE(player.button(), "Skip to end");
        player.click("strike");
        QCOMPARE(player.ball(0).motion, Motion::Pocketed);
        QCOMPARE(player.button(), "Place ball");
        player.click("strike");
        player.shoot();
        QCOMPARE(player.ball(0).motion, Motion::Pocketed);
        player.tap({0.3, 0.7});
        CHECK_NEAR(length(player.ball(0).position.xy() - Vec2{0.3, 0.7}), 0, 0.01);
        player.type("field-speed", "0.3");
        player.type("field-aim", "80");
        player.shoot();
        const std::vector<BallState> end = player.simulation().balls();
        QVERIFY(end[0].position.y > 0.9);

        player.expectFileDialog(player.path("game.carom"));
        player.choose("save-as");
        QVERIFY(player.tryToOpen(player.path("game.carom")));
        player.activate();
        player.play(120);
        QVERIFY(player.simulation().balls() == end);
    }

    void newTableOrRackStartsANewGame()
    {
        Player player;
        player.drag(*player.scene().viewport(), player.pixelOf(player.ball(1).position.xy()),
                    player.pixelOf({0.2, 1.2}));
        CHECK_NEAR(length(player.ball(1).position.xy() - Vec2{0.2, 1.2}), 0, 0.01);
        player.click("strike");
        player.pass(0.5);
        player.type("field-restitution", "0.7");
        player.pickNext("choose-table");
        QCOMPARE(player.simulation().time(), 0);
        QVERIFY(!player.simulation().playback().isPlaying());
        QVERIFY(player.ball(1).position.xy() == (Vec2{0.71, 2.13}));
        QCOMPARE(player.parameter("restitution"), 0.7);
        player.shoot();
        player.click("new-rack");
        QCOMPARE(player.simulation().run().end(), 0);
        player.pickNext("choose-rack");
        QCOMPARE(player.simulation().balls().size(), 1);
    }

    void strikesWithoutACueBall()
    {
        Player player(R"({"scene": "billiards", "balls": [{"id": "red", "position": [0.5, 0.5]}]})");
        player.click("strike");
        QCOMPARE(player.opening().ball, "red");

        Player empty(R"({"scene": "billiards", "balls": []})");
        empty.click("strike");
        empty.click("strike");
        QCOMPARE(empty.opening().ball, "cue");
    }

    void previewCanBeHiddenAndSpoilsNothing()
    {
        Player player;
        const QImage withPreview = player.picture();
        player.click("preview");
        QVERIFY(player.picture() != withPreview);
        player.play(0.1);
        const QImage underWay = player.picture();
        player.click("preview");
        QVERIFY(player.workspace().view().overlays.has(Overlay::Preview));
        QCOMPARE(player.picture(), underWay);
    }

    void comparesModelsOnTableAndInExports()
    {
        Player player;
        player.type("field-aim", "60");
        player.shoot();
        player.choose("compare-cushion_model");
        player.joinWorkers();
        QCOMPARE(player.simulation().runs().size(), 4);
        QCOMPARE(openingStrike(player.simulation().runs().back().experiment).value().aim, 60);

        const RenderContext context = player.workspace().renderContext();
        const QByteArray svg = ExportRenderer(context, player.simulation().scenario(), makeScenePainter)
                                   .encode(PictureSubject::Scene, PictureFormat::Svg, {1600, 900});
        QVERIFY(svg.contains(">Han 2005: measured<"));
        QVERIFY(!svg.contains("<image"));
        for (std::size_t run = 0; run < 4; ++run)
            QVERIFY(svg.contains("stroke=\"" + Theme::light().seriesColour(run).name().toUtf8()));
        QVERIFY(player.workspace().view().curves.contains(Quantity::Kinetic));
        player.choose("compare-none");
        QVERIFY(player.workspace().view().curves.contains(Quantity::find("rotation").value()));
        QVERIFY(player.simulation().runs().empty());
    }

    void sweepsTheAimedShot()
    {
        Player player;
        player.expect<QDialog>([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        player.click("sweep");
        player.joinWorkers();
        QVERIFY(!player.simulation().runs().empty());
        for (const ComparedRuns::Curve& curve : player.simulation().comparison().curves())
            QCOMPARE(curve.recording->trails.paths().at(1).back().motion, Motion::Stationary);
        QCOMPARE(openingStrike(player.simulation().runs().front().experiment).value().speed, 3);
    }

    void keptPathsAreWholeAfterARewind()
    {
        Player player;
        player.shoot();
        const Vec2 end = player.ball(0).position.xy();
        player.click("previous-collision");
        player.click("keep");
        player.joinWorkers();
        const Trails& kept = player.simulation().comparison().curves().front().recording->trails;
        QVERIFY(kept.paths().at(0).back().position == end);
    }

    void undoTakesBackAShotAndANewRack()
    {
        Player player;
        player.shoot();
        const std::vector<BallState> first = player.simulation().balls();
        player.shoot();
        QVERIFY(player.simulation().balls() != first);
        player.click("new-rack");
        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.simulation().balls() == first);
        QCOMPARE(player.button(), "Strike");
    }

    void choosingAnEventGoesToIt()
    {
        Player player;
        player.shoot();
        QTreeView& list = player.find<QTreeView>("events");
        QCOMPARE(list.currentIndex().row() + 1, std::ssize(player.simulation().run().events()));
        const QModelIndex impact = list.model()->index(1, 1);
        QCOMPARE(impact.data().toString(), "cue meets 1");
        list.scrollTo(impact);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(impact).center());
        player.settle();
        QCOMPARE(player.simulation().playback().frozen().value().event.kind, EventKind::Ball);
        QCOMPARE(player.simulation().time(), player.simulation().run().events()[1].event.time);
        list.setFocus();
        player.key(Qt::Key_Up);
        QCOMPARE(player.simulation().playback().frozen().value().event.kind, billiards::events::strike);
    }

    void controlsFitWithoutScrolling_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1024") << QSize(1024, 768);
        QTest::newRow("720p") << QSize(1280, 720);
        QTest::newRow("1080p") << QSize(1920, 1080);
    }

    void controlsFitWithoutScrolling()
    {
        QFETCH(QSize, size);
        Player player(twoBalls, size);
        LongWords longWords;
        QCoreApplication::installTranslator(&longWords);
        for (const bool isPresenting : {false, true}) {
            player.workspace().changeView([=](ViewState& view) { view.isPresenting = isPresenting; });

            player.settle();
            player.settle();
            QCOMPARE(player.window().size(), size);
            QVERIFY(player.find<QLabel>("sentence-ball_model").text().size() > 110);
            // Present opens without the panel of sliders.
            const QList<const char*> names = isPresenting ? QList<const char*>{"play", "slider-restitution", "new-rack"}
                                                          : QList<const char*>{"slider-speed", "sentence-cushion_model",
                                                                               "compare", "new-rack", "events"};
            for (const char* name : names)
                QVERIFY2(player.find(name).visibleRegion().boundingRect() == player.find(name).rect(), name);
            const QAbstractButton& strike = player.find<QAbstractButton>("strike");
            QCOMPARE(strike.visibleRegion().boundingRect(), strike.rect());
        }
    }

    void trailsDrawnPieceByPieceMatchThoseDrawnAtOnce()
    {
        Player player;
        player.click("strike");
        const auto isTrail = [](QRgb pixel) { return qRed(pixel) > 200; };
        const auto differingShare = [&] {
            const QImage gradual = player.scene().viewport()->grab().toImage();
            player.choose("dark");
            player.choose("dark");
            const QImage fresh = player.scene().viewport()->grab().toImage();
            const QRect cloth =
                QRect(player.pixelOf({0, 0}), player.pixelOf(player.simulation().run().engine().extent()));
            double differing = 0;
            double inked = 0;
            for (int y = cloth.top(); y < cloth.bottom(); ++y) {
                for (int x = cloth.left(); x < cloth.right(); ++x) {
                    differing += std::abs(qRed(gradual.pixel(x, y)) - qRed(fresh.pixel(x, y))) > 128 ? 1 : 0;
                    inked += isTrail(fresh.pixel(x, y)) ? 1 : 0;
                }
            }
            return differing / inked;
        };
        for (int frame = 0; frame < 8; ++frame)
            player.pass(0.2);
        player.click("play");
        QVERIFY(differingShare() < 0.01);
        player.simulation().playback().seek(0.3);
        player.settle();
        QVERIFY(differingShare() < 0.01);
    }

    void aComparisonLeavesTheTableWithItsRack()
    {
        for (const bool isNewRack : {false, true}) {
            Player player;
            player.choose("compare-cushion_model");
            player.joinWorkers();
            QVERIFY(keptPathsOf(player.workspace().renderContext()).size() > 1);
            if (isNewRack)
                player.click("new-rack");
            else
                player.pickNext("choose-rack");
            QVERIFY(keptPathsOf(player.workspace().renderContext()).empty());
        }
    }

    void theDefaultBreakOpensTheRack()
    {
        Player player(R"({"scene": "billiards"})");
        const std::vector<BallState> racked = player.simulation().balls();
        player.shoot();
        int spread = 0;
        for (std::size_t index = 1; index < racked.size(); ++index)
            spread += length(player.ball(index).position - racked[index].position) > 0.2 ? 1 : 0;
        QVERIFY2(3 * spread >= 2 * (std::ssize(racked) - 1), qPrintable(QString::number(spread)));
        QVERIFY(player.ball(0).isInPlay());
    }

    void theCueSpeedSuitsTheRackUntilItIsSet()
    {
        Player player;
        QCOMPARE(player.field("speed"), "3.00");
        player.simulation().setParameter("rack", 0);
        QCOMPARE(player.field("speed"), "8.00");
        player.type("field-speed", "2");
        player.pickNext("choose-rack");
        QCOMPARE(player.field("speed"), "2.00");
    }
};

QTEST_MAIN(TableTest)
#include "TableTest.moc"
