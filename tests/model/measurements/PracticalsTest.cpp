#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/measurements/RebuiltTable.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/TableGuess.h"
#include "physics/model/measurements/TableReader.h"
#include "tests/support/Checks.h"
#include "tests/support/Coverage.h"
#include "tests/support/LabExperiments.h"
#include "tests/support/Replays.h"
#include "tests/support/Scenarios.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace carom;
using namespace carom::test;

namespace {

struct Outcome {
    Measurements measurements;
    std::optional<Fit> fit;
    QString said; ///< The notes, or the refusal.

    double e() const { return fit ? fit->result().value : std::nan(""); }
    std::optional<Estimate> result() const { return fit ? std::optional(fit->result()) : std::nullopt; }
    QJsonDocument json() const { return QJsonDocument::fromJson(fit ? fit->json() : QByteArray()); }
    std::optional<Estimate> change(const char* total) const
    {
        const QJsonValue found = json()[total];
        return fit ? std::optional(
                   Estimate{found["difference"].toDouble(), found["difference_uncertainty"].toDouble(), 9})
                   : std::nullopt;
    }
};

/// As the window fits a table when the user changes nothing but the experiment and the masses.
Outcome outcomeOf(const QByteArray& text, const LabExperiment* named = nullptr,
                  const std::vector<Kilograms>& masses = {})
{
    Outcome outcome;
    try {
        const DataTable table = TableReader::read(text);
        const LabExperiment* experiment = named ? named : TableGuess::of(table).experiment;
        if (!experiment)
            return {{}, {}, "No experiment"};
        ColumnChoice choice = {TableGuess::of(table, experiment).columns};
        if (!choice.values.empty())
            choice.otherRuns = TableGuess::otherRuns(table, *experiment, choice.values);
        QStringList notes;
        const TableFit fitted =
            finish(TableFit::fitting(table, choice, extractColumns(table, choice, *experiment, notes),
                                     {.experiment = experiment, .masses = masses}));
        outcome = {fitted.measurements, fitted.fit, (notes + fitted.notes + fitted.fit.notes).join(u' ')};
    } catch (const InputError& error) {
        outcome.said = error.message();
    }
    return outcome;
}

QByteArray rowOf(const std::vector<double>& values, int decimals)
{
    QByteArrayList cells;
    for (const double value : values)
        cells.append(QByteArray::number(value, 'f', decimals));
    return cells.join('\t') + '\n';
}

QByteArray practical(const char* name)
{
    return TableReader::load(QStringLiteral(CAROM_SOURCE_DIR "/tests/measurements/practicals/") + name);
}

/// Two smooth pucks that touch at 1 s, with A's centre at (1 m, 1 m), and are slowed by friction.
struct MadeUpPucks {
    double restitution = 0.8;
    std::array<Kilograms, 2> masses = {0.1, 0.15};
    std::array<Vec2, 2> before = {Vec2{0.6, 0.1}, Vec2{}};
    Vec2 normal = {0.8, 0.6};
    double friction = 0; ///< In m/s².

    Vec2 after(std::size_t puck) const
    {
        return before[puck]
               + normal
                     * ((1 + restitution) * masses[1 - puck] / (masses[0] + masses[1])
                        * dot(before[1 - puck] - before[puck], normal));
    }

    Vec2 position(std::size_t puck, Seconds time) const
    {
        const Vec2 velocity = time < 1 ? before[puck] : after(puck);
        const double speed = length(velocity);
        const Seconds since = friction > 0 ? std::min(time - 1, speed / friction) : time - 1;
        return Vec2{1, 1} + normal * (puck == 0 ? 0 : 0.08)
               + (speed > 0 ? velocity * (since - friction / (2 * speed) * since * since) : Vec2{});
    }

    QByteArray table(double rate, Metres noise, Random& random) const
    {
        QByteArray text = "t (s)\tx1 (m)\ty1 (m)\tx2 (m)\ty2 (m)\n";
        for (int frame = 0; frame < 1.6 * rate; ++frame) {
            const Seconds time = 0.21 + frame / rate;
            std::vector<double> row = {time};
            for (const Vec2 place : {position(0, time), position(1, time)})
                row.insert(row.end(), {place.x + noise * gaussian(random), place.y + noise * gaussian(random)});
            text += rowOf(row, 4);
        }
        return text;
    }
};

Vec2 unitAt(double degrees)
{
    return {std::cos(toRadians(degrees)), std::sin(toRadians(degrees))};
}

Metres droppedHeight(Seconds time, double restitution)
{
    double speed = std::sqrt(2 * standardGravity);
    time = std::max(0.0, time - 0.2) + speed / standardGravity;
    for (; time > 2 * speed / standardGravity; speed *= restitution)
        time -= 2 * speed / standardGravity;
    return speed * time - standardGravity / 2 * time * time;
}

} // namespace

