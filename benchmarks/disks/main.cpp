#include "benchmarks/disks/Measurement.h"
#include "physics/disks/DiskScenes.h"

#include <algorithm>
#include <cstdio>

namespace carom::benchmark {

namespace {

using Comparisons = std::map<std::string, Comparison>;

/// For the trials whose times are set against each other, so that a busy moment does not decide a target.
constexpr int ratioRounds = 5;

Setup setupWith(const std::vector<Setting>& settings)
{
    Setup setup = disks::scenes().front().defaultSetup();
    setup.parameters = setup.parameters.with(settings);
    return setup;
}

Trial gas(const std::string& name, int count, Seconds duration, bool withBox2D = true)
{
    constexpr double coveredShare = 0.2;
    const Vec2 box = Setup{}.box;
    const Metres radius = std::sqrt(coveredShare * box.x * box.y / (count * std::numbers::pi));
    return {name,
            std::to_string(count) + " balls covering 20 % of the box, g = 0, e = 1",
            setupWith({{"count", count}, {"radius", radius}, {"gravity", 0}, {"restitution", 1}}),
            duration,
            ratioRounds,
            withBox2D};
}

Setup mixedPile()
{
    Setup setup = setupWith({{"count", 600}, {"radius", 0.025}});
    setup.box = {2.5, 5};
    setup.balls.emplace();
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column)
            setup.balls->push_back(
                {.id = {}, .position = Vec2{0.3 + 0.6 * column + 0.04 * row, 0.3 + 0.6 * row}, .radius = 0.25});
    }
    for (int row = 0; row < 25; ++row) {
        for (int column = 0; column < 40; ++column)
            setup.balls->push_back(
                {.id = {}, .position = Vec2{0.05 + 0.06 * column + 0.013 * (row % 4), 2 + 0.11 * row}});
    }
    return setup;
}

Setup jammedRow()
{
    Setup setup = setupWith({{"gravity", 0}, {"restitution", 1}, {"radius", 0.2}});
    setup.balls.emplace();
    for (int ball = 0; ball < 20; ++ball)
        setup.balls->push_back({.id = {}, .position = Vec2{0.2 + 0.4 * ball, 2.5}});
    setup.balls->front().velocity = {1, 0};
    return setup;
}

std::vector<Trial> allTrials()
{
    return {
        gas("gas-1000", 1'000, 5),
        gas("gas-10000", 10'000, 1),
        // Box2D would take longer over this than all the rest of the benchmark.
        gas("gas-100000", 100'000, 0.1, false),
        {"bounce", "the default disks with e = 1", setupWith({{"restitution", 1}}), 60},
        {"pile", "1000 balls of 0.05 m, g = 6, e = 0.8", setupWith({{"count", 1'000}, {"radius", 0.05}}), 20,
         ratioRounds},
        {"pile-mixed", "12 balls of 0.25 m falling on 1000 of 0.025 m in a box 2.5 m wide", mixedPile(), 15, 1, false,
         false},
        {"pile-4000", "4000 balls of 0.025 m, g = 6, e = 0.8", setupWith({{"count", 4'000}, {"radius", 0.025}}), 15, 1,
         false, false},
        {"jammed-row", "20 touching balls from wall to wall, one at 1 m/s, e = 1", jammedRow(), 10},
    };
}

void printComparison(const Trial& trial, const Comparison& comparison)
{
    std::printf("\n%s: %s, %g s\n", trial.name.c_str(), trial.description.c_str(), trial.duration);
    if (trial.rounds > 1)
        std::printf("  times are the medians of %d rounds\n", trial.rounds);
    std::printf("  %-28s %14s %13s %16s %11s\n", "", "CPU s per s", "energy drift", "overlap, radii", "collisions");
    const auto printRow = [&](const char* engine, const Result& result) {
        std::printf("  %-28s %14.3g ", engine, result.cpuPerSecond);
        if (trial.restitution() == 1)
            std::printf("%13.2g", result.drift);
        else
            std::printf("%13s", "-");
        std::printf(" %16.2g %11s\n", result.overlap, std::to_string(result.collisions).c_str());
    };
    for (const PeerResult& peer : comparison.peers)
        printRow(peer.name.c_str(), peer.result);
    printRow("Euler, 60 Hz", comparison.euler);
    printRow("exact", comparison.exact);
    if (comparison.restTime)
        std::printf("  exact is at rest after %g s\n", *comparison.restTime);
    std::fflush(stdout);
}

void printTargets(const Comparisons& done)
{
    const auto report = [](const char* what, double value, const char* relation, double target, bool isMet) {
        std::printf("  %-58s %9.3g   %-8s %-6g %s\n", what, value, relation, target, isMet ? "met" : "MISSED");
    };
    const auto atLeast = [&](const char* what, double value, double target) {
        report(what, value, "at least", target, value >= target);
    };
    const auto atMost = [&](const char* what, double value, double target) {
        report(what, value, "at most", target, value <= target);
    };

    std::printf("\nTargets for the exact method\n");
    for (const auto& [name, comparison] : done) {
        const Result& exact = comparison.exact;
        if (name == "gas-10000") {
            atLeast("gas of 10000: times faster than the faster peer", comparison.lead(), 5);
            atMost("gas of 10000: energy drift", exact.drift, 1e-11);
        } else if (name == "gas-100000") {
            if (done.contains("gas-1000"))
                atMost("gas of 1000 to 100000: growth of the cost per collision",
                       comparison.cpuPerCollision / done.at("gas-1000").cpuPerCollision, 3);
            atMost("gas of 100000: bytes a ball", comparison.bytesPerBall, 1000);
        } else if (name == "bounce") {
            atMost("bounce: energy drift", exact.drift, 1e-11);
        } else if (name == "pile") {
            atLeast("pile: times faster than the faster peer", comparison.lead(), 3);
            atMost("pile: overlap, radii", exact.overlap, 0.05);
            atMost("pile: CPU s for an hour at rest", comparison.restTime ? comparison.cpuPerHourAtRest : HUGE_VAL,
                   0.01);
        } else if (name == "pile-mixed") {
            atMost("pile with radii of 1:10: overlap, radii", exact.overlap, 0.05);
        } else if (name == "pile-4000") {
            atMost("pile of 4000: CPU s per s", exact.cpuPerSecond, 1);
        } else if (name == "jammed-row") {
            atMost("jammed row: energy drift", exact.drift, 1e-11);
        }
    }
}

/// A name chooses its trial; `gas` and `pile-` choose all that start so.
int run(const std::string& choice)
{
    const std::vector<Trial> all = allTrials();
    const bool isWholeName = std::ranges::find(all, choice, &Trial::name) != all.end();
    Comparisons done;
    for (const Trial& trial : all) {
        if (isWholeName ? trial.name == choice : trial.name.starts_with(choice))
            printComparison(trial, done[trial.name] = compare(trial));
    }
    if (done.empty()) {
        std::fprintf(stderr, "There is no scene “%s”. Choose one of these, or the start of several:\n", choice.c_str());
        for (const Trial& trial : all)
            std::fprintf(stderr, "  %s\n", trial.name.c_str());
        return 2;
    }
    printTargets(done);
    std::printf("\nOverlap and drift are sampled 20 times a second. Debian's Chipmunk is built with its checks on.\n");
    return 0;
}

} // namespace

} // namespace carom::benchmark

int main(int argc, char** argv)
try {
    return carom::benchmark::run(argc > 1 ? argv[1] : "");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
