#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

struct FilmAnswer {
    int status = -1;
    QByteArray output;
    QByteArray errors;

    double valueOf(const QString& key) const
    {
        const QJsonValue found = QJsonDocument::fromJson(output)[key];
        return (found.isObject() ? found["value"] : found).toDouble(std::nan(""));
    }
};

} // namespace

/// Runs the real program on films and sounds.
class FilmCommandTest : public QObject {
    Q_OBJECT

    FilmAnswer carom(const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(CAROM_PROGRAM, arguments + QStringList{"--language", "en"});
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    FilmAnswer carom(const char* arguments) const { return carom(QProcess::splitCommand(QString(arguments))); }

    QByteArray read(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// With its clicks, each case must hold. Without them it must hold too, but a real film may ask for them.
    /// Searching a real film for its bodies is slow, so that is left to the long tests.
    void checkCases(const QDir& folder, bool mayAskForClicks) const
    {
        const bool isQuick = mayAskForClicks && !qEnvironmentVariableIsSet("CAROM_LONG_TESTS");
        QFile cases(folder.filePath("cases.jsonl"));
        QVERIFY(cases.open(QIODevice::ReadOnly) && !cases.atEnd());
        while (!cases.atEnd()) {
            const QJsonObject one = QJsonDocument::fromJson(cases.readLine()).object();
            QStringList arguments = QStringList("fit") + one["arguments"].toVariant().toStringList();
            arguments.insert(2, folder.absoluteFilePath(one["file"].toString()));
            for (const bool hasClicks : {true, false}) {
                if (!hasClicks && (!arguments.contains("--body") || isQuick))
                    break;
                while (!hasClicks && arguments.contains("--body"))
                    arguments.remove(arguments.indexOf("--body"), 2);
                const FilmAnswer answer = carom(arguments);
                const QByteArray report = arguments.join(u' ').toUtf8() + answer.output + answer.errors;
                if (!hasClicks && mayAskForClicks && answer.status == 2 && answer.errors.contains("Point to each body"))
                    continue;
                QVERIFY2(answer.status == (one["expect"].isNull() ? 2 : 0), report);
                const QJsonObject expected = one["expect"].toObject();
                for (const QString& key : expected.keys())
                    QVERIFY2(std::abs(answer.valueOf(key) - expected[key][0].toDouble()) <= expected[key][1].toDouble(),
                             report);
            }
        }
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        for (const char* name : {"plain.mp4", "impacts.m4a"})
            QVERIFY(QFile::copy(QStringLiteral(CAROM_SOURCE_DIR "/tests/films/") + name, m_folder.filePath(name)));
        if (carom("fit impacts.m4a").errors.contains("without FFmpeg"))
            QSKIP("This build reads no films.");
    }

    void aFilmOrASoundIsFittedAsATableIs()
    {
        const FilmAnswer film =
            carom("fit plain.mp4 --scale 0.011905 --save drop.carom --chart drop.png --report drop.pdf");
        QVERIFY2(film.status == 0 && film.errors.contains("chose what to follow: --body"), film.errors);
        QVERIFY(std::abs(film.valueOf("restitution") - 0.8) < 0.005 && std::abs(film.valueOf("gravity") - 9.81) < 0.15);
        QVERIFY(read("drop.carom").contains(R"("path": "plain.mp4")") && read("drop.pdf").startsWith("%PDF"));
        // The picture reopens with its points, and has no way to the film.
        QCOMPARE(carom("run drop.carom --duration 1 --picture film.svg").status, 0);
        QCOMPARE(carom("run drop.png --duration 1 --picture model.svg").status, 0);
        QVERIFY(read("film.svg").contains("<image") && !read("model.svg").contains("<image"));

        const FilmAnswer sound = carom("fit impacts.m4a");
        QCOMPARE(sound.valueOf("impacts"), 8);
        QVERIFY(std::abs(sound.valueOf("restitution") - 0.8) < 0.002);
    }

    void theTrackIsATableThatCanBeFitted()
    {
        const FilmAnswer track =
            carom("track plain.mp4 --body 41,19@0.1 --picture strobe.png --every 3 --csv track.csv");
        QVERIFY2(track.status == 0 && track.output.isEmpty(), track.errors);
        QVERIFY(read("track.csv").startsWith("t (s),x (px),y (px)\n0.000000,41."));
        QCOMPARE(carom("track plain.mp4 --body 41,19@0.1").output, read("track.csv"));
        QVERIFY(std::abs(carom("fit track.csv").valueOf("restitution") - 0.8) < 0.005);
        QVERIFY(QImage::fromData(read("strobe.png")).width() > 1000);
    }

    void mistakesAreNamed()
    {
        for (const auto& [arguments, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"fit plain.mp4 --body 41,19", "not a pixel and a time"},
                 {"fit plain.mp4 --body 410,19@0", "outside the picture"},
                 {"fit plain.mp4 --body 41,19@9", "no frame at 9"},
                 {"fit carts plain.mp4 --body 41,19@0", "twice for two"},
                 {"fit carts plain.mp4", "Point to each body"},
                 {"fit heights plain.mp4", "can be fitted as"},
                 {"fit plain.mp4 --column 2", "only for a table"},
                 {"fit impacts plain.mp4", "no sound"},
                 {"fit bounce impacts.m4a", "no picture"},
                 {"track plain.mp4 --csv plain.mp4", "name of its own"},
                 {"track plain.mp4 --every 2", "needs --picture"},
                 {"track plain.mp4 --picture s.png --every 0", "--every"},
                 {"track", "Name one film"}}) {
            const FilmAnswer answer = carom(arguments);
            QVERIFY2(answer.status == 2 && answer.output.isEmpty() && answer.errors.contains(cause),
                     arguments + answer.errors);
        }
    }

    void fitsTheMadeUpCases()
    {
        if (qEnvironmentVariableIsEmpty("CAROM_FILM_CASES"))
            QSKIP("CAROM_FILM_CASES names no folder of films.");
        checkCases(QDir(qEnvironmentVariable("CAROM_FILM_CASES")), false);
    }

    void fitsOtherPeoplesFilms()
    {
        if (qEnvironmentVariableIsEmpty("CAROM_FILM_CASES"))
            QSKIP("CAROM_FILM_CASES names no folder of films.");
        checkCases(QDir(qEnvironmentVariable("CAROM_FILM_CASES") + "/real"), true);
    }
};

QTEST_GUILESS_MAIN(FilmCommandTest)
#include "FilmCommandTest.moc"