/// Heights from a ruler, speeds from light gates, pucks, and tables of several runs. All the data here is made up.
class PracticalsTest : public QObject {
    Q_OBJECT

private slots:
    void theUncertaintyOfHeightsIsHonest_data()
    {
        QTest::addColumn<int>("repeats");
        QTest::addColumn<double>("errorOfDrop");
        QTest::newRow("one try") << 1 << 0.3;
        QTest::newRow("three tries") << 3 << 0.0;
        QTest::newRow("three tries from an inexact height") << 3 << 0.7;
        QTest::newRow("successive peaks") << 0 << 0.0;
    }

    void theUncertaintyOfHeightsIsHonest()
    {
        QFETCH(int, repeats);
        QFETCH(double, errorOfDrop);
        Random random(4);
        Coverage coverage;
        for (int trial = 0; trial < 300; ++trial) {
            const double e = random.uniform(repeats == 0 ? 0.7 : 0.4, 0.92);
            const double byEye = random.uniform(0.2, repeats == 0 ? 0.6 : 1.2);
            const auto bounced = [&](double height) {
                return height * std::pow(e * (1 + 0.007 * gaussian(random)), 2);
            };
            const auto read = [&](double height) { return std::round(2 * (height + byEye * gaussian(random))) / 2; };
            const int rows = 4 + static_cast<int>(random.below(4));
            QByteArray text = repeats == 0   ? "Height (cm)\n"
                              : repeats == 1 ? "Drop (cm)\tRebound (cm)\n"
                                             : "H (cm)\th1\th2\th3\n";
            double peak = 200;
            for (int row = 0; row < rows; ++row, peak = bounced(peak)) {
                std::vector<double> heights = {repeats == 0 ? read(peak) : 50.0 + 25 * row};
                const double actual = heights.front() + errorOfDrop * gaussian(random);
                for (int repeat = 0; repeat < repeats; ++repeat)
                    heights.push_back(read(bounced(actual)));
                text += rowOf(heights, 1);
            }
            coverage.add(outcomeOf(text).result(), e);
        }
        coverage.check(0.008);
    }

    void theUncertaintiesOfSpeedsAreHonest()
    {
        Random random(5);
        Coverage wall;
        Coverage carts;
        Coverage momentum;
        Coverage energy;
        for (int trial = 0; trial < 300; ++trial) {
            const double e = random.uniform(0.1, 0.97);
            const double error = random.uniform(0.003, 0.02);
            const auto read = [&](double speed) { return speed * (1 + error * gaussian(random)); };
            QByteArray one = "Speed before (m/s)\tSpeed after (m/s)\n";
            QByteArray two = "m1 (kg)\tm2 (kg)\tu1 (m/s)\tu2 (m/s)\tv1 (m/s)\tv2 (m/s)\n";
            const int rows = 4 + static_cast<int>(random.below(6));
            Joules loss = 0;
            for (int row = 0; row < rows; ++row) {
                const MetresPerSecond first = random.uniform(0.4, 1);
                const MetresPerSecond second = row % 2 == 0 ? 0 : random.uniform(-0.5, -0.1);
                const std::array<Kilograms, 2> m = {0.25 * static_cast<double>(1 + random.below(3)), 0.5};
                const double reduced = m[0] * m[1] / (m[0] + m[1]);
                const double impulse = (1 + e) * reduced * (first - second);
                loss += (1 - e * e) * reduced * std::pow(first - second, 2) / 2 / rows;
                one += rowOf({read(first), read(e * first)}, 3);
                two += rowOf({m[0], m[1], read(first), read(second), read(first - impulse / m[0]),
                              read(second + impulse / m[1])},
                             3);
            }
            wall.add(outcomeOf(one).result(), e);
            const Outcome outcome = outcomeOf(two);
            carts.add(outcome.result(), e);
            momentum.add(outcome.change("momentum"), 0);
            energy.add(outcome.change("kinetic_energy"), -loss);
        }
        wall.check(0.005);
        carts.check(0.006);
        momentum.check("momentum");
        energy.check("energy");
    }

