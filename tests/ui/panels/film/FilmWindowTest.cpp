#include "physics/model/films/MediaFile.h"
#include "tests/support/Films.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/film/FilmCanvas.h"
#include "ui/panels/film/FilmDialog.h"
#include "ui/panels/film/WaveformView.h"
#include "ui/panels/scene/FilmScene.h"
#include "ui/render/export/ScenarioPng.h"
#include "ui/state/FilmPlayer.h"

#include <QClipboard>
#include <QSlider>

using namespace carom;
using namespace carom::test;

namespace {

class FilmDriver : public WindowDriver {
public:
    FilmDriver()
        : WindowDriver({1280, 800})
    {
    }

    FilmDialog* dialog() { return qobject_cast<FilmDialog*>(QApplication::activeModalWidget()); }

    /// Waits for the analysis and for the frames that are wanted.
    void finishWork()
    {
        settle();
        joinWorkersUntil([this] {
            return !(dialog() && dialog()->isWorking())
                   && std::ranges::none_of(window().findChildren<FilmPlayer*>(), &FilmPlayer::isBusy);
        });
        settle();
    }

    void offer(const QString& name, const QByteArray& contents)
    {
        QVERIFY(!tryToOpen(write(name, contents)));
        QVERIFY(dialog());
        dialog()->activateWindow();
    }

    void accept()
    {
        click("use-film");
        QVERIFY(!dialog());
        activate();
        simulation().playback().setPlaying(false);
        finishWork();
    }

    QString text(const char* name) { return dialog()->findChild<QLabel*>(name)->text(); }
    double shownE() { return text("result").mid(4).section(u' ', 0, 0).toDouble(); }
    QPoint pixelInFilm(Vec2 place) { return find<FilmCanvas>("film-canvas").pixelOf(place).toPoint(); }

    void clickInFilm(Vec2 place)
    {
        QTest::mouseClick(&find("film-canvas"), Qt::LeftButton, {}, pixelInFilm(place));
        finishWork();
    }

    void dragInFilm(Vec2 from, Vec2 to)
    {
        QWidget& canvas = find("film-canvas");
        const auto inDialog = [&](Vec2 place) { return canvas.mapTo(dialog(), pixelInFilm(place)); };
        QTest::mousePress(dialog()->windowHandle(), Qt::LeftButton, {}, inDialog(from));
        QTest::mouseMove(dialog()->windowHandle(), inDialog(to));
        QTest::mouseRelease(dialog()->windowHandle(), Qt::LeftButton, {}, inDialog(to));
        finishWork();
    }

    void goToFrame(int index)
    {
        find<QSlider>("scrubber").setValue(index);
        finishWork();
    }

    void fill(const char* field, const QString& typed)
    {
        QTest::keyClicks(&find<QLineEdit>(field), typed);
        finishWork();
    }

    const FilmRecord& record() { return *simulation().measurements().film.get(); }
    FilmScene& filmScene() { return *scene().findChild<FilmScene*>(); }

    /// From the model's outline to the real body, in the film's pixels.
    double outlineMissAt(Seconds time)
    {
        simulation().playback().setPlaying(false);
        simulation().playback().seek(time);
        finishWork();
        scene().grab();
        const Seconds shown = filmScene().findChild<FilmPlayer*>()->frameTime();
        const Seconds wanted = time - simulation().measurements().shift;
        return std::abs(shown - wanted) > 0.02 || filmScene().outlines().empty()
                   ? std::nan("")
                   : length(filmScene().outlines().front() - record().bodies.front().nearest(shown).seen.position);
    }
};

} // namespace

class FilmWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!MediaFile::isSupported())
            QSKIP("This build reads no films.");
    }

    void aFilmGivesEWithNoClickAndTheOutlineFollowsTheSlider()
    {
        FilmDriver driver;
        driver.offer("drop.mp4", sampleFilm("plain.mp4"));
        driver.finishWork();
        QVERIFY(std::abs(driver.shownE() - 0.8) < 0.005);
        QVERIFY(driver.text("notes").contains("Assuming g = 9.81"));
        driver.accept();
        QVERIFY(driver.window().isWindowModified() && driver.filmScene().shownFilm());
        for (const Seconds time : {0.8, 0.3, 1.41})
            QVERIFY(driver.outlineMissAt(time) < 1);
        driver.simulation().playback().seek(0);
        driver.settle();
        driver.simulation().setParameter("restitution", 0.6);
        QVERIFY(driver.outlineMissAt(0.3) < 1);
        QVERIFY(driver.outlineMissAt(0.8) > 15);
        driver.click("show-film");
        QVERIFY(!driver.filmScene().shownFilm());
    }

    void theFilmTravelsWithItsScenarioAndMayBeLeftBehind()
    {
        FilmDriver driver;
        driver.offer("drop.mp4", sampleFilm("plain.mp4"));
        driver.finishWork();
        driver.accept();
        driver.choose("export-strobe");
        joinWorkersUntil([&] { return !driver.find("strobe-frames").property("readOnly").toBool(); });
        // Enter saves the new picture, though that is still being made.
        driver.expectFileDialog(driver.path("strobe.png"));
        QTest::keyClick(&driver.find("strobe-frames"), Qt::Key_Up);
        QTest::keyClick(&driver.find("strobe-frames"), Qt::Key_Return);
        joinWorkersUntil([&] { return QFile::exists(driver.path("strobe.png")); });
        driver.settle();
        QVERIFY(QImage(driver.path("strobe.png")).width() > 1000);
        driver.activate();
        driver.expectFileDialog(driver.path("drop.carom"));
        driver.choose("save");
        const Measurements saved = driver.simulation().measurements();
        const QByteArray inPicture = ScenarioPng::scenarioIn(
            ScenarioPng::encode(QImage(1, 1, QImage::Format_RGB32), driver.simulation().scenario()));
        QVERIFY(inPicture.contains("\"bodies\"") && !inPicture.contains("mp4"));

        QVERIFY(QDir().mkpath(driver.path("moved"))
                && QFile::rename(driver.path("drop.carom"), driver.path("moved/drop.carom")));
        QVERIFY(driver.tryToOpen(driver.path("moved/drop.carom")));
        driver.finishWork();
        QVERIFY(driver.notice().contains("drop.mp4") && !driver.filmScene().shownFilm());
        QVERIFY(driver.workspace().fits().fit() && driver.simulation().measurements().series == saved.series);
        QVERIFY(QFile::rename(driver.path("drop.mp4"), driver.path("moved/drop.mp4")));
        QVERIFY(driver.tryToOpen(driver.path("moved/drop.carom")));
        QVERIFY(driver.outlineMissAt(0.8) < 1);
    }

    void aCopiedSceneHoldsTheFrameOfItsTime()
    {
        FilmDriver driver;
        driver.offer("drop.mp4", sampleFilm("plain.mp4"));
        driver.finishWork();
        driver.accept();
        // The ball is the only large patch of its colour, and the result is the mean of that patch's rows.
        const auto rowOfBallAt = [&](Seconds time) {
            driver.simulation().playback().seek(time);
            driver.finishWork();
            driver.choose("copy-scene");
            const QImage picture = QApplication::clipboard()->image();
            double sum = 0;
            int count = 0;
            for (int y = 0; y < picture.height(); y += 4) {
                for (int x = 0; x < picture.width(); x += 4) {
                    if (qRed(picture.pixel(x, y)) > qBlue(picture.pixel(x, y)) + 120) {
                        sum += y;
                        ++count;
                    }
                }
            }
            return sum / count / picture.height();
        };
        const double high = rowOfBallAt(0.1);
        QVERIFY(rowOfBallAt(0.4) > high + 0.2);
        QCOMPARE(rowOfBallAt(0.1), high);
    }

    void pointsAreCorrectedAndAScaleIsDrawn()
    {
        FilmDriver driver;
        driver.offer("drop.mp4", sampleFilm("plain.mp4"));
        driver.finishWork();
        driver.accept();
        const Vec2 ball = driver.record().bodies.front().nearest(1).seen.position;
        driver.click("edit-table");
        driver.dialog()->activateWindow();
        driver.finishWork();
        driver.goToFrame(31);
        QTest::keyClick(driver.dialog()->windowHandle(), Qt::Key_Left);
        QCOMPARE(driver.text("frame-number"), "Frame 31 of 60, at 1.000 s");
        driver.finishWork();
        driver.dragInFilm(ball, ball + Vec2{3, 0});
        driver.goToFrame(40);
        driver.click("delete-point");
        driver.finishWork();
        driver.click("draw-scale");
        driver.dragInFilm({18, 106.8}, {18, 22.8});
        driver.fill("line-length", "x");
        QVERIFY(driver.text("refusal").contains("must be a number") && !driver.find("use-film").isEnabled());
        driver.find<QLineEdit>("line-length").selectAll();
        driver.fill("line-length", "1");
        driver.accept();

        const FilmBody& body = driver.record().bodies.front();
        QVERIFY(length(body.nearest(1).seen.position - ball - Vec2{3, 0}) < 0.4);
        QVERIFY(!body.pointAt(40 / 30.0) && body.pointAt(41 / 30.0));
        QVERIFY(std::abs(std::get<FittedDrop>(driver.workspace().fits().fit()->motion).gravity.value - 9.81) < 0.15);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.record().bodies.front().corrections.empty());
    }

    void oneClickOnEachBodyGivesACollision()
    {
        FilmDriver driver;
        const MadeUpFilm film = {.disks = filmedPucks(0.7, 0.5), .frameCount = 40};
        driver.offer("pucks.avi", film.avi());
        driver.finishWork();
        driver.click("choose-bodies");
        QVERIFY(driver.text("result").isEmpty() && driver.text("advice").contains("Click on"));
        driver.goToFrame(30);
        driver.clickInFilm(film.disks[1].path(1));
        QVERIFY(driver.text("result").isEmpty() && driver.text("advice").contains("second body"));
        driver.goToFrame(6);
        driver.clickInFilm(film.disks[0].path(0.2));
        QVERIFY(std::abs(driver.shownE() - 0.7) < 0.015);
        driver.fill("mass-a", "0.2");
        driver.fill("mass-b", "0,2");
        driver.accept();
        QCOMPARE(driver.workspace().fits().fit()->request.masses, (std::vector{0.2, 0.2}));
        QVERIFY(driver.outlineMissAt(0.9) < 1.5);
    }

    void aClickAddsOrRemovesAMarkOnASound()
    {
        FilmDriver driver;
        driver.offer("ball.m4a", sampleFilm("impacts.m4a"));
        driver.finishWork();
        QVERIFY(std::abs(driver.shownE() - 0.8) < 0.002);
        const auto clickAt = [&](Seconds time) {
            WaveformView& waveform = driver.find<WaveformView>("waveform");
            QTest::mouseClick(&waveform, Qt::LeftButton, {}, QPoint(qRound(waveform.xOf(time)) + 3, 100));
            driver.finishWork();
        };
        for (const Seconds time : {0.2, 0.8, 0.8})
            clickAt(time);
        driver.accept();
        QCOMPARE(driver.record().impacts.size(), 7);
        QVERIFY(std::abs(driver.record().impacts.front() - 0.8) < 0.002);
    }

    void cancellingOrABadFileLeavesTheExperiment()
    {
        FilmDriver driver;
        const Scenario before = driver.simulation().scenario();
        driver.expectMessage();
        QVERIFY(!driver.tryToOpen(driver.write("notes.mp4", "no film")));
        QVERIFY(driver.message().contains("no film or sound"));
        // Each round cancels later than the one before.
        for (const int stretches : {0, 3, 30, 70}) {
            driver.offer("drop.mp4", sampleFilm("plain.mp4"));
            int left = stretches;
            if (left > 0)
                joinWorkersUntil([&] { return --left == 0; });
            driver.click("cancel-film");
            QVERIFY(!driver.dialog());
        }
        driver.finishWork();
        QVERIFY(driver.simulation().scenario() == before);
    }

    void theLessonTakesAnotherFilmAndStillHidesE()
    {
        FilmDriver driver;
        QVERIFY(driver.tryToOpen("film-your-bounce"));
        // The run waits at its start for the class's prediction.
        QVERIFY(driver.outlineMissAt(0) < 2);
        driver.offer("drop.mp4", sampleFilm("plain.mp4"));
        driver.finishWork();
        QVERIFY(driver.text("result").isEmpty());
        driver.accept();
        QVERIFY(driver.simulation().scenario().lesson && driver.record().path.endsWith("drop.mp4"));
    }
};

QTEST_MAIN(FilmWindowTest)
#include "FilmWindowTest.moc"
