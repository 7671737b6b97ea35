#include "physics/core/Random.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/TableGuess.h"
#include "physics/model/measurements/TableReader.h"
#include "tests/support/Checks.h"
#include "tests/support/Coverage.h"
#include "tests/support/LabExperiments.h"
#include "tests/support/Replays.h"
#include "tests/support/Scenarios.h"

#include <QStringEncoder>

using namespace carom;
using namespace carom::test;

namespace {

const QDir sampleFolder(CAROM_SOURCE_DIR "/tests/measurements");

Measurements sampled(Seconds duration, double rate, Metres noise, Random& random,
                     const std::vector<std::function<Metres(Seconds)>>& motions)
{
    Measurements measurements;
    for (const std::function<Metres(Seconds)>& motion : motions) {
        std::vector<Vec2> points;
        points.reserve(static_cast<std::size_t>(duration * rate) + 1);
        for (int index = 0; index < duration * rate; ++index)
            points.push_back({index / rate, motion(index / rate) + noise * gaussian(random)});
        measurements.series.push_back({"made up", "m", MeasuredPoints(points)});
    }
    return measurements;
}

/// The closed form of a drop from a hand. Its restitution grows by `drift` at each bounce.
struct MadeUpDrop {
    Metres height = 1;
    double restitution = 0.8;
    Seconds release = 0.3;
    double drift = 0;

    Metres operator()(Seconds time) const
    {
        double speed = std::sqrt(2 * standardGravity * height);
        time = std::max(0.0, time - release) + speed / standardGravity;
        for (int bounce = 0; time > 2 * speed / standardGravity; ++bounce) {
            if (speed < 0.01)
                return 0;
            time -= 2 * speed / standardGravity;
            speed *= std::min(0.97, restitution + drift * bounce);
        }
        return speed * time - standardGravity / 2 * time * time;
    }
};

/// Two carts that touch at 1 s, for `contact` seconds, and are slowed by `friction` in m/s².
struct MadeUpCarts {
    double restitution = 0.7;
    std::array<Kilograms, 2> masses = {0.5, 0.25};
    std::array<MetresPerSecond, 2> before = {0.5, -0.2};
    Seconds contact = 0.02;
    double friction = 0;

    MetresPerSecond after(std::size_t cart) const
    {
        return before[cart]
               + (1 + restitution) * masses[1 - cart] / (masses[0] + masses[1]) * (before[1 - cart] - before[cart]);
    }

    std::function<Metres(Seconds)> motion(std::size_t cart) const
    {
        return [*this, cart](Seconds time) {
            const Seconds since = time - 1;
            const Seconds pushed = std::clamp(since + contact / 2, 0.0, contact);
            const Metres pushing =
                (after(cart) - before[cart]) * (pushed * pushed / (2 * contact) + std::max(0.0, since - contact / 2));
            const Metres braking = std::copysign(friction / 2 * since * since, since < 0 ? before[cart] : after(cart));
            return (cart == 0 ? 1.0 : 1.2) + before[cart] * since + pushing - braking;
        };
    }
};

/// What the window would put on the chart if the user changed nothing.
Measurements guessed(const QByteArray& text)
{
    const DataTable table = TableReader::read(text);
    const TableGuess guess = TableGuess::of(table);
    QStringList notes;
    return guess.experiment ? extractColumns(table, {guess.columns}, *guess.experiment, notes)
                            : ColumnChoice{guess.columns}.extract(table, notes);
}

QString refusalOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const InputError& error) {
        return error.message();
    }
    return QStringLiteral("It was accepted.");
}

} // namespace