    void theUncertaintiesOfPucksAreHonest()
    {
        Random random(6);
        Coverage restitution;
        Coverage momentum;
        Coverage angle;
        for (int trial = 0; trial < 200; ++trial) {
            const double heading = random.uniform(0, 360);
            const MadeUpPucks pucks = {random.uniform(0.3, 0.98),
                                       {random.uniform(0.05, 0.2), random.uniform(0.05, 0.2)},
                                       {unitAt(heading) * random.uniform(0.5, 1),
                                        trial % 3 == 0 ? unitAt(random.uniform(0, 360)) * 0.15 : Vec2{}},
                                       unitAt(heading + random.uniform(10, 55) * (trial % 2 == 0 ? 1 : -1)),
                                       trial % 4 == 0 ? 0 : random.uniform(0, 0.1)};
            const Outcome outcome =
                outcomeOf(pucks.table(trial % 5 == 0 ? 60 : 30, random.uniform(0.0002, 0.001), random), lab::pucks,
                          {pucks.masses[0], pucks.masses[1]});
            restitution.add(outcome.result(), pucks.restitution);
            momentum.add(outcome.change("momentum_x"), 0);
            momentum.add(outcome.change("momentum_y"), 0);
            if (const QJsonValue found = outcome.json()["angle"]; found.isObject())
                angle.add(
                    Estimate{found["value"].toDouble(), found["uncertainty"].toDouble()},
                    std::acos(dot(pucks.after(0), pucks.after(1)) / length(pucks.after(0)) / length(pucks.after(1)))
                        / toRadians(1));
        }
        restitution.check(0.02, 0.02);
        momentum.check("momentum");
        angle.check("angle");
    }

    void pucksThatDoNotCollideAreRefused()
    {
        Random random(7);
        for (int trial = 0; trial < 20; ++trial) {
            QByteArray text = "t (s)\tx1 (m)\ty1 (m)\tx2 (m)\ty2 (m)\n";
            std::vector<double> row = {0, 1, 1, 1.2, 1};
            for (int frame = 0; frame < 60; ++frame) {
                row[0] = frame / 30.0;
                for (double& place : std::span(row).subspan(1))
                    place += 0.01 * gaussian(random);
                text += rowOf(row, 4);
            }
            QVERIFY(outcomeOf(text, lab::pucks).said.startsWith("No collision"));
        }
    }

