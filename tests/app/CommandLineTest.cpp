#include "tests/support/Checks.h"
#include "tests/support/CsvColumns.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <QtEndian>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace {

struct Answer {
    int status = -1;
    QByteArray output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

} // namespace

/// Runs the real program, with no display and next to no environment.
class CommandLineTest : public QObject {
    Q_OBJECT

    Answer execute(const QString& program, const QStringList& arguments, const char* locale = "C",
                   [[maybe_unused]] std::optional<unsigned> maxFileSize = {})
    {
        QProcess process;
        QProcessEnvironment environment = m_environment;
        environment.insert("LANG", locale);
        // Fontconfig complains if it has nowhere to write, as with no home folder and a shared conda environment.
        environment.insert("XDG_CACHE_HOME", m_cache.path());
#ifdef Q_OS_WIN
        // Windows finds Qt's libraries through the path.
        environment.insert("PATH", qEnvironmentVariable("PATH"));
#endif
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
#ifdef Q_OS_UNIX
        if (maxFileSize) {
            process.setChildProcessModifier(
                [limit = rlimit{*maxFileSize, *maxFileSize}] { setrlimit(RLIMIT_FSIZE, &limit); });
        }
#endif
        process.start(program, arguments);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    Answer carom(const QString& arguments, const char* locale = "C")
    {
        return execute(CAROM_PROGRAM, QProcess::splitCommand(arguments), locale);
    }

    QByteArray read(const QString& name)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString& name, QByteArray contents)
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(contents.replace('\'', '"'));
    }

    /// `corrections` holds, by file, what is expected in place of a case's own values.
    void checkFitCases(const QDir& folder, const QJsonObject& corrections = {}, bool checksGuess = false)
    {
        QFile cases(folder.filePath("cases.jsonl"));
        QVERIFY(cases.open(QIODevice::ReadOnly) && !cases.atEnd());
        while (!cases.atEnd()) {
            const QJsonObject one = QJsonDocument::fromJson(cases.readLine()).object();
            QStringList arguments = one["arguments"].toVariant().toStringList();
            const QString file = one["file"].toString();
            arguments.insert(1, folder.absoluteFilePath(file));
            const Answer answer = execute(CAROM_PROGRAM, QStringList("fit") + arguments);
            const QByteArray report = arguments.join(u' ').toUtf8() + answer.output + answer.errors.toUtf8();
            if (one["or_refused"].toBool() && answer.status == 2) {
                QVERIFY2(answer.errors.contains(file) && answer.errors.contains("suits the experiment"), report);
                continue;
            }
            QVERIFY2(answer.status == (one["expect"].isNull() ? 2 : 0), report);
            QVERIFY2(answer.json()["restitution"]["uncertainty"].toDouble() >= one["least_uncertainty"].toDouble(),
                     report);
            if (checksGuess)
                QCOMPARE(execute(CAROM_PROGRAM, QStringList("fit") + arguments.mid(1)).output, answer.output);
            const QJsonObject expected = (corrections.contains(file) ? corrections[file] : one["expect"]).toObject();
            for (const QString& key : expected.keys()) {
                const QJsonValue found = answer.json()[key];
                const QJsonValue value = found.isObject() ? found["value"] : found;
                QVERIFY2(value.isDouble()
                             && std::abs(value.toDouble() - expected[key][0].toDouble()) <= expected[key][1].toDouble(),
                         report);
            }
        }
    }

    QTemporaryDir m_folder;
    QTemporaryDir m_cache;
    QProcessEnvironment m_environment;

