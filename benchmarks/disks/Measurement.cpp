#include "benchmarks/disks/Measurement.h"

#include "physics/disks/DiskScenes.h"
#include "physics/disks/Grid.h"

#include <algorithm>
#include <ctime>
#include <functional>

namespace carom::benchmark {

namespace {

constexpr double samplesPerSecond = 20;

class CaromContender final : public Contender {
public:
    CaromContender(Setup setup, std::string_view method)
    {
        setup.parameters.choose("method", method);
        m_engine = disks::scenes().front().start(setup);
    }

    void advance(Seconds until) override
    {
        m_engine->advance(until);
        if (!m_restTime && m_engine->isAtRest())
            m_restTime = until;
    }

    void read(std::vector<BallState>& balls) const override { m_engine->readBalls(balls); }
    std::uint64_t collisions() const override { return m_engine->ledger().collisions(); }
    std::size_t memoryBytes() const { return m_engine->memoryBytes(); }
    std::optional<Seconds> restTime() const { return m_restTime; }

private:
    std::unique_ptr<Engine> m_engine;
    std::optional<Seconds> m_restTime;
};

double cpuToAdvance(Contender& contender, Seconds until)
{
    const std::clock_t start = std::clock();
    contender.advance(until);
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Joules totalEnergy(const std::vector<BallState>& balls, const Trial& trial)
{
    Joules energy = 0;
    for (const BallState& ball : balls)
        energy +=
            ball.kineticEnergy() + ball.mass * trial.gravity() * (trial.setup.box.y - ball.radius - ball.position.y);
    return energy;
}

double worstOverlap(const std::vector<BallState>& balls, const Trial& trial)
{
    std::vector<disks::Circle> circles;
    circles.reserve(balls.size());
    for (const BallState& ball : balls)
        circles.push_back({ball.position.xy(), ball.radius});
    disks::Grid grid(circles, disks::DiskSettings(disks::SceneTraits::Disks, trial.setup.box, trial.setup.parameters));

    double worst = 0;
    for (disks::Index index = 0; index < std::ssize(circles); ++index) {
        const disks::Circle& a = circles[index];
        for (const disks::Index other : grid.neighbours(index)) {
            const disks::Circle& b = circles[other];
            worst = std::max(worst, (a.radius + b.radius - length(b.centre - a.centre)) / std::min(a.radius, b.radius));
        }
    }
    return worst;
}

/// Only advancing is timed, not setting up or looking.
Result measure(Contender& contender, const Trial& trial, std::vector<BallState> balls)
{
    const Joules initial = totalEnergy(balls, trial);
    Result result;
    for (int sample = 1; sample <= std::lround(trial.duration * samplesPerSecond); ++sample) {
        result.cpuPerSecond += cpuToAdvance(contender, sample / samplesPerSecond) / trial.duration;
        contender.read(balls);
        result.drift = std::max(result.drift, std::abs(totalEnergy(balls, trial) / initial - 1));
        result.overlap = std::max(result.overlap, worstOverlap(balls, trial));
    }
    result.collisions = contender.collisions();
    return result;
}

Comparison compareOnce(const Trial& trial)
{
    CaromContender exact(trial.setup, "exact");
    CaromContender euler(trial.setup, "euler");
    std::vector<BallState> balls;
    exact.read(balls);

    // The peers are faster when neighbours in the box are neighbours in their lists.
    std::vector<BallState> inRows = balls;
    const Metres rowHeight = 5 * balls.front().radius;
    std::ranges::sort(inRows, {}, [&](const BallState& ball) {
        return std::pair(std::floor(ball.position.y / rowHeight), ball.position.x);
    });

    Comparison comparison;
    const auto runPeer = [&](const std::string& name, decltype(startBox2D) start) {
        comparison.peers.push_back({name, measure(*start(trial, inRows, Sleep::Forbidden), trial, inRows)});
        // Elastic balls never lie still.
        if (trial.restitution() < 1)
            comparison.peers.push_back(
                {name + ", may sleep", measure(*start(trial, inRows, Sleep::Allowed), trial, inRows)});
    };
    if (trial.withBox2D)
        runPeer("Box2D, 240 Hz", startBox2D);
    if (trial.withChipmunk)
        runPeer("Chipmunk, 240 Hz", startChipmunk);
    comparison.euler = measure(euler, trial, balls);
    comparison.exact = measure(exact, trial, balls);
    comparison.bytesPerBall = static_cast<double>(exact.memoryBytes()) / static_cast<double>(balls.size());
    comparison.restTime = exact.restTime();
    if (comparison.restTime)
        comparison.cpuPerHourAtRest = cpuToAdvance(exact, trial.duration + 3600);
    return comparison;
}

} // namespace

double Comparison::lead() const
{
    double fastest = HUGE_VAL;
    for (const PeerResult& peer : peers)
        fastest = std::min(fastest, peer.result.cpuPerSecond);
    return fastest / exact.cpuPerSecond;
}

Comparison compare(const Trial& trial)
{
    std::vector<Comparison> rounds(trial.rounds);
    std::ranges::generate(rounds, [&] { return compareOnce(trial); });

    // Nothing but the times differs from round to round.
    Comparison comparison = rounds.front();
    const auto takeMedian = [&](const auto& resultIn) {
        std::ranges::sort(rounds, {}, [&](Comparison& round) { return resultIn(round).cpuPerSecond; });
        resultIn(comparison) = resultIn(rounds[rounds.size() / 2]);
    };
    for (std::size_t peer = 0; peer < comparison.peers.size(); ++peer)
        takeMedian([peer](Comparison& round) -> Result& { return round.peers[peer].result; });
    takeMedian(std::mem_fn(&Comparison::euler));
    takeMedian(std::mem_fn(&Comparison::exact));
    comparison.cpuPerCollision =
        comparison.exact.cpuPerSecond * trial.duration / static_cast<double>(comparison.exact.collisions);
    return comparison;
}

} // namespace carom::benchmark