    void headersAsPeopleWriteThem_data()
    {
        QTest::addColumn<QString>("experiment");
        QTest::addColumn<double>("e");
        const auto add = [](const char* experiment, double e, const QByteArray& table) {
            QTest::newRow(table.constData()) << QString(experiment) << e;
        };
        for (const char* header :
             {"Fallhöhe in cm;Sprunghöhe in cm", "h0;h1", "H / cm;h / cm", "Hauteur de chute (cm);Rebond",
              "Altura inicial;Altura final", "Initial height (cm);Max height (cm)", "h_i (in);h_f (in)"})
            add("heights", 0.8, header + QByteArray("\n50;32\n100;64\n150;96\n200;128"));
        add("heights", 0.8, "Rebound (cm);Drop (m);e\n32;0.5;0.8\n64;1;0.8\n96;1.5;0.8");
        add("heights", 0.8, "Drop (m);Trial 1;Trial 2;Average;h/H;SD\n1;.63;.65;.64;.64;.01\n2;1.27;1.29;1.28;.64;.01");
        add("heights", 0.8, "Drop (cm);Mean rebound (cm)\n50;32\n100;64");
        add("heights", 0.8, "Drop (cm);Bounce 1;Bounce 2;Bounce 3\n100;64;41;26.2\n200;128;82;52.4");
        add("heights", 0.8, "Drop (cm);Tennis;Golf\n50;32;38\n100;64;76\n150;96;114");
        add("heights", 0.8, "Drop (cm);Ball 1;Ball 2\n50;32;38\n100;64;76\n150;96;114");
        add("heights", 0.8, "Trial;Bounce;Height (cm)\n1;0;100\n1;1;64\n1;2;41\n2;0;200\n2;1;128\n2;2;82");
        add("heights", 0.8, "Bounce;t (s);Peak (m)\n1;0.8;1\n2;1.61;0.64\n3;2.26;0.41\n4;2.78;0.262");
        for (const char* header :
             {"u;v", "v vorher (m/s);v nachher (m/s)", "v1 (m/s);v2 (m/s)", "vi;vf", "v (m/s);v' (m/s)",
              "Gate 1 (cm/s);Gate 2 (cm/s)", "Vitesse avant;Vitesse après", "v_in;v_out", "v0;v1"})
            add("speeds", 0.5, header + QByteArray("\n0.4;0.2\n0.6;0.3\n0.8;0.4"));
        add("speeds", 0.5, "Time before (ms);Time after (ms)\n100;200\n80;160\n125;250");
        add("speeds", 0.5, "Final velocity (m/s);Initial velocity (m/s);Δv (m/s)\n-0.2;0.4;0.6\n-0.3;0.6;0.9");
        for (const char* header :
             {"m1;m2;u1;u2;v1;v2", "m1;m2;v1;v2;u1;u2", "mA;mB;vA;vB;vA′;vB′", "m_1;m_2;v_1i;v_2i;v_1f;v_2f",
              "m₁ (kg);m₂ (kg);v₁ (m/s);v₂ (m/s);v₁' (m/s);v₂' (m/s)", "mA;mB;vAi;vBi;vAf;vBf",
              "Red mass;Blue mass;Red speed before;Blue speed before;Red speed after;Blue speed after",
              "m1;m2;v10;v20;v1;v2"})
            add("speeds", 0.5, header + QByteArray("\n0.5;0.25;0.6;0;0.3;0.6\n0.25;0.5;0.6;-0.2;-0.2;0.2"));
        add("speeds", 0.5,
            "m1 (g);v1 before (cm/s);v1 after (cm/s);m2 (g);v2 after (cm/s)\n500;60;30;250;60\n;30;15;;30");
        add("speeds", 0.5,
            "m1;m2;u1;u2;v1;v2\n0.5;0.25;0.6;0;0.3;0.6\n0.25;0.5;0.6;0.2;0.2;0.2\n0.25;1;0.5;0;0.1;0.15");
        add("speeds", 0, "m1 (kg);m2 (kg);v before (m/s);v after (m/s)\n0.5;0.5;0.6;0.3\n0.5;1;0.9;0.3");
        add("speeds", 0, "m1;m2;u1;u2;v\n0.5;0.5;0.6;0.2;0.4\n0.5;1;0.9;0;0.3");
        add("impacts", 0.8, "Time 1 (s);Time 2 (s);Time 3 (s);Time 4 (s);Time 5 (s)\n0.8;0.64;0.512;0.4096;0");
        add("impacts", 0.8,
            "Bounce 0 (s);Height 0 (m);Bounce 1 (s);Height 1 (m);Energy 1;Bounce 2 (s);Bounce 3 (s);Bounce 4 (s)\n"
            "3.1;1.23;3.9;0.78;64;4.54;5.052;5.4616");
        add("speeds", 0.5, "v1 in m/s;v2 en m/s\n0,4;0,2\n0,6;0,3\n0,8;0,4");
        add("speeds", 0.9, "m1;m2;u1;u2;v1;v2\n0.5;0.5;0.60;0.40;0.35;0.55\n0.5;0.5;0.30;0.50;0.46;0.26");
        add("speeds", 0.85,
            ";Mass (kg);Velocity before (m/s);Velocity after (m/s)\nCart A;0.5;0.6;0.23\nCart B;0.25;0;0.74");
        add("speeds", 0,
            "Masse A (g);Masse B (g);Vitesse de A avant (m/s);Vitesse de l'ensemble après (m/s)\n500;250;0,6;0,4");
        add("heights", 0.8, "Aufprall Nr.;Höhe in cm\n0;150\n1;96\n2;61.4\n4;25.2\n5;16.1");
        add("heights", 0.75,
            "Ball;Drop (cm);Rebound "
            "(cm)\ntennis;50;28\ntennis;100;56\ntennis;150;84.5\ngolf;50;36\ngolf;100;72\ngolf;150;108");
        add("heights", 0.748, "Fallhöhe (cm);Tennisball (cm);Basketball (cm)\n50;28;30\n100;56;61\n150;84;91");
        add("impacts", 0.8, "Run 1 (s);Run 2 (s)\n0;1\n0.8;2\n1.44;2.8\n1.952;3.44\n2.3616;3.952");
    }

    void headersAsPeopleWriteThem()
    {
        QFETCH(QString, experiment);
        QFETCH(double, e);
        const Outcome outcome = outcomeOf(QTest::currentDataTag());
        QVERIFY2(outcome.fit && outcome.fit->request.experiment->key == experiment, qPrintable(outcome.said));
        CHECK_NEAR(outcome.e(), e, 0.006);
    }

