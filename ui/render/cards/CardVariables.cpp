#include "ui/render/cards/CardVariables.h"

#include "physics/model/cards/CommonValues.h"

#include <algorithm>

namespace carom {
namespace {

Components componentsOf(const CardValues::Entry& entry)
{
    if (const double* number = std::get_if<double>(&entry))
        return {*number};
    if (const Vec3* spatial = std::get_if<Vec3>(&entry))
        return {spatial->x, spatial->y, spatial->z};
    const Vec2 flat =
        std::holds_alternative<Vec2>(entry) ? std::get<Vec2>(entry) : std::get<CardValues::Place>(entry).point;
    return {flat.x, flat.y};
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
    : m_values(inputs.runValues)
    , m_isOneDimensional(inputs.usesSchoolNotation)
{
    m_values.setFlag("school", inputs.usesSchoolNotation);
    if (source == CardSource::Ledger) {
        if (inputs.ballCount > 0)
            addLedgerValues(m_values, inputs.ledger);
    } else if (source == CardSource::Ball) {
        if (inputs.ball) {
            m_keys[0] = inputs.ball->key;
            addBallValues(m_values, *inputs.ball);
            m_values.add(inputs.ballValues);
        }
    } else if (const std::optional<Event>& found = eventOf(source, inputs)) {
        const Event event = inputs.usesSchoolNotation ? inOrderOfKeys(*found) : *found;
        m_time = event.time;
        for (std::size_t index = 0; index < event.ballCount(); ++index)
            m_keys[index] = event.before[index].key;
        addEventValues(m_values, event);
    } else {
        addExpectedImpact(source, inputs);
    }
}

CardVariables::CardVariables(const BallState& ball, const FormulaInputs& inputs)
    : m_keys{ball.key, std::nullopt}
    , m_isOneDimensional(inputs.usesSchoolNotation)
{
    addBallValues(m_values, ball);
}

bool CardVariables::matches(const Conditions& conditions) const
{
    return std::all_of(conditions.begin(), conditions.end(), [this](const QString& condition) {
        const bool isNegated = condition.startsWith(u'!');
        return m_values.hasFlag(condition.mid(isNegated ? 1 : 0).toStdString()) != isNegated;
    });
}

Components CardVariables::value(const QString& name, const QString& ball) const
{
    const std::string key = name.toStdString();
    const CardValues::Entry* own = m_values.find(key + ':' + ball.toStdString());
    const CardValues::Entry* entry = own ? own : m_values.find(key);
    Components components = entry ? componentsOf(*entry) : Components();
    if (entry && m_isOneDimensional)
        components.resize(1);
    return components;
}

/// Before the first impact, a card that stands for several contact models shows the one that is going to act.
void CardVariables::addExpectedImpact(CardSource source, const FormulaInputs& inputs)
{
    const ExpectedImpacts impacts = CardLibrary::instance().expectedImpacts.value(inputs.scene);
    const bool isWithWall = source == CardSource::WallImpact || (source == CardSource::Impact && inputs.ballCount == 1);
    const ExpectedImpact& expected = isWithWall ? impacts.wall : impacts.ball;
    if (expected.kind.empty())
        return;
    m_values.setFlag("kind=" + expected.kind);
    m_values.setFlag("model=" + std::string(inputs.parameters.choice(expected.modelParameter).key));
}

} // namespace carom
