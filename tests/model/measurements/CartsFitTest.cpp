#include "physics/core/Random.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/TableGuess.h"
#include "physics/model/measurements/TableReader.h"
#include "tests/support/Checks.h"
#include "tests/support/Coverage.h"
#include "tests/support/LabExperiments.h"
#include "tests/support/Replays.h"

#include <numbers>

using namespace carom;
using namespace carom::test;

namespace {

using CartMotion = std::function<Metres(Seconds)>;

/// Two carts whose collision is centred on the time 0. The force between them is half a sine wave.
struct Carts {
    double restitution = 0.7;
    std::array<Kilograms, 2> masses = {0.5, 0.25};
    std::array<MetresPerSecond, 2> before = {0.5, -0.1};
    Seconds contact = 0.01;
    std::array<double, 2> friction = {}; ///< In m/s².
    std::array<double, 2> drag = {}; ///< The deceleration over the squared speed, in 1/m.
    Metres distance = 0.15;

    MetresPerSecond after(std::size_t cart) const
    {
        return before[cart]
               + (1 + restitution) * masses[1 - cart] / (masses[0] + masses[1]) * (before[1 - cart] - before[cart]);
    }

    double energyKept() const
    {
        return (masses[0] * after(0) * after(0) + masses[1] * after(1) * after(1))
               / (masses[0] * before[0] * before[0] + masses[1] * before[1] * before[1]);
    }

    /// The closed form of v′ = −f − k v², forwards or backwards in time, up to the stop.
    Metres coasted(std::size_t cart, MetresPerSecond velocity, Seconds time) const
    {
        constexpr double nearlyNone = 1e-7;
        const double k = std::max(drag[cart], nearlyNone);
        const double f = std::max(friction[cart], nearlyNone);
        const double slope = std::abs(velocity) * std::sqrt(k / f);
        const double phase = std::min(std::sqrt(k * f) * time, std::atan(slope));
        const Metres way = std::log1p(slope * std::sin(phase) - 2 * std::pow(std::sin(phase / 2), 2)) / k;
        return velocity == 0 ? 0 : velocity > 0 ? way : -way;
    }

    CartMotion motion(std::size_t cart) const
    {
        return [*this, cart](Seconds time) {
            const double phase = std::numbers::pi * std::max(0.0, 0.5 - std::abs(time) / contact);
            const Metres rounding =
                (after(cart) - before[cart]) * contact * (phase - std::sin(phase)) / (2 * std::numbers::pi);
            return 1 + (cart == 0 ? 0 : distance) + coasted(cart, time < 0 ? before[cart] : after(cart), time)
                   + rounding;
        };
    }
};

struct Recording {
    Range time = {-1.01, 1};
    double rate = 30;
    Metres noise = 0.0005;

