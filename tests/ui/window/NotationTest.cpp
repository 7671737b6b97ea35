#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/text/BallName.h"
#include "tests/support/PanelContents.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/render/cards/CardSymbols.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/scenes/SceneList.h"

#include <QTreeView>

using namespace carom;
using namespace carom::test;

/// Each language writes the symbols of its own schools, and has its own name for the cue ball.
class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void cardsUseTheSymbolsOfTheLanguage_data()
    {
        QTest::addColumn<QString>("restitution");
        QTest::addColumn<QString>("energy");
        QTest::newRow("de") << "(v_B′−v_A′)/(v_A−v_B)"
                            << "E_kin";
        QTest::newRow("fr") << "(v_B′−v_A′)/(v_A−v_B)"
                            << "E_c";
        QTest::newRow("es") << "(v_B′−v_A′)/(v_A−v_B)"
                            << "E_c";
        QTest::newRow("en") << "(v_B−v_A)/(u_A−u_B)"
                            << "E_k";
    }

    void cardsUseTheSymbolsOfTheLanguage()
    {
        QFETCH(const QString, restitution);
        QFETCH(const QString, energy);
        WindowDriver user;
        user.open(onTrack());
        user.click("next-collision");
        user.choose(QStringLiteral("language-") + QTest::currentDataTag());
        QVERIFY2(cardInView(user, "school_restitution").contains(restitution),
                 qPrintable(cardInView(user, "school_restitution")));
        QVERIFY2(cardInView(user, "school_energy").contains(energy + "′="),
                 qPrintable(cardInView(user, "school_energy")));
        const bool usesU = restitution.contains(u'u');
        QCOMPARE(cardInView(user, "school_momentum").contains("v′"), !usesU); // In its sentence.
    }

    void bracketsThatNameNoQuantityStay()
    {
        QCOMPARE(withCardSymbols("[0] + [m:2] [unknown:A] [m']"), "[0] + m_{2} [unknown:A] m'");
    }

    void theCueBallHasANameButKeepsItsId()
    {
        WindowDriver user;
        QVERIFY(user.tryToOpen("follow-and-draw"));
        user.choose("language-de");
        user.key(Qt::Key_PageDown);
        user.pass(10);
        QCOMPARE(user.find<QTreeView>("events").model()->index(0, 1).data().toString(), "Weiße trifft 1");
        const QByteArray sheet =
            ExportRenderer(user.workspace().renderContext(), user.workspace().scenarioToSave(), makeScenePainter)
                .encode(PictureSubject::Chart, PictureFormat::Svg, {1600, 900});
        QVERIFY(sheet.contains("Weiße") && !sheet.contains(">cue"));
        const QByteArray file = writeScenario(user.workspace().scenarioToSave());
        QVERIFY(file.contains("\"cue\"") && !file.contains("\"Weiße\""));

        user.choose("language-fr");
        QCOMPARE(shownBallName("cue"), "blanche");
        QCOMPARE(shownBallName("Mass"), "Mass");
    }
};

QTEST_MAIN(NotationTest)
#include "NotationTest.moc"
