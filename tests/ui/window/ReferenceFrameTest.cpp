#include "tests/support/Checks.h"
#include "tests/support/PanelContents.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"

using namespace carom;
using namespace carom::test;

/// The choice of axes and of the observer reaches every panel.
class ReferenceFrameTest : public QObject {
    Q_OBJECT

private slots:
    void yUpReachesTheTableAndTheFormulas()
    {
        WindowDriver user;
        user.open(json("{'scene': 'disks', 'parameters': {'gravity': 10}, 'balls': [{'position': [2, 1]}]}"));
        user.choose("y-up");
        user.play(0.5);
        QVERIFY(cardInView(user, "free_flight").contains("(0;−10.0)⋅0.500^2=(2.000;2.750)"));
        user.click("edit");
        QCOMPARE(ballCell(user, 0, 3), "2.75");
        QCOMPARE(ballCell(user, 0, 5), "−5.00");
        enterInBallCell(user, 0, 3, "1.5");
        enterInBallCell(user, 0, 5, "2");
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
        QVERIFY(cardInView(user, "school_momentum").contains("before:2.00⋅1.00+1.00⋅(−2.00)=0"));
        user.click("edit");
        QCOMPARE(ballCell(user, 2, 6), "0.00");
        enterInBallCell(user, 1, 4, "2");
        QCOMPARE(ballCell(user, 1, 4), "2.00");
        QCOMPARE(ballCell(user, 2, 6), "0.00");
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
        QVERIFY(cardInView(user, "school_momentum").contains("before:2.00⋅0.500+1.00⋅(−1.50)=−0.500"));
        QVERIFY(cardInView(user, "school_wall").contains("−1.00⋅2.00=−2.00"));
        QVERIFY(cardInView(user, "school_wall").contains("observeratrest"));
    }
};

QTEST_MAIN(ReferenceFrameTest)
#include "ReferenceFrameTest.moc"
