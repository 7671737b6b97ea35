#include "tests/support/CsvColumns.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/export/ExportDialog.h"
#include "ui/render/export/ScenarioPng.h"
#include "ui/scenes/SceneList.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QMimeData>
#include <QPushButton>

using namespace carom;
using namespace carom::test;

namespace {

/// Presses Save in the open dialog for data, and returns what it has written.
QByteArray saveData(WindowDriver& user)
{
    user.expectFileDialog(user.path("data.csv"));
    QTest::mouseClick(user.window().findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save), Qt::LeftButton);
    user.settle();
    user.activate();
    QFile file(user.path("data.csv"));
    const QByteArray table = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    file.remove();
    return table;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void anExportedPictureIsWhiteAndReopensWhenDropped()
    {
        WindowDriver user;
        user.open(headOn(", 'title': 'Zwei  Stöße \\'x\\''"));
        user.choose("dark");
        user.play(1);
        user.click("keep");
        user.type("field-restitution", "0.5");
        user.play(1);
        const QByteArray state = fingerprint(user.simulation().run());

        user.choose("export-chart");
        user.find<QComboBox>("size").setCurrentText("900 x 600");
        user.expectFileDialog(user.path("e = 0.5"));
        QTest::mouseClick(user.window().findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save), Qt::LeftButton);
        user.settle();
        const QImage picture(user.path("e = 0.5.png"));
        QCOMPARE(picture.size(), QSize(900, 600));
        QCOMPARE(picture.pixel(1, 1), qRgb(255, 255, 255));

        user.reopen();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.path("e = 0.5.png"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(user.window().windowHandle(), &enter);
        QApplication::sendEvent(user.window().windowHandle(), &drop);
        user.settle();
        QCOMPARE(user.simulation().title(), "Zwei  Stöße \"x\"");
        QCOMPARE(user.simulation().runs().size(), 1U);
        QCOMPARE(fingerprint(user.simulation().run()), state);
    }

    void aLargeScenarioSurvivesInAPicture()
    {
        const WindowDriver user;
        Scenario scenario = scenarioOf(headOn());
        scenario.title = QString(1'500'000, u'ä');
        const QString path = user.write("large.png", ScenarioPng::encode(QImage(4, 4, QImage::Format_RGB32), scenario));
        QVERIFY(openScenario(path).scenario == scenario);
    }

    void unsavedEditsAreAskedAbout()
    {
        WindowDriver user;
        user.type("field-gravity", "1");
        QVERIFY(!user.window().isWindowModified());
        user.click("edit");
        user.click("add");
        user.expectMessage(QMessageBox::Cancel);
        QVERIFY(!user.tryToClose());

        user.expectFileDialog(user.path("mine"));
        user.activate();
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.window().isWindowModified());
        user.reopen();
        QCOMPARE(user.workspace().preferences().recentFiles, QStringList(user.path("mine.carom")));
        user.expectFileDialog(user.path("mine.carom"));
        user.key(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(user.simulation().balls().size(), 13U);
        QCOMPARE(user.find<QLineEdit>("field-gravity").text(), "1.00");
    }

    void aRefusedFileLeavesTheExperimentAsItWas()
    {
        WindowDriver user;
        user.play(1);
        const QByteArray state = fingerprint(user.simulation().run());
        QImage(4, 4, QImage::Format_RGB32).save(user.path("plain.png"));
        for (const QString& path :
             {user.write("bad.json", json("{'scene': 'disks', 'seed': 'x'}")), user.path("plain.png")}) {
            user.expectMessage();
            QVERIFY(!user.tryToOpen(path));
            QVERIFY(user.message().contains(path));
            QCOMPARE(fingerprint(user.simulation().run()), state);
        }
    }

