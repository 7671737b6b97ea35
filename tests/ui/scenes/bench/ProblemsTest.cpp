#include "physics/model/scenario/Problems.h"
#include "physics/bench/BenchEngine.h"
#include "physics/bench/BenchScene.h"
#include "physics/core/Random.h"
#include "physics/model/files/ScenarioFiles.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/scenario/BoxResize.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/Translate.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenarios.h"
#include "ui/render/cards/CardVariables.h"
#include "ui/render/cards/FilledCard.h"
#include "ui/render/scene/CollectFormulaInputs.h"
#include "ui/scenes/bench/BenchPainter.h"

#include <QPainter>
#include <QTest>

using namespace carom;
using namespace carom::test;

namespace {

using Typed = std::vector<std::pair<std::string, double>>;

constexpr int problemsPerStart = 200;
constexpr double earth = 9.81;
constexpr ReferenceFrame upright = {.isYUp = true};

/// Numbers of three figures, spread evenly over the decades.
class Examiner {
public:
    double between(double low, double high)
    {
        return QString::number(low * std::pow(high / low, m_random.uniform(0, 1)), 'g', 3).toDouble();
    }
    Kilograms mass() { return between(1e-3, 1e5); }
    MetresPerSecond speed() { return between(0.01, 1000); }
    MetresPerSecond velocity() { return oneIn(2) ? speed() : -speed(); }
    double restitution() { return oneIn(5) ? whole(0, 1) : whole(0, 100) / 100; }
    double whole(int low, int high) { return low + static_cast<double>(m_random.below(high - low + 1)); }
    bool oneIn(int count) { return m_random.below(count) == 0; }

private:
    Random m_random = Random(20);
};

QStringList optionsFor(const Typed& typed)
{
    QStringList options;
    for (const auto& [name, value] : typed)
        options.append(toQString(name) + u'=' + QString::number(value, 'g', 17));
    return options;
}

/// One value after the other, as the window's fields take them.
Scenario typedInto(const QString& start, const Typed& typed)
{
    Scenario scenario = ScenarioFiles::open(start).scenario;
    for (const auto& [name, value] : typed)
        scenario.setExperiment(Variable::parse(name).applyTo(scenario.experiment, value, upright));
    return scenario;
}

Vec2 polar(double size, Degrees angle)
{
    return size * Vec2{std::cos(toRadians(angle)), std::sin(toRadians(angle))};
}

/// A problem that has been typed in and run to its end. All its numbers have y pointing up.
class Solution {
public:
    Solution(const QString& start, const Typed& typed)
        : m_scenario(typedInto(start, typed))
        , m_command(ScenarioFiles::open(start, optionsFor(typed)).scenario)
        , m_run(runOf(m_scenario.experiment, m_scenario.duration, {.rewinds = true}))
        , m_view(ViewState::of(m_scenario))
        , m_name(start + u' ' + optionsFor(typed).join(u' '))
    {
        m_run.engine().readBalls(m_balls);
        m_inputs = collectFormulaInputs(context(), m_run.progress().latest, BenchPainter());
    }

    QByteArray name() const { return m_name.toUtf8(); }
    const Run& run() const { return m_run; }
    Vec2 finalVelocity(std::size_t ball) const { return {m_balls[ball].velocity.x, -m_balls[ball].velocity.y}; }
    Components onCard(const char* value, const char* ball = "") const
    {
        return CardVariables(CardSource::Impact, m_inputs).value(value, ball);
    }
    /// Of the ball that the cards follow, at the end.
    double onBallCard(const char* value) const
    {
        return CardVariables(CardSource::Ball, m_inputs).value(value, "A").value(0, qQNaN());
    }
    double given(const char* name) const
    {
        return Variable::parse(name).valueIn(m_scenario.experiment, upright).value_or(qQNaN());
    }
    Vec2 wayOf(std::size_t ball) const
    {
        return m_balls[ball].position.xy()
               - m_scenario.experiment.setup.balls.value_or(BallList())[ball].position.value_or(Vec2());
    }
    Vec2 velocityOnCard(std::size_t ball) const
    {
        const Components velocity = onCard("v'", ball == 0 ? "A" : "B");
        return {velocity.value(0, qQNaN()), velocity.value(1)};
    }

