#include "physics/core/Random.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/TableGuess.h"
#include "physics/model/measurements/TableReader.h"
#include "tests/support/Checks.h"
#include "tests/support/Coverage.h"
#include "tests/support/LabExperiments.h"

#include <QJsonArray>

using namespace carom;
using namespace carom::test;

namespace {

constexpr double videoRate = 30;
/// In 1/m: steel, a bouncy ball, golf, tennis, basketball and table tennis.
constexpr std::array<double, 6> dragsOfBalls = {0.002, 0.007, 0.008, 0.02, 0.025, 0.14};

double roundedTo(double value, double step)
{
    return step > 0 ? std::round(value / step) * step : value;
}

/// A motion along a line, stepped by the midpoint method so that it shares no formula with the fits.
struct SteppedMotion {
    std::function<double(Metres, MetresPerSecond)> acceleration;
    Metres position = 0;
    std::optional<double> restitution = {}; ///< Of a floor at zero, if there is one.
    Seconds time = 0; ///< It is at rest until then.
    MetresPerSecond velocity = 0;
    std::vector<Seconds> impacts = {};

    Metres at(Seconds end)
    {
        constexpr Seconds maxStep = 0.004;
        constexpr MetresPerSecond atRest = 0.02;
        while (time < end && (impacts.empty() || position > 0 || velocity > atRest)) {
            Seconds step = std::min(maxStep, end - time);
            const double first = acceleration(position, velocity);
            const Seconds toFloor = (velocity + std::sqrt(velocity * velocity - 2 * first * position)) / -first;
            const bool lands = restitution && toFloor <= step;
            step = lands ? toFloor : step;
            const MetresPerSecond halfway = velocity + first * step / 2;
            velocity += step * acceleration(position + velocity * step / 2, halfway);
            position = lands ? 0 : position + step * halfway;
            time += step;
            if (lands) {
                velocity *= -restitution.value_or(0);
                impacts.push_back(time);
            }
        }
        return position;
    }
};

SteppedMotion dropThroughAir(Metres height, double restitution, double drag, Seconds release)
{
    return {[drag](Metres, MetresPerSecond speed) { return -standardGravity - drag * speed * std::abs(speed); }, height,
            restitution, release};
}

struct Camera {
    Seconds duration = 3;
    Metres noise = 0.001;
    double rate = videoRate;
    Metres lastDigit = 0;
    Seconds lastDigitOfTime = 0;

    static Camera any(Random& random)
    {
        return {random.uniform(2.5, 5), 0.0003 * std::pow(13, random.uniform()), videoRate,
                std::array{0.0, 0.001, 0.005}[random.below(3)], std::array{0.0, 0.001, 0.01}[random.below(3)]};
    }

    Measurements film(Random& random, const std::function<Metres(Seconds)>& motion) const
    {
        std::vector<Vec2> points;
        points.reserve(static_cast<std::size_t>(duration * rate) + 1);
        for (int frame = 0; frame < duration * rate; ++frame)
            points.push_back({roundedTo(frame / rate, lastDigitOfTime),
                              roundedTo(motion(frame / rate) + noise * gaussian(random), lastDigit)});
        return {{{"made up", "m", MeasuredPoints(points)}}};
    }
};

Measurements impactsAt(const std::vector<Seconds>& times)
{
    std::vector<Vec2> points(times.size());
    std::ranges::transform(times, points.begin(), [](Seconds time) { return Vec2{time, 0}; });
    return {{{"made up", "m", MeasuredPoints(points)}}};
}

std::optional<Fit> attempt(Measurements measurements, const LabExperiment* kind)
{
    measurements.fit = {kind};
    return Fit::asked(measurements);
}

std::optional<Estimate> restitutionOf(const std::optional<Fit>& fit)
{
    return fit ? std::optional(fit->restitution) : std::nullopt;
}

Fit fitOfTable(const QByteArray& text, const LabExperiment* kind)
{
    const DataTable table = TableReader::read(text);
    ColumnChoice choice;
    choice.values = TableGuess::forExperiment(table, choice, {kind}).columns;
    if (choice.values.empty())
        choice.values = {0};
    QStringList notes;
    return Fit::of(extractColumns(table, choice, *kind, notes), {kind});
}

QByteArray sample(const QString& name)
{
    return TableReader::load(CAROM_SOURCE_DIR "/tests/measurements/" + name);
}

QString refusalOfTable(const QByteArray& text, const LabExperiment* kind)
{
    try {
        return "It gave " + fitOfTable(text, kind).restitution.text();
    } catch (const InputError& error) {
        return error.message();
    }
}

void checkRefused(const std::function<Measurements(Random&)>& make)
{
    constexpr int trials = 200;
    Random random(3);
    int refused = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const Measurements measurements = make(random);
        refused += attempt(measurements, lab::bounce) ? 0 : 1;
    }
    qInfo("%d of %d refused", refused, trials);
    QVERIFY(refused >= 0.95 * trials);
}

} // namespace

