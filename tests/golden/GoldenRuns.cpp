// A change that is meant to alter the motion replaces the expected values below by those that the report prints.
#include "tests/golden/GoldenRuns.h"

#include "physics/billiards/BilliardsScene.h"
#include "physics/disks/DiskScenes.h"

#ifdef CAROM_HAS_BENCH
#include "physics/bench/BenchScene.h"
#endif

#include <algorithm>
#include <bit>
#include <iomanip>

namespace carom::test {
namespace {

/// Relative. A system's exp, log and trigonometry may differ in the last bit. The runs that use them are not chaotic,
/// so such a difference stays far below this.
constexpr double libraryTolerance = 1e-7;

constexpr double euler = 1;

struct Step {
    Seconds time;
    Command command;
};

struct Script {
    std::string_view scene;
    std::vector<Setting> settings;
    Seconds duration;
    std::vector<Step> steps = {};
    std::optional<std::vector<BallSpec>> balls = {};
};

/// Made of arithmetic and square roots only, which give the same bits on every system.
struct HashedRun {
    std::string_view name;
    std::uint64_t hash;
    Script script;
};

/// Dissipated energy, the sum of the balls' x², and that of their y².
using Summary = std::array<double, 3>;

struct ApproximateRun {
    std::string_view name;
    Summary summary;
    Script script;
};

std::vector<Setting> joined(std::vector<Setting> settings, const std::vector<Setting>& more)
{
    settings.insert(settings.end(), more.begin(), more.end());
    return settings;
}

BallSpec disk(Vec2 position, Vec2 velocity = {}, Kilograms mass = 1)
{
    return {.id = {}, .position = position, .velocity = velocity, .radius = 0.25, .mass = mass};
}

Setting billiardsChoice(const std::string& key, std::string_view choice)
{
    Parameters parameters = billiards::scene().defaultSetup().parameters;
    parameters.choose(key, choice);
    return {key, parameters.value(key)};
}

std::vector<Step> pointerSteps()
{
    return {{0.2, MovePointer{Vec2{3, 2}}}, {0.6, MovePointer{Vec2{5, 3}}}, {1, MovePointer{}}, {1.2, Explode{}}};
}

std::vector<Step> editSteps()
{
    return {{0.5, SetParameters{{{"count", 40}, {"size_spread", 0.4}}}},
            {0.7, SetParameters{{{"restitution", 0.4}, {"time_step", 0.01}}}},
            {1, RemoveBall{"3"}},
            {1.2, SetParameters{{{"method", euler}}}},
            {1.5, SetParameters{{{"time_step", 0.02}}}},
            {1.8, SetParameters{{{"method", 0}, {"walls", 0}}}},
            {2.2, SetParameters{{{"walls", 1}, {"radius", 0.06}}}},
            {2.5, Respawn{}},
            {2.7, EditBall{{.id = "5", .velocity = Vec2{1, -2}, .mass = 2}}},
            {3, SetParameters{{{"track", 1}, {"gravity", 2}}}}};
}

std::vector<BallSpec> rackOfDisks()
{
    std::vector<BallSpec> balls = {disk({4, 0.5}, {0, 4}, 2)};
    for (int row = 0; row < 4; ++row) {
        for (int column = -row; column <= row; column += 2)
            balls.push_back(disk({4 + 0.25 * column, 2 + 0.25 * std::sqrt(3.0) * row}));
    }
    return balls;
}

std::vector<HashedRun> hashedRuns()
{
    // Damping other than 1 needs exp and log. The cue, and every contact model but these two, need exp or sines.
    const std::vector<Setting> undamped = {{"damping", 1}, {"gravity", 2}};
    const std::vector<Setting> undampedEuler = joined(undamped, {{"method", euler}});
    const std::vector<Setting> plainModels = {billiardsChoice("ball_model", "frictionless_elastic"),
                                              billiardsChoice("cushion_model", "impulse_frictional")};
    const Step shot = {0,
                       EditBall{{.id = "cue", .velocity = Vec2{0.02, 7}, .properties = {{"spin", Vec3{-50, 0, 20}}}}}};
    const Step boulder = {1, AddBall{disk({4, 0.3}, {}, 1000)}};
    return {
        {"disks, exact", 0x3fc970a01e328181U, {"disks", {}, 12}},
        {"disks, Euler", 0xce4b02bec92ec4acU, {"disks", {{"method", euler}}, 5}},
        {"disks, gas",
         0x4dd1436239a498c3U,
         {"disks", {{"count", 2500}, {"radius", 0.02}, {"gravity", 0}, {"restitution", 1}}, 0.3}},
        {"disks, pile", 0xd4da41cd67b17c18U, {"disks", {{"count", 120}, {"restitution", 0.3}}, 5}},
        {"disks, boulder", 0x34ee49e4c29f6bbcU, {"disks", {{"count", 30}, {"restitution", 0.1}}, 3, {boulder}}},
        {"disks, rack", 0x4e4cb3d2738daf32U, {"disks", {{"gravity", 0}, {"restitution", 0.7}}, 3, {}, rackOfDisks()}},
        {"disks, edits", 0x3b04667b13e828b8U, {"disks", {}, 4, editSteps()}},
        {"gravity, exact", 0xb40bf5a33c53afeU, {"gravity", undamped, 2, pointerSteps()}},
        {"gravity, Euler", 0x446eff4eb5b0a9d3U, {"gravity", undampedEuler, 2, pointerSteps()}},
        {"collisions, exact", 0x20287da36445ae4fU, {"collisions", undamped, 2, pointerSteps()}},
        {"collisions, Euler", 0xb96f81b6e472bfb3U, {"collisions", undampedEuler, 2, pointerSteps()}},
        {"sponge, exact", 0xd078087c31c0da78U, {"sponge", undamped, 2, pointerSteps()}},
        {"sponge, Euler", 0x9b5b5424f95016aaU, {"sponge", undampedEuler, 2, pointerSteps()}},
        {"sponge, edits", 0xb2702c15b23e1587U, {"sponge", undamped, 4, editSteps()}},
        {"billiards, break", 0x2d01f33caacb7413U, {"billiards", plainModels, 30, {shot}}},
        {"billiards, edits",
         0xeb0d7e4a0f6b9eccU,
         {"billiards",
          plainModels,
          4,
          {shot,
           {0.5, SetParameters{{{"rolling_friction", 0.02}}}},
           {0.8, RemoveBall{"8"}},
           {1, SetParameters{{billiardsChoice("table", "carom")}}},
           {1.5, Respawn{}},
           {2, shot.command}}}},
    };
}

std::vector<ApproximateRun> approximateRuns()
{
    const auto cut = [](std::string_view ballModel, std::string_view cushionModel, double jumps = 0) {
        return Script{"billiards",
                      {billiardsChoice("rack", "two_balls"),
                       billiardsChoice("ball_model", ballModel),
                       billiardsChoice("cushion_model", cushionModel),
                       {"jumps", jumps}},
                      2,
                      {{0, Strike{.speed = 2, .aim = 90.5, .elevation = 10, .side = 0.2, .height = 0.1}}}};
    };
    const std::vector<BallSpec> pair = {disk({2, 2.4}, {3, 0}), disk({3, 2.5}, {}, 2)};
    return {
        {"gravity, damped, exact",
         {8.90972214923, 3054.46812002, 1039.84977655},
         {"gravity", {}, 1, {{0.2, MovePointer{Vec2{3, 2}}}, {0.4, MovePointer{}}}}},
        {"gravity, damped, Euler", {3.508742824, 3167.34326428, 1107.67341332}, {"gravity", {{"method", euler}}, 1}},
        {"sponge, damped, exact", {26.217297683, 3384.03557115, 1278.08033893}, {"sponge", {}, 1, {{0.1, Explode{}}}}},
        {"sponge, damped, Euler",
         {26.2802306192, 3390.67082155, 1282.62938176},
         {"sponge", {{"method", euler}}, 1, {{0.1, Explode{}}}}},
        {"collisions, damped",
         {4.34447631834, 27.4035294058, 11.2091299501},
         {"collisions", {{"damping", 0.99}}, 2, {}, pair}},
        {"billiards, Stronge",
         {0.637073289646, 0.714392245233, 3.51274070998},
         cut("frictional_inelastic", "stronge_compliant")},
        {"billiards, Han, jumps",
         {0.734073428194, 0.919713607463, 5.68108141427},
         cut("frictional_inelastic", "han_2005", 1)},
        {"billiards, Mathavan",
         {0.660929666223, 0.742928866034, 3.81144997349},
         cut("frictional_mathavan", "mathavan_2010")},
    };
}

#ifdef CAROM_HAS_BENCH
/// The bench's step control calls pow, so its runs cannot be hashed. Each takes another part of the engine.
std::vector<ApproximateRun> benchRuns()
{
    const auto onString = [](BallSpec ball, Vec2 anchor, Metres length) {
        ball.properties.set("string", StringSpec{anchor, length}.toValue());
        return ball;
    };
    const std::vector<Setting> weight = {{"track", 0}, {"gravity", 9.81}};
    const std::vector<BallSpec> carts = {disk({2, 2.5}, {3, 0}, 2), disk({3, 2.5}), disk({6, 2.5}, {-1, 0}, 0.5)};
    const SetBarriers table = {{{{{1, 2}, {3, 3}, {6, 3}}}, {{{4, 3}, {4, 5}}, 0.2, 1e5}}};
    return {
        {"bench, carts", {8.10786292269, 107.236717831, 18.75}, {"bench", {}, 4, {}, carts}},
        {"bench, bottomed out", {8.0855676003, 125.542489414, 18.75}, {"bench", {{"stiffness", 20}}, 4, {}, carts}},
        {"bench, joined and released",
         {9.84931965587, 153.074705175, 18.75},
         {"bench", {{"restitution", 0}}, 3, {{0.5, Release{{"1", "2"}, 2}}}, carts}},
        {"bench, a chain that turns",
         {4.01549993154, 105.911077792, 17.6061481149},
         {"bench",
          {{"restitution", 0}, {"track", 0}, {"walls", 0}},
          2,
          {},
          {{disk({2, 2.3}, {3, 0}, 2), disk({3, 2.5}), disk({6, 2.6}, {-1, 0}, 0.5)}}}},
        {"bench, strings",
         {8.15544623257, 28.4605965505, 12.439756236},
         {"bench",
          weight,
          2,
          {},
          {{onString(disk({2.5, 1}), {3.5, 1}, 1.5), onString(disk({4, 2.5}, {}, 2), {4, 1}, 1.5)}}}},
        {"bench, barriers",
         {9.47330472078, 49.0951427395, 9.45121346453},
         {"bench", joined(weight, {{"restitution", 0.3}}), 2, {{0, table}}, {{disk({1.5, 1})}}}},
        {"bench, a dead floor",
         {30.9778127379, 61.8079526825, 23.8732069454},
         {"bench", joined(weight, {{"wall_restitution", 0}}), 2, {}, {{disk({1, 3}, {5, 0})}}}},
        {"bench, edits",
         {14.8095470508, 76.6495521147, 12.5},
         {"bench",
          {},
          3,
          {{0.18, SetParameters{{{"stiffness", 500}}}}, {0.6, EditBall{{.id = "2", .mass = 3}}}, {1, RemoveBall{"1"}}},
          carts}},
    };
}
#endif

const SceneSpec& sceneNamed(std::string_view key)
{
#ifdef CAROM_HAS_BENCH
    if (key == bench::scene().key)
        return bench::scene();
#endif
    const auto found = std::ranges::find(disks::scenes(), key, &SceneSpec::key);
    return found == disks::scenes().end() ? billiards::scene() : *found;
}

std::unique_ptr<Engine> play(const Script& script)
{
    const SceneSpec& scene = sceneNamed(script.scene);
    std::unique_ptr<Engine> engine =
        scene.start({.parameters = Parameters(scene.parameters).with(script.settings), .balls = script.balls});
    for (const Step& step : script.steps) {
        engine->advance(step.time);
        engine->apply(step.command);
    }
    engine->advance(script.duration);
    return engine;
}

/// FNV-1a over the bytes of the ledger and of every ball's state, least significant first.
std::uint64_t hashOf(const Engine& engine)
{
    std::uint64_t hash = 0xcbf29ce484222325U;
    const auto add = [&hash](std::initializer_list<double> numbers) {
        for (const double number : numbers) {
            const std::uint64_t bits = std::bit_cast<std::uint64_t>(number == 0 ? 0.0 : number); // −0 is 0.
            for (unsigned shift = 0; shift < 64; shift += 8)
                hash = (hash ^ ((bits >> shift) & 0xffU)) * 0x100000001b3U;
        }
    };
    const Ledger ledger = engine.ledger();
    add({ledger.initial, ledger.kinetic, ledger.potential, ledger.dissipated, ledger.work,
         static_cast<double>(ledger.ballCollisions), static_cast<double>(ledger.wallCollisions)});
    std::vector<BallState> balls;
    engine.readBalls(balls);
    for (const BallState& ball : balls) {
        for (const Vec3 vector : {ball.position, ball.velocity, ball.spin})
            add({vector.x, vector.y, vector.z});
        add({ball.radius, ball.mass, static_cast<double>(ball.key)});
    }
    return hash;
}

Summary summaryOf(const Engine& engine)
{
    std::vector<BallState> balls;
    engine.readBalls(balls);
    Vec2 sum;
    for (const BallState& ball : balls)
        sum += Vec2{ball.position.x * ball.position.x, ball.position.y * ball.position.y};
    return {engine.ledger().dissipated, sum.x, sum.y};
}

} // namespace

bool checkGoldenRuns(std::ostream& report)
{
    bool allHold = true;
    const auto startLine = [&](bool holds, std::string_view name) -> std::ostream& {
        allHold = allHold && holds;
        return report << (holds ? "holds    " : "DIFFERS  ") << name << ": ";
    };
    for (const HashedRun& run : hashedRuns()) {
        const std::uint64_t hash = hashOf(*play(run.script));
        startLine(hash == run.hash, run.name) << "0x" << std::hex << hash << std::dec << "U\n";
    }
    const auto isClose = [](double found, double expected) {
        return std::abs(found - expected) <= libraryTolerance * std::abs(expected);
    };
    std::vector<ApproximateRun> runs = approximateRuns();
#ifdef CAROM_HAS_BENCH
    std::ranges::copy(benchRuns(), std::back_inserter(runs));
#else
    report << "skipped  bench: it is not built without Boost\n";
#endif
    for (const ApproximateRun& run : runs) {
        const Summary summary = summaryOf(*play(run.script));
        startLine(std::ranges::equal(summary, run.summary, isClose), run.name)
            << std::setprecision(12) << '{' << summary[0] << ", " << summary[1] << ", " << summary[2] << "}\n";
    }
    return allHold;
}

} // namespace carom::test
