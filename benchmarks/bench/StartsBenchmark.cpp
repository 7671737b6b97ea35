#include "benchmarks/bench/StartsBenchmark.h"

#include "benchmarks/bench/Peers.h"
#include "physics/bench/BenchScene.h"
#include "physics/model/files/ScenarioFiles.h"
#include "physics/model/run/Run.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace carom {

namespace {

/// The median processor time of eleven calls.
Seconds costOf(const std::function<void()>& work)
{
    std::array<Seconds, 11> costs = {};
    for (Seconds& cost : costs) {
        const std::clock_t start = std::clock();
        work();
        cost = static_cast<Seconds>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    std::ranges::sort(costs);
    return costs[costs.size() / 2];
}

/// The first barriers of a start as one line from left to right. An arc becomes pieces of 2 cm, because Box2D's
/// tolerances allow no much shorter ones.
std::vector<Vec2> groundOf(const Setup& setup, std::size_t barrierCount)
{
    constexpr Metres pieceLength = 0.02;
    const std::vector<Barrier> barriers = SetBarriers::fromValue(setup.fixtures["barriers"]).barriers;
    std::vector<Vec2> ground = {barriers.front().points.front()};
    for (const Barrier& barrier : std::span(barriers).first(barrierCount)) {
        const std::vector<Vec2>& points = barrier.points;
        if (const std::optional<bench::Arc> arc =
                barrier.isArc ? bench::Arc::through(points[0], points[1], points[2]) : std::nullopt) {
            const int pieces = static_cast<int>(length(points[2] - points[0]) / pieceLength);
            for (int piece = 1; piece < pieces; ++piece)
                ground.push_back(arc->pointAt(1 - static_cast<double>(piece) / pieces));
        }
        ground.push_back(points.back());
    }
    return ground;
}

struct Trial {
    const char* name;
    double exact;
    double inCarom;
    peers::Slide slide;
    double (*read)(const peers::End& end);
};

/// The first ball at the end of the start's run, or just before its first collision.
BallState outcomeOf(const Scenario& start)
{
    Run run(start.experiment, {.rewinds = true});
    run.advance({.time = start.duration.value_or(0)});
    std::vector<BallState> balls;
    run.engine().readBalls(balls);
    return run.events().empty() ? balls.front() : run.events().front().event.before[0];
}

Trial skidTrial()
{
    const Scenario start = ScenarioFiles::open("skid-marks").scenario;
    const BallState car = outcomeOf(start);
    const BallSpec first = start.experiment.setup.balls.value_or(BallList())[0];
    const Vec2 velocity = first.velocity.value_or(Vec2());
    const double friction = start.experiment.setup.parameters.value("surface_friction");
    return {"Skid marks: the distance",
            velocity.x * velocity.x / (2 * friction * earthGravity),
            car.position.x - first.position.value_or(Vec2()).x,
            {{{-5, 0}, {50, 0}}, friction, {0, -car.radius}, velocity, car.radius, 0, start.duration.value_or(0)},
            [](const peers::End& end) { return end.position.x; }};
}

Trial descentTrial(const char* name, const char* startName, std::size_t barrierCount, double friction, Seconds duration)
{
    const Scenario start = ScenarioFiles::open(startName).scenario;
    const BallState ball = outcomeOf(start);
    const Setup setup = start.experiment.setup;
    const Vec2 top = setup.balls.value_or(std::vector<BallSpec>()).at(0).position.value_or(Vec2());
    const std::vector<Vec2> ground = groundOf(setup, barrierCount);
    return {name,
            std::sqrt(2 * earthGravity * (ground.back().y - ball.radius - top.y) / (1 + ball.inertia)),
            length(ball.velocity),
            {ground, friction, top, {}, ball.radius, ball.inertia, duration},
            [](const peers::End& end) { return length(end.velocity); }};
}

} // namespace

bool measureStarts()
{
    constexpr Seconds allowed = 0.005;
    bool areQuickEnough = true;
    std::printf("\n| Start | The engine's run, ms | With its curves recorded, ms |\n|---|---|---|\n");
    for (const char* name : {"skid-marks", "bullet-on-table", "buffer-spring", "spring-catch", "tow-rope",
                             "curved-ramp", "rolling-race", "spinning-bounce"}) {
        const Scenario start = ScenarioFiles::open(name).scenario;
        const Seconds duration = start.duration.value_or(0);
        QList<CurveKey> curves;
        for (const QString& text : start.view.curves.value_or(QStringList()))
            curves.append(CurveKey::parse(text).value_or(CurveKey(Quantity::Kinetic)));
        const Seconds ofEngine = costOf([&] { startEngine(start.experiment)->advance(duration); });
        const Seconds ofRun = costOf([&] {
            Run(start.experiment, {.rewinds = true, .curves = CurveRequest::toShow(curves, {})})
                .advance({.time = duration});
        });
        std::printf("| %s | %.2f | %.2f |%s\n", name, 1000 * ofEngine, 1000 * ofRun,
                    ofRun < allowed ? "" : " TOO SLOW");
        areQuickEnough = areQuickEnough && ofRun < allowed;
    }
    return areQuickEnough;
}

bool compareWithPeers()
{
    bool isTenTimesBetter = true;
    std::printf("\n| Relative error | Carom | Box2D, 60 Hz | Chipmunk, 60 Hz | Box2D, 1000 Hz | Chipmunk, 1000 Hz "
                "|\n|---|---|---|---|---|---|\n");
    for (const Trial& trial :
         {skidTrial(), descentTrial("Rolling race: the ball's final speed", "rolling-race", 3, 0.6, 1.8),
          descentTrial("Curved ramp: the speed at its foot", "curved-ramp", 2, 0, 0.8)}) {
        const auto errorOf = [&trial](double value) { return std::abs(value / trial.exact - 1); };
        std::printf("| %s | %.1e |", trial.name, errorOf(trial.inCarom));
        for (const Seconds step : {1.0 / 60, 1.0 / 1000}) {
            for (const auto run : {peers::runBox2D, peers::runChipmunk}) {
                const double error = errorOf(trial.read(run(trial.slide, step)));
                std::printf(" %.1e |", error);
                isTenTimesBetter = isTenTimesBetter && (step < 0.01 || 10 * errorOf(trial.inCarom) < error);
            }
        }
        std::printf("\n");
    }
    return isTenTimesBetter;
}

} // namespace carom
