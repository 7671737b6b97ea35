#include "physics/bench/Obstacles.h"
#include "tests/bench/Benches.h"
#include "tests/bench/RandomBenches.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace carom;
using namespace carom::test;

namespace {

bool crosses(Vec2 from, Vec2 to, const bench::Segment& segment)
{
    if (segment.arc) {
        const bench::Arc::Polar before = segment.arc->polarOf(from);
        const bench::Arc::Polar after = segment.arc->polarOf(to);
        return before.height * after.height < 0 && segment.arc->spans(before) && segment.arc->spans(after);
    }
    const Vec2 along = segment.to - segment.from;
    return cross(to - from, segment.from - from) * cross(to - from, segment.to - from) < 0
           && cross(along, from - segment.from) * cross(along, to - segment.from) < 0;
}

/// Looks for what must never happen on one bench.
class FaultFinder {
public:
    explicit FaultFinder(const Setup& setup)
        : m_setup(setup)
        , m_obstacles(SetBarriers::fromValue(setup.fixtures["barriers"]).barriers)
    {
        for (const BallSpec& ball : setup.balls.value_or(std::vector<BallSpec>()))
            m_strings.push_back(StringSpec::fromValue(ball.properties["string"]));
    }

    /// What is wrong with a move of the balls that was short enough to be straight; empty if nothing is.
    QString inMove(const std::vector<BallState>& before, const std::vector<BallState>& after) const
    {
        for (std::size_t index = 0; index < after.size(); ++index) {
            const BallState& ball = after[index];
            const Vec2 place = ball.position.xy();
            if (!std::isfinite(length(place) + length(ball.velocity) + length(ball.spin) + length(ball.force)))
                return "a number is not finite";
            const Metres beyond = std::max({-place.x, -place.y, place.x - m_setup.box.x, place.y - m_setup.box.y});
            if (m_setup.parameters.flag("walls") && beyond > 0.1 * ball.radius)
                return "a ball is through a wall";
            for (const BallState& other : std::span(after).first(index)) {
                const Metres squash = ball.radius + other.radius - length(ball.position - other.position);
                // Two balls on the two sides of a soft barrier may both be squashed into it.
                const bool areParted = std::ranges::any_of(m_obstacles.segments, [&](const bench::Segment& segment) {
                    return crosses(other.position.xy(), place, segment);
                });
                if ((squash > 1.1 * std::min(ball.radius, other.radius) && !areParted)
                    || (m_setup.parameters.flag("track") && other.position.x > place.x))
                    return "a ball is through another";
            }
            for (const bench::Segment& segment : m_obstacles.segments) {
                if (crosses(before[index].position.xy(), place, segment))
                    return "a ball is through a barrier";
            }
            if (const std::optional<StringSpec>& string = m_strings[index]) {
                // The balls have no ids of their own, so each is called by its place in the list.
                const Vec2 far = string->isRope() ? after[std::stoul(string->to) - 1].position.xy() : string->anchor;
                if (length(place - far) > string->length + 1e-6)
                    return "a string has stretched";
            }
        }
        return {};
    }

    /// The same for a frame, looked at ten thousand times. A gram that is squeezed out from under tonnes flies so fast
    /// that it goes round the end of a barrier within one frame.
    QString inFrame(Engine& engine, Seconds end) const
    {
        constexpr int slices = 10'000;
        const Seconds start = engine.time();
        std::vector<BallState> before;
        std::vector<BallState> after;
        engine.readBalls(before);
        QString fault;
        for (int slice = 1; slice <= slices && fault.isEmpty(); ++slice) {
            engine.advance(slice == slices ? end : start + (end - start) * slice / slices);
            engine.readBalls(after);
            fault = inMove(before, after);
            before = after;
        }
        return fault;
    }

private:
    Setup m_setup;
    bench::Obstacles m_obstacles;
    std::vector<std::optional<StringSpec>> m_strings;
};

void addSeeds(int usualCount)
{
#ifdef __SANITIZE_ADDRESS__
    usualCount /= 2; // The sanitizers make each bench ten times as slow.
#endif
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < (qEnvironmentVariableIsSet("CAROM_LONG_TESTS") ? 1000 : usualCount); ++seed)
        QTest::addRow("%d", seed) << seed;
}

/// `isConstrained` says that the bench may have constraints from the start, whose ledger closes less tightly.
void runSoundly(const Setup& setup, bool isConstrained)
{
    // This is some seconds of computing for a frame of 2 ms. Endless switching would use up any amount.
    constexpr WorkBudget mostWorkInFrame = 3'000'000;
    const FaultFinder faults(setup);
    Bench bench(setup);
    std::vector<BallState> before = bench.balls();
    Joules scale = 0;
    Ledger earlierLedger;
    for (int frame = 1; frame <= 1000; ++frame) {
        const std::unique_ptr<Engine> earlier = bench.engine->clone();
        QCOMPARE(bench.engine->advance(frame * 0.002, mostWorkInFrame, &bench), Engine::Outcome::Arrived);
        const std::vector<BallState> after = bench.balls();
        if (!faults.inMove(before, after).isEmpty())
            QCOMPARE(faults.inFrame(*earlier, frame * 0.002), QString());
        before = after;
        isConstrained = isConstrained || std::ranges::any_of(bench.events, [](const Event& event) {
                            return bench::detailsOf(event).hasJoined;
                        });
        bench.events.clear();

        const Ledger ledger = bench.engine->ledger();
        scale = std::max(scale, largestTerm(ledger));
        CHECK_NEAR(ledger.error(), 0, (isConstrained ? 1e-4 : 1e-7) * scale);
        QVERIFY(ledger.dissipated >= earlierLedger.dissipated - 1e-9 * scale);
        QVERIFY(ledger.friction >= earlierLedger.friction - 1e-9 * scale);
        earlierLedger = ledger;
    }
}

} // namespace

/// Benches that nobody has chosen, with their sliders at the ends.
class RandomBenchTest : public QObject {
    Q_OBJECT

private slots:
    void smoothBenchesFinishSoundly_data() { addSeeds(24); }
    void smoothBenchesFinishSoundly()
    {
        QFETCH(const int, seed);
        const Setup setup = RandomBench(seed).setup();
        runSoundly(setup, !bench::apparatusOf(*bench::scene().start(setup)).strings.empty());
    }

    void benchesWithEverythingFinishSoundly_data()
    {
        addSeeds(12);
        QTest::newRow("a body that would sink while on a rope") << 230;
        QTest::newRow("a body that has yielded in a hollow corner") << 369;
        QTest::newRow("tonnes that press on a link of one gram") << 554;
        QTest::newRow("a damper that would follow each change of grip") << 638;
        QTest::newRow("two strings that snap by turns") << 784;
        QTest::newRow("a body that is crushed under a ramp") << 827;
        QTest::newRow("two grips that hand a load to and fro") << 842;
    }
    void benchesWithEverythingFinishSoundly()
    {
        QFETCH(const int, seed);
        runSoundly(RandomBench(seed, RandomBench::Parts::Everything).setup(), true);
    }
};

QTEST_GUILESS_MAIN(RandomBenchTest)
#include "RandomBenchTest.moc"