/// Reading and fitting tables. All the data here is made up.
class MeasurementsTest : public QObject {
    Q_OBJECT

private slots:
    void aTableGivesTheSamePointsHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const QByteArray plain = "t (s),y (m)\n0,1.25\n0.1,-0.5\n0.2,0.75\n";
        add("commas", plain);
        add("Windows", "\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"));
        add("old Macintosh", QByteArray(plain).replace('\n', '\r').chopped(1));
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString::fromUtf8(plain)));
        add("Windows-1252", "Zeit / s;H\xF6he / m\n0;1,25\n0,1;-0,5\n0,2;0,75\n");
        add("semicolons and points", "t [s];y [m];\n0;1.25;\n0.1;−0.5;\n0.2;0.75;\n");
        add("quoted decimal commas", "\"t (s)\",\"y\n(m)\"\n\"0\",\"1,25\"\n\"0,1\",\"-0,5\"\n\"0,2\",\"0,75\"\n");
        add("spaces", "# t (s)   y (m)\n  0    1,25\n  0,1 -0,5\n  0,2  0,75\n");
        add("spaces above tabs", "t (s) y (m)\n0\t1,25E0\n1,0E-1\t-5,0E-1\n0,2\t0,75\n");
        add("other units", "time_ms, h in cm\n0, 125\n100, -50\n200, 75\n");
        add("units in the cells", "t;h\n0 s;1,25 m\n100 ms;-50 cm\n0,2 s;0,75 m\n");
        add("clock times", "Time;y (m)\n0:00.0;1.25\n0:00.1;-0.5\n0:00.2;0.75\n");
        add("backwards", "t (s),y (m)\n0.2,0.75\n0.1,-0.5\n0,1.25\n");
        add("intervals", "Δt (s),y (m)\n0,1.25\n0.1,-0.5\n0.1,0.75\n");
        add("gaps", "t (s),y (m)\n\n0,1.25\n0.03,NaN\n,\n0.06, \n0.1,-0.5\n0.15,#N/A\n0.2,0.75\n0.3\n");
        add("a spreadsheet", ";Group 4;\n;2024;\n;;\n;t (s);y (m)\n;0;1,25\n;0,1;-0,5\n;0,2;0,75\n;;\n;Mean;0,5\n");
        add("settings", "FRAMES\t3\nCAMERAS\t2\nMARKERS\t1\nt (s)\ty (m)\t\n0\t1.25\n0.1\t-0.5\n0.2\t0.75\n");
        add("remarks", "note,t (s),y（m）\nchecked,0,1.25\n,0.1,-0.5\n,0.2,0.75\n");
        add("remarks beside", "t (s),y (m)\n0,1.25\n,,,blurred\n0.1,-0.5,,let go\n0.2,0.75\n");
        add("a summary below", ",t (s),y (m)\n,0,1.25\n,0.1,-0.5\n,0.2,0.75\nMean,0.1,0.5\nMax,0.2,1.25\n");
        add("an inch mark", "A 12 \" ruler\nt (s),y (m)\n0,1.25\n0.1,-0.5\n0.2,0.75\n");
        add("ditto marks", "t (s),y (m),ball\n0,1.25,\"\n0.1,-0.5,\"\n0.2,0.75,\"\n");
        add("lone quotes in remarks", "t (s),y (m),note\n0,1.25,\"fast\n0.1,-0.5,ball \"B\n0.2,0.75,\n");
        add("error codes", "t (s);y (m)\n0;1,25\n0,02;#NAME?\n0,04;#N/B\n0,06;Err:502\n0,1;-0,5\n0,2;0,75\n");
        add("powers of ten", "t (s);y (m)\n0;1,25×10^0\n1×10^−1;-5·10⁻¹\n0,2;7,5 x 10^-1\n");
        add("full-width digits", "t (s),y (m)\n０,１．２５\n0.1,-0.5\n0.2,0.75\n");
        add("a header on each page", "t (s),y (m)\n0,1.25\nt (s),y (m)\n0.1,-0.5\n0.2,0.75\n");
        add("Tracker", "#multi:\n,mass A,,mass B,,\nt,x (m),y (m),x (m),y "
                       "(m),\n0,0,1.25,0,1,\n0.1,0,-0.5,0,1,\n0.2,0,0.75,0,1,\n");
        add("Logger Pro",
            "Vernier Format 2\nDrop.cmbl 1/2/2024 12:51:07 "
            ".\nLatest\nTime\tPosition\tVelocity\nt\tx\tv\ns\tm\tm/s\n\n0\t1.25\t9\n0.1\t-0.5\t90\n0.2\t0.75\t0\n");
        add("Capstone", "Run #1,Run #1,Run #2,Run #2\nTime (s),Position (m),Time (s),Position "
                        "(m)\n0,1.25,5,1\n0.1,-0.5,6,1\n0.2,0.75,,\n");
        add("SPARKvue", "Date and Time Run 1,Time (s) Run 1,Position (m) Run 1\n1/2/24 9:00 AM,0,1.25\n1/2/24 9:00 "
                        "AM,0.1,-0.5\n1/2/24 9:00 AM,0.2,0.75\n");
    }

    void aTableGivesTheSamePointsHoweverItWasSaved()
    {
        QFETCH(QByteArray, text);
        const MeasuredSeries series = guessed(text).series.at(0);
        QCOMPARE(series.unit, "m");
        QVERIFY((series.points.all() == std::vector<Vec2>{{0, 1.25}, {0.1, -0.5}, {0.2, 0.75}}));
    }

    void aBadTableIsRefusedWithTheRowAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* message, const QByteArray& text) {
            QTest::newRow(message) << text << QString::fromUtf8(message);
        };
        add("row 4, column 2: “1..5” is not a number", "t,y\n0,1.1\n\n0.1,1..5\n0.2,1.3\n0.3,1.4\n0.4,1.5\n");
        add("row 2, column 1: “O.00” is not a number", "t,y\nO.00,1.1\n0.1,1.5\n0.2,1.3\n0.3,1.4\n");
        add("row 2: “about 0” is not a number", "t,y\nabout 0,1.1\n0.1,1.5\n0.2,1.3\n0.3,1.4\n");
        add("row 2: “about 0.1” is not a number", "t (s)\nabout 0.1\n0.9\n1.5\n1.9\n");
        add("row 5: “oops” is not a number", "t,y\n0,1.1\n0.1,1.5\n0.2,1.3\noops\n0.3,1.4\n");
        add("row 2: The row has 4 cells and the header has 2", "t,y\n0,0,1,25\n0,1,1,20\n");
        add("row 4, column 1: The time goes from 2 to 0.3", "t;y\n0;1\n2;3\n0.3;1\n0.4;2\n");
        add("row 3, column 2: “1,010” may have a decimal mark", "t;y\n0;990\n1;1,010\n");
        add("row 3: “2,32” may be one number", "0,91\n1,67\n2,32\n");
        add("row 2: A quotation mark opens", "t,y\n0,\"1.5\n0.1,2\n");
        add("row 2: This is not text", QByteArray("t,y\n0,\0001\n", 9));
        add("needs a rate", "320;81\n319;84\n321;90\n");
        add("workbook", "PK\x03\x04");
        add("No table", "Dear class,\nsee you on Monday.\n");
        add("No table of numbers", "");
        add("limit is 50 MB", QByteArray(TableReader::maxBytes + 1, '1'));
        add("more than 1000000 rows", QByteArray("1\n").repeated(1'002'000));
    }

    void aBadTableIsRefusedWithTheRowAndTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const QString refusal = refusalOf([&] { guessed(text); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }

    void eachRunKeepsItsOwnTimes()
    {
        for (const char* text :
             {"t;x;t;x\n0;5;10;7\n1;6;12;4\n;;14;9\n", "t;x\n0;5\n1;6\n\nSecond try\nt;x\n-10;7\n12;4\n14;9\n"}) {
            const DataTable table = TableReader::read(text);
            QStringList notes;
            const Measurements both =
                ColumnChoice{{ColumnChoice::find(table, "2"), ColumnChoice::find(table, "4")}}.extract(table, notes);
            QVERIFY((both.series[0].points.all().back() == Vec2{1, 6}));
            QVERIFY((both.series[1].points.all().back() == Vec2{14, 9}));
        }
        QVERIFY(refusalOf([] {
                    ColumnChoice::find(TableReader::read("t;x;t;x\n0;5;1;7\n"), "x");
                }).contains("Columns 2, 4"));
    }

    void aRateCountsLostFrames()
    {
        for (const char* text : {"7;1\n;\nNaN;NaN\n9;5\n", "y;frame\n7;100\n9;103\n"}) {
            QStringList notes;
            const Measurements found = ColumnChoice{.values = {0}, .rate = 10}.extract(TableReader::read(text), notes);
            QVERIFY((found.series[0].points.all() == std::vector<Vec2>{{0, 7}, {0.3, 9}}));
        }
    }

    void quotesInHeadersAreKept()
    {
        const DataTable table = TableReader::read("\"<b>\"\"t\"\", &\",5\" ball\n0.5,1\n");
        QCOMPARE(table.columns.at(0).header, "<b>\"t\", &");
        QCOMPARE(table.columns.at(1).header, "5\" ball");
    }

    void theSamplesAreRecognised()
    {
        const std::map<QString, const LabExperiment*> kinds = {
            {"acoustic-stopwatch.csv", lab::impacts},      {"carts-semicolons.csv", lab::carts},
            {"carts-that-stick.csv", lab::carts},          {"frames-and-pixels.txt", lab::bounce},
            {"gaps-and-a-catch.csv", lab::bounce},         {"not-a-bounce.csv", nullptr},
            {"sensor-above-two-runs.csv", lab::bounce},    {"typed-with-title.csv", lab::bounce},
            {"video-tabs-decimal-commas.txt", lab::bounce}};
        for (const auto& [name, kind] : kinds)
            QVERIFY2(TableGuess::of(TableReader::read(TableReader::load(sampleFolder.filePath(name)))).experiment
                         == kind,
                     qPrintable(name));
    }

    /// Whatever is done to a table, it is refused with a message or gives a scenario that can be saved and opened.
    void damagedTablesNeverCrash()
    {
        const QByteArrayList pieces = {",", ";",   "\t",    "\n",  "\"",       " ",    "-",     ".", "0",
                                       "9", "E14", "e-300", "NaN", "\xE2\x88", "(cm)", "t;y\n", "#", ":"};
        Random random(1);
        int fitted = 0;
        int refused = 0;
        for (const QFileInfo& file :
             sampleFolder.entryInfoList({"*.csv", "*.txt"})
                 + QDir(sampleFolder.filePath("practicals")).entryInfoList({"*.csv", "*.txt"})) {
            for (int trial = 0; trial < 25; ++trial) {
                QByteArray text = TableReader::load(file.filePath());
                const auto below = [&](qsizetype count) {
                    return static_cast<qsizetype>(random.below(static_cast<std::uint64_t>(count + 1)));
                };
                for (qsizetype edits = 1 + below(2); edits > 0; --edits) {
                    const QByteArray& piece = pieces[below(pieces.size() - 1)];
                    const qsizetype at = below(text.size());
                    switch (random.below(5)) {
                    case 0:
                        text.insert(at, piece);
                        break;
                    case 1:
                        text.remove(at, below(40));
                        break;
                    case 2:
                        text.truncate(at);
                        break;
                    case 3:
                        text.insert(at, text.mid(below(text.size()), 30));
                        break;
                    default:
                        text.replace(text.mid(at, 2) + (at == text.size() ? "x" : ""), piece);
                    }
                }
                try {
                    const DataTable table = TableReader::read(text);
                    const TableGuess guess = TableGuess::of(table);
                    QStringList notes;
                    const ColumnChoice choice = {.values = guess.columns,
                                                 .rate = trial % 4 == 0 ? std::optional(60.0) : std::nullopt};
                    const LabExperiment* experiment = guess.experiment ? guess.experiment : lab::bounce;
                    const Measurements measurements = extractColumns(table, choice, *experiment, notes);
                    const Fit fit = Fit::of(measurements, {experiment});
                    QVERIFY(std::isfinite(fit.restitution.value) && std::isfinite(fit.restitution.uncertainty));
                    const Scenario replay = replayOf(fit, measurements);
                    QVERIFY(ScenarioReader::read(writeScenario(replay)).scenario == replay);
                    ++fitted;
                } catch (const InputError& error) {
                    QVERIFY(!error.message().isEmpty());
                    ++refused;
                }
            }
        }
        QVERIFY2(fitted > 50 && refused > 50, qPrintable(QString("%1 fitted, %2 refused").arg(fitted).arg(refused)));
    }

    void everyExperimentHasOneMethod()
    {
        QStringList keys;
        for (const FitMethod* method : FitMethod::all()) {
            QVERIFY2(method->candidates && method->extract && method->fit && method->stage, method->key);
            QVERIFY(findScene(method->scene) && !method->experiment().forms.empty());
            keys.append(method->key);
        }
        QStringList rows = labExperimentKeys();
        keys.sort();
        rows.sort();
        QCOMPARE(keys, rows);
    }

    void theUncertaintyIncludesTheScatterBetweenBounces()
    {
        Random random(5);
        const Fit fit =
            Fit::of(sampled(4, 200, 0.0005, random, {MadeUpDrop{.restitution = 0.785, .drift = 0.005}}), {lab::bounce});
        const FittedDrop& drop = std::get<FittedDrop>(fit.motion);
        QVERIFY(drop.bounces.size() >= 7);
        CHECK_NEAR(drop.bounces[0].value, 0.785, 0.002);
        CHECK_NEAR(drop.bounces[5].value, 0.81, 0.005);
        CHECK_NEAR(drop.gravity.value, standardGravity, 0.03);
        CHECK_NEAR(fit.restitution.value, 0.795, 0.01);
        CHECK_NEAR(fit.restitution.uncertainty, 0.012, 0.006);
    }

    void frictionDoesNotBiasTheRestitution()
    {
        Random random(6);
        const MadeUpCarts carts = {.friction = 0.05};
        const Fit fit =
            Fit::of(sampled(2, 500, 0.0001, random, {carts.motion(0), carts.motion(1)}), {lab::carts, 0.3, 1.7});
        CHECK_NEAR(fit.restitution.value, carts.restitution, 0.002);
        CHECK_NEAR(fit.restitution.value, carts.restitution, 2 * fit.restitution.uncertainty);
    }

    void falseEchoesAreLeftOut()
    {
        Random random(7);
        const auto motion = [&](Seconds time) { return random.below(20) == 0 ? 3.0 : 1.5 - MadeUpDrop()(time); };
        const Fit fit = Fit::of(sampled(3, 50, 0.001, random, {motion}), {lab::bounce});
        CHECK_NEAR(fit.restitution.value, 0.8, 0.002);
        CHECK_NEAR(std::get<FittedDrop>(fit.motion).height.value, 1, 0.005);
    }

    void zerosOfALostMarkerAreLeftOut()
    {
        Random random(10);
        const MadeUpCarts carts;
        Measurements measurements = sampled(2, 500, 0.0001, random, {carts.motion(0), carts.motion(1)});
        std::vector<Vec2> points = measurements.series[0].points.all();
        for (Vec2& point : std::span(points).subspan(450, 30))
            point.y = 0;
        measurements.series[0].points = MeasuredPoints(points);
        const Fit fit = Fit::of(measurements, {lab::carts});
        CHECK_NEAR(fit.restitution.value, carts.restitution, 0.001);
        QVERIFY(fit.notes.value(0).endsWith("left out: 30."));
    }

    void otherMotionsAreRefused()
    {
        Random random(8);
        const std::map<QString, std::function<Metres(Seconds)>> motions = {
            {"rest", [](Seconds) { return 1; }},
            {"steady", [](Seconds time) { return time; }},
            {"cooling", [](Seconds time) { return std::exp(-time); }},
            {"pendulum", [](Seconds time) { return std::cos(5 * time); }},
            {"spring", [](Seconds time) { return std::exp(-time / 2) * std::cos(7 * time); }},
            {"to and fro", [](Seconds time) { return std::abs(std::fmod(time, 2) - 1); }},
            {"clay", MadeUpDrop{.restitution = 0}},
        };
        for (const auto& [name, motion] : motions) {
            for (const double rate : {20, 50, 240}) {
                const Measurements one = sampled(4, rate, 0.002, random, {motion});
                QVERIFY2(refusalOf([&] { Fit::of(one, {lab::bounce}); }).startsWith("No bouncing ball"),
                         qPrintable(name));
                QVERIFY2(refusalOf([&] { Fit::of(one, {lab::impacts}); }).startsWith("These are not"),
                         qPrintable(name));
                const Measurements two = sampled(4, rate, 0.002, random, {motion, motions.at("steady")});
                QVERIFY2(refusalOf([&] { Fit::of(two, {lab::carts}); }).startsWith("No collision"), qPrintable(name));
            }
        }
        QVERIFY(
            refusalOf([&] { Fit::of(sampled(1, 5, 0, random, {MadeUpDrop()}), {lab::bounce}); }).contains("too short"));
    }

    void valuesAreRoundedToTheirUncertainty()
    {
        QCOMPARE((Estimate{0.78149, 0.0032}.text()), "0.781 ± 0.004");
        QCOMPARE((Estimate{0.78149, 0.0141}.text()), "0.781 ± 0.015");
        QCOMPARE((Estimate{-0.001, 0.03}.text()), "0.00 ± 0.03");
        QCOMPARE((Estimate{1712.4, 26}.text()), "1710 ± 30");
    }

    void theReplayRunsThroughThePoints()
    {
        Random random(9);
        const MadeUpCarts carts = {.contact = 0.001};
        const auto turned = [&](Seconds time) { return 5 - carts.motion(1)(time); };
        Measurements pixels =
            sampled(2.5, 60, 0.1, random, {[](Seconds time) { return 900 - 700 * MadeUpDrop()(time); }});
        pixels.series[0].unit = "px";
        const std::vector<std::pair<Measurements, FitRequest>> cases = {
            {pixels, {lab::bounce}},
            {sampled(2, 40, 0.0001, random, {carts.motion(0), carts.motion(1)}),
             {.experiment = lab::carts, .masses = {0.5, 0.25}}},
            {sampled(2, 40, 0.0001, random, {carts.motion(1), carts.motion(0)}), {lab::carts}},
            {sampled(2, 40, 0.0001, random, {carts.motion(0), turned}), {lab::carts}},
            {guessed("Interval (s)\n0.8\n0.64\n0.512\n0.4096\n"), {lab::impacts}},
        };
        for (const auto& [measurements, request] : cases) {
            const Fit fit = Fit::of(measurements, request);
            const Scenario replay = replayOf(fit, measurements);
            QVERIFY(ScenarioReader::read(writeScenario(replay)).scenario == replay);
            for (std::size_t index = 0; index < replay.measurements.series.size(); ++index)
                CHECK_NEAR(test::worstMissOf(replay, fit, index), 0, 0.002);
            QVERIFY(fit.window.high + replay.measurements.shift > 1.5);
        }
    }
};

QTEST_GUILESS_MAIN(MeasurementsTest)
#include "MeasurementsTest.moc"
