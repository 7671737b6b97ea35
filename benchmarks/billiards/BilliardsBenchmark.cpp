// billiards-benchmark [breaks.jsonl]: the CPU time of a fifteen-ball break, from the set-up until all is at rest.

#include "physics/billiards/BilliardsScene.h"
#include "physics/core/Random.h"
#include "physics/core/Refusal.h"
#include "physics/core/SceneLimits.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace carom;

namespace {

/// The low end of the 120 to 150 ms that pooltool 0.6.0 is reported to take, once compiled.
constexpr double quotedPooltoolMilliseconds = 120;
/// Makes each timing many ticks of the clock long.
constexpr int repeats = 20;

struct Break {
    Setup setup = billiards::scene().defaultSetup();
    Strike strike;
};

std::vector<Break> seededBreaks()
{
    std::vector<Break> breaks(20);
    Random random(1);
    for (Break& shot : breaks) {
        shot.setup.seed = random.next();
        shot.strike = {.speed = random.uniform(6, 10), .aim = random.uniform(89.5, 90.5)};
    }
    return breaks;
}

/// One scenario a line, of which the balls' places and the strike are read. Empty if a line has no strike.
std::vector<Break> breaksIn(const char* path)
{
    QFile file(QString::fromLocal8Bit(path));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    std::vector<Break> breaks;
    while (!file.atEnd()) {
        const QJsonDocument scenario = QJsonDocument::fromJson(file.readLine());
        const QJsonValue strike = scenario["strike"];
        if (!strike.isObject())
            return {};
        std::vector<BallSpec> balls;
        for (const QJsonValue ball : scenario["balls"].toArray()) {
            balls.push_back({.id = ball["id"].toString().toStdString(),
                             .position = Vec2{ball["position"][0].toDouble(), ball["position"][1].toDouble()}});
        }
        Break& shot = breaks.emplace_back();
        shot.setup.balls = balls;
        shot.strike = {strike["ball"].toString("cue").toStdString(),
                       strike["speed"].toDouble(),
                       strike["aim"].toDouble(),
                       strike["elevation"].toDouble(),
                       strike["side"].toDouble(),
                       strike["height"].toDouble()};
    }
    return breaks;
}

void playToRest(Engine& engine)
{
    engine.advance(limits::duration);
}

/// As the window does to draw the paths of a shot that is being aimed.
void playFrameByFrame(Engine& engine)
{
    std::vector<BallState> balls;
    for (int frame = 1; !engine.isAtRest(); ++frame) {
        engine.advance(frame / 60.0);
        engine.readBalls(balls);
    }
}

double medianMilliseconds(const std::vector<Break>& breaks, void (*play)(Engine&))
{
    std::vector<double> times;
    for (const Break& shot : breaks) {
        const std::clock_t start = std::clock();
        for (int repeat = 0; repeat < repeats; ++repeat) {
            const std::unique_ptr<Engine> engine = billiards::scene().start(shot.setup);
            engine->apply(shot.strike);
            play(*engine);
        }
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / repeats);
    }
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

void report(std::vector<Break> breaks)
{
    const double plain = medianMilliseconds(breaks, playToRest);
    std::printf("Median CPU time a break, over %zu breaks\n", breaks.size());
    std::printf("  default models              %8.3f ms\n", plain);
    std::printf("  read at 60 frames a second  %8.3f ms\n", medianMilliseconds(breaks, playFrameByFrame));
    for (Break& shot : breaks) {
        shot.setup.parameters.choose("ball_model", "frictional_mathavan");
        shot.setup.parameters.choose("cushion_model", "mathavan_2010");
    }
    std::printf("  both stepped models         %8.3f ms\n", medianMilliseconds(breaks, playToRest));
    std::printf("  pooltool 0.6.0              %8.3f ms (quoted, not measured here), %.0f times the first line\n",
                quotedPooltoolMilliseconds, quotedPooltoolMilliseconds / plain);
}

} // namespace

int main(int argc, char* argv[])
{
    const std::vector<Break> breaks = argc > 1 ? breaksIn(argv[1]) : seededBreaks();
    if (breaks.empty()) {
        std::fprintf(stderr, "%s must be a readable file with one scenario a line, each with a strike.\n", argv[1]);
        return 2;
    }
    try {
        report(breaks);
    } catch (const Refusal& refusal) {
        std::fprintf(stderr, "A break cannot be played; see its %s.\n", refusal.place.c_str());
        return 2;
    }
}
