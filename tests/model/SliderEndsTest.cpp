#include "physics/billiards/BilliardsScene.h"
#include "tests/disks/DiskRuns.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

namespace {

using SliderPair = std::array<Setting, 2>;

/// With CAROM_LONG_TESTS set, every pair is tried, and each runs for longer.
bool isLong()
{
    return qEnvironmentVariableIsSet("CAROM_LONG_TESTS");
}

const SceneSpec& sceneNamed(std::string_view key)
{
    return key == billiards::scene().key ? billiards::scene() : diskScene(key);
}

/// Both ends of every slider, both states of every flag, and every choice.
Settings sliderEnds(const SceneSpec& scene)
{
    Settings ends;
    for (const ParameterSpec& spec : scene.parameters) {
        const std::string key(spec.key);
        if (spec.kind == ParameterSpec::Kind::Choice) {
            for (std::size_t choice = 0; choice < spec.choices.size(); ++choice)
                ends.push_back({key, static_cast<double>(choice)});
        } else {
            ends.push_back({key, spec.slider.low});
            ends.push_back({key, spec.slider.high});
        }
    }
    return ends;
}

/// A short test takes a seeded sample of the pairs.
std::vector<SliderPair> pairsToTry(const SceneSpec& scene)
{
    const Settings ends = sliderEnds(scene);
    std::vector<SliderPair> pairs;
    for (auto first = ends.begin(); first != ends.end(); ++first) {
        for (auto second = first + 1; second != ends.end(); ++second) {
            if (first->key != second->key)
                pairs.push_back({*first, *second});
        }
    }
    if (isLong())
        return pairs;

    constexpr int sampleSize = 12;
    Random random(1);
    std::vector<SliderPair> sample;
    sample.reserve(sampleSize);
    for (int taken = 0; taken < sampleSize; ++taken)
        sample.push_back(pairs[random.below(pairs.size())]);
    return sample;
}

/// With as many balls as the slider allows.
std::unique_ptr<Engine> startAtFullSize(const SceneSpec& scene)
{
    Setup setup = scene.defaultSetup();
    if (const ParameterSpec* count = setup.parameters.find("count")) {
        setup.parameters.set("count", count->slider.high);
        // The default size leaves no room for so many balls that collide.
        setup.parameters.set("radius", std::min(setup.parameters.value("radius"), 0.04));
    }
    return scene.start(setup);
}

/// Sets the balls moving, and runs for a bounded amount of work.
void exercise(Engine& engine)
{
    if (engine.parameters().find("count"))
        engine.apply(Explode{});
    else
        engine.apply(Strike{.speed = 8, .aim = 90});
    engine.advance(engine.time() + 2, isLong() ? 30'000 : 2'000);
}

bool isFinite(const Engine& engine)
{
    // A sum over all the balls is finite only if every term is.
    const Ledger ledger = engine.ledger();
    return std::isfinite(ledger.error()) && std::isfinite(length(ledger.momentum));
}

} // namespace

/// No two sliders, taken to their ends in a scene of full size, crash an engine or make its numbers infinite.
class SliderEndsTest : public QObject {
    Q_OBJECT

private slots:
    void pairsOfSliders_data()
    {
        QTest::addColumn<QByteArray>("sceneKey");
        for (const char* key : {"disks", "gravity", "collisions", "sponge", "billiards"})
            QTest::newRow(key) << QByteArray(key);
    }

    void pairsOfSliders()
    {
        QFETCH(const QByteArray, sceneKey);
        const SceneSpec& scene = sceneNamed(sceneKey.constData());
        const std::unique_ptr<Engine> start = startAtFullSize(scene);
        for (const SliderPair& pair : pairsToTry(scene)) {
            const std::unique_ptr<Engine> engine = start->clone();
            QString trial;
            for (const Setting& setting : pair) {
                slide(*engine, setting.key, setting.value.value_or(0));
                trial += QString::asprintf("%s=%g ", setting.key.c_str(), setting.value.value_or(0));
            }
            exercise(*engine);
            QVERIFY2(isFinite(*engine), qPrintable(trial));
        }
    }

    /// Without damping or springs there are no ticks, and these scenes then take the path of a gas, with no grid.
    void manyBallsThatPassThroughEachOtherFlyFreely()
    {
        for (const char* key : {"gravity", "sponge"}) {
            const auto engine = startDisks(key, {{"count", 16'001}, {"damping", 1}, {"spring", 0}, {"gravity", 6}});
            engine->apply(Explode{});
            engine->advance(0.5);
            QVERIFY(engine->ledger().wallCollisions > 1000);
            QVERIFY(allInBox(*engine));
            CHECK_NEAR(relativeError(*engine), 0, 1e-11);
        }
    }
};

QTEST_GUILESS_MAIN(SliderEndsTest)
#include "SliderEndsTest.moc"
