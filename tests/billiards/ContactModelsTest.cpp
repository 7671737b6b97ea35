#include "physics/billiards/ImpactDetails.h"
#include "physics/billiards/models/StrongeCompliant.h"
#include "tests/billiards/Shots.h"
#include "tests/support/Checks.h"

#include <QJsonArray>

using namespace carom;
using namespace carom::billiards;
using namespace carom::billiards::test;

namespace {

Vec3 vectorIn(const QJsonValue& value)
{
    return {value[0].toDouble(), value[1].toDouble(), value[2].toDouble()};
}

BallState poolBall(Vec3 velocity = {}, Vec3 spin = {}, Vec2 position = {})
{
    const Table& table = tableNamed("pool_7ft");
    return classified({withHeight(position, table.ballRadius), velocity, spin, table.ballRadius, table.ballMass});
}

Resolver resolverWith(const std::vector<Setting>& settings)
{
    return Resolver(rackWith(settings).parameters);
}

Event replay(const QJsonObject& reference)
{
    const QString kind = reference["contact"].toString();
    const std::string model = reference["model"].toString().toStdString();
    const double angle = toRadians(reference["normal_degrees"].toDouble());
    const Vec2 normal = {std::cos(angle), std::sin(angle)};
    const auto before = [&](int index, Vec2 position = {}) {
        const QJsonValue ball = reference["before"][index];
        return poolBall(vectorIn(ball["velocity"]), vectorIn(ball["spin"]), position);
    };

    if (kind == "ball")
        return resolverWith({choice("ball_model", model)})
            .collide(before(0), before(1, 2 * poolBall().radius * normal))
            .event;
    if (kind == "cushion")
        return resolverWith({choice("cushion_model", model)}).rebound(before(0), events::cushion, normal).event;
    if (kind == "table")
        return resolverWith({{"jumps", 1}}).land(before(0)).event;

    const QJsonValue blow = reference["strike"];
    const Strike strike = {"cue",
                           blow["speed"].toDouble(),
                           blow["aim"].toDouble(),
                           blow["elevation"].toDouble(),
                           blow["side"].toDouble(),
                           blow["height"].toDouble()};
    const Resolver resolver = resolverWith({});
    return resolver.strikeEvent(poolBall(), strike, resolver.stroke(poolBall(), strike));
}

/// Stronge's equations, followed in small steps.
double steppedSlip(double slip, double restitution, double friction)
{
    constexpr int steps = 4000;
    constexpr double stiffness = 1.8 * 1.8;
    double stretch = 0;
    for (int index = 1; index <= 2 * steps; ++index) {
        const double step = std::numbers::pi / 2 / steps * (index <= steps ? 1 : restitution);
        const double limit = friction * 3.5 / stiffness * std::abs(std::sin(std::numbers::pi / 2 * index / steps));
        slip -= stiffness * stretch * step / 2;
        stretch = std::clamp(stretch + slip * step, -limit, limit);
        slip -= stiffness * stretch * step / 2;
    }
    return slip;
}

Vec3 randomSpin(Random& random)
{
    return {random.uniform(-150, 150), random.uniform(-150, 150), random.uniform(-150, 150)};
}

} // namespace

class ContactModelsTest : public QObject {
    Q_OBJECT

private slots:
    void agreeWithPooltool()
    {
        const QList<QJsonObject> cases = carom::test::referenceCases("contacts.jsonl");
        QMap<QString, double> worst;
        for (const QJsonObject& reference : cases) {
            const Event event = replay(reference);
            const QString model = reference["model"].toString();
            QCOMPARE(event.model, model.toStdString());
            QCOMPARE(event.ballCount(), static_cast<std::size_t>(reference["after"].toArray().size()));
            for (std::size_t index = 0; index < event.ballCount(); ++index) {
                const BallState& ball = event.after[index];
                const QJsonValue wanted = reference["after"][static_cast<int>(index)];
                for (const Vec3 miss : {ball.velocity - vectorIn(wanted["velocity"]),
                                        ball.radius * (ball.spin - vectorIn(wanted["spin"]))}) {
                    worst[model] = std::max(worst[model], length(miss));
                    QVERIFY2(length(miss) <= reference["tolerance"].toDouble(),
                             QByteArray::number(length(miss))
                                 + QJsonDocument(reference).toJson(QJsonDocument::Compact));
                }
            }
        }
        qInfo() << "Largest differences in m/s:" << worst;
    }

    void strongesClosedFormSolvesItsEquations()
    {
        for (const double restitution : {0.0, 0.2, 0.5, 1 / 1.8, 0.6, 0.85, 1.0}) {
            for (const double slip : {0.0, 0.03, 0.2, 0.25, 0.5, 0.7, 0.8, 0.95, 1.1, 1.2, 1.35, 3.0})
                CHECK_NEAR(StrongeSpring::finalSlip(slip, restitution, 0.2), steppedSlip(slip, restitution, 0.2), 1e-5);
        }
        QCOMPARE(StrongeSpring::finalSlip(0.4, 0.85, 0), 0.4);
    }

