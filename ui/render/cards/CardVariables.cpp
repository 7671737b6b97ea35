#include "ui/render/cards/CardVariables.h"

#include "physics/model/series/EventMeasures.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/Translate.h"

#include <algorithm>

namespace carom {
namespace {

/// In SI units. Speeds, spins and accelerations are computed from terms of about this size or more, so this is the
/// scale against which their rounding residue is judged.
constexpr double everydaySize = 1;

QString nameOfMotion(Motion motion)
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

/// A school writes ball 1 before ball 2, whichever of them the engine took first.
Event inOrderOfKeys(Event event)
{
    if (event.ballCount() == 2 && event.before[1].key < event.before[0].key) {
        std::swap(event.before[0], event.before[1]);
        std::swap(event.after[0], event.after[1]);
        event.normal = -event.normal;
    }
    return event;
}

} // namespace

const std::optional<Event>& eventOf(CardSource source, const FormulaInputs& inputs)
{
    const std::optional<Event>& impact = inputs.impact;
    const bool isBetweenBalls = impact && impact->kind == EventKind::Ball;
    if (source == CardSource::BallImpact && !isBetweenBalls)
        return inputs.ballImpact;
    if (source == CardSource::WallImpact && (!impact || !impact->isCollision() || isBetweenBalls))
        return inputs.wallImpact;
    return impact;
}

CardVariables::CardVariables(CardSource source, const FormulaInputs& inputs)
    : m_isOneDimensional(inputs.usesSchoolNotation)
{
    addParameters(inputs.parameters);
    flag("school", inputs.usesSchoolNotation);
    flag("scene=" + inputs.scene);
    flag("bounce_rule", inputs.usesBounceRule);
    flag("exploded", inputs.hasExploded);
    if (source == CardSource::Ledger) {
        addLedger(inputs);
    } else if (source == CardSource::Ball) {
        if (inputs.ball) {
            m_keys[0] = inputs.ball->key;
            flag("motion=" + nameOfMotion(inputs.ball->motion));
            addBall(*inputs.ball, ":A", everydaySize);
            addReadings(inputs.readings);
        }
    } else if (const std::optional<Event>& event = eventOf(source, inputs)) {
        addEvent(inputs.usesSchoolNotation ? inOrderOfKeys(*event) : *event);
    } else {
        addExpectedImpact(source, inputs);
    }
}

CardVariables::CardVariables(const BallState& ball, const FormulaInputs& inputs)
    : m_keys{ball.key, std::nullopt}
    , m_isOneDimensional(inputs.usesSchoolNotation)
{
    addBall(ball, ":A", everydaySize);
}

bool CardVariables::matches(const Conditions& conditions) const
{
    return std::all_of(conditions.begin(), conditions.end(), [this](const QString& condition) {
        return condition.startsWith(u'!') ? !m_flags.contains(QStringView(condition).mid(1))
                                          : m_flags.contains(condition);
    });
}

Components CardVariables::value(const QString& name, const QString& ball) const
{
    const auto own = m_values.find(name + u':' + ball);
    return own == m_values.end() ? m_values.value(name) : *own;
}

void CardVariables::set(const QString& name, double value, double scale)
{
    m_values.insert(name, {withoutResidue(value, scale)});
}

void CardVariables::set(const QString& name, Vec3 value, double scale)
{
    scale = std::max(scale, length(value));
    Components components = {withoutResidue(value.x, scale), withoutResidue(value.y, scale)};
    if (m_isOneDimensional)
        components.removeLast();
    else if (m_hasHeight || name.startsWith(u"omega"))
        components.append(withoutResidue(value.z, scale));
    m_values.insert(name, components);
}

void CardVariables::flag(const QString& name, bool isSet)
{
    if (isSet)
        m_flags.append(name);
}

void CardVariables::addParameters(const Parameters& parameters)
{
    for (const ParameterSpec& spec : parameters.specs()) {
        if (spec.kind == ParameterSpec::Kind::Choice)
            flag(toQString(spec.key) + u'=' + toQString(parameters.choice(spec.key).key));
        else
            set(toQString(spec.key), parameters.value(spec.key));
    }
}

void CardVariables::addBall(const BallState& ball, const QString& suffix, MetresPerSecond speedScale)
{
    const Joules energyScale = residueShare * ball.mass * speedScale * speedScale;
    set("m" + suffix, ball.mass);
    set("r" + suffix, ball.radius);
    set("x" + suffix, ball.position, 0);
    set("v" + suffix, ball.velocity, speedScale);
    set("speed" + suffix, length(ball.velocity), speedScale);
    set("p" + suffix, ball.momentum(), ball.mass * speedScale);
    set("E" + suffix, ball.kineticEnergy(), energyScale);
    if (ball.motion == Motion::Free)
        return;
    const double spinScale = speedScale / ball.radius;
    set("omega" + suffix, ball.spin, spinScale);
    set("spin" + suffix, length(ball.spin), spinScale);
    set("roll" + suffix, length(ball.spin.xy()), spinScale);
    set("height" + suffix, ball.position.z);
    set("climb" + suffix, ball.velocity.z, speedScale);
}

void CardVariables::addEvent(const Event& event)
{
    m_time = event.time;
    flag("kind=" + toQString(event.kind->cardKey));
    flag("model=" + toQString(event.model));
    flag("after=" + nameOfMotion(event.after[0].motion));
    flag("overlap", event.overlap > 0);
    flag("together", event.simultaneous > 1);

    MetresPerSecond speedScale = 0;
    m_hasHeight = event.normal.z != 0;
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        speedScale = std::max({speedScale, length(event.before[index].velocity), length(event.after[index].velocity),
                               event.before[index].radius * length(event.before[index].spin)});
        m_hasHeight = m_hasHeight || event.before[index].velocity.z != 0 || event.after[index].velocity.z != 0;
    }
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        const QString suffix = index == 0 ? ":A" : ":B";
        m_keys[index] = event.before[index].key;
        addBall(event.before[index], suffix, speedScale);
        addBall(event.after[index], u'\'' + suffix, speedScale);
    }

    const EventMeasures measures = EventMeasures::of(event);
    set("n", event.normal, 0);
    set("distance", event.distance);
    set("overlap", event.overlap);
    set("push", measures.pushBack);
    set("v_rel", event.closingSpeed);
    set("v_rel'", measures.normalSpeedAfter, speedScale);
    set("v_n", measures.horizontalNormalSpeed, speedScale);
    set("incidence", measures.incidence, 1);
    set("e", event.restitution, 1);
    set("b", measures.bounce);
    set("kick", measures.normalSpeedChange, speedScale);
    set("j", event.impulse);
    // `set` judges against rounding, and an integrated contact is less exact by this factor.
    const double coarseness = event.duration > 0 ? integrationErrorShare / residueShare : 1;
    set("J:A", measures.momentumChange[0], coarseness * length(event.before[0].momentum()));
    set("J:B", measures.momentumChange[1], coarseness * length(event.before[1].momentum()));
    set("reduced_mass", event.reducedMass);
    set("friction", event.friction);
    set("slip", event.slipSpeed, speedScale);
    set("j_t", event.frictionImpulse, event.before[0].mass * speedScale);
    set("p", measures.momentumBefore, coarseness * measures.momentumScale);
    set("p'", measures.momentumAfter, coarseness * measures.momentumScale);
    set("E", measures.energyBefore);
    set("E'", measures.energyAfter, residueShare * measures.energyBefore);
    set("lost", event.energyLost, measures.energyBefore);
    set("drop", measures.energyDrop(), measures.energyBefore);
    if (event.duration > 0)
        addLastingContact(event, measures);
}