private slots:
    void curvesAddColumnsAtTheChosenRateAndRange()
    {
        write("drop.carom", "{'scene': 'disks', 'parameters': {'gravity': 9.8}, 'balls': [{'id': 'A', 'position': [1, "
                            "3.675], 'radius': 0.1}, {'id': 'b,c', 'position': [3, 1]}]}");
        const Answer answer = carom("run drop.carom --curve velocity_y:* --curve height:a --y-up --rate 1000 --from "
                                    "0.25 --to 0.6 --csv drop.csv --chart drop.svg --title Falling");
        QVERIFY2(answer.status == 0, qPrintable(answer.errors));
        const QByteArrayList rows = read("drop.csv").trimmed().split('\n');
        QVERIFY(rows[0].endsWith(",wall_collisions,velocity_y:A,\"velocity_y:b,c\",height:A"));
        QCOMPARE(rows.size(), 1 + 351);
        for (const QByteArray& row : rows.mid(1, 250)) {
            const QByteArrayList cells = row.split(',');
            const double time = cells[0].toDouble();
            CHECK_NEAR(cells[10].toDouble(), -9.8 * time, 1e-12);
            CHECK_NEAR(cells[12].toDouble(), 1.225 - 4.9 * time * time, 1e-12);
        }
        QVERIFY(read("drop.svg").contains("Falling") && read("drop.svg").contains("Height (m)"));
        QCOMPARE(answer.output, carom("run drop.carom").output);

        QCOMPARE(carom("run lorry-and-car --frame centre_of_mass --curve momentum_x --csv frame.csv").status, 0);
        const QByteArrayList first = read("frame.csv").split('\n').value(1).split(',');
        QVERIFY(first.value(6).toDouble() != 0 && first.value(10) == "0");
    }

    void theAreaUnderAForceColumnIsTheImpulse_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<double>("impulse");
        QTest::newRow("a bullet") << "bullet-and-block --to 0.02 --curve force_x:B" << 0.05 * 30 / 1.05;
        QTest::newRow("a released spring") << "spring-carts --curve force_x:B" << 2.0;
        QTest::newRow("a very hard end stop") << "end-stop --set stiffness=1e10 --curve force_x:A" << 3.0;
        QTest::newRow("a dead end stop") << "end-stop --set restitution=0 --curve force_x:A" << 2.0;
    }

    void theAreaUnderAForceColumnIsTheImpulse()
    {
        QFETCH(const QString, arguments);
        QFETCH(const double, impulse);
        QCOMPARE(carom("run " + arguments + " --csv force.csv").status, 0);
        CHECK_NEAR(::carom::test::areaUnderLastColumn(read("force.csv")) / impulse, 1, 0.002);
    }

    void aRateThatIsAskedForGivesEvenRows()
    {
        QCOMPARE(carom("run bullet-and-block --duration 2 --rate 60 --csv even.csv").status, 0);
        QCOMPARE(read("even.csv").count('\n'), 122);
    }

    void aStartTakesAProblemsNumbers()
    {
        const QString problem = "run two-carts --set A.mass=2 --set B.mass=1 --set restitution=0.5 --set A.velocity_x=";
        for (const double speed : {3.0, 0.01, 1000.0}) {
            const Answer answer = carom(problem + QString::number(speed));
            QCOMPARE(answer.errors, QString());
            CHECK_NEAR(answer.json()["balls"][0]["velocity"][0].toDouble(), speed / 2, 1e-4 * speed);
            CHECK_NEAR(answer.json()["balls"][1]["velocity"][0].toDouble(), speed, 1e-4 * speed);
        }
        QVERIFY(carom(problem + "-1").errors.contains("never meet"));
        const Answer refused = carom("run dropped-ball --set A.height=-2");
        QVERIFY(refused.status == 2 && refused.errors.contains("from 0 to 5000"));
    }

    void aBumperThatBottomsOutIsNamedWithItsRemedy()
    {
        write("fast.json",
              "{'scene': 'bench', 'box': [6, 1], 'duration': 1, 'parameters': {'walls': false}, 'balls': ["
              "{'position': [1, 0.5], 'velocity': [10, 0], 'mass': 2}, {'position': [2, 0.5], 'mass': 2}]}");
        const Answer answer = carom("run fast.json");
        CHECK_NEAR(answer.json()["balls"][1]["velocity"][0].toDouble(), 9, 1e-6);
        const QRegularExpressionMatch advice =
            QRegularExpression(R"(bottomed out.*stiffness to (\d+) N/m)").match(answer.errors);
        QVERIFY2(advice.hasMatch(), qPrintable(answer.errors));
        QCOMPARE(carom("run fast.json --set stiffness=" + advice.captured(1)).errors, QString());
    }

    void writesAWorksheetAndItsKeyOnlyForALesson()
    {
        const Answer answer = carom("run recoil --worksheet sheet.pdf --answer-key key.pdf");
        QVERIFY2(answer.status == 0, qPrintable(answer.errors));
        QVERIFY(read("sheet.pdf").startsWith("%PDF") && read("key.pdf").size() > read("sheet.pdf").size());
        QVERIFY(carom("run recoil --answer-key key.png").errors.contains("must end in .pdf"));
        QVERIFY(carom("run disks --answer-key none.pdf").errors.contains("Only a lesson")
                && read("none.pdf").isEmpty());
    }

    void writesNumberedVersionsWithOneKey()
    {
        const auto textOf = [this](const QString& pdf) {
            return QString::fromUtf8(
                execute(QStandardPaths::findExecutable("pdftotext"), {"-layout", pdf, "-"}).output);
        };
        QCOMPARE(carom("run practice-sticking --versions 3 --worksheet sheets.pdf --answer-key key.pdf").status, 0);
        const QStringList pages = textOf("sheets.pdf").split(u'\f', Qt::SkipEmptyParts);
        const QString key = textOf("key.pdf").simplified();
        QCOMPARE(pages.size(), 3);
        for (int version = 1; version <= pages.size(); ++version) {
            const QString page = pages[version - 1].simplified();
            const QRegularExpressionMatch given =
                QRegularExpression(R"(A \((\S+) kg\) moves at (\S+) m/s .*? B \((\S+) kg\))").match(page);
            const double mass = given.captured(1).toDouble();
            const double common = mass * given.captured(2).toDouble() / (mass + given.captured(3).toDouble());
            const QString answer = QString::number(common, 'g', 3);
            QVERIFY2(page.contains(QStringLiteral("Version %1").arg(version)) && !page.contains(answer),
                     qPrintable(page));
            QVERIFY2(key.contains(QStringLiteral(" %1 %2").arg(version).arg(answer)), qPrintable(key));
        }
        QCOMPARE(carom("run practice-sticking --numbers 3 --worksheet third.pdf").status, 0);
        QCOMPARE(textOf("third.pdf").simplified(), pages[2].simplified());

        QVERIFY(carom("run recoil --versions 2 --worksheet w.pdf").errors.contains("Only a practice lesson"));
        QVERIFY(carom("run practice-sticking --versions 0 --worksheet w.pdf").errors.contains("100"));
        QVERIFY(carom("run practice-impulse --set stiffness=5").errors.contains("--numbers"));
    }

    void aSweepGivesAResultForEachValue()
    {
        const Answer answer = carom("sweep bouncing-ball --vary A.height=0.2:1.2:0.2 --result height:A --after 1 --at "
                                    "top --line --csv rebound.csv --chart rebound.svg");
        QVERIFY2(answer.status == 0 && answer.json().array().size() == 6, qPrintable(answer.errors));
        for (const QJsonValue summary : answer.json().array())
            CHECK_NEAR(summary["result"].toDouble(), 0.64 * summary["value"].toDouble(), 1e-9);
        QVERIFY(read("rebound.csv").startsWith("value,result\n0.2,0.12")
                && read("rebound.svg").contains("Slope: 0.640"));

        const Answer tooShort =
            carom("sweep bouncing-ball --vary A.height=1 --result height:A --after 1 --duration 0.1");
        QVERIFY(tooShort.json()[0]["result"].isNull() && tooShort.errors.contains("no result"));
    }

    void aBadCurveIdOrRangeIsRefusedWithItsCause()
    {
        for (const auto& [arguments, cause] : {std::pair("run lorry-and-car --curve velocity:A", "velocity_x"),
                                               {"run bouncing-ball --curve speed:Z", "no ball"},
                                               {"run disks --from 3 --to 2", "must end after"},
                                               {"run disks --from 11", "ends at 10"},
                                               {"run disks --rate 0", "--rate"},
                                               {"run disks --rate 1e9 --csv big.csv", "rows"},
                                               {"run disks --frame center", "centre_of_mass"},
                                               {"run disks --result kinetic", "sweep"},
                                               {"sweep disks --vary gravity=1 --after 1", "--result"},
                                               {"sweep disks --vary method=euler --result kinetic", "number"},
                                               {"sweep bouncing-ball --vary A.hieght=1", "height"},
                                               {"sweep bouncing-ball --vary A.height=9", "A.height=9"}}) {
            const Answer answer = carom(arguments);
            QVERIFY2(answer.status == 2 && answer.errors.contains(cause), qPrintable(arguments + answer.errors));
        }
    }

    void fitsTheMadeUpTables()
    {
        checkFitCases(QDir(CAROM_SOURCE_DIR "/tests/measurements"));
    }

    void fitsAndGuessesEveryPractical()
    {
        checkFitCases(QDir(CAROM_SOURCE_DIR "/tests/measurements/practicals"), {}, true);
    }

    void fitWritesAReportAndTakesAnotherSheet()
    {
        const QString folder = CAROM_SOURCE_DIR "/tests/measurements/practicals/";
        const QString report = m_folder.filePath("report.svg");
        QCOMPARE(execute(CAROM_PROGRAM, {"fit", folder + "drop-and-rebounds.ods", "--report", report, "--name", "<4b>"})
                     .status,
                 0);
        QVERIFY(read("report.svg").contains("&lt;4b&gt;") && read("report.svg").contains("32.5"));
        const QString workbook = folder + "drop-on-second-sheet.xlsx";
        QCOMPARE(execute(CAROM_PROGRAM, {"fit", workbook, "--from-sheet", "2"}).status, 0);
        QCOMPARE(execute(CAROM_PROGRAM, {"fit", workbook, "--from-sheet", "Notes"}).status, 2);
        QVERIFY(execute(CAROM_PROGRAM, {"fit", workbook, "--from-sheet", "3"}).errors.contains("“Notes”, “Drop”"));
    }

    void aReportSaysWhereItsChartsTimeBegins()
    {
        // The ball falls for 0.5 s from 12.345 s on, which is the time of none of the rows.
        QByteArray table = "t (s),h (m)\n";
        for (int row = 0; row < 280; ++row) {
            double sinceImpact = 0.005 + 0.01 * row + 0.5;
            double flight = 1;
            while (sinceImpact > flight) {
                sinceImpact -= flight;
                flight *= 0.8;
            }
            table += QByteArray::number(12.35 + 0.01 * row) + ','
                     + QByteArray::number(9.81 / 2 * sinceImpact * (flight - sinceImpact), 'f', 5) + '\n';
        }
        write("late.csv", table);
        QCOMPARE(carom("fit late.csv --report late.svg").status, 0);
        QVERIFY(read("late.svg").contains("12.345"));
    }

    void fitsOtherPeoplesTables()
    {
        if (qEnvironmentVariableIsEmpty("CAROM_MEASUREMENT_CASES"))
            QSKIP("CAROM_MEASUREMENT_CASES names no folder of measurements.");
        // The case's own 0.78 comes from the heights of the flights, and so includes what the ball lost to the air. The
        // ball's speeds in the ten frames before and after its three impacts give 0.89, 0.88 and 0.85.
        const QJsonObject corrections = {
            {"real/table-tennis-ball.txt", QJsonObject{{"restitution", QJsonArray{0.87, 0.03}}}}};
        checkFitCases(QDir(qEnvironmentVariable("CAROM_MEASUREMENT_CASES")), corrections);
    }

    void initTestCase()
    {
        write("stöße.json", "{'title': '<b>A & B</b>', 'scene': 'disks', 'duration': 1, 'parameters': {'gravity': 0, "
                            "'restitution': 0.5}, 'balls': ["
                            "{'id': '<A>', 'position': [2, 2.5], 'velocity': [3, 0], 'radius': 0.25, 'mass': 2},"
                            "{'id': 'B', 'position': [4, 2.5], 'radius': 0.25, 'mass': 1}]}");
    }

    void runPrintsTheSummaryRowsAndEvents()
    {
        const Answer answer = carom("run stöße.json --duration 1,01 --csv a.csv --events a.jsonl", "de_DE.UTF-8");
        QCOMPARE(answer.errors, "");
        QCOMPARE(answer.status, 0);
        const QJsonDocument summary = answer.json();
        QCOMPARE(summary["time"].toDouble(), 1.01);
        QCOMPARE(summary["energy"]["kinetic"].toDouble(), 6.75);
        QCOMPARE(summary["energy"]["dissipated"].toDouble(), 2.25);
        QCOMPARE(summary["momentum"][0].toDouble(), 6.0);
        QCOMPARE(summary["balls"][0]["id"].toString(), "<A>");

        const QByteArrayList rows = read("a.csv").trimmed().split('\n');
        QCOMPARE(rows.first(),
                 "time,kinetic,potential,dissipated,work,error,momentum_x,momentum_y,ball_collisions,wall_collisions");
        QCOMPARE(rows.size(), 1 + 61 + 1);
        QCOMPARE(rows.last(), "1.01,6.75,0,2.25,0,0,6,0,1,0");
        const QJsonDocument event = QJsonDocument::fromJson(read("a.jsonl"));
        QCOMPARE(event["kind"].toString(), "ball");
        QCOMPARE(event["time"].toDouble(), 0.5);
        QCOMPARE(event["after"][1]["velocity"][0].toDouble(), 3.0);

        QCOMPARE(carom("run stöße.json --csv a.csv --decimal-comma").status, 0);
        QCOMPARE(read("a.csv").count('\n'), 1 + 61);
        QVERIFY(read("a.csv").endsWith("1;6,75;0;2,25;0;0;6;0;1;0\n"));
    }

    void picturesAreDrawnWithRealText()
    {
        const Answer answer = carom("run stöße.json --chart c.svg --picture p.SVG --sheet s.pdf --size 800x600");
        QCOMPARE(answer.errors, "");
        for (const char* name : {"c.svg", "p.SVG"}) {
            QXmlStreamReader xml(read(name));
            QStringList texts;
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                    texts.append(xml.readElementText());
                QVERIFY(xml.name() != u"image");
            }
            QVERIFY(!xml.hasError());
            QVERIFY(texts.contains("<b>A & B</b>") && texts.contains(name[0] == 'c' ? "Energy (J)" : "<A>"));
        }
        const QByteArray words = execute(QStandardPaths::findExecutable("pdftotext"), {"s.pdf", "-"}).output;
        QVERIFY2(words.contains("Time (s)") && words.contains("Impulse"), words);
    }

    void textIsSetInTheBuiltInFontWhereTheSystemHasNone()
    {
        write("no-fonts.conf", "<fontconfig/>");
        m_environment.insert("FONTCONFIG_FILE", m_folder.filePath("no-fonts.conf"));
        const Answer answer = carom("run disks --duration 0.1 --sheet fonts.pdf");
        m_environment.clear();
        QCOMPARE(answer.status, 0);
        for (const char* font : {"Roboto-Regular", "Roboto-Medium", "Roboto-Bold"})
            QVERIFY2(read("fonts.pdf").contains(font), font);
    }

    void theManualPageHasEveryCommandAndOption()
    {
        QFile file(CAROM_SOURCE_DIR "/resources/desktop/carom.1");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString page = QString::fromUtf8(file.readAll()).remove(u'\\');
        const QString help = QString::fromUtf8(carom("--help").output);
        const QRegularExpression entry("^  (--[a-z-]+|carom [a-z]+)", QRegularExpression::MultilineOption);
        QVERIFY(help.contains(entry));
        for (const QRegularExpressionMatch& match : entry.globalMatch(help))
            QVERIFY2(page.contains(match.captured(1)), qPrintable(match.captured(1)));
    }

    void anExportedPngRunsAgain()
    {
        const Answer first =
            carom("run disks --set seed=3 --set restitution=0,6 --duration 2 --chart ü.png --size 640x400");
        const QImage picture(m_folder.filePath("ü.png"));
        QCOMPARE(picture.size(), QSize(640, 400));
        QCOMPARE(picture.pixel(0, 0), qRgb(255, 255, 255));
        QCOMPARE(carom("run ü.png").output, first.output);
        QCOMPARE(carom("run " CAROM_SOURCE_DIR "/tests/fixtures/format-1.png").output,
                 carom("run " CAROM_SOURCE_DIR "/tests/fixtures/format-1.carom").output);
    }

    void sweepPrintsOneSummaryForEachValue()
    {
        const QJsonArray summaries =
            carom("sweep stöße.json --vary restitution=1,0.5,0 --chart w.svg --csv w.csv").json().array();
        QCOMPARE(summaries.size(), 3);
        QCOMPARE(summaries[2]["energy"]["kinetic"].toDouble(), 6.0);
        QVERIFY(read("w.svg").contains("e = 1<") && read("w.svg").contains("e = 0.5<")
                && read("w.svg").contains("e = 0<"));
        QVERIFY(read("w.csv").contains("\n\"restitution=0.5\",1,6.75,"));
    }

    void aShotRunsUntilAllIsAtRest()
    {
        write("shot.json",
              "{'scene': 'billiards', 'parameters': {'rack': 'one_ball'}, 'strike': {'speed': 0.1, 'aim': 90}}");
        const QJsonDocument summary = carom("run shot.json").json();
        QCOMPARE(summary["balls"][0]["state"].toString(), "stationary");
        const double speed = 0.2 / (1 + 0.170097 / 0.567);
        CHECK_NEAR(summary["time"].toDouble(), 2 * speed / (7 * 0.2 * 9.81) + 5 * speed / (7 * 0.01 * 9.81), 1e-9);
    }

    void exportsAndMessagesFollowTheLanguage()
    {
        QCOMPARE(carom("run stöße.json --language de --chart d.svg").json()["energy"]["kinetic"].toDouble(), 6.75);
        QVERIFY(read("d.svg").contains("Zeit (s)") && read("d.svg").contains("e = 0,5"));
        QVERIFY(carom("run disks --set count=-1", "fr_FR.UTF-8").errors != carom("run disks --set count=-1").errors);
        QCOMPARE(carom("run disks --set count=-1 --language en", "es_ES.UTF-8").errors,
                 carom("run disks --set count=-1").errors);
    }

    void helpAndVersion()
    {
        QVERIFY(carom("--help").output.contains("--events OUT"));
        QVERIFY(carom("--version").output.startsWith("carom 2."));
    }

    void badInputIsRefused_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("run") << "Name a file";
        QTest::newRow("run nothing.json") << "nothing.json";
        QTest::newRow("walk disks") << "no command";
        QTest::newRow("run disks --durration 1") << "--duration";
        QTest::newRow("run disks -duration 1") << "“-duration” does not. Did you mean --duration?";
        QTest::newRow("run disks —csv a.csv") << "Did you mean --csv?";
        QTest::newRow("run disks --chart c.png --paper a3") << "a4-landscape";
        QTest::newRow("run disks --chart c.png --paper a4 --size 9x9") << "not both";
        QTest::newRow("run disks --duration -1") << "--duration: −1 is out of range";
        QTest::newRow("run disks --duration soon") << "finite number";
        QTest::newRow("run disks --set restitution=1.1") << "from 0 to 1";
        QTest::newRow("run disks --set count=5000") << "fit";
        QTest::newRow("run disks --chart c.gif") << ".png, .svg or .pdf";
        QTest::newRow("run disks --chart c.png --size 16385x9") << "16384";
        QTest::newRow("run disks --language xx") << "en";
        QTest::newRow("run stöße.json --csv stöße.json") << "of its own";
        QTest::newRow("sweep disks") << "--vary";
        QTest::newRow("sweep disks --vary restitution=1,2") << "out of range";
        QTest::newRow("sweep disks --vary count=1,9999") << "fit";
    }
    void badInputIsRefused()
    {
        QFETCH(const QString, cause);
        const Answer answer = carom(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(answer.status, 2);
        QCOMPARE(answer.output, "");
        QVERIFY2(answer.errors.contains(cause), qPrintable(answer.errors));
    }

    void aFailedWriteSaysSoAndLeavesTheOldFile()
    {
        const Answer missing = carom("run disks --csv nowhere/a.csv");
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.errors.contains("does not exist"));

#ifndef Q_OS_UNIX
        QSKIP("Only Unix can limit the size of a process's files.");
#endif
        // A limit on the size of files stands in for a full disk. The short file fails only when it is flushed.
        for (const char* duration : {"0.1", "10"}) {
            write("kept.csv", "old");
            const Answer full =
                execute(CAROM_PROGRAM, {"run", "disks", "--duration", duration, "--csv", "kept.csv"}, "C", 200);
            QCOMPARE(full.status, 1);
            QVERIFY2(full.errors.contains("kept.csv: File too large"), qPrintable(full.errors));
            QCOMPARE(read("kept.csv"), "old");
            QCOMPARE(QDir(m_folder.path()).entryList({"kept*"}).size(), 1);
        }
    }

    void aRedirectedStreamIsAppendedTo()
    {
        const QByteArray summary = carom("run stöße.json --csv a.csv").output;
        for (const char* tail : {"/dev/stdout >> log.txt", "log.txt >> log.txt", "/dev/fd/3 >> log.txt 3>> log.txt"}) {
            write("log.txt", "earlier\n");
            QCOMPARE(execute("/bin/sh", {"-c", QString("\"$0\" run stöße.json --csv ") + tail, CAROM_PROGRAM}).status,
                     0);
            QCOMPARE(read("log.txt"), "earlier\n" + read("a.csv") + summary);
        }
    }

    void aFullDiskIsNamed()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full.");
        QVERIFY(carom("run disks --csv /dev/full").errors.contains("The disk is full"));
        QVERIFY(
            execute("/bin/sh", {"-c", "\"$0\" lessons > /dev/full", CAROM_PROGRAM}).errors.contains("disk is full"));
    }

    void aFilesRunsAreLeftOutWithAWarningOrIncluded()
    {
        write("runs.json", read("stöße.json").chopped(1) + ", 'runs': [{'label': 'Clay', 'set': {'restitution': 0}}]}");
        QVERIFY(carom("run runs.json --csv r.csv").errors.contains("--all-runs"));
        QVERIFY(carom("run runs.json --events r.jsonl").errors.contains("--all-runs"));
        const Answer all = carom("run runs.json --all-runs --csv r.csv --events r.jsonl");
        QCOMPARE(all.errors, "");
        QCOMPARE(all.json()[1]["energy"]["kinetic"].toDouble(), 6.0);
        QVERIFY(read("r.csv").startsWith("run,time,") && read("r.csv").contains("\n\"e = 0.5\",1,6.75,"));
        QVERIFY(read("r.csv").endsWith("\"Clay\",1,6,0,3,0,0,6,0,1,0\n"));
        QCOMPARE(read("r.jsonl").count("\"run\": \"Clay\""), 1);
    }

    void aPngWhoseTextFollowsItsPixelsRunsAgain()
    {
        const Answer first = carom("run stöße.json --chart moved.png --size 320x200");
        QByteArray png = read("moved.png");
        // A chunk is its length, its type, its data and a checksum, with four bytes for each but the data.
        const qsizetype start = png.indexOf("zTXtcarom") - 4;
        QVERIFY(start > 0 && start < png.indexOf("IDAT"));
        const QByteArray chunk = png.mid(start, 12 + qFromBigEndian<qint32>(png.constData() + start));
        png.remove(start, chunk.size());
        png.insert(png.lastIndexOf("IEND") - 4, chunk);
        for (const bool isWhole : {true, false}) {
            QFile file(m_folder.filePath("moved.png"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(isWhole ? png : png.left(png.size() / 2));
            file.close();
            const Answer again = carom("run moved.png");
            QVERIFY2(isWhole ? again.output == first.output : again.errors.contains("damaged"),
                     qPrintable(again.errors));
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
