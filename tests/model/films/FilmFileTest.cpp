#include "physics/model/files/FilmPaths.h"
#include "physics/model/files/ScenarioFiles.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/films/FilmAnalysis.h"
#include "physics/model/films/FilmReplay.h"
#include "physics/model/films/MediaFile.h"
#include "physics/model/films/SoundAnalysis.h"
#include "physics/model/films/Strobe.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/text/Errors.h"
#include "tests/support/Films.h"
#include "tests/support/LocalAssistant.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace carom;
using namespace carom::test;

namespace {

FilmAnalysis::Result analysed(FilmAnalysis::Request request)
{
    FilmAnalysis analysis(std::move(request));
    while (analysis.step()) {}
    return analysis.result();
}

FilmFit fittedFilm(FilmAnalysis::Request request)
{
    const FilmAnalysis::Result result = analysed(std::move(request));
    if (!result.fit)
        throw InputError(result.refusal);
    return *result.fit;
}

QString refusalOfFilm(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace

/// Films and sounds from their files to their fits, whole and damaged.
class FilmFileTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& contents) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            qFatal("Cannot write %s", qPrintable(name));
        return file.fileName();
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        if (!MediaFile::isSupported()) {
            QVERIFY(refusalOfFilm([] { analysed({{sampleFilmPath("plain.mp4")}}); }).contains("without FFmpeg"));
            QSKIP("This build reads no films.");
        }
    }

    void eachContainerGivesTheSameDropTheRightWayUp()
    {
        for (const char* name : {"plain.mp4", "gaps.webm", "turned.mov"}) {
            const FilmFit found = fittedFilm({{.path = sampleFilmPath(name), .metresPerPixel = 1 / 84.0}});
            QVERIFY2(std::abs(found.fit.restitution.value - 0.8) < 0.005, name);
            QVERIFY2(std::abs(std::get<FittedDrop>(found.fit.motion).gravity.value - 9.81) < 0.15, name);
            QCOMPARE(found.record().size, (Vec2{160, 120}));
            QVERIFY2(length(found.record().bodies.front().nearest(0).seen.position - Vec2{41.6, 18.7}) < 0.7, name);
            QVERIFY(found.record().axes.front().y < -0.999 && !found.record().isCutOff);
        }
        const FilmFit heard =
            FilmFit::ofImpacts(finish(SoundAnalysis::listening(sampleFilmPath("impacts.m4a"))).record);
        QCOMPARE(heard.fit.points, 8);
        QVERIFY(std::abs(heard.fit.restitution.value - 0.8) < 0.002 && !heard.record().isCutOff);
    }

    void aDropGivesTheScaleOrTheRateAndSaysWhich()
    {
        // Taken at 30 frames a second, this fall would be 1 m. At a sixty-fourth of the size, it was taken at 240.
        const FilmFit plain = fittedFilm({{sampleFilmPath("plain.mp4")}});
        QVERIFY(std::abs(plain.record().metresPerPixelFromGravity.value_or(0) * 84 - 1) < 0.02);
        QVERIFY(plain.fit.notes.join(u' ').contains("Assuming g = 9.81"));
        FilmRecord record = plain.record();
        record.metresPerPixel = 1 / 84.0 / 64;
        const FilmFit slow = fittedFilm({record});
        QCOMPARE(slow.record().rateFromGravity, 240);
        QVERIFY(slow.fit.notes.join(u' ').contains("240 frames") && !slow.record().metresPerPixelFromGravity);
        record.rate = 120;
        QVERIFY(std::abs(std::get<FittedDrop>(fittedFilm({record}).fit.motion).gravity.value - 9.81 / 4) < 0.05);
    }

    void roundBodiesArePucksAndTheirModelsLieOnThem()
    {
        for (const double angle : {0.0, 0.5}) {
            const MadeUpFilm film = {.disks = filmedPucks(0.7, angle), .frameCount = 40};
            FilmRecord record = {write("pucks.avi", film.avi())};
            // Head-on, the one puck creeps over the other's place, so that only clicks tell them from the table.
            if (angle == 0)
                record.bodies = {{{0.2, film.disks[0].path(0.2)}}, {{0.2, film.disks[1].path(0.2)}}};
            const FilmFit found = fittedFilm({record, nullptr, {1, 1}});
            QCOMPARE(found.fit.request.experiment->key, "pucks");
            QVERIFY(std::abs(found.fit.restitution.value - 0.7) < 0.015);
            const Scenario replay = replayOf(found.fit, found.measurements);
            FilmReplay model;
            for (const Seconds time : {1.2, 0.2, 0.8}) {
                const std::vector<Vec2> centres = model.modelIn(time, replay.experiment, replay.measurements);
                QCOMPARE(centres.size(), 2);
                for (std::size_t body = 0; body < 2; ++body)
                    QVERIFY(length(centres[body] - Vec2{0.5, 0.5} - film.disks[body].path(time)) < 1.2);
            }
            const QString asCarts = analysed({found.record(), &labExperiment("carts")}).refusal;
            QCOMPARE(asCarts.isEmpty(), angle == 0);
        }
    }

    void oblongBodiesOnOneLineAreCarts()
    {
        // Each cart is a row of disks, which ends in the disk that strikes or is struck.
        MadeUpFilm film = {.frameCount = 36};
        for (const double side : {-1, 1}) {
            const FilmedDisk end = filmedPucks(0.5, 0)[side < 0 ? 0 : 1];
            for (const double along : {0, 4, 8, 12, 16})
                film.disks.push_back({[=](Seconds time) {
                                          return end.path(time) + Vec2{side * along + 10, 0};
                                      },
                                      end.radius, side < 0 ? Vec3{220, 40, 30} : Vec3{20, 50, 210}});
        }
        const FilmFit found = fittedFilm({{write("carts.avi", film.avi())}});
        QCOMPARE(found.fit.request.experiment->key, "carts");
        QVERIFY(std::abs(found.fit.restitution.value - 0.5) < 0.015);

        // Later images of the red cart lie on earlier ones of the blue one, or the other way round, and erase neither.
        const Strobe strobe = finish(Strobe::exposing(found.record(), found.fit.window, 8));
        QVERIFY(std::abs(strobe.interval - 8 / 30.0) < 1e-4);
        const double zoom = strobe.picture.width / 200.0;
        const tracking::Pixel shared = strobe.picture[tracking::Cell::nearest(zoom * Vec2{108, 70})];
        QVERIFY(shared.red > 70 && shared.blue > 70 && shared.green < 60);
    }

    void aBallThatNeverBouncesGivesNoE()
    {
        const FilmedDisk swinging = {[](Seconds time) {
            return Vec2{100, 75 + 50 * std::exp(-time / 3) * std::cos(7 * time)};
        }};
        const QString path = write("spring.avi", MadeUpFilm{{swinging}}.avi());
        QVERIFY(analysed({{path}}).needsClicks);
        const FilmAnalysis::Result clicked = analysed({{.path = path, .bodies = {{{0, {100, 125}}}}}});
        QVERIFY(!clicked.fit && clicked.refusal.contains("No bouncing ball")
                && clicked.record.bodies.front().points.size() > 55);
        QVERIFY(analysed({{.path = path, .bodies = {{{0, {20, 20}}}}}}).refusal.contains("Nothing that moves"));
    }

    void aFrameIsTheSameWhicheverWayItIsReached()
    {
        using Kind = MediaReader::Request::Kind;
        for (const char* name : {"plain.mp4", "gaps.webm", "turned.mov"}) {
            const std::vector<Seconds> times = DirectReader(sampleFilmPath(name)).read({Kind::FrameTimes}).frameTimes;
            MediaFile inOrder(sampleFilmPath(name));
            std::vector<tracking::Picture> frames;
            for (const Seconds time : times) {
                QCOMPARE(inOrder.nextFrame(), time);
                frames.push_back(inOrder.picture({160, 120}));
            }
            DirectReader reader(sampleFilmPath(name));
            for (const std::size_t index : std::vector<std::size_t>{48, 47, 14, 15, 29, times.size() - 1, 0}) {
                QVERIFY2(
                    std::ranges::equal(reader.read({Kind::FrameAt, {160, 120}, times[index]}).picture.values,
                                       frames[index].values,
                                       [](tracking::Pixel a, tracking::Pixel b) { return squaredDistance(a, b) == 0; }),
                    name);
            }
        }
    }

    void anAssistantGivesTheSameResultsWheneverItFails()
    {
        const auto analysing = [](const QString& path) -> Job<FilmAnalysis::Result> {
            return [analysis = std::make_shared<FilmAnalysis>(FilmAnalysis::Request{{path}})](double& /*progress*/) {
                return analysis->step() ? std::nullopt : std::optional(analysis->result());
            };
        };
        const QByteArray whole = sampleFilm("plain.mp4");
        const QString path = write("short.mp4", whole.left(whole.size() * 85 / 100));
        const QString sound = sampleFilmPath("impacts.m4a");
        const FilmRecord seen = fittedFilm({{path}}).record();
        const FilmRecord heard = finish(SoundAnalysis::listening(sound)).record;
        QVERIFY(seen.isCutOff);
        const QString pucks = write("pucks.avi", MadeUpFilm{.disks = filmedPucks(0.7, 0.5), .frameCount = 40}.avi());
        const QByteArray collision = fittedFilm({{pucks}}).fit.json();
        int count = 0;
        {
            LocalAssistant assistant;
            QVERIFY(assistant.resultOf(analysing(path)).record == seen);
            count = assistant.questionCount;
            QVERIFY(count > 80 && assistant.resultOf(SoundAnalysis::listening(sound)).record == heard);
            QCOMPARE(assistant.resultOf(analysing(pucks)).fit.value().fit.json(), collision);
            QVERIFY(assistant.fitCount > 0);
            QVERIFY(refusalOfFilm([&] {
                        assistant.resultOf(analysing(write("words.mp4", "no film")));
                    }).contains("no film or sound"));
            // A caller that cannot wait reads the film itself.
            assistant.questionCount = 0;
            QVERIFY(fittedFilm({{path}}).record() == seen && assistant.questionCount == 0);
        }
        // It fails at once, in the first pass, between the passes, and in the second.
        for (const int answers : {0, count / 4, count / 2 + 1, count - 9}) {
            LocalAssistant assistant(answers);
            QVERIFY(assistant.resultOf(analysing(path)).record == seen && assistant.questionCount > answers);
        }
        LocalAssistant assistant(2);
        QVERIFY(assistant.resultOf(SoundAnalysis::listening(sound)).record == heard && assistant.questionCount > 2);
    }

    void theStrobeHasTheBallAtEachOfItsPlaces()
    {
        const FilmFit found = fittedFilm({{sampleFilmPath("plain.mp4")}});
        const Strobe strobe = finish(Strobe::exposing(found.record(), found.fit.window));
        QVERIFY(strobe.centres.front().size() > 12);
        for (const Vec2 centre : strobe.centres.front()) {
            const tracking::Pixel pixel =
                strobe.picture[tracking::Cell::nearest(centre * (strobe.picture.width / 160.0))];
            QVERIFY(pixel.red > pixel.blue + 80);
        }
    }

    void whatCannotBeReadIsRefusedWithItsCause()
    {
        const auto ofPicture = [](const QString& path) { return refusalOfFilm([&] { analysed({{path}}); }); };
        const auto ofSound = [](const QString& path) {
            return refusalOfFilm([&] { finish(SoundAnalysis::listening(path)); });
        };
        QVERIFY(ofPicture(write("empty.mp4", {})).contains("no film or sound"));
        QVERIFY(ofPicture(write("text.mp4", "t,y\n0,1\n")).contains("no film or sound"));
        QVERIFY(ofPicture(m_folder.filePath("absent.mp4")).contains("no such file"));
        QVERIFY(ofPicture(sampleFilmPath("impacts.m4a")).contains("no picture"));
        QVERIFY(ofSound(sampleFilmPath("plain.mp4")).contains("no sound"));
        QVERIFY(ofPicture(write("cut.mov", sampleFilm("turned.mov").left(3000))).contains("cut off"));
        const MadeUpFilm slow = {.frameCount = 61, .width = 8, .height = 8, .rate = 0.1};
        QVERIFY(ofPicture(write("long.avi", slow.avi())).contains("10 minutes"));
        QVERIFY(ofPicture(write("wide.avi", MadeUpFilm().aviOf({}, 8200, 100))).contains("8K"));

        // A list of other files must not be followed, though each of them could be read.
        write("listed.mp4", sampleFilm("plain.mp4"));
        QDir::setCurrent(m_folder.path());
        QVERIFY(ofPicture(write("list.mp4", "ffconcat version 1.0\nfile listed.mp4\n")).contains("no film or sound"));
        QVERIFY(
            ofPicture(write("play.mp4", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nlisted.mp4\n#EXT-X-ENDLIST\n"))
                .contains("no film or sound"));
        QDir::setCurrent(QDir::rootPath());
    }

    void aCutOffFilmGivesWhatItHasAndSaysSo()
    {
        const QByteArray avi = MadeUpFilm{{{filmedDrop(0.8)}}}.avi();
        for (const QByteArray& whole : {sampleFilm("plain.mp4"), sampleFilm("gaps.webm"), avi}) {
            const FilmFit found = fittedFilm({{write("cut", whole.left(whole.size() * 85 / 100))}});
            QVERIFY(std::abs(found.fit.restitution.value - 0.8) < 0.01);
            QVERIFY(found.fit.notes.join(u' ').contains("cut off"));
        }
    }

    void damagedFilesAreRefusedOrGiveTheRightE()
    {
        std::mt19937 random(7);
        const int count = qEnvironmentVariableIsSet("CAROM_LONG_TESTS") ? 300 : 5;
        const QByteArray wav = wavOf(std::vector<float>(4000, 0.1F), 8000);
        int readCount = 0;
        for (const QByteArray& whole : {sampleFilm("plain.mp4"), sampleFilm("gaps.webm"), sampleFilm("turned.mov"),
                                        sampleFilm("impacts.m4a"), wav}) {
            for (int trial = 0; trial < count; ++trial) {
                QByteArray bytes = trial % 5 == 0 ? whole.left(static_cast<qsizetype>(random() % whole.size())) : whole;
                const qsizetype reach = trial % 2 == 0 ? bytes.size() : std::min<qsizetype>(bytes.size(), 700);
                for (int flaw = 0; flaw < 1 + trial % 7 && reach > 0; ++flaw)
                    bytes[static_cast<qsizetype>(random() % reach)] = static_cast<char>(random());
                const QString path = write("damaged", bytes);
                refusalOfFilm([&] {
                    const bool hasPicture = MediaFile(path).has(MediaFile::Stream::Picture);
                    const FilmFit found = hasPicture
                                              ? fittedFilm({{path}})
                                              : FilmFit::ofImpacts(finish(SoundAnalysis::listening(path)).record);
                    ++readCount;
                    QVERIFY2(std::abs(found.fit.restitution.value - 0.8) < 0.02 + 2 * found.fit.restitution.uncertainty,
                             found.fit.json());
                    if (hasPicture && trial % 5 == 1)
                        finish(Strobe::exposing(found.record(), {0.5, 0.6}));
                });
            }
        }
        QVERIFY(readCount > count / 2);
    }

    void aScenarioKeepsThePointsAndARelativePath()
    {
        QVERIFY(QDir(m_folder.path()).mkpath("lab/films"));
        FilmRecord record = {.path = write("lab/films/a b.mp4", sampleFilm("plain.mp4")),
                             .bodies = {{{0.1, {41, 19}}}}};
        record.bodies.front().correct({1, {66, 52}});
        record.bodies.front().deleted = {0.5};
        const FilmFit found = fittedFilm({record});
        QVERIFY(!found.record().bodies.front().pointAt(0.5));
        QCOMPARE(found.record().bodies.front().nearest(1).seen.position, (Vec2{66, 52}));
        const Scenario replay = replayOf(found.fit, found.measurements);
        const QString path = m_folder.filePath("lab/drop.carom");
        const QByteArray text = writeScenario(withFilmPathsRelativeTo(replay, path));
        QVERIFY(text.contains(R"("path": "films/a b.mp4")") && !text.contains(m_folder.path().toUtf8()));
        write("lab/drop.carom", text);
        QVERIFY(ScenarioFiles::open(path).scenario == replay);
        QVERIFY(!writeScenario(withoutFilmPaths(replay)).contains("mp4"));

        // A file that was edited by hand is refused, or can be drawn.
        std::mt19937 random(3);
        const qsizetype start = text.indexOf("\"film\"");
        int refusedCount = 0;
        for (int trial = 0; trial < 150; ++trial) {
            QByteArray edited = text;
            edited[start + static_cast<qsizetype>(random() % 450)] = "-0e9[],"[random() % 7];
            refusedCount += refusalOfFilm([&] {
                                const Scenario read = ScenarioReader::read(edited).scenario;
                                if (FilmReplay::filmOf(read.measurements))
                                    FilmReplay().modelIn(FilmReplay::frameTimeAt(read.measurements, 1), read.experiment,
                                                         read.measurements);
                            }).isEmpty()
                                ? 0
                                : 1;
        }
        QVERIFY(refusedCount > 20 && refusedCount < 150);
    }
};

QTEST_GUILESS_MAIN(FilmFileTest)
#include "FilmFileTest.moc"
