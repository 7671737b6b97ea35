#include "tests/support/Checks.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/render/scene/Instruments.h"

using namespace carom;
using namespace carom::test;

/// Zooming, panning and measuring in the scene.
class SceneViewTest : public QObject {
    Q_OBJECT

private slots:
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
};

QTEST_MAIN(SceneViewTest)
#include "SceneViewTest.moc"
