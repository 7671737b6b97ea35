#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/series/Readout.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/render/cards/Cards.h"
#include "ui/render/cards/FilledCard.h"
#include "ui/render/scene/CollectFormulaInputs.h"
#include "ui/scenes/disks/BoxPainter.h"

#include <QComboBox>

using namespace carom;
using namespace carom::test;

namespace {

FormulaInputs workingIn(WindowDriver& user)
{
    return collectFormulaInputs(user.workspace().renderContext(), user.simulation().run().progress().latest,
                                BoxPainter(BoxPainter::Depth::Flat));
}

QString cardText(WindowDriver& user, const QString& id)
{
    return fillCard({id}, workingIn(user)).plainText();
}

} // namespace

/// What the controls offer, and what the cards and readings say once they have been used.
class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void explodeSaysThatItChangesTheMomentum()
    {
        WindowDriver user;
        QVERIFY(!cardText(user, "momentum").contains("Explode"));
        user.click("explode");
        QVERIFY(user.notice().contains("changes the total momentum"));
        QVERIFY(cardText(user, "momentum").contains("Explode"));
    }

    void theBounceRuleSaysThatItChangesTheMomentum()
    {
        for (const bool isCollisions : {true, false}) {
            WindowDriver user;
            user.open(json(isCollisions ? "{'scene': 'collisions'}" : "{'scene': 'disks'}"));
            QVERIFY(!cardText(user, "momentum").contains("bounce rule"));
            user.click("unfold");
            QTest::keyClick(&user.find<QComboBox>("choice-method"), Qt::Key_Down);
            user.settle();
            for (const QString& text : {user.notice(), cardText(user, "momentum"), cardText(user, "impulse")})
                QCOMPARE(text.contains("changes the total momentum"), isCollisions);
        }
    }

    void aHandBuiltLessonCannotBeScattered()
    {
        WindowDriver user;
        for (const auto& [lesson, isOffered] : {std::pair("cradle", false), {"restitution", true}, {"gas", false}}) {
            user.open(lessonFile(lesson));
            user.key(Qt::Key_1); // The lesson's own layout may hide all the controls.
            QCOMPARE(user.find("explode").isVisible(), isOffered);
            QCOMPARE(user.find("respawn").isVisible(), isOffered);
        }
        user.open(headOn());
        QVERIFY(user.find("explode").isVisible());
        user.open(lessonFile("four-cushions"));
        user.key(Qt::Key_1);
        QVERIFY(user.find("new-rack").isHidden());
    }

    void ballSizeIsShownOnlyWhileItSizesABall()
    {
        WindowDriver user;
        user.open(headOn());
        user.click("unfold");
        QVERIFY(!user.find("slider-radius").isVisible() && !user.find("slider-size_spread").isVisible());
        user.type("field-count", "3");
        QVERIFY(user.find("slider-radius").isVisible() && user.find("slider-size_spread").isVisible());
        user.type("field-count", "2");
        QVERIFY(!user.find("slider-radius").isVisible());
    }

    void aSliderWithoutEffectIsDisabledAndSaysWhy()
    {
        WindowDriver user;
        QVERIFY(!user.find("slider-time_step").isEnabled() && user.find("slider-wall_restitution").isEnabled());
        user.simulation().setParameter("method", 1);
        user.simulation().setParameter("walls", 0);
        QVERIFY(user.find("slider-time_step").isEnabled() && !user.find("slider-wall_restitution").isEnabled());
        QCOMPARE(user.find("slider-wall_restitution").toolTip(), "The walls are off.");
    }

    void aClickOnTheGrooveTakesTheHandleThere()
    {
        WindowDriver user;
        QWidget& slider = user.find("slider-restitution");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, slider.rect().center());
        CHECK_NEAR(user.parameter("restitution"), 0.5, 0.02);
    }

    void cardsForgetBallsThatAreGone()
    {
        WindowDriver user;
        user.play(2);
        const Event impact = workingIn(user).ballImpact.value();
        QVERIFY(std::max(impact.before[0].key, impact.before[1].key) >= 2);
        user.type("field-count", "2");
        const FormulaInputs inputs = workingIn(user);
        QVERIFY(!inputs.ballImpact);
        QCOMPARE(inputs.tags.size(), 2);
    }

    void cardsThatCannotGetNumbersComeLast()
    {
        WindowDriver user;
        user.type("field-count", "1");
        QCOMPARE(user.find("wall").y(), 0);
        QVERIFY(cardText(user, "impulse").contains("Add a second ball"));
        user.simulation().setParameter("walls", 0);
        user.settle();
        QCOMPARE(user.find("kinetic_energy").y(), 0);
        QVERIFY(cardText(user, "wall").contains("Switch the walls on"));
        user.open(json("{'scene': 'billiards', 'parameters': {'rack': 'one_ball'}}"));
        QVERIFY(cardText(user, "contact").contains("to hit a cushion"));
    }

    void aBallAtTheTopOfItsFlightStandsStill()
    {
        WindowDriver user;
        user.open(json("{'scene': 'disks', 'parameters': {'gravity': 10}, "
                       "'balls': [{'position': [2, 4], 'velocity': [0, -5.0003], 'mass': 1}]}"));
        user.play(0.5);
        CHECK_NEAR(user.simulation().run().engine().ledger().kinetic, 4.5e-8, 1e-10);
        QVERIFY(!cardText(user, "kinetic_energy").contains(u'×') && !cardText(user, "momentum").contains(u'×'));
        const QList<QLabel*> labels = user.window().findChildren<QLabel*>();
        QCOMPARE(std::ranges::count(labels, QString("Kinetic energy 0.00 J"), &QLabel::text), 1);
    }

    void smallValuesThatMatterAreKept()
    {
        const auto ballOf = [](Kilograms mass, MetresPerSecond speed) {
            return BallState{.position = {}, .velocity = {speed, 0, 0}, .spin = {}, .mass = mass};
        };
        const std::vector<BallState> slow = {ballOf(1, 1e-4)};
        QCOMPARE(Readout({.initial = 5e-9, .kinetic = 5e-9, .momentum = {}}, slow).ledger().kinetic, 5e-9);
        const std::vector<BallState> unequal = {ballOf(10000, 0), ballOf(0.01, 1)};
        const Readout readout({.initial = 5e5, .kinetic = 0.005, .momentum = {}}, unequal);
        QCOMPARE(readout.ledger().kinetic, 0.005);
        QCOMPARE(readout.ball(unequal[1]).velocity.x, 1);
        QVERIFY(readout.value(Quantity::Error, 1e-15) > 0);
    }
};

QTEST_MAIN(ControlsTest)
#include "ControlsTest.moc"