    void whatIsNoSuchExperimentIsRefused()
    {
        const std::vector<std::tuple<QByteArray, const LabExperiment*, QString>> cases = {
            {"Drop (cm);Rebound (m)\n50;32\n100;64", lab::heights, "higher than its drop"},
            {"Rebound (cm)\n64\n63\n65\n64.5\n63.5", lab::heights, "add a column"},
            {"Drop (cm);Rebound (cm)\n50;-32", lab::heights, "negative"},
            {practical("remark-beside-the-table.csv"), lab::heights, "Choose a column"},
            {"u;v\n0.2;0.4\n0.3;0.6", lab::speeds, "Trial 1 is no collision"},
            {"u1;u2;v1;v2\n0;0;-0.3;0.3", lab::speeds, "No row holds"},
            {"m1;u1;u2;v1;v2\n0.5;0.6;0;0.3;0.6", lab::speeds, "masses of both"},
        };
        for (const auto& [table, experiment, cause] : cases) {
            const Outcome outcome = outcomeOf(table, experiment);
            QVERIFY2(!outcome.fit && outcome.said.contains(cause), qPrintable(table.left(40) + outcome.said));
        }
    }

    void aSlipIsNamedAndLeftOut()
    {
        const Outcome heights = outcomeOf(practical("drop-and-three-rebounds.csv").replace("61.5", "16.5"));
        CHECK_NEAR(heights.e(), 0.784, 0.002);
        QVERIFY2(heights.said.contains("“Rebound 2” has 16.5 cm after a fall of 100 cm"), qPrintable(heights.said));
        const Outcome speeds = outcomeOf(practical("light-gate-and-wall.csv").replace("0.486", "4.86"));
        CHECK_NEAR(speeds.e(), 0.578, 0.002);
        QVERIFY2(speeds.said.startsWith("Trial 3 gives e = 5.78"), qPrintable(speeds.said));
        const Outcome mass =
            outcomeOf(practical("two-carts-before-and-after.csv").replace("0.260,0.510,", "0.260,510,"));
        QVERIFY2(mass.said.startsWith("In trial 6 the momentum"), qPrintable(mass.said));
        CHECK_NEAR(mass.json()["momentum_kept"].toDouble(), 1, 0.01);
    }

    void aZeroInAWallTableIsNamedAndLeftOut()
    {
        const std::vector<double> after = {-0.80, -1.21, -1.59, -2.01, -2.39, -2.8};
        for (const std::size_t rows : {3U, 4U, 5U, 6U}) {
            for (std::size_t slip = 0; slip < 2 * rows; ++slip) {
                QByteArray text = "Before (m/s)\tAfter (m/s)\n";
                for (std::size_t row = 0; row < rows; ++row)
                    text += rowOf({row == slip % rows ? 0 : 1 + 0.5 * static_cast<double>(row),
                                   slip < rows ? after[row] : -after[row]},
                                  2);
                const Outcome outcome = outcomeOf(text);
                QVERIFY2(std::abs(outcome.e() - 0.8) < 0.005
                             && outcome.said.contains(QStringLiteral("left out: %1.").arg(slip % rows + 1)),
                         qPrintable(text + outcome.said));
            }
        }
        const Outcome heights = outcomeOf("Drop (cm);Rebound (cm)\n50;32\n0;64\n150;96\n200;128");
        CHECK_NEAR(heights.e(), 0.8, 1e-9);
        QCOMPARE(heights.said, "Trials whose drop height is 0 or missing were left out: 2.");
    }

    void aTableMayHaveARowForEachCart()
    {
        const QByteArray header = "Cart;Mass (kg);Before (m/s);After (m/s)\n";
        const QByteArray atRest = "A;0.5;0.6;0.3\nB;0.25;0;0.6\n";
        const QByteArray headOn = "A;0.25;0.6;-0.2\nB;0.5;-0.2;0.2\n";
        const QByteArray rebounding = "A;0.25;0.5;0.1\nB;1;0;0.15\n";
        for (const QByteArray& rows :
             QByteArrayList{atRest, headOn, rebounding, atRest + headOn, headOn + headOn + atRest, atRest + rebounding,
                            atRest + "A;0.5;0.8;\nB;0.25;0;0.8\n" + headOn, atRest + headOn + "A;0.5;0.7"}) {
            const Outcome outcome = outcomeOf(header + rows);
            QVERIFY2(std::abs(outcome.e() - 0.5) < 1e-9 && outcome.said.contains("each two rows"),
                     qPrintable(rows + outcome.said));
        }
        CHECK_NEAR(outcomeOf("Before (m/s);After (m/s)\n0.6;0.3\n0;0.6\n0.6;-0.2\n-0.2;0.2\n0.7;-0.2\n-0.3;0.3").e(),
                   0.5, 1e-9);
        QVERIFY(outcomeOf(header + atRest + atRest + "A;0.5;0.6;0.3", lab::speeds).said.contains("no partner"));
    }