    void ballModelsKeepMomentumAndAccountForTheirLoss()
    {
        Random random(1);
        for (int round = 0; round < 150; ++round) {
            // On slippery cloth nothing outside the pair acts.
            const Resolver resolver =
                resolverWith({{"ball_model", round % 3}, {"restitution", random.uniform()}, {"sliding_friction", 0}});
            const BallState a = poolBall({random.uniform(1, 4), random.uniform(-3, 3), 0}, randomSpin(random));
            const BallState b = poolBall({random.uniform(-2, 0.9), 0, 0}, randomSpin(random), {2 * a.radius, 0});
            const Event event = resolver.collide(a, b).event;
            const auto& [newA, newB] = event.after;
            CHECK_NEAR(length(newA.momentum() + newB.momentum() - a.momentum() - b.momentum()), 0, 1e-12);
            CHECK_NEAR(event.impulse, newA.momentum().x - a.momentum().x, 1e-12);
            CHECK_NEAR(newB.velocity.x - newA.velocity.x, event.restitution * event.closingSpeed, 1e-9);
            CHECK_NEAR(event.energyLost,
                       a.kineticEnergy() + b.kineticEnergy() - newA.kineticEnergy() - newB.kineticEnergy(), 1e-11);
            QVERIFY(event.energyLost >= 0);
            QVERIFY(event.detailsAs<ImpactDetails>()->frictionImpulse
                    <= -event.detailsAs<ImpactDetails>()->friction * event.impulse + 1e-12);
            QCOMPARE(event.reducedMass, a.mass / 2);
        }
    }

    void hanReportsItsFittedValues()
    {
        const Resolver resolver = resolverWith({choice("cushion_model", "han_2005")});
        const BallState ball = poolBall({2, 2, 0});
        const Event event = resolver.rebound(ball, events::cushion, {1, 0}).event;
        CHECK_NEAR(event.restitution, 0.39 + 0.257 * 2 - 0.044 * 4, 1e-15);
        CHECK_NEAR(event.detailsAs<ImpactDetails>()->friction, 0.471 - 0.241 * std::numbers::pi / 4, 1e-15);
        CHECK_NEAR(event.normal.z, 0.28, 1e-15);
        CHECK_NEAR(event.closingSpeed, 2 * 0.96, 1e-15);
        CHECK_NEAR(event.detailsAs<ImpactDetails>()->slipSpeed, std::hypot(2, 2 * 0.28), 1e-15);
        CHECK_NEAR(event.impulse, -ball.mass * (1 + event.restitution) * event.closingSpeed, 1e-15);
        CHECK_NEAR(event.detailsAs<ImpactDetails>()->frictionImpulse,
                   ball.mass * event.detailsAs<ImpactDetails>()->slipSpeed / 3.5, 1e-15);
    }

    void jawsFollowTheCushionModelUntilSet()
    {
        const auto modelAtJaw = [](const std::vector<Setting>& settings) {
            return resolverWith(settings).rebound(poolBall({1, 0, 0}), events::jaw, {1, 0}).event.model;
        };
        QCOMPARE(modelAtJaw({choice("cushion_model", "han_2005")}), "han_2005");
        QCOMPARE(modelAtJaw({choice("round_cushion_model", "mathavan_2010"), choice("cushion_model", "han_2005")}),
                 "mathavan_2010");
    }

    void aSlowContactIsAPress()
    {
        const BallState a = poolBall({4e-4, 0, 0});
        const Resolution press = resolverWith({}).collide(a, poolBall({}, {}, {2 * a.radius, 0}));
        QVERIFY(press.isPress);
        CHECK_NEAR(press.event.after[0].velocity.x, 2e-4 - 5e-4, 1e-18);
        CHECK_NEAR(press.event.after[1].velocity.x, 2e-4 + 5e-4, 1e-18);
        QCOMPARE(press.event.energyLost, 0.0);
    }

    void aLowBounceEndsOnTheCloth()
    {
        const Resolver resolver = resolverWith({{"jumps", 1}});
        const MetresPerSecond threshold = std::sqrt(2 * 9.81 * 0.005) / 0.5;
        const auto afterLanding = [&](MetresPerSecond speed) {
            return resolver.land(poolBall({0, 0, -speed}, {0, 0, 9})).event.after[0];
        };
        QCOMPARE(afterLanding(0.99 * threshold).motion, Motion::Spinning);
        QCOMPARE(afterLanding(1.01 * threshold).motion, Motion::Airborne);
        QCOMPARE(afterLanding(1.01 * threshold).spin.z, 9.0);
    }
};

QTEST_GUILESS_MAIN(ContactModelsTest)
#include "ContactModelsTest.moc"