    /// The scene at the end, with the forces on the first body.
    QImage pictureOfForces(bool showsValues) const
    {
        ViewState view = m_view;
        view.overlays.set(Overlay::Forces, true);
        view.showsValues = showsValues;
        const RenderContext shown = {m_run, m_balls, m_kept, view, m_style};
        QImage image(900, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        BenchPainter scene;
        scene.paint(painter, image.rect(), shown, scene.cameraFor(image.rect(), shown));
        return image;
    }

    /// What holds for every problem. Empty if it does.
    QByteArray fault(std::size_t eventCount) const
    {
        if (m_command.experiment != m_scenario.experiment || m_command.duration != m_scenario.duration)
            return "the command runs another experiment";
        if (m_run.events().size() != eventCount)
            return QByteArray::number(std::ssize(m_run.events())) + " collisions";
        if (const Seconds watched = m_run.time() / m_run.timeScale(); watched < 0.45 || watched > 8)
            return "it plays for " + QByteArray::number(watched) + " s";
        const Camera camera = BenchPainter().cameraFor({0, 0, 900, 400}, context());
        const auto isSeen = [&camera](const BallState& ball) { return camera.area.contains(camera.centreOf(ball)); };
        if (!std::ranges::all_of(m_balls, isSeen))
            return "a body is out of sight";
        for (const NumberedEvent& numbered : m_run.events()) {
            if (bench::detailsOf(numbered.event).hasBottomedOut)
                return "the bumper bottomed out";
            if (!isSeen(numbered.event.before[0]))
                return "the collision is out of sight";
        }
        const std::vector<CardSlot> cards = arrangeCards(m_view.formulas, m_inputs);
        if (eventCount > 0
            && std::ranges::count(std::span(cards).first(2), QStringLiteral("before_after"), &CardSlot::id) == 0)
            return "no table";
        return fillCard(cards.front(), m_inputs).isWaiting ? "the first card has no numbers" : "";
    }

private:
    RenderContext context() const { return {m_run, m_balls, m_kept, m_view, m_style}; }

    Scenario m_scenario;
    Scenario m_command;
    Run m_run;
    ViewState m_view;
    QString m_name;
    std::vector<BallState> m_balls;
    std::vector<ComparedRuns::Curve> m_kept;
    DrawStyle m_style = DrawStyle::of(Theme::light(), 14);
    FormulaInputs m_inputs;
};

void checkClean(const Solution& solution, std::size_t eventCount = 1)
{
    const QByteArray fault = solution.fault(eventCount);
    QVERIFY2(fault.isEmpty(), solution.name() + ": " + fault);
}

void checkValue(const Solution& solution, double value, double expected, double tolerance)
{
    QVERIFY2(std::abs(value - expected) <= tolerance, solution.name() + ": " + QByteArray::number(value, 'g', 9)
                                                          + " for " + QByteArray::number(expected, 'g', 9));
}

/// In the scene at the end, and on the cards.
void checkVelocities(const Solution& solution, const std::vector<Vec2>& expected, MetresPerSecond tolerance)
{
    checkClean(solution);
    for (std::size_t ball = 0; ball < expected.size(); ++ball) {
        checkValue(solution, length(solution.finalVelocity(ball) - expected[ball]), 0, tolerance);
        checkValue(solution, length(solution.velocityOnCard(ball) - expected[ball]), 0, tolerance);
    }
}

/// The greatest height that a ball reaches after the collision, from the engine's states.
Metres topAfterCollision(const Solution& solution, std::size_t ball)
{
    constexpr int looks = 400;
    const Seconds parting = solution.run().events().front().event.time;
    const std::unique_ptr<Engine> engine = startEngine(solution.run().experiment());
    std::vector<BallState> balls;
    std::vector<Metres> heights;
    for (int look = 0; look <= looks; ++look) {
        engine->advance(parting + (solution.run().time() - parting) * look / looks);
        engine->readBalls(balls);
        heights.push_back(engine->heightOf(balls[ball]));
    }
    const auto top = std::ranges::max_element(heights);
    return top + 1 == heights.end() ? qQNaN() : *top;
}

QString refusalOf(const QString& start, const Typed& typed)
{
    try {
        typedInto(start, typed);
        return {};
    } catch (const Refusal& refusal) {
        return translated(refusal.cause);
    }
}

} // namespace

/// Types problems from 1 g to 100 t and from 1 cm/s to 1 km/s into the starts, and compares them with the textbook.
class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void carts_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("that part") << "two-carts";
        QTest::newRow("that stick") << "sticking-carts";
    }

    void carts()
    {
        QFETCH(const QString, start);
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Kilograms a = exam.mass();
            const Kilograms b = exam.mass();
            const double one = exam.velocity();
            const double other = exam.oneIn(3) ? 0 : exam.oneIn(8) ? 0.999 * one : exam.velocity();
            const double uA = std::max(one, other);
            const double uB = std::min(one, other);
            const double e = start == u"two-carts" ? exam.restitution() : 0;
            const double common = (a * uA + b * uB) / (a + b);
            checkVelocities(
                Solution(
                    start,
                    {{"restitution", e}, {"A.mass", a}, {"A.velocity_x", uA}, {"B.mass", b}, {"B.velocity_x", uB}}),
                {{common - e * b * (uA - uB) / (a + b), 0}, {common + e * a * (uA - uB) / (a + b), 0}},
                1e-4 * (uA - uB));
        }
    }

    void recoil()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed();) {
            const Kilograms gun = exam.mass();
            const Kilograms bullet = exam.mass();
            const double u = exam.oneIn(2) ? 0 : exam.velocity();
            const double v = exam.velocity();
            const double recoil = ((gun + bullet) * u - bullet * v) / gun;
            if (std::abs(recoil) > 1000)
                continue;
            ++count;
            checkVelocities(
                Solution("spring-carts",
                         {{"A.mass", gun}, {"B.mass", bullet}, {"A.velocity_x", u}, {"B.velocity_after", v}}),
                {{recoil, 0}, {v, 0}}, 1e-4 * std::abs(v - recoil));
        }
    }

    void endStop()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const double u = exam.velocity();
            const double e = exam.restitution();
            checkVelocities(Solution("end-stop", {{"restitution", e}, {"A.mass", exam.mass()}, {"A.velocity_x", u}}),
                            {{-e * u, 0}}, 1e-4 * std::abs(u));
        }
    }

    void carCrash()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Kilograms m = exam.mass();
            const double u = exam.speed();
            const Seconds t = exam.between(1e-3, std::min(0.2, std::sqrt(m)));
            const bool isTimed = exam.oneIn(2);
            const Metres d = u * t / 2;
            const Solution crash("car-crash", {{"A.mass", m},
                                               {"A.velocity_x", u},
                                               {isTimed ? "A.stopping_time" : "A.stopping_distance", isTimed ? t : d}});
            checkVelocities(crash, {{0, 0}}, 1e-4 * u);
            // Under a constant force, the distance and the time give the same one.
            const Newtons force = m * u / t;
            for (const char* inKilonewtons : {"mean_force_kN", "stopping_force_kN", "peak_force_kN"})
                checkValue(crash, 1000 * crash.onCard(inKilonewtons).value(0), force, 1e-4 * force);
            for (const char* inGs : {"mean_deceleration_g", "deceleration_g"})
                checkValue(crash, m * earth * crash.onCard(inGs).value(0), force, 1e-4 * force);
            checkValue(crash, crash.onCard("contact_time").value(0), t, 1e-4 * t);
            checkValue(crash, crash.onCard("greatest_squash").value(0), d, 1e-4 * d);
        }
    }

    void aTypedContactTimeIncludesTheRebound()
    {
        for (const double e : {0.1, 0.75, 1.0}) {
            const Solution serve(
                "car-crash", {{"restitution", e}, {"A.mass", 0.058}, {"A.velocity_x", 24}, {"A.stopping_time", 0.005}});
            const Newtons force = 0.058 * 24 * (1 + e) / 0.005;
            checkValue(serve, 1000 * serve.onCard("mean_force_kN").value(0), force, 1e-4 * force);
        }
    }

    void glancingPucks()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Kilograms a = exam.mass();
            const Kilograms b = exam.mass();
            const Vec2 uA = {exam.speed(), 0};
            const double speed = exam.oneIn(2) ? 0 : exam.speed();
            const Degrees direction = exam.whole(1, 359);
            const Degrees angle = exam.whole(-85, 85);
            const double e = exam.whole(1, 100) / 100;
            const Vec2 uB = polar(speed, direction);
            const Vec2 normal = polar(1, toDegrees(std::atan2(uA.y - uB.y, uA.x - uB.x)) + angle);
            const double closing = dot(uA - uB, normal);
            const Vec2 impulse = (1 + e) * a * b / (a + b) * closing * normal;
            checkVelocities(Solution("glancing-pucks", {{"restitution", e},
                                                        {"A.mass", a},
                                                        {"A.speed", uA.x},
                                                        {"B.mass", b},
                                                        {"B.direction", direction},
                                                        {"B.speed", speed},
                                                        {"B.impact_angle", angle}}),
                            {uA - impulse / a, uB + impulse / b}, 5e-3 * closing);
        }
    }

    void crossroads()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Kilograms a = exam.mass();
            const Kilograms b = exam.mass();
            const Typed typed = {{"A.mass", a}, {"A.speed", exam.speed()}, {"A.direction", exam.whole(-180, 180)},
                                 {"B.mass", b}, {"B.speed", exam.speed()}, {"B.direction", exam.whole(0, 359)}};
            const Vec2 uA = polar(typed[1].second, typed[2].second);
            const Vec2 uB = polar(typed[4].second, typed[5].second);
            const Vec2 common = (a * uA + b * uB) / (a + b);
            const Solution crash("crossroads", typed);
            checkVelocities(crash, {common, common}, 1e-4 * length(uA - uB));
            const Vec2 shown = polar(crash.onCard("speed'", "B").value(0), crash.onCard("direction'", "B").value(0));
            checkValue(crash, length(shown - common), 0, 1e-4 * length(uA - uB));
        }
    }

    void droppedBall()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Metres h = exam.between(0.01, 5000);
            const double e = exam.whole(2, 100) / 100;
            const Solution drop("dropped-ball", {{"restitution", e}, {"A.mass", exam.mass()}, {"A.height", h}});
            checkClean(drop);
            const double u = std::sqrt(2 * earth * h);
            checkValue(drop, drop.velocityOnCard(0).y, e * u, 1e-4 * u);
            checkValue(drop, drop.onCard("rebound").value(0), e * e * h, 0.01 * e * e * h);
            checkValue(drop, topAfterCollision(drop, 0), e * e * h, 0.01 * e * e * h);
        }
    }

    void ballisticPendulum()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed();) {
            const Kilograms bullet = exam.mass();
            const Kilograms block = exam.mass();
            const double u = exam.speed();
            const double v = bullet * u / (bullet + block);
            const Metres h = v * v / (2 * earth);
            if (h > 2000)
                continue;
            ++count;
            const bool isRiseGiven = exam.oneIn(3);
            const Solution shot("bullet-and-block", {{"A.mass", bullet},
                                                     {"B.mass", block},
                                                     {isRiseGiven ? "B.rise" : "A.velocity_x", isRiseGiven ? h : u}});
            checkClean(shot);
            checkValue(shot, shot.onCard("v", "A").value(0), u, 1e-4 * u);
            checkValue(shot, length(shot.velocityOnCard(1) - Vec2{v, 0}), 0, 1e-4 * u);
            // A rise of less than a micrometre is lost in the play of the string.
            if (h < 1e-6 || QTest::currentTestFailed())
                continue;
            const Metres hanging = Variable{"height", "B"}.valueIn(shot.run().experiment(), upright).value_or(0);
            checkValue(shot, shot.onCard("rise", "B").value(0), h, 0.01 * h);
            checkValue(shot, topAfterCollision(shot, 1) - hanging, h, 0.01 * h);
        }
    }

    void aVelocityAfterwardsGivesTheOtherOrTheMass()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Kilograms a = exam.mass();
            const Kilograms b = a * exam.between(0.01, 100);
            const double uA = exam.speed();
            const double uB = exam.oneIn(2) ? 0 : -exam.speed();
            const double e = count % 2 == 0 ? exam.restitution() : 0;
            const double common = (a * uA + b * uB) / (a + b);
            const std::vector<Vec2> after = {{common + e * (common - uA), 0}, {common + e * (common - uB), 0}};
            Typed typed = {{"A.mass", a}, {"A.velocity_x", uA}, {"B.velocity_x", uB}};
            if (count % 2 == 0)
                typed.insert(typed.end(), {{"B.mass", b},
                                           count % 4 == 0 ? std::pair("A.velocity_after", after[0].x)
                                                          : std::pair("B.velocity_after", after[1].x)});
            else
                typed.emplace_back("B.velocity_after", common);
            const Solution carts(count % 2 == 0 ? "missing-velocity" : "missing-mass", typed);
            checkVelocities(carts, after, 1e-4 * (uA - uB));
            checkValue(carts, carts.given("B.mass"), b, 1e-6 * b);
            checkValue(carts, carts.given("B.velocity_after"), after[1].x, 1e-6 * (uA - uB));
        }
        // The numbers of the next question can be typed over those of the last one.
        QCOMPARE(
            refusalOf("missing-velocity", {{"A.velocity_after", 1.2}, {"A.velocity_x", 30}, {"A.velocity_after", 15}}),
            "");
        QVERIFY(refusalOf("missing-velocity", {{"A.velocity_after", 0.5}}).contains("from 1 to 2"));
    }

    void bothVelocitiesAfterwardsGiveTheMass()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Kilograms a = exam.mass();
            const Kilograms b = a * exam.between(0.01, 100);
            const double uA = exam.speed();
            const double uB = exam.oneIn(2) ? 0 : -exam.speed();
            const double e = exam.restitution();
            const double common = (a * uA + b * uB) / (a + b);
            const std::vector<Vec2> after = {{common + e * (common - uA), 0}, {common + e * (common - uB), 0}};
            const Solution carts("missing-mass", {{"A.mass", a},
                                                  {"A.velocity_x", uA},
                                                  {"B.velocity_x", uB},
                                                  {"A.velocity_after", after[0].x},
                                                  {"B.velocity_after", after[1].x}});
            checkVelocities(carts, after, 1e-4 * (uA - uB));
            checkValue(carts, carts.given("B.mass"), b, 1e-6 * b);
        }
        // A cart of 2 kg comes at 3 m/s. The number that cannot be is the one that was typed last.
        QVERIFY(refusalOf("missing-mass", {{"A.velocity_after", -1}, {"B.velocity_after", 2.5}})
                    .contains("B.velocity_after must be from"));
        QVERIFY(refusalOf("missing-mass", {{"B.velocity_after", 2.5}, {"A.velocity_after", -1}})
                    .contains("A.velocity_after must be from"));
        const Solution stuck("missing-mass", {{"A.velocity_after", -1}, {"B.velocity_after", 1}, {"restitution", 0}});
        checkValue(stuck, stuck.given("B.mass"), 4, 1e-9);
        // B cannot leave more slowly than it came, so that number gives way, and that of A stays.
        const Experiment overtaken =
            typedInto("missing-mass", {{"A.velocity_after", 0}, {"B.velocity_after", 1}, {"B.velocity_x", 1.2}})
                .experiment;
        const auto valueOf = [&](const char* name) {
            return Variable::parse(name).valueIn(overtaken, upright).value();
        };
        QVERIFY(valueOf("A.velocity_after") == 0 && valueOf("B.mass") > 0);
        QCOMPARE(valueOf("B.mass") * (valueOf("B.velocity_after") - 1.2), 2.0 * 3);
    }

    void skidMarks()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed();) {
            const double u = exam.speed();
            const double mu = exam.between(0.02, 1.5);
            const double gravity = std::array{earth, 10.0, 1.62}[static_cast<std::size_t>(count % 3)];
            const Metres d = u * u / (2 * mu * gravity);
            if (d > 5000)
                continue;
            ++count;
            const bool isBackwards = exam.oneIn(2);
            const Solution skid("skid-marks", {{"A.mass", exam.mass()},
                                               {"surface_gravity", gravity},
                                               {"surface_friction", mu},
                                               {isBackwards ? "A.skid" : "A.velocity_x", isBackwards ? d : u}});
            checkClean(skid, 0);
            for (const double distance : {skid.wayOf(0).x, skid.onBallCard("skid_distance"), skid.given("A.skid")})
                checkValue(skid, distance, d, 1e-4 * d);
            checkValue(skid, skid.given("A.velocity_x"), u, 1e-4 * u);
        }
    }

    void bulletIntoABlockOnATable()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed();) {
            const Kilograms bullet = exam.mass();
            const Kilograms block = exam.mass();
            const double u = exam.speed();
            const double mu = exam.between(0.02, 1.5);
            const double v = bullet * u / (bullet + block);
            const Metres d = v * v / (2 * mu * earth);
            if (d > 5000 || d < 1e-6)
                continue;
            ++count;
            const bool isBackwards = exam.oneIn(2);
            const Solution shot("bullet-on-table", {{"A.mass", bullet},
                                                    {"B.mass", block},
                                                    {"surface_friction", mu},
                                                    {isBackwards ? "B.skid" : "A.velocity_x", isBackwards ? d : u}});
            checkClean(shot);
            checkValue(shot, shot.onCard("v", "A").value(0), u, 1e-4 * u);
            checkValue(shot, shot.velocityOnCard(1).x, v, 1e-4 * v);
            for (const double distance : {shot.wayOf(1).x, shot.onBallCard("skid_distance"), shot.given("B.skid")})
                checkValue(shot, distance, d, 2e-4 * d);
        }
    }

    void springs_data()
    {
        QTest::addColumn<bool>("isBuffer");
        QTest::newRow("a buffer") << true;
        QTest::newRow("a cart on a spring") << false;
    }

    void springs()
    {
        QFETCH(const bool, isBuffer);
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed();) {
            const Kilograms a = exam.mass();
            const Kilograms b = isBuffer ? 0 : exam.mass();
            const double u = exam.speed();
            const NewtonsPerMetre k = exam.between(1, 1e7);
            const Seconds perRadian = std::sqrt((a + b) / k);
            const Metres x = a * u / (a + b) * perRadian;
            if (x > 1000 || x < 1e-5)
                continue;
            ++count;
            const std::string cart = isBuffer ? "A" : "B";
            const bool isBackwards = exam.oneIn(2);
            Typed typed = {{"A.mass", a},
                           {cart + ".spring_stiffness", k},
                           {isBackwards ? cart + ".compression" : "A.velocity_x", isBackwards ? x : u}};
            if (!isBuffer)
                typed.insert(typed.begin(), {"B.mass", b});
            const Solution spring(isBuffer ? "buffer-spring" : "spring-catch", typed);
            checkClean(spring, isBuffer ? 0 : 1);
            checkValue(spring, spring.given("A.velocity_x"), u, 1e-4 * u);
            checkValue(spring, spring.given((cart + ".compression").c_str()), x, 1e-4 * x);
            checkValue(spring, spring.onBallCard("amplitude"), x, 1e-4 * x);
            checkValue(spring, spring.onBallCard("period"), 2 * std::numbers::pi * perRadian, 1e-4 * perRadian);
            if (isBuffer)
                checkValue(spring, spring.finalVelocity(0).x, -u, 1e-4 * u);
        }
    }

    void towRope()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Kilograms a = exam.mass();
            const Kilograms b = exam.mass();
            const double one = exam.velocity();
            const double other = exam.oneIn(2) ? 0 : exam.velocity();
            const double uA = std::max(one, other);
            const double uB = std::min(one, other);
            const Vec2 common = {(a * uA + b * uB) / (a + b), 0};
            const Solution tow("tow-rope", {{"A.mass", a}, {"A.velocity_x", uA}, {"B.mass", b}, {"B.velocity_x", uB}});
            checkVelocities(tow, {common, common}, 1e-4 * (uA - uB));
            checkValue(tow, tow.onCard("jerk").value(0), b * (common.x - uB), 1e-4 * b * (common.x - uB));
        }
    }

    void curvedRamp()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Kilograms a = exam.mass();
            const Kilograms b = a * exam.between(0.05, 20);
            const Metres h = exam.between(0.01, 100);
            const double mu = exam.between(0.13, 1.5);
            const Solution ramp("curved-ramp", {{"A.mass", a}, {"B.mass", b}, {"A.height", h}, {"friction", mu}});
            checkClean(ramp);
            const double u = std::sqrt(2 * earth * h);
            const double v = a * u / (a + b);
            checkValue(ramp, length(ramp.velocityOnCard(1) - Vec2{v, 0}), 0, 1e-4 * u);
            checkValue(ramp, ramp.onCard("arrival_speed").value(0), u, 1e-4 * u);
            const Metres d = v * v / (2 * mu * earth);
            for (const double distance : {ramp.wayOf(1).x, ramp.onBallCard("skid_distance")})
                checkValue(ramp, distance, d, 1e-3 * d);
        }
    }

    void anElasticSkidAfterTheRampEndsOnTheFloor()
    {
        const Solution ramp("curved-ramp",
                            {{"A.mass", 3}, {"B.mass", 1}, {"A.height", 1.8}, {"friction", 0.25}, {"restitution", 1}});
        checkValue(ramp, ramp.wayOf(1).x, 16.2, 0.02);
        checkValue(ramp, length(ramp.finalVelocity(1)), 0, 1e-6);
    }

    void theRampsRunLastsUntilBothBlocksRest()
    {
        const Solution asked(
            "curved-ramp", {{"A.mass", 1}, {"B.mass", 3}, {"A.height", 1.8}, {"friction", 0.3}, {"restitution", 0.8}});
        checkValue(asked, asked.onBallCard("skid_distance"), 1.215, 2e-3);
        checkValue(asked, bench::apparatusOf(asked.run().engine()).bodies[0].skid.value_or(Skid()).stoppingDistance(),
                   0.735, 2e-3);
        Examiner exam;
        for (int count = 0; count < 60 && !QTest::currentTestFailed(); ++count) {
            const Solution ramp("curved-ramp", {{"A.mass", 1},
                                                {"B.mass", exam.between(0.3, 20)},
                                                {"A.height", exam.between(0.1, 10)},
                                                {"friction", exam.between(0.05, 1)},
                                                {"restitution", exam.restitution()}});
            for (const std::size_t ball : {0U, 1U})
                checkValue(ramp, length(ramp.finalVelocity(ball)), 0, 1e-3);
        }
    }

    void joinedBodiesAreOneBodyOnTheCardTheCurveAndTheOverlay()
    {
        const auto check = [](const QString& start, const Typed& typed, Seconds time, Kilograms mass, double mu,
                              bool isLodged) {
            const Run run = runOf(typedInto(start, typed).experiment, time);
            const Engine& engine = run.engine();
            const Newtons friction = mu * mass * earth;
            const std::vector<BodyForce> forces = bench::forcesOf(engine);
            QCOMPARE(forces.size(), 3U);
            for (const BodyForce& one : forces)
                CHECK_NEAR(length(one.force), one.kind == BodyForce::Kind::Friction ? friction : mass * earth, 0.01);
            std::vector<BallState> balls;
            engine.readBalls(balls);
            const CardSubjects cards = cardSubjectsOf(run, balls, run.progress().latest, {});
            CHECK_NEAR(cards.ballValues.number("friction_force"), friction, 0.01);
            QCOMPARE(engine.inspect(balls[0].key).hasFlag("rubbing"), !isLodged);
            const bench::BenchEngine& curves = dynamic_cast<const bench::BenchEngine&>(engine);
            CHECK_NEAR(length(curves.frictionOn(balls[0].key)), isLodged ? 0 : friction, 0.01);
            CHECK_NEAR(length(curves.frictionOn(balls[1].key)), friction, 0.01);
        };
        check("bullet-on-table",
              {{"A.mass", 0.05}, {"A.velocity_x", 120}, {"B.mass", 0.95}, {"surface_friction", 0.35}}, 0.8, 1, 0.35,
              true);
        check("curved-ramp", {}, 1.2, 3, 0.2, false);

        const std::vector<BodyForce> hanging = bench::forcesOf(Solution("bullet-and-block", {}).run().engine());
        QCOMPARE(hanging.size(), 2U);
        CHECK_NEAR(hanging[0].force.y, 1.05 * earth, 1e-9);
        QVERIFY(hanging[1].kind == BodyForce::Kind::Tension);
    }

    void noValuesCoverTheForcesOnAJoinedGroup()
    {
        // The rail's scale and the skid's length go with the values too, and lie under the rail.
        const Solution shot("bullet-on-table", {});
        const QRect overRail(0, 0, 900, 200);
        QVERIFY(shot.pictureOfForces(true).copy(overRail) == shot.pictureOfForces(false).copy(overRail));
        // A body that is not joined keeps its label.
        const Solution bounce("bullet-on-table", {{"restitution", 0.5}, {"A.velocity_x", 100}});
        QVERIFY(bounce.pictureOfForces(true).copy(overRail) != bounce.pictureOfForces(false).copy(overRail));
    }

    void noFrictionActsAfterTheSkid()
    {
        for (const double mu : {0.03, 0.2, 0.9}) {
            const Solution ramp("curved-ramp", {{"friction", mu}});
            QCOMPARE(ramp.onBallCard("friction_force"), 0.0);
            QCOMPARE(
                std::ranges::count(bench::forcesOf(ramp.run().engine()), BodyForce::Kind::Friction, &BodyForce::kind),
                0);
        }
    }

    void aRampStaysLargeOverASmoothFloor()
    {
        const Scenario smooth = typedInto("curved-ramp", {{"A.height", 0.8}, {"friction", 0}});
        QVERIFY(smooth.experiment.setup.box.y < 6 * 0.8);
    }

    void aPendulumKeepsTheStringThatIsTyped()
    {
        const Solution shot("bullet-and-block",
                            {{"B.string_length", 1.5}, {"A.mass", 0.01}, {"B.mass", 1.99}, {"A.velocity_x", 400}});
        checkClean(shot);
        checkValue(shot, shot.given("B.string_length"), 1.5, 0);
        checkValue(shot, shot.given("B.rise"), 2 * 2 / (2 * earth), 1e-9);
        // The usual length is kept too, once it is typed.
        QCOMPARE(Solution("bullet-and-block", {{"B.string_length", 1.2}, {"B.rise", 0.9}}).given("B.string_length"),
                 1.2);

        for (const auto& swing : Typed{{"B.rise", 0.45}, {"A.velocity_x", 63}, {"B.mass", 0.45}}) {
            for (const Typed& typed : {Typed{{"B.string_length", 0.3}, swing}, Typed{swing, {"B.string_length", 0.3}}})
                QVERIFY(refusalOf("bullet-and-block", typed).contains("B.string_length must be from 0.45"));
        }
    }

    void rollingRace()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Metres h = exam.between(0.01, 100);
            const Solution race("rolling-race", {{"A.height", h}, {"A.slope", exam.whole(3, 60)}, {"friction", 1}});
            checkClean(race, 0);
            for (const auto& [ball, inertia] : {std::pair(0U, 0.4), std::pair(1U, 0.5), std::pair(2U, 1.0)}) {
                const double v = std::sqrt(2 * earth * h / (1 + inertia));
                checkValue(race, length(race.finalVelocity(ball) - Vec2{v, 0}), 0, 1e-4 * v);
            }
        }
    }

    void spinningBounce()
    {
        Examiner exam;
        for (int count = 0; count < problemsPerStart && !QTest::currentTestFailed(); ++count) {
            const Metres h = exam.between(0.01, 100);
            const double e = exam.whole(2, 100) / 100;
            const double mu = exam.between(0.02, 1.5);
            const double u = exam.whole(-100, 100) / 10;
            const double anticlockwise = exam.whole(-200, 200);
            const Solution bounce("spinning-bounce", {{"restitution", e},
                                                      {"friction", mu},
                                                      {"A.height", h},
                                                      {"A.velocity_x", u},
                                                      {"A.angular_velocity", anticlockwise}});
            checkClean(bounce);
            const double landing = std::sqrt(2 * earth * h);
            const double most = mu * (1 + e) * landing;
            const double along = u + std::clamp((-0.12 * anticlockwise - u) * 2 / 7, -most, most);
            checkValue(bounce, length(bounce.velocityOnCard(0) - Vec2{along, e * landing}), 0, 5e-3 * landing);
        }
    }

    void frictionInAnOlderStartIsWaitedForOrSaidToStopTheCart()
    {
        const Scenario slowed = typedInto("two-carts", {{"surface_friction", 0.14}});
        QVERIFY(!remarkOn(slowed.experiment));
        QCOMPARE(runOf(slowed.experiment, slowed.duration).progress().collisions, 1U);
        for (const char* start : {"two-carts", "end-stop"})
            QVERIFY(remarkOn(typedInto(start, {{"surface_friction", 0.5}}).experiment));
    }

    void noMassBottomsOutTheOtherStarts()
    {
        for (const char* start : {"hanging-cradle", "slope", "stairs"}) {
            for (const Kilograms mass : {1e-3, 50.0, 1e5}) {
                const Scenario scenario = typedInto(start, {{"A.mass", mass}});
                const Run run = runOf(scenario.experiment, scenario.duration, {.rewinds = true});
                QVERIFY(!run.events().empty());
                for (const NumberedEvent& numbered : run.events())
                    QVERIFY2(!bench::detailsOf(numbered.event).hasBottomedOut, start);
            }
        }
    }

    void whatCannotBeIsRefusedWithItsRange()
    {
        QVERIFY(refusalOf("two-carts", {{"A.mass", 0}}).contains("must be from"));
        QVERIFY(refusalOf("crossroads", {{"A.speed", -3}}).contains("from 0 to 10000"));
        QVERIFY(refusalOf("dropped-ball", {{"A.height", -1}}).contains("from 0 to 5000"));
        QVERIFY(refusalOf("spring-carts", {{"A.mass", 1e-3}, {"B.velocity_after", 400}}).contains("to 9.99"));
        QVERIFY(refusalOf("spring-carts", {{"B.velocity_after", 0}}).contains("before and after"));
        QVERIFY(refusalOf("bullet-and-block", {{"A.mass", 1000}, {"A.velocity_x", 900}}).contains("to 198"));
        QVERIFY(refusalOf("two-carts", {{"B.rise", 1}}).contains("cannot be given"));
    }

    void bodiesThatNeverMeetAreSaidTo()
    {
        const auto isSaid = [](const char* start, const Typed& typed) {
            const Scenario scenario = typedInto(start, typed);
            return remarkOn(scenario.experiment)
                   && runOf(scenario.experiment, scenario.duration, {.rewinds = true}).events().empty();
        };
        QVERIFY(!remarkOn(typedInto("two-carts", {{"B.velocity_x", 1.49}}).experiment));
        QVERIFY(isSaid("two-carts", {{"B.velocity_x", 1.5}}));
        QVERIFY(isSaid("two-carts", {{"A.velocity_x", 0}}));
        QVERIFY(isSaid("end-stop", {{"A.velocity_x", 0}}));
        QVERIFY(isSaid("car-crash", {{"A.velocity_x", -5}}));
        QVERIFY(isSaid("glancing-pucks", {{"B.y", 0.3}}));
        QVERIFY(isSaid("dropped-ball", {{"A.height", 0}}));
        QVERIFY(isSaid("bullet-and-block", {{"A.velocity_x", -5}}));
    }

    void whatTheUserHasSetStaysSetThroughAFile()
    {
        const auto reopened = [](const Scenario& scenario, const QStringList& overrides = {}) {
            return ScenarioReader::read(writeScenario(scenario), overrides).scenario;
        };
        Scenario carts = typedInto("two-carts", {{"stiffness", 300}, {"A.radius", 2}});
        QVERIFY(reopened(carts) == carts);
        carts = reopened(carts, {"A.mass=900", "A.velocity_x=0.02"});
        QCOMPARE(carts.experiment.setup.parameters.value("stiffness"), 300);
        QCOMPARE((Variable{"radius", "A"}.valueIn(carts.experiment, upright)), 2);

        // With the places and the box set, the duration and the bumper still follow.
        carts = typedInto("two-carts", {{"A.x", 0.9}});
        carts.setExperiment(withBox(carts.experiment, {6, 1}));
        carts = reopened(carts, {"A.mass=900", "B.mass=900", "A.velocity_x=0.02"});
        QCOMPARE((Variable{"x", "A"}.valueIn(carts.experiment, upright)), 0.9);
        QCOMPARE(carts.experiment.setup.box.x, 6);
        QCOMPARE(runOf(carts.experiment, carts.duration).progress().collisions, 1U);

        // The velocity of the bullet holds until an energy is typed.
        Scenario gun = reopened(typedInto("spring-carts", {{"B.velocity_after", 300}}), {"B.mass=0.02"});
        QCOMPARE((Variable{"velocity_after", "B"}.valueIn(gun.experiment, upright)), 300);
        gun = reopened(gun, {"A.spring_energy=4", "B.mass=2"});
        QCOMPARE((Variable{"velocity_after", "B"}.valueIn(gun.experiment, upright)), std::sqrt(2.0));
    }

    void aSweepIsLaidOutForEachValueAndIsSaved()
    {
        Scenario drops = ScenarioFiles::open("dropped-ball").scenario;
        drops.runs =
            sweepOf(drops.experiment, {{"A.height", 0.5}, {"A.height", 2}, {"A.height", 40}}, drops.duration, upright);
        for (const ComparedRun& run : drops.runs) {
            QCOMPARE(runOf(run.experiment, run.duration).progress().collisions, 1U);
            QVERIFY(run.experiment.setup.parameters == drops.runs.front().experiment.setup.parameters);
        }
        QVERIFY(ScenarioReader::read(writeScenario(drops)).scenario == drops);
    }

    void aFileWithoutAProblemIsLeftAsItIs()
    {
        const Scenario plain = scenarioOf("{'scene': 'bench', 'box': [3.3, 1], 'duration': 1, 'balls': ["
                                          "{'id': 'A', 'position': [0.4, 0.5], 'radius': 0.38, 'mass': 4},"
                                          "{'id': 'B', 'position': [1.7, 0.5], 'radius': 0.38, 'mass': 2}]}",
                                          {"A.mass=5000", "a.Velocity_x=30"});
        QVERIFY(plain.duration == 1 && plain.experiment.setup.box.x == 3.3);
        QVERIFY(!plain.experiment.setup.parameters.given("stiffness"));
        QCOMPARE((Variable{"x", "A"}.valueIn(plain.experiment, upright)), 0.4);
        QCOMPARE((Variable{"velocity_x", "A"}.valueIn(plain.experiment, upright)), 30);
    }
};

QTEST_MAIN(ProblemsTest)
#include "ProblemsTest.moc"