    void aFailedSaveSaysSoAndKeepsTheEdits()
    {
        WindowDriver user;
        QVERIFY(QDir().mkdir(user.path("stick")));
        QVERIFY(user.tryToOpen(user.write("stick/a.carom", headOn())));
        user.type("field-gravity", "1");
        QVERIFY(QDir(user.path("stick")).removeRecursively());
        user.expectMessage();
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.message().contains("does not exist") && user.window().isWindowModified());
    }

    void dataGoesOutWithDecimalCommasOnRequest()
    {
        WindowDriver user;
        user.open(headOn());
        user.play(0.4);
        if (!user.workspace().preferences().decimalCommas)
            user.choose("decimal-commas");
        user.choose("export-data");
        QVERIFY(saveData(user).contains("\n0,250;9,000;9,000;0;0\n"));
        user.choose("export-data");
        user.click("full-table");
        QVERIFY(saveData(user).contains("\n0,25;9;0;0;0;0;6;0;0;0\n"));
    }

    void theUsualTableHasTheChartsCurvesInItsAxesAtAChosenStep()
    {
        WindowDriver user;
        user.open(json("{'scene': 'disks', 'parameters': {'gravity': 10}, 'balls': [{'id': '=A', 'position': [1, 1], "
                       "'radius': 0.5, 'mass': 2}], 'view': {'curves': ['height:=A', 'momentum_y'], 'y_up': true}}"));
        user.play(0.55);
        if (user.workspace().preferences().decimalCommas)
            user.choose("decimal-commas");
        user.choose("export-data");
        for (const char* step : {"0", "soon", "1e-9"}) {
            user.type("time-step", step);
            QVERIFY2(user.find("data-error").isVisible(), step);
        }
        user.find<QLineEdit>("time-step").selectAll();
        QTest::keyClicks(&user.find("time-step"), "0,12");
        // h = 3.5 m − ½gt², and p = −mgt.
        QCOMPARE(QString::fromUtf8(saveData(user)),
                 "\"Time (s)\",\"'=A: Height (m)\",\"Momentum y (kg·m/s)\"\n"
                 "0.00,3.500,0.00\n0.12,3.428,-2.40\n0.24,3.212,-4.80\n0.36,2.852,-7.20\n0.48,2.348,-9.60\n");
    }

    void anExportedForceHoldsItsWholeImpulse()
    {
        WindowDriver user;
        user.open(test::json(
            "{'scene': 'bench', 'duration': 0.5, 'parameters': {'stiffness': 1e6, 'restitution': 0}, 'balls': ["
            "{'id': 'A', 'position': [1, 2], 'velocity': [3, 0], 'mass': 2}, {'id': 'B', 'position': [2, 2], 'mass': "
            "1}], "
            "'view': {'curves': ['force_x:B']}}"));
        user.play(0.5);
        if (user.workspace().preferences().decimalCommas)
            user.choose("decimal-commas");
        for (const char* table : {"chart-table", "full-table"}) {
            user.choose("export-data");
            user.click(table);
            CHECK_NEAR(areaUnderLastColumn(saveData(user)), 2, 0.002);
        }
    }

    void everyOverlayChangesThePictureOfEveryScene_data()
    {
        QTest::addColumn<QString>("scene");
        for (const QString& scene : sceneKeys())
            QTest::newRow(qPrintable(scene)) << scene;
    }
    void everyOverlayChangesThePictureOfEveryScene()
    {
        QFETCH(const QString, scene);
        WindowDriver user;
        // Labels are left out of a crowd, and the sponge lies still unless it is pulled.
        QByteArray start;
        if (findScene(scene)->commandFor(CommandSpec::Role::Drag))
            start = ", 'parameters': {'count': 12}, 'actions': [{'time': 0, 'pointer': [1, 1]}]";
        else if (findScene(scene)->hasSoftContacts)
            start = ", 'parameters': {'track': false}, 'balls': [{'position': [1, 1], 'velocity': [2, 1]}, "
                    "{'position': [5, 4]}]";
        user.open(json("{'scene': '" + scene.toUtf8() + '\'' + start + '}'));
        const auto toggleChangesThePicture = [&](const QString& action) {
            const QImage before = user.scene().grab().toImage();
            const QImage exported =
                liveExportRenderer(user.workspace(), makeScenePainter).image(PictureSubject::Scene, {800, 450});
            user.choose(action);
            QVERIFY2(user.scene().grab().toImage() != before, qPrintable(action));
            // The preview belongs to the cue, which no export draws.
            const bool isExported =
                liveExportRenderer(user.workspace(), makeScenePainter).image(PictureSubject::Scene, {800, 450})
                != exported;
            QVERIFY2(isExported == (action != u"overlay-preview"), qPrintable(action));
            user.choose(action);
        };
        if (user.find<QAction>("overlay-preview").isVisible())
            toggleChangesThePicture("overlay-preview");
        user.play(0.5);
        for (const OverlayRow& row : overlayRows) {
            const QString action = QString("overlay-") + row.key;
            if (row.overlay != Overlay::Preview && user.find<QAction>(action).isVisible())
                toggleChangesThePicture(action);
        }
    }
};

QTEST_MAIN(FilesTest)
#include "FilesTest.moc"