void CardVariables::addLastingContact(const Event& event, const EventMeasures& measures)
{
    // What is known of a contact's end is good to about this share of its scale.
    constexpr double integrationShare = 1e-7;
    const auto setComputed = [this](const char* name, double value, double scale) {
        set(name, std::abs(value) < integrationShare * scale ? 0 : value);
    };
    flag("soft");
    flag("lone", measures.isLone);
    flag("whole_impulse", measures.isWholeImpulse);
    flag("bottomed_out", event.hasBottomedOut);
    flag("hooke", std::abs(event.peakForce / (event.stiffness * event.greatestSquash) - 1) < 1e-4);
    // On a track a string, a sloping barrier or a bumper that was still squashed can take part, and then the school's
    // forms for two bodies do not hold.
    const bool isOnlyBottomedOut = event.hasBottomedOut && measures.isWholeImpulse && event.closingSpeed > 0;
    flag("together", m_isOneDimensional && event.isCollision() && !measures.isLone && !isOnlyBottomedOut);
    set("k", event.stiffness);
    if (isOnlyBottomedOut) // The stop has changed the ratio of the speeds.
        set("e", measures.partingSpeed / event.closingSpeed, 1);
    set("contact_time", event.duration);
    set("area", -event.impulse);
    set("dp", length(measures.momentumChange[0]), measures.momentumScale);
    set("peak_force", event.peakForce);
    set("mean_force", measures.meanForce);
    set("greatest_squash", event.greatestSquash);
    set("stored", event.energyStored);
    setComputed("returned", measures.energyReturned, event.energyStored);
    setComputed("lost", event.energyLost, event.energyStored);
    // The bodies may move much faster than they close, and the error of their energy goes with their speed.
    setComputed("drop", measures.energyDrop(), std::max(event.energyStored, 0.01 * measures.energyBefore));
    setComputed("theta", measures.recoveryAngle, 100);
    setComputed("parting_speed", measures.partingSpeed, std::abs(event.closingSpeed));
    if (const double gravity = m_values.value("gravity", {0})[0]; gravity > 0 && event.ballCount() == 2) {
        flag("weighs");
        set("rise:B", EventMeasures::riseFor(length(event.after[1].velocity), gravity));
    }
}

