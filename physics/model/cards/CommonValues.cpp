#include "physics/model/cards/CommonValues.h"

#include "physics/core/EventTotals.h"

#include <QtGlobal>

namespace carom {
namespace {

std::string nameOfMotion(Motion motion)
{
    switch (motion) {
    case Motion::Free:
        return "free";
    case Motion::Sliding:
        return "sliding";
    case Motion::Rolling:
        return "rolling";
    case Motion::Spinning:
        return "spinning";
    case Motion::Stationary:
        return "stationary";
    case Motion::Airborne:
        return "airborne";
    case Motion::Pocketed:
    case Motion::OffTable:
        return "gone";
    }
    Q_UNREACHABLE();
}

/// A vector is written with its third component only where something leaves the plane.
void setVectorOf(CardValues& values, const std::string& name, Vec3 value, double scale, bool hasHeight)
{
    if (hasHeight)
        values.setVector(name, value, scale);
    else
        values.setVector(name, value.xy(), scale);
}

/// A body that is carried by a soft floor trembles on it. Where that is too little to show in the size of a vector, it
/// is not shown as a component either.
Vec3 withoutTremble(Vec3 vector, const Event& event)
{
    constexpr double unseenShare = 1e-4;
    if (event.duration > 0 && event.simultaneous > 1 && std::abs(vector.y) < unseenShare * std::abs(vector.x))
        vector.y = 0;
    return vector;
}

BallState withoutTremble(BallState ball, const Event& event)
{
    ball.velocity = withoutTremble(ball.velocity, event);
    return ball;
}

void addStateValues(CardValues& values, const BallState& ball, const std::string& suffix, MetresPerSecond speedScale,
                    bool hasHeight)
{
    values.setNumber("m" + suffix, ball.mass);
    values.setNumber("r" + suffix, ball.radius);
    setVectorOf(values, "x" + suffix, ball.position, 0, hasHeight);
    setVectorOf(values, "v" + suffix, ball.velocity, speedScale, hasHeight);
    values.setNumber("speed" + suffix, length(ball.velocity), speedScale);
    setVectorOf(values, "p" + suffix, ball.momentum(), ball.mass * speedScale, hasHeight);
    values.setNumber("E" + suffix, ball.kineticEnergy(), residueShare * ball.mass * speedScale * speedScale);
    if (ball.motion == Motion::Free)
        return;
    const double spinScale = speedScale / ball.radius;
    values.setVector("omega" + suffix, ball.spin, spinScale);
    values.setNumber("spin" + suffix, length(ball.spin), spinScale);
    values.setNumber("roll" + suffix, length(ball.spin.xy()), spinScale);
    values.setNumber("height" + suffix, ball.position.z);
    values.setNumber("climb" + suffix, ball.velocity.z, speedScale);
}

} // namespace

void addSceneValues(CardValues& values, const SceneSpec& scene, const Parameters& parameters)
{
    for (const ParameterSpec& spec : parameters.specs()) {
        const std::string key(spec.key);
        values.setFlag("has=" + key);
        if (spec.kind == ParameterSpec::Kind::Choice)
            values.setFlag(key + '=' + std::string(parameters.choice(key).key));
        else
            values.setNumber(key, parameters.value(key));
    }
    for (const FieldSpec& property : scene.ballProperties)
        values.setFlag("has=" + std::string(property.key));
}

void addBallValues(CardValues& values, const BallState& ball)
{
    values.setFlag("motion=" + nameOfMotion(ball.motion));
    addStateValues(values, ball, ":A", everydaySize, false);
}

void addEventValues(CardValues& values, const Event& event)
{
    values.setFlag("kind=" + std::string(event.kind->cardKey));
    values.setFlag("model=" + std::string(event.model));
    values.setFlag("after=" + nameOfMotion(event.after[0].motion));
    values.setFlag("overlap", event.overlap > 0);
    values.setFlag("together", event.simultaneous > 1);

    const EventTotals totals(event);
    // Residue is judged against rounding, and an integrated contact is less exact by this factor.
    const double coarseness = event.duration > 0 ? integrationErrorShare / residueShare : 1;
    bool hasHeight = event.normal.z != 0;
    for (std::size_t index = 0; index < event.ballCount(); ++index)
        hasHeight = hasHeight || event.before[index].velocity.z != 0 || event.after[index].velocity.z != 0;
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        const std::string suffix = index == 0 ? ":A" : ":B";
        addStateValues(values, withoutTremble(event.before[index], event), suffix, totals.speedScale, hasHeight);
        addStateValues(values, withoutTremble(event.after[index], event), '\'' + suffix, totals.speedScale, hasHeight);
        setVectorOf(values, "J" + suffix, event.momentumChange(index),
                    coarseness * length(event.before[index].momentum()), hasHeight);
    }
    setVectorOf(values, "n", event.normal, 0, hasHeight);
    setVectorOf(values, "p", withoutTremble(totals.momentumBefore, event), coarseness * totals.momentumScale,
                hasHeight);
    setVectorOf(values, "p'", withoutTremble(totals.momentumAfter, event), coarseness * totals.momentumScale,
                hasHeight);

    values.setNumbers({{"distance", event.distance},
                       {"overlap", event.overlap},
                       {"push", event.overlap / 2},
                       {"v_rel", event.closingSpeed},
                       {"b", (1 + event.restitution) / 2},
                       {"j", event.impulse},
                       {"reduced_mass", event.reducedMass},
                       {"E", totals.energyBefore}});
    values.setNumber("e", event.restitution, 1);
    values.setNumbers({{"v_rel'", dot(event.after[0].velocity, event.normal)},
                       {"kick", std::abs(dot(event.after[0].velocity - event.before[0].velocity, event.normal))}},
                      totals.speedScale);
    values.setNumber("E'", totals.energyAfter, residueShare * totals.energyBefore);
    values.setNumbers({{"lost", event.energyLost}, {"drop", totals.energyDrop()}}, totals.energyBefore);
    if (event.details)
        event.details->addCardValues(event, values);
}

void addLedgerValues(CardValues& values, const Ledger& ledger)
{
    values.setVector("p", ledger.momentum, 0);
    values.setNumber("E", ledger.kinetic);
    values.setNumbers({{"E_translation", ledger.kinetic - ledger.rotational}, {"E_rotation", ledger.rotational}},
                      ledger.kinetic);
}

} // namespace carom