    Measurements of(const CartMotion& first, const CartMotion& second, Random& random) const
    {
        Measurements measurements;
        for (const CartMotion& motion : {first, second}) {
            std::vector<Vec2> points;
            for (int index = 0; index / rate < time.high - time.low; ++index)
                points.push_back({index / rate, motion(time.low + index / rate) + noise * gaussian(random)});
            measurements.series.push_back({"made up", "m", MeasuredPoints(points)});
        }
        return measurements;
    }
    Measurements of(const Carts& carts, Random& random) const { return of(carts.motion(0), carts.motion(1), random); }
};

Carts anyCarts(Random& random)
{
    Carts carts = {.restitution = std::clamp(random.uniform(-0.1, 1.1), 0.0, 1.0),
                   .masses = {random.uniform(0.25, 1), random.uniform(0.25, 1)},
                   .before = {random.uniform(0.3, 0.9), random.below(2) == 0 ? 0 : random.uniform(-0.5, 0.1)},
                   .contact = random.uniform(0.005, 0.06)};
    // With equal masses and a high e the first cart nearly stops, and friction soon holds it.
    if (random.below(4) == 0)
        carts.masses[1] = carts.masses[0];
    return carts;
}

Recording anyRecording(Random& random, double rate)
{
    return {{-random.uniform(0.5, 1.5), random.uniform(0.5, 1.5)}, rate, random.uniform(0.0002, 0.0015)};
}

std::optional<Fit> fitOf(const Measurements& measurements, const std::vector<Kilograms>& masses = {})
{
    Measurements asked = measurements;
    asked.fit = {.experiment = lab::carts, .masses = masses};
    return Fit::asked(asked);
}

struct Column {
    QByteArray header;
    CartMotion motion;
};

/// A table with the times in its first column, and again in each column that has no motion.
DataTable tableOf(const std::vector<Column>& columns)
{
    Random random(1);
    QByteArray text = "t (s)";
    for (const Column& column : columns)
        text += ',' + column.header;
    for (int row = 0; row < 100; ++row) {
        const Seconds time = row / 50.0;
        text += '\n' + QByteArray::number(time);
        for (const Column& column : columns)
            text += ','
                    + QByteArray::number(column.motion ? column.motion(time - 1.005) + 0.0002 * gaussian(random) : time,
                                         'f', 5);
    }
    return TableReader::read(text);
}

/// The fit of these columns, or of those that Carom chooses, or else the reason for the refusal.
std::variant<Fit, QString> outcomeOf(const DataTable& table, const std::vector<std::size_t>& columns = {})
{
    const FitRequest request = {lab::carts};
    const ColumnChoice choice = {columns.empty() ? TableGuess::of(table, request.experiment).columns : columns};
    try {
        QStringList notes;
        return fitColumns(table, choice, extractColumns(table, choice, *lab::carts, notes), request);
    } catch (const InputError& error) {
        return error.message();
    }
}

QString refusalOf(const DataTable& table, const std::vector<std::size_t>& columns = {})
{
    const std::variant<Fit, QString> outcome = outcomeOf(table, columns);
    return std::holds_alternative<QString>(outcome) ? std::get<QString>(outcome) : QStringLiteral("It was accepted.");
}

CartMotion scaled(const CartMotion& motion, double factor, Metres offset = 0)
{
    return [=](Seconds time) { return offset + factor * motion(time); };
}

} // namespace

/// The fit of two carts. All the data here is made up.
class CartsFitTest : public QObject {
    Q_OBJECT

private slots:
    void theUncertaintiesAreHonest_data()
    {
        QTest::addColumn<double>("friction");
        QTest::addColumn<double>("drag");
        QTest::addColumn<double>("rate");
        QTest::newRow("free") << 0.0 << 0.0 << 30.0;
        QTest::newRow("weak friction") << 0.02 << 0.0 << 30.0;
        QTest::newRow("friction") << 0.1 << 0.0 << 30.0;
        QTest::newRow("drag") << 0.0 << 0.2 << 30.0;
        QTest::newRow("both") << 0.06 << 0.1 << 30.0;
        QTest::newRow("both, in slow motion") << 0.06 << 0.1 << 240.0;
    }

    void theUncertaintiesAreHonest()
    {
        QFETCH(double, friction);
        QFETCH(double, drag);
        QFETCH(double, rate);
        constexpr int trials = 300;
        Random random(1);
        Coverage restitution;
        Coverage momentum;
        Coverage energy;
        for (int trial = 0; trial < trials; ++trial) {
            Carts carts = anyCarts(random);
            const double strength = random.uniform(0.2, 1);
            for (std::size_t cart = 0; cart < 2; ++cart) {
                carts.friction[cart] = friction * strength * random.uniform(0.7, 1.3);
                carts.drag[cart] = drag * strength * 0.5 / carts.masses[cart];
            }
            const std::optional<Fit> fit =
                fitOf(anyRecording(random, rate).of(carts, random), {carts.masses[0], carts.masses[1]});
            if (!fit)
                continue;
            restitution.add(fit->restitution, carts.restitution);
            momentum.add(std::get<FittedCollision>(fit->motion).momentumKept, 1);
            energy.add(std::get<FittedCollision>(fit->motion).energyKept, carts.energyKept());
        }
        restitution.check("e");
        momentum.check("momentum");
        energy.check("energy");
        QVERIFY(restitution.misses.size() >= trials * 97 / 100 && momentum.misses.size() >= trials * 85 / 100);
        QVERIFY(medianOf(restitution.uncertainties) < 0.01);
    }

