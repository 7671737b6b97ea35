#include "ui/formulas/Facts.h"

#include "physics/model/Statistics.h"
#include "physics/model/Wording.h"

#include <algorithm>

namespace carom {
namespace {

/// Scenes are made at the human scale, so speeds, spins and accelerations come from values of at least this size.
constexpr double everydaySize = 1;

QString nameOfMotion(Motion motion)
{
    static const QStringList names = {"free",       "sliding",  "rolling", "spinning",
                                      "stationary", "airborne", "gone",    "gone"};
    return names[static_cast<int>(motion)];
}

QString nameOfKind(EventKind kind)
{
    static const QStringList names = {"ball", "wall", "cushion", "cushion", "pocket", "table", "strike", "transition"};
    return names[static_cast<int>(kind)];
}

const std::optional<Event>& eventOf(CardSource source, const Working& working)
{
    const std::optional<Event>& impact = working.impact;
    const bool isBetweenBalls = impact && impact->kind == EventKind::Ball;
    if (source == CardSource::BallImpact && !isBetweenBalls)
        return working.ballImpact;
    if (source == CardSource::WallImpact && (!impact || !impact->isCollision() || isBetweenBalls))
        return working.wallImpact;
    return impact;
}

} // namespace

Facts::Facts(CardSource source, const Working& working)
{
    addParameters(working.parameters);
    if (source == CardSource::Ledger) {
        addLedger(working);
    } else if (source == CardSource::Ball) {
        if (working.ball) {
            m_keys[0] = working.ball->key;
            flag("motion=" + nameOfMotion(working.ball->motion));
            addBall(*working.ball, ":A", everydaySize);
            addReadings(working.readings);
        }
    } else if (const std::optional<Event>& event = eventOf(source, working)) {
        addEvent(*event);
    } else if (working.parameters.find("ball_model")) {
        // Until something has acted, the model on show is the one that will.
        flag("kind=ball");
        flag("model=" + toQString(working.parameters.choice("ball_model").key));
    }
}

Facts::Facts(const BallState& ball)
    : m_keys{ball.key, std::nullopt}
{
    addBall(ball, ":A", everydaySize);
}

bool Facts::hold(const Conditions& conditions) const
{
    return std::all_of(conditions.begin(), conditions.end(), [this](const QString& condition) {
        return condition.startsWith(u'!') ? !m_flags.contains(QStringView(condition).mid(1))
                                          : m_flags.contains(condition);
    });
}

Components Facts::value(const QString& name, const QString& ball) const
{
    const auto own = m_values.find(name + u':' + ball);
    return own == m_values.end() ? m_values.value(name) : *own;
}

void Facts::set(const QString& name, double value, double scale)
{
    m_values.insert(name, {withoutResidue(value, scale)});
}

void Facts::set(const QString& name, Vec3 value, double scale)
{
    scale = std::max(scale, length(value));
    Components components = {withoutResidue(value.x, scale), withoutResidue(value.y, scale)};
    if (m_hasHeight || name.startsWith(u"omega"))
        components.append(withoutResidue(value.z, scale));
    m_values.insert(name, components);
}

void Facts::flag(const QString& name, bool isSet)
{
    if (isSet)
        m_flags.append(name);
}

void Facts::addParameters(const Parameters& parameters)
{
    for (const ParameterSpec& spec : parameters.specs()) {
        if (spec.kind == ParameterSpec::Kind::Choice)
            flag(toQString(spec.key) + u'=' + toQString(parameters.choice(spec.key).key));
        else
            set(toQString(spec.key), parameters.value(spec.key));
    }
    flag("billiards", parameters.find("ball_model"));
}

void Facts::addBall(const BallState& ball, const QString& suffix, MetresPerSecond speedScale)
{
    const Joules energyScale = residueShare * ball.mass * speedScale * speedScale;
    set("m" + suffix, ball.mass);
    set("r" + suffix, ball.radius);
    set("x" + suffix, ball.position, 0);
    set("v" + suffix, ball.velocity, speedScale);
    set("speed" + suffix, length(ball.velocity), speedScale);
    set("p" + suffix, ball.momentum(), ball.mass * speedScale);
    set("E" + suffix, ball.kineticEnergy(), energyScale);
    if (ball.motion == Motion::Free) {
        const double area = std::numbers::pi * ball.radius * ball.radius;
        flag("own_mass", withoutResidue(ball.mass - area, area) != 0);
        return;
    }
    const double spinScale = speedScale / ball.radius;
    set("omega" + suffix, ball.spin, spinScale);
    set("spin" + suffix, length(ball.spin), spinScale);
    set("roll" + suffix, length(ball.spin.xy()), spinScale);
    set("height" + suffix, ball.position.z);
    set("climb" + suffix, ball.velocity.z, speedScale);
}

void Facts::addEvent(const Event& event)
{
    m_time = event.time;
    flag("kind=" + nameOfKind(event.kind));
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

    const Vec3 velocity = event.before[0].velocity;
    const Vec2 across = unit(event.normal.xy());
    set("n", event.normal, 0);
    set("distance", event.distance);
    set("overlap", event.overlap);
    set("push", event.overlap / 2);
    set("v_rel", event.closingSpeed);
    set("v_rel'", dot(event.after[0].velocity, event.normal), speedScale);
    set("v_n", dot(velocity.xy(), across), speedScale);
    set("incidence", std::atan2(std::abs(cross(velocity.xy(), across)), dot(velocity.xy(), across)), 1);
    set("e", event.restitution, 1);
    set("b", (1 + event.restitution) / 2);
    set("kick", std::abs(dot(event.after[0].velocity - velocity, event.normal)), speedScale);
    set("j", event.impulse);
    set("reduced_mass", event.reducedMass);
    set("friction", event.friction);
    set("slip", event.slipSpeed, speedScale);
    set("j_t", event.frictionImpulse, event.before[0].mass * speedScale);
    addTotals(event);
}

void Facts::addTotals(const Event& event)
{
    const auto total = [&event](const std::array<BallState, 2>& balls, auto measure) {
        return event.ballCount() == 2 ? measure(balls[0]) + measure(balls[1]) : measure(balls[0]);
    };
    const auto momentum = [](const BallState& ball) { return ball.momentum(); };
    const auto energy = [](const BallState& ball) { return ball.kineticEnergy(); };
    const double momentumScale = total(event.before, [](const BallState& ball) { return length(ball.momentum()); });
    const Joules energyScale = total(event.before, energy);
    set("p", total(event.before, momentum), momentumScale);
    set("p'", total(event.after, momentum), momentumScale);
    set("E", energyScale);
    set("E'", total(event.after, energy), residueShare * energyScale);
    set("lost", event.energyLost, energyScale);
    set("drop", energyScale - total(event.after, energy), energyScale);
}

void Facts::addReadings(const Readings& readings)
{
    for (const auto& [key, reading] : readings) {
        const QString name = toQString(key);
        if (name.endsWith(u".x")) {
            if (const auto y = readings.find(key.substr(0, key.size() - 1) + 'y'); y != readings.end())
                set(name.chopped(2), {reading, y->second}, everydaySize);
        } else {
            set(name, reading, name.startsWith(u"E_") ? 0 : everydaySize);
        }
    }
    flag("other_forces", m_values.value("a") != m_values.value("g"));
    flag("damped", m_values.value("gamma", {0})[0] != 0);
    flag("out_of_reach", m_values.value("a_pull", {1})[0] == 0);
}

void Facts::addLedger(const Working& working)
{
    const Ledger& ledger = working.ledger;
    if (working.ballCount == 0)
        return;
    // Momenta that cancel leave a residue in proportion to their sizes, which √(2 M E) bounds.
    Kilograms heaviest = 0;
    for (const BallState& ball : working.firstBalls)
        heaviest = std::max(heaviest, ball.mass);
    const Kilograms mass = heaviest * static_cast<double>(working.ballCount);
    set("p", withHeight(ledger.momentum), std::max(std::sqrt(2 * mass * ledger.kinetic), mass * everydaySize));
    set("E", ledger.kinetic, residueShare * mass);
    set("E_translation", ledger.kinetic - ledger.rotational, ledger.kinetic);
    set("E_rotation", ledger.rotational, ledger.kinetic);
}

} // namespace carom
