#include "physics/core/Random.h"
#include "physics/disks/DiskCommands.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/text/NumberFormat.h"
#include "tests/support/Scenarios.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace carom;
using namespace carom::test;

namespace {

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray fixture(const char* name)
{
    return contentsOf(QStringLiteral(CAROM_SOURCE_DIR "/tests/fixtures/") + name);
}

QString refusalOf(const QByteArray& text, const QStringList& overrides = {})
{
    try {
        scenarioOf(text, overrides);
        return "accepted";
    } catch (const InputError& error) {
        return error.message();
    }
}

} // namespace

class ScenarioFileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QLocale>("locale");
        QTest::newRow("English") << QLocale("en_GB");
        QTest::newRow("German") << QLocale("de_DE");
    }

    void init()
    {
        QFETCH_GLOBAL(const QLocale, locale);
        QLocale::setDefault(locale);
    }

    void numbersTakeEitherMarkAndNeverGroup()
    {
        for (const char* text : {"0.8", "0,8", " +,8 ", "8e-1", "8,0×10⁻¹"})
            QCOMPARE(parseNumber(text), 0.8);
        QCOMPARE(parseNumber("1,000"), 1.0);
        QCOMPARE(parseNumber("1.000"), 1.0);
        QCOMPARE(parseNumber("−2"), -2.0);
        for (const char* text : {"", "1,000.5", "1.000,5", "1 000", "nan", "inf", "1e999", "0x10", "2×103", "five"})
            QVERIFY2(!parseNumber(text), text);
    }

    void aCommaThatMayBeEitherIsRefused()
    {
        const QByteArray bench = "{'scene': 'bench'}";
        for (const char* setting : {"stiffness=2,000", "stiffness= 12,500", "gravity=-1,250"})
            QVERIFY_THROWS_EXCEPTION(InputError, scenarioOf(bench, {setting}));
        QVERIFY_THROWS_EXCEPTION(InputError, scenarioOf("{'scene': 'bench', 'parameters': {'stiffness': '2,000'}}"));
        for (const char* list : {"gravity=1,000;2,000", "gravity=1,000", "stiffness=1,000:3,000:1,000"})
            QVERIFY_THROWS_EXCEPTION(InputError, ViewReader(scenarioOf(bench)).sweep(list));
        QCOMPARE(ViewReader(scenarioOf(bench)).sweep("stiffness=10,100,2000").size(), 3U);

        const std::vector<std::pair<QString, double>> plain = {
            {"0,125", 0.125}, {"2,5", 2.5}, {"2,0001", 2.0001}, {"2.000", 2}, {"1,250e2", 125}};
        for (const auto& [text, value] : plain)
            QCOMPARE(scenarioOf(bench, {"gravity=" + text}).experiment.setup.parameters.value("gravity"), value);
    }

    void typedSeparatorsFollowTheLanguage()
    {
        const QLocale before;
        const auto typedIn = [](const char* language) {
            QLocale::setDefault(QLocale(language));
            return resolveSeparators("2,000; 2.000; 0,125; 0.125; 1,000,000.5; 1.000,5; 1,125:2,25");
        };
        QCOMPARE(typedIn("en"), "2000; 2.000; 0,125; 0.125; 1000000.5; 1.000,5; 1125:2,25");
        QCOMPARE(typedIn("de"), "2.000; 2000; 0,125; 0.125; 1,000,000.5; 1000,5; 1.125:2,25");
        QCOMPARE(typedIn("fr"), "2.000; 2.000; 0,125; 0.125; 1,000,000.5; 1.000,5; 1.125:2,25");
        QLocale::setDefault(before);
    }

    void equalValuesRoundAlike()
    {
        for (const double half : {1.125, -1.125, 0.3375, 2.675, 1005.0, 9.995}) {
            for (const double error : {-3e-9, -2e-16, 2e-16, 3e-9})
                QCOMPARE(formatValue(half * (1 + error)), formatValue(half * 1.0001));
        }
        QCOMPARE(roundToFigures(1.12499, 3), 1.12);
    }

    void refusalsRoundWhatWasComputedAndQuoteWhatWasTyped()
    {
        const auto refusalOf = [](const QByteArray& text) {
            try {
                scenarioOf(text);
            } catch (const InputError& error) {
                return error.message().replace(QLocale().decimalPoint(), ".");
            }
            return QString();
        };
        QVERIFY(refusalOf("{'scene': 'disks', 'balls': [{'position': [1, 1]}, {'position': [1.1, 1.1]}]}")
                    .contains("by 0.219 m; their centres must be at least 0.36 m"));
        QVERIFY(refusalOf("{'scene': 'disks', 'parameters': {'restitution': 1.0001}}").contains("1.0001 is out"));
        QCOMPARE(formatInMessage({1 + std::sqrt(2e-8), 1}).join(u' ').replace(QLocale().decimalPoint(), "."),
                 "1.0001 1");
    }

    void valuesShowThreeFiguresAndOnlyZeroIsZero()
    {
        const auto shown = [](double value) { return formatValue(value).replace(QLocale().decimalPoint(), "."); };
        QCOMPARE(shown(9.996), "10.0");
        QCOMPARE(shown(12345), "12300");
        QCOMPARE(shown(-0.0), "0.00");
        QCOMPARE(shown(-0.00123), "−0.00123");
        QCOMPARE(shown(3.1e-7), "3.10×10⁻⁷");
        QCOMPARE(formatPlain(0.5), "0" + QLocale().decimalPoint() + "5");
    }

    void acceptedFormsGiveTheCleanResult_data()
    {
        const QByteArray clean =
            json("{'title': 'Stöße',\n'scene': 'disks',\n'parameters': {'gravity': 0.5, 'method': 'euler', "
                 "'walls': false},\n'balls': [{'id': 'Ä', 'position': [1.5, 2]}]}");
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags) -> QByteArray {
            return QStringEncoder(encoding, flags)(QString::fromUtf8(clean));
        };
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(clean).replace(json(from), json(to));
        };
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("clean");
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean << clean;
        QTest::newRow("UTF-16 LE") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom) << clean;
        QTest::newRow("UTF-16 BE") << encoded(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom) << clean;
        QTest::newRow("UTF-16 without a mark") << encoded(QStringConverter::Utf16LE, {}) << clean;
        QTest::newRow("Windows-1252") << encoded(QStringConverter::Latin1, {}) << clean;
        QTest::newRow("CRLF") << changed("\n", "\r\n") << clean;
        QTest::newRow("key order") << QJsonDocument::fromJson(clean).toJson() << clean;
        QTest::newRow("letter case")
            << changed("'scene': 'disks'", "'SCENE': 'Disks'").replace("euler", "EULER").replace("gravity", "Gravity")
            << clean;
        QTest::newRow("Windows-1252 beyond Latin-1")
            << json("{'scene': 'disks', 'title': '\x93\x80\x94'}") << json("{'scene': 'disks', 'title': '“€”'}");
        QTest::newRow("bare decimal points") << changed("0.5", ".5").replace("2]", "2.]") << clean;
        QTest::newRow("typed line break and tab")
            << changed("Stöße", "a.5\n\tb") << changed("Stöße", R"(a.5\n\u0009b)");
        QTest::newRow("half a surrogate pair")
            << changed("Stöße", R"(\ud83d\ude00\ud83d)") << changed("Stöße", "\U0001F600\uFFFD");
        QTest::newRow("quoted number") << changed("0.5", "'0.5'") << clean;
        QTest::newRow("decimal comma") << changed("1.5", "'1,5'") << clean;
        QTest::newRow("quoted flag") << changed("false", "'FALSE'") << clean;
    }
    void acceptedFormsGiveTheCleanResult()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, clean);
        QVERIFY(ScenarioReader::read(text).scenario == ScenarioReader::read(clean).scenario);
    }

    void overridesAndUnknownKeys()
    {
        const ReadScenario read =
            ScenarioReader::read(json("{'scene': 'disks', 'parameters': {'gravty': 1}, 'runs': [{}]}"),
                                 {"Restitution=0,25", "seed=7", "raduis=1"});
        QCOMPARE(read.scenario.runs[0].experiment.setup.parameters.value("restitution"), 0.25);
        QCOMPARE(read.scenario.experiment.setup.seed, 7U);
        QCOMPARE(read.warnings.size(), 2);
        QVERIFY(read.warnings[0].contains("“gravity”") && read.warnings[1].contains("“radius”"));
        QVERIFY(refusalOf("{'scene': 'disks'}", {"restitution=2"}).startsWith("--set restitution: 2 is out of range"));
        QVERIFY(
            ScenarioReader::read(json("{'scene': 'disks'}"), {"bounce=1"}).warnings.value(0).endsWith("collisions."));
        QVERIFY(refusalOf("{'scene': 'disks'}", {"restitution"}).contains("KEY=VALUE"));
    }

    void theLaterOfTwoViewsWins()
    {
        const auto restitution = [](const QByteArray& parameters) {
            return scenarioOf("{'scene': 'collisions', 'Parameters': {" + parameters + "}}")
                .experiment.setup.parameters.value("restitution");
        };
        QCOMPARE(restitution("'bounce': 0.75, 'restitution': 0.25"), 0.25);
        QCOMPARE(restitution("'restitution': 0.25, 'Bounce': 0.75"), 0.5);
    }

    void sweepListsTakeEitherMark()
    {
        const std::vector<Setting> expected = {{"restitution", 1}, {"restitution", 0.8}, {"restitution", 0.5}};
        for (const char* list : {"1,0.8,0.5", "1;0,8;0,5", "1, 0,8, 0,5", "1; 0.8; 0.5;", "1 0,8 0,5"})
            QVERIFY2(ViewReader({Experiment::of(allScenes().front())}).sweep(QString("restitution=") + list)
                         == expected,
                     list);
        QVERIFY_THROWS_EXCEPTION(InputError, ViewReader({Experiment::of(allScenes().front())}).sweep("restitution="));
        QVERIFY_THROWS_EXCEPTION(InputError, ViewReader({Experiment::of(allScenes().front())}).sweep("restitutoin=1"));
    }

    void refusalsNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("pattern");
        const auto add = [](const QByteArray& members, const char* pattern) {
            QTest::newRow(members.left(70)) << "{'scene': 'disks',\n" + members + '}' << pattern;
        };
        QTest::newRow("empty") << QByteArray(" ") << "empty";
        QTest::newRow("a list") << QByteArray("[]") << "Expected an object";
        const auto bench = [](const QByteArray& more) {
            return "{'scene': 'bench', 'balls': [{'id': 'A', 'position': [1, 2.5]" + more + '}';
        };
        QTest::newRow("short string") << bench(", 'string': {'anchor': [1, 1], 'length': 1}}]")
                                      << R"(balls\[0\]\.string\.length.*1[.,]5)";
        QTest::newRow("string with no anchor")
            << bench(", 'string': {'length': 1}}]") << R"(balls\[0\]\.string.*anchor)";
        QTest::newRow("barrier of one point")
            << bench("}], 'barriers': [{'points': [[0, 0]]}]") << R"(barriers\[0\]\.points)";
        QTest::newRow("release of one ball")
            << bench("}], 'actions': [{'time': 0, 'release': {'between': ['A'], 'energy': 1}}]")
            << R"(actions\[0\]\.release\.between)";
        QTest::newRow("release of a stranger")
            << bench("}], 'actions': [{'time': 0, 'release': {'between': ['A', 'Z'], 'energy': 1}}]")
            << R"(actions\[0\].*Z)";
        QTest::newRow("barriers among disks") << QByteArray("{'scene': 'disks', 'barriers': []}") << "barriers.*disks";
        QTest::newRow("no scene") << QByteArray("{}") << "scene.*disks, bench, gravity";
        QTest::newRow("unknown scene") << QByteArray("{'scene': 'pool'}") << "^scene: .*billiards";
        QTest::newRow("from a chat") << QByteArray("```json\n{'scene': 'disks'}\n```") << "^line 1: .*Markdown";
        add("'seed': 1,", "^line 2: Broken JSON");
        add("“seed”: 1", "^line 2: .*straight double");
        add("'title': “A”", "^line 2: .*straight double");
        add("'title': 'A”, 'seed': 1", "^line 2: .*straight double");
        add("'seed': 1 // the first\n", "^line 2: .*no comments");
        add("   /* later */ 'seed': 1", "^line 2: .*no comments");
        add("'seed':\u00a01", "^line 2: .*no-break space");
        add("\u200b'seed': 1", "^line 2: .*invisible");
        add("'duration': 0,8", "^line 2: .*decimal point");
        add("'duration': 0,85, 'seed': 1", "^line 2: .*decimal point");
        add("'parameters': {'gravity': −9.8}", "^line 2: .*plain hyphen");
        add("'duration': 1e−3", "^line 2: .*plain hyphen");
        add("'box': [8,5, 4]", "^box: .*decimals with a point");
        add("'title': '“A”, 0,8 − //' 'seed': 1", "^line 2: .*A comma, a closing");
        add("'seed': NaN", "^line 2: .*finite");
        add("'seed': 1e999", "^line 2: .*finite");
        add("'seed': 1, 'seed': 2", "^seed: .*twice");
        add("'balls': [{'position': [1, 1], 'mass': 1, 'mass': 2}]", R"(^balls\[0\].mass: .*twice)");
        add("'title': 'A,\n'seed': 1", "^line 2: .*lacks its closing quote");
        add("'title': 'A\nB',\n'seed' 1", "^line 4: .*colon");
        add("'title': 'A”,\n'seed': 1", "^line 2: .*straight double");
        add("'box': [8, 5,]", "^line 2: .*followed by another");
        add("'seed': 1}", "^line 2: .*Nothing may follow");
        QTest::newRow("cut off") << QByteArray("{'scene': 'disks'") << "^line 1: .*a closing bracket";
        add("'seed': .", "^line 2: .*A value is expected");
        add("'seed': 1, 'SEED': 2", "^seed: .*twice");
        add("'title': " + QByteArray(64, '[') + QByteArray(64, ']'), "^title: .*64 levels");
        add("'format': 2", "^format: .*newer");
        add("'duration': 86401", "^duration: .*86400");
        add("'box': [8, 0]", R"(^box\[1\]: .*range)");
        add("'parameters': {'restitution': 1.2}", "^parameters.restitution: .*from 0 to 1");
        add("'parameters': {'gravity': 'inf'}", "^parameters.gravity: .*finite");
        add("'parameters': {'gravity': true}", "^parameters.gravity: Expected a finite number");
        add("'parameters': {'gravity': null}", "^parameters.gravity: .*found null");
        add("'balls': [{'position': [1, 1], 'mass': null}]", "mass: .*found null");
        add("'parameters': {'method': 'verlet'}", "^parameters.method: .*exact, euler");
        add("'parameters': {'count': 2.5}", "^parameters.count: .*whole");
        add("'parameters': {'count': 1000001}", "^parameters.count: .*1000000");
        add("'parameters': {'count': 1000}", "^parameters.count: .*fit");
        add("'balls': {}", "^balls: Expected a list");
        add("'balls': [{}]", R"(^balls\[0\]: .*position)");
        add("'balls': [{'position': [1]}]", R"(^balls\[0\].position: .*two numbers)");
        add("'balls': [{'position': [1, 1], 'mass': 0}]", R"(^balls\[0\].mass: )");
        add("'balls': [{'position': [1, 1], 'radius': -1}]", R"(^balls\[0\].radius: )");
        add("'balls': [{'position': [1, 1], 'velocity': [9000, 9000]}]", R"(^balls\[0\].velocity: .*10000)");
        add("'balls': [{'position': [9, 1]}]", R"(^balls\[0\].position: .*box)");
        add("'balls': [{'position': [1, 1]}, {'position': [1.359, 1]}]", R"(^balls\[1\].position: .*overlap)");
        add("'balls': [{'id': 'A', 'position': [1, 1]}, {'id': 'A', 'position': [2, 1]}]",
            R"(^balls\[1\].id: .*twice)");
        add("'actions': [{'time': -1}]", R"(^actions\[0\].time: )");
        add("'actions': [{'time': 9, 'remove': 'Z'}]", R"(^actions\[0\]: .*“Z”)");
        add("'actions': [{'time': 9, 'add': {'position': [9, 9]}}]", R"(^actions\[0\]: .*outside)");
        add("'strike': {'speed': 1}", "^strike: .*no cue");
        add("'runs': [{}, {'set': {'count': 1000}}]", R"(^runs\[1\]: .*fit)");
        QTest::newRow("miscue") << QByteArray(
            "{'scene': 'billiards', 'strike': {'speed': 1, 'side': 0.8, 'height': 0.8}}")
                                << "^strike: .*less than 1";
    }
    void refusalsNameThePlaceAndTheCause()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, pattern);
        const QString message = refusalOf(text);
        QVERIFY2(message.contains(QRegularExpression(pattern)), qPrintable(message));
    }

    void format1OpensWholeAndIsWrittenBackTheSame()
    {
        const ReadScenario read = ScenarioReader::read(fixture("format-1.carom"));
        QVERIFY(read.warnings.isEmpty());
        const Scenario& scenario = read.scenario;
        QCOMPARE(scenario.title, "Heavy meets light: Stöße");
        QCOMPARE(scenario.experiment.actions.size(), 8U);
        QVERIFY(scenario.experiment.actions[3].command == Command(MovePointer{}));
        QCOMPARE(scenario.runs.size(), 2U);
        QVERIFY(!scenario.runs[1].experiment.setup.balls && scenario.runs[1].experiment.setup.seed == 4);
        QCOMPARE(scenario.prediction.size(), 2U);
        for (const char* name : {"format-1.carom", "format-1-billiards.carom"}) {
            const Scenario first = ScenarioReader::read(fixture(name)).scenario;
            QVERIFY(ScenarioReader::read(writeScenario(first)).scenario == first);
        }
    }

    void mutatedFilesAreRefusedOrRunWithoutHarm()
    {
        const QByteArrayList pieces =
            json("0|-1|1e308|1e-300|-0|null|true|'x'|[]|{}|[0,0]|9999|0.000001|1|'1,5'|,|]|}|'|\\").split('|');
        const QByteArrayList originals = {
            fixture("format-1.carom"), fixture("format-1-billiards.carom"),
            json("{'scene': 'sponge', 'box': [8, 5], 'parameters': {'count': 20, 'spring': 7, 'damping': 0.9, "
                 "'radius': 0.1, "
                 "'method': 'euler', 'time_step': 0.01}, 'actions': [{'time': 0, 'pointer': [1, 1]}]}")};
        const QRegularExpression value("-?[0-9][0-9.]*|\"[^\"]*\"");
        Random random(QLocale().language());
        int accepted = 0;
        constexpr int rounds = 1200;
        for (int round = 0; round < rounds; ++round) {
            QByteArray text = originals[round % originals.size()];
            for (std::uint64_t change = random.below(2); change < 2; ++change) {
                const qsizetype at = static_cast<qsizetype>(random.below(text.size()));
                const QRegularExpressionMatch match = value.match(QString::fromLatin1(text), at);
                if (random.below(4) == 0 || !match.hasMatch())
                    text[at] = static_cast<char>(random.below(256));
                else
                    text.replace(match.capturedStart(), match.capturedLength(),
                                 pieces[static_cast<qsizetype>(random.below(pieces.size()))]);
            }
            try {
                const Scenario scenario = ScenarioReader::read(text).scenario;
                QVERIFY2(ScenarioReader::read(writeScenario(scenario)).scenario == scenario, text);
                QVERIFY2(!fingerprint(runOf(scenario.experiment, 0.1)).contains(": null"), text);
                ++accepted;
            } catch (const InputError& error) {
                QVERIFY(!error.message().isEmpty());
            }
        }
        QVERIFY(accepted > rounds / 20 && accepted < rounds);
    }

    void labelsStayTextInSpreadsheets()
    {
        QCOMPARE(CsvFormat().labelCell("=1+\"2\"\n"), "\"'=1+\"\"2\"\"\",");
        QCOMPARE(CsvFormat::decimalCommas().row(0.5, {.kinetic = 1.25, .momentum = {}, .ballCollisions = 100000}),
                 "0,5;1,25;0;0;0;1,25;0;0;100000;0\n");
    }

    void aFileIsWrittenWholeOrNotAtAll()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ä.carom");
        AtomicFile::save(path, "old");
        AtomicFile(path).write("abandoned");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
        QVERIFY_THROWS_EXCEPTION(Failure, AtomicFile::save(folder.filePath("missing/a"), "new"));
        QVERIFY_THROWS_EXCEPTION(Failure, AtomicFile::save(folder.path(), "new"));
    }

    void aSingleBackslashStaysInItsText()
    {
        for (const QByteArray title : {"Friction \\mu and \\beta", "\\beta", "\\theta = 3", "\\nu_1", "\\rho",
                                       "\\frac12", "\\upsilon", "C:\\data\\new", "\\ä"}) {
            const ReadScenario read = ScenarioReader::read(json("{'scene': 'disks',\n'title': '" + title + "'}"));
            QCOMPARE(read.scenario.title, QString::fromUtf8(title));
            QVERIFY(read.warnings.value(0).startsWith("line 2: A single backslash"));
        }
        const ReadScenario valid =
            ScenarioReader::read(json(R"({'scene': 'disks', 'title': 'a\nnew\tb \\mu \u00e4'})"));
        QCOMPARE(valid.scenario.title, "a\nnew\tb \\mu ä");
        QCOMPARE(valid.warnings, QStringList());

        Scenario scenario = valid.scenario;
        scenario.title = "\theta \beta \\mu \"";
        QCOMPARE(ScenarioReader::read(writeScenario(scenario)).scenario.title, scenario.title);
    }

    void aSavedLineBreakIsNeverTakenForTex()
    {
        const ReadScenario saved = ScenarioReader::read(
            json(R"({'format': 1, 'version': '1.0.0', 'scene': 'disks', 'title': 'Given:\nu = 3\neq. 2'})"));
        QCOMPARE(saved.scenario.title, "Given:\nu = 3\neq. 2");
        QCOMPARE(saved.warnings, QStringList());

        // A saved file that was then edited by hand keeps both its line breaks and its TeX.
        QCOMPARE(scenarioOf(R"({'version': '1.0.0', 'scene': 'disks', 'title': 'Find \mu and \nu.\nu = 3'})").title,
                 "Find \\mu and \\nu.\nu = 3");

        Scenario scenario = saved.scenario;
        for (const char* title : {"\nu = 3", "a \nu = 3", "a\tan b", "a\rho", "\\nu\nu", "a \nuñez"}) {
            scenario.title = title;
            const ReadScenario read = ScenarioReader::read(writeScenario(scenario));
            QCOMPARE(read.scenario.title, title);
            QCOMPARE(read.warnings, QStringList());
        }
    }

#ifdef Q_OS_UNIX
    void aWritableFileIsSavedInAFolderThatTakesNoNewOne()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lesson.carom");
        AtomicFile::save(path, "the old and longer text");
        QVERIFY(chmod(qPrintable(path), 0666) == 0 && chmod(qPrintable(folder.path()), 0555) == 0);
        // Permissions do not bind root.
        constexpr uid_t nobody = 65534;
        const uid_t user = geteuid();
        QVERIFY(user != 0 || seteuid(nobody) == 0);
        const auto restore =
            qScopeGuard([&] { QVERIFY(seteuid(user) == 0 && chmod(qPrintable(folder.path()), 0700) == 0); });

        AtomicFile(path).write("never committed");
        QCOMPARE(contentsOf(path), "the old and longer text");
        AtomicFile::save(path, "new");
        QCOMPARE(contentsOf(path), "new");
        QVERIFY_THROWS_EXCEPTION(Failure, AtomicFile::save(folder.filePath("other.carom"), "new"));
    }
#endif
};

QTEST_GUILESS_MAIN(ScenarioFileTest)
#include "ScenarioFileTest.moc"
