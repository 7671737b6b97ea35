#include "tests/support/Pixels.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"

using namespace carom;
using namespace carom::test;

namespace {

QImage pictureOf(WindowDriver& user)
{
    return user.scene().viewport()->grab().toImage();
}

QRect around(QPoint centre, int reach)
{
    return {centre - QPoint(reach, reach), centre + QPoint(reach, reach)};
}

} // namespace

/// What the scene draws, read from its pixels.
class SceneDrawingTest : public QObject {
    Q_OBJECT

private slots:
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

QTEST_MAIN(SceneDrawingTest)
#include "SceneDrawingTest.moc"