/// The fits of a bouncing ball's heights and of its impacts' times. All the data here is made up.
class BounceFitTest : public QObject {
    Q_OBJECT

private slots:
    void theUncertaintyOfAFilmedDropIsHonest()
    {
        Random random(1);
        Coverage coverage;
        for (int trial = 0; trial < 300; ++trial) {
            const double restitution = random.uniform(0.4, 0.93);
            SteppedMotion ball =
                dropThroughAir(random.uniform(0.4, 2), restitution, dragsOfBalls[random.below(dragsOfBalls.size())],
                               random.uniform(0, 0.6));
            const double upward = trial % 2 == 0 ? 1 : -1;
            const Measurements film =
                Camera::any(random).film(random, [&](Seconds time) { return 0.3 + upward * ball.at(time); });
            const std::optional<Fit> fit = attempt(film, lab::bounce);
            coverage.add(restitutionOf(fit), restitution);
            QVERIFY(!fit || std::get<FittedDrop>(fit->motion).others.empty());
        }
        coverage.check(0.004);
    }

    void theUncertaintyOfImpactsIsHonest_data()
    {
        QTest::addColumn<Seconds>("step");
        QTest::addColumn<Seconds>("noise");
        QTest::addColumn<bool>("roundsIntervals");
        QTest::newRow("frames of a video") << 1 / videoRate << 0.0 << false;
        QTest::newRow("a microphone") << 0.0001 << 0.001 << false;
        QTest::newRow("a stopwatch") << 0.01 << 0.02 << false;
        QTest::newRow("times to a tenth") << 0.1 << 0.0 << false;
        QTest::newRow("intervals to a hundredth") << 0.01 << 0.0 << true;
    }

    void theUncertaintyOfImpactsIsHonest()
    {
        QFETCH(Seconds, step);
        QFETCH(Seconds, noise);
        QFETCH(bool, roundsIntervals);
        Random random(2);
        Coverage coverage;
        for (int trial = 0; trial < 300; ++trial) {
            const double restitution = random.uniform(0.6, 0.9);
            SteppedMotion ball = dropThroughAir(random.uniform(0.8, 2), restitution,
                                                dragsOfBalls[random.below(dragsOfBalls.size())], random.uniform());
            ball.at(6);
            const std::size_t count = std::min<std::size_t>(ball.impacts.size(), 4 + random.below(6));
            std::vector<Seconds> times;
            for (std::size_t index = 0; index < count; ++index) {
                const Seconds interval = index == 0 ? 0 : ball.impacts[index] - ball.impacts[index - 1];
                // Nobody can tell impacts apart that are as close as that.
                if (index > 3 && interval < 0.15)
                    break;
                const Seconds time = roundsIntervals && index > 0
                                         ? times.back() + roundedTo(interval, step)
                                         : roundedTo(ball.impacts[index] + noise * gaussian(random), step);
                times.push_back(roundedTo(time, std::min(step, 0.001)));
            }
            coverage.add(restitutionOf(attempt(impactsAt(times), lab::impacts)), restitution);
        }
        // To a tenth of a second, three long flights may seem to last equally long.
        coverage.check(0.04, step < 0.1 ? 0.01 : 0.04);
    }

    void aTiltedCameraIsNotTakenForDrag()
    {
        Random random(6);
        Coverage coverage;
        for (int trial = 0; trial < 100; ++trial) {
            const double restitution = random.uniform(0.6, 0.9);
            const double tilt = random.uniform(-0.08, 0.08);
            SteppedMotion ball = dropThroughAir(1.2, restitution, 0.02, 0.3);
            const auto seen = [&](Seconds time) { return 1 / (1 / ball.at(time) + tilt); };
            coverage.add(restitutionOf(attempt(Camera().film(random, seen), lab::bounce)), restitution);
        }
        coverage.check(0.002);
    }

