#include "physics/model/films/FilmFit.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/films/FilmReplay.h"
#include "physics/model/measurements/BounceSeries.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/text/Errors.h"

#include <QTest>

#include <random>

using namespace carom;

namespace {

/// A drop of 1 m as a pinhole camera sees it. Lengths are in metres.
struct CameraDrop {
    double restitution = 0.75;
    double drag = 0;
    double tilt = 0; ///< Downwards, in radians.
    double cameraHeight = 0.5;
    double distance = 1.6;
    std::array<Vec2, 2> drifts = {}; ///< Sideways and towards the camera: after the first bounce, and after the second.
    double rate = 30;
    Seconds duration = 3;
    std::function<Seconds(Seconds)> trueTimeAt = [](Seconds time) { return time; };

    FilmRecord record(std::mt19937& random, double noise = 0.15) const
    {
        const BounceSeries series = {.release = 0.3,
                                     .firstImpact = 0.75,
                                     .gravity = standardGravity,
                                     .drag = drag,
                                     .restitutions = std::vector(30, restitution)};
        const Seconds second = series.flights()[1].landing;
        std::normal_distribution<double> error(0, noise);
        FilmBody body = {.click = {}, .radius = 9, .halfSize = {9, 9}};
        for (int frame = 0; frame < duration * rate; ++frame) {
            const Seconds shown = frame / rate;
            const Seconds time = std::max(series.release, trueTimeAt(shown));
            const double above = -series.residuals(std::array{Vec2{time, 0}}).front() - cameraHeight;
            const Vec2 way = drifts[0] * (std::clamp(time, series.firstImpact, second) - series.firstImpact)
                             + drifts[1] * std::max(0.0, time - second);
            const double depth = (distance - way.y) * std::cos(tilt) - above * std::sin(tilt);
            const double up = (distance - way.y) * std::sin(tilt) + above * std::cos(tilt);
            const Vec2 place = Vec2{400, 300} + 600 / depth * Vec2{way.x, -up} + Vec2{error(random), error(random)};
            body.points.push_back({{shown, place}, shown, place});
        }
        return {.size = {800, 600}, .bodies = {body}, .period = 1 / rate};
    }
};

std::optional<FilmFit> fitOfRecord(const FilmRecord& record)
{
    try {
        return finish(FilmFit::fittingBodies(record, nullptr, {}));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool mentions(const FilmFit& found, const char* words)
{
    return found.fit.notes.join(u' ').contains(words);
}

} // namespace

/// Fits tracks that are worked out here, as a camera would see them.
class FilmFitTest : public QObject {
    Q_OBJECT

private slots:
    void aBallThatDriftsBeforeATiltedCameraGivesItsE()
    {
        std::mt19937 random(1);
        const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        const int trials = qEnvironmentVariableIsSet("CAROM_LONG_TESTS") ? 300 : 20;
        int covered = 0;
        int refused = 0;
        for (int trial = 0; trial < trials; ++trial) {
            CameraDrop drop = {.restitution = between(0.55, 0.88),
                               .drag = trial % 4 == 3 ? 0.12 : 0,
                               .cameraHeight = between(0.2, 1.6),
                               .distance = between(1.5, 3),
                               .rate = trial % 3 == 0 ? 60.0 : 30.0,
                               .duration = between(2, 3)};
            drop.tilt = std::atan2(drop.cameraHeight - 0.5, drop.distance);
            drop.drifts[0] = {between(-0.2, 0.2), between(-0.2, 0.2)};
            drop.drifts[1] = drop.drifts[0] + Vec2{between(-0.1, 0.1), between(-0.1, 0.1)};
            const std::optional<FilmFit> found = fitOfRecord(drop.record(random));
            refused += found ? 0 : 1;
            if (!found)
                continue;
            const Estimate e = found->fit.restitution;
            covered += std::abs(e.value - drop.restitution) < 2 * e.uncertainty ? 1 : 0;
            QVERIFY2(std::abs(e.value - drop.restitution) < 0.03, found->fit.json());
        }
        qInfo("Of %d, %d were refused and %d lie within twice their uncertainty.", trials, refused, covered);
        QVERIFY(refused <= trials / 20 && covered >= (trials - refused) * 9 / 10);
    }

    void perspectiveIsNamedAndTheOutlineStaysOnTheBall()
    {
        std::mt19937 random(2);
        for (const double towards : {0.15, 0.03, -0.1}) {
            const CameraDrop drop = {.tilt = 0.5, .cameraHeight = 1.4, .drifts = {{{0, towards}, {0, towards}}}};
            const FilmFit found = fitOfRecord(drop.record(random)).value();
            QVERIFY2(std::abs(found.fit.restitution.value - 0.75) < 0.004, found.fit.json());
            QVERIFY(mentions(found, "perspective") && !mentions(found, "air") && !mentions(found, "also bounces"));
            const std::vector<Estimate>& bounces = std::get<FittedDrop>(found.fit.motion).bounces;
            QVERIFY(found.fit.restitution.value <= std::ranges::max(bounces, {}, &Estimate::value).value);

            const Scenario replay =
                ScenarioReader::read(writeScenario(replayOf(found.fit, found.measurements))).scenario;
            QCOMPARE(Fit::asked(replay.measurements).value().json(), found.fit.json());
            FilmReplay model;
            for (const Seconds time : {0.5, 1.1, 1.4, 2.1}) {
                const Vec2 outline = model.modelIn(time, replay.experiment, replay.measurements).at(0);
                QVERIFY(length(outline - found.record().bodies.front().nearest(time).steady) < 1.5);
            }
        }
        const FilmFit level = fitOfRecord(CameraDrop{.drifts = {{{0.1, 0}, {0.2, 0}}}}.record(random)).value();
        QVERIFY(!mentions(level, "perspective") && !mentions(level, "also bounces"));
    }

    void slowMotionThatBeginsOrEndsInTheMiddleIsNamed()
    {
        std::mt19937 random(3);
        for (const Seconds change : {0.6, 0.75, 1.2, 1.6}) {
            for (const Seconds ramp : {0.01, 0.4}) {
                for (const bool begins : {true, false}) {
                    // The pace changes evenly during the ramp, from a player's time `start` on.
                    const double before = begins ? 1 : 0.25;
                    const double after = begins ? 0.25 : 1;
                    const Seconds start = change / before;
                    const auto trueTimeAt = [=](Seconds time) {
                        const Seconds within = std::clamp(time - start, 0.0, ramp);
                        return before * time
                               + (after - before) * (within * within / (2 * ramp) + std::max(0.0, time - start - ramp));
                    };
                    const CameraDrop drop = {.duration = start + (3 - change) / after, .trueTimeAt = trueTimeAt};
                    const std::optional<FilmFit> found = fitOfRecord(drop.record(random));
                    QVERIFY(found);
                    QVERIFY2(std::abs(found->fit.restitution.value - 0.75) < 0.01, found->fit.json());
                    QVERIFY(mentions(*found, "Slow motion may"));
                }
            }
        }
    }

    void errorsThatLastNeitherCutTheStretchesNorHideInTheUncertainty()
    {
        // A coin strikes another and slides on by less than a pixel. Times are in frames.
        std::mt19937 random(5);
        std::normal_distribution<double> error(0, 0.05);
        constexpr int trials = 20;
        int covered = 0;
        double squares = 0; // Of the errors, in standard uncertainties.
        for (int trial = 0; trial < trials; ++trial) {
            const Slowing friction = {0.018};
            const double impact = 30 + trial / static_cast<double>(trials);
            FilmRecord record = {.size = {320, 240}, .period = 1 / 30.0};
            for (const auto& [start, before, after] : {std::array{100.0, 2.7, 0.135}, {117.0, 0.0, 2.565}}) {
                FilmBody& body =
                    record.bodies.emplace_back(FilmBody{.click = {}, .radius = 8.5, .halfSize = {8.5, 8.5}});
                Vec2 lasting;
                for (int frame = 0; frame < 100; ++frame) {
                    lasting = 0.8 * lasting + 0.6 * Vec2{error(random), error(random)};
                    const double way =
                        start + friction.displacement({frame < impact ? before : after, 0}, frame - impact).x;
                    // The table lies at a slight slant to the camera.
                    const Vec2 place = Vec2{way, 120} / (1 + way / 8000) + lasting;
                    body.points.push_back({{frame / 30.0, place}, frame / 30.0, place});
                }
            }
            const Fit fit = fitOfRecord(record).value().fit;
            QVERIFY2(fit.points > 80 && fit.restitution.uncertainty < 0.025, fit.json());
            QVERIFY(fit.notes.join(u' ').contains("pixels per second"));
            covered += std::abs(fit.restitution.value - 0.9) < 2 * fit.restitution.uncertainty ? 1 : 0;
            squares += std::pow((fit.restitution.value - 0.9) / fit.restitution.uncertainty, 2) / trials;
        }
        qInfo("%d of %d are covered, and the error is %.2f uncertainties.", covered, trials, std::sqrt(squares));
        QVERIFY(covered >= trials * 9 / 10 && std::sqrt(squares) < 1.3);
    }

    void aSwingBeforeATiltedCameraIsStillNoBounce()
    {
        std::mt19937 random(4);
        for (const double sinking : {0, 10, 40}) {
            FilmRecord record = CameraDrop().record(random);
            for (FilmPoint& point : record.bodies.front().points)
                point.steady.y =
                    300 + sinking * point.taken - 150 * std::exp(-point.taken / 2) * std::cos(8 * point.taken);
            QVERIFY(!fitOfRecord(record));
        }
    }
};

QTEST_GUILESS_MAIN(FilmFitTest)
#include "FilmFitTest.moc"