/// Before the first impact, a card that stands for several contact models shows the one that is going to act.
void CardVariables::addExpectedImpact(CardSource source, const FormulaInputs& inputs)
{
    const ContactModels models = CardLibrary::instance().contactModels.value(inputs.scene);
    const bool isWithWall = source == CardSource::WallImpact || (source == CardSource::Impact && inputs.ballCount == 1);
    const std::string parameter = (isWithWall ? models.wallParameter : models.ballParameter).toStdString();
    if (parameter.empty())
        return;
    flag(isWithWall ? "kind=cushion" : "kind=ball");
    flag("model=" + toQString(inputs.parameters.choice(parameter).key));
}

void CardVariables::addReadings(const Readings& readings)
{
    for (const auto& [key, reading] : readings) {
        const QString name = toQString(key);
        if (name.endsWith(u".x")) {
            if (const auto y = readings.find(key.substr(0, key.size() - 1) + 'y'); y != readings.end())
                set(name.chopped(2), {reading, y->second}, everydaySize);
        } else {
            const bool isStill = name == u"squash_rate" && std::abs(reading) < integrationErrorShare * everydaySize;
            set(name, isStill ? 0 : reading, name.startsWith(u"E_") ? 0 : everydaySize);
        }
    }
    // Along a track gravity has no part, so the formulas name the acceleration a.
    flag("other_forces", m_isOneDimensional || m_values.value("a") != m_values.value("g"));
    flag("own_mass", m_values.value("own_mass", {0})[0] != 0);
    flag("pressed", m_values.contains("F"));
    flag("recovering", m_values.value("c", {0})[0] != 0);
    flag("bottomed_out", m_values.value("bottomed_out", {0})[0] != 0);
    flag("damped", m_values.value("gamma", {0})[0] != 0);
    flag("out_of_reach", m_values.value("a_pull", {1})[0] == 0);
}

void CardVariables::addLedger(const FormulaInputs& inputs)
{
    const Ledger& ledger = inputs.ledger;
    if (inputs.ballCount == 0)
        return;
    set("p", withHeight(ledger.momentum), 0);
    set("E", ledger.kinetic);
    set("E_translation", ledger.kinetic - ledger.rotational, ledger.kinetic);
    set("E_rotation", ledger.rotational, ledger.kinetic);
}

} // namespace carom