    void evenlySpacedTimesAreRefused()
    {
        Random random(7);
        int refused = 0;
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<Seconds> times(5 + random.below(6));
            for (std::size_t index = 0; index < times.size(); ++index)
                times[index] = roundedTo(0.6 * static_cast<double>(index) + 0.02 * gaussian(random), 0.01);
            refused += attempt(impactsAt(times), lab::impacts) ? 0 : 1;
        }
        qInfo("%d of 200 refused", refused);
        QVERIFY(refused >= 190);
    }

    void randomWalksAreRefused()
    {
        checkRefused([](Random& random) {
            // Some keep a share of their last step, and so wander smoothly.
            const double memory = std::array{0.0, 0.0, 0.6, 0.9}[random.below(4)];
            const Camera camera = {random.uniform(2, 6), 0.0005, std::array{videoRate, 100.0}[random.below(2)]};
            Metres position = 0;
            Metres step = 0;
            return camera.film(random, [&](Seconds) {
                step = memory * step + 0.01 * gaussian(random);
                return position += step;
            });
        });
    }

    void aBallInABowlIsRefused()
    {
        checkRefused([](Random& random) {
            // The sides are straight, and the bottom is round over a share of the way that the ball starts up them.
            const Metres start = random.uniform(0.2, 0.6);
            const Metres round = start * random.uniform(0.1, 1);
            const double slope = random.uniform(0.2, 0.7);
            const double damping = random.uniform(0.05, 0.6);
            SteppedMotion ball = {[=](Metres way, MetresPerSecond speed) {
                                      return -standardGravity / 1.4 * slope * std::clamp(way / round, -1.0, 1.0)
                                             - damping * speed;
                                  },
                                  start};
            return Camera::any(random).film(random, [&](Seconds time) {
                const Metres way = std::abs(ball.at(time));
                return slope * (way < round ? way * way / (2 * round) : way - round / 2);
            });
        });
    }

    void aMassOnASpringIsRefused()
    {
        checkRefused([](Random& random) {
            const Metres amplitude = random.uniform(0.03, 0.3);
            const double frequency = random.uniform(3, 16);
            const double damping = random.uniform(0.05, 1.5);
            const Seconds release = random.uniform(-1, 0.5);
            return Camera::any(random).film(random, [&](Seconds time) {
                time = std::max(0.0, time - release);
                return amplitude * std::exp(-damping * time) * std::cos(frequency * time);
            });
        });
    }

    void aHandThatCatchesAndLiftsTheBallIsLeftOut()
    {
        Random random(4);
        Coverage coverage;
        for (int trial = 0; trial < 150; ++trial) {
            const double restitution = random.uniform(0.6, 0.9);
            const SteppedMotion held = dropThroughAir(random.uniform(0.4, 1.2), restitution, 0.02, 0.3);
            SteppedMotion ball = held;
            ball.at(5);
            const Seconds caught = random.uniform(ball.impacts[1], ball.impacts[3]);
            const Metres lift = random.uniform(0, 1.5);
            const Seconds lifting = random.uniform(1, 2);
            ball = held;
            Camera camera = Camera::any(random);
            camera.duration = caught + 2;
            const Measurements film = camera.film(random, [&](Seconds time) {
                const double share = std::clamp((time - caught) / lifting, 0.0, 0.8);
                return ball.at(std::min(time, caught)) + lift * std::sin(toRadians(180 * share));
            });
            const std::optional<Fit> fit = attempt(film, lab::bounce);
            coverage.add(restitutionOf(fit), restitution);
        }
        coverage.check(0.006);
    }

    void theSceneReplaysADropWithDragAndSaysWhatItLeavesOut()
    {
        Random random(5);
        SteppedMotion ball = dropThroughAir(1, 0.8, 0.02, 0.2);
        const Measurements film = Camera{.rate = 60}.film(random, [&](Seconds time) { return ball.at(time); });
        const Fit fit = Fit::of(film, {lab::bounce});
        const FittedDrop& drop = std::get<FittedDrop>(fit.motion);
        CHECK_NEAR(fit.restitution.value, 0.8, 0.001);
        CHECK_NEAR(drop.gravity.value, standardGravity, 0.02);
        CHECK_NEAR(drop.bounces.front().value, 0.8, 0.002);
        QVERIFY2(fit.notes.filter("The scene has no air, so it replays the drop with e = 0.79").size() == 1,
                 qPrintable(fit.notes.join(u'\n')));

        const Scenario replay = replayOf(fit, film);
        QVERIFY(!ReplayedFit(fit, film, *findScene("disks")).isShownBy(replay.experiment, replay.measurements));
        const MeasuredSeries& series = replay.measurements.series.front();
        const std::unique_ptr<Engine> engine = startEngine(replay.experiment);
        std::vector<BallState> balls;
        for (const Vec2 point : samplesIn(series.points.all(), fit.window)) {
            engine->advance(point.x + replay.measurements.shift);
            engine->readBalls(balls);
            CHECK_NEAR(series.shownValue(point.y), engine->extent().y - balls[0].position.y - balls[0].radius, 0.015);
        }
    }

    void eachDropOfARecordGetsItsRestitution()
    {
        const Fit filmed = fitOfTable(sample("two-drops.csv"), lab::bounce);
        const Fit timed =
            fitOfTable("t (s)\n1\n1.6\n1.96\n2.176\n2.306\n6\n6.9\n7.665\n8.315\n8.868\n9.338\n", lab::impacts);
        for (const Fit& fit : {filmed, timed}) {
            const QJsonArray others = QJsonDocument::fromJson(fit.json())["other_drops"].toArray();
            QCOMPARE(others.size(), 1);
            CHECK_NEAR(fit.restitution.value, 0.85, 0.003);
            CHECK_NEAR(others[0][u"restitution"][u"value"].toDouble(), 0.6, 0.003);
            QVERIFY(others[0][u"window"][1].toDouble() < fit.window.low);
            QCOMPARE(fit.notes.filter("more than one drop").size(), 1);
            QCOMPARE(fit.notes.filter("Another drop").filter(QRegularExpression("e = 0.(60|59)")).size(), 1);
        }
    }

    void bouncesAfterAGapAreNoSecondDrop()
    {
        const Fit fit = fitOfTable("t (s)\n0\n1\n1.85\n2.572\n3.187\n3.709\n4.85\n5.122\n5.354\n5.551\n", lab::impacts);
        CHECK_NEAR(fit.restitution.value, 0.85, 0.003);
        QCOMPARE(fit.notes, QStringList("Impacts that do not continue the series were left out: 4."));
    }

    void theLastDigitLimitsTheUncertainty()
    {
        QVERIFY(fitOfTable(sample("practicals/times-to-a-tenth.csv"), lab::impacts).restitution.uncertainty > 0.02);
        QVERIFY(fitOfTable("Interval (s)\n0.8\n0.4\n0.2\n0.1\n", lab::impacts).restitution.uncertainty > 0.01);
        QVERIFY(fitOfTable("t (s)\n0.1\n1.000\n1.600\n2.000\n2.267\n", lab::impacts).restitution.uncertainty > 0.005);
    }

    void heightsAreNotTakenForIntervals()
    {
        for (const char* header : {"Height", "Peak heights", "h", "h_max", "y", "Rebound (cm)", "Höhe",
                                   "Rücksprunghöhe", "HOEHE", "Hauteur du rebond", "Altura máxima", "Rebote (metros)",
                                   "Wert in Zentimetern", "Mesure (mètres)", "Energie"}) {
            const QString refusal = refusalOfTable(header + QByteArray("\n0.941\n0.670\n0.483\n0.341\n"), lab::impacts);
            QVERIFY2(refusal.contains("the times of impacts are needed"), qPrintable(header + (": " + refusal)));
        }
        for (const char* header :
             {"Time between peaks", "Flugzeit", "Durée du rebond", "Intervalo", "Rebote (segundos)"})
            CHECK_NEAR(fitOfTable(header + QByteArray("\n0.8\n0.64\n0.512\n0.41\n"), lab::impacts).restitution.value,
                       0.8, 0.005);
        CHECK_NEAR(
            fitOfTable("Höhe;Wert\n0,785;0,8\n0,502;0,64\n0,321;0,512\n0,206;0,41\n", lab::impacts).restitution.value,
            0.8, 0.005);
    }

    void intervalsThatAreNotThoseOfOneDropAreRefused()
    {
        QVERIFY(refusalOfTable("Interval (s)\n0.9\n0.765\nn/a\n0.553\n0.47\n", lab::impacts)
                    .startsWith("row 4, column 1: An interval is missing"));
    }

    void aRefusalNamesItsCause()
    {
        for (const char* name : {"practicals/ball-in-a-bowl.csv", "practicals/mass-on-a-spring.csv"}) {
            const QString refusal = refusalOfTable(sample(name), lab::bounce);
            QVERIFY2(refusal.contains("turn round smoothly"), qPrintable(refusal));
        }
        QByteArray frames = "time,height (m)\n";
        const QByteArrayList rows = sample("practicals/milliseconds-unmarked.csv").trimmed().split('\n');
        for (qsizetype row = 1; row < rows.size(); ++row)
            frames += QByteArray::number(3 * row) + ',' + rows[row].split(',').last() + '\n';
        QVERIFY(refusalOfTable(frames, lab::bounce).contains("not in seconds"));
    }
};

QTEST_GUILESS_MAIN(BounceFitTest)
#include "BounceFitTest.moc"