    void theReplaySlowsAsTheCartsDid()
    {
        Random random(21);
        for (int trial = 0; trial < 60; ++trial) {
            Carts carts = anyCarts(random);
            carts.restitution = random.uniform(0.2, 1);
            carts.contact = 0.005;
            const bool isRough = trial % 4 != 0;
            if (isRough)
                carts.friction = {random.uniform(0.05, 0.25), random.uniform(0.05, 0.25)};
            const Measurements measurements = Recording{.rate = 50, .noise = 0.0001}.of(carts, random);
            const Fit fit = fitOf(measurements, {carts.masses[0], carts.masses[1]}).value();
            const Scenario replay = replayOf(fit, measurements);
            for (std::size_t cart = 0; cart < 2; ++cart) {
                // Without friction, the rough carts would be up to 125 mm off.
                CHECK_NEAR(test::worstMissOf(replay, fit, cart), 0, 0.006);
                const Record properties = replay.experiment.setup.balls.value_or(BallList())[cart].properties;
                CHECK_NEAR(properties["surface_friction"].optional<double>().value_or(0) * standardGravity,
                           carts.friction[cart], 0.015);
            }
        }
    }

    void aCleanRecordIsUsedWhole()
    {
        Random random(2);
        constexpr int trials = 300;
        int whole = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const std::optional<Fit> fit = fitOf(Recording{.noise = 0.001}.of(anyCarts(random), random));
            whole += fit && fit->window.high - fit->window.low > 1.9 ? 1 : 0;
        }
        qInfo("%d of %d", whole, trials);
        QVERIFY(whole >= trials * 99 / 100);
    }

    void thePushAndTheEndStopAreLeftOut()
    {
        Random random(3);
        Coverage coverage;
        for (int trial = 0; trial < 200; ++trial) {
            Carts carts = anyCarts(random);
            carts.friction = {0.03, 0.03};
            const Seconds release = -random.uniform(0.5, 1);
            const Seconds stop = random.uniform(0.5, 1);
            const CartMotion pushed = [&, free = carts.motion(0)](Seconds time) {
                constexpr Seconds push = 0.3;
                const Seconds early = std::clamp(release - time, 0.0, push);
                return free(std::max(time, release)) - carts.before[0] * (early - early * early / (2 * push));
            };
            const CartMotion stopped = [&, free = carts.motion(1)](Seconds time) {
                return time < stop ? free(time) : free(stop) - 0.5 * (free(time) - free(stop));
            };
            if (const std::optional<Fit> fit = fitOf(Recording{{-1.81, 1.6}}.of(pushed, stopped, random)))
                coverage.add(fit->restitution, carts.restitution);
        }
        coverage.check("e");
        QVERIFY(coverage.misses.size() >= 194);
    }

    void softBumpersAreFitted()
    {
        Random random(4);
        Coverage coverage;
        for (int trial = 0; trial < 200; ++trial) {
            Carts carts = anyCarts(random);
            carts.contact = random.uniform(0.1, 0.4);
            carts.friction = {0.02, 0.02};
            if (const std::optional<Fit> fit = fitOf(Recording{{-1.21, 1.2}}.of(carts, random)))
                coverage.add(fit->restitution, carts.restitution);
        }
        coverage.check("e");
        QVERIFY(coverage.misses.size() >= 194);
    }

    void aTypedTableOfElevenRowsIsFitted()
    {
        Random random(7);
        Coverage coverage;
        for (int trial = 0; trial < 200; ++trial) {
            const Carts carts = anyCarts(random);
            const Seconds start = -random.uniform(0.45, 0.55);
            if (const std::optional<Fit> fit = fitOf(Recording{{start, start + 1.05}, 10, 0.001}.of(carts, random)))
                coverage.add(fit->restitution, carts.restitution);
        }
        coverage.check("e");
        QVERIFY(coverage.misses.size() >= 180);
    }

    void exactPointsGiveTheExactValue()
    {
        Random random(5);
        for (int trial = 0; trial < 40; ++trial) {
            Carts carts = anyCarts(random);
            carts.friction.fill(trial % 2 == 0 ? 0 : 0.05);
            const std::optional<Fit> fit = fitOf(Recording{.noise = 0}.of(carts, random));
            CHECK_NEAR(fit ? fit->restitution.value : -1, carts.restitution, 0.001);
        }
    }

    void otherMotionsAreRefused_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"random walks", "drifting velocities", "springs", "carts joined by a spring", "bowls",
                                 "far apart", "at different times", "pushed apart"})
            QTest::newRow(kind) << kind;
    }

    void otherMotionsAreRefused()
    {
        QFETCH(QString, kind);
        Random random(6);
        const auto walk = [&](double inertia) -> CartMotion {
            return [&random, inertia, size = random.uniform(0.002, 0.02) * (1 - inertia),
                    place = random.uniform(1, 1.3), step = 0.0](Seconds) mutable {
                step = inertia * step + size * gaussian(random);
                return place += step;
            };
        };
        const auto swing = [&]() -> CartMotion {
            return [size = random.uniform(0.03, 0.3), rate = random.uniform(1.5, 12), phase = random.uniform(0, 7),
                    damping = random.uniform(0, 0.4)](Seconds time) {
                return size * std::exp(-damping * time) * std::cos(rate * time + phase);
            };
        };
        constexpr int trials = 200;
        int refused = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Recording recording = anyRecording(random, 30);
            recording.time.high += random.uniform(0, 3);
            Carts carts = anyCarts(random);
            std::array<CartMotion, 2> pair = {scaled(swing(), 1, 1), scaled(swing(), 1, 1.3)};
            if (kind == "random walks" || kind == "drifting velocities") {
                const double inertia = kind == "random walks" ? 0 : 0.9;
                pair = {walk(inertia), walk(inertia)};
            } else if (kind == "carts joined by a spring") {
                pair[1] = scaled(pair[0], -random.uniform(0.5, 2), 2.4);
            } else if (kind == "bowls") {
                const CartMotion across = swing();
                pair = {across, [across](Seconds time) { return 2 * std::pow(across(time), 2); }};
            } else if (kind == "far apart") {
                carts.distance = random.uniform(1, 2);
                pair = {carts.motion(0), carts.motion(1)};
            } else if (kind == "at different times") {
                pair = {carts.motion(0), [late = carts.motion(1), delay = random.uniform(0.08, 0.5)](Seconds time) {
                            return late(time - delay);
                        }};
            } else if (kind == "pushed apart") {
                carts.restitution = random.uniform(1.15, 2);
                pair = {carts.motion(0), carts.motion(1)};
            }
            refused += fitOf(recording.of(pair[0], pair[1], random)) ? 0 : 1;
        }
        qInfo("%d of %d refused", refused, trials);
        QVERIFY(refused >= trials * 95 / 100);
    }

    void eachCartMayCountFromItsOwnStart()
    {
        const Carts carts = {.before = {0.9, 0}};
        const auto fromStart = [&](std::size_t cart) {
            return scaled(carts.motion(cart), 1, -carts.motion(cart)(-1.005));
        };
        CHECK_NEAR(
            std::get<Fit>(outcomeOf(tableOf({{"A (m)", fromStart(0)}, {"B (m)", fromStart(1)}}))).restitution.value,
            0.7, 0.003);
    }

    void anEJustOutsideItsRangeIsExplained()
    {
        const Carts carts = {.restitution = 1.006};
        const Fit fit = std::get<Fit>(outcomeOf(tableOf({{"A (m)", carts.motion(0)}, {"B (m)", carts.motion(1)}})));
        QVERIFY(fit.notes.join(u' ').contains("best read as 1"));
    }

    void twoCoordinatesOfOneBodyAreNoCarts()
    {
        const Carts carts;
        for (const auto& [x, y] : {std::pair("x (m)", "y (m)"), {"red X", "red Y"}, {"x_1", "y_1"}, {"posX", "posY"}})
            QVERIFY2(refusalOf(tableOf({{x, carts.motion(0)}, {y, carts.motion(1)}})).contains("different axes"), x);
    }

    void cartsOfDifferentRunsAreNotPaired()
    {
        const Carts one = {.restitution = 0.7};
        const Carts other = {.restitution = 0.7, .before = {0.8, 0}};
        for (const bool isNamed : {true, false}) {
            const QByteArray first = isNamed ? " Run 1" : "";
            const QByteArray second = isNamed ? " Run 2" : "";
            const DataTable table = tableOf({{"A (m)" + first, one.motion(0)},
                                             {"B (m)" + first, one.motion(1)},
                                             {"t (s)" + second, {}},
                                             {"A (m)" + second, other.motion(0)},
                                             {"B (m)" + second, other.motion(1)}});
            CHECK_NEAR(std::get<Fit>(outcomeOf(table)).restitution.value, 0.7, 0.003);
            QVERIFY(refusalOf(table, {1, 5}).contains("different runs"));
        }
        const DataTable ownTimes = tableOf({{"x (m)", one.motion(0)}, {"t (s)", {}}, {"x (m)", one.motion(1)}});
        CHECK_NEAR(std::get<Fit>(outcomeOf(ownTimes)).restitution.value, 0.7, 0.003);
    }

    void aTrackMayLieAtAnyAngle()
    {
        const Carts carts;
        for (const double degrees : {2, 30, 60, 88, 135}) {
            const double x = std::cos(toRadians(degrees));
            const double y = std::sin(toRadians(degrees));
            const Fit fit = std::get<Fit>(outcomeOf(tableOf({{"x1 (m)", scaled(carts.motion(0), x)},
                                                             {"y1 (m)", scaled(carts.motion(0), y)},
                                                             {"x2 (m)", scaled(carts.motion(1), x)},
                                                             {"y2 (m)", scaled(carts.motion(1), y)}})));
            CHECK_NEAR(fit.restitution.value, 0.7, 0.004);
            CHECK_NEAR(std::abs(std::get<FittedCollision>(fit.motion).before[0].value), carts.before[0], 0.003);
        }
    }

    void aGlancingCollisionIsRefused()
    {
        for (const double degrees : {8, 20, 35}) {
            // The pucks collide as carts do along the line of centres, and the first keeps its velocity across it.
            const Vec2 normal = {std::cos(toRadians(degrees)), std::sin(toRadians(degrees))};
            const Carts carts = {.before = {0.6 * normal.x, 0}};
            const auto first = [&](double along, double across) -> CartMotion {
                return [=](Seconds time) { return along * carts.motion(0)(time) + across * 0.6 * normal.y * time; };
            };
            const DataTable table = tableOf({{"xA (m)", first(normal.x, normal.y)},
                                             {"yA (m)", first(normal.y, -normal.x)},
                                             {"xB (m)", scaled(carts.motion(1), normal.x)},
                                             {"yB (m)", scaled(carts.motion(1), normal.y)}});
            QVERIFY2(refusalOf(table).contains("glancing"), qPrintable(refusalOf(table)));
            QVERIFY(refusalOf(table, {1, 3}).contains("glancing"));
        }
    }
};

QTEST_GUILESS_MAIN(CartsFitTest)
#include "CartsFitTest.moc"