    void noSingleCellDecidesTheLayout_data()
    {
        QTest::addColumn<QByteArray>("table");
        const auto add = [](const char* name, const QByteArray& table) { QTest::newRow(name) << table; };
        for (const char* name :
             {"drop-and-three-rebounds.csv", "light-gate-and-wall.csv", "one-drop-a-row.csv",
              "two-carts-before-and-after.csv", "bounce-number-and-height.csv", "peak-heights-alone.csv"})
            add(name, practical(name));
        add("a wall, without units",
            "Trial;u;v\n1;1.0;0.80\n2;1.5;1.21\n3;2.2;1.75\n4;2.5;2.01\n5;3.0;2.39\n6;3.5;2.8");
        add("a row for each cart", "m (kg);Before (m/s);After "
                                   "(m/s)\n0.5;0.6;0.3\n0.25;0;0.6\n0.5;0.8;0.4\n0.25;0;0.8\n0.5;0.4;0.2\n0.25;0;0.4\n"
                                   "0.5;0.7;0.35\n0.25;0;0.7");
        add("carts without signs", "m1;m2;u1;u2;v1;v2\n0.25;1;0.5;0;0.1;0.15\n0.25;1;0.6;0;0.12;0.18\n0.25;1;0.8;0;0."
                                   "16;0.24\n0.25;1;1;0;0.2;0.3");
        add("a drop height in the title",
            "Dropped from 1 m\nTrial;Rebound (cm)\n1;64\n2;63\n3;65\n4;64.5\n5;63.5\n6;64");
        add("impacts", "No.;t (s)\n1;1\n2;1.8\n3;2.44\n4;2.952\n5;3.362\n6;3.689\n7;3.951\n8;4.161");
        QByteArray drop = "t (s)\ty (m)\tv1 (m/s)\tv2 (m/s)\n";
        for (int frame = 0; frame < 40; ++frame)
            drop += rowOf({frame / 20.0, droppedHeight(frame / 20.0, 0.8), 1 + frame / 50.0, 0.5 + frame / 100.0}, 4);
        add("a record with two columns of speeds", drop);
    }

    /// With any one number spoilt, the table is refused, or else it is still the same experiment with the same result.
    void noSingleCellDecidesTheLayout()
    {
        QFETCH(const QByteArray, table);
        const Outcome sound = outcomeOf(table);
        QVERIFY2(sound.fit, qPrintable(sound.said));
        const std::vector<QStringList> cells = TableReader::cellsOf(table);
        const std::size_t stride = cells.size() > 30 ? 9 : 1;
        int tried = 0;
        int fitted = 0;
        QStringList misread;
        for (std::size_t row = 1; row < cells.size(); row += stride) {
            for (qsizetype column = 0; column < cells[row].size(); ++column) {
                const double value = cells[row][column].toDouble();
                for (const QString& slip :
                     {QString(), QStringLiteral("0"), QString::number(-value), QString::number(100 * value)}) {
                    if (value == 0)
                        continue;
                    std::vector<QStringList> spoilt = cells;
                    spoilt[row][column] = slip;
                    const Outcome outcome = outcomeOf(TableReader::textOf(spoilt));
                    ++tried;
                    fitted += outcome.fit ? 1 : 0;
                    if (outcome.fit
                        && (outcome.fit->request.experiment != sound.fit->request.experiment
                            || std::abs(outcome.e() - sound.e()) > 0.02))
                        misread.append(QStringLiteral("%1,%2 as '%3': %4")
                                           .arg(row + 1)
                                           .arg(column + 1)
                                           .arg(slip)
                                           .arg(outcome.e()));
                }
            }
        }
        QVERIFY2(misread.isEmpty(), qPrintable(misread.join("; ")));
        QVERIFY2(3 * fitted > tried, qPrintable(QStringLiteral("%1 of %2").arg(fitted).arg(tried)));
    }

    void theDropHeightMayStandAboveTheTable()
    {
        const QByteArray repeats = "\nTrial,Rebound (cm)\n1,96\n2,95\n3,97\n4,96";
        for (const char* title :
             {"Tennis ball, dropped from 1.5 m", "Drop height (cm),150", "Fallhöhe: 150 cm", "Ball aus 1,5 m Höhe",
              "Balle lâchée d'une hauteur de 1.5 m", "Pelota soltada desde 150cm", "Drop height H = 1.50 m\nGroup 3"}) {
            const Outcome outcome = outcomeOf(title + repeats);
            QVERIFY2(std::abs(outcome.e() - 0.8) < 1e-6 && outcome.said.contains("taken from the text"),
                     qPrintable(title + outcome.said));
        }
        CHECK_NEAR(outcomeOf("Dropped from 100 cm\nTry 1;Try 2;Try 3\n63;64;65").e(), 0.8, 1e-6);
        CHECK_NEAR(outcomeOf("Rebound from 1 m (cm)\n63\n64\n65").e(), 0.8, 1e-6);
        // These are the peaks of one drop, and a column of drop heights.
        CHECK_NEAR(outcomeOf("Dropped from 1 m\nHeight (cm)\n81\n65.6\n53.1\n43").e(), 0.9, 0.001);
        CHECK_NEAR(outcomeOf("Dropped from 2 m\nDrop (cm);Rebound (cm)\n100;64\n100;63\n100;65").e(), 0.8, 1e-6);
        // Each run has its own title.
        const Outcome two =
            outcomeOf("Dropped from 1.5 m" + repeats + "\n\nDropped from 1 m\nTrial,Rebound (cm)\n1,64\n2,63\n3,65");
        QVERIFY2(two.json()["runs"].toArray().size() == 2 && std::abs(two.e() - 0.8) < 1e-6, qPrintable(two.said));
        for (const char* title : {"Ball drop with a 2 m ruler", "Dropped from 1 m and 2 m", "Dropped from 50 cm"})
            QVERIFY2(!outcomeOf(title + repeats).fit, title);
    }

    void aMissingVelocityOfAFollowsFromTheMomentum()
    {
        Random random(11);
        Coverage coverage;
        for (int trial = 0; trial < 200; ++trial) {
            const double e = random.uniform(0.2, 0.95);
            const double error = random.uniform(0.002, 0.01);
            QByteArray text = "m1 (kg)\tm2 (kg)\tu1 (m/s)\tv2 (m/s)\n";
            for (int row = 0; row < 6; ++row) {
                const Kilograms first = 0.25 * static_cast<double>(1 + random.below(3));
                const MetresPerSecond speed = random.uniform(0.4, 1);
                text += rowOf({first, 0.5, speed * (1 + error * gaussian(random)),
                               (1 + e) * first / (first + 0.5) * speed * (1 + error * gaussian(random))},
                              3);
            }
            const Outcome outcome = outcomeOf(text);
            QVERIFY2(outcome.said.contains("not tested") && outcome.json()["momentum"].isUndefined()
                         && outcome.json()["momentum_kept"].isNull(),
                     qPrintable(text + outcome.said));
            coverage.add(outcome.result(), e);
        }
        coverage.check(0.01);
        QVERIFY(outcomeOf("u1;u2;v2\n0.6;0;0.5\n0.4;0;0.3", lab::speeds).said.contains("needs the speed of A"));
    }

    void totalsAreGivenInUnitsWithAVerdict()
    {
        // The total momentum of this head-on hit is zero, so that no ratio could be given.
        const QByteArray header = "m1;m2;u1;u2;v1;v2\n";
        const QJsonDocument headOn = outcomeOf(header + "0.5;0.5;0.4;-0.4;-0.2;0.204").json();
        QVERIFY(headOn["momentum_kept"].isNull() && headOn["momentum"]["agrees"].toBool());
        QCOMPARE(headOn["momentum"]["after"].toDouble(), 0.002);
        QCOMPARE(headOn["kinetic_energy"]["before"].toDouble(), 0.08);
        QVERIFY(!headOn["kinetic_energy"]["agrees"].toBool());
        const QJsonDocument lossy = outcomeOf(header + "0.5;0.5;0.605;0;0.102;0.403").json();
        QCOMPARE(lossy["momentum"]["difference"].toDouble(), -0.05);
        QVERIFY(!lossy["momentum"]["agrees"].toBool());
        const QJsonDocument tracked =
            outcomeOf(practical("carts-with-friction.csv"), lab::carts, {0.507, 0.275}).json();
        QVERIFY(tracked["momentum"]["agrees"].toBool());
        CHECK_NEAR(tracked["momentum"]["before"].toDouble(),
                   0.507 * tracked["before"][0].toDouble() + 0.275 * tracked["before"][1].toDouble(), 0.002);
    }

    void aMissedOrFalseImpactIsMended()
    {
        Random random(8);
        Coverage coverage;
        for (int trial = 0; trial < 100; ++trial) {
            const double e = random.uniform(0.65, 0.9);
            std::vector<Seconds> times = {0};
            for (int bounce = 1; bounce < 8; ++bounce)
                times.push_back(times.back() + std::pow(e, bounce));
            const auto place = times.begin() + 2 + static_cast<std::ptrdiff_t>(random.below(3));
            if (trial % 2 == 0)
                times.erase(place);
            else
                times.insert(place, std::lerp(place[-1], *place, random.uniform(0.05, 0.8)));
            QByteArray text = "t (s)\n";
            for (const Seconds time : times)
                text += rowOf({time + 0.0005 * gaussian(random)}, 4);
            const Outcome outcome = outcomeOf(text);
            QVERIFY2(outcome.fit && outcome.fit->points == 7U + trial % 2, qPrintable(text + outcome.said));
            coverage.add(outcome.result(), e);
        }
        QVERIFY(coverage.within(2) >= 0.9 && medianOf(coverage.uncertainties) < 0.005);
    }

    void everyRunIsFitted()
    {
        const Outcome carts = outcomeOf(practical("three-runs-side-by-side.csv"));
        QCOMPARE(carts.json()["runs"].toArray().size(), 3);
        QCOMPARE(carts.json()["restitution"], carts.json()["restitution_of_all"]);
        QCOMPARE(outcomeOf(practical("one-drop-a-row.csv")).json()["runs"][4]["name"].toString(), "Row 6");

        QByteArray text = "t (s)\tRun 1: y (m)\tRun 2: y (m)\n";
        for (int frame = 0; frame < 120; ++frame)
            text += rowOf({frame / 60.0, droppedHeight(frame / 60.0, 0.85), droppedHeight(frame / 60.0, 0.7)}, 4);
        const Outcome balls = outcomeOf(text);
        CHECK_NEAR(balls.json()["restitution_of_all"]["value"].toDouble(), 0.775, 0.03);
        QVERIFY2(std::abs(balls.e() - 0.775) > 0.07 && balls.said.contains("not repeats"), qPrintable(balls.said));
    }

    void motionMayLieAlongAnyDirection()
    {
        Random random(9);
        for (const double degrees : {20.0, 44.0, 135.0, 250.0}) {
            const Vec2 along = unitAt(degrees);
            const MadeUpPucks gliders = {.before = {along * 0.6, {}}, .normal = along};
            const Outcome carts = outcomeOf(gliders.table(60, 0.0003, random));
            QVERIFY2(carts.fit && carts.fit->request.experiment == lab::carts, qPrintable(carts.said));
            CHECK_NEAR(std::abs(carts.json()["before"][0].toDouble()), 0.6, 0.004);

            QByteArray text = "t (s)\tx (m)\ty (m)\n";
            for (int frame = 0; frame < 130; ++frame) {
                const Vec2 place = along * droppedHeight(frame / 60.0, 0.8) + unitAt(degrees + 90) * (0.2 * frame / 60);
                text +=
                    rowOf({frame / 60.0, place.x + 0.001 * gaussian(random), place.y + 0.001 * gaussian(random)}, 4);
            }
            const Outcome ball = outcomeOf(text, lab::bounce);
            CHECK_NEAR(ball.e(), 0.8, 0.004);
            CHECK_NEAR(ball.json()["gravity"]["value"].toDouble(), standardGravity, 0.08);
        }
    }

    void eachExperimentIsReplayedSavedAndTabulatedAgain()
    {
        for (const char* name :
             {"drop-and-three-rebounds.csv", "peak-heights-alone.csv", "light-gate-and-wall.csv", "one-drop-a-row.csv",
              "two-carts-before-and-after.csv", "glancing-pucks.csv", "three-runs-side-by-side.csv"}) {
            const Outcome outcome = outcomeOf(practical(name));
            if (!outcome.fit)
                QFAIL(name);
            const Scenario replay = replayOf(*outcome.fit, outcome.measurements);
            QVERIFY2(ScenarioReader::read(writeScenario(replay)).scenario == replay, name);
            QVERIFY2(runOf(replay.experiment, replay.duration.value_or(0)).engine().ledger().dissipated > 0, name);
            CHECK_NEAR(outcomeOf(sourceTableOf(replay.measurements).text, outcome.fit->request.experiment).e(),
                       outcome.e(), 1e-3);
        }
    }

    void theModelsPucksRunThroughThePoints()
    {
        Random random(10);
        const Outcome outcome = outcomeOf(MadeUpPucks().table(60, 0.0001, random));
        if (!outcome.fit)
            QFAIL(qPrintable(outcome.said));
        const Scenario replay = replayOf(*outcome.fit, outcome.measurements);
        for (std::size_t index = 0; index < 4; ++index)
            CHECK_NEAR(test::worstMissOf(replay, *outcome.fit, index), 0, 0.003);
    }
};

QTEST_GUILESS_MAIN(PracticalsTest)
#include "PracticalsTest.moc"
